//! Gives deep piles shorter substeps.
//!
//! A pass carries a load through only a few contacts, and a contact gives way in proportion to its
//! load times the square of the substep. So a deep pile sways and churns unless its substeps are
//! short. Each body holds the [`Depth`] of its island, and a region is solved as its deepest needs.

use super::Islands;
use super::batches::Batches;
use super::buffers::refill;
use super::rows::Rows;
use super::select::Selected;
use super::solve::{self, MAX_FRICTION_IMPULSE, MAX_IMPULSE, MAX_VELOCITY};
use crate::arena::bytes_held;
use crate::body::Depth;
use crate::lanes::{Column, Lanes, Row};
use crate::state::State;
use crate::units::{FINE_BITS, UNIT, Wide, narrow, round_shift};
use crate::{Settings, limits};

/// Depths are measured on every so many steps.
const PERIOD: u64 = 16;
/// A pile this many bodies deep is tall.
const TALL: u32 = 12;

#[derive(Clone, Copy)]
struct Extent {
    bodies: u32,
    /// Its contacts that bear a load.
    loaded: u32,
    radii: i64,
    lowest: i64,
    highest: i64,
    depth: Depth,
}

#[derive(Default)]
pub(super) struct Depths {
    /// For each island's root, how many bodies it has, and then its place among the extents.
    places: Vec<u32>,
    /// Of the islands that have bodies enough to be tall.
    extents: Vec<Extent>,
    /// The region's starts and accelerations, while the rows hold them in finer units.
    kept: Vec<[Row; 2]>,
}

impl Depths {
    /// Sets the depth of each body that is awake.
    pub(super) fn measure(
        &mut self,
        state: &mut State,
        selected: &Selected,
        islands: &mut Islands,
    ) {
        if !state.steps.is_multiple_of(PERIOD) {
            return;
        }
        profiling::scope!("depths");
        let slots = state.bodies.slots().len();
        islands.build(slots, selected.links(state));
        let down = Wide::from_point(state.settings.gravity)
            .normal()
            .unwrap_or(Wide::of([0, UNIT]));
        self.list_large(islands, slots);
        let place = |slot: u32| self.places[islands.root(slot) as usize] as usize;
        for (slot, body) in state.bodies.iter() {
            if let Some(extent) = self.extents.get_mut(place(slot)) {
                let level = body.center().along(down);
                extent.radii += i64::from(body.radius);
                (extent.lowest, extent.highest) =
                    (extent.lowest.min(level), extent.highest.max(level));
            }
        }
        for pair in selected
            .solid
            .iter()
            .map(|&index| &state.pairs[index as usize])
        {
            if let Some(extent) = self.extents.get_mut(place(pair.a)) {
                extent.loaded += u32::from(pair.impulse[0] > 0);
            }
        }
        let settings = &state.settings;
        let gravity = settings
            .rate()
            .acceleration_in(Wide::from_point(settings.gravity).length());
        for extent in &mut self.extents {
            extent.depth = extent.judge(settings.substeps.into(), gravity);
        }
        for (slot, body) in state.bodies.iter_mut().filter(|(_, body)| !body.asleep) {
            body.depth = self
                .extents
                .get(place(slot))
                .map_or(Depth::Shallow, |extent| extent.depth);
        }
    }

    /// Begins an extent for each large island. The others get a place that is past the end.
    fn list_large(&mut self, islands: &Islands, slots: usize) {
        refill(&mut self.places, slots, 0);
        (0..slots as u32).for_each(|slot| self.places[islands.root(slot) as usize] += 1);
        self.extents.clear();
        for place in &mut self.places {
            let bodies = std::mem::replace(place, u32::MAX);
            if bodies >= TALL {
                *place = self.extents.len() as u32;
                self.extents.push(Extent {
                    bodies,
                    loaded: 0,
                    radii: 0,
                    lowest: i64::MAX,
                    highest: i64::MIN,
                    depth: Depth::Shallow,
                });
            }
        }
    }

