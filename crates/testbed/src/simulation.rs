//! One scene being run: its timeline, its clock and what has been measured.

use std::time::{Duration, Instant};

use pomona_physics::{Phase, STEPS_PER_SECOND, World};
use pomona_scenes::{Playback, Scene, SceneError};

use crate::timeline::{Edit, Timeline};

const STEP: Duration = Duration::from_nanos(1_000_000_000 / STEPS_PER_SECOND as u64);
/// The most time that is caught up after a stall. The rest is dropped.
const MAX_CATCH_UP: Duration = STEP.saturating_mul(4);
/// The weight of the latest step in the running mean of each phase's time.
const SMOOTHING: f32 = 0.1;

pub(crate) struct Simulation {
    timeline: Timeline,
    accumulator: Duration,
    /// Microseconds, in the order of [`Phase::ALL`]. `None` before the first step.
    phase_times: Option<[f32; Phase::ALL.len()]>,
    /// Why the last edit or rewind was refused.
    refusal: Option<String>,
}

impl Simulation {
    pub(crate) fn start(scene: &Scene) -> Result<Self, SceneError> {
        Ok(Self {
            timeline: Timeline::new(scene.start()?),
            accumulator: Duration::ZERO,
            phase_times: None,
            refusal: None,
        })
    }

    pub(crate) fn playback(&self) -> &Playback {
        self.timeline.playback()
    }

    pub(crate) fn world(&self) -> &World {
        self.timeline.world()
    }

    pub(crate) fn earliest_step(&self) -> u64 {
        self.timeline.earliest()
    }

    pub(crate) fn refusal(&self) -> Option<&str> {
        self.refusal.as_deref()
    }

    /// Microseconds that each phase of a step has lately taken.
    pub(crate) fn phase_times(&self) -> impl Iterator<Item = (Phase, f32)> + use<> {
        Phase::ALL
            .iter()
            .copied()
            .zip(self.phase_times.unwrap_or_default())
    }

    /// How many steps are due after `elapsed`. A scene too heavy for real time gets one a frame.
    pub(crate) fn steps_due(&mut self, elapsed: Duration) -> u32 {
        self.accumulator = self.accumulator.saturating_add(elapsed).min(MAX_CATCH_UP);
        let due = (self.accumulator.as_nanos() / STEP.as_nanos()) as u32;
        self.accumulator -= STEP * due;
        let cost: f32 = self.phase_times().map(|(_, time)| time).sum();
        if cost > STEP.as_micros() as f32 {
            due.min(1)
        } else {
            due
        }
    }

    pub(crate) fn step(&mut self) {
        let mut times = [0.0; Phase::ALL.len()];
        let mut last = Instant::now();
        self.timeline.step(|ended| {
            let now = Instant::now();
            if let Some(index) = Phase::ALL.iter().position(|&phase| Some(phase) == ended) {
                times[index] += (now - last).as_secs_f32() * 1e6;
            }
            last = now;
        });
        for (mean, time) in self.phase_times.get_or_insert(times).iter_mut().zip(times) {
            *mean += (time - *mean) * SMOOTHING;
        }
    }

    pub(crate) fn edit(&mut self, edit: Edit) {
        self.refusal = self
            .timeline
            .edit(edit)
            .err()
            .map(|error| error.to_string());
    }

    pub(crate) fn rewind(&mut self, steps: u32) {
        self.refusal = self
            .timeline
            .rewind(steps.into())
            .err()
            .map(|error| error.to_string());
    }
}
