//! Stores which pairs touch and their impulses, and notes those that met or parted.

use super::batches::Batches;
use super::measure::TOUCHING_GAP;
use crate::arena::{Arena, bytes_held};
use crate::lanes::{LANES, Lanes, kernel, set_lanes};
use crate::pair::{Lookup, Pair};
use crate::units::FINE_BITS;
use crate::wall::WallState;

#[derive(Default)]
pub(super) struct Touches {
    /// The pairs that began or ceased to touch.
    pub changed: Vec<u32>,
}

impl Touches {
    pub(super) fn store_solved<L: Lanes>(
        &mut self,
        cpu: L::Cpu,
        pairs: &mut [Pair],
        batches: &Batches,
    ) {
        profiling::scope!("store contacts");
        self.changed.clear();
        kernel!(L, cpu, {
            for ((batch, notes), &touched) in batches
                .solved
                .iter()
                .zip(&batches.notes)
                .zip(&batches.touched)
            {
                let is_close = L::splat(cpu, TOUCHING_GAP).gt(L::load(cpu, &notes.end_gap));
                let touches = L::load(cpu, &notes.pushed).gt(L::splat(cpu, 0)) | is_close;
                let normal = (L::load(cpu, &batch.impulse[0]) & touches).column();
                let tangent = (L::load(cpu, &batch.impulse[1]) & touches).column();
                // Unused lanes name the place after the last pair.
                for lane in 0..LANES {
                    if let Some(pair) = pairs.get_mut(notes.pair(lane)) {
                        pair.impulse = [normal[lane], tangent[lane]];
                    }
                }
                let is_used =
                    L::splat(cpu, 2 * pairs.len() as i32).gt(notes.pair_row.rows::<L>(cpu));
                for lane in set_lanes((touches & is_used).bits() ^ u32::from(touched)) {
                    let pair = &mut pairs[notes.pair(lane)];
                    pair.set_contact(!pair.is_touching(), pair.impulse);
                    self.changed.push(notes.pair(lane) as u32);
                }
            }
        });
    }

    pub(super) fn memory_bytes(&self) -> usize {
        bytes_held(&self.changed)
    }
}

/// Brings a pair that was not solved up to date, once its members have moved. Returns whether it
/// began or ceased to touch.
pub(super) fn keep_unsolved(
    pair: &mut Pair,
    bodies: &impl Lookup,
    walls: &Arena<WallState>,
) -> bool {
    let touches = pair.is_immovable() && {
        let (offset, radii) = pair.offset_and_radii(bodies, walls);
        offset.length() < radii + i64::from(TOUCHING_GAP >> FINE_BITS)
    };
    let has_changed = touches != pair.is_touching();
    pair.set_contact(touches, [0; 2]);
    has_changed
}
