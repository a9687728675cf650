//! The language from one start of the game to the next, and what it leaves alone.

use std::fs;
use std::path::Path;
use std::time::Duration;

use pomona::Game;
use pomona_rules::{Content, Mode};
use pomona_ui::{Key, Languages, Tag};

use crate::restarts::{click, press, shows, start};

fn tags(list: &str) -> Vec<Tag> {
    list.split(' ').map(|it| it.parse().unwrap()).collect()
}

fn write(folder: &Path, name: &str, text: &str) {
    let path = folder.join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
}

fn click_id(game: &mut Game, id: &str) {
    let mut controls = game.app.controls().iter();
    let control = controls.find(|it| it.id.to_string() == id);
    let label = control.unwrap_or_else(|| panic!("no {id}")).label.clone();
    click(game, &label);
}

#[test]
fn the_language_follows_the_system_until_one_is_picked_which_is_then_kept() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = start(folder.path());
    game.app.set_system_languages(tags("fr-FR ja-JP"));
    click(&mut game, "設定");
    for (name, back) in [("English", "CLOSE"), ("Español", "CERRAR")] {
        click_id(&mut game, "option-language");
        assert!(shows(&game, name) && shows(&game, back));
    }
    drop(game);

    let mut game = start(folder.path());
    game.app.set_system_languages(tags("ja-JP"));
    assert!(shows(&game, "Opciones"));
    game.app.set_locale(Languages::default().choose(tags("zh")));
    click_id(&mut game, "menu-options");
    click_id(&mut game, "option-vsync");
    assert!(shows(&game, "简体中文"));
    drop(game);
    let settings = fs::read_to_string(folder.path().join("settings.toml")).unwrap();
    assert!(settings.contains("language = \"es\""), "{settings}");
}

#[test]
fn a_mod_brings_a_language_that_goes_and_comes_with_it_and_costs_no_gold() {
    let folder = tempfile::tempdir().unwrap();
    let french = "menu-classic = Classique\nmenu-options = Réglages";
    write(folder.path(), "mods/french/locales/fr/menus.ftl", french);
    write(folder.path(), "settings.toml", "language = 'fr'");
    let mut game = start(folder.path());
    for label in ["Mods", "Switch french", "CLOSE"] {
        assert!(!shows(&game, "Réglages"));
        click(&mut game, label);
    }
    drop(game);
    let mut game = start(folder.path());
    click(&mut game, "Classique");
    let run = game.app.session().unwrap().run();
    assert!(!run.is_practice() && run.content().hash() == Content::built_in().hash());
}

#[test]
fn a_save_and_a_replay_open_in_every_other_language_with_the_same_hash() {
    let folder = tempfile::tempdir().unwrap();
    let start_in = |tag: Tag| {
        write(
            folder.path(),
            "settings.toml",
            &format!("language = '{tag}'"),
        );
        let game = start(folder.path());
        assert_eq!(game.app.locale().tag(), tag);
        game
    };
    let hash = |game: &Game| game.app.session().unwrap().run().hash();
    let mut left_at = None;
    for tag in tags("ja es zh-Hans en ja") {
        let mut game = start_in(tag);
        if let Some(left_at) = left_at {
            assert_eq!(hash(&game), left_at, "in {tag}");
            let replay = game.app.session().unwrap().recorder().replay();
            let verdict = replay.verify().unwrap();
            assert_eq!((verdict.verified, verdict.hash), (true, left_at));
            click_id(&mut game, "title-continue");
        } else {
            game.start(Mode::Harvest);
        }
        game.advance(Duration::from_millis(200));
        press(&mut game, Key::Space);
        click_id(&mut game, "play-pause");
        click_id(&mut game, "pause-leave");
        assert_ne!(left_at.replace(hash(&game)), Some(hash(&game)));
    }
}
