//! What a patch does by itself in a step, and the memory that it does that in.

use std::fmt;

use super::activity::Activity;
use super::batches::Batches;
use super::bounce::Impacts;
use super::crowd::Attempt;
use super::depth::Depths;
use super::ground::Ground;
use super::joints::Joints;
use super::moved::Moved;
use super::rows::Rows;
use super::seam::{Edge, Seam};
use super::select::Selected;
use super::solve::Tempo;
use super::spares::Spare;
use super::sweep::Sweep;
use super::ties::Ties;
use super::toi::TimeOfImpact;
use super::touches::Touches;
use super::wall_proxy::Proxies;
use super::{Islands, WallBounds, commit, correction, measure, refine, solve};
use crate::arena::Arena;
use crate::bodies::{Members, Patch};
use crate::lanes::{Lanes, Width, prefetch_all};
use crate::pair::Pair;
use crate::state::State;
use crate::wall::WallState;
use crate::{Field, Settings};

/// What every patch reads.
#[derive(Clone, Copy)]
pub(super) struct Shared<'a> {
    pub settings: &'a Settings,
    pub walls: &'a Arena<WallState>,
    pub fields: &'a Arena<Field>,
    pub width: Width,
    /// Whether the world has several patches, and so is too large for the processor's cache.
    pub is_large: bool,
}

impl<'a> Shared<'a> {
    pub(super) fn of(state: &'a mut State, width: Width) -> (Self, &'a mut [Patch]) {
        let State {
            settings,
            walls,
            fields,
            bodies,
            ..
        } = state;
        (
            Self {
                settings,
                walls,
                fields,
                width,
                is_large: bodies.patches.len() > 1,
            },
            &mut bodies.patches,
        )
    }
}

/// The world as a patch sees it: its own bodies and pairs, by row.
pub(super) struct Local<'a> {
    pub settings: &'a Settings,
    pub walls: &'a Arena<WallState>,
    pub bodies: &'a mut Members,
    pub pairs: &'a mut Vec<Pair>,
    pub is_large: bool,
}

impl<'a> Local<'a> {
    pub(super) fn new(
        shared: Shared<'a>,
        bodies: &'a mut Members,
        pairs: &'a mut Vec<Pair>,
    ) -> Self {
        let Shared {
            settings,
            walls,
            is_large,
            ..
        } = shared;
        Self {
            settings,
            walls,
            bodies,
            pairs,
            is_large,
        }
    }
}

/// None of this is state. Rows, batches and the colouring are kept from step to step only to save
/// making them again.
#[derive(Default)]
pub(crate) struct Work {
    pub(super) activity: Activity,
    pub(super) rows: Rows,
    pub(super) sweep: Sweep,
    pub(super) moved: Moved,
    pub(super) selected: Selected,
    pub(super) ties: Ties,
    pub(super) proxies: Proxies,
    pub(super) batches: Batches,
    pub(super) joints: Joints,
    pub(super) ground: Ground,
    pub(super) impacts: Impacts,
    pub(super) toi: TimeOfImpact,
    pub(super) depths: Depths,
    pub(super) touches: Touches,
    pub(super) islands: Islands,
    pub(super) edge: Edge,
    /// Its own memory, while it works in a spare.
    pub(super) set_aside: Option<Spare>,
    /// Of the crowd that begins with this patch.
    pub(super) seam: Option<Box<Seam>>,
    /// Whether this step has yet to solve it, or must do so again.
    pub(super) is_unsolved: bool,
    /// Whether the rows are ready for the next step.
    pub(super) is_loaded: bool,
    /// Whether its pairs are yet to be selected.
    pub(super) must_select: bool,
    /// Whether position correction moved a body in its last pass.
    pub(super) was_corrected: bool,
    /// Whether a body ended the step ready to sleep.
    pub(super) any_may_sleep: bool,
    /// How often this step has searched it whole for pairs.
    pub(super) searches: u32,
}

impl Work {
    /// Call when a sleeper is changed, or a body comes or goes.
    pub(crate) fn stir(&mut self) {
        self.activity.stir();
        self.load_again();
    }

    /// Call when any body is changed.
    pub(crate) fn load_again(&mut self) {
        self.is_loaded = false;
    }

    pub(crate) fn memory_bytes(&self) -> usize {
        [
            self.activity.memory_bytes(),
            self.rows.memory_bytes(),
            self.sweep.memory_bytes(),
            self.moved.memory_bytes(),
            self.selected.memory_bytes(),
            self.ties.memory_bytes(),
            self.proxies.memory_bytes(),
            self.batches.memory_bytes(),
            self.joints.memory_bytes(),
            self.ground.memory_bytes(),
            self.impacts.memory_bytes(),
            self.toi.memory_bytes(),
            self.depths.memory_bytes(),
            self.touches.memory_bytes(),
            self.islands.memory_bytes(),
            self.edge.memory_bytes(),
            self.seam.as_ref().map_or(0, |seam| seam.memory_bytes()),
        ]
        .iter()
        .sum()
    }
}

impl Clone for Work {
    fn clone(&self) -> Self {
        Self::default()
    }

    fn clone_from(&mut self, _: &Self) {
        self.stir();
        self.batches.colouring.forget();
    }
}

impl fmt::Debug for Work {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Work").finish_non_exhaustive()
    }
}

