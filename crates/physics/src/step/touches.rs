//! Stores which pairs touch and their impulses, and notes those that met or parted.

use super::batches::Batches;
use super::buffers::make_room;
use super::measure::TOUCHING_GAP;
use crate::arena::{Arena, bytes_held};
use crate::lanes::{Lanes, Picks, kernel, set_lanes};
use crate::pair::{Lookup, Pair};
use crate::units::FINE_BITS;
use crate::wall::WallState;

#[derive(Default)]
pub(super) struct Touches {
    /// The solved pairs that are to begin or cease to touch, and their impulses.
    changing: Vec<(u32, [i32; 2])>,
    /// The pairs that began or ceased to touch.
    pub changed: Vec<u32>,
}

impl Touches {
    /// Takes all that is needed from the batches, and leaves them as the next step would fill them.
    /// Only pairs that touched take their impulses now, so the step may still be redone, from those.
    pub(super) fn keep_impulses<L: Lanes>(
        &mut self,
        cpu: L::Cpu,
        pairs: &mut [Pair],
        batches: &mut Batches,
    ) {
        profiling::scope!("store contacts");
        self.changing.clear();
        kernel!(L, cpu, {
            let lanes = batches.colouring.pair_rows.iter().zip(&mut batches.touched);
            let end = L::splat(cpu, 2 * pairs.len() as i32);
            for (batch, (pair_rows, touched)) in batches.solved.iter_mut().zip(lanes) {
                let is_close = L::splat(cpu, TOUCHING_GAP).gt(L::load(cpu, &batch.end_gap));
                let touches = L::load(cpu, &batch.pushed).gt(L::splat(cpu, 0)) | is_close;
                let normal = L::load(cpu, &batch.impulse[0]) & touches;
                let tangent = L::load(cpu, &batch.impulse[1]) & touches;
                batch.impulse = [normal.column(), tangent.column()];
                // Unused lanes name the place after the last pair.
                pair_rows.store_points(bytemuck::cast_slice_mut(pairs), [normal, tangent]);
                let now = (touches & end.gt(Picks::rows(cpu, [pair_rows; 2]))).bits() as u8;
                for lane in set_lanes((std::mem::replace(touched, now) ^ now).into()) {
                    let index = pair_rows.row(lane) / 2;
                    let impulse = std::mem::take(&mut pairs[index as usize].impulse);
                    let count = self.changing.len();
                    make_room(&mut self.changing, count + 1);
                    self.changing.push((index, impulse));
                }
            }
        });
    }

    /// Call once the step is sure not to be redone.
    pub(super) fn store_changes(&mut self, pairs: &mut [Pair]) {
        self.changed.clear();
        make_room(&mut self.changed, self.changing.len());
        for &(index, impulse) in &self.changing {
            let pair = &mut pairs[index as usize];
            pair.set_contact(!pair.is_touching(), impulse);
            self.changed.push(index);
        }
    }

    pub(super) fn memory_bytes(&self) -> usize {
        bytes_held(&self.changing) + bytes_held(&self.changed)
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
