//! One step, phase by phase.

mod activity;
mod batches;
mod borders;
mod bounce;
mod buffers;
mod colouring;
mod commit;
mod contact_rules;
mod correction;
mod crew;
mod crowd;
mod depth;
mod extent;
mod forces;
mod ground;
mod islands;
mod joints;
mod lookahead;
mod measure;
mod moved;
mod near;
mod pair_list;
mod pairs;
mod passes;
mod refine;
mod report;
mod rows;
mod seam;
mod select;
mod sensing;
mod sleep;
mod solve;
mod spares;
mod speculative;
mod sweep;
mod table;
mod ties;
mod toi;
mod touches;
mod wall_bounds;
mod wall_proxy;
mod work;

pub(crate) use commit::MAX_DRIFT;
pub(crate) use crew::Crew;
pub(crate) use islands::Islands;
pub(crate) use pairs::PairCache;
pub(crate) use report::Report;
pub(crate) use sensing::Sensing;
pub(crate) use solve::{MAX_FRICTION_IMPULSE, MAX_IMPULSE};
pub(crate) use wall_bounds::WallBounds;
pub(crate) use work::Work;

use crate::Phase;
use crate::bodies::Patch;
use crate::lanes::{Job, Lanes, Width};
use crate::state::State;
use crew::each_back;
use crowd::{Attempt, is_one_crowd};
use work::Shared;

/// What a step uses for the whole world. It carries nothing from step to step but its capacity.
#[derive(Default)]
pub(crate) struct Scratch {
    near: near::NearSearch,
    borders: borders::Borders,
    spares: spares::Spares,
}

impl Scratch {
    pub(crate) fn memory_bytes(&self) -> usize {
        self.near.memory_bytes() + self.borders.memory_bytes() + self.spares.memory_bytes()
    }
}

/// A step of a world in which something is awake.
pub(crate) struct Step<'a, 'crew> {
    pub state: &'a mut State,
    pub wall_bounds: &'a mut WallBounds,
    pub scratch: &'a mut Scratch,
    pub report: &'a mut Report,
    pub crew: Crew<'crew>,
    pub width: Width,
}

impl Job for Step<'_, '_> {
    type Output = ();

    fn run<L: Lanes>(self, cpu: L::Cpu) {
        let Self {
            state,
            wall_bounds,
            scratch,
            report,
            crew,
            width,
        } = self;
        state.bodies.cut_if_due(state.steps, &state.walls);
        let mut step = |crew: Crew<'_>, state: &mut State| {
            Step {
                state,
                wall_bounds,
                scratch,
                report,
                crew,
                width,
            }
            .take::<L>(cpu);
        };
        let busy = state
            .bodies
            .patches
            .iter()
            .filter(|patch| patch.work.activity.is_busy());
        match crew {
            Crew::Pool(pool) if busy.count() > 1 => {
                pool.host(&mut || step(Crew::Pool(pool), state));
            }
            Crew::Pool(_) => step(Crew::Alone(&mut |_| {}), state),
            alone @ Crew::Alone(_) => step(alone, state),
        }
    }
}

impl Step<'_, '_> {
    fn take<L: Lanes>(&mut self, cpu: L::Cpu) {
        let events = &mut self.report.proximity_events;
        self.scratch.near.update::<L>(cpu, self.state, events);
        self.wall_bounds.update(self.state);
        while let Err(spans) = self.solve::<L>(cpu) {
            self.state.bodies.join(&spans);
        }
        self.store::<L>(cpu);
        self.crew.end(Phase::Events);

        let (pool, links) = (self.crew.pool(), &self.scratch.borders.links);
        depth::measure(self.state, links, pool);
        sleep::sleep_the_still(self.state, links, pool);
        self.crew.end(Phase::Islands);
    }

    /// Works out where each body gets to. The step must begin again if it meets pairs of slots
    /// that have to be solved in one patch and are not.
    fn solve<L: Lanes>(&mut self, cpu: L::Cpu) -> Result<(), Vec<(u32, u32)>> {
        ties::tie(self.state)?;
        let any_pull = forces::load::<L>(cpu, self.state, self.crew.pool());
        self.crew.end(Phase::Forces);
        let mut attempt = Attempt::FIRST;
        loop {
            self.find_contacts::<L>(cpu)?;
            joints::gather(self.state);
            self.crew.end(Phase::Pairs);

            self.report.stats.substeps += self.state.settings.substeps;
            let (shared, patches) = Shared::of(self.state, self.width);
            // Results are parked over the accelerations, and one patch cannot work a pull out again.
            let spares = (!is_one_crowd(patches) && !any_pull).then_some(&self.scratch.spares);
            crowd::solve_each::<L>(cpu, shared, patches, spares, attempt, &mut self.crew);
            if !patches.iter().any(Patch::is_unsolved) {
                return Ok(());
            }
            attempt = attempt.next();
        }
    }

    fn find_contacts<L: Lanes>(&mut self, cpu: L::Cpu) -> Result<(), Vec<(u32, u32)>> {
        let (pool, walls) = (self.crew.pool(), &*self.wall_bounds);
        let (shared, patches) = Shared::of(self.state, self.width);
        if walls.any_renewed() {
            patches.iter_mut().for_each(|patch| patch.heed(walls));
        }
        // The crowds are still the last step's.
        let spares = (!is_one_crowd(patches)).then_some(&self.scratch.spares);
        each_back(pool, patches, &Patch::is_unsolved, &|patch| {
            spares.inspect(|spares| spares.lend(&mut patch.work));
            patch.find_contacts::<L>(cpu, shared, walls);
            spares.inspect(|spares| spares.take_back(&mut patch.work));
        });
        self.wall_bounds.mark_searched();
        let borders = &mut self.scratch.borders;
        borders.find_contacts::<L>(cpu, self.state, pool);
        sleep::wake_across::<L>(cpu, self.state, self.width, &borders.links, pool);
        borders.hand_out(&mut self.state.bodies)
    }

    fn store<L: Lanes>(&mut self, cpu: L::Cpu) {
        let (shared, patches) = Shared::of(self.state, self.width);
        each_back(self.crew.pool(), patches, &Patch::any_awake, &|patch| {
            patch.store::<L>(cpu, shared);
        });
        for (_, wall) in self
            .state
            .walls
            .iter_mut()
            .filter(|(_, wall)| wall.is_moving())
        {
            wall.advance();
        }
        joints::commit(self.state, &mut self.report.broken_joints);
        if !self.report.broken_joints.is_empty() {
            // The patches were joined as the step began.
            _ = ties::tie(self.state);
        }
        self.report.collect(self.state, &self.scratch.borders);
    }
}
