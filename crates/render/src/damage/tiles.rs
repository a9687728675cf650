//! A set of a target's tiles, as one bit each.

use std::ops::Range;

use glam::{UVec2, uvec2};

use crate::gpu::Region;

const ACROSS: u32 = u64::BITS;

#[derive(Clone, PartialEq)]
pub(super) struct Tiles {
    /// The target's, in pixels.
    size: UVec2,
    /// A tile's, in pixels.
    side: u32,
    rows: [u64; ACROSS as usize],
}

impl Tiles {
    pub(super) fn none(size: UVec2) -> Self {
        let side = size.max_element().div_ceil(ACROSS);
        Self {
            size,
            side: side.next_multiple_of(Region::BLOCK),
            rows: [0; _],
        }
    }

    /// Adds every tile that `region` touches. It may date from a larger target.
    pub(super) fn add(&mut self, region: Region) {
        let (rows, columns) = self.under(region.intersection(Region::whole(self.size)));
        self.rows[rows].iter_mut().for_each(|row| *row |= columns);
    }

    pub(super) fn touch(&self, region: Region) -> bool {
        let (rows, columns) = self.under(region);
        self.rows[rows].iter().any(|row| row & columns != 0)
    }

    pub(super) fn cover(&self, region: Region) -> bool {
        let (rows, columns) = self.under(region);
        self.rows[rows].iter().all(|row| row & columns == columns)
    }

    /// The same pixels, as a few boxes that do not overlap. Each is a run of tiles in one row,
    /// carried down for as long as the rows below hold all of it.
    pub(super) fn regions(&self) -> Vec<Region> {
        let (mut rows, mut regions) = (self.rows, Vec::new());
        for top in 0..ACROSS {
            while let row @ 1.. = rows[top as usize] {
                let left = row.trailing_zeros();
                let right = left + (row >> left).trailing_ones();
                let (run, mut bottom) = (bits(left..right), top);
                while let Some(row) = rows
                    .get_mut(bottom as usize)
                    .filter(|row| **row & run == run)
                {
                    *row &= !run;
                    bottom += 1;
                }
                regions.push(Region {
                    min: uvec2(left, top) * self.side,
                    max: (uvec2(right, bottom) * self.side).min(self.size),
                });
            }
        }
        regions
    }

    /// The rows and the columns of the tiles that `region` touches.
    fn under(&self, region: Region) -> (Range<usize>, u64) {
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

    #[test]
    fn boxes_that_touch_are_not_joined_into_the_box_round_them() {
        let mut tiles = Tiles::none(uvec2(1270, 710));
        tiles.add(region([405, 0, 795, 710]));
        tiles.add(region([790, 305, 1270, 335]));
        let parts = [[400, 0, 800, 710], [800, 300, 1270, 340]];
        assert_eq!(tiles.regions(), parts.map(region));
        assert!(tiles.cover(region([400, 300, 1270, 340])));
        assert!(!tiles.cover(region([400, 300, 1270, 341])));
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
            assert_eq!(tiles.regions(), [Region::whole(size)]);
        }
    }
}
