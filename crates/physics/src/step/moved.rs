//! Finds the neighbours of the few bodies that have left their bounds, so that only those are searched.

use super::buffers::refill;
use crate::arena::bytes_held;
use crate::lanes::Row;

/// Stands for the slot of a bounding circle that has no body, or whose body has left it.
pub(super) const NO_SLOT: i32 = -1;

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
    /// The circles to search.
    pub around: Vec<Row>,
    cells: Vec<u64>,
}

impl Moved {
    /// Fills `around` with the new bounds, and those in use that may overlap them. No radius is over
    /// `largest`. Returns false if that would be no cheaper than searching them all.
    pub(super) fn surround(&mut self, bounds: &[Row], largest: i32) -> bool {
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
        self.around.clone_from(&self.renewed);
        self.around
            .extend(bounds.iter().filter(|&&[x, y, _, slot]| {
                let bit = bit_of(x >> CELL_BITS, y >> CELL_BITS);
                self.cells[bit / 64] >> (bit % 64) & 1 == 1 && slot != NO_SLOT
            }));
        true
    }

    pub(super) fn memory_bytes(&self) -> usize {
        bytes_held(&self.renewed) + bytes_held(&self.around) + bytes_held(&self.cells)
    }
}
