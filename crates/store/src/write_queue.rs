//! What is still to be written, kept in order and tried again until the disk takes it.

use std::mem::{self, discriminant};

use crate::folder::{Folder, Job};
use crate::notice::Notice;

#[derive(Default)]
pub(crate) struct WriteQueue {
    jobs: Vec<Job>,
    /// The player has been told of a failure, and not yet that it is over.
    failing: bool,
}

impl WriteQueue {
    /// Adds a job in place of a waiting one that it makes pointless.
    pub(crate) fn push(&mut self, job: Job) {
        let open = self
            .jobs
            .iter()
            .rposition(is_barrier)
            .map_or(0, |barrier| barrier + 1);
        match self.jobs[open..]
            .iter_mut()
            .find(|old| discriminant(*old) == discriminant(&job))
        {
            Some(old) => *old = job,
            None => self.jobs.push(job),
        }
    }

    /// Writes all that it can. Returns a notice when writing starts to fail, or stops failing.
    pub(crate) fn write_to(&mut self, folder: &Folder) -> Option<Notice> {
        let mut failures = Vec::new();
        let mut blocked = false;
        for job in mem::take(&mut self.jobs) {
            if blocked {
                self.jobs.push(job);
                continue;
            }
            // A job that failed earlier in this pass must not later overwrite this newer one.
            self.jobs.retain(|failed| !supersedes(&job, failed));
            if let Err(failure) = folder.write(&job, &mut failures) {
                failures.push(failure);
                blocked = is_barrier(&job);
                self.jobs.push(job);
            }
        }
        let was_failing = mem::replace(&mut self.failing, !failures.is_empty());
        match (was_failing, failures.pop()) {
            (false, Some(failure)) => Some(Notice::SaveFailed {
                file: failure.file,
                cause: failure.cause,
            }),
            (true, None) => Some(Notice::Recovered),
            _ => None,
        }
    }
}

/// Nothing passes or replaces these. The order around a finish is what banks gold once, and a run
/// that waits must be safe before the next takes its file.
fn is_barrier(job: &Job) -> bool {
    matches!(job, Job::Finish(..) | Job::Wait(_))
}

fn supersedes(newer: &Job, older: &Job) -> bool {
    match newer {
        Job::Finish(..) => matches!(older, Job::Run(_) | Job::Profile(_)),
        _ => discriminant(newer) == discriminant(older),
    }
}
