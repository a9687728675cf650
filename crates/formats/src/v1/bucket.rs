//! The bucket within a state. It has a portable part, which any later solver can play on from, and
//! an optional cache with which the solver that wrote it goes on bit for bit.

use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct Bucket {
    pub play: Play,
    pub drop_stream: Stream,
    pub effect_stream: Stream,
    pub weather_stream: Stream,
    pub sources: Vec<Source>,
    pub boosts: Vec<Boost>,
    pub fruit: Vec<Fruit>,
    /// Opaque, so that its layout can change with the solver.
    pub solver: Option<Vec<u8>>,
}

/// The score, the clocks and the fruit to come. Times are in ticks.
#[derive(Serialize, Deserialize)]
pub struct Play {
    pub ticks: u64,
    pub score: u64,
    pub drops: u32,
    pub merges: u32,
    pub blasts: u32,
    pub best_chain: u32,
    pub chain: Option<Link>,
    pub coins: u32,
    pub calm: u32,
    pub in_danger: bool,
    pub over: bool,
    pub next_fruit: u32,
    /// The tiers of the held fruit and those to come.
    pub queue: Vec<u8>,
    pub stash: Option<u8>,
    pub swapped: bool,
    pub cooldown: u32,
    /// In 2^-32 of a pixel.
    pub buffered: Option<i64>,
    pub timer: u32,
}

/// A merge's place in a chain.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Link {
    pub depth: u32,
    pub ticks_ago: u64,
}

/// A random stream, whose nth roll is a hash of the seed and n.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Stream {
    pub seed: u64,
    pub rolls: u64,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Origin {
    Sprite,
    Tonic,
    Snare,
    Weather,
    Twist,
}

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct SourceId {
    pub origin: Origin,
    pub id: String,
}

/// The counters that all copies of one source share.
#[derive(Serialize, Deserialize)]
pub struct Source {
    pub id: SourceId,
    /// For the hash. On loading, copies come from the cards held.
    pub copies: u32,
    pub tally: u32,
    /// Those that have moved from their start, each by its place among the source's effects.
    pub rules: Vec<(u32, Counters)>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Counters {
    pub count: u32,
    pub fired: u32,
    pub charges_spent: u32,
    pub refill_merges: u32,
}

#[derive(Serialize, Deserialize)]
pub struct Boost {
    pub source: SourceId,
    /// Its place among the source's effects.
    pub effect: u32,
    pub drops: u32,
}

/// A replay keeps one for every fruit at every drop, so what is usually at its default is left out,
/// and a fruit at rest takes about 20 bytes. Lengths and angles are in 256ths of a pixel or radian.
#[derive(Serialize, Deserialize)]
pub struct Fruit {
    pub id: u32,
    pub tier: u8,
    pub at: [i32; 2],
    pub angle: i32,
    /// Velocity and spin.
    pub motion: Option<[i32; 3]>,
    pub age: u32,
    /// Each with the drops until it wears off, or 0.
    pub marks: Vec<(Mark, u8)>,
    pub bounces: u32,
    pub lively: u32,
    pub transient: Option<Transient>,
}

/// What a fruit at rest does not have. Times are in ticks.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Transient {
    pub flight: Flight,
    pub fall: u32,
    /// In thousandths of its own mass and radius.
    pub added_mass: i32,
    pub added_size: i32,
    pub growing: u32,
    /// The ticks left, and the radius so far.
    pub easing: Option<(u32, i32)>,
    pub arming: u32,
    pub danger: u32,
    pub link: Option<Link>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Flight {
    #[default]
    Landed,
    Dropped,
    Thrown,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Mark {
    Wild,
    Heavy,
    Frozen,
    Stone,
    Rotten,
    Sticky,
    Golden,
    Floating,
    Lit,
    Charged,
    Ghost,
    Ripe,
    Rooted,
    Rubber,
}
