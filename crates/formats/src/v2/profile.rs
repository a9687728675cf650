//! A profile.

use serde::{Deserialize, Serialize};

use crate::List;
use crate::v1::{self, Discovery, Holdings, RunId};

/// The day, and its first run with that run's score and round.
pub type Dailies = List<(u32, RunId, u64, u32), 100_000>;

/// A profile's body. Its head is empty.
#[derive(Serialize, Deserialize)]
pub struct Profile {
    pub gold: u32,
    pub holdings: Holdings,
    pub records: Records,
    pub fusions: List<Discovery, 100_000>,
    pub seen: List<String, 4096>,
    /// The latest runs banked, each with the gold, the merges and the win already counted.
    pub deposits: List<(RunId, u32, u32, bool), 256>,
    pub feats: super::Feats,
}

#[derive(Serialize, Deserialize)]
pub struct Records {
    pub runs: u32,
    pub wins: u32,
    pub best_classic: u64,
    pub best_round: u32,
    pub best_chain: u32,
    pub best_tier: u8,
    pub merges: u64,
    pub gold_earned: u32,
    pub wins_by_kit: List<(String, u8), 4096>,
    pub scores: Scores,
    /// Those made under version 1's rules, which scored on another scale.
    pub old_scores: Scores,
}

#[derive(Serialize, Deserialize)]
pub struct Scores {
    pub best_harvest: u64,
    pub best_merge: u64,
    pub dailies: Dailies,
}

impl From<v1::Profile> for Profile {
    fn from(old: v1::Profile) -> Self {
        Self {
            gold: old.gold,
            holdings: old.holdings,
            records: old.records.into(),
            fusions: old.fusions,
            seen: old.seen,
            deposits: old.deposits,
            feats: super::Feats::default(),
        }
    }
}

impl From<v1::Records> for Records {
    fn from(old: v1::Records) -> Self {
        Self {
            runs: old.runs,
            wins: old.wins,
            best_classic: old.best_classic,
            best_round: old.best_round,
            best_chain: old.best_chain,
            best_tier: old.best_tier,
            merges: old.merges,
            gold_earned: old.gold_earned,
            wins_by_kit: old.wins_by_kit,
            scores: Scores {
                best_harvest: 0,
                best_merge: 0,
                dailies: std::iter::empty().collect(),
            },
            old_scores: Scores {
                best_harvest: old.best_harvest,
                best_merge: old.best_merge,
                dailies: old.dailies,
            },
        }
    }
}
