//! The bag that fruit is dealt from, and the edits that build it.

mod census;

use pomona_formats::current as stored;

use crate::invalid::{Invalid, require};
use crate::{BagChange, BagEdit, BagPick, BagRank, Dice, Facts, Mark, Marks, Tier};
use census::Census;

/// A fruit in the bag, or dealt and not yet dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct BagFruit {
    pub tier: Tier,
    pub mark: Option<Mark>,
}

impl BagFruit {
    pub const fn plain(tier: Tier) -> Self {
        Self { tier, mark: None }
    }

    pub fn marks(self) -> Marks {
        self.mark.into_iter().collect()
    }
}

/// What an edit does to one fruit: it leaves the bag, enters it, or is changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BagStep {
    pub out: Option<BagFruit>,
    pub into: Option<BagFruit>,
}

/// It is drawn from without replacement, and refilled when empty. Both lists are sorted, so they
/// tell nothing of the order to come.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bag {
    full: Vec<BagFruit>,
    left: Vec<BagFruit>,
}

impl Bag {
    /// The most that content may start a bag with.
    pub const MOST_FRUIT: usize = 200;

    /// With so many plain fruits of each tier.
    pub fn of_tiers(counts: &[u8]) -> Self {
        let tiers = Tier::ALL.into_iter().zip(counts);
        let fruits = tiers.flat_map(|(tier, &count)| vec![BagFruit::plain(tier); count.into()]);
        Self {
            full: fruits.collect(),
            left: Vec::new(),
        }
    }

    /// Checks that counts by tier make a bag such as edits could lead to.
    pub fn validate_counts(counts: &[u8]) -> Result<(), Invalid> {
        require(counts.len() <= 8, "bag", "may count 8 tiers at most")?;
        Census::of(&Self::of_tiers(counts).full).validate()
    }

    pub fn full(&self) -> &[BagFruit] {
        &self.full
    }

    /// Neither dealt nor shown yet. If there is none, the next draw is from a full bag.
    pub fn left(&self) -> &[BagFruit] {
        &self.left
    }

    /// How many of each tier a full bag holds.
    pub fn tiers(&self) -> [u32; 8] {
        Census::of(&self.full).tiers
    }

    /// Each different fruit, with how many of it a full bag holds.
    pub fn kinds(&self) -> impl Iterator<Item = (BagFruit, usize)> {
        runs(&self.full)
    }

    /// None from a bag that holds nothing, as Classic's does.
    pub fn draw(&mut self, dice: &mut Dice) -> Option<BagFruit> {
        if self.left.is_empty() {
            self.left.clone_from(&self.full);
        }
        let mut places = (0..self.left.len()).map(|place| (place, 1)).collect();
        Some(self.left.remove(dice.take(&mut places)?))
    }

    /// Makes the next draw the first from a full bag.
    pub fn refill(&mut self) {
        self.left.clear();
    }

    /// Whether the edit would change at least one fruit. `concerned` is its rule's target.
    pub fn admits(&self, edit: BagEdit, concerned: Option<&Facts>) -> bool {
        !self.steps_open_to(edit, concerned).is_empty()
    }

    /// Makes the edit to one fruit, if the bag admits it.
    pub fn edit_one(
        &mut self,
        edit: BagEdit,
        concerned: Option<&Facts>,
        dice: &mut Dice,
    ) -> Option<BagStep> {
        let (steps, tiers) = (self.steps_open_to(edit, concerned), self.tiers());
        let mut open = steps.iter().copied();
        let (_, step) = match edit.pick {
            BagPick::Tier(_) | BagPick::Rank(BagRank::Smallest) => open.next(),
            BagPick::Rank(BagRank::Largest) => open.min_by_key(|it| std::cmp::Reverse(it.0)),
            BagPick::Rank(BagRank::Commonest) => {
                open.min_by_key(|it| std::cmp::Reverse(tiers[it.0.index()]))
            }
            BagPick::Rank(BagRank::Random) => dice.pick(steps),
        }?;
        self.take_step(step);
        Some(step)
    }

    /// The steps that would make all of `edits` in full, or `None` if the bag would refuse one.
    /// The edits must be [sure](BagEdit::is_sure).
    pub fn plan(&self, edits: &[BagEdit]) -> Option<Vec<BagStep>> {
        let (mut bag, mut unrolled) = (self.clone(), Dice::new(0, ""));
        let times = |edit: &BagEdit| vec![*edit; edit.count.rate(1).count() as usize];
        let each = edits.iter().flat_map(times);
        each.map(|edit| bag.edit_one(edit, None, &mut unrolled))
            .collect()
    }

