//! The walls' part of the broad phase. Like a body, a moving wall has bounds with a margin, and is
//! searched around only when it leaves them.

use super::extent::Extent;
use super::rows::SPECULATIVE_DISTANCE;
use crate::arena::bytes_held;
use crate::lanes::{LANES, Lanes, Row, kernel, set_lanes};
use crate::pair::{WALL, pair_key};
use crate::reuse::clone_by_field;
use crate::state::State;
use crate::units::{ONE, Wide, narrow};
use crate::wall::WallState;

/// The margin of a moving wall.
const MARGIN: i64 = 16 * ONE as i64;

/// A capsule around a wall.
#[derive(Clone, Copy, Debug)]
pub(super) struct WallBound {
    slot: u32,
    line: WallState,
    thickness: i64,
    is_moving: bool,
    /// Whether the patches have yet to search around it.
    is_new: bool,
}

#[derive(Debug, Default)]
pub(crate) struct WallBounds {
    /// By slot.
    bounds: Vec<Option<WallBound>>,
    is_current: bool,
    any_renewed: bool,
    any_set_off_or_stopped: bool,
}

clone_by_field!(WallBounds {
    bounds,
    is_current,
    any_renewed,
    any_set_off_or_stopped
});

impl WallBounds {
    /// Call when a wall comes or goes.
    pub(crate) fn forget(&mut self) {
        self.is_current = false;
    }

    pub(super) fn update(&mut self, state: &mut State) {
        if !std::mem::replace(&mut self.is_current, true) {
            self.bounds.clear();
            self.bounds.resize(state.walls.slots().len(), None);
            for patch in &mut state.bodies.patches {
                patch.cache.search_again();
                patch.work.stir();
            }
        }
        for (slot, wall) in state.walls.iter() {
            let (bound, is_moving) = (&mut self.bounds[slot as usize], wall.is_moving());
            let goes_on = bound
                .as_ref()
                .is_some_and(|bound| bound.is_moving == is_moving);
            if !goes_on || is_moving && !bound.as_ref().is_some_and(|bound| bound.holds(wall)) {
                *bound = Some(WallBound::around(slot, wall, MARGIN * i64::from(is_moving)));
                self.any_renewed = true;
                self.any_set_off_or_stopped |= !goes_on;
            }
        }
    }

    pub(super) fn mark_searched(&mut self) {
        if std::mem::take(&mut self.any_renewed) {
            self.any_set_off_or_stopped = false;
            self.bounds
                .iter_mut()
                .flatten()
                .for_each(|bound| bound.is_new = false);
        }
    }

    pub(super) fn any_renewed(&self) -> bool {
        self.any_renewed
    }

    pub(super) fn any_set_off_or_stopped(&self) -> bool {
        self.any_set_off_or_stopped
    }

    pub(super) fn any_renewed_near(&self, extent: Extent) -> bool {
        self.renewed().any(|bound| bound.is_near(extent))
    }

    pub(super) fn all(&self) -> impl Iterator<Item = &WallBound> {
        self.bounds.iter().flatten()
    }

    pub(super) fn renewed(&self) -> impl Iterator<Item = &WallBound> {
        let count = if self.any_renewed {
            self.bounds.len()
        } else {
            0
        };
        self.bounds[..count]
            .iter()
            .flatten()
            .filter(|bound| bound.is_new)
    }

    pub(crate) fn memory_bytes(&self) -> usize {
        bytes_held(&self.bounds)
    }
}

impl WallBound {
    pub(super) fn around(slot: u32, wall: &WallState, margin: i64) -> Self {
        Self {
            slot,
            line: *wall,
            thickness: wall.swept_radius() + i64::from(SPECULATIVE_DISTANCE) + margin,
            is_moving: wall.is_moving(),
            is_new: true,
        }
    }

    fn holds(&self, wall: &WallState) -> bool {
        let [first, second] =
            [0, 1].map(|end| (wall.ends[end] - self.line.ends[end]).rough_length());
        first.max(second) + wall.swept_radius() + i64::from(SPECULATIVE_DISTANCE) <= self.thickness
    }

    pub(super) fn is_near(&self, extent: Extent) -> bool {
        self.line
            .box_meets(extent.corners().map(Wide::of), self.thickness)
    }

    /// Appends the keys of its pairs with those of these bounds that overlap it.
    pub(super) fn find<L: Lanes>(&self, cpu: L::Cpu, bounds: &[Row], found: &mut Vec<u64>) {
        let mut test = |circle: Row| {
            let reach = i64::from(circle[2]) + self.thickness;
            if circle[3] >= 0 && self.line.nearest(Wide::of(circle)).is_within(reach) {
                found.push(pair_key(circle[3] as u32, WALL | self.slot));
            }
        };
        let (blocks, rest) = bounds.as_chunks::<LANES>();
        // The lanes rule out what is outside a box along the wall. They work in halves, so that
        // no distance across the world is too long, and allow a little for the rounding.
        let middle = (self.line.ends[0] + self.line.ends[1])
            .map(|part| part / 4)
            .narrow();
        let (across, axis) = (self.thickness / 2 + 8, self.line.axis.narrow());
        let along = narrow(across + self.line.length / 4);
        kernel!(L, cpu, {
            let axis = axis.map(|part| L::splat(cpu, part));
            for block in blocks {
                let [x, y, radius, _] = L::columns(cpu, block);
                let offset = [
                    x.shr::<1>() - L::splat(cpu, middle[0]),
                    y.shr::<1>() - L::splat(cpu, middle[1]),
                ];
                let radius = radius.shr::<1>();
                let is_level =
                    (radius + L::splat(cpu, narrow(across))).gt(L::cross(offset, axis).abs());
                let is_beside = (radius + L::splat(cpu, along)).gt(L::dot(offset, axis).abs());
                for lane in set_lanes((is_level & is_beside).bits()) {
                    test(block[lane]);
                }
            }
        });
        rest.iter().copied().for_each(test);
    }
}
