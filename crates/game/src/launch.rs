//! `pomona`: from the flags to a game in a window.

use std::path::PathBuf;
use std::time::{SystemTime, UNIX_EPOCH};

use anyhow::{Context, ensure};
use directories::ProjectDirs;
use pomona_platform::{Clipboard, gamepad};
use pomona_rules::{Date, Mode};
use pomona_session::Launch;
use pomona_ui::Viewport;

use crate::cli::{ModeName, PlayOptions, Size};
use crate::crash::CrashFiles;
use crate::desktop::Desktop;
use crate::report::Report;
use crate::window::Opening;
use crate::{Game, Mods, say, window};

pub(crate) fn play(options: PlayOptions) -> anyhow::Result<()> {
    // Bad input is reported before anything is opened or written.
    let data_folder = data_folder(options.data_dir)?;
    let mods = Mods::read(&data_folder, options.deck.content.clone());
    mods.check()?;
    let locale = options.words.given(&mods)?;
    let cards = options.deck.dealt(&mods.content)?;
    if let Some(id) = &options.challenge {
        mods.content.find_challenge(id)?;
    }
    let replay = options
        .replay
        .as_deref()
        .map(pomona_store::read_replay)
        .transpose()?;
    if matches!(options.mode, Some(ModeName::Daily)) && options.seed.is_some() {
        say("the date seeds the Daily, so --seed counts only for other runs");
    }
    let report = options.report.map(Report::create).transpose()?;
    let events = window::connect()?;

    let now = unix_seconds();
    let crash = CrashFiles::arm(&data_folder, now);
    crash.clone().catch(|| {
        let viewport = options.size.map_or(Viewport::USUAL, Size::viewport);
        let mut game = Game::open(mods, viewport, now, fastrand::u64(..));
        game.app
            .set_system_languages(crate::language::of_the_system());
        if let Some(locale) = locale {
            game.app.set_locale(locale);
        }
        game.clipboard = Clipboard::of(events.owned_display_handle());
        game.app.career_mut().launch = Launch {
            seed: options.seed,
            dealt: cards,
        };
        if let Some(mode) = options.mode {
            game.start(match mode {
                ModeName::Harvest => Mode::Harvest,
                ModeName::Classic => Mode::Classic,
                ModeName::Sandbox => Mode::Sandbox,
                ModeName::Daily => Mode::Daily(Date::from_unix_seconds(now)),
            });
        }
        if let Some(id) = &options.challenge {
            game.start_challenge(id);
        }
        if let Some(replay) = replay {
            game.app.watch(replay);
        }

        let proxy = events.create_proxy();
        // Sending fails only once the loop has ended, when there is nobody left to tell.
        gamepad::watch(move |input| drop(proxy.send_event(input)));
        let opening = Opening::new(options.size, game.app.settings().window);
        let mut desktop = Desktop::new(game, crash, report);
        window::run(events, opening, &mut desktop)
    })?
}

pub(crate) fn unix_seconds() -> u64 {
    SystemTime::now()
        .duration_since(UNIX_EPOCH)
        .map_or(0, |since| since.as_secs())
}

fn data_folder(chosen: Option<PathBuf>) -> anyhow::Result<PathBuf> {
    let usual = || Some(ProjectDirs::from("", "", "Pomona")?.data_dir().to_owned());
    let folder = chosen
        .or_else(usual)
        .context("this user has no home folder; give --data-dir DIR")?;
    ensure!(
        !folder.is_file(),
        "{}: a file, where the data folder should be",
        folder.display()
    );
    Ok(folder)
}
