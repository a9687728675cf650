//! Turns frame times into whole ticks, so the game runs at one speed at any refresh rate.
//! The app caps a frame's time before it gets here, so a stall is not made up for.

use pomona_rules::TICKS_PER_SECOND;

/// Keeps rounding from turning a steady tick a frame into none, then two.
const SLACK_TICKS: f32 = 1e-3;

#[derive(Default)]
pub(crate) struct Clock {
    /// The part of a tick that has passed since the last one.
    owed: f32,
}

impl Clock {
    /// How many ticks fall due in `seconds` at `speed` times the usual pace.
    pub(crate) fn advance(&mut self, seconds: f32, speed: f32) -> u32 {
        self.owed += seconds * speed * TICKS_PER_SECOND as f32;
        let due = (self.owed + SLACK_TICKS).floor();
        self.owed -= due;
        due as u32
    }

    /// How far to draw between the last two ticks, from 0 to 1.
    pub(crate) fn blend(&self) -> f32 {
        self.owed.clamp(0.0, 1.0)
    }
}
