//! One stored file and its backup.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use pomona_rules::{MAX_STORED_BYTES, StoredError};

use crate::file::{PendingWrite, read_bytes};
use crate::notice::{Cause, Notice};

/// Why a file's bytes were not accepted.
pub(crate) enum Rejection {
    Newer,
    Damaged(Cause),
}

impl From<StoredError> for Rejection {
    fn from(error: StoredError) -> Self {
        if error.is_newer() {
            Self::Newer
        } else {
            Self::Damaged(Cause::Stored(error))
        }
    }
}

/// What a file's backup holds.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Backup {
    /// The same bytes, so that the loss of either file costs nothing.
    Twin,
    /// The bytes saved before, which spares a second write to a file that is saved at every drop.
    Previous,
}

pub(crate) struct BackedUpFile {
    folder: PathBuf,
    pub(crate) name: String,
    backup: Backup,
    /// Whether this process holds the folder's lock.
    is_ours: bool,
    /// What is on disk must be left alone. Saving and clearing then do nothing.
    pub(crate) is_untouchable: bool,
}

enum Found<T> {
    Good(T, Vec<u8>),
    Missing,
    Damaged,
    /// Possibly good, though not for this program now, so an older backup must not stand in.
    Untouchable,
}

impl BackedUpFile {
    pub(crate) fn new(folder: &Path, name: &str, backup: Backup, is_ours: bool) -> Self {
        Self {
            folder: folder.to_owned(),
            name: name.to_owned(),
            backup,
            is_ours,
            is_untouchable: false,
        }
    }

    /// Loads the file, or its backup if it is missing or damaged.
    pub(crate) fn load<T>(
        &mut self,
        decode: impl Fn(&[u8]) -> Result<T, Rejection>,
        notices: &mut Vec<Notice>,
    ) -> Option<T> {
        let is_behind = self.backup == Backup::Previous;
        self.load_judging_backup(decode, |_, _| is_behind, notices)
    }

    /// As [`BackedUpFile::load`]. `is_behind` says whether a backup is older than its file was.
    pub(crate) fn load_judging_backup<T>(
        &mut self,
        decode: impl Fn(&[u8]) -> Result<T, Rejection>,
        is_behind: impl Fn(&T, &[u8]) -> bool,
        notices: &mut Vec<Notice>,
    ) -> Option<T> {
        let file = self.name.clone();
        let is_missing = match self.examine(file.clone(), &decode, notices) {
            Found::Good(value, _) => return Some(value),
            Found::Untouchable => return None,
            Found::Missing => true,
            Found::Damaged => false,
        };
        let Found::Good(value, bytes) = self.examine(self.backup_name(), &decode, notices) else {
            return None;
        };
        // A kill between the two renames of a save leaves just this, and is no mishap.
        if is_missing && self.backup == Backup::Previous {
            return Some(value);
        }
        notices.extend(is_missing.then(|| Notice::Missing { file: file.clone() }));
        let is_behind = is_behind(&value, &bytes);
        notices.push(Notice::Restored { file, is_behind });
        if self.backup == Backup::Twin {
            // If this fails, the next start finds the backup again.
            let _ = self.save(&bytes);
        }
        Some(value)
    }

    fn examine<T>(
        &mut self,
        file: String,
        decode: impl Fn(&[u8]) -> Result<T, Rejection>,
        notices: &mut Vec<Notice>,
    ) -> Found<T> {
        let decoded = match read_bytes(&self.folder.join(&file), MAX_STORED_BYTES) {
            Ok(bytes) => decode(&bytes).map(|value| (value, bytes)),
            Err(error) => match error.kind() {
                ErrorKind::NotFound | ErrorKind::NotADirectory => return Found::Missing,
                ErrorKind::InvalidData => Err(Rejection::Damaged(error.cause)),
                _ => {
                    notices.push(Notice::Unreadable {
                        file,
                        cause: error.cause,
                    });
                    self.is_untouchable = true;
                    return Found::Untouchable;
                }
            },
        };
        match decoded {
            Ok((value, bytes)) => Found::Good(value, bytes),
            Err(Rejection::Newer) => {
                notices.push(Notice::Newer { file });
                self.is_untouchable = true;
                Found::Untouchable
            }
            Err(Rejection::Damaged(cause)) => {
                notices.push(self.set_aside(file, cause));
                Found::Damaged
            }
        }
    }

    fn set_aside(&mut self, file: String, cause: Cause) -> Notice {
        let free_name = (1..u32::MAX)
            .map(|count| format!("{file}.damaged-{count}"))
            .find(|name| !self.folder.join(name).exists());
        let moved =
            |name: &String| fs::rename(self.folder.join(&file), self.folder.join(name)).is_ok();
        match free_name.filter(|name| self.is_writable() && moved(name)) {
            Some(kept_as) => Notice::Damaged {
                file,
                cause,
                kept_as,
            },
            None => {
                self.is_untouchable = self.is_ours;
                Notice::Unreadable { file, cause }
            }
        }
    }

    fn is_writable(&self) -> bool {
        self.is_ours && !self.is_untouchable
    }

    pub(crate) fn save(&self, bytes: &[u8]) -> io::Result<()> {
        if !self.is_writable() {
            return Ok(());
        }
        let [path, backup] = [&self.name, &self.backup_name()].map(|it| self.folder.join(it));
        let pending = PendingWrite::write(&path, bytes)?;
        match self.backup {
            Backup::Twin => {
                pending.commit()?;
                PendingWrite::write(&backup, bytes)?.commit()
            }
            Backup::Previous => {
                allow_missing(fs::rename(&path, backup))?;
                pending.commit()
            }
        }
    }

    /// Removes the file, and first its backup, which would otherwise come back to life.
    pub(crate) fn clear(&self) -> io::Result<()> {
        if !self.is_writable() {
            return Ok(());
        }
        allow_missing(fs::remove_file(self.folder.join(self.backup_name())))?;
        allow_missing(fs::remove_file(self.folder.join(&self.name)))
    }

    fn backup_name(&self) -> String {
        format!("{}.bak", self.name)
    }
}

fn allow_missing(result: io::Result<()>) -> io::Result<()> {
    result.or_else(|error| {
        if error.kind() == ErrorKind::NotFound {
            Ok(())
        } else {
            Err(error)
        }
    })
}
