//! Version 1 of the stored formats.
//!
//! Postcard writes fields and variants by position, so nothing here may be reordered, removed or
//! retyped. A change is a new module, a higher version in the envelope, and a conversion from this.

use pomona_bucket::SavedBucket;
use serde::{Deserialize, Serialize};

use super::list::List;
use crate::ModFile;

pub(super) const MOST_ENTRIES: usize = 500_000;

type Ids = List<String, 4096>;

#[derive(Serialize, Deserialize)]
pub(super) enum Mode {
    Classic,
    Harvest,
    Daily { days_since_1970: u32 },
}

#[derive(Serialize, Deserialize)]
pub(super) enum Outcome {
    Won,
    Quota,
    Overflow,
    Stopped,
}

#[derive(Serialize, Deserialize)]
pub(super) struct RunId(pub(super) u64, pub(super) u64);

#[derive(Serialize, Deserialize)]
pub(super) struct Holdings {
    pub(super) levels: List<(String, u8), 4096>,
    pub(super) switched_off: Ids,
    pub(super) bucket: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Discovery {
    pub(super) inputs: List<String, 3>,
    pub(super) result: String,
}

/// A profile's body. Its head is empty.
#[derive(Serialize, Deserialize)]
pub(super) struct Profile {
    pub(super) gold: u32,
    pub(super) holdings: Holdings,
    pub(super) records: Records,
    pub(super) fusions: List<Discovery, 100_000>,
    pub(super) seen: Ids,
    /// The latest runs banked, each with the gold, the merges and the win already counted.
    pub(super) receipts: List<(RunId, u32, u32, bool), 256>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Records {
    pub(super) runs: u32,
    pub(super) wins: u32,
    pub(super) best_classic: u64,
    pub(super) best_harvest: u64,
    pub(super) best_round: u32,
    pub(super) best_chain: u32,
    pub(super) best_merge: u64,
    pub(super) best_tier: u8,
    pub(super) merges: u64,
    pub(super) gold_earned: u32,
    /// The day, and its first run with that run's score and round.
    pub(super) dailies: List<(u32, RunId, u64, u32), 100_000>,
    pub(super) wins_by_kit: List<(String, u8), 4096>,
}

/// The head of a replay and of a saved run.
#[derive(Serialize, Deserialize)]
pub(super) struct Header {
    pub(super) id: RunId,
    pub(super) mode: Mode,
    pub(super) seed: u64,
    pub(super) practice: bool,
    pub(super) outcome: Option<Outcome>,
    pub(super) round: u32,
    pub(super) score: u64,
    pub(super) ticks: u32,
}

/// A replay's body: the rest of the setup, and what happened.
#[derive(Serialize, Deserialize)]
pub(super) struct Recording {
    pub(super) kit: Option<String>,
    pub(super) stake: u8,
    pub(super) dealt: List<String, 200>,
    pub(super) nursery: Holdings,
    /// Each file's name and text.
    pub(super) mods: List<(String, String), { ModFile::MOST }>,
    /// Each with the ticks since the one before.
    pub(super) entries: List<(u32, Entry), MOST_ENTRIES>,
}

/// A saved run's body.
#[derive(Serialize, Deserialize)]
pub(super) struct Save {
    pub(super) recording: Recording,
    /// An encoded [`State`] with the solver's cache, which is of use to the last segment's version.
    pub(super) state: Vec<u8>,
    pub(super) hash: u64,
}

/// A `start` or a keyframe is an encoded [`State`].
#[derive(Serialize, Deserialize)]
pub(super) enum Entry {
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
pub(super) enum Command {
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

#[derive(Serialize, Deserialize)]
pub(super) struct State {
    pub(super) hand: Hand,
    pub(super) shop: Shop,
    pub(super) progress: Progress,
    pub(super) bucket: SavedBucket,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Hand {
    pub(super) coins: u32,
    /// Each card's id, rank and coins paid. Its kind tells whether it is in a slot or a pocket.
    pub(super) cards: List<(String, u8, u32), 240>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Shop {
    pub(super) stream: u64,
    /// Each card's id and price, and whether it has been sold.
    pub(super) offers: List<(String, u32, bool), 16>,
    /// The round, the wage, the unused drops, the coins for them, and the interest.
    pub(super) payout: [u32; 5],
    pub(super) rerolls: u32,
    pub(super) paid_rerolls: u32,
    pub(super) plucks: u32,
    pub(super) spare_rerolls: u32,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Phase {
    Playing,
    Shop,
    Over(Outcome),
}

#[derive(Serialize, Deserialize)]
pub(super) struct Progress {
    pub(super) phase: Phase,
    pub(super) ticks: u32,
    pub(super) round: u32,
    pub(super) opening_score: u64,
    pub(super) drops_made: u32,
    pub(super) extra_drops: i32,
    pub(super) ticks_since_drop: u32,
    pub(super) quota_met: bool,
    pub(super) weather_stream: u64,
    pub(super) weathers: List<(u32, String), 256>,
    pub(super) rounds_cleared: u32,
    pub(super) coins_earned: u32,
    pub(super) best_merge: u64,
    pub(super) best_tier: u8,
    pub(super) fusions: List<Discovery, 4096>,
}
