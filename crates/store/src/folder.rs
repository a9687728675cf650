//! The data folder: its files, and the order in which they are written.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use pomona_rules::{Profile, Recorder, Replay, RunId};

use crate::backed_up::{BackedUpFile, Backup, Rejection};
use crate::lock::Lock;
use crate::mod_order;
use crate::notice::{Notice, Unsaved};
use crate::replays::{ReplayFolder, file_stem};

pub(crate) const SETTINGS: &str = "settings.toml";
const PROFILE: &str = "profile.sav";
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
    /// What a finish leaves to be done, since the next run need not wait for it.
    Replay(Box<Replay>),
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
    lock: Option<Lock>,
}

impl Folder {
    /// With no `lock` it is only read.
    pub(crate) fn new(path: &Path, lock: Option<Lock>) -> Self {
        let file = |name, backup| BackedUpFile::new(path, name, backup, lock.is_some());
        Self {
            path: path.to_owned(),
            settings: file(SETTINGS, Backup::Twin),
            mod_order: file(mod_order::FILE, Backup::Twin),
            profile: file(PROFILE, Backup::Twin),
            run: file("run.sav", Backup::Previous),
            replays: ReplayFolder::new(path),
            lock,
        }
    }

    /// A fresh one if there is none, with a notice if there should have been.
    pub(crate) fn load_profile(&mut self, notices: &mut Vec<Notice>) -> Profile {
        let before = notices.len();
        let decode = |bytes: &[u8]| Ok(Profile::from_bytes(bytes)?);
        // Version 1 kept the save before as its backup.
        let is_of_older_version = |profile: &Profile, bytes: &[u8]| profile.to_bytes() != bytes;
        let profile = (self.profile).load_judging_backup(decode, is_of_older_version, notices);
        profile.unwrap_or_else(|| {
            let (fresh, was_damaged) = (Profile::default(), notices.len() > before);
            if !self.profile.is_untouchable && (was_damaged || self.replays.has_a_ranked_run()) {
                let file = PROFILE.to_owned();
                notices.push(Notice::ProfileLost { file });
                // Only so that it is not said again.
                let _ = self.profile.save(&fresh.to_bytes());
            }
            fresh
        })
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
        BackedUpFile::new(&self.path, name, Backup::Previous, self.lock.is_some())
    }

    /// Does a job, and returns any other that it leaves. After an error it must be done again.
    pub(crate) fn write(&self, job: &Job) -> Result<Option<Job>, Failure> {
        if self.lock.is_none() {
            return Ok(None);
        }
        match job {
            Job::Settings(text) => save(&self.settings, text.as_bytes())?,
            Job::ModOrder(text) => save(&self.mod_order, text.as_bytes())?,
            Job::Profile(profile) => save(&self.profile, &profile.to_bytes())?,
            Job::Run(run) if !self.run.is_untouchable => {
                save(&self.run, &run.to_bytes())?;
                clear(&self.waiting(run.id()))?;
            }
            // A run whose usual file must be left alone is as safe among those that wait.
            Job::Run(run) | Job::Wait(run) => save(&self.waiting(run.id()), &run.to_bytes())?,
            Job::Finish(run, profile) => return self.finish(run, profile),
            Job::Replay(replay) => self.replays.add(replay).map_err(|cause| Failure {
                file: Unsaved::Replay,
                cause,
            })?,
        }
        Ok(None)
    }

    /// The run stays on disk until the profile has its gold. A start that finds it there banks it
    /// again, which the profile ignores if it has done so already.
    fn finish(&self, run: &Recorder, profile: &Profile) -> Result<Option<Job>, Failure> {
        // On a nearly full disk the small profile may fit where the run and its replay do not.
        let _ = self.run.save(&run.to_bytes());
        save(&self.profile, &profile.to_bytes())?;
        let has_drops = run.run().summary().drops > 0;
        let replay = has_drops.then(|| Job::Replay(Box::new(run.replay())));
        let unwritten = replay.filter(|job| self.write(job).is_err());
        clear(&self.waiting(run.id()))?;
        clear(&self.run)?;
        Ok(unwritten)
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
