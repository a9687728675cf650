//! Version 2. Keyframes say which version wrote them, counters go by their rule's key, and marks by
//! name. It adds grafts, earnings, the streak, the bag, the Sandbox and the time played. What it
//! shares with version 1 is that version's types.

mod goals;
mod market;
mod pests;
mod profile;
mod state;
mod upgrade;

use serde::{Deserialize, Serialize};

pub use goals::*;
pub use market::*;
pub use pests::*;
pub use profile::*;
pub use state::*;
pub use upgrade::released_rule_key;

use crate::List;
pub use crate::v1::{Discovery, Holdings, MOST_ENTRIES, MOST_MOD_FILES, Outcome, RunId};

pub const VERSION: u16 = 2;
pub const MOST_MODS: usize = 64;

#[derive(Serialize, Deserialize)]
pub enum Mode {
    Classic,
    Harvest,
    Daily { days_since_1970: u32 },
    Sandbox,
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
    /// Real time played. `None` for a run that no clock has timed.
    pub timed_millis: Option<u64>,
    /// The id of the challenge that a Harvest is.
    pub challenge: Option<String>,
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
    Fuse { slots: List<u8, 256>, graft: u8 },
    Pluck(u32),
    SellFruit,
    NextRound,
    GoOn,
    Abandon,
    HoldRitual { pocket: u8, graft: u8 },
    BuyOnto { offer: u8, slot: u8 },
    Take(String),
    BuyWare(u8),
    Pick(u8),
    SkipPack,
    BuyRank(u8),
}

/// A replay's body: the rest of the setup, and what happened.
#[derive(Serialize, Deserialize)]
pub struct Recording {
    pub kit: Option<String>,
    pub stake: u8,
    pub dealt: List<String, 200>,
    pub nursery: Holdings,
    /// The lowest first.
    pub mods: List<Mod, MOST_MODS>,
    /// Each with the ticks since the one before.
    pub entries: List<(u32, Entry), MOST_ENTRIES>,
}

#[derive(Serialize, Deserialize)]
pub struct Mod {
    pub name: String,
    /// Each file's name and text.
    pub files: List<(String, String), MOST_MOD_FILES>,
}

/// A saved run's body.
#[derive(Serialize, Deserialize)]
pub struct Save {
    pub recording: Recording,
    /// With the solver's cache, which is of use to the last segment's rules version.
    pub state: Keyframe,
    pub hash: u64,
}

#[derive(Serialize, Deserialize)]
pub enum Entry {
    Segment {
        rules: u32,
        content: u64,
        start: Option<Keyframe>,
    },
    Command(Command),
    /// The low four bytes of each part's hash.
    Check([[u8; 4]; 8]),
    Keyframe(Keyframe),
}

/// An encoded `State` of the given version. A run that was resumed keeps its older keyframes as
/// they were written.
#[derive(Serialize, Deserialize)]
pub struct Keyframe {
    pub version: u16,
    pub bytes: Vec<u8>,
}
