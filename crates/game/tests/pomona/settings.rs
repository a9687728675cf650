//! The interface's own settings, read from disk.

use std::fs;
use std::time::Duration;

use pomona_canvas::Quality;
use pomona_store::Store;
use pomona_ui::{Action, Key, PadButton, Percent, Settings, WindowShape};

use crate::restarts::start;

const VERSION_1: &[u8] = include_bytes!("../../../../tests/fixtures/v1/settings.toml");

/// The settings that a start finds, and what the player is told.
fn load(bytes: &[u8]) -> (Settings, Vec<String>) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("settings.toml"), bytes).unwrap();
    let (mut store, loaded) = Store::open(folder.path());
    let told = store
        .take_notices()
        .iter()
        .map(ToString::to_string)
        .collect();
    (loaded.settings, told)
}

#[test]
fn version_1_opens() {
    let (settings, told) = load(VERSION_1);
    let expected = Settings {
        master_volume: Percent::new(70),
        music_volume: Percent::new(25),
        effects_volume: Percent::new(90),
        fullscreen: true,
        vsync: false,
        quality: Some(Quality::Medium),
        interface_scale: Percent::new(110),
        game_speed: Percent::new(150),
        shake: Percent::new(40),
        reduced_motion: true,
        high_contrast: true,
        tips: false,
        ..settings
    };
    assert_eq!((settings, told), (expected, Vec::new()));
    assert_eq!(settings.keys.get(Action::Hold), Key::Shift);
    assert_eq!(settings.pad.get(Action::Pause), PadButton::Select);
}

#[test]
fn the_windows_shape_is_there_at_the_next_start() {
    let folder = tempfile::tempdir().unwrap();
    let shape = WindowShape {
        width: 900,
        height: 600,
        maximised: true,
    };
    let mut game = start(folder.path());
    game.app.remember_window(shape);
    game.advance(Duration::ZERO);
    drop(game);
    assert_eq!(start(folder.path()).app.settings().window, shape);
}

#[test]
fn cut_or_flipped_anywhere_they_load_or_the_notice_names_the_line() {
    for at in 0..VERSION_1.len() {
        let mut flipped = VERSION_1.to_vec();
        flipped[at] ^= 1 << (at % 8);
        for bytes in [&VERSION_1[..at], &flipped] {
            let (settings, told) = load(bytes);
            for notice in told {
                let clear = notice.starts_with("settings.toml: line ") || notice.contains("newer");
                assert!(
                    clear && settings == Settings::default(),
                    "at {at}: {notice}"
                );
            }
        }
    }
}
