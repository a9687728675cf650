//! The game, set up as the benchmark needs it.

use anyhow::Result;
use pomona_bots::{Bot, Strategy, Style};
use pomona_canvas::Quality;
use pomona_rules::{Content, Phase, Profile, Recorder, Run, RunId, Setup};
use pomona_ui::{App, ScreenId, Settings, Start, Viewport};

use crate::FRAME;

pub(crate) const SEED: u64 = 1;
const CARDS: [&str; 4] = ["bouncy_berry", "heavy_hitter", "wild_fruit", "cherry_bomb"];
/// Five grafted sprites, most of which put a step on every receipt.
const SCORERS: [&str; 5] = [
    "pogo:3+back_pocket",
    "fruit_salad:3+hive_mind",
    "static_cling:3+jester",
    "firecracker:3+vintage",
    "slow_burn:3+atlas",
];
/// The longest chain is looked for in this many drops.
const DROPS_TO_CHAIN: u32 = 150;
/// The bucket is shown this many drops before it overflows.
const DROPS_TO_SPARE: usize = 3;

pub(crate) fn app(quality: Quality, [width, height]: [u32; 2]) -> App {
    App::new(Start {
        content: Content::built_in(),
        profile: Profile::default(),
        settings: Settings {
            quality: Some(quality),
            tips: false,
            ..Settings::default()
        },
        saved: None,
        now: 0,
        entropy: SEED,
        viewport: Viewport {
            width,
            height,
            scale_factor: 1.0,
        },
    })
}

fn begin(setup: Setup, cards: &[&str]) -> Result<Recorder> {
    let dealt = cards.iter().map(ToString::to_string).collect();
    let run = Run::new(Content::built_in(), Setup { dealt, ..setup })?;
    let (started, nonce) = (0, SEED);
    Ok(Recorder::new(run, RunId { started, nonce }))
}

/// The low-quality interface, opened on `game`.
pub(crate) fn showing(screen: ScreenId, game: &Recorder, size: [u32; 2]) -> App {
    let mut app = app(Quality::Low, size);
    app.open(screen, Some(game.clone().into()));
    app
}

/// A game on the tick before the first of many merges.
pub(crate) struct Chain {
    pub game: Recorder,
    pub merges: u32,
    /// From the first merge to the last.
    pub ticks: u32,
}

/// The drop of a Sandbox game that sets off the most merges.
pub(crate) fn longest_chain() -> Result<Chain> {
    let mut game = begin(Setup::sandbox(SEED), &SCORERS)?;
    let mut bot = Bot::new(Style::new(Strategy::Greedy), SEED);
    let mut chains = Vec::new();
    for drop in 1..=DROPS_TO_CHAIN {
        bot.play_until(&mut game, |run| run.bucket().drops() >= drop);
        chains.extend(follow(game.clone()));
    }
    let longest = chains.into_iter().max_by_key(|chain| chain.merges);
    longest.ok_or_else(|| anyhow::anyhow!("the bot made no merge"))
}

fn follow(mut game: Recorder) -> Option<Chain> {
    let mut chain: Option<Chain> = None;
    for _ in 0..10 * pomona_rules::TICKS_PER_SECOND {
        let before = chain.is_none().then(|| game.clone());
        let merges = game.run().bucket().merges();
        game.tick(&mut Vec::new());
        let (run, more) = (game.run(), game.run().bucket().merges() - merges);
        if more > 0 {
            let (merges, ticks) = (0, 0);
            chain = chain.or(before.map(|game| Chain {
                game,
                merges,
                ticks,
            }));
            let chain = chain.as_mut()?;
            (chain.merges, chain.ticks) =
                (chain.merges + more, run.ticks() - chain.game.run().ticks());
        }
    }
    chain.filter(|_| !game.run().is_over())
}

/// The first market of a Harvest with a full hand.
pub(crate) fn market() -> Result<Recorder> {
    let mut game = begin(Setup::harvest(SEED), &SCORERS)?;
    let mut bot = Bot::new(Style::new(Strategy::Greedy), SEED);
    bot.play_until(&mut game, |run| run.phase() == Phase::Shop);
    anyhow::ensure!(!game.run().is_over(), "the bot lost its first round");
    Ok(game)
}

/// The play screen of a Classic game that holds the founding cards and is about to be lost.
pub(crate) fn full_bucket(quality: Quality, size: [u32; 2]) -> Result<App> {
    let mut game = begin(Setup::classic(SEED), &CARDS)?;
    let mut bot = Bot::new(Style::new(Strategy::Random), SEED);
    let mut after_each_drop = Vec::new();
    while !game.run().is_over() {
        after_each_drop.push(game.clone());
        let drops = game.run().summary().drops;
        bot.play_until(&mut game, |run| run.summary().drops > drops);
    }
    let mut app = app(quality, size);
    app.open(
        ScreenId::Play,
        after_each_drop
            .into_iter()
            .nth_back(DROPS_TO_SPARE)
            .map(Into::into),
    );
    for _ in 0..180 {
        app.advance(FRAME);
    }
    anyhow::ensure!(
        app.screen() == ScreenId::Play,
        "the bucket overflowed before it could be timed"
    );
    Ok(app)
}
