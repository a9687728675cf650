//! Continuous collision: impacts resolved at their time of impact.
//!
//! The substeps solve all contacts at once, which is right for a pile: it takes a blow as one mass.
//! It is wrong for billiards, where a blow passes from ball to ball. So in an island that is
//! bouncy throughout, or is a few bodies in flight, the substeps get only the resting contacts.
//! The rest are then found by exact geometry and resolved in the order in which they happen.

mod meeting;
mod path;
mod queue;

use super::Islands;
use super::batches::{Batches, split};
use super::bounce::Impacts;
use super::buffers::refill;
use super::measure::{MAX_GAP, TOUCHING_GAP};
use super::rows::{MAX_REACH, Rows, SPECULATIVE_DISTANCE};
use crate::arena::bytes_held;
use crate::lanes::LANES;
use crate::pair::Pair;
use crate::state::State;
use crate::units::{FINE_BITS, UNIT, Wide, narrow};
use path::WHOLE_STEP;
use queue::{MAX_HITS, Queue};

/// An island with a contact that is not bouncy may have this many bodies.
const FEW: u8 = 3;

/// What decides whether an island's impacts are timed.
#[derive(Clone, Copy, Default)]
struct Island {
    /// Its bodies, counted no further than is needed.
    bodies: u8,
    has_impact: bool,
    /// A contact is not bouncy.
    has_dull: bool,
    /// Such a contact bears a load, so that a blow meets more than one body's mass.
    is_backed: bool,
    /// It has adhesion, a turning wall or a joint that must take the blow, or is being squeezed.
    needs_substeps: bool,
}

impl Island {
    fn is_timed(self) -> bool {
        let is_small = self.bodies <= if self.is_backed { 1 } else { FEW };
        self.has_impact && !self.needs_substeps && (is_small || !self.has_dull)
    }
}

#[derive(Default)]
pub(super) struct TimeOfImpact {
    /// Bodies that had too many impacts in an earlier try at this step.
    squeezed: Vec<u32>,
    /// By the slot of each island's root, counted from the start of the region.
    islands: Vec<Island>,
    queue: Queue,
}

/// A body of the pair that can move. Pinned bodies, like walls, join no islands here.
fn mover(pair: &Pair) -> u32 {
    if pair.share == 0 { pair.b } else { pair.a }
}

impl TimeOfImpact {
    pub(super) fn begin_step(&mut self) {
        self.squeezed.clear();
    }

    /// Takes the contacts that it will time away from the substeps. Call on measured batches.
    pub(super) fn claim(
        &mut self,
        state: &State,
        rows: &Rows,
        contacts: &[u32],
        batches: &mut Batches,
        impacts: &Impacts,
        sets: &mut Islands,
    ) {
        profiling::scope!("choose timed impacts");
        self.queue.clear();
        if !self.survey(state, rows, contacts, batches, impacts, sets) {
            return;
        }
        let first = rows.region.start as u32;
        let is_timed = |pair: u32| {
            let slot = state.pairs.get(pair as usize).map(mover);
            let root = slot
                .and_then(|slot| slot.checked_sub(first))
                .map(|slot| sets.root(slot));
            root.is_some_and(|root| self.islands[root as usize].is_timed())
        };
        // The expected impacts are in the order of their places.
        let mut expected = impacts.expected().map(|(place, _)| place).peekable();
        for place in 0..(batches.solved.len() * LANES) as u32 {
            let (index, lane) = split(place);
            let (batch, pair) = (
                &mut batches.solved[index],
                batches.notes[index].pair(lane) as u32,
            );
            let is_fast = expected.next_if_eq(&place).is_some();
            if is_timed(pair) {
                let is_resting = !is_fast && batch.gap[lane] < TOUCHING_GAP;
                if !is_resting {
                    batch.gap[lane] = MAX_GAP << FINE_BITS;
                }
                self.queue.add(pair, Some(place), is_resting);
            }
        }
        for &pair in batches.left_out.iter().filter(|&&pair| is_timed(pair)) {
            self.queue.add(pair, None, false);
        }
    }

