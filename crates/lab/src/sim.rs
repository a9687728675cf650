//! `sim`: whole games played by a bot, one after another on one core.

use std::path::PathBuf;
use std::time::{Instant, SystemTime};

use anyhow::{Context, Result, ensure};
use clap::value_parser;
use pomona_bots::Bot;
use pomona_rules::{
    Content, Date, HeldCard, Outcome, Recorder, Run, RunId, Setup, TICKS_PER_SECOND,
};
use serde::Serialize;

use crate::bag::{self, BagFlag};
use crate::content::ContentFlag;
use crate::output::{Output, hex, tell};
use crate::player::PlayerFlags;
use crate::rounds::Rounds;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(1..))]
    runs: u32,
    /// What to play. In a Daily, which is today's, the seed moves only the bot
    #[arg(long, value_enum, default_value_t = Mode::Harvest)]
    mode: Mode,
    #[command(flatten)]
    player: PlayerFlags,
    /// Deal from this bag: counts by tier, or the most lopsided that edits on sale can make
    #[arg(long, value_name = "N,N,N|lopsided[:TIER|:MARK]")]
    bag: Option<BagFlag>,
    /// Hold these tools from the start
    #[arg(long, value_name = "ID,ID", value_delimiter = ',')]
    tools: Vec<String>,
    /// Write the game's replay to this file
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Use no vector instructions
    #[arg(long)]
    scalar: bool,
    #[command(flatten)]
    content: ContentFlag,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Mode {
    Harvest,
    Classic,
    Daily,
    Sandbox,
}

#[derive(Serialize)]
struct Report {
    seed: u64,
    ticks: u32,
    drops: u32,
    merges: u32,
    score: u64,
    round: u32,
    outcome: &'static str,
    hash: String,
    fusions: usize,
    cards: Vec<Card>,
    tools: Vec<String>,
    /// Empty in Classic.
    bag: Vec<serde_json::Value>,
    /// Left unspent at the end.
    coins: u32,
    coins_earned: u32,
    ranks_bought: u32,
    #[serde(flatten)]
    rounds: Rounds,
}

#[derive(Serialize)]
struct Card {
    id: String,
    rank: u8,
    graft: Option<String>,
    graft_rank: Option<u8>,
    /// The points of the whole run that are owed to the card, and to its graft.
    earned: u64,
    graft_earned: Option<u64>,
}

impl Card {
    fn new(run: &Run, held: &HeldCard) -> Self {
        let id = |card| run.content().card(card).id.to_string();
        let earned = |card| run.hand().earnings(&id(card)).run.points;
        Self {
            id: id(held.card),
            rank: held.rank,
            graft: held.graft.map(|graft| id(graft.card)),
            graft_rank: held.graft.map(|graft| graft.rank),
            earned: earned(held.card),
            graft_earned: held.graft.map(|graft| earned(graft.card)),
        }
    }
}

impl Report {
    fn new(run: &Run, rounds: Rounds) -> Self {
        let summary = run.summary();
        Self {
            seed: summary.seed,
            ticks: summary.ticks,
            drops: summary.drops,
            merges: summary.merges,
            score: summary.score,
            round: summary.round,
            outcome: summary.outcome.unwrap_or(Outcome::Stopped).name(),
            hash: hex(run.hash()),
            fusions: summary.fusions.len(),
            cards: run.slots().iter().map(|it| Card::new(run, it)).collect(),
            tools: (run
                .tools()
                .iter()
                .map(|&it| run.content().tool(it).id.clone()))
            .collect(),
            bag: run.bucket().bag().map(bag::listed).unwrap_or_default(),
            coins: run.coins(),
            coins_earned: summary.coins_earned,
            ranks_bought: run.ranks_bought(),
            rounds,
        }
    }
}

pub(crate) fn run(args: &Args, out: &mut Output) -> Result<()> {
    ensure!(
        args.record.is_none() || args.runs == 1,
        "--record holds one game, so it needs --runs 1"
    );
    let content = args.content.load()?;
    let start = Instant::now();
    let mut ticks = 0.0;
    for seed in args.player.seeds(args.runs)? {
        let mut run = Run::new(content.clone(), setup(args, &content, seed)?)?;
        outfit(args, &mut run)?;
        let report = play(args, run, seed)?;
        ticks += f64::from(report.ticks);
        out.json(&report)?;
        out.flush()?;
    }
    let (played, took) = (
        ticks / f64::from(TICKS_PER_SECOND),
        start.elapsed().as_secs_f64(),
    );
    tell(format_args!(
        "{played:.0} s of play in {took:.2} s: {:.0} times real time",
        played / took
    ));
    Ok(())
}

fn setup(args: &Args, content: &Content, seed: u64) -> Result<Setup> {
    match args.mode {
        Mode::Harvest => Ok(Setup {
            seed,
            ..args.player.harvest(content)?
        }),
        Mode::Classic => args.player.deal(Setup::classic(seed)),
        Mode::Sandbox => args.player.deal(Setup::sandbox(seed)),
        Mode::Daily => {
            let today = Date::from_unix_seconds(SystemTime::UNIX_EPOCH.elapsed()?.as_secs());
            args.player.deal(Setup::daily(today, content))
        }
    }
}

fn outfit(args: &Args, run: &mut Run) -> Result<()> {
    if let Some(flag) = &args.bag {
        let own = run
            .bucket()
            .bag()
            .context("--bag needs a mode that has a bag, which Classic has not")?;
        let mut start = own.clone();
        start.refill();
        run.deal_bag(flag.bag(run.content(), &start)?);
    }
    for id in &args.tools {
        run.deal_tool(run.content().find_tool(id.trim())?);
    }
    Ok(())
}

fn play(args: &Args, mut run: Run, seed: u64) -> Result<Report> {
    run.use_scalar(args.scalar);
    let mut bot = Bot::new(args.player.style(), seed);
    let Some(path) = &args.record else {
        let rounds = Rounds::play(&mut bot, &mut run, args.player.max_drops);
        return Ok(Report::new(&run, rounds));
    };
    // No clock goes in, so the same command writes the same bytes.
    let mut recorder = Recorder::new(
        run,
        RunId {
            started: 0,
            nonce: seed,
        },
    );
    let rounds = Rounds::play(&mut bot, &mut recorder, args.player.max_drops);
    pomona_store::write_atomically(path, &recorder.replay().to_bytes())?;
    Ok(Report::new(recorder.run(), rounds))
}
