//! Random streams.

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64_with_seed;

/// A random stream whose nth roll is a hash of n, so that its whole state is two numbers that a
/// saved run can keep for good. Their order and types must not change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dice {
    seed: u64,
    rolls: u64,
}

impl Dice {
    /// Streams of one seed and different names are independent.
    pub fn new(seed: u64, name: &str) -> Self {
        Self {
            seed: xxh3_64_with_seed(name.as_bytes(), seed),
            rolls: 0,
        }
    }

    /// Goes back to the stream's first roll.
    pub fn rewind(&mut self) {
        self.rolls = 0;
    }

    /// A number in `0..sides`, or 0 if there are no sides.
    pub fn below(&mut self, sides: u32) -> u32 {
        let roll = xxh3_64_with_seed(&self.rolls.to_le_bytes(), self.seed);
        self.rolls = self.rolls.wrapping_add(1);
        ((u128::from(roll) * u128::from(sides)) >> 64) as u32
    }

    /// A number from `low` to `high`, both included.
    pub fn between(&mut self, low: i32, high: i32) -> i32 {
        low.saturating_add_unsigned(self.below(high.max(low).abs_diff(low).saturating_add(1)))
    }
}
