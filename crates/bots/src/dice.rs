//! A bot's own random stream, which is unrelated to the run's.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

#[derive(Clone, Debug)]
pub(crate) struct Dice(Pcg32);

impl Dice {
    pub(crate) fn new(seed: u64) -> Self {
        Self(Pcg32::new(seed, u64::from_le_bytes(*b"bot dice")))
    }

    pub(crate) fn seed(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// From 0 up to but not including `sides`; 0 if there are none.
    pub(crate) fn roll(&mut self, sides: u32) -> u32 {
        ((u64::from(self.0.next_u32()) * u64::from(sides)) >> 32) as u32
    }

    pub(crate) fn pick<T>(&mut self, mut items: Vec<T>) -> Option<T> {
        let index = self.roll(items.len() as u32) as usize;
        (index < items.len()).then(|| items.swap_remove(index))
    }
}
