//! Cuts a large world into runs of slots that no contact or joint joins, to be solved one after another.
//!
//! The substeps go over their contacts nine times. A region stays in the processor's cache for all
//! of them, where the whole world would come from memory each time.

use std::ops::Range;

use crate::arena::bytes_held;
use crate::lanes::LANES;
use crate::pair::Pair;

/// No region but the last is smaller, since each one leaves a few batches part empty.
const LEAST_SLOTS: usize = 1024;

/// The slots at which regions end. All are multiples of eight, for the lanes.
#[derive(Default)]
pub(super) struct Cuts(Vec<u32>);

impl Cuts {
    /// Returns the earliest end of the first region.
    pub(super) fn clear(&mut self) -> usize {
        self.0.clear();
        LEAST_SLOTS
    }

    /// Takes in a contact that reaches `end` or beyond, and returns its region's new end.
    /// Contacts must come in order.
    #[cold]
    pub(super) fn admit(&mut self, pair: &Pair, mut end: usize) -> usize {
        if pair.a as usize >= end {
            self.0.push(end as u32);
            end += LEAST_SLOTS;
        }
        end.max((pair.last_body() as usize + 1).next_multiple_of(LANES))
    }

    /// Drops the cuts that would part two slots, of which `a` is the lower.
    pub(super) fn join(&mut self, a: u32, b: u32) {
        let [first, end] = [a, b].map(|slot| self.0.partition_point(|&cut| cut <= slot));
        self.0.drain(first..end);
    }

    pub(super) fn regions(&self, slots: usize) -> impl Iterator<Item = Range<usize>> {
        let ends = self.0.iter().map(|&cut| cut as usize).chain([slots]);
        ends.scan(0, |start, end| Some(std::mem::replace(start, end)..end))
    }

    pub(super) fn memory_bytes(&self) -> usize {
        bytes_held(&self.0)
    }
}
