//! What is still to be written, kept in order and tried again until the disk takes it.

use std::collections::VecDeque;
use std::mem::{self, discriminant};

use crate::folder::{Failure, Folder, Job};
use crate::notice::Notice;

#[derive(Default)]
pub(crate) struct WriteQueue {
    jobs: Vec<Job>,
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

    pub(crate) fn is_empty(&self) -> bool {
        self.jobs.is_empty()
    }

    /// Writes all that it can. Returns the first failure, if anything is left.
    pub(crate) fn write_to(&mut self, folder: &Folder) -> Option<Notice> {
        let mut failed: Vec<(Job, Failure)> = Vec::new();
        let mut jobs = VecDeque::from(mem::take(&mut self.jobs));
        while let Some(job) = jobs.pop_front() {
            // A job that failed earlier in this pass must not later overwrite this newer one.
            failed.retain(|(older, _)| !supersedes(&job, older));
            match folder.write(&job) {
                Ok(None) => {}
                Ok(Some(left)) => jobs.push_front(left),
                Err(failure) => {
                    let blocks = is_barrier(&job);
                    failed.push((job, failure));
                    if blocks {
                        break;
                    }
                }
            }
        }
        let (failed, failures): (Vec<_>, Vec<_>) = failed.into_iter().unzip();
        self.jobs = failed.into_iter().chain(jobs).collect();
        let Failure { file, cause } = failures.into_iter().next()?;
        Some(Notice::SaveFailed { file, cause })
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
        Job::Replay(_) => false,
        _ => discriminant(newer) == discriminant(older),
    }
}
