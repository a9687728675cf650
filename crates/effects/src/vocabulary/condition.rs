//! Conditions: what must hold for a happening to count.

use serde::{Deserialize, Serialize};

use super::{Amount, Context, Filter, Measure, Trigger, Zone};
use crate::Dice;
use crate::names::named;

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
    /// A merge of a drop with the first fruit that it touched, a twin.
    Bullseye,
    /// Where the fruit concerned is.
    In(Zone),
    /// The fruit that a drop landed on.
    Hits(Filter),
    /// How the fruit that the last merge made compares with this merge's.
    After(Comparison),
}

named! {
    Comparison { Smaller = "smaller", Same = "same", Larger = "larger" }
}

/// What a condition looks at.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Needs {
    Nothing,
    /// A fruit concerned, under any trigger that has one.
    Subject,
    Trigger(Trigger),
}

impl Condition {
    pub(crate) fn holds(&self, context: &Context, dice: &mut Dice) -> bool {
        let (happening, parents) = (context.happening, context.happening.parents);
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
            Self::Bullseye => happening.bullseye,
            Self::In(zone) => happening.zones.has(zone),
            Self::Hits(filter) => happening.struck.is_some_and(|it| filter.matches(&it)),
            Self::After(comparison) => {
                let tiers = happening.previous.zip(happening.subject.map(|it| it.tier));
                tiers.is_some_and(|(previous, made)| match comparison {
                    Comparison::Smaller => previous < made,
                    Comparison::Same => previous == made,
                    Comparison::Larger => previous > made,
                })
            }
        }
    }

    /// What it looks at, the test of fruit that it makes, and the measure that it reads.
    fn parts(&self) -> (Needs, Option<Filter>, Option<Measure>) {
        let merge = Needs::Trigger(Trigger::Merge);
        match *self {
            Self::Fruit(filter) => (Needs::Subject, Some(filter), None),
            Self::In(_) => (Needs::Subject, None, None),
            Self::Both(filter) | Self::Either(filter) => (merge, Some(filter), None),
            Self::Mixed | Self::Bullseye | Self::After(_) => (merge, None, None),
            Self::Hits(filter) => (Needs::Trigger(Trigger::Land), Some(filter), None),
            Self::AtLeast { of, .. } | Self::AtMost { of, .. } => (Needs::Nothing, None, Some(of)),
            Self::Chance(chance) => (Needs::Nothing, None, chance.per),
        }
    }

    pub(crate) fn needs(&self) -> Needs {
        self.parts().0
    }

    pub(crate) fn filter(&self) -> Option<Filter> {
        self.parts().1
    }

    pub(crate) fn measure(&self) -> Option<Measure> {
        self.parts().2
    }

    pub(crate) fn chance(&self) -> Option<Amount> {
        if let Self::Chance(chance) = *self {
            Some(chance)
        } else {
            None
        }
    }

    pub(crate) fn zone(&self) -> Option<Zone> {
        if let Self::In(zone) = *self {
            Some(zone)
        } else {
            None
        }
    }
}
