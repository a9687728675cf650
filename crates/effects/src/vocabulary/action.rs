//! Actions: what a rule does. The bucket carries them out.

use serde::{Deserialize, Serialize};

use super::{Amount, BagEdit, Context, Tie, TieTo};
use crate::invalid::{Invalid, require, within, within_if_set};
use crate::names::named;
use crate::{Dec, Facts, Mark, Tier};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Action {
    /// Adds to the points of this merge or pop.
    Points(Amount),
    /// Adds to its mult.
    Mult(Amount),
    /// Multiplies its mult by one more than the amount.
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
    Tie(Tie),
    /// Wounds the pest so many times.
    Swat(Amount),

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
    /// Leaves the bucket with no score.
    Remove,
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
    /// Edits the bag for the rest of the run, as far as its limits allow.
    Bag(BagEdit),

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

/// What an action changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Changes {
    /// What the merge or pop in hand will pay.
    Payout,
    /// The score, the card's counters, the purse or the bag: no fruit in the bucket.
    Numbers,
    /// The bucket as a whole.
    Bucket,
    /// Something by a target's place or tier, so a fruit that has gone will do.
    Surroundings,
    /// The target itself.
    Fruit,
}

impl Action {
    /// What it changes, its one number that stacks with copies, and the mark that it gives or takes.
    fn parts(&self) -> (Changes, Option<Amount>, Option<Mark>) {
        use Changes::{Bucket, Fruit, Numbers, Payout, Surroundings};
        let dealing = |tier, from| match (tier, from) {
            (TierChoice::Relative(_), _) | (_, SpawnFrom::Here) => Surroundings,
            (TierChoice::Exactly(_), SpawnFrom::Top | SpawnFrom::Floor) => Bucket,
        };
        match *self {
            Self::Points(by) | Self::Mult(by) | Self::Multiply(by) => (Payout, Some(by), None),
            Self::Score(by) | Self::Gain(by) => (Numbers, Some(by), None),
            Self::Coins(by) | Self::Drops(by) | Self::Rerolls(by) => (Numbers, Some(by), None),
            Self::Reset | Self::Recharge => (Numbers, None, None),
            Self::Shake(by) => (Bucket, Some(by), None),
            Self::Spawn {
                tier,
                count,
                from,
                mark,
            } => (dealing(tier, from), Some(count), mark),
            Self::Deal(tier) => (dealing(tier, SpawnFrom::Top), None, None),
            Self::Bag(edit) if edit.is_relative() => (Surroundings, Some(edit.count), edit.mark),
            Self::Bag(edit) => (Numbers, Some(edit.count), edit.mark),
            Self::Blast { impulse, .. } | Self::Implode { impulse, .. } => {
                (Surroundings, Some(impulse), None)
            }
            Self::Swat(by) => (Bucket, Some(by), None),
            Self::Tie(_) => (Fruit, None, Some(Mark::Tied)),
            Self::Remove => (Fruit, None, None),
            Self::Push { speed, .. } => (Fruit, Some(speed), None),
            Self::Mark { mark, limit, .. } => (Fruit, limit, Some(mark)),
            Self::Unmark(mark) => (Fruit, None, Some(mark)),
            Self::Weigh(by) => (Fruit, Some(by), Some(Mark::Heavy)),
            Self::Resize(by) | Self::Mimic(by) | Self::Pop(by) => (Fruit, Some(by), None),
            Self::Ripen | Self::Wither | Self::Split => (Fruit, None, None),
            Self::Join | Self::Carry | Self::Absorb => (Fruit, None, None),
        }
    }

