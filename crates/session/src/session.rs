//! One run in play.

use std::time::Duration;

use pomona_rules::{Command, Event, Recorder, Refusal, Run, RunId};

use crate::clock::Clock;

/// The events of one tick or one command, in the order that they happened.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stamped {
    /// The tick in which they happened, counted from 1. A command has that of the tick before it.
    pub tick: u32,
    pub events: Vec<Event>,
}

/// A run with its recording and its clock.
#[derive(Clone, Debug)]
pub struct Session {
    recorder: Recorder,
    clock: Clock,
}

/// Goes on from a saved or a staged run.
impl From<Recorder> for Session {
    fn from(recorder: Recorder) -> Self {
        Self {
            recorder,
            clock: Clock::default(),
        }
    }
}

impl Session {
    pub fn new(run: Run, id: RunId) -> Self {
        Recorder::new(run, id).into()
    }

    pub fn run(&self) -> &Run {
        self.recorder.run()
    }

    /// For the host, which writes the replay of a crash.
    pub fn recorder(&self) -> &Recorder {
        &self.recorder
    }

    /// Real time, whatever the game's speed.
    pub fn time_played(&self) -> Duration {
        self.recorder.header().time_played()
    }

    pub(crate) fn recorder_mut(&mut self) -> &mut Recorder {
        &mut self.recorder
    }

    /// How far the clock stands between the last tick and the next, from 0 to 1. Drawing
    /// interpolates between the last two ticks by this much.
    pub fn blend(&self) -> f32 {
        self.clock.blend()
    }

    /// Applies and records a command. A refused one changes nothing.
    pub fn command(&mut self, command: &Command) -> Result<Stamped, Refusal> {
        let mut events = Vec::new();
        self.recorder.apply(command, &mut events)?;
        let tick = self.run().ticks();
        Ok(Stamped { tick, events })
    }

    /// Runs the ticks that fall due in `elapsed` at `speed` times the usual pace, and calls
    /// `observe` after each with the run as that tick left it. In the shop and after the end the
    /// run stands still, and `observe` is called at the same rate with no events.
    pub fn advance(
        &mut self,
        elapsed: Duration,
        speed: f32,
        mut observe: impl FnMut(&Run, &Stamped),
    ) {
        let mut stamped = Stamped::default();
        for _ in 0..self.clock.advance(elapsed, speed) {
            stamped.events.clear();
            self.recorder.tick(&mut stamped.events);
            stamped.tick = self.run().ticks();
            observe(self.run(), &stamped);
        }
    }
}
