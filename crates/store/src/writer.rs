//! The thread that writes, and its account of how that is going.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, TryRecvError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use crate::folder::{Folder, Job};
use crate::notice::Notice;
use crate::write_queue::WriteQueue;

/// Between tries at what the disk has refused.
const RETRY: Duration = Duration::from_secs(1);

/// Dropping it waits for what is still being written.
pub(crate) struct Writer {
    thread: Option<(Sender<Job>, JoinHandle<()>)>,
    reports: Receiver<Report>,
    /// Jobs sent that the thread has not yet tried.
    in_flight: usize,
    failure: Option<Notice>,
}

/// Of one pass.
struct Report {
    jobs: usize,
    failure: Option<Notice>,
}

impl Writer {
    pub(crate) fn start(folder: Folder) -> Self {
        let (jobs, job_queue) = mpsc::channel();
        let (reporter, reports) = mpsc::channel();
        let thread = thread::spawn(move || write_until_closed(&folder, &job_queue, &reporter));
        Self {
            thread: Some((jobs, thread)),
            reports,
            in_flight: 0,
            failure: None,
        }
    }

    pub(crate) fn send(&mut self, job: Job) {
        let sent = (self.thread.as_ref()).is_some_and(|(jobs, _)| jobs.send(job).is_ok());
        self.in_flight += usize::from(sent);
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.in_flight > 0
    }

    /// Why something is unwritten, as of the last [`Writer::catch_up`].
    pub(crate) fn failure(&self) -> Option<&Notice> {
        self.failure.as_ref()
    }

    /// Takes in the thread's reports, after every job so far has been tried if it is to `wait`.
    /// Says whether a failure has ended.
    pub(crate) fn catch_up(&mut self, wait: bool) -> bool {
        let was_failing = self.failure.is_some();
        loop {
            let next = match wait && self.is_busy() {
                true => self.reports.recv().map_err(TryRecvError::from),
                false => self.reports.try_recv(),
            };
            match next {
                Ok(report) => {
                    self.in_flight -= report.jobs;
                    self.failure = report.failure;
                }
                Err(TryRecvError::Empty) => return was_failing && self.failure.is_none(),
                Err(TryRecvError::Disconnected) => {
                    (self.in_flight, self.failure) = (0, Some(Notice::WriterCrashed));
                    return false;
                }
            }
        }
    }

    /// Tries once more at what is left, and lets go of the folder.
    pub(crate) fn stop(&mut self) {
        if let Some((jobs, thread)) = self.thread.take() {
            drop(jobs);
            // If it panicked, the panic hook has said so already.
            let _ = thread.join();
        }
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.stop();
    }
}

fn write_until_closed(folder: &Folder, queue: &Receiver<Job>, reporter: &Sender<Report>) {
    let mut pending = WriteQueue::default();
    loop {
        let first = match pending.is_empty() {
            true => queue.recv().map_err(RecvTimeoutError::from),
            false => queue.recv_timeout(RETRY),
        };
        if matches!(first, Err(RecvTimeoutError::Disconnected)) {
            pending.write_to(folder);
            return;
        }
        // A slow disk skips to the latest state rather than falling ever further behind.
        let mut jobs = 0;
        for job in first.into_iter().chain(queue.try_iter()) {
            pending.push(job);
            jobs += 1;
        }
        let failure = pending.write_to(folder);
        let _ = reporter.send(Report { jobs, failure });
    }
}
