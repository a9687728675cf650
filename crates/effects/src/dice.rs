//! Random draws, for everything in the simulation that needs them.

use std::convert::Infallible;

use pomona_formats::current as stored;
use rand_pcg::rand_core::{Rng, TryRng, utils};
use xxhash_rust::xxh3::xxh3_64_with_seed;

/// Draws from a generator, in integers, so that they are the same on every processor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dice<G = CounterRng>(G);

/// A generator whose nth number is a hash of n, so that its whole state is two numbers that a saved
/// run can keep for good.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CounterRng {
    seed: u64,
    rolls: u64,
    /// Loaded dice are only for looking ahead, and are never saved.
    loaded: Option<Luck>,
}

/// How every roll of loaded dice falls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Luck {
    /// The highest side, on which no chance short of a certainty comes off.
    Worst,
    /// The lowest, on which every chance does.
    Best,
}

impl TryRng for CounterRng {
    type Error = Infallible;

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        let roll = match self.loaded {
            None => xxh3_64_with_seed(&self.rolls.to_le_bytes(), self.seed),
            Some(Luck::Worst) => u64::MAX,
            Some(Luck::Best) => 0,
        };
        self.rolls = self.rolls.wrapping_add(1);
        Ok(roll)
    }

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        Ok((self.next_u64() >> 32) as u32)
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        utils::fill_bytes_via_next_word(bytes, || self.try_next_u64())
    }
}

impl Dice {
    /// Streams of one seed and different names are independent.
    pub fn new(seed: u64, name: &str) -> Self {
        Self(CounterRng {
            seed: xxh3_64_with_seed(name.as_bytes(), seed),
            rolls: 0,
            loaded: None,
        })
    }

    pub fn loaded(luck: Luck) -> Self {
        Self(CounterRng {
            seed: 0,
            rolls: 0,
            loaded: Some(luck),
        })
    }

    pub fn has_rolled(&self) -> bool {
        self.0.rolls > 0
    }

    /// Goes back to the stream's first roll.
    pub fn rewind(&mut self) {
        self.0.rolls = 0;
    }
}

impl<G: Rng> Dice<G> {
    pub fn from_generator(generator: G) -> Self {
        Self(generator)
    }

    /// A seed for another stream.
    pub fn seed(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number in `0..sides`, or 0 if there are no sides. The bias is at most `sides / 2^32`.
    pub fn below(&mut self, sides: u32) -> u32 {
        ((u64::from(self.0.next_u32()) * u64::from(sides)) >> 32) as u32
    }

    /// A number from `low` to `high`, both included.
    pub fn between(&mut self, low: i32, high: i32) -> i32 {
        low.saturating_add_unsigned(self.below(high.max(low).abs_diff(low).saturating_add(1)))
    }

    /// One of the items, each as likely as the next.
    pub fn pick<T>(&mut self, mut items: Vec<T>) -> Option<T> {
        let index = self.below(items.len() as u32) as usize;
        (index < items.len()).then(|| items.swap_remove(index))
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }

    /// Removes and returns one item, with odds in proportion to its weight.
    pub fn take<T>(&mut self, pool: &mut Vec<(T, u64)>) -> Option<T> {
        let total: u64 = pool.iter().map(|(_, weight)| weight).sum();
        let roll = ((u128::from(self.0.next_u64()) * u128::from(total)) >> 64) as u64;
        let mut reached = 0;
        let index = pool.iter().position(|(_, weight)| {
            reached += weight;
            reached > roll
        })?;
        Some(pool.remove(index).0)
    }
}

impl From<Dice> for stored::Stream {
    fn from(Dice(CounterRng { seed, rolls, .. }): Dice) -> Self {
        Self { seed, rolls }
    }
}

impl From<stored::Stream> for Dice {
    fn from(stored::Stream { seed, rolls }: stored::Stream) -> Self {
        Self(CounterRng {
            seed,
            rolls,
            loaded: None,
        })
    }
}
