//! Plays every group's runs on several threads. The results do not depend on how many.

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressStyle};
use pomona_bots::Bot;
use pomona_rules::{Content, HeldCard, Outcome, Run, Setup, SetupError, Summary};
use rayon::ThreadPoolBuilder;
use rayon::prelude::*;

use super::study::Group;
use crate::output::tell;
use crate::rounds::Rounds;

/// One finished run.
#[derive(Clone)]
pub(super) struct Record {
    pub summary: Summary,
    pub outcome: Outcome,
    /// Rounds cleared, and the share of its quota met in the round that was lost.
    pub progress: f64,
    pub rounds: Rounds,
    pub deck: Vec<HeldCard>,
}

/// A group with its runs, in order of seed.
pub(super) struct Sample {
    pub group: Group,
    pub records: Vec<Record>,
}

pub(super) fn play_all(
    content: &Arc<Content>,
    groups: Vec<Group>,
    max_drops: u32,
    threads: Option<NonZeroUsize>,
) -> Result<Vec<Sample>> {
    let twin_of = |index: usize| {
        groups[..index]
            .iter()
            .position(|g| g.plays_like(&groups[index]))
    };
    let twins: Vec<_> = (0..groups.len()).map(twin_of).collect();
    let distinct = groups.iter().zip(&twins).filter(|(_, twin)| twin.is_none());
    let jobs: Vec<_> = distinct
        .flat_map(|(g, _)| g.seeds.clone().map(move |seed| (g, seed)))
        .collect();
    let results = in_parallel(&jobs, threads, |&(group, seed)| {
        play(content, group, seed, max_drops)
    })?;

    let mut results = results.into_iter();
    let mut samples: Vec<Sample> = Vec::new();
    for (group, twin) in groups.iter().cloned().zip(twins) {
        let records = match twin {
            Some(earlier) => samples[earlier].records.clone(),
            None => (results.by_ref().take(group.seeds.clone().count()))
                .collect::<Result<_, _>>()
                .with_context(|| format!("{} in the {} study", group.name, group.study.name()))?,
        };
        samples.push(Sample { group, records });
    }
    Ok(samples)
}

/// The results are in the order of the jobs.
pub(crate) fn in_parallel<J: Sync, R: Send>(
    jobs: &[J],
    threads: Option<NonZeroUsize>,
    work: impl Fn(&J) -> R + Sync,
) -> Result<Vec<R>> {
    if jobs.is_empty() {
        return Ok(Vec::new());
    }
    let pool = ThreadPoolBuilder::new()
        .num_threads(threads.map_or(0, |threads| threads.get().min(jobs.len())))
        .build()
        .context("cannot start a thread; try fewer --threads")?;
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} runs, {eta} left")?;
    let bar = ProgressBar::new(jobs.len() as u64).with_style(style);
    let finished = AtomicUsize::new(0);
    let count_one = |_: &R| {
        bar.inc(1);
        // A log file shows no bar, so it gets a line at each tenth.
        let done = finished.fetch_add(1, Ordering::Relaxed) + 1;
        if bar.is_hidden() && done.is_multiple_of(jobs.len().div_ceil(10)) {
            tell(format_args!("{done}/{} runs", jobs.len()));
        }
    };
    // Runs differ widely in length, so each is a task of its own.
    let tasks = jobs.par_iter().with_max_len(1);
    let results = pool.install(|| tasks.map(&work).inspect(count_one).collect());
    bar.finish_and_clear();
    Ok(results)
}

fn play(
    content: &Arc<Content>,
    group: &Group,
    seed: u64,
    max_drops: u32,
) -> Result<Record, SetupError> {
    let mut run = Run::new(
        content.clone(),
        Setup {
            seed,
            ..group.setup.clone()
        },
    )?;
    let mut bot = Bot::new(group.style, seed);
    let rounds = Rounds::play(&mut bot, &mut run, max_drops);
    let summary = run.summary();
    let outcome = summary.outcome.unwrap_or(Outcome::Stopped);
    let lost_round = run.round().filter(|_| outcome != Outcome::Won);
    let share = lost_round.map_or(0.0, |round| round.score as f64 / round.quota.max(1) as f64);
    Ok(Record {
        progress: f64::from(summary.rounds_cleared) + share.min(1.0),
        deck: run.slots().to_vec(),
        rounds,
        summary,
        outcome,
    })
}
