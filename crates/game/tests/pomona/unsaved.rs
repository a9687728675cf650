//! Playing while nothing can be saved.

use std::fs;
use std::path::Path;
use std::time::Duration;

use pomona::Game;
use pomona_rules::Mode;
use pomona_ui::{Key, ScreenId};

use crate::restarts::{click, press, run, shows, start, start_in_a_shop, wait};

const QUESTION: &str = "Leave without saving?";

#[track_caller]
fn wait_until(game: &mut Game, holds: impl Fn(&Game) -> bool) {
    let came = (0..3000).any(|_| {
        std::thread::sleep(Duration::from_millis(10));
        holds(game) || {
            game.advance(Duration::from_millis(100));
            false
        }
    });
    assert!(came);
}

/// Gives up a Harvest in its first market, and returns the profile's gold.
fn earn(game: &mut Game) -> u32 {
    press(game, Key::Escape);
    for label in ["Give up", "Give up"] {
        click(game, label);
    }
    game.app.profile().gold()
}

/// Drops a fruit, and is asked on every way out. Once `mend` is done, that drop is saved.
fn play_unsaved(folder: &Path, reason: &str, mend: impl FnOnce()) {
    let mut game = start(folder);
    game.start(Mode::Classic);
    press(&mut game, Key::Space);
    wait_until(&mut game, |game| shows(game, reason));
    assert!(!game.may_close());
    (0..20).for_each(|_| wait(&mut game));
    assert!(shows(&game, "Not saving") && shows(&game, QUESTION));
    click(&mut game, "Stay");
    assert_eq!(game.app.screen(), ScreenId::Pause);
    for label in ["Save and leave", "Leave anyway", "Quit"] {
        assert_eq!(shows(&game, QUESTION), label == "Leave anyway");
        click(&mut game, label);
    }
    assert!(shows(&game, QUESTION) && !game.has_quit());

    mend();
    wait_until(&mut game, |game| !shows(game, "Not saving"));
    assert!(!shows(&game, QUESTION));
    wait_until(&mut game, |_| folder.join("run.sav").exists());
    click(&mut game, "Quit");
    assert!(game.has_quit());
    let hash = run(&game).hash();
    drop(game);
    assert_eq!(run(&start(folder)).hash(), hash);
}

#[test]
fn a_write_that_fails_is_signed_asked_about_and_made_when_it_can_be() {
    let folder = tempfile::tempdir().unwrap();
    let obstacle = folder.path().join("run.sav.new");
    fs::create_dir(&obstacle).unwrap();
    play_unsaved(folder.path(), "Could not save run.sav", || {
        fs::remove_dir(obstacle).unwrap()
    });
}

#[test]
fn so_is_a_folder_that_cannot_be_made() {
    let folder = tempfile::tempdir().unwrap();
    let obstacle = folder.path().join("file");
    fs::write(&obstacle, "").unwrap();
    play_unsaved(&obstacle.join("data"), "Nothing can be saved in", || {
        fs::remove_file(&obstacle).unwrap()
    });
}

#[test]
fn so_is_a_folder_that_another_copy_has() {
    let folder = tempfile::tempdir().unwrap();
    let first = start(folder.path());
    play_unsaved(folder.path(), "already running", || drop(first));
}

#[test]
fn a_paused_game_needs_no_frame_until_it_can_save_again() {
    let folder = tempfile::tempdir().unwrap();
    let (first, mut game) = (start(folder.path()), start(folder.path()));
    game.start(Mode::Classic);
    press(&mut game, Key::Escape);
    (0..20).for_each(|_| wait(&mut game));
    assert!(game.app.screen() == ScreenId::Pause && shows(&game, "Not saving"));
    assert!(!game.try_saving());
    drop(first);
    assert!(game.try_saving());
    wait(&mut game);
    assert!(!shows(&game, "Not saving"));
}

#[test]
fn the_player_may_leave_all_the_same() {
    let folder = tempfile::tempdir().unwrap();
    let (_first, mut second) = (start(folder.path()), start(folder.path()));
    click(&mut second, "Quit");
    click(&mut second, "Leave anyway");
    assert!(second.has_quit());
}

#[test]
fn the_gold_of_two_copies_adds_up_and_the_first_ones_run_is_still_there() {
    let folder = tempfile::tempdir().unwrap();
    let mut first = start(folder.path());
    let mut second = start_in_a_shop(folder.path(), 1);
    let here = earn(&mut second);
    drop(first);
    first = start_in_a_shop(folder.path(), 2);
    let there = earn(&mut first);
    first.start(Mode::Classic);
    press(&mut first, Key::Space);
    assert!(here > 0 && there > 0 && first.may_close());
    let left = run(&first).hash();
    drop(first);

    assert!(second.may_close());
    drop(second);
    let game = start(folder.path());
    let profile = game.app.profile();
    assert_eq!((profile.gold(), profile.records().runs), (here + there, 2));
    assert_eq!(run(&game).hash(), left);
    let replays = fs::read_dir(folder.path().join("replays")).unwrap();
    assert_eq!(replays.count(), 2);
}
