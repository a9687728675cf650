//! The hash of a run's whole state, by part.

use std::fmt;

use xxhash_rust::xxh3::xxh3_64;

use crate::Run;

/// Causes come before their consequences, so the first part that differs is the likeliest culprit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// The held cards and the coins.
    Hand,
    /// The offers, the prices and the shop's stream.
    Shop,
    /// The bucket's random streams.
    Streams,
    /// Charges and counters.
    Cards,
    /// The solver's world.
    Physics,
    /// Tiers, marks, ages and timers.
    Fruit,
    /// The score, the queue and the chain.
    Play,
    /// The phase, the round, the weather and the tallies.
    Progress,
}

impl Part {
    pub const ALL: [Self; 8] = [
        Self::Hand,
        Self::Shop,
        Self::Streams,
        Self::Cards,
        Self::Physics,
        Self::Fruit,
        Self::Play,
        Self::Progress,
    ];
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&format!("{self:?}").to_lowercase())
    }
}

/// A hash for each of [`Part::ALL`], in that order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PartHashes(pub [u64; 8]);

impl PartHashes {
    pub fn first_difference(&self, other: &Self) -> Option<Part> {
        Part::ALL
            .into_iter()
            .find(|&part| self.0[part as usize] != other.0[part as usize])
    }
}

impl Run {
    /// Covers all that play can change. The setup and the content count only by their effects.
    pub fn hash(&self) -> u64 {
        xxh3_64(self.hashes().0.map(u64::to_le_bytes).as_flattened())
    }

    pub fn hashes(&self) -> PartHashes {
        let bucket = self.bucket.hash_parts();
        let [hand, shop, progress] = self.encoded_parts().map(|bytes| xxh3_64(&bytes));
        PartHashes(Part::ALL.map(|part| match part {
            Part::Hand => hand,
            Part::Shop => shop,
            Part::Streams => bucket.streams,
            Part::Cards => bucket.cards,
            Part::Physics => bucket.physics,
            Part::Fruit => bucket.fruit,
            Part::Play => bucket.play,
            Part::Progress => progress,
        }))
    }
}
