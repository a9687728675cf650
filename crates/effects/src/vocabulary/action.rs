//! Actions: what a rule does. The bucket carries them out.

use serde::{Deserialize, Serialize};

use super::{Amount, Context};
use crate::invalid::{Invalid, require, within, within_if_set};
use crate::names::named;
use crate::{Facts, Mark, Tier};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Action {
    /// Adds card points to this merge or pop.
    Points(Amount),
    /// Multiplies this merge or pop by one more than the amount.
    Multiply(Amount),
    /// Scores points of its own, which standing multipliers apply to.
    Score(Amount),

    /// Pushes all other fruit away from each target.
    Blast {
        radius: i32,
        impulse: Amount,
    },
    /// Pulls all other fruit towards each target.
    Implode {
        radius: i32,
        impulse: Amount,
    },
    /// Adds to each target's velocity.
    Push {
        toward: Toward,
        speed: Amount,
    },
    /// Kicks every fruit in a random direction.
    Shake(Amount),

    Mark {
        #[serde(rename = "as")]
        mark: Mark,
        /// How many drops it lasts, if not until the fruit merges.
        drops: Option<u8>,
        /// The rule waits while this many fruits have the mark, and selling removes the surplus.
        limit: Option<Amount>,
    },
    Unmark(Mark),
    /// Adds a fraction of its mass until it merges, and marks it heavy.
    Weigh(Amount),
    /// Adds a fraction of its radius until it merges.
    Resize(Amount),

    /// One tier up.
    Ripen,
    /// One tier down.
    Wither,
    /// Takes the tier of a fruit that it touches, the amount being the highest allowed.
    Mimic(Amount),
    /// Becomes two of the tier below.
    Split,
    /// Leaves the bucket, and scores its tier's points times the amount.
    Pop(Amount),
    /// Merges with its nearest twin, however far away.
    Join,
    /// Is lifted out and dropped over its highest twin.
    Carry,
    /// The fruit concerned swallows each target and goes up a tier.
    Absorb,
    Spawn {
        tier: TierChoice,
        #[serde(default = "Amount::one")]
        count: Amount,
        from: SpawnFrom,
        #[serde(rename = "as")]
        mark: Option<Mark>,
    },
    /// Changes the held fruit.
    Deal(TierChoice),

    /// Adds to the card's tally.
    Gain(Amount),
    /// Empties the card's tally.
    Reset,
    /// Refills every card's charges.
    Recharge,

    Coins(Amount),
    Drops(Amount),
    Rerolls(Amount),
}

named! {
    Toward { Up = "up", Down = "down", Left = "left", Right = "right", Twin = "twin" }
}

named! {
    SpawnFrom {
        /// The height of a drop, at a random place.
        Top = "top",
        /// The floor, at a random place.
        Floor = "floor",
        /// Just above each target.
        Here = "here",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(
    untagged,
    expecting = "a tier is a number from 0 to 7, \"same\" or \"lower\""
)]
pub enum TierChoice {
    Exactly(Tier),
    Relative(Relative),
}

named! {
    /// A tier by its place beside the target's.
    Relative { Same = "same", Lower = "lower" }
}

impl TierChoice {
    pub fn resolve(self, target: Option<&Facts>) -> Tier {
        let own = target.map_or(Tier::FIRST, |fruit| fruit.tier);
        match self {
            Self::Exactly(tier) => tier,
            Self::Relative(Relative::Same) => own,
            Self::Relative(Relative::Lower) => own.shifted(-1),
        }
    }
}

/// Something for the run around the bucket to hand to the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grant {
    Coins(i32),
    Drops(i32),
    Rerolls(i32),
}

impl Action {
    /// The one number of the action that stacks with copies.
    pub fn amount(&self) -> Option<Amount> {
        match *self {
            Self::Points(amount)
            | Self::Multiply(amount)
            | Self::Score(amount)
            | Self::Blast {
                impulse: amount, ..
            }
            | Self::Implode {
                impulse: amount, ..
            }
            | Self::Push { speed: amount, .. }
            | Self::Shake(amount)
            | Self::Weigh(amount)
            | Self::Resize(amount)
            | Self::Mimic(amount)
            | Self::Pop(amount)
            | Self::Spawn { count: amount, .. }
            | Self::Gain(amount)
            | Self::Coins(amount)
            | Self::Drops(amount)
            | Self::Rerolls(amount) => Some(amount),
            Self::Mark { limit, .. } => limit,
            _ => None,
        }
    }

    pub(crate) fn is_physical(&self) -> bool {
        use Action::{Coins, Drops, Gain, Multiply, Points, Recharge, Rerolls, Reset, Score};
        let pays = matches!(self, Points(_) | Multiply(_) | Score(_));
        let grants = matches!(self, Coins(_) | Drops(_) | Rerolls(_));
        let counts = matches!(self, Gain(_) | Reset | Recharge);
        let gilds = matches!(
            self,
            Self::Mark {
                mark: Mark::Golden,
                ..
            }
        );
        !(pays || grants || counts || gilds)
    }

    /// Whether it is done to a fruit, or at a fruit's place.
    pub fn needs_target(&self) -> bool {
        match *self {
            Self::Spawn { tier, from, .. } => {
                from == SpawnFrom::Here || matches!(tier, TierChoice::Relative(_))
            }
            Self::Deal(tier) => matches!(tier, TierChoice::Relative(_)),
            Self::Shake(_) => false,
            Self::Mark { .. } => true,
            _ => self.is_physical(),
        }
    }

    /// Whether doing it to `fruit` would change anything. Selectors pass over the others.
    pub(crate) fn is_useful_on(&self, fruit: &Facts, context: &Context) -> bool {
        let view = context.view;
        match *self {
            // These need only a place or a tier, so a fruit that has gone will do.
            Self::Blast { .. } | Self::Implode { .. } | Self::Spawn { .. } | Self::Deal(_) => true,
            _ if view.fruits.iter().all(|present| present.id != fruit.id) => false,
            Self::Mark { mark, .. } => !fruit.marks.has(mark),
            Self::Unmark(mark) => fruit.marks.has(mark),
            Self::Ripen => fruit.tier != Tier::LAST,
            Self::Wither | Self::Split => fruit.tier != Tier::FIRST,
            Self::Mimic(top) => view
                .model(fruit, Tier::FIRST.shifted(top.value(context).floor()))
                .is_some(),
            Self::Join
            | Self::Carry
            | Self::Push {
                toward: Toward::Twin,
                ..
            } => view.nearest_twin(fruit).is_some(),
            _ => true,
        }
    }

    /// The mark that it gives or takes.
    pub(crate) fn mark(&self) -> Option<Mark> {
        match *self {
            Self::Mark { mark, .. } | Self::Unmark(mark) => Some(mark),
            Self::Spawn { mark, .. } => mark,
            Self::Weigh(_) => Some(Mark::Heavy),
            _ => None,
        }
    }

    pub(crate) fn validate(&self) -> Result<(), Invalid> {
        match *self {
            Self::Blast { radius, .. } | Self::Implode { radius, .. } => {
                within("radius", radius, 10..=1000)
            }
            Self::Mark { drops, limit, .. } => {
                let steady = limit.is_none_or(|limit| limit.per.is_none());
                require(steady, "limit", "cannot have a `per`")?;
                within_if_set("drops", drops, 1..=200)
            }
            _ => Ok(()),
        }
    }
}
