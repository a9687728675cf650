//! Groups the bodies of a patch that lean on each other.

use std::ops::Range;

use super::buffers::set_length;
use crate::arena::bytes_held;

/// Disjoint sets of rows. An island's root is its lowest row.
#[derive(Default)]
pub(crate) struct Islands {
    parents: Vec<u32>,
    marked: Vec<bool>,
}

impl Islands {
    /// Sorts the rows in these spans into islands, none of which is marked. No link may leave the spans.
    pub(crate) fn build(
        &mut self,
        spans: &[Range<usize>],
        links: impl Iterator<Item = (u32, u32)>,
    ) {
        let end = spans.last().map_or(0, |span| span.end);
        set_length(&mut self.parents, end, 0);
        set_length(&mut self.marked, end, false);
        let parents = &mut self.parents[..];
        for span in spans {
            self.marked[span.clone()].fill(false);
            span.clone().for_each(|row| parents[row] = row as u32);
        }
        links.for_each(
            #[inline(always)]
            |(a, b)| {
                let (a, b) = (climb(parents, a), climb(parents, b));
                parents[a.max(b) as usize] = a.min(b);
            },
        );
        // A parent is never after its child, so one pass in order points every row at its root.
        for span in spans {
            span.clone()
                .for_each(|row| parents[row] = parents[parents[row] as usize]);
        }
    }

    pub(crate) fn root(&self, row: u32) -> u32 {
        self.parents[row as usize]
    }

    pub(super) fn mark(&mut self, row: u32) {
        self.marked[self.parents[row as usize] as usize] = true;
    }

    pub(super) fn is_marked(&self, row: u32) -> bool {
        self.marked[self.root(row) as usize]
    }

    pub(super) fn memory_bytes(&self) -> usize {
        bytes_held(&self.parents) + bytes_held(&self.marked)
    }
}

/// Finds a root, halving the path to it.
#[inline(always)]
fn climb(parents: &mut [u32], mut row: u32) -> u32 {
    // Most roots are within two steps, and taking those blindly saves a branch that is hard to foresee.
    loop {
        let grandparent = parents[parents[row as usize] as usize];
        parents[row as usize] = grandparent;
        row = grandparent;
        if parents[row as usize] == row {
            return row;
        }
    }
}
