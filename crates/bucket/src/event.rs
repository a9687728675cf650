//! What the bucket reports. Events are output only: dropping them changes nothing.

use pomona_effects::{BagStep, CardId, FruitId, Grant, Id, Mark, Receipt, SourceId, Tier};
use pomona_physics::{Fx, Vec2};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Dropped {
        fruit: FruitId,
        tier: Tier,
        at: Vec2,
    },
    /// A fruit was placed, or added by an effect.
    Spawned {
        fruit: FruitId,
        tier: Tier,
        at: Vec2,
    },
    /// `glow` is set when the fruit has extra bounce.
    Impact {
        fruit: FruitId,
        other: Option<FruitId>,
        tier: Tier,
        at: Vec2,
        speed: Fx,
        glow: bool,
    },
    Merged {
        parents: [FruitId; 2],
        from: [Vec2; 2],
        /// None when the two vanished at the top of the ladder.
        made: Option<FruitId>,
        /// The tier made, or the last.
        tier: Tier,
        at: Vec2,
        points: u64,
        /// The depth in its chain, from 1.
        chain: u32,
        bullseye: bool,
        receipt: Receipt,
    },
    StreakChanged {
        from: u32,
        to: u32,
    },
    /// A drop was made while the last was still falling, and ended a chain of this depth.
    ChainBroken {
        depth: u32,
    },
    Popped {
        fruit: FruitId,
        tier: Tier,
        at: Vec2,
        points: u64,
        receipt: Receipt,
    },
    /// An effect scored by itself.
    Scored {
        at: Vec2,
        points: u64,
        receipt: Receipt,
    },
    /// A fruit was plucked, sold, split, swallowed or stolen.
    Removed {
        fruit: FruitId,
        tier: Tier,
        at: Vec2,
    },
    Blast {
        at: Vec2,
        radius: Fx,
        inward: bool,
    },
    Shaken {
        speed: Fx,
    },
    Marked {
        fruit: FruitId,
        mark: Mark,
        at: Vec2,
    },
    /// A fruit changed its tier or its size.
    Changed {
        fruit: FruitId,
        tier: Tier,
        at: Vec2,
    },
    /// A fruit was carried.
    Moved {
        fruit: FruitId,
        from: Vec2,
        to: Vec2,
    },
    /// A card, weather or twist was at work, at that place if it has one.
    Fired {
        source: SourceId,
        at: Option<Vec2>,
    },
    /// A snare went off and has left its pocket.
    Spent {
        card: CardId,
    },
    /// For the run to carry out.
    Granted(Grant),
    PestArrived {
        pest: Id,
        at: Vec2,
    },
    /// It has shown the move that it will make after the next drop.
    PestSignalled {
        at: Vec2,
    },
    /// It has made its move. It is `foiled` if it wanted prey and none was left.
    PestActed {
        at: Vec2,
        prey: Vec<Vec2>,
        foiled: bool,
    },
    /// It was wounded by the fruit at `from`, and has so much `health` left.
    PestHit {
        at: Vec2,
        from: Vec2,
        health: u32,
    },
    PestBeaten {
        pest: Id,
        at: Vec2,
    },
    /// It has gone unbeaten.
    PestLeft {
        at: Vec2,
    },
    Swapped,
    BagEdited(BagStep),
    DangerStarted,
    DangerEnded,
    /// The game is over. It comes once.
    Overflowed {
        fruit: FruitId,
    },
}
