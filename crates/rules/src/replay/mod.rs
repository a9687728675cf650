//! Replays: the setup, the commands, hashes along the way, and keyframes for other versions.

mod log;
mod playback;
mod reader;
mod recorder;

use std::sync::Arc;
use std::time::Duration;

use crate::{
    Command, Content, Mod, Mode, Outcome, Part, Run, Setup, StoredError, TICKS_PER_SECOND,
};
pub(crate) use log::{CHECK_EVERY, Entry, Log, Note};
pub use playback::Playback;
use reader::Reader;
pub use recorder::Recorder;

/// Tells apart two runs of one seed, so that each is banked once. It never reaches the simulation.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RunId {
    /// Unix seconds, or 0 where there is no clock.
    pub started: u64,
    pub nonce: u64,
}

/// What a list of replays shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReplayHeader {
    pub id: RunId,
    pub mode: Mode,
    pub seed: u64,
    pub practice: bool,
    /// None if the run had not ended.
    pub outcome: Option<Outcome>,
    /// The round reached, or 0 in Classic.
    pub round: u32,
    pub score: u64,
    pub ticks: u32,
    /// Real time played. None if no clock has timed the run, as with a bot's.
    pub timed: Option<Duration>,
    pub challenge: Option<String>,
}

impl ReplayHeader {
    /// The ticks stand in for the time of a run that was never timed.
    pub fn time_played(&self) -> Duration {
        let simulated = Duration::from_secs(self.ticks.into()) / TICKS_PER_SECOND;
        self.timed.unwrap_or(simulated)
    }

    fn of(run: &Run, id: RunId) -> Self {
        Self {
            id,
            mode: run.setup().mode,
            seed: run.setup().seed,
            practice: run.is_practice(),
            outcome: run.outcome(),
            round: run.round().map_or(0, |round| round.number),
            score: run.score(),
            ticks: run.ticks(),
            timed: None,
            challenge: run.setup().challenge.clone(),
        }
    }
}

/// How far a playback can be taken for the run that was recorded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trust {
    /// The rules and the content are those of the recording, and every hash so far has matched.
    Exact,
    /// Some of it was recorded under other rules or content, and is steered by its keyframes.
    Unverified,
    /// It should have matched and did not. From there on it is steered by its keyframes.
    Diverged(Mismatch),
}

/// The first place at which a replay was found not to play as it was recorded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the replay differs from its record at tick {tick}, first in the part `{part}`")]
pub struct Mismatch {
    pub tick: u32,
    pub part: Part,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum VerifyError {
    #[error(transparent)]
    Mismatch(#[from] Mismatch),
    #[error(transparent)]
    Unplayable(#[from] StoredError),
}

/// Where a replay ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub ticks: u32,
    pub score: u64,
    pub hash: u64,
    /// False if any of it is from other rules or content, so that its hashes say nothing.
    pub verified: bool,
}

#[derive(Clone, Debug)]
pub struct Replay {
    pub(crate) header: ReplayHeader,
    pub(crate) setup: Arc<Setup>,
    pub(crate) mods: Arc<[Mod]>,
    pub(crate) log: Log,
}

impl Replay {
    pub fn header(&self) -> &ReplayHeader {
        &self.header
    }

    /// Each command, with the tick after which it was given.
    pub fn commands(&self) -> impl Iterator<Item = (u32, &Command)> {
        self.log.iter().filter_map(|entry| match &entry.note {
            Note::Command(command) => Some((entry.tick, command)),
            _ => None,
        })
    }

    /// A forgery with one of [`Replay::commands`] changed, to show that verification catches it.
    pub fn with_command(&self, index: usize, forged: Command) -> Self {
        let mut entries: Vec<_> = self.log.iter().cloned().collect();
        let mut commands = entries
            .iter_mut()
            .filter(|it| matches!(it.note, Note::Command(_)));
        if let Some(entry) = commands.nth(index) {
            entry.note = Note::Command(forged);
        }
        Self {
            log: entries.into_iter().collect(),
            ..self.clone()
        }
    }

    /// Plays to the end, and stops at the first hash that differs.
    pub fn verify(&self) -> Result<Verdict, VerifyError> {
        let mut reader = Reader::new(self)?;
        let mut events = Vec::new();
        while reader.mismatch.is_none() && !reader.finished() {
            reader.step(&mut events);
            events.clear();
        }
        if let Some(mismatch) = reader.mismatch {
            return Err(mismatch.into());
        }
        Ok(Verdict {
            ticks: reader.position,
            score: reader.run.score(),
            hash: reader.run.hash(),
            verified: self.log.is_all_current(reader.run.content()),
        })
    }

    /// Mods that an update has broken are left off, and the run opens as it would under any other
    /// change of content.
    pub(crate) fn content(&self) -> Arc<Content> {
        Content::with_carried(&self.mods)
    }
}
