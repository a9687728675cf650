//! One step, phase by phase.

mod batches;
mod bounce;
mod buffers;
mod commit;
mod correction;
mod depth;
mod forces;
mod ground;
mod islands;
mod joints;
mod measure;
mod moved;
mod near;
mod pairs;
mod prefetch;
mod region;
mod rows;
mod select;
mod sensing;
mod solve;
mod speculative;
mod sweep;
mod toi;
mod touches;
mod wall_proxy;

pub(crate) use commit::MAX_DRIFT;
pub(crate) use islands::Islands;
pub(crate) use pairs::PairCache;
pub(crate) use sensing::Sensing;
pub(crate) use solve::{MAX_FRICTION_IMPULSE, MAX_IMPULSE};

use crate::arena::bytes_held;
use crate::lanes::{Job, Lanes};
use crate::reuse::clone_by_field;
use crate::state::State;
use crate::{BrokenJoint, ContactEvent, Impact, Phase, ProximityEvent, SensorEvent, StepStats};

/// How often a step is redone for bodies that outran their contacts, before they are held back.
const MAX_REDOS: u32 = 8;

/// What the last step reported.
#[derive(Debug, Default)]
pub(crate) struct Report {
    pub impacts: Vec<Impact>,
    pub contact_events: Vec<ContactEvent>,
    pub proximity_events: Vec<ProximityEvent>,
    pub sensor_events: Vec<SensorEvent>,
    pub broken_joints: Vec<BrokenJoint>,
    pub stats: StepStats,
}

clone_by_field!(Report {
    impacts,
    contact_events,
    proximity_events,
    sensor_events,
    broken_joints,
    stats
});

impl Report {
    pub(crate) fn clear(&mut self) {
        self.impacts.clear();
        self.contact_events.clear();
        self.proximity_events.clear();
        self.sensor_events.clear();
        self.broken_joints.clear();
        self.stats = StepStats::default();
    }

    pub(crate) fn memory_bytes(&self) -> usize {
        bytes_held(&self.impacts)
            + bytes_held(&self.contact_events)
            + bytes_held(&self.proximity_events)
            + bytes_held(&self.sensor_events)
            + bytes_held(&self.broken_joints)
    }
}

/// Buffers that carry nothing from step to step but their capacity.
#[derive(Default)]
pub(crate) struct Scratch {
    rows: rows::Rows,
    sweep: sweep::Sweep,
    moved: moved::Moved,
    near: near::NearSearch,
    selected: select::Selected,
    batches: batches::Batches,
    impacts: bounce::Impacts,
    toi: toi::TimeOfImpact,
    depths: depth::Depths,
    touches: touches::Touches,
    islands: Islands,
}

impl Scratch {
    pub(crate) fn memory_bytes(&self) -> usize {
        let searching =
            self.sweep.memory_bytes() + self.moved.memory_bytes() + self.near.memory_bytes();
        let solving =
            self.selected.memory_bytes() + self.rows.memory_bytes() + self.batches.memory_bytes();
        let storing =
            self.impacts.memory_bytes() + self.touches.memory_bytes() + self.islands.memory_bytes();
        searching + solving + storing + self.toi.memory_bytes() + self.depths.memory_bytes()
    }
}

/// A step of a world in which something is awake.
pub(crate) struct Step<'a> {
    pub state: &'a mut State,
    pub cache: &'a mut PairCache,
    pub scratch: &'a mut Scratch,
    pub report: &'a mut Report,
    pub on_phase_end: &'a mut dyn FnMut(Phase),
}

