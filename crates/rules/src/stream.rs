//! The random streams that the rules own. The bucket keeps those for drops and effects.

use pomona_effects::Dice;
use rand_pcg::Pcg32;
use xxhash_rust::xxh3::xxh3_64_with_seed;

/// A stream is a key, and each occasion to draw has its own dice under that key. So the shop after
/// round 5 rolls the same numbers however often earlier shops were rerolled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Stream(pub(crate) u64);

impl Stream {
    pub(crate) fn new(seed: u64, purpose: &str) -> Self {
        Self(xxh3_64_with_seed(purpose.as_bytes(), seed))
    }

    pub(crate) fn dice(self, round: u32, attempt: u32) -> Dice<Pcg32> {
        let occasion = u64::from(round) << 32 | u64::from(attempt);
        let state = xxh3_64_with_seed(&occasion.to_le_bytes(), self.0);
        Dice::from_generator(Pcg32::new(state, self.0))
    }
}
