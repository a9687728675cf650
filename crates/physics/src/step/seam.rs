//! Solves the bridges of a crowd: the contacts between its patches.
//!
//! A seam has a copy of each body in those contacts, a ghost, and so can use a patch's kernels. It
//! fetches the ghosts' motion before each of its passes, and hands it back afterwards.

use super::batches::Batches;
use super::bounce::Impacts;
use super::buffers::set_length;
use super::rows::Rows;
use super::solve::Tempo;
use super::touches::Touches;
use super::work::Shared;
use super::{correction, measure, refine, solve};
use crate::arena::bytes_held;
use crate::bodies::Patch;
use crate::lanes::{Lanes, Row};
use crate::pair::Pair;

const NO_GHOST: u32 = u32::MAX;

/// A body: its patch, counted from the start of the crowd, and its row.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub patch: u32,
    pub row: u32,
}

/// Where a patch meets its crowd's seam.
#[derive(Default)]
pub(super) struct Edge {
    /// Whether it is in one crowd with the patch before.
    pub joins_previous: bool,
    /// The first patch of its crowd.
    pub crowd: usize,
    /// The rows that have a ghost, and how many contacts the seam gives each.
    open: Vec<(u32, u8)>,
    /// For each row, its ghost.
    ghosts: Vec<u32>,
}

impl Edge {
    pub(super) fn close(&mut self) {
        for (row, _) in self.open.drain(..) {
            self.ghosts[row as usize] = NO_GHOST;
        }
    }

    pub(super) fn open_rows(&self) -> impl Iterator<Item = u32> {
        self.open.iter().map(|&(row, _)| row)
    }

    pub(super) fn add_contacts(&self, contacts: &mut [u8]) {
        for &(row, count) in &self.open {
            contacts[row as usize] += count;
        }
    }

    pub(super) fn remove_contacts(&self, contacts: &mut [u8]) {
        for &(row, count) in &self.open {
            contacts[row as usize] -= count;
        }
    }

    pub(super) fn memory_bytes(&self) -> usize {
        bytes_held(&self.open) + bytes_held(&self.ghosts)
    }
}

#[derive(Default)]
pub(super) struct Seam {
    /// The bridges to solve: their indices, copies of them, and where their bodies are.
    bridges: Vec<(u32, Pair, [Place; 2])>,
    /// Where each ghost's body is.
    places: Vec<Place>,
    /// The bridges, named by ghost.
    pub pairs: Vec<Pair>,
    contacts: Vec<u32>,
    rows: Rows,
    pub batches: Batches,
    pub impacts: Impacts,
    pub touches: Touches,
}

impl Seam {
    pub(super) fn clear(&mut self) {
        self.bridges.clear();
    }

    pub(super) fn add(&mut self, index: u32, bridge: Pair, places: [Place; 2]) {
        self.bridges.push((index, bridge, places));
    }

    /// The index of the bridge that each of its pairs stands for.
    pub(super) fn bridges(&self) -> impl Iterator<Item = u32> {
        self.bridges.iter().map(|&(index, ..)| index)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.bridges.is_empty()
    }

    /// Makes the ghosts, and tells the patches which of their bodies have one.
    pub(super) fn open(&mut self, patches: &mut [Patch]) {
        profiling::scope!("open seam");
        self.places.clear();
        self.pairs.clear();
        for &(_, mut pair, places) in &self.bridges {
            [pair.a, pair.b] = places.map(|place| {
                let Patch { bodies, work, .. } = &mut patches[place.patch as usize];
                set_length(&mut work.edge.ghosts, bodies.len(), NO_GHOST);
                let ghost = &mut work.edge.ghosts[place.row as usize];
                if *ghost == NO_GHOST {
                    *ghost = self.places.len() as u32;
                    self.places.push(place);
                    work.edge.open.push((place.row, 0));
                }
                *ghost
            });
            self.pairs.push(pair);
        }
    }

    /// Call once the patches are prepared.
    pub(super) fn prepare<L: Lanes>(
        &mut self,
        cpu: L::Cpu,
        shared: Shared<'_>,
        patches: &mut [Patch],
    ) {
        profiling::scope!("prepare seam");
        let Self {
            rows,
            batches,
            places,
            ..
        } = self;
        rows.reset(places.len());
        for (ghost, place) in places.iter().enumerate() {
            let (work, row) = (&patches[place.patch as usize].work, place.row as usize);
            rows.shapes[ghost] = work.rows.shapes[row];
            rows.starts[ghost] = work.rows.starts[row];
            rows.accelerations[ghost] = work.rows.accelerations[row];
        }
        self.contacts.clear();
        self.contacts.extend(0..self.pairs.len() as u32);
        batches.left_out.clear();
        batches.colouring.forget();
        batches.build::<L>(cpu, &mut self.pairs, rows, &self.contacts);
        for Patch { work, .. } in patches.iter_mut() {
            for (row, count) in &mut work.edge.open {
                let ghost = work.edge.ghosts[*row as usize] as usize;
                *count = batches.colouring.contacts[ghost];
                if rows.any_rolling {
                    work.rows.begin_rolling();
                    work.rows
                        .resist_rolling(*row, rows.rolling[ghost][2].into());
                }
            }
        }
        measure::contacts::<L>(cpu, shared, rows, batches, &mut self.impacts);
        rows.begin_solving();
        self.borrow(patches, &[VELOCITIES], |seam| {
            solve::warm_start::<L>(cpu, shared.width, &mut seam.rows, &mut seam.batches);
        });
    }

