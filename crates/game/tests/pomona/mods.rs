//! The `mods` folder and its screen, from one start of the game to the next.

use std::fs;
use std::path::Path;

use pomona::Game;
use pomona_rules::Run;

use crate::restarts::{click, shows, start};

fn write(folder: &Path, name: &str, text: &str) {
    let path = folder.join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
}

fn run(game: &Game) -> &Run {
    game.app.session().unwrap().run()
}

fn gravity(game: &Game) -> i64 {
    run(game).content().fruit().gravity.milli() / 1000
}

fn click_all(game: &mut Game, labels: &[&str]) {
    labels.iter().for_each(|label| click(game, label));
}

#[test]
fn mods_are_switched_and_ordered_for_the_next_run_and_the_next_start() {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), "mods/heavy/fruit.toml", "gravity = 2000");
    write(folder.path(), "mods/moon/fruit.toml", "gravity = 200");
    let mut game = start(folder.path());
    click_all(&mut game, &["Mods", "Switch heavy", "Switch moon"]);
    assert!(shows(&game, "Wins over heavy in: gravity."));
    click_all(&mut game, &["CLOSE", "Classic"]);
    assert!(gravity(&game) == 200 && run(&game).is_practice());

    click_all(
        &mut game,
        &[
            "Pause",
            "Save and leave",
            "Mods",
            "Move moon earlier",
            "CLOSE",
        ],
    );
    drop(game);
    let mut game = start(folder.path());
    assert!(shows(&game, "Mods: 2 on"));
    assert_eq!(gravity(&game), 200, "the saved run keeps its own stack");
    click_all(&mut game, &["Classic", "Start anew"]);
    assert_eq!(gravity(&game), 2000);

    click_all(
        &mut game,
        &[
            "Pause",
            "Save and leave",
            "Mods",
            "Switch heavy",
            "Switch moon",
        ],
    );
    click_all(&mut game, &["CLOSE", "Classic", "Start anew"]);
    assert!(gravity(&game) == 980 && !run(&game).is_practice());
}

#[test]
fn a_broken_or_missing_mod_is_left_out_keeps_its_place_and_comes_back_when_mended() {
    let folder = tempfile::tempdir().unwrap();
    let on = |name| format!("[[mod]]\nfolder = '{name}'\non = true\n");
    let order = ["moon", "typo", "gone"].map(on).concat();
    write(folder.path(), "mods.toml", &order);
    write(folder.path(), "mods/moon/fruit.toml", "gravity = 200");
    write(folder.path(), "mods/typo/fruit.toml", "\ngravty = 500");
    write(folder.path(), "mods/packed.zip", "PK");
    let mut game = start(folder.path());
    assert!(shows(&game, "does not load") && shows(&game, "Mods: 1 on"));
    click(&mut game, "Mods");
    for (name, fault) in [
        ("typo", "fruit.toml:2: unknown key `gravty`"),
        ("gone", "no folder of this name"),
        ("packed.zip", "not a folder"),
    ] {
        click(&mut game, name);
        assert!(shows(&game, fault), "{name}");
    }
    write(folder.path(), "mods/typo/fruit.toml", "gravity = 500");
    click_all(&mut game, &["Reload", "CLOSE", "Classic"]);
    assert_eq!(gravity(&game), 500);
    drop(game);
    assert_eq!(
        fs::read_to_string(folder.path().join("mods.toml")).unwrap(),
        order
    );
}

#[test]
fn a_damaged_order_is_set_aside_and_one_from_a_later_version_is_left_alone() {
    let twice = "[[mod]]\nfolder = 'moon'\non = true\n".repeat(2);
    for (order, notice, kept_as) in [
        (&*twice, "`moon` is listed twice", "mods.toml.damaged-1"),
        ("version = 2\nprofiles = []", "newer", "mods.toml"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        write(folder.path(), "mods.toml", order);
        write(folder.path(), "mods/moon/fruit.toml", "gravity = 200");
        let mut game = start(folder.path());
        assert!(shows(&game, notice), "{notice}");
        click_all(&mut game, &["Mods", "Switch moon", "CLOSE", "Classic"]);
        assert_eq!(gravity(&game), 200);
        drop(game);
        assert_eq!(
            fs::read_to_string(folder.path().join(kept_as)).unwrap(),
            order
        );
    }
}
