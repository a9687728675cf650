//! The interface and the data folder together, from one start of the game to the next.

use std::fs;
use std::path::Path;
use std::time::Duration;

use pomona::{Game, Mods};
use pomona_bots::{Bot, Strategy, Style};
use pomona_rules::{Content, Mode, Phase, Recorder, Run, RunId, Setup};
use pomona_ui::{Input, Key, MouseButton, ScreenId, Viewport};

pub(crate) fn start(folder: &Path) -> Game {
    let viewport = Viewport {
        width: 1280,
        height: 720,
        scale_factor: 1.0,
    };
    let mut game = Game::open(Mods::read(folder, Vec::new()), viewport, 1_000, 1);
    wait(&mut game);
    game
}

pub(crate) fn wait(game: &mut Game) {
    for _ in 0..5 {
        game.advance(Duration::from_millis(200));
    }
}

pub(crate) fn click(game: &mut Game, label: &str) {
    let control = game
        .app
        .controls()
        .iter()
        .find(|control| control.label == label);
    let at = control
        .unwrap_or_else(|| panic!("no {label}"))
        .rect
        .center();
    game.app.input(Input::PointerMoved { x: at.x, y: at.y });
    for down in [true, false] {
        game.app.input(Input::Mouse {
            button: MouseButton::Left,
            down,
        });
    }
    wait(game);
}

pub(crate) fn press(game: &mut Game, key: Key) {
    for down in [true, false] {
        game.app.input(Input::Key { key, down });
    }
    wait(game);
}

pub(crate) fn shows(game: &Game, words: &str) -> bool {
    game.app
        .frame()
        .texts()
        .any(|text| text.content().contains(words))
}

pub(crate) fn run(game: &Game) -> &Run {
    game.app.session().expect("a run").run()
}

/// A game that the bot has brought to its first shop.
pub(crate) fn start_in_a_shop(folder: &Path, started: u64) -> Game {
    let mut runs = (1..20).map(|seed| {
        let run = Run::new(Content::built_in(), Setup::harvest(seed)).unwrap();
        let mut run = Recorder::new(
            run,
            RunId {
                started,
                nonce: seed,
            },
        );
        Bot::new(Style::new(Strategy::Greedy), seed)
            .play_until(&mut run, |run| run.phase() == Phase::Shop);
        run
    });
    let mut game = start(folder);
    game.app.open(
        ScreenId::Shop,
        runs.find(|run| run.run().phase() == Phase::Shop)
            .map(Into::into),
    );
    wait(&mut game);
    game
}

#[test]
fn a_reroll_and_its_offers_are_there_at_the_next_start() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = start_in_a_shop(folder.path(), 1);
    let before = run(&game).hash();
    click(&mut game, "Reroll");
    let rerolled = run(&game).hash();
    assert_ne!(rerolled, before);
    drop(game);

    let mut game = start(folder.path());
    click(&mut game, "Continue");
    assert_eq!(
        (game.app.screen(), run(&game).hash()),
        (ScreenId::Shop, rerolled)
    );
}

#[test]
fn a_run_replaced_by_another_keeps_its_gold_once_and_its_replay() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = start_in_a_shop(folder.path(), 1);
    let gold = run(&game).summary().gold;
    assert!(gold > 0);
    press(&mut game, Key::Escape);
    click(&mut game, "Restart");
    click(&mut game, "Restart");
    drop(game);

    for _start in 0..2 {
        let mut game = start(folder.path());
        assert_eq!(
            (game.app.profile().gold(), run(&game).summary().drops),
            (gold, 0)
        );
        click(&mut game, "Replays");
        assert!(shows(&game, "50 newest"), "the rule for pruning is on show");
        click(&mut game, "Replay 1");
        assert!(shows(&game, "Take over"), "the replay plays");
    }
}

#[test]
fn a_mode_on_the_command_line_starts_at_once_and_the_saved_run_comes_back() {
    let folder = tempfile::tempdir().unwrap();
    let saved = run(&start_in_a_shop(folder.path(), 1)).hash();
    // The first of these is practice, and so gives way to the second.
    for seed in [Some(1), None] {
        let mut game = start(folder.path());
        game.app.career_mut().launch.seed = seed;
        game.start(Mode::Classic);
        press(&mut game, Key::Space);
        assert_eq!(
            (game.app.screen(), run(&game).summary().drops),
            (ScreenId::Play, 1)
        );
    }

    let mut game = start(folder.path());
    for label in ["Continue", "Pause", "Give up", "Give up", "Title"] {
        click(&mut game, label);
    }
    assert_eq!((run(&game).hash(), game.app.profile().gold()), (saved, 0));
    drop(game);

    let mut game = start(folder.path());
    click(&mut game, "Continue");
    assert_eq!(
        (game.app.screen(), run(&game).hash()),
        (ScreenId::Shop, saved)
    );
    assert_eq!(
        fs::read_dir(folder.path().join("replays")).unwrap().count(),
        2
    );
}

#[test]
fn a_typo_in_the_settings_is_shown_and_the_last_good_ones_hold() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = start(folder.path());
    press(&mut game, Key::F11);
    drop(game);
    let settings = folder.path().join("settings.toml");
    fs::copy(&settings, folder.path().join("settings.toml.bak")).unwrap();
    fs::write(&settings, "vsync = true\nmusic_volume = 500\n").unwrap();

    let game = start(folder.path());
    assert!(shows(&game, "settings.toml: line 2: 500 is out of range"));
    assert!(game.app.settings().fullscreen);
}
