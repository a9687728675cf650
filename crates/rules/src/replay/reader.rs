//! Plays a log forwards: exactly where it can, and steered by the keyframes where it cannot.

use std::sync::Arc;

use super::{Entry, Note};
use crate::stored::Keyframe;
use crate::{Content, Event, Mismatch, Part, Phase, Replay, Run, Setup, StoredError};

#[derive(Clone, Debug)]
pub(super) struct Reader {
    pub(super) entries: Arc<[Entry]>,
    pub(super) length: u32,
    /// The first entry that has not been played.
    pub(super) next: usize,
    /// The log's clock. A run that is not exact may stop short of it until the next keyframe.
    pub(super) position: u32,
    pub(super) run: Run,
    /// Whether the run is bit for bit the one recorded.
    pub(super) exact: bool,
    pub(super) mismatch: Option<Mismatch>,
}

impl Reader {
    pub(super) fn new(replay: &Replay) -> Result<Self, StoredError> {
        let entries: Arc<[Entry]> = replay.log.iter().cloned().collect();
        let mut reader = Self {
            run: opening(&entries, replay.content(), &replay.setup)?,
            position: entries.first().map_or(0, |entry| entry.tick),
            entries,
            length: replay.header.ticks,
            next: 0,
            exact: false,
            mismatch: None,
        };
        reader.read_notes();
        Ok(reader)
    }

    pub(super) fn finished(&self) -> bool {
        self.next == self.entries.len() && self.position >= self.length
    }

    /// Plays one tick with the commands before it, or one command outside a round.
    pub(super) fn step(&mut self, events: &mut Vec<Event>) {
        while !self.finished() {
            let in_round = self.run.phase() == Phase::Playing;
            if let Some(Note::Command(command)) = self.due() {
                let refused = self.run.apply(&command, events).is_err();
                self.next += 1;
                self.read_notes();
                // Only commands that were carried out are recorded.
                if refused && self.exact {
                    self.diverge(Part::Progress);
                }
                if !in_round {
                    return;
                }
            } else {
                // Where a steered run has ended its round early, the log winds on with no pause.
                self.run.tick(events);
                self.position += 1;
                self.read_notes();
                if in_round {
                    return;
                }
            }
        }
    }

    fn due(&self) -> Option<Note> {
        let entry = self.entries.get(self.next)?;
        (entry.tick <= self.position).then(|| entry.note.clone())
    }

    /// Reads what is due, up to the next command.
    fn read_notes(&mut self) {
        while let Some(note) = self.due() {
            match &note {
                Note::Command(_) => return,
                Note::Segment { start, .. } => {
                    self.exact = note.is_current(self.run.content()) == Some(true);
                    match start {
                        Some(start) if self.exact && !self.reset_to(start) => {
                            self.diverge(Part::Progress);
                        }
                        // The cache of another version's solver is of no use.
                        Some(start) if !self.exact => {
                            if let Ok(portable) =
                                start.without_solver(&self.run.content, &self.run.setup)
                            {
                                self.reset_to(&portable);
                            }
                        }
                        _ => {}
                    }
                }
                Note::Check(recorded) if self.exact => {
                    let found = Note::short_hashes(&self.run);
                    let differs = |part: &Part| found[*part as usize] != recorded[*part as usize];
                    if let Some(part) = Part::ALL.into_iter().find(differs) {
                        self.diverge(part);
                    }
                }
                Note::Keyframe(keyframe) if !self.exact => {
                    self.reset_to(keyframe);
                }
                Note::Check(_) | Note::Keyframe(_) => {}
            }
            self.next += 1;
        }
    }

    /// A keyframe that cannot be restored is passed over: the next one may do.
    fn reset_to(&mut self, keyframe: &Keyframe) -> bool {
        let restored = keyframe.restore(&self.run.content, &self.run.setup);
        restored.map(|run| self.run = run).is_ok()
    }

    fn diverge(&mut self, part: Part) {
        self.exact = false;
        self.mismatch.get_or_insert(Mismatch {
            tick: self.position,
            part,
        });
    }
}

/// The run that a log starts from: its setup's where that is exact, and else its first state.
fn opening(
    entries: &[Entry],
    content: Arc<Content>,
    setup: &Arc<Setup>,
) -> Result<Run, StoredError> {
    for Entry { note, .. } in entries {
        match note {
            Note::Segment { start: None, .. } if note.is_current(&content) == Some(true) => {
                return Run::new(content, Setup::clone(setup)).map_err(StoredError::damaged);
            }
            Note::Segment {
                start: Some(state), ..
            }
            | Note::Keyframe(state) => {
                return state.restore(&content, setup);
            }
            _ => {}
        }
    }
    Err(StoredError::damaged("it has no state to start from"))
}