    /// Runs the substeps of a region, as finely as its deepest island needs.
    pub(super) fn substeps<L: Lanes>(
        &mut self,
        cpu: L::Cpu,
        state: &State,
        rows: &mut Rows,
        batches: &mut Batches,
    ) {
        let mut bits = 0;
        if rows.any_deep {
            let bodies = rows
                .region
                .clone()
                .filter_map(|slot| state.bodies.at(slot as u32));
            let deepest = bodies
                .filter(|body| !body.asleep)
                .map(|body| body.depth)
                .max();
            bits = deepest
                .map_or(0, Depth::halvings)
                .min((limits::SUBSTEPS.end() / state.settings.substeps).ilog2());
        }
        let settings = Settings {
            substeps: state.settings.substeps << bits,
            ..state.settings
        };
        if bits > 0 {
            self.refine(bits, rows, batches);
        }
        solve::substeps::<L>(cpu, &settings, rows, batches);
        if bits > 0 {
            self.coarsen(bits, rows, batches);
        }
    }

    /// Velocities go as the substep, and accelerations and impulses as its square.
    fn refine(&mut self, bits: u32, rows: &mut Rows, batches: &mut Batches) {
        let finer =
            |value: &mut i32, bits: u32| *value = narrow(round_shift((*value).into(), bits));
        self.kept.clear();
        for row in rows.in_use().into_iter().flatten() {
            self.kept.push([rows.starts[row], rows.accelerations[row]]);
            rows.starts[row]
                .iter_mut()
                .for_each(|part| finer(part, bits));
            // The velocities hold the warm start as yet.
            for impulses in [&mut rows.accelerations[row], &mut rows.velocities[row]] {
                impulses.iter_mut().for_each(|part| finer(part, 2 * bits));
            }
        }
        if rows.any_rolling {
            rows.rolling[rows.region.clone()]
                .iter_mut()
                .for_each(|row| finer(&mut row[2], 2 * bits));
        }
        for batch in &mut batches.solved {
            let impulses = batch
                .impulse
                .as_flattened_mut()
                .iter_mut()
                .chain(&mut batch.adhesion);
            impulses.for_each(|impulse| finer(impulse, 2 * bits));
        }
    }

    fn coarsen(&self, bits: u32, rows: &mut Rows, batches: &mut Batches) {
        let coarser = |values: &mut [i32], bits: u32, most: i32| {
            for value in values {
                *value = (*value).clamp(-most >> bits, most >> bits) << bits;
            }
        };
        for (row, kept) in rows.in_use().into_iter().flatten().zip(&self.kept) {
            [rows.starts[row], rows.accelerations[row]] = *kept;
            coarser(&mut rows.velocities[row][..3], bits, MAX_VELOCITY);
        }
        for (batch, notes) in batches.solved.iter_mut().zip(&mut batches.notes) {
            let [normal, tangent]: &mut [Column; 2] = &mut batch.impulse;
            coarser(normal, 2 * bits, MAX_IMPULSE);
            coarser(tangent, 2 * bits, MAX_FRICTION_IMPULSE);
            coarser(&mut notes.pushed, bits, MAX_IMPULSE);
        }
    }

    pub(super) fn memory_bytes(&self) -> usize {
        bytes_held(&self.places) + bytes_held(&self.extents) + bytes_held(&self.kept)
    }
}

impl Extent {
    fn judge(&self, substeps: i64, gravity: i64) -> Depth {
        let radius = self.radii / i64::from(self.bodies);
        // A crowd in flight or on a table bears no load, and is no pile.
        let layers = ((self.highest - self.lowest) / (2 * radius) + 1)
            .min(self.bodies.min(self.loaded).into());
        // Small bodies are pressed far into each other if the weight of all the layers would move
        // one a third of its radius in a substep.
        let is_strained = 3 * layers * gravity > radius << FINE_BITS;
        if layers < i64::from(TALL) {
            Depth::Shallow
        } else if 2 * layers <= 7 * substeps.pow(2) && !is_strained {
            Depth::Tall
        } else if layers <= 14 * substeps.pow(2) && !is_strained {
            Depth::Deep
        } else {
            Depth::VeryDeep
        }
    }
}
