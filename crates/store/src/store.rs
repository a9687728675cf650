//! The data folder as the game sees it: loaded once, then written on a thread of its own.

use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};

use pomona_rules::{Profile, Recorder, Replay};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::file::FileError;
use crate::folder::{Folder, Job, SETTINGS, decode_run};
use crate::lock::Lock;
use crate::mod_order::ModOrder;
use crate::notice::{Notice, Unsaved};
use crate::replays::{ListedReplay, ReplayFolder};
use crate::settings;
use crate::writer::Writer;

/// What a data folder held, with defaults for what it did not.
pub struct Loaded<S> {
    pub settings: S,
    pub profile: Profile,
    /// The run to continue. Never one that is over.
    pub run: Option<Recorder>,
    /// The runs that made way for another, oldest first: see [`Store::keep_waiting`].
    pub waiting: Vec<Recorder>,
}

/// The player's files. Saving never blocks and never fails: a mishap comes back as a [`Notice`],
/// and lasting trouble as the [`Store::stoppage`]. Dropping the store waits for what is still being
/// written.
pub struct Store {
    path: PathBuf,
    writer: Writer,
    cut_off: Option<CutOff>,
    notices: Vec<Notice>,
    replays: ReplayFolder,
    /// The replays that the player has been told cannot be played.
    unlisted: BTreeSet<String>,
}

/// The profile cannot be written until the folder has been read again.
struct CutOff {
    reason: Notice,
    /// If so, all other files are still written.
    has_lock: bool,
    /// The latest of each that were to be saved.
    settings: Option<String>,
    mod_order: Option<String>,
}

impl Store {
    /// Opens `path`, which is made if it is missing. `S` is the type of the settings.
    pub fn open<S: DeserializeOwned + Default>(path: &Path) -> (Self, Loaded<S>) {
        Self::load(path, Lock::take(path))
    }

    fn load<S: DeserializeOwned + Default>(
        path: &Path,
        lock: Result<Lock, Notice>,
    ) -> (Self, Loaded<S>) {
        let (has_lock, mut reason, mut notices) = (lock.is_ok(), None, Vec::new());
        let mut folder = Folder::new(path, lock.map_err(|it| reason = Some(it)).ok());
        let settings = folder.settings.load(settings::decode, &mut notices);
        // For its notices, and so that a file which must be left alone is.
        folder.mod_order.load(ModOrder::decode, &mut notices);
        let profile = folder.load_profile(&mut notices);
        if has_lock && folder.profile.is_untouchable {
            let why = |it: &Notice| matches!(it, Notice::Newer { .. } | Notice::Unreadable { .. });
            reason = notices.iter().rposition(why).map(|at| notices.remove(at));
        }
        let run = folder.run.load(decode_run, &mut notices);
        let mut waiting = folder.load_waiting(&mut notices);
        // The last process died while a run was on its way from one file to the other.
        waiting.retain(|other| run.as_ref().is_none_or(|run| run.id() != other.id()));
        let mut loaded = Loaded {
            settings: settings.unwrap_or_default(),
            profile,
            run,
            waiting,
        };

        let mut store = Self {
            path: path.to_owned(),
            writer: Writer::start(folder),
            cut_off: reason.map(|reason| CutOff {
                reason,
                has_lock,
                settings: None,
                mod_order: None,
            }),
            notices,
            replays: ReplayFolder::new(path),
            unlisted: BTreeSet::new(),
        };

        // The last process died while it was finishing this run.
        if let Some(run) = loaded.run.take_if(|run| run.run().is_over()) {
            loaded.profile.bank(&run);
            store.finish_run(run, loaded.profile.clone());
        }
        (store, loaded)
    }

    /// Why the player's progress is not being saved, as of the last [`Store::take_notices`] or
    /// [`Store::flush`].
    pub fn stoppage(&self) -> Option<&Notice> {
        let cut_off = self.cut_off.as_ref().map(|it| &it.reason);
        cut_off.or(self.writer.failure())
    }

    /// Whether saves are being thrown away until [`Store::reopen`] works. One that has only failed
    /// is kept and tried again.
    pub fn is_cut_off(&self) -> bool {
        self.cut_off.is_some()
    }

