//! Watching a replay: stepping, seeking, and taking over.

use std::sync::Arc;

use super::{Entry, Note, Reader};
use crate::stored::Keyframe;
use crate::{Command, Event, Recorder, Replay, ReplayHeader, Run, RunId, StoredError, Trust};

/// Clones are kept at least this many ticks apart, and further in a replay so long that there
/// would be more than `MOST_BOOKMARKS`.
const BOOKMARK_TICKS: u32 = 300;
const MOST_BOOKMARKS: u32 = 256;

#[derive(Clone, Debug)]
pub struct Playback {
    replay: Replay,
    reader: Reader,
    /// Clones of the reader in the order passed, the first at the start.
    bookmarks: Vec<Reader>,
    drops: Vec<u32>,
    shops: Vec<u32>,
    trust: Trust,
}

impl Playback {
    pub fn new(replay: Replay) -> Result<Self, StoredError> {
        let reader = Reader::new(&replay)?;
        let ticks_of = |wanted: fn(&Command) -> bool| {
            let commands = replay.commands().filter(|(_, command)| wanted(command));
            commands.map(|(tick, _)| tick).collect()
        };
        let exact = replay.log.is_all_current(reader.run.content());
        Ok(Self {
            drops: ticks_of(|command| matches!(command, Command::Drop { .. })),
            shops: ticks_of(|command| *command == Command::NextRound),
            trust: if exact {
                Trust::Exact
            } else {
                Trust::Unverified
            },
            bookmarks: vec![reader.clone()],
            reader,
            replay,
        })
    }

    pub fn header(&self) -> &ReplayHeader {
        self.replay.header()
    }

    pub fn run(&self) -> &Run {
        &self.reader.run
    }

    /// In ticks.
    pub fn position(&self) -> u32 {
        self.reader.position
    }

    pub fn length(&self) -> u32 {
        self.reader.length
    }

    pub fn finished(&self) -> bool {
        self.reader.finished()
    }

    /// The tick of each drop. Seeking to one stops just before it.
    pub fn drops(&self) -> &[u32] {
        &self.drops
    }

    /// The tick of each shop. Seeking to one stops as it opens.
    pub fn shops(&self) -> &[u32] {
        &self.shops
    }

    /// Where the next drop will be made.
    pub fn next_drop(&self) -> Option<i16> {
        self.reader.entries[self.reader.next..]
            .iter()
            .find_map(|entry| match entry.note {
                Note::Command(Command::Drop { x }) => Some(x),
                _ => None,
            })
    }

    pub fn trust(&self) -> Trust {
        self.trust
    }

    /// Plays one tick or, in the shop, where no time passes, one command.
    pub fn step(&mut self, events: &mut Vec<Event>) {
        let before = self.position();
        self.reader.step(events);
        if let Some(mismatch) = self.reader.mismatch {
            self.trust = Trust::Diverged(mismatch);
        }
        let spacing = BOOKMARK_TICKS.max(self.length() / MOST_BOOKMARKS);
        let furthest = self
            .bookmarks
            .last()
            .map_or(0, |bookmark| bookmark.position);
        if self.position() > before && self.position().saturating_sub(furthest) >= spacing {
            self.bookmarks.push(self.reader.clone());
        }
    }

    /// Goes to the moment that `tick` ends, by playing on from the nearest clone before it.
    pub fn seek(&mut self, tick: u32) {
        let passed = self
            .bookmarks
            .partition_point(|bookmark| bookmark.position <= tick);
        let nearest = &self.bookmarks[passed.saturating_sub(1)];
        if !(nearest.position..tick).contains(&self.position()) {
            self.reader = nearest.clone();
        }
        let mut events = Vec::new();
        while self.position() < tick && !self.finished() {
            self.step(&mut events);
            events.clear();
        }
    }

    /// A practice run that goes on from this moment, with the replay so far as its own.
    pub fn take_over(&self, id: RunId) -> Recorder {
        let mut run = self.run().clone();
        Arc::make_mut(&mut run.setup).practice = true;
        run.ticks = self.position();
        let played = &self.reader.entries[..self.reader.next];
        let mut replay = Replay {
            header: ReplayHeader::of(&run, id),
            setup: run.setup.clone(),
            mods: self.replay.mods.clone(),
            log: played.iter().cloned().collect(),
        };
        if !self.reader.exact {
            let note = Note::segment(run.content(), Some(Keyframe::exact(&run)));
            replay.log.push(Entry {
                tick: run.ticks,
                note,
            });
        }
        Recorder::continuing(replay, run)
    }
}
