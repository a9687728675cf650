//! `pomona shot`: a screen of a bot's game, drawn offscreen by the window's own interface and
//! renderer.

mod moment;
mod pests;
mod showcase;
mod subject;

use std::time::Duration;

use anyhow::Context;
use pomona_canvas::Cue;
use pomona_input::{PadEvent, PadFamily, PadId};
use pomona_render::OffscreenRenderer;
use pomona_rules::{Date, Profile, Recorder, Run, RunId, Setup, TICKS_PER_SECOND};
use pomona_ui::{App, Id, Input, Locale, MouseButton, ReplayEntry, ScreenId, Settings, Start};

use crate::Mods;
use crate::cli::ShotOptions;
use moment::Moment;
pub(crate) use subject::Subject;

/// A fixed clock, 2026-01-01, so that the same flags always draw the same picture.
const NOW: u64 = 1_767_225_600;
const TOTAL_LANDING_FRAMES: u32 = 4;
const FRAME: Duration = Duration::from_nanos(1_000_000_000 / TICKS_PER_SECOND as u64);

pub(crate) fn take(options: &ShotOptions) -> anyhow::Result<()> {
    let mods = Mods::only(options.deck.content.clone());
    mods.check()?;
    let locale = options.words.given(&mods)?.unwrap_or_default();
    let dealt = options.deck.dealt(&mods.content)?;
    let mut renderer = OffscreenRenderer::new()?;
    let mut app = staged(options, &mods, locale, dealt)?;
    app.set_portraits(mods.gallery.clone());
    if app.screen() == ScreenId::Mods {
        app.set_mods(mods.list, mods.content, mods.gallery);
    }
    if let Some(family) = options.pad {
        pick_up_pad(&mut app, family);
    }
    if options.screen == Subject::Portraits {
        app.draw_contact_sheet();
    }
    let image = renderer.render(app.frame(), [options.size.width, options.size.height])?;
    let mut png = Vec::new();
    image.write_png(&mut png)?;
    Ok(pomona_store::write_atomically(&options.out, &png)?)
}

fn staged(
    options: &ShotOptions,
    mods: &Mods,
    locale: Locale,
    dealt: Vec<String>,
) -> anyhow::Result<App> {
    let content = mods.content.clone();
    let screen = options.screen.screen();
    let begin = |setup| {
        let id = RunId {
            started: NOW,
            nonce: options.seed,
        };
        Run::new(content.clone(), setup).map(|run| Recorder::new(run, id))
    };
    let mut profile = Profile::default();
    let mut setup = Setup::harvest(options.seed);
    if screen == ScreenId::Sandbox {
        // The Sandbox offers only the cards that a ranked run has shown.
        profile = moment::seen_in_shops(begin(setup)?, options.seed);
        setup = Setup::sandbox(options.seed);
    }
    if screen == ScreenId::Almanac {
        profile = showcase::collector(&content, options.seed);
    }
    if matches!(
        options.screen,
        Subject::Daily | Subject::Stakes | Subject::Records
    ) {
        profile = showcase::veteran(&content, NOW, options.seed);
    }
    if options.screen == Subject::Garden {
        profile = showcase::gardener(&content, options.seed);
    }
    if options.screen == Subject::DailyResult {
        setup = Setup::daily(Date::from_unix_seconds(NOW), &content);
    }
    let dealt = match screen {
        ScreenId::Fusion if dealt.is_empty() => showcase::bench_hand(&content, options.seed),
        _ => dealt,
    };
    let setup = Setup { dealt, ..setup };
    let Moment { game, ticks } = match pests::Sought::of(options.screen) {
        Some(sought) => sought.find(options.seed, |seed| {
            begin(Setup {
                seed,
                ..setup.clone()
            })
        })?,
        None if matches!(options.screen, Subject::Pack) => {
            moment::in_a_pack(begin(setup)?, options.seed)?
        }
        None => Moment::for_screen(screen, begin(setup)?, options.seed)?,
    };

    profile.note(&game);
    // Only the summary is shown with the fanfare of what the bot has earned.
    profile.credit(&content);
    if screen != ScreenId::Summary {
        profile.review(&game);
    }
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
    app.set_languages(mods.languages.clone());
    app.set_locale(locale);
    app.open(screen, Some(game.into()));
    app.set_replays(vec![entry], &pomona_store::pruning_rule(app.locale()));
    for _ in 0..=ticks {
        app.advance(FRAME);
    }
    if screen == ScreenId::Play && pests::Sought::of(options.screen).is_none() {
        wait_for_the_total(&mut app);
    }
    if let Some(opener) = options.screen.opener() {
        click(&mut app, Id::new(opener))?;
    }
    Ok(app)
}

/// Plays on until a score has been counted, when all of its steps are on show.
fn wait_for_the_total(app: &mut App) {
    let is_total = |cue: &Cue| matches!(cue, Cue::Total { .. });
    let mut frames = 0..5 * TICKS_PER_SECOND;
    if frames.any(|_| app.advance(FRAME).sound.cues.iter().any(is_total)) {
        for _ in 0..TOTAL_LANDING_FRAMES {
            app.advance(FRAME);
        }
    }
}

/// Brushes a pad's stick: enough to change the prompts, and too little to move anything.
fn pick_up_pad(app: &mut App, family: PadFamily) {
    let lean = |y| PadEvent::Stick { x: 0.0, y };
    for event in [PadEvent::Connected(family), lean(0.3), lean(0.0)] {
        app.input(Input::Pad(PadId(0), event));
    }
    for _ in 0..TICKS_PER_SECOND / 6 {
        app.advance(FRAME);
    }
}

/// Clicks a control, takes the pointer away, and waits for what that opens.
fn click(app: &mut App, id: Id) -> anyhow::Result<()> {
    let control = app.controls().iter().find(|control| control.id == id);
    let at = control
        .context("the bot's game ended too soon; try another --seed")?
        .rect
        .center();
    app.input(Input::PointerMoved { x: at.x, y: at.y });
    for down in [true, false] {
        let button = MouseButton::Left;
        app.input(Input::Mouse { button, down });
    }
    app.input(Input::PointerMoved { x: 0.0, y: 0.0 });
    for _ in 0..TICKS_PER_SECOND / 2 {
        app.advance(FRAME);
    }
    Ok(())
}
