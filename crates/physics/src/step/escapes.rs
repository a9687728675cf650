//! Finds the skins around the few bodies that have left theirs, so that only those are searched.

use super::buffers::refill;
use crate::arena::bytes_held;
use crate::lanes::Row;

/// In place of a skin's slot: there is no body, or it has left this skin.
pub(super) const NO_SLOT: i32 = -1;

/// Cells are 64 pixels wide.
const CELL_BITS: u32 = 22;
/// Odd, and more than the cells across the world, so that rows fall apart when the grid is folded.
const ROW_STRIDE: i32 = 617;
/// The grid is folded into this many bits a skin. Cells that share a bit only add to the search.
const BITS_A_SKIN: usize = 16;

#[derive(Default)]
pub(super) struct Escapes {
    /// The new skins.
    pub escaped: Vec<Row>,
    /// The circles to search.
    pub around: Vec<Row>,
    cells: Vec<u64>,
}

impl Escapes {
    /// Fills `around` with the new skins, and those in use that may overlap them. No radius is over
    /// `largest`. Returns false if that would be no cheaper than searching them all.
    pub(super) fn surround(&mut self, skins: &[Row], largest: i32) -> bool {
        let bits = (BITS_A_SKIN * skins.len()).next_power_of_two().max(1 << 12);
        let bit_of = |column: i32, row: i32| (row * ROW_STRIDE + column) as usize & (bits - 1);
        refill(&mut self.cells, bits / 64, 0);
        let mut marks = 0;
        for &[x, y, radius, _] in &self.escaped {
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
        self.around.clone_from(&self.escaped);
        self.around.extend(skins.iter().filter(|&&[x, y, _, slot]| {
            let bit = bit_of(x >> CELL_BITS, y >> CELL_BITS);
            self.cells[bit / 64] >> (bit % 64) & 1 == 1 && slot != NO_SLOT
        }));
        true
    }

    pub(super) fn memory_bytes(&self) -> usize {
        bytes_held(&self.escaped) + bytes_held(&self.around) + bytes_held(&self.cells)
    }
}
