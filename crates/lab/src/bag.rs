//! Bags for the lab to play with: counted out, or as lopsided as the market's edits can make them.

use std::fmt;
use std::str::FromStr;

use anyhow::{Result, ensure};
use pomona_rules::Content;
use pomona_rules::effects::{Bag, BagFruit, Mark, Tier};

/// What a lopsided bag has as much of as it can.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Leaning {
    Tier(Tier),
    Mark(Mark),
}

impl fmt::Display for Leaning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Tier(tier) => write!(f, "lopsided:{}", tier.get()),
            Self::Mark(mark) => write!(f, "lopsided:{}", mark.id()),
        }
    }
}

impl Leaning {
    /// Every different bag that leaning one way leads to, the largest fruit first.
    pub(crate) fn all_bags(content: &Content, start: &Bag) -> Vec<(Self, Bag)> {
        let tiers = Tier::ALL.into_iter().rev().map(Self::Tier);
        let mut bags: Vec<(Self, Bag)> = Vec::new();
        for leaning in tiers.chain(Mark::ALL.map(Self::Mark)) {
            let bag = leaning.bag(content, start);
            if bag != *start && bags.iter().all(|(_, other)| *other != bag) {
                bags.push((leaning, bag));
            }
        }
        bags
    }

    /// Buys whichever edit leans the bag most until none does, as if coins and luck had no end.
    fn bag(self, content: &Content, start: &Bag) -> Bag {
        let mut bag = start.clone();
        loop {
            let on_sale = content.edits().iter().filter(|edit| edit.odds > 0);
            let edited = on_sale.filter_map(|edit| {
                let (steps, mut edited) = (bag.plan(&edit.changes)?, bag.clone());
                steps.into_iter().for_each(|step| edited.take_step(step));
                Some(edited)
            });
            match edited.min_by(|a, b| self.distance(a).total_cmp(&self.distance(b))) {
                Some(best) if self.distance(&best) < self.distance(&bag) => bag = best,
                _ => return bag,
            }
        }
    }

    /// How far the bag's mean fruit is from what is wanted.
    fn distance(self, bag: &Bag) -> f64 {
        let of_fruit = |fruit: &BagFruit| match self {
            Self::Tier(tier) => fruit.tier.gap(tier),
            Self::Mark(mark) => (fruit.mark != Some(mark)).into(),
        };
        f64::from(bag.full().iter().map(of_fruit).sum::<u32>()) / bag.full().len() as f64
    }
}

/// The value of `--bag`.
#[derive(Clone, Debug)]
pub(crate) enum BagFlag {
    Counts(Vec<u8>),
    Lopsided(Leaning),
}

impl FromStr for BagFlag {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let flag = match text.trim().strip_prefix("lopsided") {
            Some("") => Some(Self::Lopsided(Leaning::Tier(Tier::LAST))),
            Some(rest) => rest.strip_prefix(':').and_then(|what| {
                let tier = what.parse().ok().and_then(Tier::new).map(Leaning::Tier);
                let mark = Mark::ALL.into_iter().find(|mark| mark.id() == what);
                tier.or(mark.map(Leaning::Mark)).map(Self::Lopsided)
            }),
            None => {
                let counts = text.split(',').map(|count| count.trim().parse::<u8>().ok());
                counts.collect::<Option<_>>().map(Self::Counts)
            }
        };
        flag.ok_or("give counts by tier, such as 5,5,4,3,3, or lopsided[:TIER|:MARK]")
    }
}

impl BagFlag {
    /// `start` is the bag that the run would have had.
    pub(crate) fn bag(&self, content: &Content, start: &Bag) -> Result<Bag> {
        match self {
            Self::Lopsided(leaning) => Ok(leaning.bag(content, start)),
            Self::Counts(counts) => {
                let (bag, most) = (Bag::of_tiers(counts), Bag::MOST_FRUIT);
                ensure!(
                    counts.len() <= 8 && (1..=most).contains(&bag.full().len()),
                    "--bag counts 8 tiers at most, and 1 to {most} fruits in all"
                );
                Ok(bag)
            }
        }
    }
}

/// A line of output for each different fruit in the bag.
pub(crate) fn listed(bag: &Bag) -> Vec<serde_json::Value> {
    let line = |(fruit, count): (BagFruit, usize)| serde_json::json!({ "tier": fruit.tier, "mark": fruit.mark, "count": count });
    bag.kinds().map(line).collect()
}
