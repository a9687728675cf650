//! A set of a target's tiles, as one bit each.

use std::ops::Range;

use glam::{UVec2, uvec2};

use crate::gpu::Region;

const ACROSS: u32 = u64::BITS;

#[derive(Clone)]
pub(crate) struct Tiles {
    /// The target's, in pixels.
    size: UVec2,
    /// A tile's, in pixels.
    side: u32,
    rows: [u64; ACROSS as usize],
}

impl Tiles {
    /// Tiles are numbered row by row, and below this.
    pub(super) const MOST: usize = ACROSS.pow(2) as usize;

    pub(super) fn none(size: UVec2) -> Self {
        let side = size.max_element().div_ceil(ACROSS);
        Self {
            size,
            side: side.next_multiple_of(Region::BLOCK),
            rows: [0; _],
        }
    }

    pub(crate) fn all(size: UVec2) -> Self {
        let mut tiles = Self::none(size);
        tiles.add(Region::whole(size));
        tiles
    }

    /// Adds every tile that `region` touches.
    pub(super) fn add(&mut self, region: Region) {
        let (rows, columns) = self.under(region);
        self.rows[rows].iter_mut().for_each(|row| *row |= columns);
    }

    /// Those whose numbers pass the `test`.
    pub(super) fn filter(&self, test: impl Fn(usize) -> bool) -> Self {
        let mut rows = [0; _];
        self.visit(Region::whole(self.size), |tile| {
            rows[tile / ACROSS as usize] |= u64::from(test(tile)) << (tile % ACROSS as usize);
        });
        Self { rows, ..*self }
    }

    /// Takes away every tile that `region` touches.
    pub(super) fn remove(&mut self, region: Region) {
        let (rows, columns) = self.under(region);
        self.rows[rows].iter_mut().for_each(|row| *row &= !columns);
    }

    pub(super) fn without(&self, other: &Self) -> Self {
        let rows = std::array::from_fn(|row| self.rows[row] & !other.rows[row]);
        Self { rows, ..*self }
    }

    pub(crate) fn touch(&self, region: Region) -> bool {
        let (rows, columns) = self.under(region);
        self.rows[rows].iter().any(|row| row & columns != 0)
    }

    /// Calls `visit` with the number of each that `region` touches.
    pub(super) fn visit(&self, region: Region, mut visit: impl FnMut(usize)) {
        let (rows, columns) = self.under(region);
        for row in rows {
            let mut left = self.rows[row] & columns;
            while left != 0 {
                visit(row * ACROSS as usize + left.trailing_zeros() as usize);
                left &= left - 1;
            }
        }
    }

    /// Calls `draw` with a few boxes that do not overlap and make up the part of `region` in these
    /// tiles. Each is a run of tiles in one row, carried down while the rows below hold all of it.
    pub(crate) fn cut(&self, region: Region, mut draw: impl FnMut(Region)) {
        let (span, columns) = self.under(region);
        if !span.is_empty() && (self.rows[span.clone()].iter()).all(|row| row & columns == columns)
        {
            return draw(region);
        }
        // What of each row the boxes from above have taken.
        let mut taken = [0; ACROSS as usize];
        for top in span.clone() {
            while let row @ 1.. = self.rows[top] & columns & !taken[top] {
                let left = row.trailing_zeros();
                let right = left + (row >> left).trailing_ones();
                let (run, mut bottom) = (bits(left..right), top);
                while bottom < span.end && self.rows[bottom] & !taken[bottom] & run == run {
                    taken[bottom] |= run;
                    bottom += 1;
                }
                draw(region.intersection(Region {
                    min: uvec2(left, top as u32) * self.side,
                    max: uvec2(right, bottom as u32) * self.side,
                }));
            }
        }
    }

    /// The rows and the columns of the tiles that `region` touches.
    fn under(&self, region: Region) -> (Range<usize>, u64) {
        let region = region.intersection(Region::whole(self.size));
        if region.is_empty() {
            return (0..0, 0);
        }
        let (min, max) = (region.min / self.side, (region.max - 1) / self.side + 1);
        (min.y as usize..max.y as usize, bits(min.x..max.x))
    }
}

/// `range` is not empty.
fn bits(range: Range<u32>) -> u64 {
    u64::MAX >> (ACROSS - (range.end - range.start)) << range.start
}

#[cfg(test)]
mod tests {
    use super::*;

    fn region([left, top, right, bottom]: [u32; 4]) -> Region {
        let (min, max) = (uvec2(left, top), uvec2(right, bottom));
        Region { min, max }
    }

    fn parts(tiles: &Tiles, region: Region) -> Vec<Region> {
        let mut parts = Vec::new();
        tiles.cut(region, |part| parts.push(part));
        parts
    }

    #[test]
    fn boxes_that_touch_are_not_joined_into_the_box_round_them() {
        let mut tiles = Tiles::none(uvec2(1270, 710));
        tiles.add(region([405, 0, 795, 710]));
        tiles.add(region([790, 305, 1270, 335]));
        let all = [[400, 0, 800, 710], [800, 300, 1270, 340]];
        assert_eq!(parts(&tiles, Region::whole(tiles.size)), all.map(region));
        let covered = region([401, 300, 1270, 340]);
        assert_eq!(parts(&tiles, covered), [covered]);
        let cut = [covered, region([401, 340, 800, 341])];
        assert_eq!(parts(&tiles, region([401, 300, 1270, 341])), cut);
        assert!(tiles.touch(region([900, 339, 910, 400])));
        assert!(!tiles.touch(region([900, 340, 910, 400])));
    }

    #[test]
    fn all_of_a_target_is_one_box() {
        for size in [
            uvec2(1, 1),
            uvec2(256, 256),
            uvec2(257, 3),
            uvec2(720, 8192),
        ] {
            let mut tiles = Tiles::none(size);
            tiles.add(Region::whole(size * 2));
            assert_eq!(parts(&tiles, Region::whole(size)), [Region::whole(size)]);
        }
    }
}
