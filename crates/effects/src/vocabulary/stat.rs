//! Stats: the quantities that modifiers add to. Each is a sum on top of a base value.

use std::ops::{Index, IndexMut};

use crate::Dec;
use crate::names::named;

named! {
    /// A property of one fruit. A fraction of 0.5 means half as much again.
    FruitStat {
        Bounce = "bounce",
        /// Impacts at full bounce after it spawns or is blasted, before the settling cap applies.
        Lively = "lively",
        Friction = "friction",
        /// A fraction.
        Mass = "mass",
        /// A fraction of its radius.
        Size = "size",
        /// A fraction; below -1 it rises.
        Gravity = "gravity",
        /// Damping, a second.
        Drag = "drag",
        /// Pull towards its twins, in px/s².
        Magnet = "magnet",
        /// The pull that its contacts withstand, in px/s².
        Stick = "stick",
        /// The gap across which it merges, in pixels.
        Reach = "reach",
        /// How many tiers away a partner may be.
        Slack = "slack",
        /// Card points for its merge or pop.
        Points = "points",
        /// A fraction added to the score of its merge or pop.
        Multiplier = "multiplier",
        /// Above 0: it cannot merge.
        Inert = "inert",
        /// Above 0: it does not move.
        Pinned = "pinned",
        /// Above 0: it passes through all fruit but its twins.
        Phasing = "phasing",
        /// Above 0: it is safe above the line.
        Calm = "calm",
    }
}

named! {
    /// A property of the whole bucket.
    BucketStat {
        /// A fraction.
        Gravity = "gravity",
        /// A force to the right, which moves light fruit most.
        Wind = "wind",
        /// An acceleration to the right, in px/s².
        Tilt = "tilt",
        /// An anticlockwise acceleration, in px/s².
        Swirl = "swirl",
        /// An acceleration towards the middle, in px/s².
        Pull = "pull",
        /// The depth of water, in pixels.
        Flood = "flood",
        WallBounce = "wall_bounce",
        /// The pull that a contact with a wall withstands, in px/s².
        WallStick = "wall_stick",
        /// Pixels by which the line is lifted.
        Line = "line",
        /// Seconds added to the danger countdown.
        Grace = "grace",
        /// Seconds added to a chain's window.
        ChainTime = "chain_time",
        /// Links added to every chain.
        ChainStart = "chain_start",
        /// Coming fruits shown.
        Preview = "preview",
        /// Above 0: there is a hold slot.
        Hold = "hold",
        /// Tiers added to the largest fruit dealt.
        TopTier = "top_tier",
        /// Tiers added to the smallest fruit dealt.
        LowTier = "low_tier",
        /// Card points for every merge and pop.
        Points = "points",
        /// A fraction added to all scores.
        Multiplier = "multiplier",
        /// A fraction.
        BlastPower = "blast_power",
        /// A fraction.
        BlastRadius = "blast_radius",
        /// A fraction added to the bonus for two watermelons.
        MelonBonus = "melon_bonus",
        /// Added to what a bullseye adds to the streak.
        Bullseye = "bullseye",
        /// Added to the highest streak.
        StreakTop = "streak_top",
    }
}

named! {
    /// A property of the run around the bucket, which the rules of the run apply.
    RunStat {
        Drops = "drops", RoundCoins = "round_coins", StartCoins = "start_coins",
        InterestCap = "interest_cap", FreeRerolls = "free_rerolls", RerollPrice = "reroll_price",
        /// A fraction.
        CardPrice = "card_price",
        FusionFee = "fusion_fee", PluckPrice = "pluck_price",
        /// A fraction.
        Quota = "quota",
        Slots = "slots", Pockets = "pockets", Offers = "offers",
        Packs = "packs", PackChoices = "pack_choices", OvershootCap = "overshoot_cap",
        /// Ranks that a graft keeps beyond half of its sprite's.
        GraftRanks = "graft_ranks",
        /// A fraction.
        RankPrice = "rank_price",
        /// A fraction, for packs, edits and tools.
        WarePrice = "ware_price",
    }
}

/// The sum of all modifiers on one fruit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct FruitStats([Dec; FruitStat::ALL.len()]);

impl Index<FruitStat> for FruitStats {
    type Output = Dec;
    fn index(&self, stat: FruitStat) -> &Dec {
        &self.0[stat as usize]
    }
}

impl IndexMut<FruitStat> for FruitStats {
    fn index_mut(&mut self, stat: FruitStat) -> &mut Dec {
        &mut self.0[stat as usize]
    }
}