    pub(super) fn push<L: Lanes>(
        &mut self,
        cpu: L::Cpu,
        tempo: Tempo,
        substep: u32,
        patches: &mut [Patch],
    ) {
        if substep == 0 {
            refine::refine_batches::<L>(cpu, tempo, &mut self.batches);
        }
        self.borrow(patches, &[VELOCITIES], |seam| {
            solve::push::<L>(cpu, tempo, &mut seam.rows, &mut seam.batches);
        });
    }

    pub(super) fn relax<L: Lanes>(
        &mut self,
        cpu: L::Cpu,
        tempo: Tempo,
        substep: u32,
        patches: &mut [Patch],
    ) {
        self.borrow(patches, &[VELOCITIES], |seam| {
            solve::relax::<L>(cpu, tempo, substep, &mut seam.rows, &mut seam.batches);
        });
    }

    /// A pass of position correction. Returns whether it moved a body.
    pub(super) fn correct<L: Lanes>(
        &mut self,
        cpu: L::Cpu,
        tempo: Tempo,
        pass: u32,
        patches: &mut [Patch],
    ) -> bool {
        if pass == 0 {
            refine::coarsen_batches::<L>(cpu, tempo, &mut self.batches);
            if !correction::any_ended_deep::<L>(cpu, &self.batches) {
                return false;
            }
        }
        self.borrow(patches, &[VELOCITIES, TRAVELS], |seam| {
            correction::pass::<L>(cpu, pass, &mut seam.rows, &seam.batches)
        })
    }

    pub(super) fn conclude<L: Lanes>(
        &mut self,
        cpu: L::Cpu,
        shared: Shared<'_>,
        patches: &mut [Patch],
    ) {
        self.borrow(patches, &[VELOCITIES, TRAVELS], |seam| {
            let Self { rows, batches, .. } = seam;
            correction::damp_heavy_loads::<L>(cpu, shared.settings.rate(), rows, batches);
            seam.impacts
                .bounce(shared.settings, &seam.pairs, rows, batches);
        });
        self.touches
            .keep_impulses::<L>(cpu, &mut self.pairs, &mut self.batches);
        self.touches.store_changes(&mut self.pairs);
        for &index in &self.batches.left_out {
            let pair = &mut self.pairs[index as usize];
            self.touches
                .changed
                .extend(pair.is_touching().then_some(index));
            pair.set_contact(false, [0; 2]);
        }
    }

    /// One of its pairs, named by slot.
    pub(super) fn by_slot(&self, index: u32) -> Pair {
        let (mut pair, (_, bridge, _)) =
            (self.pairs[index as usize], &self.bridges[index as usize]);
        (pair.a, pair.b) = (bridge.a, bridge.b);
        pair
    }

    /// Does some work on the ghosts with these parts of their bodies' motion.
    #[inline(always)]
    fn borrow<R>(
        &mut self,
        patches: &mut [Patch],
        parts: &[Part],
        work: impl FnOnce(&mut Self) -> R,
    ) -> R {
        for part in parts {
            for (ghost, place) in part(&mut self.rows).iter_mut().zip(&self.places) {
                *ghost = part(&mut patches[place.patch as usize].work.rows)[place.row as usize];
            }
        }
        let result = work(self);
        for part in parts {
            for (ghost, place) in part(&mut self.rows).iter().zip(&self.places) {
                part(&mut patches[place.patch as usize].work.rows)[place.row as usize] = *ghost;
            }
        }
        result
    }

    pub(super) fn memory_bytes(&self) -> usize {
        let lists =
            bytes_held(&self.bridges) + bytes_held(&self.places) + bytes_held(&self.contacts);
        let copies = bytes_held(&self.pairs) + self.rows.memory_bytes();
        let solving =
            self.batches.memory_bytes() + self.impacts.memory_bytes() + self.touches.memory_bytes();
        size_of::<Self>() + lists + copies + solving
    }
}

type Part = fn(&mut Rows) -> &mut [Row];
const VELOCITIES: Part = |rows| &mut rows.velocities;
const TRAVELS: Part = |rows| rows.travels_mut();
