//! The state of a run, which a keyframe holds.

use serde::{Deserialize, Serialize};

use super::{Bucket, Discovery, Outcome};
use crate::List;

#[derive(Serialize, Deserialize)]
pub struct State {
    pub cards: Cards,
    pub shop: Shop,
    pub progress: Progress,
    pub bucket: Bucket,
}

#[derive(Serialize, Deserialize)]
pub struct Cards {
    pub coins: u32,
    /// Each card's id, rank and coins paid. Its kind tells whether it is in a slot or a pocket.
    pub held: List<(String, u8, u32), 240>,
}

#[derive(Serialize, Deserialize)]
pub struct Shop {
    pub stream: u64,
    /// Each card's id and price, and whether it has been sold.
    pub offers: List<(String, u32, bool), 16>,
    /// The round, the wage, the unused drops, the coins for them, and the interest.
    pub payout: [u32; 5],
    pub rerolls: u32,
    pub paid_rerolls: u32,
    pub plucks: u32,
    pub spare_rerolls: u32,
}

#[derive(Serialize, Deserialize)]
pub enum Phase {
    Playing,
    Shop,
    Over(Outcome),
}

#[derive(Serialize, Deserialize)]
pub struct Progress {
    pub phase: Phase,
    pub ticks: u32,
    pub round: u32,
    pub opening_score: u64,
    pub drops_made: u32,
    pub extra_drops: i32,
    pub ticks_since_drop: u32,
    pub quota_met: bool,
    pub weather_stream: u64,
    pub weathers: List<(u32, String), 256>,
    pub rounds_cleared: u32,
    pub coins_earned: u32,
    pub best_merge: u64,
    pub best_tier: u8,
    pub fusions: List<Discovery, 4096>,
}
