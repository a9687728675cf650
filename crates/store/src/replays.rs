//! The replays of finished runs.

use std::cmp::Reverse;
use std::mem::discriminant;
use std::path::{Path, PathBuf};
use std::{fs, io};

use pomona_locale::{Locale, t};
use pomona_rules::{MAX_STORED_BYTES, Replay, ReplayHeader, RunId};

use crate::file::{FileError, read_bytes, replace};

const NEWEST_KEPT: usize = 50;
const BEST_KEPT: usize = 10;

/// Reads a replay file.
pub fn read_replay(path: &Path) -> Result<Replay, FileError> {
    Replay::from_bytes(&read_bytes(path, MAX_STORED_BYTES)?).map_err(FileError::stored(path))
}

/// The only rule by which a replay is ever deleted, in words for the player.
pub fn pruning_rule(locale: Locale) -> String {
    t!(
        locale,
        "notice-pruning",
        newest = NEWEST_KEPT,
        best = BEST_KEPT
    )
}

/// The `replays` folder.
pub(crate) struct ReplayFolder {
    folder: PathBuf,
}

#[derive(Clone, Debug)]
pub struct ListedReplay {
    /// The file's name, for [`Store::read_replay`](crate::Store::read_replay).
    pub name: String,
    pub header: ReplayHeader,
}

impl ReplayFolder {
    pub(crate) fn new(data_folder: &Path) -> Self {
        Self {
            folder: data_folder.join("replays"),
        }
    }

    /// Every replay that this version can read, newest first. `pass_over` hears of the others.
    pub(crate) fn list(&self, mut pass_over: impl FnMut(&str, FileError)) -> Vec<ListedReplay> {
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let mut replays: Vec<_> = entries
            .filter_map(|entry| entry.file_name().into_string().ok())
            .filter(|name| name.ends_with(".replay"))
            .filter_map(|name| {
                let header = read_header(&self.folder.join(&name));
                let header = header.map_err(|error| pass_over(&name, error)).ok()?;
                Some(ListedReplay { name, header })
            })
            .collect();
        replays
            .sort_by_cached_key(|replay| Reverse((replay.header.id.started, replay.name.clone())));
        replays
    }

    pub(crate) fn read(&self, name: &str) -> Result<Replay, FileError> {
        read_replay(&self.folder.join(name))
    }

    /// Whether a run that counted towards a profile has ended here.
    pub(crate) fn has_a_ranked_run(&self) -> bool {
        let is_ranked = |it: &ListedReplay| !it.header.practice && is_ours(it);
        self.list(|_, _| {}).iter().any(is_ranked)
    }

    /// Adds a replay, in place of a shorter one of the same run, and prunes the others.
    pub(crate) fn add(&self, replay: &Replay) -> io::Result<()> {
        let name = file_name(replay.header().id);
        let path = self.folder.join(&name);
        // Another copy of the game has played the same run further.
        if read_header(&path).is_ok_and(|kept| kept.ticks > replay.header().ticks) {
            return Ok(());
        }
        fs::create_dir_all(&self.folder)?;
        replace(&path, &replay.to_bytes())?;
        let mut ours = self.list(|_, _| {});
        ours.retain(is_ours);
        // The new one counts as the newest even if the clock has been set back.
        ours.sort_by_key(|replay| replay.name != name);
        let older = ours.iter().skip(NEWEST_KEPT);
        for replay in older.filter(|replay| !is_among_the_best(&replay.header, &ours)) {
            // One that cannot be removed is no loss, and the next run tries again.
            let _ = fs::remove_file(self.folder.join(&replay.name));
        }
        Ok(())
    }
}

/// Whether it still has the name that the game gave it.
fn is_ours(replay: &ListedReplay) -> bool {
    replay.name == file_name(replay.header.id)
}

pub(crate) fn file_stem(id: RunId) -> String {
    format!("{}-{:016x}", id.started, id.nonce)
}

fn file_name(id: RunId) -> String {
    format!("{}.replay", file_stem(id))
}

fn read_header(path: &Path) -> Result<ReplayHeader, FileError> {
    Replay::read_header(&read_bytes(path, MAX_STORED_BYTES)?).map_err(FileError::stored(path))
}

/// Practice sets no records, so it is never among the best and never pushes a real run out.
fn is_among_the_best(header: &ReplayHeader, all: &[ListedReplay]) -> bool {
    let merit = |run: &ReplayHeader| (run.score, run.id.started, run.id.nonce);
    let beats_it = |other: &&ListedReplay| {
        let other = &other.header;
        !other.practice
            && discriminant(&other.mode) == discriminant(&header.mode)
            && merit(other) > merit(header)
    };
    !header.practice && all.iter().filter(beats_it).count() < BEST_KEPT
}
