//! The broad phase of casts: the bodies, listed by the square cells that they overlap.
//!
//! It is made by the first cast after a body has moved, so a world that casts nothing pays nothing.
//! It is only a cache: no result depends on it.

use std::sync::{PoisonError, RwLock, RwLockReadGuard};

use crate::arena::bytes_held;
use crate::bodies::Bodies;
use crate::units::Wide;

/// Odd and large, so that rows fall apart when the grid is folded.
const ROW_STRIDE: i64 = 0x9E37_79B1;

#[derive(Default)]
pub(crate) struct Grid {
    is_current: bool,
    /// A cell is 2 to this power wide.
    cell_bits: u32,
    /// The grid is folded into a power of two of buckets. This is where each begins in `slots`, and
    /// then where the last ends. Cells that share a bucket only add to the search.
    starts: Vec<u32>,
    slots: Vec<u32>,
}

impl Grid {
    pub(crate) const fn cell_width(&self) -> i64 {
        1 << self.cell_bits
    }

    /// For each cell of the box around two points and a margin, the bodies that may overlap it.
    pub(crate) fn cells(&self, corners: [Wide; 2], margin: i64) -> impl Iterator<Item = &[u32]> {
        self.buckets(corners, margin).map(|bucket| {
            &self.slots[self.starts[bucket] as usize..self.starts[bucket + 1] as usize]
        })
    }

    fn buckets(&self, [a, b]: [Wide; 2], margin: i64) -> impl Iterator<Item = usize> + use<> {
        let (bits, mask) = (self.cell_bits, self.starts.len() as i64 - 2);
        let span =
            move |a: i64, b: i64| (a.min(b) - margin) >> bits..((a.max(b) + margin) >> bits) + 1;
        span(a.y, b.y).flat_map(move |row| {
            span(a.x, b.x).map(move |column| ((row * ROW_STRIDE + column) & mask) as usize)
        })
    }

    /// A counting sort of the bodies by bucket.
    fn rebuild(&mut self, bodies: &Bodies) {
        profiling::scope!("cast grid");
        // At four times the root mean square of the radii, a body is in under three cells on average.
        let squares: i64 = bodies
            .iter()
            .map(|(_, body)| i64::from(body.disc.radius >> 16).pow(2))
            .sum();
        let radius = (squares / i64::from(bodies.count().max(1))).isqrt().max(1);
        self.cell_bits = radius.ilog2() + 16 + 3;
        self.starts.clear();
        self.starts
            .resize((bodies.count() as usize).next_power_of_two() + 1, 0);
        for (_, body) in bodies.iter() {
            self.buckets([body.center(); 2], body.disc.radius.into())
                .for_each(|bucket| self.starts[bucket] += 1);
        }
        let mut end = 0;
        for start in &mut self.starts {
            end += *start;
            *start = end;
        }
        self.slots.resize(end as usize, 0);
        for (slot, body) in bodies.iter() {
            self.buckets([body.center(); 2], body.disc.radius.into())
                .for_each(|bucket| {
                    self.starts[bucket] -= 1;
                    self.slots[self.starts[bucket] as usize] = slot;
                });
        }
        self.is_current = true;
    }
}

/// A grid that casts can bring up to date through a shared reference, from any thread.
#[derive(Default)]
pub(crate) struct LazyGrid(RwLock<Grid>);

impl LazyGrid {
    /// Call when a body comes, goes, moves or changes size.
    pub(crate) fn invalidate(&mut self) {
        self.0
            .get_mut()
            .unwrap_or_else(PoisonError::into_inner)
            .is_current = false;
    }

    pub(crate) fn of(&self, bodies: &Bodies) -> RwLockReadGuard<'_, Grid> {
        let grid = self.read();
        if grid.is_current {
            return grid;
        }
        drop(grid);
        let mut grid = self.0.write().unwrap_or_else(PoisonError::into_inner);
        if !grid.is_current {
            grid.rebuild(bodies);
        }
        std::sync::RwLockWriteGuard::downgrade(grid)
    }

    fn read(&self) -> RwLockReadGuard<'_, Grid> {
        self.0.read().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn memory_bytes(&self) -> usize {
        let grid = self.read();
        bytes_held(&grid.starts) + bytes_held(&grid.slots)
    }
}

impl Clone for LazyGrid {
    fn clone(&self) -> Self {
        Self::default()
    }

    fn clone_from(&mut self, _: &Self) {
        self.invalidate();
    }
}
