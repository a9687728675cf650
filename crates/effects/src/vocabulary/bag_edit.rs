//! Edits to the bag, as rules and the market's wares write them.

use serde::{Deserialize, Serialize};

use super::{Amount, TierChoice};
use crate::invalid::{Invalid, require};
use crate::names::named;
use crate::{Bag, Mark};

/// Written `{ add = 2, as = "golden", count = 2 }`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Written")]
pub struct BagEdit {
    pub change: BagChange,
    pub pick: BagPick,
    pub mark: Option<Mark>,
    pub count: Amount,
}

named! {
    BagChange {
        Add = "add",
        /// Plain fruit goes before marked.
        Remove = "remove",
        /// Only plain fruit takes a mark.
        Mark = "mark",
        /// One tier up.
        Ripen = "ripen",
    }
}

/// Which fruit an edit goes by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(
    untagged,
    expecting = "a fruit of the bag is a tier from 0 to 7, \"same\", \"lower\", \"smallest\", \
                 \"largest\", \"commonest\" or \"random\""
)]
pub enum BagPick {
    Tier(TierChoice),
    Rank(BagRank),
}

named! {
    /// Among the fruit that the edit can be made to.
    BagRank { Smallest = "smallest", Largest = "largest", Commonest = "commonest", Random = "random" }
}

impl BagEdit {
    /// Whether it goes by its rule's target.
    pub fn is_relative(&self) -> bool {
        matches!(self.pick, BagPick::Tier(TierChoice::Relative(_)))
    }

    /// Whether the bag alone settles what it does, so that it can be shown before it is bought.
    pub fn is_sure(&self) -> bool {
        let count = self.count.rate(1).count() as usize;
        !self.is_relative()
            && self.pick != BagPick::Rank(BagRank::Random)
            && self.count.per.is_none()
            && (1..=Bag::MOST_FRUIT).contains(&count)
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    add: Option<BagPick>,
    remove: Option<BagPick>,
    mark: Option<BagPick>,
    ripen: Option<BagPick>,
    #[serde(rename = "as")]
    marked_as: Option<Mark>,
    #[serde(default = "Amount::one")]
    count: Amount,
}

impl TryFrom<Written> for BagEdit {
    type Error = Invalid;

    fn try_from(written: Written) -> Result<Self, Invalid> {
        let picks = [written.add, written.remove, written.mark, written.ripen];
        let changes = BagChange::ALL.into_iter().zip(picks);
        let given: Vec<_> = changes.filter_map(|(it, pick)| Some((it, pick?))).collect();
        let [(change, pick)] = given[..] else {
            let cause = "or `remove`, `mark` or `ripen` is needed in an edit, and only one of them";
            return Err(Invalid::new("add", cause));
        };
        let mark = written.marked_as;
        match change {
            BagChange::Add => {}
            BagChange::Mark => require(mark.is_some(), "as", "is missing: which mark?")?,
            BagChange::Remove | BagChange::Ripen => {
                require(mark.is_none(), "as", "goes only with `add` and `mark`")?;
            }
        }
        let falls = mark != Some(Mark::Rooted);
        require(falls, "as", "cannot be \"rooted\", which would never fall")?;
        Ok(Self {
            change,
            pick,
            mark,
            count: written.count,
        })
    }
}
