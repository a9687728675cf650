//! `soak`: bot runs across every kit, stake and challenge, watched for anything that breaks.

use std::num::NonZeroUsize;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;

use anyhow::{Result, ensure};
use clap::value_parser;
use pomona_bots::{Bot, Strategy, Style};
use pomona_rules::effects::{Dice, Kind};
use pomona_rules::{
    Content, Outcome, Phase, Recorder, Replay, Run, RunId, Setup, TICKS_PER_SECOND, Unlock,
};
use serde::Serialize;

use crate::balance::in_parallel;
use crate::content::ContentFlag;
use crate::output::Output;

/// A fruit that has left never comes back, so not every tick needs looking at.
const TICKS_A_LOOK: u32 = 8;
/// Greedy waits for its last drop to land, and no longer.
const GREEDY_PACE: u32 = 60;
/// A careless bot is out by the third round, so half of them are dealt sprites that go further.
const DEALT_SPRITES: usize = 4;
const DEALT_RANK: u8 = 9;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// How many runs to play
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = value_parser!(u32).range(1..=10_000_000))]
    runs: u32,
    /// The first run's seed. A seed picks the setup and the bot, so --runs 1 repeats a failure
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u32,
    /// The percentage of runs that greedy plays. Random plays the rest
    #[arg(long, value_name = "PERCENT", default_value_t = 10, value_parser = value_parser!(u32).range(..=100))]
    greedy: u32,
    /// A round that lasts longer than this is endless
    #[arg(long, value_name = "SECONDS", default_value_t = 300)]
    patience: u16,
    /// How many games to play at once [default: one a core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    #[command(flatten)]
    content: ContentFlag,
}

#[derive(Serialize)]
#[serde(tag = "fault", content = "detail", rename_all = "snake_case")]
enum Fault {
    Panic(String),
    Escape(String),
    EndlessRound(u32),
    Mismatch(String),
}

#[derive(Serialize)]
struct Failure {
    seed: u64,
    bot: &'static str,
    kit: Option<String>,
    stake: u8,
    challenge: Option<String>,
    #[serde(flatten)]
    fault: Fault,
}

#[derive(Default, Serialize)]
struct Totals {
    runs: u32,
    /// The different pairs of kit and stake, and the challenges, that were played.
    setups: u64,
    won: u32,
    rounds: u64,
    ticks: u64,
    failures: u32,
}

/// What is kept of a run that went well.
struct Played {
    won: bool,
    rounds: u32,
    ticks: u32,
}

pub(crate) fn run(args: &Args, out: &mut Output) -> Result<()> {
    let content = args.content.load()?;
    let seeds: Vec<u64> = (args.seed.into()..).take(args.runs as usize).collect();
    let mut totals = Totals {
        runs: args.runs,
        setups: setup_count(&content).min(args.runs.into()),
        ..Totals::default()
    };
    for outcome in in_parallel(&seeds, args.threads, |&seed| trial(args, &content, seed))? {
        match outcome {
            Ok(played) => {
                totals.won += u32::from(played.won);
                totals.rounds += u64::from(played.rounds);
                totals.ticks += u64::from(played.ticks);
            }
            Err(failure) => {
                totals.failures += 1;
                out.json(&failure)?;
            }
        }
    }
    out.json(&totals)?;
    let failures = totals.failures;
    ensure!(failures == 0, "{failures} of {} runs failed", args.runs);
    Ok(())
}

