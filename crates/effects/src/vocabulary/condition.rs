//! Conditions: what must hold for a happening to count.

use serde::{Deserialize, Serialize};

use super::{Amount, Context, Filter, Measure};
use crate::Dice;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Condition {
    /// The fruit concerned, which for a merge is the fruit made.
    Fruit(Filter),
    /// Both fruits of a merge.
    Both(Filter),
    /// At least one fruit of a merge.
    Either(Filter),
    /// A merge of two different tiers.
    Mixed,
    AtLeast {
        of: Measure,
        is: u32,
    },
    AtMost {
        of: Measure,
        is: u32,
    },
    /// A probability, from 0 to 1.
    Chance(Amount),
}

impl Condition {
    pub(crate) fn holds(&self, context: &Context, dice: &mut Dice) -> bool {
        let parents = context.happening.parents;
        match *self {
            Self::Fruit(filter) => context
                .happening
                .subject
                .is_some_and(|it| filter.matches(&it)),
            Self::Both(filter) => parents.is_some_and(|p| p.iter().all(|it| filter.matches(it))),
            Self::Either(filter) => parents.is_some_and(|p| p.iter().any(|it| filter.matches(it))),
            Self::Mixed => parents.is_some_and(|[a, b]| a.tier != b.tier),
            Self::AtLeast { of, is } => of.read(context) >= is,
            Self::AtMost { of, is } => of.read(context) <= is,
            Self::Chance(chance) => i64::from(dice.below(1000)) < chance.value(context).milli(),
        }
    }

    pub(crate) fn filter(&self) -> Option<Filter> {
        match *self {
            Self::Fruit(filter) | Self::Both(filter) | Self::Either(filter) => Some(filter),
            Self::Mixed | Self::AtLeast { .. } | Self::AtMost { .. } | Self::Chance(_) => None,
        }
    }

    pub(crate) fn measure(&self) -> Option<Measure> {
        match *self {
            Self::AtLeast { of, .. } | Self::AtMost { of, .. } => Some(of),
            Self::Chance(chance) => chance.per,
            Self::Fruit(_) | Self::Both(_) | Self::Either(_) | Self::Mixed => None,
        }
    }

    pub(crate) fn needs_parents(&self) -> bool {
        match self {
            Self::Both(_) | Self::Either(_) | Self::Mixed => true,
            Self::Fruit(_) | Self::AtLeast { .. } | Self::AtMost { .. } | Self::Chance(_) => false,
        }
    }
}
