//! Seeded ways to damage a file.

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed, TestRunner};

#[derive(Clone, Debug)]
pub(crate) enum Harm {
    Flip(Index, u8),
    Cut(Index),
    /// Where a number was, the largest of 32 or 64 bits.
    Inflate(Index, bool),
}

impl Harm {
    fn any() -> impl Strategy<Value = Self> {
        prop_oneof![
            6 => (any::<Index>(), 0..8_u8).prop_map(|(at, bit)| Self::Flip(at, bit)),
            1 => any::<Index>().prop_map(Self::Cut),
            3 => any::<(Index, bool)>().prop_map(|(at, wide)| Self::Inflate(at, wide)),
        ]
    }

    pub(crate) fn done_to(&self, bytes: &[u8]) -> Vec<u8> {
        let mut bytes = bytes.to_vec();
        let length = bytes.len();
        match self {
            Self::Flip(at, bit) => bytes[at.index(length)] ^= 1 << bit,
            Self::Cut(at) => bytes.truncate(at.index(length)),
            Self::Inflate(at, wide) => {
                let (full, last) = if *wide { (9, 0x01) } else { (4, 0x0f) };
                let at = at.index(length);
                bytes.splice(at..=at, std::iter::repeat_n(0xff, full).chain([last]));
            }
        }
        bytes
    }
}

/// Runs `test` on seeded cases, and returns how many of them it said were accepted.
pub(crate) fn for_harms(seed: u64, cases: u32, test: impl Fn(&Harm) -> bool) -> u32 {
    let config = Config {
        cases,
        rng_seed: RngSeed::Fixed(seed),
        failure_persistence: None,
        ..Config::default()
    };
    let accepted = std::cell::Cell::new(0);
    let outcome = TestRunner::new(config).run(&Harm::any(), |harm| {
        accepted.set(accepted.get() + u32::from(test(&harm)));
        Ok(())
    });
    outcome.unwrap();
    accepted.get()
}
