//! Replays and saved runs to and from bytes. A saved run is its replay and its present state.

use std::sync::Arc;

use super::envelope::{self, Kind};
use super::{Keyframe, v1};
use crate::replay::{CHECK_EVERY, Entry, Note, Tape};
use crate::{
    Command, FruitId, Holding, ModFile, Recorder, Replay, ReplayHeader, Setup, StoredError,
};

const _: () = assert!(Tape::MOST_ENTRIES + 1000 < v1::MOST_ENTRIES);

impl Replay {
    pub fn to_bytes(&self) -> Vec<u8> {
        envelope::seal(
            Kind::Replay,
            &v1::Header::from(&self.header),
            &self.recording(),
        )
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, StoredError> {
        let (header, body) = envelope::open::<v1::Header>(Kind::Replay, bytes)?;
        Self::from_recording(header.into(), body.read()?)
    }

    /// Checks that the file is whole, and reads no further than its header.
    pub fn read_header(bytes: &[u8]) -> Result<ReplayHeader, StoredError> {
        Ok(envelope::open::<v1::Header>(Kind::Replay, bytes)?.0.into())
    }

    fn recording(&self) -> v1::Recording {
        let mut previous = 0;
        let entries = self.tape.iter().map(|entry| {
            let wait = entry.tick - std::mem::replace(&mut previous, entry.tick);
            (wait, (&entry.note).into())
        });
        v1::Recording {
            kit: self.setup.kit.clone(),
            stake: self.setup.stake,
            dealt: self.setup.dealt.iter().cloned().collect(),
            nursery: (&self.setup.nursery).into(),
            mods: self
                .mods
                .iter()
                .map(|file| (file.name.clone(), file.text.clone()))
                .collect(),
            entries: entries.collect(),
        }
    }

    fn from_recording(header: ReplayHeader, stored: v1::Recording) -> Result<Self, StoredError> {
        // No wait is longer than that between two checks, so a small file is also a short game.
        const GAP: &str = "its ticks do not add up";
        let mut entries = stored.entries.into_iter();
        let Some((mut tick, opening @ v1::Entry::Segment { .. })) = entries.next() else {
            return Err(StoredError::damaged("it does not start with a segment"));
        };
        let mut tape = Tape::default();
        tape.push(Entry {
            tick,
            note: opening.into(),
        });
        for (wait, note) in entries {
            let next = tick.checked_add(wait).filter(|_| wait <= CHECK_EVERY);
            tick = next.ok_or_else(|| StoredError::damaged(GAP))?;
            tape.push(Entry {
                tick,
                note: note.into(),
            });
        }
        let rest = header.ticks.checked_sub(tick);
        StoredError::unless(rest.is_some_and(|rest| rest <= CHECK_EVERY), GAP)?;
        let setup = Setup {
            mode: header.mode,
            seed: header.seed,
            kit: stored.kit,
            stake: stored.stake,
            dealt: stored.dealt.into_iter().collect(),
            nursery: stored.nursery.into(),
            practice: header.practice,
        };
        let mods = stored.mods.into_iter().map(ModFile::from).collect();
        Ok(Self {
            header,
            setup: Arc::new(setup),
            mods,
            tape,
        })
    }
}

impl Recorder {
    /// The run and its replay together. This takes milliseconds, so call it on a clone, off the
    /// frame's thread.
    pub fn to_bytes(&self) -> Vec<u8> {
        let replay = self.replay_so_far();
        let body = v1::Save {
            recording: replay.recording(),
            state: Keyframe::exact(self.run()).0.to_vec(),
            hash: self.run().hash(),
        };
        envelope::seal(Kind::Save, &v1::Header::from(&replay.header), &body)
    }

    /// Resumes a run with the mods that it carries. Under the rules and content that saved it, it
    /// goes on bit for bit. Under others it drops the solver's cache and starts a new segment.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, StoredError> {
        let (header, body) = envelope::open::<v1::Header>(Kind::Save, bytes)?;
        let save: v1::Save = body.read()?;
        let replay = Replay::from_recording(header.into(), save.recording)?;
        let content = replay.content();
        let state = Keyframe(save.state.into());
        let exact = (replay.tape.is_current(&content))
            .then(|| state.restore(&content, &replay.setup).ok())
            .flatten()
            .filter(|run| run.hash() == save.hash && run.ticks() == replay.header.ticks);
        match exact {
            Some(run) => Ok(Self::continuing(replay, run)),
            None => Self::spliced(replay, &content, state.without_solver()?),
        }
    }
}

