//! Replays and saved runs to and from bytes. A saved run is its replay and its present state.

use std::sync::Arc;
use std::time::Duration;

use pomona_formats::{current as stored, v1};

use super::Keyframe;
use super::envelope::{self, Kind};
use crate::replay::{CHECK_EVERY, Entry, Log, Note};
use crate::{
    Command, FruitId, Holding, Mod, Recorder, Replay, ReplayHeader, Setup, Stack, StoredError,
};

const _: () = assert!(Mod::MOST_FILES <= stored::MOST_MOD_FILES);
const _: () = assert!(Stack::MOST_MODS <= stored::MOST_MODS);
const _: () = assert!(Log::MOST_ENTRIES + 1000 < stored::MOST_ENTRIES);

impl Replay {
    pub fn to_bytes(&self) -> Vec<u8> {
        envelope::seal(
            Kind::Replay,
            &stored::Header::from(&self.header),
            &self.recording(),
        )
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, StoredError> {
        let (header, body) = envelope::open::<v1::Header, stored::Header>(Kind::Replay, bytes)?;
        Self::from_recording(header.into(), body.read::<v1::Recording, _>()?)
    }

    /// Checks that the file is whole, and reads no further than its header.
    pub fn read_header(bytes: &[u8]) -> Result<ReplayHeader, StoredError> {
        Ok(
            envelope::open::<v1::Header, stored::Header>(Kind::Replay, bytes)?
                .0
                .into(),
        )
    }

    fn recording(&self) -> stored::Recording {
        let mut previous = 0;
        let entries = self.log.iter().map(|entry| {
            let wait = entry.tick - std::mem::replace(&mut previous, entry.tick);
            (wait, (&entry.note).into())
        });
        stored::Recording {
            kit: self.setup.kit.clone(),
            stake: self.setup.stake,
            dealt: self.setup.dealt.iter().cloned().collect(),
            nursery: (&self.setup.nursery).into(),
            mods: self.mods.iter().map(Into::into).collect(),
            entries: entries.collect(),
        }
    }

    fn from_recording(
        header: ReplayHeader,
        stored: stored::Recording,
    ) -> Result<Self, StoredError> {
        // No wait is longer than that between two checks, so a small file is also a short game.
        const GAP: &str = "its ticks do not add up";
        let mut entries = stored.entries.into_iter();
        let Some((mut tick, opening @ stored::Entry::Segment { .. })) = entries.next() else {
            return Err(StoredError::damaged("it does not start with a segment"));
        };
        let mut log = Log::default();
        log.push(Entry {
            tick,
            note: opening.into(),
        });
        for (wait, note) in entries {
            let next = tick.checked_add(wait).filter(|_| wait <= CHECK_EVERY);
            tick = next.ok_or_else(|| StoredError::damaged(GAP))?;
            log.push(Entry {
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
            challenge: header.challenge.clone(),
            dealt: stored.dealt.into_iter().collect(),
            nursery: stored.nursery.into(),
            practice: header.practice,
        };
        let mods = stored.mods.into_iter();
        let mods = mods.map(|it| Mod::new(&it.name, it.files)).collect();
        Ok(Self {
            header,
            setup: Arc::new(setup),
            mods,
            log,
        })
    }
}

impl Recorder {
    /// The run and its replay together. This takes milliseconds, so call it on a clone, off the
    /// frame's thread.
    pub fn to_bytes(&self) -> Vec<u8> {
        let replay = self.replay_so_far();
        let body = stored::Save {
            recording: replay.recording(),
            state: (&Keyframe::exact(self.run())).into(),
            hash: self.run().hash(),
        };
        envelope::seal(Kind::Save, &stored::Header::from(&replay.header), &body)
    }

    /// Resumes a run with the mods that it carries. Under the rules and content that saved it, it
    /// goes on bit for bit. Under others it drops the solver's cache and starts a new segment.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, StoredError> {
        let (header, body) = envelope::open::<v1::Header, stored::Header>(Kind::Save, bytes)?;
        let save: stored::Save = body.read::<v1::Save, _>()?;
        let replay = Replay::from_recording(header.into(), save.recording)?;
        let content = replay.content();
        let state = Keyframe::from(save.state);
        let exact = (replay.log.is_current(&content))
            .then(|| state.restore(&content, &replay.setup).ok())
            .flatten()
            .filter(|run| run.hash() == save.hash && run.ticks() == replay.header.ticks);
        match exact {
            Some(run) => Ok(Self::continuing(replay, run)),
            None => {
                let start = state.without_solver(&content, &replay.setup)?;
                Self::in_new_segment(replay, &content, start)
            }
        }
    }
}

impl From<&Mod> for stored::Mod {
    fn from(live: &Mod) -> Self {
        let files = live.files.iter();
        Self {
            name: live.name.clone(),
            files: files.map(|it| (it.name.clone(), it.text.clone())).collect(),
        }
    }
}

impl From<&ReplayHeader> for stored::Header {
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
            challenge: live.challenge.clone(),
            timed_millis: (live.timed).map(|time| time.as_millis().try_into().unwrap_or(u64::MAX)),
        }
    }
}

