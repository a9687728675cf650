//! The data folder: its lock, its files, and the order in which they are written.

use std::collections::BTreeSet;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use pomona_rules::{Profile, Recorder, RunId};

use crate::backed_up::{BackedUpFile, Rejection};
use crate::mod_order;
use crate::notice::{Notice, Unsaved};
use crate::replays::{ReplayFolder, file_stem};

pub(crate) const SETTINGS: &str = "settings.toml";
/// The files of the runs that wait are named for this and their ids.
const WAITING: &str = "waiting-";

/// One thing to write.
pub(crate) enum Job {
    Settings(String),
    ModOrder(String),
    Profile(Box<Profile>),
    Run(Box<Recorder>),
    /// A run in progress that makes way for another.
    Wait(Box<Recorder>),
    /// A run that is over, and the profile that has banked it.
    Finish(Box<Recorder>, Box<Profile>),
}

pub(crate) struct Failure {
    pub(crate) file: Unsaved,
    pub(crate) cause: io::Error,
}

pub(crate) struct Folder {
    path: PathBuf,
    pub(crate) settings: BackedUpFile,
    pub(crate) mod_order: BackedUpFile,
    pub(crate) profile: BackedUpFile,
    pub(crate) run: BackedUpFile,
    replays: ReplayFolder,
    /// The system lets go of it however the process ends, so it is never stale.
    lock: Option<File>,
}

impl Folder {
    /// Opens the folder, to read only if it cannot be locked.
    pub(crate) fn open(path: &Path, notices: &mut Vec<Notice>) -> Self {
        let lock = lock(path).map_err(|notice| notices.push(notice)).ok();
        let file = |name| BackedUpFile::new(path, name, lock.is_some());
        Self {
            path: path.to_owned(),
            settings: file(SETTINGS),
            mod_order: file(mod_order::FILE),
            profile: file("profile.sav"),
            run: file("run.sav"),
            replays: ReplayFolder::new(path),
            lock,
        }
    }

    /// The runs that wait, oldest first.
    pub(crate) fn load_waiting(&self, notices: &mut Vec<Notice>) -> Vec<Recorder> {
        let entries = fs::read_dir(&self.path).into_iter().flatten().flatten();
        // A set, because a file and its backup count as one.
        let names: BTreeSet<_> = entries
            .filter_map(|entry| entry.file_name().into_string().ok())
            .map(|name| name.trim_end_matches(".bak").to_owned())
            .filter(|name| name.starts_with(WAITING) && name.ends_with(".sav"))
            .collect();
        let mut runs: Vec<_> = names
            .iter()
            .filter_map(|name| {
                let run = self.file(name).load(decode_run, notices)?;
                // A renamed copy is not ours to offer: it could never be cleared away.
                (self.waiting(run.id()).name == *name).then_some(run)
            })
            .collect();
        runs.sort_by_key(|run| run.id().started);
        runs
    }

    fn waiting(&self, id: RunId) -> BackedUpFile {
        self.file(&format!("{WAITING}{}.sav", file_stem(id)))
    }

    fn file(&self, name: &str) -> BackedUpFile {
        BackedUpFile::new(&self.path, name, self.lock.is_some())
    }

    /// Does a job. After an error it must be done again; what went wrong short of that is
    /// added to `lesser`.
    pub(crate) fn write(&self, job: &Job, lesser: &mut Vec<Failure>) -> Result<(), Failure> {
        if self.lock.is_none() {
            return Ok(());
        }
        match job {
            Job::Settings(text) => save(&self.settings, text.as_bytes()),
            Job::ModOrder(text) => save(&self.mod_order, text.as_bytes()),
            Job::Profile(profile) => save(&self.profile, &profile.to_bytes()),
            Job::Run(run) => {
                save(&self.run, &run.to_bytes())?;
                clear(&self.waiting(run.id()))
            }
            Job::Wait(run) => save(&self.waiting(run.id()), &run.to_bytes()),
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
        let stored = self.replays.add(&run.replay());
        lesser.extend(stored.err().map(|cause| Failure {
            file: Unsaved::Replay,
            cause,
        }));
        clear(&self.waiting(run.id()))?;
        clear(&self.run)
    }
}

impl Drop for Folder {
    /// Closing the file is not enough while a child process that is starting still shares it.
    fn drop(&mut self) {
        let _ = self.lock.as_ref().map(File::unlock);
    }
}

pub(crate) fn decode_run(bytes: &[u8]) -> Result<Recorder, Rejection> {
    Ok(Recorder::from_bytes(bytes)?)
}

fn save(file: &BackedUpFile, bytes: &[u8]) -> Result<(), Failure> {
    file.save(bytes).map_err(failure_of(file))
}

fn clear(file: &BackedUpFile) -> Result<(), Failure> {
    file.clear().map_err(failure_of(file))
}

fn failure_of(file: &BackedUpFile) -> impl Fn(io::Error) -> Failure {
    |cause| Failure {
        file: Unsaved::File(file.name.clone()),
        cause,
    }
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
