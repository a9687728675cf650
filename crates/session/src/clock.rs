//! A fixed time step: frame times become whole ticks, so a run has one speed at any refresh rate.

use std::time::Duration;

use pomona_rules::TICKS_PER_SECOND;

/// A longer frame is a stall, and counts as only this long, so that play does not leap ahead.
pub const LONGEST_FRAME: Duration = Duration::from_millis(250);

/// Keeps rounding from turning a steady tick a frame into none, then two.
const TOLERANCE_TICKS: f32 = 1e-3;

#[derive(Clone, Debug, Default)]
pub(crate) struct Clock {
    /// The part of a tick that has passed since the last one.
    accumulator: f32,
}

impl Clock {
    /// How many ticks fall due in `elapsed` at `speed` times the usual pace.
    pub(crate) fn advance(&mut self, elapsed: Duration, speed: f32) -> u32 {
        let seconds = elapsed.min(LONGEST_FRAME).as_secs_f32();
        self.accumulator += seconds * speed * TICKS_PER_SECOND as f32;
        let due = (self.accumulator + TOLERANCE_TICKS).floor();
        self.accumulator -= due;
        due as u32
    }

    pub(crate) fn blend(&self) -> f32 {
        self.accumulator.clamp(0.0, 1.0)
    }
}
