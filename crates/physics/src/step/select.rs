//! Picks the pairs that this step solves, and wakes what they reach.

use std::ops::Range;

use super::Islands;
use super::buffers::set_length;
use super::prefetch::ahead;
use super::region::Cuts;
use super::rows::{Rows, SPECULATIVE_DISTANCE};
use crate::arena::bytes_held;
use crate::lanes::{Lanes, Row};
use crate::pair::{Pair, pair_key};
use crate::state::State;
use crate::units::Wide;

/// Indices of pairs, in order, that touched or may come to touch and whose members are awake.
#[derive(Default)]
pub(super) struct Selected {
    pub solid: Vec<u32>,
    /// Those that cannot push, and only have their touching kept up to date.
    pub inert: Vec<u32>,
    pub cuts: Cuts,
}

impl Selected {
    pub(super) fn choose<L: Lanes>(
        &mut self,
        cpu: L::Cpu,
        state: &mut State,
        rows: &Rows,
        islands: &mut Islands,
    ) {
        profiling::scope!("select pairs");
        disable_joined_pairs(state);
        self.pick::<L>(cpu, state, rows);
        state.joined().for_each(|(a, b)| self.cuts.join(a, b));

        if state.any_wall_moves() {
            self.wake_beside_moving_walls(state);
        }
        if rows.sleepers > 0 {
            islands.spread_waking(state, self);
            let is_awake = |slot: u32| state.bodies.at(slot).is_some_and(|body| !body.asleep);
            let members = |index: &u32| {
                (
                    state.pairs[*index as usize].a,
                    state.pairs[*index as usize].b,
                )
            };
            self.solid.retain(|index| is_awake(members(index).0));
            self.inert
                .retain(|index| is_awake(members(index).0) || is_awake(members(index).1));
        }
    }

    #[inline(never)]
    fn pick<L: Lanes>(&mut self, cpu: L::Cpu, state: &State, rows: &Rows) {
        set_length(&mut self.solid, state.pairs.len(), 0);
        self.inert.clear();
        let (solid, mut count, mut region_end) = (&mut self.solid[..], 0, self.cuts.clear());
        let (pairs, shapes) = (&state.pairs[..], &rows.shapes[..]);
        let coming = ahead(pairs, 16);
        for (index, pair) in pairs.iter().enumerate() {
            if let Some(coming) = coming.get(index) {
                L::prefetch(cpu, pairs, index + 96);
                L::prefetch(cpu, shapes, coming.last_body() as usize);
            }
            if !(pair.is_touching() || may_touch(pair, state, shapes)) {
                continue;
            }
            if !pair.is_solid() {
                self.inert.push(index as u32);
                continue;
            }
            solid[count] = index as u32;
            count += 1;
            if pair.last_body() as usize >= region_end {
                region_end = self.cuts.admit(pair, region_end);
            }
        }
        self.solid.truncate(count);
    }

    /// The solid pairs of a region.
    pub(super) fn within(&self, slots: &Range<usize>, pairs: &[Pair]) -> &[u32] {
        let [first, end] = [slots.start, slots.end].map(|slot| {
            self.solid
                .partition_point(|&index| (pairs[index as usize].a as usize) < slot)
        });
        &self.solid[first..end]
    }

    fn wake_beside_moving_walls(&self, state: &mut State) {
        for &index in self.solid.iter().chain(&self.inert) {
            let pair = &state.pairs[index as usize];
            let wall = pair.wall().map(|wall| &state.walls[wall]);
            if wall.is_some_and(|wall| wall.is_moving() && wall.stops(&state.bodies[pair.a])) {
                state.bodies[pair.a].wake();
            }
        }
    }

    /// The pairs of bodies that must sleep and wake together.
    pub(super) fn links<'a>(&'a self, state: &'a State) -> impl Iterator<Item = (u32, u32)> {
        let pairs = self.solid.iter().map(|&index| &state.pairs[index as usize]);
        pairs
            .filter(|pair| pair.wall().is_none())
            .map(|pair| (pair.a, pair.b))
            .chain(state.attracted())
            .chain(state.joined())
    }

    pub(super) fn memory_bytes(&self) -> usize {
        bytes_held(&self.solid) + bytes_held(&self.inert) + self.cuts.memory_bytes()
    }
}

/// Takes out the contacts that a joint replaces.
fn disable_joined_pairs(state: &mut State) {
    for (_, joint) in state.joints.iter() {
        if let Some((a, b)) = joint.def.pair()
            && joint.def.replaces_contact(&state.bodies)
            && let Ok(index) = state.pairs.binary_search_by_key(&pair_key(a, b), Pair::key)
        {
            state.pairs[index].disable();
        }
    }
}

#[inline(always)]
fn may_touch(pair: &Pair, state: &State, shapes: &[Row]) -> bool {
    let a = shapes[pair.a as usize];
    let reach = i64::from(a[2] + a[3] + SPECULATIVE_DISTANCE);
    if let Some(wall) = pair.wall() {
        let wall = &state.walls[wall];
        return wall
            .nearest(Wide::of(a))
            .is_within(reach + wall.swept_radius());
    }
    let b = shapes[pair.b as usize];
    let (offset, reach) = (Wide::of(b) - Wide::of(a), reach + i64::from(b[2] + b[3]));
    offset.dot(offset) < reach * reach
}
