//! Picks the pairs of a patch that this step solves.

use super::buffers::set_length;
use super::rows::{Rows, SPECULATIVE_DISTANCE};
use super::table::AHEAD;
use super::work::Local;
use crate::arena::bytes_held;
use crate::lanes::{IN_ORDER, LANES, Lanes, Picks, Row, kernel, set_lanes};
use crate::pair::Pair;
use crate::units::Wide;

/// Indices of pairs, in order, that touched or may come to touch.
#[derive(Default)]
pub(super) struct Selected {
    pub solid: Vec<u32>,
    /// Those of the solid ones that are with a wall.
    pub at_walls: Vec<u32>,
    /// Those that cannot push, and only have their touching kept up to date.
    pub inert: Vec<u32>,
}

impl Selected {
    /// Picks among these pairs, or among all.
    pub(super) fn pick<L: Lanes>(
        &mut self,
        cpu: L::Cpu,
        local: &Local<'_>,
        rows: &Rows,
        among: Option<&[u32]>,
    ) {
        profiling::scope!("select pairs");
        let (pairs, shapes) = (&local.pairs[..], &rows.shapes[..]);
        let total = among.map_or(pairs.len(), <[u32]>::len);
        set_length(&mut self.solid, total + LANES, 0);
        self.at_walls.clear();
        self.inert.clear();
        let (solid, mut count) = (&mut self.solid[..], 0);
        let at_wall = |index: i32, at_walls: &mut Vec<u32>| {
            let pair = &pairs[index as usize];
            let is_picked = pair.is_touching() || wall_may_touch(pair, local, shapes);
            if is_picked && pair.is_solid() {
                at_walls.push(index as u32);
            }
            is_picked
        };
        kernel!(L, cpu, {
            let zero = L::splat(cpu, 0);
            for first in (0..total).step_by(LANES) {
                if local.is_large {
                    L::prefetch::<_, LANES>(cpu, pairs, first + 2 * AHEAD);
                }
                let in_order = L::load(cpu, &IN_ORDER) + L::splat(cpu, first as i32);
                let used = L::splat(cpu, total as i32).gt(in_order).bits();
                let (indices, block) = match (among, pairs[first..].first_chunk::<LANES>()) {
                    (None, Some(block)) => (in_order, members::<L>(cpu, |lane| &block[lane])),
                    _ => {
                        // The last pair fills the lanes that are not used.
                        let places = in_order.min(L::splat(cpu, total as i32 - 1)).column();
                        let indices =
                            places.map(|at| among.map_or(at, |among| among[at as usize] as i32));
                        (
                            L::load(cpu, &indices),
                            members::<L>(cpu, |lane| &pairs[indices[lane] as usize]),
                        )
                    }
                };
                let [flags, a, b] = block;
                let is_wall = zero.gt(b);
                let ends = [a, is_wall.choose(cpu, a, b)].map(|end| Picks::of(cpu, end));
                let [ax, ay, a_radius, a_reach] = L::gather(cpu, shapes, &ends[0]);
                let [bx, by, b_radius, b_reach] = L::gather(cpu, shapes, &ends[1]);
                let reach =
                    a_radius + a_reach + b_radius + b_reach + L::splat(cpu, SPECULATIVE_DISTANCE);
                let has = |flag: u32| (flags & L::splat(cpu, flag as i32)).gt(zero);
                let is_near = has(Pair::TOUCHING) | L::is_longer([reach, zero], [bx - ax, by - ay]);
                let (mut picked, is_solid) = (is_near.bits() & used, has(Pair::SOLID).bits());
                for lane in set_lanes(is_wall.bits() & used) {
                    let is_picked = at_wall(indices.column()[lane], &mut self.at_walls);
                    picked &= !(u32::from(!is_picked) << lane);
                }
                for lane in set_lanes(picked & !is_solid) {
                    self.inert.push(indices.column()[lane] as u32);
                }
                let kept: [u32; LANES] = bytemuck::cast(indices.compress(picked & is_solid));
                solid[count..count + LANES].copy_from_slice(&kept);
                count += (picked & is_solid).count_ones() as usize;
            }
        });
        self.solid.truncate(count);
    }

    /// Drops the pairs that have nothing awake.
    pub(super) fn drop_sleepers(&mut self, local: &Local<'_>) {
        let is_awake = |index: &u32| {
            let pair = &local.pairs[*index as usize];
            !local.bodies[pair.a].asleep || !local.bodies[pair.last_body()].asleep
        };
        for list in [&mut self.solid, &mut self.at_walls, &mut self.inert] {
            list.retain(is_awake);
        }
    }

    /// The pairs of rows that are solid against each other.
    pub(super) fn links<'a>(&'a self, pairs: &'a [Pair]) -> impl Iterator<Item = (u32, u32)> {
        let solid = self.solid.iter().map(|&index| &pairs[index as usize]);
        solid.map(|pair| (pair.a, pair.last_body()))
    }

    pub(super) fn memory_bytes(&self) -> usize {
        bytes_held(&self.solid) + bytes_held(&self.at_walls) + bytes_held(&self.inert)
    }
}

/// The flags and the two members of eight pairs.
#[inline(always)]
fn members<'a, L: Lanes>(cpu: L::Cpu, pair: impl Fn(usize) -> &'a Pair) -> [L; 3] {
    let [flags, a, b, _] = L::gather_by(
        cpu,
        #[inline(always)]
        |lane| pair(lane).flags_and_members(),
    );
    [flags, a, b]
}

#[inline(never)]
fn wall_may_touch(pair: &Pair, local: &Local<'_>, shapes: &[Row]) -> bool {
    let shape = shapes[pair.a as usize];
    let reach = i64::from(shape[2] + shape[3] + SPECULATIVE_DISTANCE);
    pair.wall()
        .map(|wall| &local.walls[wall])
        .is_some_and(|wall| {
            wall.nearest(Wide::of(shape))
                .is_within(reach + wall.swept_radius())
        })
}

/// What the lanes ask of two shapes, for one pair.
pub(super) fn circles_may_touch([a, b]: [Row; 2]) -> bool {
    circles_overlap([a, b], a[3] + b[3] + SPECULATIVE_DISTANCE)
}

/// Whether two circles (x, y, radius) are less than `gap` apart.
pub(super) fn circles_overlap([a, b]: [Row; 2], gap: i32) -> bool {
    let (offset, reach) = (Wide::of(b) - Wide::of(a), i64::from(a[2] + b[2] + gap));
    offset.dot(offset) < reach * reach
}
