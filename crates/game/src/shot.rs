//! `pomona shot`: a screen of a bot's game, drawn offscreen by the window's own interface and
//! renderer.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use pomona_bots::{Bot, Strategy, Style};
use pomona_render::OffscreenRenderer;
use pomona_rules::{Content, Phase, Profile, Recorder, Run, RunId, Setup, TICKS_PER_SECOND};
use pomona_ui::{App, ReplayEntry, ScreenId, Settings, Start, Viewport};

use crate::cli::ShotOptions;

/// A fixed clock, 2026-01-01, so that the same flags always draw the same picture.
const NOW: u64 = 1_767_225_600;
/// Long enough for a menu's entrance and its counters to finish.
const SETTLING_TICKS: u32 = 4 * TICKS_PER_SECOND;
/// By this round the bucket is well filled and the bot has bought some cards.
const SHOWN_ROUND: u32 = 5;
/// How long after a merge its splash is at its best.
const SPLASH_TICKS: u32 = 8;

pub(crate) fn take(options: &ShotOptions) -> anyhow::Result<()> {
    let (content, dealt) = options.deck.load()?;
    let mut renderer = OffscreenRenderer::new()?;
    let app = staged(options, content, dealt)?;
    let image = renderer.render(app.frame(), [options.size.width, options.size.height])?;
    let mut png = Vec::new();
    image.write_png(&mut png)?;
    Ok(pomona_store::write_atomically(&options.out, &png)?)
}

/// A moment of the bot's game, and for how long the interface plays on from it.
struct Moment {
    game: Recorder,
    ticks: u32,
}

fn staged(options: &ShotOptions, content: Arc<Content>, dealt: Vec<String>) -> anyhow::Result<App> {
    let run = Run::new(
        content.clone(),
        Setup {
            dealt,
            ..Setup::harvest(options.seed)
        },
    )?;
    let game = Recorder::new(
        run,
        RunId {
            started: NOW,
            nonce: options.seed,
        },
    );
    let bot = Bot::new(Style::new(Strategy::Greedy), options.seed);
    let Moment { game, ticks } = match options.screen {
        ScreenId::Play | ScreenId::Pause => just_before_a_merge(bot, game),
        ScreenId::Shop | ScreenId::Fusion => in_a_shop(bot, game)?,
        ScreenId::Title | ScreenId::Setup | ScreenId::Options => Moment {
            game,
            ticks: SETTLING_TICKS,
        },
        ScreenId::Summary | ScreenId::Nursery | ScreenId::Almanac | ScreenId::Replays => {
            at_the_end(bot, game)
        }
    };

    let mut profile = Profile::default();
    profile.note(&game);
    let viewport = Viewport {
        width: options.size.width,
        height: options.size.height,
        scale_factor: 1.0,
    };
    let settings = Settings {
        tips: false,
        ..Settings::default()
    };
    let entry = ReplayEntry {
        id: String::new(),
        header: game.replay().header().clone(),
    };
    let mut app = App::new(Start {
        content,
        profile,
        settings,
        saved: None,
        now: NOW,
        entropy: options.seed,
        viewport,
    });
    app.open(options.screen, Some(game));
    app.set_replays(vec![entry], &pomona_store::pruning_rule());
    for _ in 0..=ticks {
        app.advance(Duration::from_secs(1) / TICKS_PER_SECOND);
    }
    Ok(app)
}

fn round(run: &Run) -> u32 {
    run.round().map_or(0, |round| round.number)
}

/// The last drop that leads to a merge in mid-round, up to the shown round.
fn just_before_a_merge(mut bot: Bot, mut game: Recorder) -> Moment {
    let mut moment = Moment {
        game: game.clone(),
        ticks: SETTLING_TICKS,
    };
    let mut dropped = game.clone();
    let mut events = Vec::new();
    while round(game.run()) <= SHOWN_ROUND {
        let before = game.run().summary();
        if !bot.step(&mut game, &mut events) {
            break;
        }
        events.clear();
        let after = game.run().summary();
        let mid_round = game
            .run()
            .round()
            .is_some_and(|round| round.score < round.quota && !round.settling);
        if after.drops > before.drops {
            dropped = game.clone();
        } else if after.merges > before.merges
            && mid_round
            && round(dropped.run()) == round(game.run())
        {
            moment = Moment {
                game: dropped.clone(),
                ticks: after.ticks - dropped.run().ticks() + SPLASH_TICKS,
            };
        }
    }
    moment
}

/// The opening of the last shop before the shown round, or of the first one after it in which
/// there are two sprites to fuse.
fn in_a_shop(mut bot: Bot, mut game: Recorder) -> anyhow::Result<Moment> {
    let mut shop = None;
    while (round(game.run()) < SHOWN_ROUND || game.run().slots().len() < 2) && !game.run().is_over()
    {
        bot.play_until(&mut game, |run| run.phase() != Phase::Shop);
        bot.play_until(&mut game, |run| run.phase() == Phase::Shop);
        if game.run().phase() == Phase::Shop {
            shop = Some(Moment {
                game: game.clone(),
                ticks: SETTLING_TICKS,
            });
        }
    }
    shop.context("the bot lost before its first shop; try another --seed")
}

fn at_the_end(mut bot: Bot, mut game: Recorder) -> Moment {
    bot.play_until(&mut game, |_| false);
    Moment {
        game,
        ticks: SETTLING_TICKS,
    }
}