impl Patch {
    pub(super) fn split<'a>(&'a mut self, shared: Shared<'a>) -> (Local<'a>, &'a mut Work) {
        (
            Local::new(shared, &mut self.bodies, &mut self.pairs),
            &mut self.work,
        )
    }

    pub(crate) fn all_asleep(&self) -> bool {
        self.work.activity.all_asleep(&self.bodies)
    }

    pub(super) fn any_awake(&self) -> bool {
        self.work.activity.any_awake()
    }

    pub(super) fn is_unsolved(&self) -> bool {
        self.work.is_unsolved
    }

    /// Has a patch that sleeps look for contacts all the same, if a wall moves near it.
    pub(super) fn heed(&mut self, walls: &WallBounds) {
        if walls.any_set_off_or_stopped() {
            self.work.activity.watch_again();
        }
        self.work.is_unsolved |= walls.any_renewed_near(self.cache.extent());
    }

    pub(super) fn find_contacts<L: Lanes>(
        &mut self,
        cpu: L::Cpu,
        shared: Shared<'_>,
        walls: &WallBounds,
    ) {
        let (mut local, work) = (
            Local::new(shared, &mut self.bodies, &mut self.pairs),
            &mut self.work,
        );
        if self.cache.refresh::<L>(cpu, &mut local, walls, work) {
            work.activity.watch_again();
            work.batches.colouring.forget();
        }
        work.ties.disable_joined_pairs(local.pairs);
        if work.activity.is_stirred() {
            work.count(&local);
        }
        // With nothing to wake, selecting can wait until the pairs are fetched anyway.
        work.must_select =
            shared.is_large && work.activity.sleepers == 0 && work.activity.any_awake();
        if !work.must_select {
            work.select::<L>(cpu, &mut local);
        }
    }

    /// Makes the batches, and applies the impulses that the last step ended with.
    pub(super) fn prepare<L: Lanes>(&mut self, cpu: L::Cpu, shared: Shared<'_>, attempt: Attempt) {
        self.unpark(shared.settings, shared.fields);
        let (mut local, work) = self.split(shared);
        if std::mem::take(&mut work.must_select) {
            // Selecting fetches them in no order.
            prefetch_all::<L, _>(cpu, &work.rows.shapes);
            work.select::<L>(cpu, &mut local);
        }
        let Work {
            rows,
            selected,
            batches,
            impacts,
            ..
        } = work;
        batches.left_out.clear();
        let contacts = work
            .proxies
            .pose(&mut local, rows, selected, &mut batches.left_out);
        batches.build::<L>(cpu, local.pairs, rows, contacts);
        work.ground.gather(&local, rows);
        measure::contacts::<L>(cpu, shared, rows, batches, impacts);
        if attempt.may_time() {
            work.claim_timed_impacts(&local);
        }
        let Work { rows, batches, .. } = work;
        rows.begin_solving();
        solve::warm_start::<L>(cpu, shared.width, rows, batches);
    }

    /// The half of a substep before the bodies move.
    pub(super) fn push<L: Lanes>(&mut self, cpu: L::Cpu, tempo: Tempo, substep: u32) {
        let Work {
            rows,
            batches,
            joints,
            ground,
            ..
        } = &mut self.work;
        if substep == 0 {
            refine::refine::<L>(cpu, tempo, rows, batches);
            joints.begin(tempo.rate, rows);
        }
        solve::accelerate::<L>(cpu, tempo, rows, substep);
        joints.warm_start(rows);
        ground.hold(tempo.rate, rows);
        joints.pull(tempo.rate, rows);
        solve::push::<L>(cpu, tempo, rows, batches);
    }

    /// The half in which they move, and relax.
    pub(super) fn relax<L: Lanes>(&mut self, cpu: L::Cpu, tempo: Tempo, substep: u32) {
        let Work {
            rows,
            batches,
            joints,
            ..
        } = &mut self.work;
        solve::advance::<L>(cpu, tempo, rows);
        joints.relax(tempo.rate, rows);
        solve::relax::<L>(cpu, tempo, substep, rows, batches);
    }

    /// Times the impacts and bounces. Leaves the patch unsolved if the step must be redone.
    pub(super) fn conclude<L: Lanes>(&mut self, cpu: L::Cpu, shared: Shared<'_>, attempt: Attempt) {
        let (local, work) = self.split(shared);
        let Work {
            rows,
            batches,
            impacts,
            toi,
            ..
        } = work;
        correction::damp_heavy_loads::<L>(cpu, shared.settings.rate(), rows, batches);
        let mut is_valid = toi.resolve(&local, rows, batches, impacts, attempt.may_extend());
        if attempt.may_extend() {
            is_valid &= !rows.extend_outrun_reaches::<L>(cpu);
        } else {
            rows.hold_within_reach();
        }
        if is_valid {
            impacts.bounce(local.settings, local.pairs, rows, batches);
        }
        work.is_unsolved = !is_valid;
    }

    /// Takes the results out of the memory that it was solved in.
    pub(super) fn keep_results<L: Lanes>(&mut self, cpu: L::Cpu) {
        let Self { pairs, work, .. } = self;
        if work.set_aside.is_some() {
            // The pairs have left the cache, and are about to be written in no order.
            prefetch_all::<L, _>(cpu, pairs);
            work.rows.park();
        }
        work.touches
            .keep_impulses::<L>(cpu, pairs, &mut work.batches);
    }

    /// Moves the bodies, and stores which of the solved pairs now touch.
    pub(super) fn store<L: Lanes>(&mut self, cpu: L::Cpu, shared: Shared<'_>) {
        let (mut local, work) = self.split(shared);
        let Work { rows, batches, .. } = work;
        work.touches.store_changes(local.pairs);
        batches.end_step();
        work.impacts.keep_hardest();
        work.edge.add_contacts(&mut batches.colouring.contacts);
        work.any_may_sleep =
            commit::bodies::<L>(cpu, &mut local, rows, &batches.colouring.contacts);
        work.edge.remove_contacts(&mut batches.colouring.contacts);
        if shared.is_large {
            self.load_ahead::<L>(cpu, shared.settings, shared.fields);
        }
    }
}
