//! Version 1, as released. This file has the files' heads and bodies.

mod bucket;
mod state;

use serde::{Deserialize, Serialize};

pub use bucket::*;
pub use state::*;

use crate::List;

pub const VERSION: u16 = 1;
pub const MOST_MOD_FILES: usize = 512;
pub const MOST_ENTRIES: usize = 500_000;

type Ids = List<String, 4096>;

#[derive(Serialize, Deserialize)]
pub enum Mode {
    Classic,
    Harvest,
    Daily { days_since_1970: u32 },
}

#[derive(Serialize, Deserialize)]
pub enum Outcome {
    Won,
    Quota,
    Overflow,
    Stopped,
}

#[derive(Serialize, Deserialize)]
pub struct RunId(pub u64, pub u64);

#[derive(Serialize, Deserialize)]
pub struct Holdings {
    pub levels: List<(String, u8), 4096>,
    pub switched_off: Ids,
    pub bucket: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub struct Discovery {
    pub inputs: List<String, 3>,
    pub result: String,
}

/// A profile's body. Its head is empty.
#[derive(Serialize, Deserialize)]
pub struct Profile {
    pub gold: u32,
    pub holdings: Holdings,
    pub records: Records,
    pub fusions: List<Discovery, 100_000>,
    pub seen: Ids,
    /// The latest runs banked, each with the gold, the merges and the win already counted.
    pub deposits: List<(RunId, u32, u32, bool), 256>,
}

#[derive(Serialize, Deserialize)]
pub struct Records {
    pub runs: u32,
    pub wins: u32,
    pub best_classic: u64,
    pub best_harvest: u64,
    pub best_round: u32,
    pub best_chain: u32,
    pub best_merge: u64,
    pub best_tier: u8,
    pub merges: u64,
    pub gold_earned: u32,
    /// The day, and its first run with that run's score and round.
    pub dailies: List<(u32, RunId, u64, u32), 100_000>,
    pub wins_by_kit: List<(String, u8), 4096>,
}

/// The head of a replay and of a saved run.
#[derive(Serialize, Deserialize)]
pub struct Header {
    pub id: RunId,
    pub mode: Mode,
    pub seed: u64,
    pub practice: bool,
    pub outcome: Option<Outcome>,
    pub round: u32,
    pub score: u64,
    pub ticks: u32,
}

/// A replay's body: the rest of the setup, and what happened.
#[derive(Serialize, Deserialize)]
pub struct Recording {
    pub kit: Option<String>,
    pub stake: u8,
    pub dealt: List<String, 200>,
    pub nursery: Holdings,
    /// Each file's name and text.
    pub mods: List<(String, String), MOST_MOD_FILES>,
    /// Each with the ticks since the one before.
    pub entries: List<(u32, Entry), MOST_ENTRIES>,
}

/// A saved run's body.
#[derive(Serialize, Deserialize)]
pub struct Save {
    pub recording: Recording,
    /// An encoded [`State`] with the solver's cache, which is of use to the last segment's version.
    pub state: Vec<u8>,
    pub hash: u64,
}

/// A `start` or a keyframe is an encoded [`State`].
#[derive(Serialize, Deserialize)]
pub enum Entry {
    Segment {
        rules: u32,
        content: u64,
        start: Option<Vec<u8>>,
    },
    Command(Command),
    /// The low four bytes of each part's hash.
    Check([[u8; 4]; 8]),
    Keyframe(Vec<u8>),
}

#[derive(Serialize, Deserialize)]
pub enum Command {
    Drop(i16),
    Swap,
    UseTonic(u8),
    Buy(u8),
    SellSlot(u8),
    SellPocket(u8),
    Reroll,
    Reorder(u8, u8),
    Fuse(List<u8, 256>),
    Pluck(u32),
    SellFruit,
    NextRound,
    GoOn,
    Abandon,
}
