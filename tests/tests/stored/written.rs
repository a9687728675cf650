//! Version 1 of the files that people write. The game's own tests open the settings.

use pomona_physics::{Fx, Vec2};
use pomona_rules::fusion::{Held, Reason, Table};
use pomona_rules::{Content, Recorder, Run, RunId, Setup};
use pomona_scenes::Scene;

use crate::{fixture, play, toml_files};

fn text(name: &str) -> String {
    String::from_utf8(fixture(name)).unwrap()
}

#[test]
fn the_mod_loads_and_plays() {
    let files = toml_files("tests/fixtures/v1/mod")
        .into_iter()
        .map(Into::into);
    let content = Content::with_mods(files.collect()).unwrap();
    let card = |id| content.find_card(id).unwrap();
    let fusion = content.fusion().fuse(card("short_fuse"), card("quarry"));
    assert_eq!(fusion.unwrap().card, card("hot_potato"));
    assert!(content.weathers().iter().any(|it| it.name == "Downpour"));

    let setup = Setup {
        dealt: vec!["hot_potato".to_owned()],
        ..Setup::classic(1)
    };
    let mut game = Recorder::new(Run::new(content, setup).unwrap(), RunId::default());
    play(&mut game, 3);
    let bucket = game.run().bucket();
    assert_eq!(
        (bucket.shape().name.as_str(), bucket.drops()),
        ("Square Crate", 3)
    );
}

#[test]
fn the_scene_runs_its_script() {
    let scene = Scene::from_json(&text("scene.json")).unwrap();
    assert_eq!(scene.settings.gravity, Vec2::from_ints(10, -500));
    assert_eq!(scene.bodies[0].velocity, Vec2::from_ints(30, -5));
    let mut playback = scene.start().unwrap();
    (0..21).for_each(|_| playback.step());
    let left: Vec<_> = playback.world().bodies().collect();
    assert_eq!(left.len(), 1);
    assert!(
        left[0].position().x > Fx::from_num(50),
        "the blast moved it"
    );
}

#[test]
fn the_fusion_table_gives_the_same_cards() {
    let table = Table::from_toml(&text("table.toml")).unwrap();
    let card = |id| table.find(id).unwrap();
    let fuse = |a, b| table.fuse(card(a), card(b)).unwrap();
    for (a, b, result, rule) in [
        ("wren", "wren", "wren", "same"),
        ("spark", "wren", "phoenix", "recipe"),
        ("wren", "ember", "spark", "general"),
        ("peak", "wren", "spark", "fallback"),
        ("ember", "peak", "pebble", "fallback"),
    ] {
        let fusion = fuse(a, b);
        assert_eq!((fusion.card, fusion.reason.name()), (card(result), rule));
    }
    // 50 power and a level off, with every bonus: -100 - 400 + 1800 + 1200 + 300 + 900.
    let reason = fuse("wren", "ember").reason;
    assert!(matches!(reason, Reason::General { score, .. } if score.total() == 3700));

    let hand = ["ember", "pebble", "wren", "spark"].map(|id| Held {
        card: card(id),
        rank: 4,
    });
    let offering = table.offer(card("kindling"), &hand).unwrap();
    assert_eq!((offering.consumed, offering.result.rank), ([0, 2, 3], 2));
}