fn trial(args: &Args, content: &Arc<Content>, seed: u64) -> Result<Played, Box<Failure>> {
    let mut dice = Dice::new(seed, "soak");
    let mut setup = setup(content, seed, &mut dice);
    let (bot, pace) = if dice.below(100) < args.greedy {
        (Strategy::Greedy, GREEDY_PACE)
    } else {
        (Strategy::Random, 0)
    };
    if bot == Strategy::Random && dice.below(2) == 0 {
        let sprites = content.deck().iter().filter(|it| it.kind == Kind::Sprite);
        let mut names: Vec<_> = sprites
            .map(|it| format!("{}:{DEALT_RANK}", it.id))
            .collect();
        dice.shuffle(&mut names);
        setup.dealt = names.into_iter().take(DEALT_SPRITES).collect();
    }
    let style = Style {
        pace,
        ..Style::new(bot)
    };
    let patience = u32::from(args.patience) * TICKS_PER_SECOND;
    let game = AssertUnwindSafe(|| play(content, &setup, style, patience));
    let outcome = panic::catch_unwind(game).unwrap_or_else(|cause| {
        let text = cause.downcast_ref::<&str>().map(|it| (*it).to_owned());
        let text = text.or_else(|| cause.downcast_ref::<String>().cloned());
        Err(Fault::Panic(text.unwrap_or_default()))
    });
    outcome.map_err(|fault| {
        Box::new(Failure {
            seed,
            bot: bot.name(),
            kit: setup.kit,
            stake: setup.stake + 1,
            challenge: setup.challenge,
            fault,
        })
    })
}

fn setup_count(content: &Content) -> u64 {
    (content.kits().len() * content.stakes().len() + content.challenges().len()) as u64
}

/// Seeds take the setups in turn. A Harvest also gets any bucket, and half of the Nursery.
fn setup(content: &Content, seed: u64, dice: &mut Dice) -> Setup {
    let turn = (seed % setup_count(content)) as usize;
    let Some(turn) = turn.checked_sub(content.challenges().len()) else {
        return Setup::of_challenge(&content.challenges()[turn].id, seed);
    };
    let kits = content.kits();
    let mut setup = Setup {
        kit: Some(kits[turn % kits.len()].id.clone()),
        stake: (turn / kits.len()) as u8,
        ..Setup::harvest(seed)
    };
    let mut buckets = Vec::new();
    for upgrade in content.upgrades() {
        let id = upgrade.id.clone();
        if matches!(upgrade.unlocks, Some(Unlock::Bucket(_))) {
            buckets.push(id);
        } else if dice.below(2) == 0 {
            setup.nursery.levels.insert(id, upgrade.levels);
        }
    }
    setup.nursery.bucket = dice.pick(buckets);
    setup
}

fn play(
    content: &Arc<Content>,
    setup: &Setup,
    style: Style,
    patience: u32,
) -> Result<Played, Fault> {
    let run = Run::new(content.clone(), setup.clone()).expect("checked content starts its runs");
    let mut game = Recorder::new(run, RunId::default());
    let (mut fault, mut round_start) = (None, 0);
    Bot::new(style, setup.seed).play_until(&mut game, |run| {
        if run.phase() != Phase::Playing {
            round_start = run.ticks();
        }
        if run.ticks() - round_start > patience {
            fault = Some(Fault::EndlessRound(run.summary().round));
        } else if run.ticks().is_multiple_of(TICKS_A_LOOK) || run.is_over() {
            fault = escape(run);
        }
        fault.is_some()
    });
    fault.map_or_else(|| verify(&game).map_err(Fault::Mismatch), Err)?;
    let summary = game.run().summary();
    Ok(Played {
        won: summary.outcome == Some(Outcome::Won),
        rounds: summary.round,
        ticks: summary.ticks,
    })
}

fn escape(run: &Run) -> Option<Fault> {
    let bucket = run.bucket();
    let at = bucket.fruits().find(|it| !bucket.contains(it.at))?.at;
    let (x, y, tick) = (at.x.to_num::<i32>(), at.y.to_num::<i32>(), run.ticks());
    Some(Fault::Escape(format!(
        "a fruit is at {x}, {y} on tick {tick}"
    )))
}

/// Plays the replay as it would be read from its file.
fn verify(game: &Recorder) -> Result<(), String> {
    let replay = Replay::from_bytes(&game.replay().to_bytes()).map_err(|it| it.to_string())?;
    let verdict = replay.verify().map_err(|it| it.to_string())?;
    let is_same = verdict.verified && verdict.hash == game.run().hash();
    (is_same.then_some(())).ok_or_else(|| "the replay ends in another state".to_owned())
}
