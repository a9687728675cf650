//! The data folder: its lock, its files, and the order in which they are written.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::Path;

use pomona_rules::{Profile, Recorder};

use crate::notice::Notice;
use crate::shelf::Shelf;
use crate::slot::Slot;

/// One thing to write.
pub(crate) enum Job {
    Settings(String),
    Profile(Box<Profile>),
    Run(Box<Recorder>),
    /// A run that is over, and the profile that has banked it.
    Finish(Box<Recorder>, Box<Profile>),
}

pub(crate) struct Failure {
    pub(crate) file: &'static str,
    pub(crate) cause: io::Error,
}

pub(crate) struct Folder {
    pub(crate) settings: Slot,
    pub(crate) profile: Slot,
    pub(crate) run: Slot,
    shelf: Shelf,
    /// The system lets go of it however the process ends, so it is never stale.
    lock: Option<File>,
}

impl Folder {
    /// Opens the folder, to read only if it cannot be locked.
    pub(crate) fn open(path: &Path, notices: &mut Vec<Notice>) -> Self {
        let lock = lock(path).map_err(|notice| notices.push(notice)).ok();
        let slot = |name| Slot::new(path, name, lock.is_some());
        Self {
            settings: slot("settings.toml"),
            profile: slot("profile.sav"),
            run: slot("run.sav"),
            shelf: Shelf::new(path),
            lock,
        }
    }

    /// Does a job. After an error it must be done again; what went wrong short of that is
    /// added to `lesser`.
    pub(crate) fn write(&self, job: &Job, lesser: &mut Vec<Failure>) -> Result<(), Failure> {
        if self.lock.is_none() {
            return Ok(());
        }
        match job {
            Job::Settings(text) => save(&self.settings, text.as_bytes()),
            Job::Profile(profile) => save(&self.profile, &profile.to_bytes()),
            Job::Run(run) => save(&self.run, &run.to_bytes()),
            Job::Finish(run, profile) => self.finish(run, profile, lesser),
        }
    }

    /// The run stays on disk until the profile has its gold. A start that finds it there banks it
    /// again, which the profile ignores if it has done so already.
    fn finish(
        &self,
        run: &Recorder,
        profile: &Profile,
        lesser: &mut Vec<Failure>,
    ) -> Result<(), Failure> {
        // On a nearly full disk the small profile may fit where these large files do not.
        lesser.extend(save(&self.run, &run.to_bytes()).err());
        save(&self.profile, &profile.to_bytes())?;
        let shelved = self.shelf.add(&run.replay());
        lesser.extend(shelved.err().map(|cause| Failure {
            file: "the replay",
            cause,
        }));
        self.run.clear().map_err(|cause| Failure {
            file: self.run.name,
            cause,
        })
    }
}

impl Drop for Folder {
    /// Closing the file is not enough while a child process that is starting still shares it.
    fn drop(&mut self) {
        let _ = self.lock.as_ref().map(File::unlock);
    }
}

fn save(slot: &Slot, bytes: &[u8]) -> Result<(), Failure> {
    slot.save(bytes).map_err(|cause| Failure {
        file: slot.name,
        cause,
    })
}

fn lock(folder: &Path) -> Result<File, Notice> {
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
        _ => Ok(file),
    }
}