impl From<&ReplayHeader> for v1::Header {
    fn from(live: &ReplayHeader) -> Self {
        Self {
            id: live.id.into(),
            mode: live.mode.into(),
            seed: live.seed,
            practice: live.practice,
            outcome: live.outcome.map(Into::into),
            round: live.round,
            score: live.score,
            ticks: live.ticks,
        }
    }
}

impl From<v1::Header> for ReplayHeader {
    fn from(stored: v1::Header) -> Self {
        Self {
            id: stored.id.into(),
            mode: stored.mode.into(),
            seed: stored.seed,
            practice: stored.practice,
            outcome: stored.outcome.map(Into::into),
            round: stored.round,
            score: stored.score,
            ticks: stored.ticks,
        }
    }
}

impl From<&Note> for v1::Entry {
    fn from(note: &Note) -> Self {
        match *note {
            Note::Segment {
                rules,
                content,
                ref start,
            } => Self::Segment {
                rules,
                content,
                start: start.as_ref().map(|it| it.0.to_vec()),
            },
            Note::Command(ref command) => Self::Command(command.into()),
            Note::Check(hashes) => Self::Check(hashes.map(u32::to_le_bytes)),
            Note::Keyframe(ref keyframe) => Self::Keyframe(keyframe.0.to_vec()),
        }
    }
}

impl From<v1::Entry> for Note {
    fn from(entry: v1::Entry) -> Self {
        match entry {
            v1::Entry::Segment {
                rules,
                content,
                start,
            } => Self::Segment {
                rules,
                content,
                start: start.map(|bytes| Keyframe(bytes.into())),
            },
            v1::Entry::Command(command) => Self::Command(command.into()),
            v1::Entry::Check(hashes) => Self::Check(hashes.map(u32::from_le_bytes)),
            v1::Entry::Keyframe(bytes) => Self::Keyframe(Keyframe(bytes.into())),
        }
    }
}

impl From<&Command> for v1::Command {
    fn from(command: &Command) -> Self {
        match *command {
            Command::Drop { x } => Self::Drop(x),
            Command::Swap => Self::Swap,
            Command::UseTonic { pocket } => Self::UseTonic(pocket),
            Command::Buy { offer } => Self::Buy(offer),
            Command::Sell(Holding::Slot(slot)) => Self::SellSlot(slot),
            Command::Sell(Holding::Pocket(pocket)) => Self::SellPocket(pocket),
            Command::Reroll => Self::Reroll,
            Command::Reorder { from, to } => Self::Reorder(from, to),
            Command::Fuse { ref slots } => Self::Fuse(slots.iter().copied().collect()),
            Command::Pluck { fruit } => Self::Pluck(fruit.get()),
            Command::SellFruit => Self::SellFruit,
            Command::NextRound => Self::NextRound,
            Command::GoOn => Self::GoOn,
            Command::Abandon => Self::Abandon,
        }
    }
}

impl From<v1::Command> for Command {
    fn from(command: v1::Command) -> Self {
        match command {
            v1::Command::Drop(x) => Self::Drop { x },
            v1::Command::Swap => Self::Swap,
            v1::Command::UseTonic(pocket) => Self::UseTonic { pocket },
            v1::Command::Buy(offer) => Self::Buy { offer },
            v1::Command::SellSlot(slot) => Self::Sell(Holding::Slot(slot)),
            v1::Command::SellPocket(pocket) => Self::Sell(Holding::Pocket(pocket)),
            v1::Command::Reroll => Self::Reroll,
            v1::Command::Reorder(from, to) => Self::Reorder { from, to },
            v1::Command::Fuse(slots) => Self::Fuse {
                slots: slots.into_iter().collect(),
            },
            v1::Command::Pluck(fruit) => Self::Pluck {
                fruit: FruitId::new(fruit),
            },
            v1::Command::SellFruit => Self::SellFruit,
            v1::Command::NextRound => Self::NextRound,
            v1::Command::GoOn => Self::GoOn,
            v1::Command::Abandon => Self::Abandon,
        }
    }
}
