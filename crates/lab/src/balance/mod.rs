//! `balance`: many bot games on all cores, summed up as JSON lines, CSV files and a page of plots.

mod aim;
mod gain;
mod grafts;
mod order;
mod page;
mod plot;
mod runner;
mod sandbox;
mod sheets;
mod stats;
mod study;
mod tally;
mod verdict;

use std::fs;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::value_parser;
use pomona_store::write_atomically;

use crate::content::ContentFlag;
use crate::output::{Output, tell};
use crate::player::PlayerFlags;
pub(crate) use runner::in_parallel;
use sandbox::Sandbox;
use study::Study;
use tally::Tally;
use verdict::Verdict;

/// Every run's record is kept in memory.
const MOST_RUNS: i64 = 100_000;
const MOST_DECKS: i64 = 10_000;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Runs in each group. Every group plays the same seeds
    #[arg(long, value_name = "N", default_value_t = 20)]
    #[arg(value_parser = value_parser!(u32).range(1..=MOST_RUNS))]
    runs: u32,
    /// Runs for each card in the cards study [default: half of --runs, 2 at least]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(2..=MOST_RUNS / 2))]
    card_runs: Option<u32>,
    /// Decks of five random sprites in the decks and order studies
    #[arg(long, value_name = "N", default_value_t = 40, value_parser = value_parser!(u32).range(1..=MOST_DECKS))]
    decks: u32,
    /// Pairs of random sprites in the grafts study
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = value_parser!(u32).range(1..=MOST_DECKS))]
    pairs: u32,
    /// What to measure. Each study varies one thing about the game that the other flags describe
    #[arg(
        long,
        value_enum,
        value_delimiter = ',',
        default_value = "survival,kits,stakes,cards"
    )]
    study: Vec<Study>,
    /// The folder for runs.csv, cards.csv and index.html
    #[arg(long, value_name = "DIR", default_value = "balance")]
    out: PathBuf,
    /// How many games to play at once [default: one a core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    #[command(flatten)]
    player: PlayerFlags,
    #[command(flatten)]
    content: ContentFlag,
}

pub(crate) fn run(args: &Args, out: &mut Output) -> Result<()> {
    let content = args.content.load()?;
    let groups = study::groups(args, &content)?;
    // Before the games, so that a bad path does not cost an hour of them.
    fs::create_dir_all(&args.out).with_context(|| args.out.display().to_string())?;
    let samples = runner::play_all(&content, groups, args.player.max_drops, args.threads)?;

    let (cards, others): (Vec<_>, Vec<_>) =
        samples.iter().partition(|s| s.group.study == Study::Cards);
    let tallies: Vec<_> = others
        .into_iter()
        .map(|sample| Tally::new(&content, sample))
        .collect();
    let gains = gain::measure(&content, &cards);
    let mut verdicts: Vec<_> = tallies.iter().filter_map(Verdict::on_skill).collect();
    verdicts.extend(Verdict::on_challenges(&tallies));
    let challenges = tallies.iter().filter(|it| it.study == Study::Challenges);
    let beaten = |it: &Tally| serde_json::json!({ "study": it.study, "challenge": it.group, "beaten": it.won > 0 });
    let mut details: Vec<_> = challenges.map(beaten).collect();
    let sandbox = Sandbox::new(args, &content)?;
    for (study, measure) in sandbox::STUDIES {
        if args.study.contains(&study) {
            let findings =
                measure(&sandbox).with_context(|| format!("the {} study", study.name()))?;
            details.extend(findings.details);
            verdicts.push(findings.verdict);
        }
    }

    let page = args.out.join("index.html");
    write_atomically(
        &args.out.join("runs.csv"),
        &sheets::runs(&content, &samples)?,
    )?;
    write_atomically(&args.out.join("cards.csv"), &sheets::cards(&gains)?)?;
    write_atomically(
        &page,
        page::html(&content, &samples, &tallies, &gains, &verdicts)?.as_bytes(),
    )?;
    tell(format_args!(
        "wrote {}, with runs.csv and cards.csv beside it",
        page.display()
    ));
    tallies.iter().try_for_each(|tally| out.json(tally))?;
    gains.iter().try_for_each(|gain| out.json(gain))?;
    details.iter().try_for_each(|detail| out.json(detail))?;
    verdicts.iter().try_for_each(|verdict| out.json(verdict))
}
