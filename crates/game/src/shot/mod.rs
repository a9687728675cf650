//! `pomona shot`: a screen of a bot's game, drawn offscreen by the window's own interface and
//! renderer.

mod moment;

use std::sync::Arc;
use std::time::Duration;

use pomona_render::OffscreenRenderer;
use pomona_rules::{Content, Profile, Recorder, Run, RunId, Setup, TICKS_PER_SECOND};
use pomona_ui::{App, ReplayEntry, ScreenId, Settings, Start};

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
    let begin = |setup| {
        let id = RunId {
            started: NOW,
            nonce: options.seed,
        };
        Run::new(content.clone(), setup).map(|run| Recorder::new(run, id))
    };
    let mut profile = Profile::default();
    let mut setup = Setup::harvest(options.seed);
    if options.screen == ScreenId::Sandbox {
        // The Sandbox offers only the cards that a ranked run has shown.
        profile = moment::seen_in_shops(begin(setup)?, options.seed);
        setup = Setup::sandbox(options.seed);
    }
    let game = begin(Setup { dealt, ..setup })?;
    let Moment { game, ticks } = Moment::for_screen(options.screen, game, options.seed)?;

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
