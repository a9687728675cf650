//! Measures: the numbers that an effect can read from the game.

use serde::{Deserialize, Serialize};

use super::Context;
use crate::{Bag, BagFruit, Facts, Mark, Tier};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Measure {
    /// The depth of the chain, from 1.
    Chain,
    /// The tier of the fruit concerned.
    Tier,
    /// Its age in drops.
    Age,
    /// Its hard impacts since the last drop.
    Bounces,
    /// The pixels that it fell when it was dropped.
    Fall,
    /// Its centre's height in pixels.
    Height,
    /// The fruits that it touches.
    Neighbours,
    /// The speed of the impact.
    Speed,
    /// The fruits in the pile.
    Fruit,
    /// The fruits in the bucket with a mark.
    Marked(Mark),
    /// The different tiers in the pile.
    Variety,
    /// The pixels between the top of the pile and the line.
    Headroom,
    /// The card's own counter.
    Tally,
    /// The player's savings.
    Coins,
    /// The streak, which is 0 in Classic.
    Streak,
    /// Its hard impacts on the floor, walls and pegs since the last drop.
    Banks,
    /// The sprites in the slots to the card's left.
    Left,
    Right,
    /// The sprites of the card's family in other slots.
    Kin,
    /// The grafts in all slots.
    Grafts,
    /// The fruits yet to be drawn from the bag. Like the next three, it is 0 in Classic.
    BagLeft,
    /// The fruits in a full bag.
    BagSize,
    /// Those of them with a mark.
    BagMarked,
    /// Those of them of the tier of the fruit concerned.
    BagTwins,
    /// The pests in the bucket.
    Pests,
    /// Those beaten in the whole game.
    PestsBeaten,
}

impl Measure {
    pub(crate) fn read(self, context: &Context) -> u32 {
        let Context {
            happening, view, ..
        } = *context;
        let subject = |read: &dyn Fn(&Facts) -> u32| happening.subject.as_ref().map_or(0, read);
        let in_bag = |test: &dyn Fn(&BagFruit) -> bool| {
            let fruits = view.bag.map_or(&[][..], Bag::full).iter();
            fruits.filter(|fruit| test(fruit)).count() as u32
        };
        match self {
            Self::Chain => happening.chain,
            Self::Tier => subject(&|fruit| fruit.tier.get().into()),
            Self::Age => subject(&|fruit| fruit.age),
            Self::Bounces => subject(&|fruit| fruit.bounces),
            Self::Fall => subject(&|fruit| fruit.fall),
            Self::Height => subject(&|fruit| fruit.y.max(0).unsigned_abs()),
            Self::Neighbours => subject(&|fruit| view.neighbours(fruit).count() as u32),
            Self::Speed => happening.speed,
            Self::Fruit => view.pile().count() as u32,
            Self::Marked(mark) => view.fruits.iter().filter(|f| f.marks.has(mark)).count() as u32,
            Self::Variety => {
                let present = |&tier: &Tier| view.pile().any(|fruit| fruit.tier == tier);
                Tier::ALL.into_iter().filter(present).count() as u32
            }
            Self::Headroom => {
                let top = view
                    .pile()
                    .map(|fruit| fruit.y + fruit.radius)
                    .max()
                    .unwrap_or(0);
                (view.line - top).max(0).unsigned_abs()
            }
            Self::Tally => context.tally,
            Self::Coins => view.coins,
            Self::Streak => view.streak,
            Self::Banks => subject(&|fruit| fruit.banks),
            Self::Left => context.company.left,
            Self::Right => context.company.right,
            Self::Kin => context.company.kin,
            Self::Grafts => context.company.grafts,
            Self::BagLeft => view.bag.map_or(0, |bag| bag.left().len() as u32),
            Self::BagSize => in_bag(&|_| true),
            Self::BagMarked => in_bag(&|fruit| fruit.mark.is_some()),
            Self::BagTwins => subject(&|fruit| in_bag(&|other| other.tier == fruit.tier)),
            Self::Pests => view.pests,
            Self::PestsBeaten => view.pests_beaten,
        }
    }

    pub(crate) fn needs_subject(self) -> bool {
        match self {
            Self::Tier | Self::Age | Self::Bounces | Self::Fall => true,
            Self::Height | Self::Neighbours | Self::Speed | Self::Banks => true,
            Self::Chain | Self::Fruit | Self::Marked(_) | Self::Variety => false,
            Self::Headroom | Self::Tally | Self::Coins | Self::Streak => false,
            Self::Left | Self::Right | Self::Kin | Self::Grafts => false,
            Self::BagLeft | Self::BagSize | Self::BagMarked => false,
            Self::BagTwins => true,
            Self::Pests | Self::PestsBeaten => false,
        }
    }

    pub(crate) fn mark(self) -> Option<Mark> {
        if let Self::Marked(mark) = self {
            Some(mark)
        } else {
            None
        }
    }
}
