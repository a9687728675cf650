//! A recorded run, played against the clock.

use std::time::Duration;

use pomona_rules::{Phase, Playback, Replay, Run, StoredError};

use crate::clock::Clock;
use crate::{Career, Session, Stamped};

const SPEEDS: [f32; 6] = [0.5, 1.0, 2.0, 4.0, 8.0, 16.0];
const USUAL_SPEED: usize = 1;
/// A shop's commands take no time in the run, so each is held for this many ticks to be read.
const TICKS_A_SHOP_COMMAND: u32 = 75;
/// A seek into ticks not yet simulated goes this far a frame, so the window stays responsive.
const FRESH_TICKS_A_FRAME: u32 = 900;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplayCommand {
    /// At the end, it plays again from the start.
    PlayOrPause,
    Slower,
    Faster,
    /// To the end of this tick.
    Seek(u32),
    /// This and the next pause just before a drop, which is the moment to take over from.
    PreviousDrop,
    NextDrop,
}

pub struct ReplaySession {
    playback: Playback,
    clock: Clock,
    /// An index into `SPEEDS`.
    speed: usize,
    paused: bool,
    /// The tick that a seek is on its way to.
    seeking: Option<u32>,
    /// The latest tick simulated so far. Seeking up to it is quick.
    furthest: u32,
    ticks_in_shop: u32,
}

impl ReplaySession {
    pub fn new(replay: Replay) -> Result<Self, StoredError> {
        Ok(Self {
            playback: Playback::new(replay)?,
            clock: Clock::default(),
            speed: USUAL_SPEED,
            paused: false,
            seeking: None,
            furthest: 0,
            ticks_in_shop: 0,
        })
    }

    pub fn playback(&self) -> &Playback {
        &self.playback
    }

    pub fn run(&self) -> &Run {
        self.playback.run()
    }

    /// The tick that the timeline stands on. During a seek it is the target.
    pub fn position(&self) -> u32 {
        self.seeking.unwrap_or(self.playback.position())
    }

    /// In times the usual pace.
    pub fn speed(&self) -> f32 {
        SPEEDS[self.speed]
    }

    pub fn is_paused(&self) -> bool {
        self.paused
    }

    /// Whether the next [`advance`](Self::advance) will jump instead of playing.
    pub fn is_seeking(&self) -> bool {
        self.seeking.is_some()
    }

    /// As [`Session::blend`]. A pause shows the last tick exactly.
    pub fn blend(&self) -> f32 {
        if self.paused { 1.0 } else { self.clock.blend() }
    }

    /// Simulates nothing: a seek waits for the next [`advance`](Self::advance).
    pub fn command(&mut self, command: ReplayCommand) {
        let (now, length) = (self.position(), self.playback.length());
        let mut drops = self.playback.drops().iter().copied();
        match command {
            ReplayCommand::PlayOrPause if self.playback.finished() => {
                (self.seeking, self.paused) = (Some(0), false)
            }
            ReplayCommand::PlayOrPause => self.paused = !self.paused,
            ReplayCommand::Slower => self.speed = self.speed.saturating_sub(1),
            ReplayCommand::Faster => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            ReplayCommand::Seek(tick) => self.seeking = Some(tick.min(length)),
            ReplayCommand::PreviousDrop => {
                self.seeking = Some(drops.rfind(|&tick| tick < now).unwrap_or(0));
                self.paused = true;
            }
            ReplayCommand::NextDrop => {
                self.seeking = Some(drops.find(|&tick| tick > now).unwrap_or(length));
                self.paused = true;
            }
        }
    }

    /// As [`Session::advance`]. While it seeks it jumps instead, and observes nothing on the way.
    pub fn advance(&mut self, elapsed: Duration, mut observe: impl FnMut(&Run, &Stamped)) {
        if let Some(target) = self.seeking {
            let reach = target.min(self.furthest.saturating_add(FRESH_TICKS_A_FRAME));
            self.playback.seek(reach);
            self.furthest = self.furthest.max(reach);
            self.seeking = (reach < target).then_some(target);
        } else if !self.paused {
            let mut stamped = Stamped::default();
            for _ in 0..self.clock.advance(elapsed, self.speed()) {
                self.step(&mut stamped);
                observe(self.run(), &stamped);
            }
            self.furthest = self.furthest.max(self.playback.position());
        }
    }

    /// A practice session that goes on from [`position`](Self::position), for [`Career::begin`].
    pub fn take_over(&mut self, career: &mut Career) -> Session {
        if let Some(target) = self.seeking.take() {
            self.playback.seek(target);
        }
        self.playback.take_over(career.run_id()).into()
    }

    fn step(&mut self, stamped: &mut Stamped) {
        self.ticks_in_shop = if self.run().phase() == Phase::Shop {
            (self.ticks_in_shop + 1) % TICKS_A_SHOP_COMMAND
        } else {
            0
        };
        stamped.events.clear();
        if self.ticks_in_shop == 0 && !self.playback.finished() {
            self.playback.step(&mut stamped.events);
        }
        stamped.tick = self.playback.position();
    }
}
