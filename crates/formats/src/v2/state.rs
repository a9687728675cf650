//! The state of a run, which a keyframe holds.

use serde::{Deserialize, Serialize};

use super::{Infestation, Joined, Market};
use crate::List;
pub use crate::v1::{
    Counters, Flight, Link, Origin, Phase, Play, Progress, Shop, SourceId, Stream, Transient,
};

#[derive(Serialize, Deserialize)]
pub struct State {
    pub cards: Cards,
    pub shop: Shop,
    pub market: Market,
    /// What the last cleared round scored. It is only shown, so no hash covers it.
    pub last_round_score: u64,
    pub progress: Progress,
    pub infestation: Infestation,
    pub goals: super::Goals,
    pub bucket: Bucket,
    /// Only for the player to read, and in no hash.
    pub best_merge: Option<Merge>,
}

#[derive(Serialize, Deserialize)]
pub struct Merge {
    /// The tier that it made.
    pub tier: u8,
    /// Its depth in its chain.
    pub link: u32,
    pub bullseye: bool,
    pub receipt: Receipt,
}

/// Decimals are in thousandths.
#[derive(Serialize, Deserialize)]
pub struct Receipt {
    pub opening: List<(Credit, Change), 16>,
    pub cards: List<(Credit, Change), 4096>,
    /// Standing multipliers: whether each is on the fruit, and its fraction.
    pub bonuses: List<(Credit, bool, i64), 4096>,
    pub chain: u32,
    pub last_call: i64,
    pub streak: i64,
}

#[derive(Serialize, Deserialize)]
pub enum Credit {
    Fruit,
    Chain,
    Power,
    Mark(String),
    Source(SourceId),
    LastCall,
    Streak,
}

#[derive(Serialize, Deserialize)]
pub enum Change {
    Points(i64),
    Mult(i64),
    Times(i64),
}

#[derive(Serialize, Deserialize)]
pub struct Cards {
    pub coins: u32,
    /// A card's kind tells whether it is in a slot or a pocket.
    pub held: List<Card, 240>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Card {
    pub id: String,
    pub rank: u8,
    pub paid: u32,
    /// Its id and rank.
    pub graft: Option<(String, u8)>,
}

/// What aim has earned, and what it can plan by.
#[derive(Default, Serialize, Deserialize)]
pub struct Aim {
    pub streak: u32,
    /// The tier that the last merge made.
    pub last_made: Option<u8>,
    pub bag: Bag,
    /// The marks of the queue's fruit, in its order, and that of the fruit in the hold slot.
    pub queue_marks: Vec<Option<String>>,
    pub stash_mark: Option<String>,
}

/// Each different fruit with its count. Classic's holds nothing, and nor does one from version 1,
/// whose run goes on with the bag that it would have started with.
#[derive(Default, Serialize, Deserialize)]
pub struct Bag {
    pub full: Vec<(BagFruit, u8)>,
    /// With none, the next draw is from a full bag.
    pub left: Vec<(BagFruit, u8)>,
}

#[derive(Serialize, Deserialize)]
pub struct BagFruit {
    pub tier: u8,
    pub mark: Option<String>,
}

/// A drop that has yet to be judged for the streak.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Shot {
    pub merges_before: u32,
    pub can_hit: bool,
    pub can_miss: bool,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Takings {
    pub points: u64,
    pub firings: u32,
    pub merges: u32,
}

/// A portable part, which any later solver can play on from, and an optional cache with which the
/// solver that wrote it goes on bit for bit.
#[derive(Serialize, Deserialize)]
pub struct Bucket {
    pub play: Play,
    pub aim: Aim,
    pub drop_stream: Stream,
    pub effect_stream: Stream,
    pub weather_stream: Stream,
    pub pools: Pools,
    pub fruit: Vec<Fruit>,
    pub joined: Joined,
    /// Opaque, so that its layout can change with the solver.
    pub solver: Option<Vec<u8>>,
}

/// The counters of all that is in play.
#[derive(Serialize, Deserialize)]
pub struct Pools {
    pub sources: Vec<Source>,
    pub boosts: Vec<Boost>,
}

/// The counters that all copies of one source share.
#[derive(Serialize, Deserialize)]
pub struct Source {
    pub id: SourceId,
    /// For the hash. On loading, copies come from the cards held.
    pub copies: u32,
    pub tally: u32,
    /// In this round, and in the run.
    pub earnings: [Takings; 2],
    /// Those that have moved from their start, each by its rule's key.
    pub rules: Vec<(String, Counters)>,
}

#[derive(Serialize, Deserialize)]
pub struct Boost {
    pub source: SourceId,
    /// The key of the rule that started it.
    pub rule: String,
    pub drops: u32,
}

/// Lengths and angles are in 256ths of a pixel or radian.
#[derive(Serialize, Deserialize)]
pub struct Fruit {
    pub id: u32,
    pub tier: u8,
    pub at: [i32; 2],
    pub angle: i32,
    /// Velocity and spin.
    pub motion: Option<[i32; 3]>,
    pub age: u32,
    /// Each by the name that content files use, with the drops until it wears off, or 0.
    pub marks: Vec<(String, u8)>,
    pub bounces: u32,
    pub banks: u32,
    pub lively: u32,
    pub shot: Option<Shot>,
    /// The sprite that its merge is credited to.
    pub led_by: Option<String>,
    pub transient: Option<Transient>,
}
