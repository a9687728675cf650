//! Where the seeds and ids of new runs come from.

/// Fresh seeds stay under this, so that they are easy to read out and type.
const SEED_LIMIT: u64 = 1_000_000_000;

/// What the command line chose for every new run. Either choice makes a run practice.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    pub seed: Option<u64>,
    /// The cards to hold from the start, each as `ID[:RANK][+ID[:RANK]]`.
    pub dealt: Vec<String>,
}

/// A hash chain, so the same starting number always gives the same seeds.
pub(crate) struct Seeds(pub(crate) u64);

impl Seeds {
    pub(crate) fn seed(&mut self) -> u64 {
        self.nonce() % SEED_LIMIT
    }

    pub(crate) fn nonce(&mut self) -> u64 {
        self.0 = xxhash_rust::xxh3::xxh3_64(&self.0.to_le_bytes());
        self.0
    }
}