    /// Whether another copy of the game may be changing the files.
    pub fn is_locked_out(&self) -> bool {
        self.cut_off.as_ref().is_some_and(|it| !it.has_lock)
    }

    /// If the store [is cut off](Store::is_cut_off) and need no longer be, returns what the folder
    /// holds now. The caller adds its own progress to that, and saves its profile and runs again.
    pub fn reopen<S: DeserializeOwned + Default>(&mut self) -> Option<Loaded<S>> {
        let lock = match self.cut_off.as_ref()?.has_lock {
            true => None,
            false => Some(Lock::take(&self.path).ok()?),
        };
        let mut look = Folder::new(&self.path, None);
        look.load_profile(&mut Vec::new());
        if look.profile.is_untouchable {
            return None;
        }
        self.writer.stop();
        let lock = lock.map_or_else(|| Lock::take(&self.path), Ok);
        let (store, loaded) = Self::load(&self.path, lock);
        let before = std::mem::replace(self, store).cut_off?;
        let settings = before.settings.map(Job::Settings);
        for job in settings
            .into_iter()
            .chain(before.mod_order.map(Job::ModOrder))
        {
            self.send(job);
        }
        if self.is_cut_off() {
            self.notices.clear();
            return None;
        }
        self.notices.push(Notice::Recovered);
        Some(loaded)
    }

    pub fn save_settings(&mut self, settings: &impl Serialize) {
        match toml::to_string(settings) {
            Ok(text) => self.send(Job::Settings(text)),
            Err(error) => self.notices.push(Notice::SaveFailed {
                file: Unsaved::File(SETTINGS.to_owned()),
                cause: io::Error::other(error),
            }),
        }
    }

    pub fn save_mod_order(&mut self, order: &ModOrder) {
        let text = toml::to_string(order).expect("names and switches always encode");
        self.send(Job::ModOrder(text));
    }

    pub fn save_profile(&mut self, profile: Profile) {
        self.send(Job::Profile(Box::new(profile)));
    }

    /// Saves a run in progress together with its replay.
    pub fn save_run(&mut self, run: Recorder) {
        self.send(Job::Run(Box::new(run)));
    }

    /// Keeps a run in progress in a file of its own, so that another can be saved in its place. It
    /// waits there until it is next saved or finished.
    pub fn keep_waiting(&mut self, run: Recorder) {
        self.send(Job::Wait(Box::new(run)));
    }

    /// Saves the profile that has banked `run`, stores the replay if it has a drop, and drops the saved run.
    pub fn finish_run(&mut self, run: Recorder, profile: Profile) {
        self.send(Job::Finish(Box::new(run), Box::new(profile)));
    }

    /// The replays of finished runs, newest first. One that cannot be played gets a notice, once.
    pub fn list_replays(&mut self) -> Vec<ListedReplay> {
        // The run that has just ended may still be being written.
        self.flush();
        self.replays.list(|file, error| {
            if self.unlisted.insert(file.to_owned()) {
                self.notices.push(Notice::Unlisted {
                    file: file.to_owned(),
                    cause: error.cause,
                });
            }
        })
    }

    pub fn read_replay(&self, name: &str) -> Result<Replay, FileError> {
        self.replays.read(name)
    }

    /// What the player has not yet been told. Call it every frame.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        self.catch_up(false);
        std::mem::take(&mut self.notices)
    }

    /// Whether, at the last [`Store::take_notices`] or since, a save had yet to be tried.
    pub fn is_busy(&self) -> bool {
        self.writer.is_busy()
    }

    /// Waits until every save so far has been tried.
    pub fn flush(&mut self) {
        self.catch_up(true);
    }

    fn catch_up(&mut self, wait: bool) {
        if self.writer.catch_up(wait) && !self.is_cut_off() {
            self.notices.push(Notice::Recovered);
        }
    }

    fn send(&mut self, job: Job) {
        match (&mut self.cut_off, &job) {
            (Some(cut_off), Job::Settings(text)) => cut_off.settings = Some(text.clone()),
            (Some(cut_off), Job::ModOrder(text)) => cut_off.mod_order = Some(text.clone()),
            _ => {}
        }
        self.writer.send(job);
    }
}
