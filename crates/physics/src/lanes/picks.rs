//! Which row each lane fetches.

use std::ops::Range;

use super::{LANES, Lanes, Row};

const WORDS: usize = 4;

/// The row that each lane fetches. It is kept as a count of words, which the processor can add to
/// an address as it is.
#[derive(Clone, Copy, Default)]
pub(crate) struct Picks([u32; LANES]);

impl Picks {
    pub(crate) const fn all(row: u32) -> Self {
        Self([WORDS as u32 * row; LANES])
    }

    #[inline(always)]
    pub(crate) fn of<L: Lanes>(cpu: L::Cpu, rows: L) -> Self {
        Self(bytemuck::cast(rows.shl(L::splat(cpu, 2)).column()))
    }

    /// Four times each row.
    #[inline(always)]
    pub(crate) fn words(&self) -> &[i32; LANES] {
        bytemuck::cast_ref(&self.0)
    }

    #[inline(always)]
    pub(crate) fn rows<L: Lanes>(&self, cpu: L::Cpu) -> L {
        L::load(cpu, self.words()).shr::<2>()
    }

    pub(crate) const fn row(&self, lane: usize) -> u32 {
        self.0[lane] / WORDS as u32
    }

    pub(crate) const fn set(&mut self, lane: usize, row: u32) {
        self.0[lane] = WORDS as u32 * row;
    }

    #[inline(always)]
    pub(crate) fn fetch(&self, lane: usize, rows: &[Row]) -> Row {
        let (words, first) = (rows.as_flattened(), self.0[lane] as usize);
        // Put this way, the check takes one comparison, and the compiler sees that no other is needed.
        assert!(words.len() >= WORDS && first <= words.len() - WORDS);
        *words[first..first + WORDS]
            .as_array()
            .expect("a row has four words")
    }
}

/// A power of two of rows. A mask keeps a pick inside them, so a pass over the contacts has no
/// branches, and the compiler can keep its values in registers.
pub(crate) struct Window<'a> {
    words: &'a mut [i32],
    mask: usize,
}

impl<'a> Window<'a> {
    #[inline(always)]
    pub(crate) fn new(rows: &'a mut [Row]) -> Self {
        debug_assert!(rows.len().is_power_of_two());
        let words = rows.as_flattened_mut();
        let mask = (words.len() - WORDS) as u32 as usize;
        Self {
            words: &mut words[..mask + WORDS],
            mask,
        }
    }

    #[inline(always)]
    fn range(&self, picks: &Picks, lane: usize) -> Range<usize> {
        debug_assert!(picks.0[lane] as usize <= self.mask);
        let first = picks.0[lane] as usize & self.mask;
        assert!(first <= self.mask);
        first..first + WORDS
    }

    #[inline(always)]
    pub(crate) fn fetch(&self, picks: &Picks, lane: usize) -> Row {
        *self.words[self.range(picks, lane)]
            .as_array()
            .expect("a row has four words")
    }

    #[inline(always)]
    pub(crate) fn store(&mut self, picks: &Picks, lane: usize, row: Row) {
        let range = self.range(picks, lane);
        self.words[range].copy_from_slice(&row);
    }
}
