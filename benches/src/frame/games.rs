//! The game, set up as the benchmark needs it.

use anyhow::Result;
use pomona_bots::{Bot, Strategy, Style};
use pomona_canvas::Quality;
use pomona_rules::{Content, Profile, Recorder, Run, RunId, Setup};
use pomona_ui::{App, ScreenId, Settings, Start, Viewport};

use crate::FRAME;

pub(crate) const SEED: u64 = 1;
const CARDS: [&str; 4] = ["bouncy_berry", "heavy_hitter", "wild_fruit", "cherry_bomb"];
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

/// The play screen of a Classic game that holds the founding cards and is about to be lost.
pub(crate) fn full_bucket(quality: Quality, size: [u32; 2]) -> Result<App> {
    let setup = Setup {
        dealt: CARDS.map(String::from).into(),
        ..Setup::classic(SEED)
    };
    let mut game = Recorder::new(
        Run::new(Content::built_in(), setup)?,
        RunId {
            started: 0,
            nonce: SEED,
        },
    );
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
