//! The state of a run, which a keyframe holds.

use serde::{Deserialize, Serialize};

pub use crate::v1::{
    Cards, Counters, Flight, Link, Origin, Phase, Play, Progress, Shop, SourceId, Stream, Transient,
};

#[derive(Serialize, Deserialize)]
pub struct State {
    pub cards: Cards,
    pub shop: Shop,
    pub progress: Progress,
    pub bucket: Bucket,
}

/// A portable part, which any later solver can play on from, and an optional cache with which the
/// solver that wrote it goes on bit for bit.
#[derive(Serialize, Deserialize)]
pub struct Bucket {
    pub play: Play,
    pub drop_stream: Stream,
    pub effect_stream: Stream,
    pub weather_stream: Stream,
    pub pools: Pools,
    pub fruit: Vec<Fruit>,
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
    pub lively: u32,
    pub transient: Option<Transient>,
}
