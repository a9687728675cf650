//! One stored file and its backup, which holds the previous good bytes.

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

pub(crate) struct BackedUpFile {
    folder: PathBuf,
    pub(crate) name: String,
    /// False once what is on disk must be left alone. Saving and clearing then do nothing.
    writable: bool,
}

enum Found<T> {
    Good(T),
    Missing,
    Damaged,
    /// Possibly good, though not for this program now, so an older backup must not stand in.
    Untouchable,
}

impl BackedUpFile {
    pub(crate) fn new(folder: &Path, name: &str, writable: bool) -> Self {
        Self {
            folder: folder.to_owned(),
            name: name.to_owned(),
            writable,
        }
    }

    /// Loads the file, or its backup if it is missing or damaged.
    pub(crate) fn load<T>(
        &mut self,
        decode: impl Fn(&[u8]) -> Result<T, Rejection>,
        notices: &mut Vec<Notice>,
    ) -> Option<T> {
        let mut damaged = false;
        for file in [self.name.clone(), self.backup_name()] {
            match self.examine(file, &decode, notices) {
                Found::Good(value) => {
                    notices.extend(damaged.then(|| Notice::Restored {
                        file: self.name.clone(),
                    }));
                    return Some(value);
                }
                Found::Missing => {}
                Found::Damaged => damaged = true,
                Found::Untouchable => {
                    self.writable = false;
                    break;
                }
            }
        }
        None
    }

    fn examine<T>(
        &mut self,
        file: String,
        decode: impl Fn(&[u8]) -> Result<T, Rejection>,
        notices: &mut Vec<Notice>,
    ) -> Found<T> {
        let decoded = match read_bytes(&self.folder.join(&file), MAX_STORED_BYTES) {
            Ok(bytes) => decode(&bytes),
            Err(error) => match error.kind() {
                ErrorKind::NotFound | ErrorKind::NotADirectory => return Found::Missing,
                ErrorKind::InvalidData => Err(Rejection::Damaged(error.cause)),
                _ => {
                    notices.push(Notice::Unreadable {
                        file,
                        cause: error.cause,
                    });
                    return Found::Untouchable;
                }
            },
        };
        match decoded {
            Ok(value) => Found::Good(value),
            Err(Rejection::Newer) => {
                notices.push(Notice::Newer { file });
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
        match free_name.filter(|name| self.writable && moved(name)) {
            Some(kept_as) => Notice::Damaged {
                file,
                cause,
                kept_as,
            },
            None => {
                self.writable = false;
                Notice::Unreadable { file, cause }
            }
        }
    }

    /// Replaces the file. Between the two renames only the backup exists, which `load` accepts.
    pub(crate) fn save(&self, bytes: &[u8]) -> io::Result<()> {
        if !self.writable {
            return Ok(());
        }
        let path = self.folder.join(&self.name);
        let pending = PendingWrite::write(&path, bytes)?;
        allow_missing(fs::rename(&path, self.folder.join(self.backup_name())))?;
        pending.commit()
    }

    /// Removes the file, and first its backup, which would otherwise come back to life.
    pub(crate) fn clear(&self) -> io::Result<()> {
        if !self.writable {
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
