//! Picks the pairs that this step solves, and wakes what they reach.

use super::rows::{MARGIN, Rows};
use super::{Islands, set_length};
use crate::arena::bytes_held;
use crate::pair::Pair;
use crate::state::State;
use crate::units::Wide;

/// Indices of pairs, in order, that touched or may come to touch and whose members are awake.
#[derive(Default)]
pub(super) struct Selected {
    pub solid: Vec<u32>,
    /// Those that cannot push, and only have their touching kept up to date.
    pub inert: Vec<u32>,
}

impl Selected {
    pub(super) fn choose(&mut self, state: &mut State, rows: &Rows, islands: &mut Islands) {
        profiling::scope!("select pairs");
        set_length(&mut self.solid, state.pairs.len(), 0);
        self.inert.clear();
        let mut count = 0;
        for (index, pair) in state.pairs.iter().enumerate() {
            let wanted = pair.is_touching() | may_touch(pair, state, rows);
            if pair.is_solid() {
                // Written either way, so that there is no branch to mispredict.
                self.solid[count] = index as u32;
                count += usize::from(wanted);
            } else if wanted {
                self.inert.push(index as u32);
            }
        }
        self.solid.truncate(count);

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

    fn wake_beside_moving_walls(&self, state: &mut State) {
        for &index in self.solid.iter().chain(&self.inert) {
            let pair = &state.pairs[index as usize];
            if pair
                .wall()
                .is_some_and(|wall| state.walls[wall].is_moving())
            {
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
    }

    pub(super) fn memory_bytes(&self) -> usize {
        bytes_held(&self.solid) + bytes_held(&self.inert)
    }
}

#[inline]
fn may_touch(pair: &Pair, state: &State, rows: &Rows) -> bool {
    let a = rows.shapes[pair.a as usize];
    let reach = i64::from(a[2] + a[3] + MARGIN);
    if let Some(wall) = pair.wall() {
        let wall = &state.walls[wall];
        return wall
            .nearest(Wide::of(a))
            .is_within(reach + wall.swept_radius());
    }
    let b = rows.shapes[pair.b as usize];
    let (offset, reach) = (Wide::of(b) - Wide::of(a), reach + i64::from(b[2] + b[3]));
    offset.dot(offset) < reach * reach
}
