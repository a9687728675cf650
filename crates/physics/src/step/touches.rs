//! Stores which pairs touch and their impulses, and reports those that met or parted.

use super::batches::{Batches, with_pair_rows};
use super::buffers::make_room;
use super::measure::TOUCHING_GAP;
use super::prefetch::{ahead, prefetch_rows};
use crate::ContactEvent;
use crate::arena::bytes_held;
use crate::lanes::{Column, LANES, Lanes, kernel, set_lanes};
use crate::pair::Pair;
use crate::state::State;
use crate::units::FINE_BITS;

#[derive(Default)]
pub(super) struct Touches {
    /// The pairs that began or ceased to touch.
    changed: Vec<u32>,
    /// What was overwritten while a later region might yet have the step redone: each
    /// pair's row, whose spare lowest bit says that it touched, and its impulses.
    overwritten: Vec<([u32; LANES], [Column; 2])>,
}

impl Touches {
    pub(super) fn clear(&mut self) {
        self.changed.clear();
        self.overwritten.clear();
    }

    /// Call on fresh batches, before they are measured.
    pub(super) fn keep_for_undoing(&mut self, batches: &Batches, pairs: usize) {
        make_room(&mut self.overwritten, pairs / LANES);
        let fresh = batches.solved.iter().zip(&batches.notes);
        self.overwritten.extend(fresh.map(|(batch, notes)| {
            let marked =
                |lane: usize| notes.pair_row[lane] | notes.flags[lane] as u32 & Pair::TOUCHING;
            (std::array::from_fn(marked), batch.impulse)
        }));
    }

    pub(super) fn undo(&self, pairs: &mut [Pair]) {
        for (marked, [normal_impulse, tangent_impulse]) in &self.overwritten {
            for lane in 0..LANES {
                // Unused lanes name the place after the last pair.
                if let Some(pair) = pairs.get_mut(marked[lane] as usize / 2) {
                    pair.set_contact(
                        marked[lane] & Pair::TOUCHING != 0,
                        [normal_impulse[lane], tangent_impulse[lane]],
                    );
                }
            }
        }
    }

    pub(super) fn add_solved<L: Lanes>(
        &mut self,
        cpu: L::Cpu,
        pairs: &mut Vec<Pair>,
        blank_row: usize,
        batches: &Batches,
    ) {
        profiling::scope!("store contacts");
        with_pair_rows(pairs, blank_row, |pairs| {
            kernel!(L, cpu, {
                let (zero, flag) = (L::splat(cpu, 0), L::splat(cpu, Pair::TOUCHING as i32));
                let coming = ahead(&batches.notes, 6).len();
                for (turn, &index) in batches.by_pair.iter().enumerate() {
                    if turn < coming {
                        let later = batches.by_pair[turn + 6] as usize;
                        L::prefetch(cpu, &batches.notes, later);
                        L::prefetch(cpu, &batches.solved, later);
                        let sooner = batches.by_pair[turn + 3] as usize;
                        prefetch_rows::<L>(cpu, pairs, &batches.notes[sooner].pair_row);
                    }
                    let (batch, notes) = (
                        &batches.solved[index as usize],
                        &batches.notes[index as usize],
                    );
                    let is_used =
                        L::splat(cpu, blank_row as i32).gt(L::load(cpu, &bytemuck::cast(batch.a)));
                    let is_close = L::splat(cpu, TOUCHING_GAP).gt(L::load(cpu, &notes.end_gap));
                    let touches = (L::load(cpu, &notes.pushed).gt(zero) | is_close) & is_used;
                    let flags = L::load(cpu, &notes.flags);
                    let change = (touches & flag) - (flags & flag);
                    let (normal_impulse, tangent_impulse) = (
                        L::load(cpu, &batch.impulse[0]) & touches,
                        L::load(cpu, &batch.impulse[1]) & touches,
                    );
                    L::scatter(
                        [
                            normal_impulse,
                            tangent_impulse,
                            L::load(cpu, &batch.share),
                            flags + change,
                        ],
                        pairs,
                        &notes.pair_row,
                    );
                    for lane in set_lanes(change.abs().gt(zero).bits()) {
                        self.changed.push(notes.pair(lane) as u32);
                    }
                }
            });
        });
    }

    /// Call once the bodies have been moved.
    pub(super) fn add_unsolved(&mut self, state: &mut State, indices: &[u32]) {
        for &index in indices {
            let pair = &state.pairs[index as usize];
            let touching = pair.is_immovable() && is_touching(state, pair);
            if touching != pair.is_touching() {
                self.changed.push(index);
            }
            state.pairs[index as usize].set_contact(touching, [0; 2]);
        }
    }

    pub(super) fn report(&mut self, state: &State, events: &mut Vec<ContactEvent>) {
        self.changed.sort_unstable();
        events.extend(self.changed.iter().map(|&index| {
            let pair = &state.pairs[index as usize];
            let (body, other) = state.members(pair);
            ContactEvent {
                body,
                other,
                began: pair.is_touching(),
            }
        }));
    }

    pub(super) fn memory_bytes(&self) -> usize {
        bytes_held(&self.changed) + bytes_held(&self.overwritten)
    }
}

fn is_touching(state: &State, pair: &Pair) -> bool {
    let (offset, radii) = state.offset_and_radii(pair);
    offset.length() < radii + i64::from(TOUCHING_GAP >> FINE_BITS)
}
