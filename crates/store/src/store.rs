//! The data folder as the game sees it: loaded once, then written on a thread of its own.

use std::collections::BTreeSet;
use std::io;
use std::path::Path;
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::thread::{self, JoinHandle};

use pomona_rules::{Profile, Recorder, Replay};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::file::FileError;
use crate::folder::{Folder, Job, SETTINGS, decode_run};
use crate::mod_order::ModOrder;
use crate::notice::{Notice, Unsaved};
use crate::replays::{ListedReplay, ReplayFolder};
use crate::settings;
use crate::write_queue::WriteQueue;

/// What a data folder held, with defaults for what it did not.
pub struct Loaded<S> {
    pub settings: S,
    pub profile: Profile,
    /// The run to continue. Never one that is over.
    pub run: Option<Recorder>,
    /// The runs that made way for another, oldest first: see [`Store::keep_waiting`].
    pub waiting: Vec<Recorder>,
}

/// The player's files. Saving never blocks and never fails: trouble comes back as [`Notice`]s.
/// Dropping the store waits for what is still being written.
pub struct Store {
    writer: Option<(Sender<Job>, JoinHandle<()>)>,
    reports: Receiver<Report>,
    /// Jobs sent that the writer has not yet tried.
    in_flight: usize,
    notices: Vec<Notice>,
    replays: ReplayFolder,
    /// The replays that the player has been told cannot be played.
    unlisted: BTreeSet<String>,
}

/// The writer's account of one pass.
struct Report {
    jobs: usize,
    notice: Option<Notice>,
}

impl Store {
    /// Opens `path`, which is made if it is missing. `S` is the type of the settings.
    pub fn open<S: DeserializeOwned + Default>(path: &Path) -> (Self, Loaded<S>) {
        let mut notices = Vec::new();
        let mut folder = Folder::open(path, &mut notices);
        let settings = folder.settings.load(settings::decode, &mut notices);
        // For its notices, and so that a file which must be left alone is.
        folder.mod_order.load(ModOrder::decode, &mut notices);
        let profile = folder
            .profile
            .load(|bytes| Ok(Profile::from_bytes(bytes)?), &mut notices);
        let run = folder.run.load(decode_run, &mut notices);
        let mut waiting = folder.load_waiting(&mut notices);
        // The last process died while a run was on its way from one file to the other.
        waiting.retain(|other| run.as_ref().is_none_or(|run| run.id() != other.id()));
        let mut loaded = Loaded {
            settings: settings.unwrap_or_default(),
            profile: profile.unwrap_or_default(),
            run,
            waiting,
        };

        let (jobs, job_queue) = mpsc::channel();
        let (reporter, reports) = mpsc::channel();
        let thread = thread::spawn(move || write_until_closed(&folder, &job_queue, &reporter));
        let writer = Some((jobs, thread));
        let mut store = Self {
            writer,
            reports,
            in_flight: 0,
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

    /// Saves the profile that has banked `run`, stores the run's replay, and drops the saved run.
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
        self.collect_reports(|reports| reports.try_recv());
        std::mem::take(&mut self.notices)
    }

    /// Whether, at the last [`Store::take_notices`] or since, a save had yet to be tried.
    pub fn is_busy(&self) -> bool {
        self.in_flight > 0
    }

    /// Waits until every save so far has been tried.
    pub fn flush(&mut self) {
        self.collect_reports(|reports| Ok(reports.recv()?));
    }

    /// Takes in the writer's reports for as long as `next` has one.
    fn collect_reports(
        &mut self,
        next: impl Fn(&Receiver<Report>) -> Result<Report, TryRecvError>,
    ) {
        while self.is_busy() {
            match next(&self.reports) {
                Ok(report) => {
                    self.in_flight -= report.jobs;
                    self.notices.extend(report.notice);
                }
                Err(TryRecvError::Empty) => return,
                Err(TryRecvError::Disconnected) => {
                    self.in_flight = 0;
                    self.notices.push(Notice::WriterCrashed);
                }
            }
        }
    }

    fn send(&mut self, job: Job) {
        let sent = self
            .writer
            .as_ref()
            .is_some_and(|(jobs, _)| jobs.send(job).is_ok());
        self.in_flight += usize::from(sent);
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        if let Some((jobs, thread)) = self.writer.take() {
            drop(jobs);
            // If the writer panicked, the panic hook has said so already.
            let _ = thread.join();
        }
    }
}

fn write_until_closed(folder: &Folder, queue: &Receiver<Job>, reporter: &Sender<Report>) {
    let mut pending = WriteQueue::default();
    while let Ok(first) = queue.recv() {
        // A slow disk skips to the latest state rather than falling ever further behind.
        let mut jobs = 0;
        for job in [first].into_iter().chain(queue.try_iter()) {
            pending.push(job);
            jobs += 1;
        }
        let _ = reporter.send(Report {
            jobs,
            notice: pending.write_to(folder),
        });
    }
    pending.write_to(folder);
}
