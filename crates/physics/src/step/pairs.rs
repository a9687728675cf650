//! Keeps the list of pairs that are near enough to watch.
//!
//! This is the broad phase. Each body has a bounding circle, enlarged by a margin, and the list holds
//! the pairs whose bounds overlap. A body that leaves its bounds gets new ones, and the list is updated
//! incrementally. When many leave at once, or the list has grown, it is rebuilt.
//! It is only a cache: which pairs are solved, and in what order, never depends on when it was made.

use super::buffers::make_room;
use super::moved::{Moved, NO_SLOT};
use super::rows::{Rows, SPECULATIVE_DISTANCE};
use super::sweep::{Sweep, pair_budget};
use crate::arena::bytes_held;
use crate::lanes::{LANES, Lanes, Row, kernel, set_lanes};
use crate::pair::{Pair, WALL, key_members, pair_key};
use crate::reuse::{Spare, clone_by_field};
use crate::state::State;
use crate::units::{ONE, Wide};

/// Bounds have this margin, which grows by two steps of its body's travel up to as much again.
const MARGIN: i32 = 4 * ONE;
/// If more than one in this many bodies left their bounds, a whole search is quicker.
const BODIES_PER_MOVED: usize = 16;

#[derive(Debug, Default)]
pub(crate) struct PairCache {
    /// For each slot: x, y, radius with reach and margin, and the slot.
    /// Empty when the list must be searched for again.
    bounds: Vec<Row>,
    /// No bounding radius is larger.
    largest: i32,
    /// How many pairs may yet be added before the list is made afresh, which drops the idle ones.
    room: usize,
    /// Whether the pairs' constants agree with their members.
    is_mixed: bool,
    /// The next list is made in this.
    spare: Spare<Vec<Pair>>,
}

clone_by_field!(PairCache {
    bounds,
    largest,
    room,
    is_mixed,
    spare
});

impl PairCache {
    /// Call when a body or a wall comes or goes.
    pub(crate) fn search_again(&mut self) {
        self.bounds.clear();
    }

    /// Call when a mass, a material, a group, a pin or a joint changes.
    pub(crate) fn mix_again(&mut self) {
        self.is_mixed = false;
    }

    /// Makes sure that every pair that may be selected is listed. Returns whether it searched
    /// the whole world.
    pub(super) fn refresh<L: Lanes>(
        &mut self,
        cpu: L::Cpu,
        state: &mut State,
        rows: &Rows,
        sweep: &mut Sweep,
        moved: &mut Moved,
    ) -> bool {
        if !std::mem::replace(&mut self.is_mixed, true) {
            let rate = state.settings.rate();
            state
                .pairs
                .iter_mut()
                .for_each(|pair| pair.mix(&state.bodies, &state.walls, rate));
        }
        if !state.any_wall_moves() && self.update_incrementally::<L>(cpu, state, rows, sweep, moved)
        {
            return false;
        }
        profiling::scope!("search pairs");
        let budget = pair_budget(rows.slots);
        let mut search = |margin: i32, budget: usize| {
            self.renew_bounds(rows, margin, &mut moved.around);
            sweep.found.clear();
            find_walls(state, &moved.around, &mut sweep.found, budget);
            sweep.find::<L>(cpu, &moved.around, budget)
        };
        if !search(MARGIN, budget / 2) {
            // A crowd that is cut short must be cut alike whatever came before: it gets no margin, and is not reused.
            search(0, budget);
            self.search_again();
        }
        sweep.sort_found(rows.slots, state.walls.slots().len());
        self.adopt(state, &sweep.found);
        self.room = (state.pairs.len() / 8 + 8).min((budget / 2).saturating_sub(state.pairs.len()));
        true
    }

    /// Gives new bounds to the bodies that left theirs, and adds their new pairs.
    /// Returns false if a whole search is needed.
    fn update_incrementally<L: Lanes>(
        &mut self,
        cpu: L::Cpu,
        state: &mut State,
        rows: &Rows,
        sweep: &mut Sweep,
        moved: &mut Moved,
    ) -> bool {
        profiling::scope!("update pairs");
        if self.bounds.is_empty() || !self.find_moved::<L>(cpu, rows, &mut moved.renewed) {
            return false;
        }
        if moved.renewed.is_empty() {
            return true;
        }
        self.largest = self.largest.max(largest_radius(&moved.renewed));
        let budget = pair_budget(rows.slots) / 2;
        sweep.found.clear();
        find_walls(state, &moved.renewed, &mut sweep.found, budget);
        if !(moved.surround(&self.bounds, self.largest)
            && sweep.find::<L>(cpu, &moved.around, budget))
        {
            return false;
        }
        sweep.found.retain(|key| {
            !self.old_bounds_overlap(*key)
                && state.pairs.binary_search_by_key(key, Pair::key).is_err()
        });
        let Some(room) = self.room.checked_sub(sweep.found.len()) else {
            return false;
        };
        self.room = room;
        sweep.found.sort_unstable();
        insert(state, &sweep.found);
        for &bound in &moved.renewed {
            self.bounds[bound[3] as usize] = bound;
        }
        true
    }

