//! One scene being run: its timeline, its clock and what has been measured.

use std::time::{Duration, Instant};

use pomona_physics::{Phase, STEPS_PER_SECOND, World};
use pomona_scenes::{Playback, Scene, SceneError, Threads};

use crate::timeline::{Edit, Timeline};

const STEP: Duration = Duration::from_nanos(1_000_000_000 / STEPS_PER_SECOND as u64);
/// The most time that is caught up after a stall. The rest is dropped.
const MAX_CATCH_UP: Duration = STEP.saturating_mul(4);
/// The weight of the latest step in the running mean of each phase's time.
const SMOOTHING: f32 = 0.1;

/// Microseconds a step.
#[derive(Clone, Copy, Default)]
struct Times {
    total: f32,
    /// In the order of [`Phase::ALL`]. Threads take several phases at once, so with them there are none.
    phases: Option<[f32; Phase::ALL.len()]>,
}

pub(crate) struct Simulation {
    timeline: Timeline,
    accumulator: Duration,
    /// `None` before the first step.
    times: Option<Times>,
    /// Why the last edit or rewind was refused.
    refusal: Option<String>,
}

impl Simulation {
    pub(crate) fn start(scene: &Scene) -> Result<Self, SceneError> {
        Ok(Self {
            timeline: Timeline::new(scene.start()?),
            accumulator: Duration::ZERO,
            times: None,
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
        let times = self.times.unwrap_or_default().phases.into_iter().flatten();
        Phase::ALL.iter().copied().zip(times)
    }

    /// Microseconds that a step has lately taken.
    pub(crate) fn step_time(&self) -> f32 {
        self.times.unwrap_or_default().total
    }

    /// How many steps are due after `elapsed`. A scene too heavy for real time gets one a frame.
    pub(crate) fn steps_due(&mut self, elapsed: Duration) -> u32 {
        self.accumulator = self.accumulator.saturating_add(elapsed).min(MAX_CATCH_UP);
        let due = (self.accumulator.as_nanos() / STEP.as_nanos()) as u32;
        self.accumulator -= STEP * due;
        if self.step_time() > STEP.as_micros() as f32 {
            due.min(1)
        } else {
            due
        }
    }

    pub(crate) fn step(&mut self, threads: &Threads) {
        let mut latest = Times::default();
        self.timeline.step(|world| {
            let start = Instant::now();
            let micros = || start.elapsed().as_secs_f32() * 1e6;
            if threads.count() > 1 {
                threads.step(world);
            } else {
                let (phases, mut last) = (latest.phases.insert([0.0; _]), 0.0);
                world.step_observed(|ended| {
                    let began = std::mem::replace(&mut last, micros());
                    if let Some(index) = Phase::ALL.iter().position(|&phase| phase == ended) {
                        phases[index] += last - began;
                    }
                });
            }
            latest.total = micros();
        });
        let means = self.times.get_or_insert(latest);
        let phases = means
            .phases
            .iter_mut()
            .flatten()
            .zip(latest.phases.into_iter().flatten());
        for (mean, time) in phases.chain([(&mut means.total, latest.total)]) {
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
