//! Which row each lane fetches.

use std::ops::Range;

use bytemuck::{Pod, Zeroable, bytes_of, cast_slice, cast_slice_mut, pod_read_unaligned};

use super::{Gang, LANES, Lanes, Row};

const ROW: usize = size_of::<Row>();
const ROW_BITS: i32 = ROW.ilog2() as i32;

/// The row that each lane fetches. It is kept as a count of bytes, which the processor can add to
/// an address as it is.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Picks([u32; LANES]);

impl Picks {
    pub(crate) const fn all(row: u32) -> Self {
        Self([row << ROW_BITS; LANES])
    }

    #[inline(always)]
    pub(crate) fn of<L: Lanes>(cpu: L::Cpu, rows: L) -> Self {
        Self(bytemuck::cast(rows.shl(L::splat(cpu, ROW_BITS)).column()))
    }

    #[inline(always)]
    pub(crate) fn rows<G: Gang>(cpu: G::Cpu, [first, last]: [&Self; 2]) -> G {
        G::joined(cpu, [bytemuck::cast_ref(first), bytemuck::cast_ref(last)]).shr::<ROW_BITS>()
    }

    pub(crate) const fn row(&self, lane: usize) -> u32 {
        self.0[lane] >> ROW_BITS
    }

    pub(crate) const fn set(&mut self, lane: usize, row: u32) {
        self.0[lane] = row << ROW_BITS;
    }

    #[inline(always)]
    pub(crate) fn fetch(&self, lane: usize, rows: &[Row]) -> Row {
        let (bytes, first): (&[u8], _) = (cast_slice(rows), self.0[lane] as usize);
        // Put this way, the check takes one comparison, and the compiler sees that no other is needed.
        assert!(bytes.len() >= ROW && first <= bytes.len() - ROW);
        pod_read_unaligned(&bytes[first..first + ROW])
    }

    /// Replaces the first two values of each row that there is.
    #[inline(always)]
    pub(crate) fn store_points<L: Lanes>(&self, rows: &mut [Row], [x, y]: [L; 2]) {
        let bytes: &mut [u8] = cast_slice_mut(rows);
        let Some(last) = bytes.len().checked_sub(ROW) else {
            return;
        };
        L::scatter_by(
            [x, y, x, y],
            #[inline(always)]
            |lane, row| {
                let first = self.0[lane] as usize;
                if first <= last {
                    bytes[first..first + ROW / 2].copy_from_slice(bytes_of(&[row[0], row[1]]));
                }
            },
        );
    }
}

/// The rows that 16 bits of a pick can name, and one more, as the compiler cannot know that a pick
/// names the start of one.
pub(crate) const SHORT_WINDOW: usize = (1 << u16::BITS) / ROW + 1;

/// Rows that no pick can leave. So a pass over the contacts has no branches, and the compiler can
/// keep its values in registers.
///
/// A short window has [`SHORT_WINDOW`] rows, and only reads the low 16 bits of a pick, which costs nothing.
/// Any other has a power of two, and masks it.
pub(crate) struct Window<'a, const IS_SHORT: bool> {
    bytes: &'a mut [u8],
    mask: usize,
}

impl<'a, const IS_SHORT: bool> Window<'a, IS_SHORT> {
    /// Over the first `count` of these rows.
    #[inline(always)]
    pub(crate) fn new(rows: &'a mut [Row], count: usize) -> Self {
        let mask = if IS_SHORT {
            u16::MAX.into()
        } else {
            ((count.next_power_of_two() - 1) * ROW) as u32 as usize
        };
        Self {
            bytes: &mut cast_slice_mut(rows)[..mask + ROW],
            mask,
        }
    }

    #[inline(always)]
    fn range(&self, picks: &Picks, lane: usize) -> Range<usize> {
        debug_assert!(picks.0[lane] as usize <= self.mask);
        let first = picks.0[lane] as usize & self.mask;
        assert!(first <= self.mask);
        first..first + ROW
    }

    #[inline(always)]
    pub(crate) fn gather<G: Gang>(&self, cpu: G::Cpu, picks: [&Picks; 2]) -> [G; 4] {
        G::gather_both(
            cpu,
            #[inline(always)]
            |batch, lane| pod_read_unaligned(&self.bytes[self.range(picks[batch], lane)]),
        )
    }

    #[inline(always)]
    pub(crate) fn scatter<G: Gang>(&mut self, picks: [&Picks; 2], columns: [G; 4]) {
        G::scatter_both(
            columns,
            #[inline(always)]
            |batch, lane, row| {
                let range = self.range(picks[batch], lane);
                self.bytes[range].copy_from_slice(bytes_of(&row));
            },
        );
    }
}