    /// Describes the region's islands. Returns whether any is to be timed.
    fn survey(
        &mut self,
        state: &State,
        rows: &Rows,
        contacts: &[u32],
        batches: &Batches,
        impacts: &Impacts,
        sets: &mut Islands,
    ) -> bool {
        let pair = |index: u32| &state.pairs[index as usize];
        // Most impacts in a pile show at a glance that their island is large.
        let is_sparse = |slot| batches.contacts_of(slot) <= u32::from(FEW);
        let seeds = impacts
            .expected()
            .map(|(_, index)| pair(index))
            .filter(|pair| {
                pair.is_bouncy() || pair.wall().is_some() || is_sparse(pair.a) && is_sparse(pair.b)
            });
        if seeds.clone().next().is_none() {
            return false;
        }
        let (first, slots) = (rows.region.start as u32, rows.region.len());
        let pairs = contacts.iter().map(|&index| pair(index));
        let both_move = pairs.clone().filter(|pair| (1..UNIT).contains(&pair.share));
        sets.build(
            slots,
            both_move.map(|pair| (pair.a - first, pair.b - first)),
        );
        refill(&mut self.islands, slots, Island::default());
        let root = |slot: u32| sets.root(slot - first) as usize;
        for slot in first..first + slots as u32 {
            let bodies = &mut self.islands[root(slot)].bodies;
            *bodies = bodies.saturating_add(1);
        }
        let mut any = false;
        for pair in seeds.clone() {
            let island = &mut self.islands[root(mover(pair))];
            island.has_impact = pair.is_bouncy() || island.bodies <= FEW;
            any |= island.has_impact;
        }
        if !any {
            return false;
        }
        for pair in pairs {
            let island = &mut self.islands[root(mover(pair))];
            let turns = |wall| {
                let [first, second] = state.walls[wall].strides();
                first != second
            };
            island.has_dull |= !pair.is_bouncy();
            island.is_backed |= !pair.is_bouncy() && pair.impulse[0] > 0;
            island.needs_substeps |= pair.adhesion != 0 || pair.wall().is_some_and(turns);
        }
        for &slot in self
            .squeezed
            .iter()
            .filter(|&&slot| rows.region.contains(&(slot as usize)))
        {
            self.islands[root(slot)].needs_substeps = true;
        }
        for (_, joint) in state.joints.iter() {
            for slot in joint
                .def
                .slots()
                .filter(|&slot| rows.region.contains(&(slot as usize)))
            {
                // A ball that hangs from a point is still one ball, as in Newton's cradle.
                let island = &mut self.islands[root(slot)];
                island.needs_substeps |= island.has_dull || joint.def.pair().is_some();
            }
        }
        seeds
            .clone()
            .any(|pair| self.islands[root(mover(pair))].is_timed())
    }

    /// Resolves the claimed contacts, once the substeps have run. Returns false if the step must be
    /// redone: a body was squeezed, or was struck beyond its reach and `may_extend` lengthened that.
    pub(super) fn resolve(
        &mut self,
        state: &State,
        rows: &mut Rows,
        batches: &mut Batches,
        impacts: &mut Impacts,
        may_extend: bool,
    ) -> bool {
        if self.queue.links.is_empty() {
            return true;
        }
        profiling::scope!("time impacts");
        self.queue.run(state, rows, &mut impacts.landed);
        let mut is_valid = true;
        for path in self.queue.paths.iter_mut().filter(|path| path.hits > 0) {
            let (farthest, row) = (
                path.finish(rows, state.settings.substeps.into()),
                path.slot as usize,
            );
            let most = i64::from(rows.shapes[row][3] + SPECULATIVE_DISTANCE / 2);
            if path.hits > MAX_HITS {
                self.squeezed.push(path.slot);
                is_valid = false;
            } else if farthest > most && may_extend {
                let wanted = (farthest + farthest / 2).max(path.stride.rough_length());
                rows.shapes[row][3] = narrow(wanted.min(2 * MAX_REACH));
                is_valid = false;
            } else if farthest > most {
                let travel = &mut rows.travels[row];
                [travel[0], travel[1]] = Wide::of(*travel).limited(most << FINE_BITS).narrow();
            }
        }
        self.note_touches(state, batches);
        self.queue.clear();
        is_valid
    }

    /// Tells each lane what the substeps would have: whether it pushed, and its last gap.
    fn note_touches(&self, state: &State, batches: &mut Batches) {
        for link in &self.queue.links {
            let Some((index, lane)) = link.place.map(split) else {
                continue;
            };
            let (pair, [a, b]) = (
                &state.pairs[link.pair as usize],
                self.queue.members(link, state),
            );
            let center = a.at(WHOLE_STEP) - b.at(WHOLE_STEP);
            let (offset, radius) = match pair.wall().map(|wall| &state.walls[wall]) {
                Some(wall) => (wall.nearest(center).offset, wall.radius),
                None => (center, state.bodies[pair.b].radius),
            };
            let radii = i64::from(state.bodies[pair.a].radius + radius);
            let gap = offset.limited(radii + i64::from(MAX_GAP)).length() - radii;
            let notes = &mut batches.notes[index];
            notes.end_gap[lane] = narrow(gap.max((-MAX_GAP).into()) << FINE_BITS);
            notes.pushed[lane] = notes.pushed[lane].max(link.was_hit.into());
        }
    }

    pub(super) fn memory_bytes(&self) -> usize {
        let surveying = bytes_held(&self.islands);
        surveying + bytes_held(&self.squeezed) + self.queue.memory_bytes()
    }
}