    /// The name in content files.
    pub(crate) fn name(&self) -> &'static str {
        match self {
            Self::Points(_) => "points",
            Self::Mult(_) => "mult",
            Self::Multiply(_) => "multiply",
            Self::Score(_) => "score",
            Self::Blast { .. } => "blast",
            Self::Implode { .. } => "implode",
            Self::Push { .. } => "push",
            Self::Shake(_) => "shake",
            Self::Tie(_) => "tie",
            Self::Swat(_) => "swat",
            Self::Remove => "remove",
            Self::Mark { .. } => "mark",
            Self::Unmark(_) => "unmark",
            Self::Weigh(_) => "weigh",
            Self::Resize(_) => "resize",
            Self::Ripen => "ripen",
            Self::Wither => "wither",
            Self::Mimic(_) => "mimic",
            Self::Split => "split",
            Self::Pop(_) => "pop",
            Self::Join => "join",
            Self::Carry => "carry",
            Self::Absorb => "absorb",
            Self::Spawn { .. } => "spawn",
            Self::Deal(_) => "deal",
            Self::Bag(_) => "bag",
            Self::Gain(_) => "gain",
            Self::Reset => "reset",
            Self::Recharge => "recharge",
            Self::Coins(_) => "coins",
            Self::Drops(_) => "drops",
            Self::Rerolls(_) => "rerolls",
        }
    }

    /// Whether it puts a step on a receipt.
    pub(crate) fn scores(&self) -> bool {
        self.changes() == Changes::Payout || matches!(self, Self::Score(_) | Self::Pop(_))
    }

    pub(crate) fn changes(&self) -> Changes {
        self.parts().0
    }

    /// The one number of the action that stacks with copies.
    pub fn amount(&self) -> Option<Amount> {
        self.parts().1
    }

    pub(crate) fn value(&self, context: &Context) -> Dec {
        self.amount().map_or(Dec::ONE, |it| it.value(context))
    }

    /// Whether it brings each target to the fruit concerned, and so needs both.
    pub(crate) fn pairs_fruit(&self) -> bool {
        *self == Self::Absorb || matches!(self, Self::Tie(tie) if tie.to == TieTo::Concerned)
    }

    /// The mark that it gives or takes.
    pub(crate) fn mark(&self) -> Option<Mark> {
        self.parts().2
    }

    /// How many fruits it may keep marked, if it gives `mark` under a limit.
    pub(crate) fn limit_on(&self, mark: Mark) -> Option<Amount> {
        let limited = matches!(self, Self::Mark { mark: given, .. } if *given == mark);
        self.amount().filter(|_| limited)
    }

    pub(crate) fn is_physical(&self) -> bool {
        let gilds = matches!(self, Self::Mark { mark, .. } if *mark == Mark::Golden);
        match self.changes() {
            Changes::Payout | Changes::Numbers => false,
            Changes::Bucket | Changes::Surroundings | Changes::Fruit => {
                !gilds && !matches!(self, Self::Bag(_))
            }
        }
    }

    /// Whether it is done to a fruit, or at a fruit's place.
    pub fn needs_target(&self) -> bool {
        match self.changes() {
            Changes::Payout | Changes::Numbers | Changes::Bucket => false,
            Changes::Surroundings | Changes::Fruit => true,
        }
    }

    /// Whether doing it to `fruit` would change anything. Selectors pass over the others.
    pub(crate) fn is_useful_on(&self, fruit: &Facts, context: &Context) -> bool {
        let view = context.view;
        if self.changes() == Changes::Fruit && view.fruits.iter().all(|it| it.id != fruit.id) {
            return false;
        }
        let has_twin = || view.nearest_twin(fruit).is_some();
        match *self {
            Self::Mark { mark, .. } => !fruit.marks.has(mark),
            Self::Unmark(mark) => fruit.marks.has(mark),
            Self::Ripen => fruit.tier != Tier::LAST,
            Self::Wither | Self::Split => fruit.tier != Tier::FIRST,
            Self::Mimic(top) => view
                .model(fruit, Tier::FIRST.shifted(top.value(context).floor()))
                .is_some(),
            Self::Bag(edit) => view.bag.is_some_and(|bag| bag.admits(edit, Some(fruit))),
            Self::Join | Self::Carry => has_twin(),
            Self::Tie(_) if fruit.marks.has(Mark::Tied) => false,
            Self::Tie(tie) => match tie.to {
                TieTo::Twin => has_twin(),
                TieTo::Nearest => view.nearest(fruit).is_some(),
                TieTo::Concerned | TieTo::Ceiling => true,
            },
            Self::Swat(_) | Self::Remove => true,
            Self::Push { toward, .. } => toward != Toward::Twin || has_twin(),
            Self::Weigh(_) | Self::Resize(_) | Self::Pop(_) | Self::Absorb => true,
            Self::Blast { .. } | Self::Implode { .. } | Self::Spawn { .. } | Self::Deal(_) => true,
            Self::Points(_) | Self::Multiply(_) | Self::Score(_) | Self::Shake(_) => true,
            Self::Mult(_) | Self::Gain(_) | Self::Reset | Self::Recharge => true,
            Self::Coins(_) | Self::Drops(_) | Self::Rerolls(_) => true,
        }
    }

    pub(crate) fn validate(&self) -> Result<(), Invalid> {
        if let Self::Blast { radius, .. } | Self::Implode { radius, .. } = *self {
            within("radius", radius, 10..=1000)?;
        }
        if let Self::Tie(tie) = *self {
            tie.validate()?;
        }
        if let Self::Mark { drops, limit, .. } = *self {
            let steady = limit.is_none_or(|limit| limit.per.is_none());
            require(steady, "limit", "cannot have a `per`")?;
            within_if_set("drops", drops, 1..=200)?;
        }
        Ok(())
    }
}
