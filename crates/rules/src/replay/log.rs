//! The record of a run: a list that only grows, and is cheap to clone at any length.

use std::sync::Arc;

use crate::stored::Keyframe;
use crate::{Command, Content, RULES_VERSION, Run};

/// Hashes are recorded after every command, and this many ticks apart in between.
pub(crate) const CHECK_EVERY: u32 = 120;
/// The first rules version with the streak and with mult, and so with the present scale of scores.
const RESCALED: u32 = 3;

#[derive(Clone, Debug)]
pub(crate) struct Entry {
    /// How many ticks had been played.
    pub(crate) tick: u32,
    pub(crate) note: Note,
}

#[derive(Clone, Debug)]
pub(crate) enum Note {
    /// What follows was played under these rules and content, from `start` or else the setup.
    Segment {
        rules: u32,
        content: u64,
        start: Option<Keyframe>,
    },
    Command(Command),
    /// The low half of each part's hash.
    Check([u32; 8]),
    Keyframe(Keyframe),
}

impl Note {
    pub(super) fn segment(content: &Content, start: Option<Keyframe>) -> Self {
        Self::Segment {
            rules: RULES_VERSION,
            content: content.hash(),
            start,
        }
    }

    pub(super) fn check(run: &Run) -> Self {
        Self::Check(Self::short_hashes(run))
    }

    pub(super) fn short_hashes(run: &Run) -> [u32; 8] {
        run.hashes().0.map(|hash| hash as u32)
    }

    /// For a segment, whether its rules scored on the scale before the present one.
    pub(super) fn is_on_old_scale(&self) -> Option<bool> {
        match *self {
            Self::Segment { rules, .. } => Some(rules < RESCALED),
            _ => None,
        }
    }

    /// For a segment, whether this version can play it exactly with this content.
    pub(super) fn is_current(&self, with: &Content) -> Option<bool> {
        match *self {
            Self::Segment { rules, content, .. } => {
                Some(rules == RULES_VERSION && content == with.hash())
            }
            _ => None,
        }
    }
}

/// Full chunks are shared between clones, so a clone copies a few pointers and one short chunk.
#[derive(Clone, Debug, Default)]
pub(crate) struct Log {
    chunks: Vec<Arc<[Entry]>>,
    open: Vec<Entry>,
    /// A little more than it takes to store.
    bytes: usize,
}

impl Log {
    const CHUNK: usize = 128;
    pub(crate) const MOST_ENTRIES: usize = 400_000;
    const MOST_BYTES: usize = 24 << 20;

    pub(crate) fn push(&mut self, entry: Entry) {
        self.bytes += 40;
        if let Note::Keyframe(state)
        | Note::Segment {
            start: Some(state), ..
        } = &entry.note
        {
            self.bytes += state.len();
        }
        self.open.push(entry);
        if self.open.len() == Self::CHUNK {
            self.chunks.push(std::mem::take(&mut self.open).into());
        }
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &Entry> {
        self.chunks
            .iter()
            .flat_map(|chunk| chunk.iter())
            .chain(&self.open)
    }

    /// Whether it is close to what a file may hold.
    pub(super) fn is_full(&self) -> bool {
        self.chunks.len() * Self::CHUNK >= Self::MOST_ENTRIES || self.bytes >= Self::MOST_BYTES
    }

    /// Whether its last segment is of this version and content.
    pub(crate) fn is_current(&self, content: &Content) -> bool {
        self.iter()
            .filter_map(|entry| entry.note.is_current(content))
            .last()
            == Some(true)
    }

    pub(super) fn is_all_current(&self, content: &Content) -> bool {
        self.iter()
            .all(|entry| entry.note.is_current(content) != Some(false))
    }
}

impl FromIterator<Entry> for Log {
    fn from_iter<I: IntoIterator<Item = Entry>>(entries: I) -> Self {
        let mut log = Self::default();
        entries.into_iter().for_each(|entry| log.push(entry));
        log
    }
}