    /// What is left to draw changes too, unless the fruit has been drawn already.
    pub fn take_step(&mut self, BagStep { out, into }: BagStep) {
        let is_left = match out {
            Some(out) => {
                remove(&mut self.full, out);
                remove(&mut self.left, out)
            }
            None => !self.left.is_empty(),
        };
        if let Some(into) = into {
            insert(&mut self.full, into);
            if is_left {
                insert(&mut self.left, into);
            }
        }
    }

    /// A step for each fruit that the edit could go by, with that fruit's tier. Smaller fruit comes
    /// first, and plain before marked.
    fn steps_open_to(&self, edit: BagEdit, concerned: Option<&Facts>) -> Vec<(Tier, BagStep)> {
        let mut fruits = self.full.clone();
        if let BagPick::Tier(choice) = edit.pick {
            let tier = choice.resolve(concerned);
            fruits.retain(|fruit| fruit.tier == tier);
            if edit.change == BagChange::Add && !self.full.is_empty() {
                fruits = vec![BagFruit::plain(tier)];
            }
        }
        let census = Census::of(&self.full);
        let steps = fruits.into_iter();
        steps
            .filter_map(|fruit| Some((fruit.tier, step_for(edit, fruit)?)))
            .filter(|&(_, step)| census.allows(step))
            .collect()
    }

    pub fn save(&self) -> stored::Bag {
        let counted = |fruits| runs(fruits).map(|(fruit, count)| (fruit.into(), count as u8));
        stored::Bag {
            full: counted(&self.full).collect(),
            left: counted(&self.left).collect(),
        }
    }

    /// None if it is damaged.
    pub fn load(saved: &stored::Bag) -> Option<Self> {
        let list = |counted: &[(stored::BagFruit, u8)]| {
            let mut fruits = Vec::new();
            for (fruit, count) in counted {
                fruits.extend(vec![BagFruit::load(fruit)?; usize::from(*count)]);
                if fruits.len() > Self::MOST_FRUIT {
                    return None;
                }
            }
            fruits.sort_unstable();
            Some(fruits)
        };
        Some(Self {
            full: list(&saved.full)?,
            left: list(&saved.left)?,
        })
    }
}

fn step_for(edit: BagEdit, fruit: BagFruit) -> Option<BagStep> {
    let marked = BagFruit {
        mark: edit.mark,
        ..fruit
    };
    let (out, into) = match edit.change {
        BagChange::Add => (None, Some(marked)),
        BagChange::Remove => (Some(fruit), None),
        BagChange::Mark if fruit.mark.is_some() => return None,
        BagChange::Mark => (Some(fruit), Some(marked)),
        BagChange::Ripen => {
            let tier = fruit.tier.next()?;
            (Some(fruit), Some(BagFruit { tier, ..fruit }))
        }
    };
    Some(BagStep { out, into })
}

fn runs(fruits: &[BagFruit]) -> impl Iterator<Item = (BagFruit, usize)> {
    fruits
        .chunk_by(|a, b| a == b)
        .map(|run| (run[0], run.len()))
}

fn remove(fruits: &mut Vec<BagFruit>, fruit: BagFruit) -> bool {
    let place = fruits.binary_search(&fruit);
    place.map(|place| fruits.remove(place)).is_ok()
}

fn insert(fruits: &mut Vec<BagFruit>, fruit: BagFruit) {
    fruits.insert(fruits.partition_point(|other| *other < fruit), fruit);
}

impl From<BagFruit> for stored::BagFruit {
    fn from(fruit: BagFruit) -> Self {
        Self {
            tier: fruit.tier.get(),
            mark: fruit.mark.map(|mark| mark.id().to_owned()),
        }
    }
}

impl BagFruit {
    /// None if it is damaged.
    pub fn load(saved: &stored::BagFruit) -> Option<Self> {
        let mark = match &saved.mark {
            Some(name) => Some(Mark::ALL.into_iter().find(|mark| mark.id() == name)?),
            None => None,
        };
        let tier = Tier::new(saved.tier)?;
        Some(Self { tier, mark })
    }
}
