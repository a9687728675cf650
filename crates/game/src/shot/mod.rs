//! `pomona shot`: a screen of a bot's game, drawn offscreen by the window's own interface and
//! renderer.

mod moment;

use std::sync::Arc;
use std::time::Duration;

use pomona_render::OffscreenRenderer;
use pomona_rules::{Content, Profile, Recorder, Run, RunId, Setup, TICKS_PER_SECOND};
use pomona_ui::{App, ReplayEntry, Settings, Start};

use crate::cli::ShotOptions;
use moment::Moment;

/// A fixed clock, 2026-01-01, so that the same flags always draw the same picture.
const NOW: u64 = 1_767_225_600;

pub(crate) fn take(options: &ShotOptions) -> anyhow::Result<()> {
    let (content, dealt) = options.deck.load()?;
    let mut renderer = OffscreenRenderer::new()?;
    let app = staged(options, content, dealt)?;
    let image = renderer.render(app.frame(), [options.size.width, options.size.height])?;
    let mut png = Vec::new();
    image.write_png(&mut png)?;
    Ok(pomona_store::write_atomically(&options.out, &png)?)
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
    let Moment { game, ticks } = Moment::for_screen(options.screen, game, options.seed)?;

    let mut profile = Profile::default();
    profile.note(&game);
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
        viewport: options.size.viewport(),
    });
    app.set_locale(options.words.language);
    app.open(options.screen, Some(game.into()));
    app.set_replays(vec![entry], &pomona_store::pruning_rule(app.locale()));
    for _ in 0..=ticks {
        app.advance(Duration::from_secs(1) / TICKS_PER_SECOND);
    }
    Ok(app)
}
