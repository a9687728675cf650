//! Times a tick of the rules with five grafted sprites of the top rank, against its target.

#[macro_use]
#[path = "../output.rs"]
mod output;

use std::time::Duration;

use anyhow::{Result, ensure};
use clap::Parser;
use cpu_time::ThreadTime;
use pomona_bots::{Bot, Strategy, Style};
use pomona_rules::effects::{Dice, Kind};
use pomona_rules::fusion::MAX_RANK;
use pomona_rules::{Command, Content, Run, Setup};

const TARGET: Duration = Duration::from_micros(50);
const SLOTS: usize = 5;
const DROPS: u32 = 90;
/// Each game is timed this often and the quickest counts, since other work only ever adds time.
const REPEATS: u32 = 3;

/// Times a tick of the rules with five grafted sprites of the top rank.
///
/// Exits non-zero if the slowest deck misses the target.
#[derive(Parser)]
struct Options {
    /// How many random decks to time, each in one Sandbox game
    #[arg(long, default_value_t = 40, value_parser = clap::value_parser!(u64).range(1..))]
    decks: u64,
}

fn main() -> Result<()> {
    let mut timings = Vec::new();
    for seed in 1..=Options::parse().decks {
        let dealt = random_deck(seed);
        let name = dealt.join(",");
        let run = Run::new(
            Content::built_in(),
            Setup {
                dealt,
                ..Setup::sandbox(seed)
            },
        )?;
        let moves = bot_moves(run.clone(), seed)?;
        let mut quickest = Duration::MAX;
        for _ in 0..REPEATS {
            quickest = quickest.min(mean_tick(run.clone(), &moves)?);
        }
        timings.push((quickest, name));
    }
    timings.sort();
    let [median, slowest] = [timings.len() / 2, timings.len() - 1].map(|at| &timings[at]);
    say!("median deck   {:.1?} a tick", median.0);
    say!("slowest deck  {:.1?} a tick: {}", slowest.0, slowest.1);
    ensure!(slowest.0 < TARGET, "the target is under {TARGET:?}");
    Ok(())
}

/// Ten different sprites, so that no two pool and fire as one.
fn random_deck(seed: u64) -> Vec<String> {
    let content = Content::built_in();
    let cards = content.cards().map(|(_, card)| card);
    let mut sprites: Vec<_> = cards.filter(|card| card.kind == Kind::Sprite).collect();
    Dice::new(seed, "deck").shuffle(&mut sprites);
    let slots = sprites.chunks_exact(2).take(SLOTS);
    slots
        .map(|it| format!("{}:{MAX_RANK}+{}:{MAX_RANK}", it[0].id, it[1].id))
        .collect()
}

/// A greedy bot's game, with `None` for each tick, so that its thinking is not timed.
fn bot_moves(mut run: Run, seed: u64) -> Result<Vec<Option<Command>>> {
    let mut bot = Bot::new(Style::new(Strategy::Greedy), seed);
    let mut moves = Vec::new();
    while !run.is_over() && run.bucket().drops() < DROPS {
        let next = bot.decide(&run);
        make(&mut run, next.as_ref())?;
        moves.push(next);
    }
    Ok(moves)
}

fn mean_tick(mut run: Run, moves: &[Option<Command>]) -> Result<Duration> {
    let start = ThreadTime::now();
    for next in moves {
        make(&mut run, next.as_ref())?;
    }
    Ok(start.elapsed() / run.ticks())
}

fn make(run: &mut Run, command: Option<&Command>) -> Result<()> {
    let events = &mut Vec::new();
    match command {
        Some(command) => ensure!(
            run.apply(command, events).is_ok(),
            "{command:?} was refused"
        ),
        None => run.tick(events),
    }
    Ok(())
}