    /// Lists new bounds for the bodies that left theirs. Returns false if there are too many.
    fn find_moved<L: Lanes>(&mut self, cpu: L::Cpu, rows: &Rows, renewed: &mut Vec<Row>) -> bool {
        let most = self.bounds.len() / BODIES_PER_MOVED + 2;
        renewed.clear();
        make_room(renewed, most + LANES);
        let (bounds, shapes) = (
            self.bounds.as_chunks_mut::<LANES>().0,
            rows.shapes.as_chunks().0,
        );
        kernel!(L, cpu, {
            for (bounds, shapes) in bounds.iter_mut().zip(shapes) {
                let [bound_x, bound_y, bound_radius, _] = L::columns(cpu, bounds);
                let [x, y, radius, reach] = L::columns(cpu, shapes);
                let strayed = L::rough_length(cpu, [x - bound_x, y - bound_y]);
                let needed = strayed + radius + reach + L::splat(cpu, SPECULATIVE_DISTANCE / 2);
                for lane in set_lanes(needed.gt(bound_radius).bits()) {
                    let slot = std::mem::replace(&mut bounds[lane][3], NO_SLOT);
                    renewed.push(bounds_around(shapes[lane], slot, MARGIN));
                }
                if renewed.len() > most {
                    return false;
                }
            }
            true
        })
    }

    /// If the old bounds overlap then the pair is listed, which saves looking for it.
    fn old_bounds_overlap(&self, key: u64) -> bool {
        let (a, b) = key_members(key);
        self.bounds.get(b as usize).is_some_and(|&b| {
            let a = self.bounds[a as usize];
            let (offset, radii) = (Wide::of(b) - Wide::of(a), i64::from(a[2] + b[2]));
            offset.dot(offset) < radii * radii
        })
    }

    /// Gives every body new bounds, and lists those in `circles`.
    fn renew_bounds(&mut self, rows: &Rows, margin: i32, circles: &mut Vec<Row>) {
        let slots = rows.slots;
        self.bounds.clear();
        make_room(&mut self.bounds, slots);
        // A vacant slot's shape is all zeros, and a body's radius never is.
        self.bounds
            .extend((0..).zip(&rows.shapes[..slots]).map(|(slot, &shape)| {
                bounds_around(shape, if shape[2] == 0 { NO_SLOT } else { slot }, margin)
            }));
        circles.clear();
        make_room(circles, slots);
        circles.extend(self.bounds.iter().filter(|bound| bound[3] != NO_SLOT));
        self.largest = largest_radius(circles);
    }

    /// Replaces the list with the pairs of these sorted keys, and any others that still touch.
    fn adopt(&mut self, state: &mut State, keys: &[u64]) {
        let list = &mut *self.spare;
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
                    .unwrap_or_else(|| new_pair(key, state)),
            );
        }
        list.extend(old.filter(|pair| pair.is_touching()));
        std::mem::swap(list, &mut state.pairs);
    }

    pub(crate) fn memory_bytes(&self) -> usize {
        bytes_held(&self.bounds) + bytes_held(&self.spare)
    }
}

fn bounds_around([x, y, radius, reach]: Row, slot: i32, margin: i32) -> Row {
    let needed = radius + reach + SPECULATIVE_DISTANCE / 2;
    [x, y, needed + margin + (2 * reach).min(margin), slot]
}

fn largest_radius(bounds: &[Row]) -> i32 {
    bounds.iter().map(|bound| bound[2]).max().unwrap_or(0)
}

fn find_walls(state: &State, bounds: &[Row], found: &mut Vec<u64>, budget: usize) {
    for (index, wall) in state.walls.iter() {
        let thickness = wall.swept_radius() + i64::from(SPECULATIVE_DISTANCE);
        let middle = (wall.ends[0] + wall.ends[1]).map(|part| part / 2);
        let extent = (wall.ends[1] - wall.ends[0]).map(|part| part.abs() / 2 + thickness);
        for &circle in bounds {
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

fn new_pair(key: u64, state: &State) -> Pair {
    let (a, b) = key_members(key);
    let mut pair = Pair::new(a, b);
    pair.mix(&state.bodies, &state.walls, state.settings.rate());
    pair
}

/// Adds the pairs of these sorted keys, none of which is listed, moving each old pair once at most.
fn insert(state: &mut State, keys: &[u64]) {
    let mut unmoved = state.pairs.len();
    make_room(&mut state.pairs, unmoved + keys.len() + 1);
    state.pairs.resize(unmoved + keys.len(), Pair::new(0, 0));
    for (earlier, &key) in keys.iter().enumerate().rev() {
        let place = state.pairs[..unmoved].partition_point(|pair| pair.key() < key);
        state.pairs.copy_within(place..unmoved, place + earlier + 1);
        state.pairs[place + earlier] = new_pair(key, state);
        unmoved = place;
    }
}
