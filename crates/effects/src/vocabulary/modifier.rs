//! Modifiers: standing changes, set once and left to the solver.

use serde::{Deserialize, Serialize};

use super::{Amount, BucketStat, Filter, FruitStat, Measure, RunStat, Trigger};
use crate::invalid::{Invalid, require};
use crate::names::named;
use crate::{Happening, Mark, Tiers};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Modifier {
    Fruit {
        stat: FruitStat,
        by: Amount,
        filter: Filter,
    },
    Bucket {
        stat: BucketStat,
        by: Amount,
    },
    Run {
        stat: RunStat,
        by: Amount,
    },
    /// Other sprites work as if they had more copies.
    Copies {
        of: CopiesOf,
        by: Amount,
    },
}

named! {
    CopiesOf { Left = "left", Right = "right", Others = "others" }
}

impl Modifier {
    pub fn amount(&self) -> Amount {
        let (Self::Fruit { by, .. }
        | Self::Bucket { by, .. }
        | Self::Run { by, .. }
        | Self::Copies { by, .. }) = self;
        *by
    }

    /// A modifier is worked out only when the hand or the fruit changes, so it may not follow a
    /// measure that changes at other times.
    pub(crate) fn validate(&self) -> Result<(), Invalid> {
        let per = self.amount().per;
        let by_age = matches!(self, Self::Fruit { .. }) && per == Some(Measure::Age);
        require(
            per.is_none() || by_age,
            "per",
            "can only be \"age\" here, and only for `fruit`",
        )
    }

    /// Whether it puts a step on a receipt.
    pub(crate) fn scores(&self) -> bool {
        match self {
            Self::Fruit { stat, .. } => matches!(stat, FruitStat::Points | FruitStat::Multiplier),
            Self::Bucket { stat, .. } => {
                matches!(stat, BucketStat::Points | BucketStat::Multiplier)
            }
            Self::Run { .. } | Self::Copies { .. } => false,
        }
    }

    pub(crate) fn is_physical(&self) -> bool {
        use BucketStat as B;
        match self {
            Self::Fruit { stat, .. } => !matches!(stat, FruitStat::Points | FruitStat::Multiplier),
            Self::Bucket { stat, .. } => !matches!(
                stat,
                B::Points
                    | B::Multiplier
                    | B::MelonBonus
                    | B::Preview
                    | B::ChainStart
                    | B::Bullseye
                    | B::StreakTop
            ),
            Self::Run { .. } | Self::Copies { .. } => false,
        }
    }

    /// Whether this is a moment at which the player should see the modifier's card at work.
    pub(crate) fn shows_at(&self, happening: &Happening) -> bool {
        use FruitStat::{Multiplier, Points, Reach, Slack};
        let dropped = happening
            .subject
            .filter(|_| happening.trigger == Trigger::Drop);
        match self {
            Self::Fruit {
                stat: Points | Multiplier | Reach | Slack,
                filter,
                ..
            } => happening
                .parents
                .iter()
                .flatten()
                .any(|fruit| filter.matches(fruit)),
            Self::Fruit { filter, .. } => {
                happening.trigger == Trigger::Spawn
                    && happening
                        .subject
                        .is_some_and(|fruit| filter.matches(&fruit))
            }
            Self::Bucket { .. } if !self.is_physical() => happening.trigger == Trigger::Merge,
            Self::Bucket { .. } | Self::Copies { .. } => dropped.is_some(),
            Self::Run { .. } => happening.trigger == Trigger::RoundEnd,
        }
    }
}

/// A `fruit` modifier as it is written, with its filter's keys beside its own.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct WrittenFruit {
    stat: FruitStat,
    by: Amount,
    #[serde(default)]
    tiers: Tiers,
    mark: Option<Mark>,
    without: Option<Mark>,
    #[serde(default)]
    age: u32,
}

impl From<WrittenFruit> for Modifier {
    fn from(
        WrittenFruit {
            stat,
            by,
            tiers,
            mark,
            without,
            age,
        }: WrittenFruit,
    ) -> Self {
        Self::Fruit {
            stat,
            by,
            filter: Filter {
                tiers,
                mark,
                without,
                age,
            },
        }
    }
}

/// A `bucket` or `run` modifier as it is written.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct WrittenStat<S> {
    pub stat: S,
    pub by: Amount,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct WrittenCopies {
    pub of: CopiesOf,
    pub by: Amount,
}
