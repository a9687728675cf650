//! One step, phase by phase.

mod aim;
mod batches;
mod bounce;
mod commit;
mod forces;
mod guard;
mod islands;
mod measure;
mod pairs;
mod rows;
mod select;
mod solve;
mod sweep;

pub(crate) use commit::MAX_DRIFT;
pub(crate) use islands::Islands;
pub(crate) use pairs::PairCache;
pub(crate) use solve::{MAX_FRICTION_IMPULSE, MAX_IMPULSE};

use crate::arena::bytes_held;
use crate::lanes::{Job, Lanes};
use crate::state::State;
use crate::{ContactEvent, Impact, Phase, ProximityEvent, StepStats};

/// How often a step is retaken for bodies that outran their contacts, before they are held back.
const MAX_RETAKES: u32 = 4;

/// What the last step reported.
#[derive(Clone, Debug, Default)]
pub(crate) struct Report {
    pub impacts: Vec<Impact>,
    pub contact_events: Vec<ContactEvent>,
    pub proximity_events: Vec<ProximityEvent>,
    pub stats: StepStats,
}

impl Report {
    pub(crate) fn clear(&mut self) {
        self.impacts.clear();
        self.contact_events.clear();
        self.proximity_events.clear();
        self.stats = StepStats::default();
    }

    pub(crate) fn memory_bytes(&self) -> usize {
        bytes_held(&self.impacts)
            + bytes_held(&self.contact_events)
            + bytes_held(&self.proximity_events)
    }
}

/// Buffers that carry nothing from step to step but their capacity. A clone starts empty.
#[derive(Default)]
pub(crate) struct Scratch {
    rows: rows::Rows,
    sweep: sweep::Sweep,
    near: forces::NearSearch,
    selected: select::Selected,
    batches: batches::Batches,
    strikes: Vec<bounce::Strike>,
    changed_pairs: Vec<u32>,
    islands: Islands,
}

impl Clone for Scratch {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Scratch {
    pub(crate) fn memory_bytes(&self) -> usize {
        let finding =
            self.sweep.memory_bytes() + self.near.memory_bytes() + self.selected.memory_bytes();
        let solving =
            self.rows.memory_bytes() + self.batches.memory_bytes() + bytes_held(&self.strikes);
        finding + solving + bytes_held(&self.changed_pairs) + self.islands.memory_bytes()
    }
}

/// Makes room for `count` items with an eighth to spare, where a vector left alone would double.
fn make_room<T>(vector: &mut Vec<T>, count: usize) {
    if vector.capacity() < count {
        vector.reserve_exact(count + count / 8 + 16 - vector.len());
    }
}

/// Sets a buffer to `count` copies of a value.
fn refill<T: Clone>(vector: &mut Vec<T>, count: usize, value: T) {
    vector.clear();
    set_length(vector, count, value);
}

/// Sets a buffer's length, keeping whatever it held.
fn set_length<T: Clone>(vector: &mut Vec<T>, count: usize, value: T) {
    make_room(vector, count);
    vector.resize(count, value);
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
        forces::load(self.state, rows);
        (self.on_phase_end)(Phase::Forces);

        for retakes in 0..=MAX_RETAKES {
            self.attempt::<L>(cpu);
            let rows = &mut self.scratch.rows;
            let stands = retakes == MAX_RETAKES || !rows.extend_outrun_reaches();
            if retakes == MAX_RETAKES {
                rows.hold_within_reach();
            }
            (self.on_phase_end)(Phase::Solve);
            if stands {
                break;
            }
        }

        let Scratch {
            rows,
            selected,
            batches,
            strikes,
            changed_pairs,
            islands,
            ..
        } = self.scratch;
        bounce::apply(self.state, rows, batches, strikes);
        let any_drowsy = commit::bodies(self.state, rows, batches, &mut self.report.stats);
        commit::solved_pairs::<L>(
            cpu,
            &mut self.state.pairs,
            rows.slots,
            batches,
            changed_pairs,
        );
        for unsolved in [&selected.inert, &batches.left_out] {
            commit::unsolved_pairs(self.state, unsolved, changed_pairs);
        }
        commit::report_changes(self.state, changed_pairs, &mut self.report.contact_events);
        bounce::report(self.state, batches, strikes, self.report);
        (self.on_phase_end)(Phase::Events);

        if any_drowsy {
            islands.sleep_the_still(self.state, selected);
        }
        (self.on_phase_end)(Phase::Islands);
    }
}

impl Step<'_> {
    /// Finds the contacts and solves them, changing nothing in the state but who is awake.
    fn attempt<L: Lanes>(&mut self, cpu: L::Cpu) {
        let Scratch {
            rows,
            sweep,
            selected,
            batches,
            strikes,
            islands,
            ..
        } = self.scratch;
        let stats = &mut self.report.stats;
        stats.pair_searches += u32::from(self.cache.refresh::<L>(cpu, self.state, rows, sweep));
        selected.choose(self.state, rows, islands);
        (self.on_phase_end)(Phase::Pairs);

        batches.build::<L>(cpu, self.state, rows, selected);
        let state = &*self.state;
        measure::contacts::<L>(cpu, &state.settings, rows, batches, strikes);
        (self.on_phase_end)(Phase::Contacts);

        solve::substeps::<L>(cpu, &state.settings, rows, batches);
        guard::limit_overlap::<L>(cpu, rows, batches);
        guard::steady_heavy_loads::<L>(cpu, state.settings.rate(), rows, batches);
        stats.pairs = state.pairs.len() as u32;
        stats.contacts = selected.solid.len() as u32;
        stats.batches = batches.solved.len() as u32;
        stats.substeps += state.settings.substeps;
    }
}
