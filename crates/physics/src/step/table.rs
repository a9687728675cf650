//! Rows that begin on a cache line, so that no load of the lanes straddles two.

use std::ops::{Deref, DerefMut};

use bytemuck::{Pod, Zeroable, cast_slice, cast_slice_mut};

use super::buffers::set_length;
use crate::arena::bytes_held;
use crate::lanes::{Column, Row};

/// How many items ahead a loop over a large world prefetches: far enough to hide a fetch from memory.
pub(super) const AHEAD: usize = 64;
/// The rows in a cache line.
pub(super) const LINE: usize = 4;

#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C, align(64))]
struct Line([Row; LINE]);

/// It never shrinks, and keeps whatever it held.
#[derive(Clone, Debug, Default)]
pub(super) struct Table(Vec<Line>);

impl Table {
    /// The first `count` rows.
    #[inline]
    pub(super) fn first(&mut self, count: usize) -> &mut [Row] {
        if self.len() < count {
            set_length(&mut self.0, count.div_ceil(LINE), Line::zeroed());
        }
        &mut self[..count]
    }

    /// Lends its memory out as room for so many words.
    pub(super) fn words(&mut self, count: usize) -> &mut [u32] {
        self.keys_and_words(0, count).1
    }

    /// The same, after room for so many keys.
    #[inline]
    pub(super) fn keys_and_words(&mut self, keys: usize, words: usize) -> (&mut [u64], &mut [u32]) {
        let all: &mut [u32] = cast_slice_mut(self.first((2 * keys + words).div_ceil(4)));
        let (first, rest) = all.split_at_mut(2 * keys);
        (cast_slice_mut(first), &mut rest[..words])
    }

    pub(super) fn memory_bytes(&self) -> usize {
        bytes_held(&self.0)
    }
}

/// Whole lines of rows, as the lanes take them.
#[inline(always)]
pub(super) fn lines(rows: &[Row]) -> &[[Column; 2]] {
    cast_slice(rows.as_chunks::<LINE>().0)
}

#[inline(always)]
pub(super) fn lines_mut(rows: &mut [Row]) -> &mut [[Column; 2]] {
    cast_slice_mut(rows.as_chunks_mut::<LINE>().0)
}

impl Deref for Table {
    type Target = [Row];
    #[inline(always)]
    fn deref(&self) -> &[Row] {
        cast_slice(&self.0)
    }
}

impl DerefMut for Table {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [Row] {
        cast_slice_mut(&mut self.0)
    }
}
