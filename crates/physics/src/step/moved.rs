//! Finds the neighbours of the few bodies that have left their bounds, so that only those are searched.

use super::buffers::{make_room, refill};
use super::extent::Extent;
use crate::arena::bytes_held;
use crate::lanes::{Lanes, Row};

/// Stands for the row of a bounding circle that has no body, or whose body has left it.
pub(super) const NO_ROW: i32 = -1;

/// Up to this many bodies, a pass over the bounds for each beats a grid.
const FEW: usize = 2;
/// Searching this many circles is cheap, even if they are most of the bodies.
const LEAST_ROOM: usize = 64;
/// Cells are 64 pixels wide.
const CELL_BITS: u32 = 22;
/// Odd, and more than the cells across the world, so that rows fall apart when the grid is folded.
const ROW_STRIDE: i32 = 617;
/// The grid is folded into this many bits a body. Cells that share a bit only add to the search.
const BITS_PER_BODY: usize = 16;

#[derive(Default)]
pub(super) struct Moved {
    /// The new bounds.
    pub renewed: Vec<Row>,
    /// Whether every body has new bounds instead.
    pub is_all_new: bool,
    /// The circles to search.
    pub around: Vec<Row>,
    cells: Vec<u64>,
}

impl Moved {
    pub(super) fn clear(&mut self) {
        self.renewed.clear();
        self.is_all_new = false;
    }

    /// Fills `around` with the new bounds, and those in use that may overlap them. No radius is over
    /// `largest`. Returns false if that would be no cheaper than searching them all.
    pub(super) fn surround<L: Lanes>(&mut self, cpu: L::Cpu, bounds: &[Row], largest: i32) -> bool {
        self.around.clone_from(&self.renewed);
        if self.renewed.len() <= FEW {
            for &bound in &self.renewed {
                Extent::around(&[bound]).collect::<L>(cpu, bounds, &mut self.around);
            }
            self.around.sort_unstable_by_key(|bound| bound[3]);
            self.around.dedup_by_key(|bound| bound[3]);
            return true;
        }
        let bits = (BITS_PER_BODY * bounds.len())
            .next_power_of_two()
            .max(1 << 12);
        let bit_of = |column: i32, row: i32| (row * ROW_STRIDE + column) as usize & (bits - 1);
        refill(&mut self.cells, bits / 64, 0);
        let mut marks = 0;
        for &[x, y, radius, _] in &self.renewed {
            let reach = radius + largest;
            let span = |at: i32| (at - reach) >> CELL_BITS..((at + reach) >> CELL_BITS) + 1;
            marks += span(x).len() * span(y).len();
            if marks > bits / 4 {
                return false;
            }
            for row in span(y) {
                for bit in span(x).map(|column| bit_of(column, row)) {
                    self.cells[bit / 64] |= 1 << (bit % 64);
                }
            }
        }
        let mut near = bounds.iter().filter(|&&[x, y, _, slot]| {
            let bit = bit_of(x >> CELL_BITS, y >> CELL_BITS);
            self.cells[bit / 64] >> (bit % 64) & 1 == 1 && slot != NO_ROW
        });
        let most = (bounds.len() / 2).max(LEAST_ROOM);
        make_room(&mut self.around, most);
        self.around
            .extend(near.by_ref().take(most.saturating_sub(self.renewed.len())));
        near.next().is_none()
    }

    pub(super) fn memory_bytes(&self) -> usize {
        bytes_held(&self.renewed) + bytes_held(&self.around) + bytes_held(&self.cells)
    }
}
