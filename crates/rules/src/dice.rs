//! The random streams that the rules own. The bucket keeps those for drops and effects.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;
use xxhash_rust::xxh3::xxh3_64_with_seed;

/// A stream is a key, and each occasion to draw has its own dice under that key. So the shop after
/// round 5 rolls the same numbers however often earlier shops were rerolled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Stream(pub(crate) u64);

impl Stream {
    pub(crate) fn new(seed: u64, purpose: &str) -> Self {
        Self(xxh3_64_with_seed(purpose.as_bytes(), seed))
    }

    pub(crate) fn dice(self, round: u32, attempt: u32) -> Dice {
        let occasion = u64::from(round) << 32 | u64::from(attempt);
        let state = xxh3_64_with_seed(&occasion.to_le_bytes(), self.0);
        Dice(Pcg32::new(state, self.0))
    }
}

pub(crate) struct Dice(Pcg32);

impl Dice {
    /// A number under `bound`, or 0 if that is 0. The bias is at most `bound / 2^64`.
    pub(crate) fn below(&mut self, bound: u64) -> u64 {
        ((u128::from(self.0.next_u64()) * u128::from(bound)) >> 64) as u64
    }

    /// Removes and returns one item, with odds in proportion to its weight.
    pub(crate) fn take<T>(&mut self, pool: &mut Vec<(T, u64)>) -> Option<T> {
        let roll = self.below(pool.iter().map(|(_, weight)| weight).sum());
        let mut reached = 0;
        let index = pool.iter().position(|(_, weight)| {
            reached += weight;
            reached > roll
        })?;
        Some(pool.remove(index).0)
    }
}
