//! The world, and how it is stepped.

mod bodies;
mod casts;
mod contacts;
mod forces;
mod joints;
mod queries;
mod sensors;
mod walls;

use std::fmt;

pub use casts::Cast;

use crate::grid::LazyGrid;
use crate::reuse::{Spare, clone_by_field};
use crate::state::State;
use crate::step::{Crew, Report, Scratch, Sensing, Step, WallBounds};
use crate::units::Wide;
use crate::{Backend, Phase, Pool, Result, Settings, StepStats};

/// Circles, walls and the forces on them.
///
/// The same calls in the same order give the same state on every processor. A clone, or a world
/// restored from a [snapshot](Self::snapshot), goes on exactly as the original does. Two worlds are
/// equal if their state is, and serde stores a world as its snapshot.
///
/// A setter that changes nothing wakes nothing, so it may be called on every step.
///
/// For rollback, [`clone_from`](Clone::clone_from) and [`restore_into`](Self::restore_into) reuse a
/// world's memory, and allocate nothing once it has held a state as large.
#[derive(Default)]
pub struct World {
    pub(crate) state: State,
    wall_bounds: WallBounds,
    scratch: Spare<Scratch>,
    sensing: Spare<Sensing>,
    /// A snapshot is read into this first, so that a bad one changes nothing.
    incoming: Spare<State>,
    grid: LazyGrid,
    report: Report,
    backend: Backend,
    /// Set once a step finds nothing awake or moving, until anything is changed.
    is_settled: bool,
}

clone_by_field!(World {
    state,
    wall_bounds,
    scratch,
    sensing,
    incoming,
    grid,
    report,
    backend,
    is_settled
});

impl World {
    /// An empty world.
    ///
    /// # Errors
    /// If a setting is out of range.
    pub fn new(settings: Settings) -> Result<Self> {
        settings.check()?;
        Ok(Self::from_state(State {
            settings,
            ..State::default()
        }))
    }

    pub(crate) fn from_state(state: State) -> Self {
        Self {
            state,
            ..Self::default()
        }
    }

    /// Takes on the state that `read` fills in, if it succeeds.
    pub(crate) fn replace_state(
        &mut self,
        read: impl FnOnce(&mut State) -> Result<()>,
    ) -> Result<()> {
        read(&mut self.incoming)?;
        self.state.clone_from(&self.incoming);
        self.wall_bounds.forget();
        self.grid.invalidate();
        self.report.clear();
        self.is_settled = false;
        Ok(())
    }

    /// Its settings.
    pub fn settings(&self) -> Settings {
        self.state.settings
    }

    /// Changes the settings, and wakes every body if they differ.
    ///
    /// # Errors
    /// If a setting is out of range.
    pub fn set_settings(&mut self, settings: Settings) -> Result<()> {
        settings.check()?;
        let before = std::mem::replace(&mut self.state.settings, settings);
        if before.substeps != settings.substeps {
            let rescale = |velocity: Wide| {
                settings
                    .rate()
                    .velocity_in(before.rate().velocity_out(velocity))
            };
            let most = settings.rate().max_speed();
            let bodies = &mut self.state.bodies;
            for patch in &mut bodies.patches {
                for body in patch.bodies.iter_mut() {
                    let velocity = &mut body.disc.velocity;
                    let [x, y] = rescale(Wide::of(*velocity)).limited(most).narrow();
                    let [spin, _] = rescale(Wide::of([velocity[2], 0])).limited(most).narrow();
                    *velocity = [x, y, spin];
                }
            }
            let within = bodies.patches.iter_mut().flat_map(|patch| &mut patch.pairs);
            within
                .chain(&mut bodies.bridges)
                .for_each(|pair| pair.impulse = [0; 2]);
            bodies.mix_all_again();
        }
        if before != settings {
            self.wake_all();
        }
        Ok(())
    }

    /// Advances the world by a sixtieth of a second.
    pub fn step(&mut self) {
        self.step_observed(|_| {});
    }

    /// Steps with the same result, on the pool's threads if the world is large enough to gain by them.
    ///
    /// A world of up to 2,048 bodies never calls the pool.
    pub fn step_on(&mut self, pool: &dyn Pool) {
        self.step_with(Crew::Pool(pool));
    }

    /// Steps, calling back as each phase ends, so that the caller can time the phases.
    ///
    /// The phases from [`Phase::Pairs`] to [`Phase::Solve`] come again if the step is redone,
    /// and those from [`Phase::Contacts`] to [`Phase::Solve`] for each separate crowd of a large world.
    /// While everything sleeps there are none.
    pub fn step_observed(&mut self, mut on_phase_end: impl FnMut(Phase)) {
        self.step_with(Crew::Alone(&mut on_phase_end));
    }

    fn step_with(&mut self, crew: Crew<'_>) {
        profiling::scope!("physics step");
        let Self {
            state,
            wall_bounds,
            scratch,
            sensing,
            grid,
            report,
            backend,
            is_settled,
            ..
        } = self;
        state.steps = state.steps.wrapping_add(1);
        report.clear();
        report.stats.bodies = state.bodies.count();
        report.stats.patches = state.bodies.patches.len() as u32;
        if *is_settled {
            return;
        }
        sensing.begin(state);
        *is_settled = state.all_asleep() && !state.any_wall_moves();
        if !*is_settled {
            grid.invalidate();
            backend.run(Step {
                state,
                wall_bounds,
                scratch,
                report,
                crew,
                width: backend.width(),
            });
        }
        sensing.finish(state, report);
    }

    /// How many steps it has taken.
    pub fn steps(&self) -> u64 {
        self.state.steps
    }

    /// The work of the last step.
    pub fn stats(&self) -> StepStats {
        self.report.stats
    }

    /// Chooses the instructions to step with. This is not state, and changes no result.
    pub fn set_backend(&mut self, backend: Backend) {
        self.backend = backend;
    }

    /// The choice of instructions.
    pub fn backend(&self) -> Backend {
        self.backend
    }

    /// What that choice comes to on this processor: `avx512`, `avx2`, `neon` or `scalar`.
    pub fn backend_name(&self) -> &'static str {
        self.backend.name()
    }

    /// The memory that it holds, spare capacity included.
    pub fn memory_bytes(&self) -> usize {
        let caches = self.wall_bounds.memory_bytes()
            + self.scratch.memory_bytes()
            + self.report.memory_bytes();
        let spares =
            self.sensing.memory_bytes() + self.incoming.memory_bytes() + self.grid.memory_bytes();
        size_of::<Self>() + spares + self.state.memory_bytes() + caches
    }

    /// Whether every body sleeps. True of an empty world.
    pub fn all_asleep(&self) -> bool {
        self.is_settled || self.state.all_asleep()
    }

    /// Wakes every body.
    pub fn wake_all(&mut self) {
        self.wake_where(|_| true);
    }

    fn wake_where(&mut self, concerns: impl Fn(&crate::body::BodyState) -> bool) {
        self.is_settled = false;
        self.state.bodies.wake_where(concerns);
    }

    /// Wakes the bodies that touch a body or a wall, named as a member of a pair.
    fn wake_touching(&mut self, member: u32) {
        self.state.bodies.wake_touching(member);
        self.is_settled = false;
    }
}

impl fmt::Debug for World {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("World")
            .field("steps", &self.state.steps)
            .field("bodies", &self.state.bodies.count())
            .field("walls", &self.state.walls.count())
            .field("hash", &format_args!("{:016x}", self.hash()))
            .finish_non_exhaustive()
    }
}
