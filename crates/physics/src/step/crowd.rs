//! Solves a crowd: a run of patches that no contact joins to those before or after.
//!
//! Each pass goes over the patches, which share no body and so may take any order, and then over
//! the seam between them. The order of any one body's contacts is the same on any number of threads.

use super::crew::{Crew, each, each_back};
use super::seam::Seam;
use super::solve::Tempo;
use super::spares::Spares;
use super::work::Shared;
use super::{correction, depth, refine};
use crate::bodies::Patch;
use crate::body::Depth;
use crate::lanes::Lanes;
use crate::{Phase, Pool};

/// How often a step is redone for bodies that outran their contacts, before they are held back.
const MAX_REDOS: u32 = 8;

/// How often a step has been redone.
#[derive(Clone, Copy)]
pub(super) struct Attempt(u32);

impl Attempt {
    pub(super) const FIRST: Self = Self(0);

    pub(super) const fn next(self) -> Self {
        Self(self.0 + 1)
    }

    pub(super) const fn may_extend(self) -> bool {
        self.0 < MAX_REDOS
    }

    /// The last attempt of all times no impacts, so nothing can have it redone.
    pub(super) const fn may_time(self) -> bool {
        self.0 <= MAX_REDOS
    }
}

pub(super) fn is_one_crowd(patches: &[Patch]) -> bool {
    patches
        .iter()
        .skip(1)
        .all(|patch| patch.work.edge.joins_previous)
}

/// Solves each crowd that has a patch unsolved. One after another, each stays in the processor's
/// cache for all of its passes.
pub(super) fn solve_each<L: Lanes>(
    cpu: L::Cpu,
    shared: Shared<'_>,
    patches: &mut [Patch],
    spares: Option<&Spares>,
    attempt: Attempt,
    crew: &mut Crew<'_>,
) {
    if let Some(pool) = crew.pool() {
        let starts = (1..patches.len()).filter(|&at| !patches[at].work.edge.joins_previous);
        if let Some(middle) = starts.min_by_key(|at| at.abs_diff(patches.len() / 2)) {
            let (first, second) = patches.split_at_mut(middle);
            let solve = |part: &mut [Patch]| {
                solve_each::<L>(cpu, shared, part, spares, attempt, &mut Crew::Pool(pool));
            };
            if [&first, &second]
                .iter()
                .all(|part| part.iter().any(Patch::is_unsolved))
            {
                pool.join(&mut || solve(first), &mut || solve(second));
            } else {
                solve(first);
                solve(second);
            }
            return;
        }
    }
    for patches in patches.chunk_by_mut(|_, next| next.work.edge.joins_previous) {
        if patches.iter().any(Patch::is_unsolved) {
            let mut seam = patches[0].work.seam.take();
            let mut crowd = Crowd {
                patches,
                seam: seam.as_deref_mut().filter(|seam| !seam.is_empty()),
                spares,
                pool: crew.pool(),
                is_going_back: false,
            };
            crowd.solve::<L>(cpu, shared, attempt, crew);
            patches[0].work.seam = seam;
        }
    }
}

struct Crowd<'a> {
    patches: &'a mut [Patch],
    seam: Option<&'a mut Seam>,
    spares: Option<&'a Spares>,
    pool: Option<&'a dyn Pool>,
    is_going_back: bool,
}

impl Crowd<'_> {
    fn solve<L: Lanes>(
        &mut self,
        cpu: L::Cpu,
        shared: Shared<'_>,
        attempt: Attempt,
        crew: &mut Crew<'_>,
    ) {
        for patch in self.patches.iter_mut() {
            patch.work.is_unsolved = false;
            patch.work.edge.close();
            if let Some(spares) = self.spares.filter(|_| patch.any_awake()) {
                spares.lend(&mut patch.work);
            }
        }
        if let Some(seam) = &mut self.seam {
            seam.open(self.patches);
        }
        self.each(|patch| patch.prepare::<L>(cpu, shared, attempt));
        if let Some(seam) = &mut self.seam {
            seam.prepare::<L>(cpu, shared, self.patches);
        }
        crew.end(Phase::Contacts);

        let deepest = self.patches.iter().map(depth::deepest).max();
        let tempo = Tempo::new(shared, deepest.unwrap_or(Depth::Shallow));
        self.substeps::<L>(cpu, tempo);
        self.limit_overlap::<L>(cpu, tempo);
        self.each(|patch| patch.conclude::<L>(cpu, shared, attempt));
        if let Some(seam) = &mut self.seam {
            seam.conclude::<L>(cpu, shared, self.patches);
        }
        if self.patches.iter().any(Patch::is_unsolved) {
            for patch in self.patches.iter_mut() {
                patch.work.is_unsolved = true;
            }
        } else {
            self.each(|patch| patch.keep_results::<L>(cpu));
        }
        if let Some(spares) = self.spares {
            for patch in self.patches.iter_mut().rev() {
                spares.take_back(&mut patch.work);
            }
        }
        crew.end(Phase::Solve);
    }

    fn substeps<L: Lanes>(&mut self, cpu: L::Cpu, tempo: Tempo) {
        profiling::scope!("substeps");
        for substep in 0..tempo.substeps {
            self.each(|patch| patch.push::<L>(cpu, tempo, substep));
            if let Some(seam) = &mut self.seam {
                seam.push::<L>(cpu, tempo, substep, self.patches);
            }
            self.each(|patch| patch.relax::<L>(cpu, tempo, substep));
            if let Some(seam) = &mut self.seam {
                seam.relax::<L>(cpu, tempo, substep, self.patches);
            }
        }
    }

    fn limit_overlap<L: Lanes>(&mut self, cpu: L::Cpu, tempo: Tempo) {
        profiling::scope!("position correction");
        for pass in 0..correction::MAX_PASSES {
            self.each(|Patch { work, .. }| {
                if pass == 0 {
                    refine::coarsen::<L>(cpu, tempo, &mut work.rows, &mut work.batches);
                }
                work.was_corrected =
                    correction::pass::<L>(cpu, pass, &mut work.rows, &work.batches);
            });
            let seam = self.seam.as_mut();
            let in_seam =
                seam.is_some_and(|seam| seam.correct::<L>(cpu, tempo, pass, self.patches));
            let mut awake = self.patches.iter().filter(|patch| patch.any_awake());
            if !in_seam && !awake.any(|patch| patch.work.was_corrected) {
                return;
            }
        }
        self.each(|Patch { work, .. }| correction::favour_walls(&mut work.rows, &work.batches));
    }

    /// Goes to and fro.
    fn each(&mut self, work: impl Fn(&mut Patch) + Sync) {
        if self.is_going_back {
            each_back(self.pool, self.patches, &Patch::any_awake, &work);
        } else {
            each(self.pool, self.patches, &Patch::any_awake, &work);
        }
        self.is_going_back ^= true;
    }
}
