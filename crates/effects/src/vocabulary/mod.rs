//! Everything that an effect can say, one mechanism to a file.

mod action;
mod amount;
mod bag_edit;
mod charges;
mod condition;
mod effect;
mod filter;
mod habit;
mod key;
mod measure;
mod modifier;
mod occasion;
mod rule;
mod selector;
mod stat;
mod tie;
mod trigger;
mod zone;

pub use action::{Action, Grant, Relative, SpawnFrom, TierChoice, Toward};
pub use amount::Amount;
pub use bag_edit::{BagChange, BagEdit, BagPick, BagRank};
pub(crate) use charges::ChargeState;
pub use charges::Charges;
pub use condition::{Comparison, Condition};
pub use effect::{Effect, Effects};
pub use filter::Filter;
pub use habit::{Blow, Go, PestMove, Weakness};
pub use key::RuleKey;
pub use measure::Measure;
pub use modifier::{CopiesOf, Modifier};
pub use occasion::{Occasion, Witness};
pub use rule::{Boost, MAX_DEPTH, MAX_FIRINGS_PER_DROP, Rule};
pub use selector::{Among, Pick, Selector};
pub use stat::{BucketStat, FruitStat, FruitStats, RunStat};
pub use tie::{Tie, TieTo};
pub use trigger::{Signal, Trigger};
pub use zone::{Zone, Zones};

use crate::{Happening, View};

/// What a rule's conditions, selector and amounts are worked out against.
#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    pub happening: &'a Happening,
    pub view: View<'a>,
    pub copies: u32,
    pub tally: u32,
    pub company: Company,
}

/// The sprites that are held beside a source.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Company {
    pub left: u32,
    pub right: u32,
    /// In other slots, and of its family.
    pub kin: u32,
    /// In any slot.
    pub grafts: u32,
}