impl Job for Step<'_> {
    type Output = ();

    fn run<L: Lanes>(mut self, cpu: L::Cpu) {
        let Scratch {
            rows, sweep, near, ..
        } = self.scratch;
        near.update::<L>(cpu, self.state, sweep, &mut self.report.proximity_events);
        forces::load::<L>(cpu, self.state, rows);
        (self.on_phase_end)(Phase::Forces);

        self.scratch.toi.begin_step();
        for redos in 0.. {
            self.find_contacts::<L>(cpu);
            if self.solve_contacts::<L>(cpu, redos) {
                break;
            }
        }

        let Scratch {
            rows,
            selected,
            batches,
            impacts,
            touches,
            islands,
            depths,
            ..
        } = self.scratch;
        let any_may_sleep =
            commit::bodies::<L>(cpu, self.state, rows, batches, &mut self.report.stats);
        batches
            .joints
            .commit(self.state, &mut self.report.broken_joints);
        if !self.report.broken_joints.is_empty() {
            self.cache.mix_again();
        }
        for unsolved in [&selected.inert, &batches.left_out] {
            touches.add_unsolved(self.state, unsolved);
        }
        touches.report(self.state, &mut self.report.contact_events);
        impacts.report(self.state, self.report);
        (self.on_phase_end)(Phase::Events);

        depths.measure(self.state, selected, islands);
        if any_may_sleep {
            islands.sleep_the_still(self.state, selected);
        }
        (self.on_phase_end)(Phase::Islands);
    }
}

impl Step<'_> {
    fn find_contacts<L: Lanes>(&mut self, cpu: L::Cpu) {
        let Scratch {
            rows,
            sweep,
            moved,
            selected,
            islands,
            ..
        } = self.scratch;
        let searched = self.cache.refresh::<L>(cpu, self.state, rows, sweep, moved);
        selected.choose::<L>(cpu, self.state, rows, islands);
        let stats = &mut self.report.stats;
        stats.pair_searches += u32::from(searched);
        stats.pairs = self.state.pairs.len() as u32;
        stats.contacts = selected.solid.len() as u32;
        (self.on_phase_end)(Phase::Pairs);
    }

    /// Solves region by region, and stores the pairs. Returns false, with the pairs as they were,
    /// if the step must be redone.
    fn solve_contacts<L: Lanes>(&mut self, cpu: L::Cpu, redos: u32) -> bool {
        let Scratch {
            rows,
            selected,
            batches,
            impacts,
            toi,
            depths,
            touches,
            islands,
            ..
        } = self.scratch;
        let (settings, stats) = (self.state.settings, &mut self.report.stats);
        stats.substeps += settings.substeps;
        stats.batches = 0;
        batches.left_out.clear();
        batches.joints.gather(self.state, rows);
        impacts.clear();
        touches.clear();

        // The last try of all times no impacts, so nothing can have it redone.
        let (may_extend, may_time) = (redos < MAX_REDOS, redos <= MAX_REDOS);
        let mut is_valid = true;
        for slots in selected.cuts.regions(rows.slots) {
            let is_last = slots.end == rows.slots;
            let contacts = selected.within(&slots, &self.state.pairs);
            rows.enter(slots);
            batches.build::<L>(cpu, self.state, rows, contacts);
            batches.ground.gather(self.state, rows);
            if is_valid && !is_last {
                touches.keep_for_undoing(batches, self.state.pairs.len());
            }
            measure::contacts::<L>(cpu, &settings, rows, batches, impacts);
            if may_time {
                toi.claim(self.state, rows, contacts, batches, impacts, islands);
            }
            measure::warm_start::<L>(cpu, rows, &mut batches.solved);
            stats.batches += batches.solved.len() as u32;
            (self.on_phase_end)(Phase::Contacts);

            depths.substeps::<L>(cpu, self.state, rows, batches);
            correction::limit_overlap::<L>(cpu, rows, batches);
            correction::damp_heavy_loads::<L>(cpu, settings.rate(), rows, batches);
            is_valid &= toi.resolve(self.state, rows, batches, impacts, may_extend);
            if may_extend {
                is_valid &= !rows.extend_outrun_reaches::<L>(cpu);
            } else {
                rows.hold_within_reach();
            }
            (self.on_phase_end)(Phase::Solve);

            if is_valid {
                impacts.bounce(self.state, rows, batches);
                touches.add_solved::<L>(cpu, &mut self.state.pairs, rows.slots, batches);
            }
            if !is_last {
                (self.on_phase_end)(Phase::Events);
            }
        }
        if !is_valid {
            touches.undo(&mut self.state.pairs);
        }
        is_valid
    }
}
