//! Keeps the list of pairs that are near enough to watch.
//!
//! The list is searched for with a skin around each body, and serves until a body leaves its skin.
//! It is only a cache: which pairs are solved, and in what order, never depends on when it was made.

use super::rows::{MARGIN, Rows};
use super::sweep::{Sweep, pair_budget};
use super::{make_room, refill};
use crate::arena::bytes_held;
use crate::lanes::{Lanes, Row};
use crate::pair::{Pair, WALL, key_members, pair_key};
use crate::state::State;
use crate::units::{ONE, Wide};

/// A skin is this thick, and thicker by two steps of its body's travel up to as much again.
const SKIN: i32 = 4 * ONE;

#[derive(Clone, Debug, Default)]
pub(crate) struct PairCache {
    /// The circles that were searched: x, y, radius with reach and skin, and slot.
    /// Empty when the list must be searched for again.
    skins: Vec<Row>,
    /// Whether the pairs' constants agree with their members.
    is_mixed: bool,
    spare: Spare,
}

/// The buffer in which the next list is made. A clone starts empty.
#[derive(Debug, Default)]
struct Spare(Vec<Pair>);

impl Clone for Spare {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl PairCache {
    /// Call when a body or a wall comes or goes.
    pub(crate) fn search_again(&mut self) {
        self.skins.clear();
    }

    /// Call when a mass, a material, a group or a pin changes.
    pub(crate) fn mix_again(&mut self) {
        self.is_mixed = false;
    }

    /// Makes sure that every pair that may be selected is listed. Returns whether it searched.
    pub(super) fn refresh<L: Lanes>(
        &mut self,
        cpu: L::Cpu,
        state: &mut State,
        rows: &Rows,
        sweep: &mut Sweep,
    ) -> bool {
        if !std::mem::replace(&mut self.is_mixed, true) {
            let rate = state.settings.rate();
            state
                .pairs
                .iter_mut()
                .for_each(|pair| pair.mix(&state.bodies, &state.walls, rate));
        }
        if self.still_covers(rows) && !state.any_wall_moves() {
            return false;
        }
        profiling::scope!("search pairs");
        let budget = pair_budget(rows.slots);
        if !self.search::<L>(cpu, state, rows, sweep, SKIN, budget / 2) {
            // A crowd that is cut short must be cut alike whatever came before: no skin, no reuse.
            self.search::<L>(cpu, state, rows, sweep, 0, budget);
            self.search_again();
        }
        sweep.sort_found(rows.slots, state.walls.slots().len());
        self.adopt(state, &sweep.found);
        true
    }

    fn still_covers(&self, rows: &Rows) -> bool {
        let covers = |&skin: &Row| {
            let shape = rows.shapes[skin[3] as usize];
            (Wide::of(shape) - Wide::of(skin)).rough_length() + i64::from(needed_radius(shape))
                <= i64::from(skin[2])
        };
        !self.skins.is_empty() && self.skins.iter().all(covers)
    }

    fn search<L: Lanes>(
        &mut self,
        cpu: L::Cpu,
        state: &State,
        rows: &Rows,
        sweep: &mut Sweep,
        skin: i32,
        budget: usize,
    ) -> bool {
        refill(&mut self.skins, state.bodies.count() as usize, [0; 4]);
        for (circle, (slot, _)) in self.skins.iter_mut().zip(state.bodies.iter()) {
            let shape = rows.shapes[slot as usize];
            *circle = [
                shape[0],
                shape[1],
                needed_radius(shape) + skin + (2 * shape[3]).min(skin),
                slot as i32,
            ];
        }
        sweep.found.clear();
        self.find_walls(state, &mut sweep.found, budget);
        sweep.find::<L>(cpu, &self.skins, budget)
    }

    fn find_walls(&self, state: &State, found: &mut Vec<u64>, budget: usize) {
        for (index, wall) in state.walls.iter() {
            let thickness = wall.swept_radius() + i64::from(MARGIN);
            let middle = (wall.ends[0] + wall.ends[1]).map(|part| part / 2);
            let extent = (wall.ends[1] - wall.ends[0]).map(|part| part.abs() / 2 + thickness);
            for &circle in &self.skins {
                let (center, radius) = (Wide::of(circle), i64::from(circle[2]));
                let outside = (center - middle).map(i64::abs) - extent;
                if outside.x.max(outside.y) <= radius
                    && wall.nearest(center).is_within(radius + thickness)
                {
                    found.push(pair_key(circle[3] as u32, WALL | index));
                }
            }
            if found.len() > budget {
                return;
            }
        }
    }

    /// Replaces the list with the pairs of these sorted keys, and any others that still touch.
    fn adopt(&mut self, state: &mut State, keys: &[u64]) {
        let rate = state.settings.rate();
        let list = &mut self.spare.0;
        list.clear();
        make_room(list, keys.len() + 1);
        let mut old = state.pairs.iter().peekable();
        for &key in keys {
            while let Some(passed) = old.next_if(|pair| pair.key() < key) {
                if passed.is_touching() {
                    list.push(*passed);
                }
            }
            list.push(
                old.next_if(|pair| pair.key() == key)
                    .copied()
                    .unwrap_or_else(|| {
                        let (a, b) = key_members(key);
                        let mut pair = Pair::new(a, b);
                        pair.mix(&state.bodies, &state.walls, rate);
                        pair
                    }),
            );
        }
        list.extend(old.filter(|pair| pair.is_touching()));
        std::mem::swap(list, &mut state.pairs);
    }

    pub(crate) fn memory_bytes(&self) -> usize {
        bytes_held(&self.skins) + bytes_held(&self.spare.0)
    }
}

fn needed_radius([_, _, radius, reach]: Row) -> i32 {
    radius + reach + MARGIN / 2
}
