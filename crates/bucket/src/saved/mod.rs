//! The bucket as it is stored and hashed. The stored structs are apart from the live ones, and
//! name content by id.
//!
//! Released files hold [`SavedBucket`] in postcard, which goes by position. So its fields, and those
//! of all that it holds, must keep their order and types. Only the solver cache may change.

mod fruit;
mod play;
mod solver;

use std::sync::Arc;

use pomona_effects::{CardDef, Dice, FruitRules, Luck, SavedHand, ShapeDef, Source};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use self::fruit::SavedFruit;
use self::play::SavedPlay;
use crate::pile::MAX_FRUIT;
use crate::{Bucket, BucketError};

/// A portable part, which any later solver can play on from, and an optional cache with which this
/// solver goes on bit for bit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedBucket {
    play: SavedPlay,
    drop_stream: Dice,
    luck: Luck,
    hand: SavedHand,
    fruit: Vec<SavedFruit>,
    /// Opaque, so that its layout can change with the solver.
    solver: Option<Vec<u8>>,
}

impl SavedBucket {
    pub fn drop_solver(&mut self) {
        self.solver = None;
    }
}

/// The state's hash by part, so that a mismatch can be named.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct HashParts {
    pub physics: u64,
    pub fruit: u64,
    pub cards: u64,
    pub streams: u64,
    /// Score, clocks and the fruit to come.
    pub play: u64,
}

/// Postcard's bytes are the same on every target. Writing plain structs to memory cannot fail.
fn bytes(value: &impl Serialize) -> Vec<u8> {
    postcard::to_stdvec(value).unwrap_or_default()
}

fn check(holds: bool, fault: &'static str) -> Result<(), BucketError> {
    if holds {
        Ok(())
    } else {
        Err(BucketError::Damaged(fault))
    }
}

impl Bucket {
    pub fn hash(&self) -> u64 {
        xxh3_64(&bytes(&self.hash_parts()))
    }

    pub fn hash_parts(&self) -> HashParts {
        let saved = self.save(false);
        HashParts {
            physics: self.world.hash(),
            fruit: xxh3_64(&bytes(&saved.fruit)),
            cards: xxh3_64(&bytes(&saved.hand)),
            streams: xxh3_64(&bytes(&(saved.drop_stream, saved.luck))),
            play: xxh3_64(&bytes(&saved.play)),
        }
    }

    pub fn save(&self, with_solver: bool) -> SavedBucket {
        SavedBucket {
            play: self.save_play(),
            drop_stream: self.dealer.dice,
            luck: self.luck,
            hand: self.hand.save(),
            fruit: (0..self.pile.len())
                .filter_map(|index| self.save_fruit(index))
                .collect(),
            solver: with_solver.then(|| self.save_solver()),
        }
    }

    /// Goes on from a saved bucket, with `sources` in play. `cards` supplies used tonics whose
    /// boosts are still on. The content may differ from what was saved with, and a solver cache
    /// that does not fit is passed over in favour of the portable part.
    pub fn restore(
        saved: &SavedBucket,
        rules: Arc<FruitRules>,
        shape: &ShapeDef,
        sources: &[Source],
        cards: &[CardDef],
    ) -> Result<Self, BucketError> {
        check(saved.fruit.len() <= MAX_FRUIT, "it holds too much fruit")?;
        let mut bucket = Self::new(rules, shape, 0)?;
        bucket.load_play(&saved.play)?;
        (bucket.dealer.dice, bucket.luck) = (saved.drop_stream, saved.luck);
        bucket.fill_hand(sources);
        bucket.hand.load(&saved.hand, cards);

        let cached = saved
            .solver
            .as_ref()
            .and_then(|it| bucket.load_solver(it, saved.fruit.len()));
        for (index, fruit) in saved.fruit.iter().enumerate() {
            bucket.load_fruit(fruit, cached.as_ref().map(|bodies| bodies[index]))?;
        }
        bucket.retune();
        Ok(bucket)
    }
}
