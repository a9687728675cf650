//! The lock that lets one copy of the game write to a data folder.

use std::fs::{self, File, TryLockError};
use std::io::ErrorKind;
use std::path::Path;

use crate::notice::Notice;

/// The system lets go of it however the process ends, so it is never stale.
pub(crate) struct Lock(File);

impl Lock {
    /// Makes the folder if it is missing.
    pub(crate) fn take(folder: &Path) -> Result<Self, Notice> {
        let unwritable = |cause| Notice::Unwritable {
            folder: folder.to_owned(),
            cause,
        };
        fs::create_dir_all(folder).map_err(unwritable)?;
        let file = File::create(folder.join("lock")).map_err(unwritable)?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => Err(Notice::InUse),
            // Where a file system has no locks, saving unguarded is better than never saving.
            Err(TryLockError::Error(cause)) if cause.kind() != ErrorKind::Unsupported => {
                Err(unwritable(cause))
            }
            _ => Ok(Self(file)),
        }
    }
}

impl Drop for Lock {
    /// Closing the file is not enough while a child process that is starting still shares it.
    fn drop(&mut self) {
        let _ = self.0.unlock();
    }
}
