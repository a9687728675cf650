//! A run that keeps its own replay.

use std::sync::Arc;
use std::time::Duration;

use super::{CHECK_EVERY, Entry, Log, Note};
use crate::stored::Keyframe;
use crate::{
    Command, Content, Event, Mod, Phase, Refusal, Replay, ReplayHeader, Run, RunId, StoredError,
};

/// A clone takes microseconds and is a complete save, which another thread can encode.
#[derive(Clone, Debug)]
pub struct Recorder {
    run: Run,
    id: RunId,
    mods: Arc<[Mod]>,
    log: Log,
    /// As [`ReplayHeader::timed`]. It never reaches the simulation.
    timed: Option<Duration>,
    /// Still set after a panic inside the run, whose state is then not to be read.
    simulating: bool,
}

impl Recorder {
    /// Starts to record. The replay of a run that has already been played starts from here.
    pub fn new(run: Run, id: RunId) -> Self {
        let start = (run.hash() != run.restarted().hash()).then(|| Keyframe::exact(&run));
        let mods = run.content().mods.clone();
        let mut recorder = Self {
            run,
            id,
            mods,
            log: Log::default(),
            timed: None,
            simulating: false,
        };
        recorder.write(Note::segment(recorder.run.content(), start));
        recorder.write(Note::check(&recorder.run));
        recorder.write_keyframe();
        recorder
    }

    /// Goes on with a recording that leads exactly to `run`.
    pub(crate) fn continuing(replay: Replay, run: Run) -> Self {
        Self {
            run,
            id: replay.header.id,
            mods: replay.mods,
            log: replay.log,
            timed: replay.header.timed,
            simulating: false,
        }
    }

    /// Goes on from a portable state, in a new segment. Playback restores the same bytes, so the
    /// new segment is exact whatever came before it.
    pub(crate) fn in_new_segment(
        replay: Replay,
        content: &Arc<Content>,
        start: Keyframe,
    ) -> Result<Self, StoredError> {
        let run = start.restore(content, &replay.setup)?;
        if run.ticks() != replay.header.ticks {
            return Err(StoredError::damaged(
                "its state and its replay end on different ticks",
            ));
        }
        let mut recorder = Self::continuing(replay, run);
        recorder.write(Note::segment(content, Some(start)));
        recorder.write(Note::check(&recorder.run));
        Ok(recorder)
    }

    pub fn run(&self) -> &Run {
        &self.run
    }

    pub fn id(&self) -> RunId {
        self.id
    }

    pub fn header(&self) -> ReplayHeader {
        ReplayHeader {
            timed: self.timed,
            ..ReplayHeader::of(&self.run, self.id)
        }
    }

    /// Whether it was begun under the rules that scored on another scale.
    pub(crate) fn began_on_old_scale(&self) -> bool {
        let opening = self.log.iter().next();
        opening.is_some_and(|entry| entry.note.is_on_old_scale() == Some(true))
    }

    /// Whether it was begun so, and no fruit has been dropped under later rules.
    pub(crate) fn scored_on_old_scale(&self) -> bool {
        let notes = self.log.iter().map(|entry| &entry.note);
        let mut since = notes.skip_while(|note| note.is_on_old_scale() != Some(false));
        self.began_on_old_scale()
            && !since.any(|note| matches!(note, Note::Command(Command::Drop { .. })))
    }

    /// Adds real time to [`ReplayHeader::time_played`].
    pub fn add_time_played(&mut self, elapsed: Duration) {
        self.timed = Some(self.header().time_played().saturating_add(elapsed));
    }

    /// From here on the run banks no gold and sets no records. Play is unaffected.
    pub fn make_practice(&mut self) {
        Arc::make_mut(&mut self.run.setup).practice = true;
    }

    /// As [`Run::apply`]. A refused command is not recorded.
    pub fn apply(&mut self, command: &Command, events: &mut Vec<Event>) -> Result<(), Refusal> {
        self.run.check(command)?;
        if matches!(command, Command::Drop { .. } | Command::NextRound) {
            self.write_keyframe();
        }
        // Written first, so that the replay of a crash leads into it.
        self.write(Note::Command(command.clone()));
        let outcome = self.simulate(|run| run.apply(command, events));
        self.write(Note::check(&self.run));
        if *command == Command::GoOn {
            self.write_keyframe();
        }
        self.make_room();
        outcome
    }

    /// As [`Run::tick`].
    pub fn tick(&mut self, events: &mut Vec<Event>) {
        if self.run.phase() != Phase::Playing {
            return;
        }
        self.simulate(|run| run.tick(events));
        let round_over = self.run.phase() != Phase::Playing;
        if round_over || self.run.ticks().is_multiple_of(CHECK_EVERY) {
            self.write(Note::check(&self.run));
            self.make_room();
        }
        if round_over {
            self.write_keyframe();
        }
    }

    /// The replay up to this moment. After a panic in the run, it leads into that panic.
    pub fn replay(&self) -> Replay {
        let mut replay = self.replay_so_far();
        if !self.simulating {
            let tick = self.run.ticks();
            for note in [
                Note::check(&self.run),
                Note::Keyframe(Keyframe::portable(&self.run)),
            ] {
                replay.log.push(Entry { tick, note });
            }
        }
        replay
    }

    pub(crate) fn replay_so_far(&self) -> Replay {
        Replay {
            header: self.header(),
            setup: self.run.setup.clone(),
            mods: self.mods.clone(),
            log: self.log.clone(),
        }
    }

    fn simulate<T>(&mut self, act: impl FnOnce(&mut Run) -> T) -> T {
        self.simulating = true;
        let outcome = act(&mut self.run);
        self.simulating = false;
        outcome
    }

    /// After many hours the log would outgrow a file, and the run could no longer be saved. It
    /// starts again from the present instead, with the solver's cache so that play is undisturbed.
    fn make_room(&mut self) {
        if self.log.is_full() {
            self.log = Log::default();
            self.write(Note::segment(
                self.run.content(),
                Some(Keyframe::exact(&self.run)),
            ));
        }
    }

    fn write_keyframe(&mut self) {
        self.write(Note::Keyframe(Keyframe::portable(&self.run)));
    }

    fn write(&mut self, note: Note) {
        self.log.push(Entry {
            tick: self.run.ticks(),
            note,
        });
    }
}