impl From<stored::Header> for ReplayHeader {
    fn from(stored: stored::Header) -> Self {
        Self {
            id: stored.id.into(),
            mode: stored.mode.into(),
            seed: stored.seed,
            practice: stored.practice,
            outcome: stored.outcome.map(Into::into),
            round: stored.round,
            score: stored.score,
            ticks: stored.ticks,
            challenge: stored.challenge,
            timed: stored.timed_millis.map(Duration::from_millis),
        }
    }
}

impl From<&Note> for stored::Entry {
    fn from(note: &Note) -> Self {
        match *note {
            Note::Segment {
                rules,
                content,
                ref start,
            } => Self::Segment {
                rules,
                content,
                start: start.as_ref().map(Into::into),
            },
            Note::Command(ref command) => Self::Command(command.into()),
            Note::Check(hashes) => Self::Check(hashes.map(u32::to_le_bytes)),
            Note::Keyframe(ref keyframe) => Self::Keyframe(keyframe.into()),
        }
    }
}

impl From<stored::Entry> for Note {
    fn from(entry: stored::Entry) -> Self {
        match entry {
            stored::Entry::Segment {
                rules,
                content,
                start,
            } => Self::Segment {
                rules,
                content,
                start: start.map(Into::into),
            },
            stored::Entry::Command(command) => Self::Command(command.into()),
            stored::Entry::Check(hashes) => Self::Check(hashes.map(u32::from_le_bytes)),
            stored::Entry::Keyframe(state) => Self::Keyframe(state.into()),
        }
    }
}

impl From<&Command> for stored::Command {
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
            Command::Fuse { ref slots, graft } => Self::Fuse {
                slots: slots.iter().copied().collect(),
                graft,
            },
            Command::HoldRitual { pocket, graft } => Self::HoldRitual { pocket, graft },
            Command::BuyOnto { offer, slot } => Self::BuyOnto { offer, slot },
            Command::Take { ref card } => Self::Take(card.to_string()),
            Command::Pluck { fruit } => Self::Pluck(fruit.get()),
            Command::BuyWare { ware } => Self::BuyWare(ware),
            Command::Pick { choice } => Self::Pick(choice),
            Command::SkipPack => Self::SkipPack,
            Command::BuyRank { slot } => Self::BuyRank(slot),
            Command::SellFruit => Self::SellFruit,
            Command::NextRound => Self::NextRound,
            Command::GoOn => Self::GoOn,
            Command::Abandon => Self::Abandon,
        }
    }
}

impl From<stored::Command> for Command {
    fn from(command: stored::Command) -> Self {
        match command {
            stored::Command::Drop(x) => Self::Drop { x },
            stored::Command::Swap => Self::Swap,
            stored::Command::UseTonic(pocket) => Self::UseTonic { pocket },
            stored::Command::Buy(offer) => Self::Buy { offer },
            stored::Command::SellSlot(slot) => Self::Sell(Holding::Slot(slot)),
            stored::Command::SellPocket(pocket) => Self::Sell(Holding::Pocket(pocket)),
            stored::Command::Reroll => Self::Reroll,
            stored::Command::Reorder(from, to) => Self::Reorder { from, to },
            stored::Command::HoldRitual { pocket, graft } => Self::HoldRitual { pocket, graft },
            stored::Command::BuyOnto { offer, slot } => Self::BuyOnto { offer, slot },
            stored::Command::Take(card) => Self::Take {
                card: card.as_str().into(),
            },
            stored::Command::Fuse { slots, graft } => Self::Fuse {
                graft,
                slots: slots.into_iter().collect(),
            },
            stored::Command::Pluck(fruit) => Self::Pluck {
                fruit: FruitId::new(fruit),
            },
            stored::Command::BuyWare(ware) => Self::BuyWare { ware },
            stored::Command::Pick(choice) => Self::Pick { choice },
            stored::Command::SkipPack => Self::SkipPack,
            stored::Command::BuyRank(slot) => Self::BuyRank { slot },
            stored::Command::SellFruit => Self::SellFruit,
            stored::Command::NextRound => Self::NextRound,
            stored::Command::GoOn => Self::GoOn,
            stored::Command::Abandon => Self::Abandon,
        }
    }
}
