//! Scoring as a show.

use pomona_canvas::{Cue, Rect};
use pomona_rules::{Content, Setup};
use pomona_ui::{Locale, Settings};

use super::{
    FRAME, above, bullseye, drops, has_in_a_row, play_until, playing, playing_with, sandbox,
    texts_beside, texts_in, wait_for,
};
use crate::driver::{Driver, SIZES};
use crate::runs::{begin, dealt, own_content};

const CARDS: [&str; 2] = ["adder", "booster+doubler"];

fn is_total(cue: &Cue) -> bool {
    matches!(cue, Cue::Total { .. })
}

fn shown_score(driver: &Driver) -> u64 {
    let texts = texts_in(driver, "hud-score");
    let figures = texts.iter().filter(|text| !text.starts_with('+'));
    let mut numbers = figures.filter_map(|text| text.replace(',', "").parse().ok());
    numbers.next().expect("the score is on show")
}

#[test]
fn each_step_pops_in_order_from_its_own_place_and_then_the_total_lands() {
    for reduced_motion in [false, true] {
        let settings = Settings {
            reduced_motion,
            tips: false,
            ..Settings::default()
        };
        let game = begin(own_content(), dealt(Setup::sandbox(1), &CARDS));
        let mut driver = playing_with(settings, game);
        bullseye(&mut driver, 0.0);
        let steps: [(_, &[_], _, _); 4] = [
            ("hud-slot:0", &["+100"], "120", "1"),
            ("hud-slot:1", &["+3 mult"], "120", "4"),
            ("hud-slot:1", &["+3 mult", "×2"], "120", "8"),
            ("hud-streak", &["×2"], "120", "16"),
        ];
        for (next, (place, pops, points, mult)) in (1..).zip(steps) {
            assert_ne!(texts_beside(&driver, place), pops);
            wait_for(
                &mut driver,
                |cue| matches!(cue, Cue::Step { rung, .. } if *rung == next),
            );
            driver.wait(0.12);
            assert_eq!(texts_beside(&driver, place), pops);
            assert!(has_in_a_row(&driver, &[points, "points", mult, "mult"]));
            assert_eq!(shown_score(&driver), 0);
            driver.assert_legible();
        }
        wait_for(&mut driver, is_total);
        assert!(driver.shows("+1,920"));
        driver.wait(1.5);
        assert_eq!((shown_score(&driver), driver.run().score()), (1920, 1920));
        assert!(!driver.shows("points") && !driver.shows("+100"));
    }
}

#[test]
fn the_show_holds_up_neither_a_tick_nor_a_drop() {
    let mut driver = sandbox(&CARDS);
    bullseye(&mut driver, 0.0);
    let ticks = driver.run().ticks();
    driver.click_at(above(&driver, 100.0));
    for _ in 0..20 {
        driver.app.advance(FRAME);
    }
    assert!(driver.shows("points"));
    assert_eq!((drops(&driver), driver.run().ticks() - ticks), (3, 20));
}

#[test]
fn the_shown_score_never_falls_or_passes_the_real_one_and_ends_on_it() {
    let riot = ["popcorn:5", "wildfire:5", "shrapnel:5", "snowball", "pogo"];
    let mut driver = playing(begin(Content::built_in(), dealt(Setup::sandbox(2), &riot)));
    let mut before = 0;
    play_until(&mut driver, |driver| {
        let shown = shown_score(driver);
        assert!((before..=driver.run().score()).contains(&shown));
        before = shown;
        driver.run().bucket().merges() >= 20
    });
    assert!(shown_score(&driver) < driver.run().score());
    driver.wait(12.0);
    assert_eq!(shown_score(&driver), driver.run().score());
}

#[test]
fn a_replay_ends_on_its_score_at_any_speed_and_after_a_seek() {
    let mut played = sandbox(&CARDS);
    for x in [-80.0, 80.0] {
        bullseye(&mut played, x);
    }
    let replay = played.app.session().unwrap().recorder().replay();
    for faster in [0, 4] {
        let mut driver = Driver::new(crate::driver::start());
        driver.app.watch(replay.clone());
        driver.wait(0.1);
        (0..faster).for_each(|_| driver.click("replay-faster"));
        wait_for(&mut driver, is_total);
        driver.assert_legible();
        driver.wait(12.0);
        assert_eq!(shown_score(&driver), played.run().score());
        driver.click("replay-previous-drop");
        driver.wait(0.1);
        assert_eq!(shown_score(&driver), 1920);
    }
}

#[test]
fn nothing_covers_the_word_bullseye_and_a_firing_slot_stays_in_its_place() {
    let mut driver = sandbox(&CARDS);
    let names = |driver: &Driver| -> Vec<Rect> {
        let texts = driver.app.frame().texts();
        let names = texts.filter(|it| ["Adder", "Booster"].contains(&it.content()));
        names.map(|it| it.bounds()).collect()
    };
    bullseye(&mut driver, 0.0);
    let at_rest = names(&driver);
    for _ in 0..60 {
        let frame = driver.app.advance(FRAME);
        let word = frame.texts().find(|it| it.content() == "Bullseye!");
        let word = word.expect("it lasts a second").bounds();
        assert_eq!(
            frame
                .texts()
                .filter(|it| it.bounds().overlaps(word))
                .count(),
            1
        );
        assert_eq!(names(&driver), at_rest);
    }
}

#[test]
fn huge_scores_and_a_full_hand_fit_at_every_size() {
    let harvest = ("harvest.toml", "quotas = [1300000000]");
    let fruit = ("fruit.toml", "dealt = [0, 0]");
    let card = "[[card]]\nid = 'vast'\nname = 'Vast'\nkind = 'sprite'\nrarity = 'rare'\nprice = 9\n\
                level = 1\nfamily = 'prism'\nemblem = ['eye', 'prism']\n\
                effect = [{ on = 'merge', do = [{ points = 900000 }, { mult = 900000 }] }]";
    let files = [harvest, fruit, ("vast.toml", card)];
    let content = Content::with_mods(files.map(Into::into).into()).unwrap();
    let hand = [
        "perpetual_motion:9+chain_lightning:5",
        "heavy_hitter+wild_fruit",
        "snowball+trick_shot",
        "hive_mind+snowball",
        "vast:9",
    ];
    for locale in Locale::all() {
        let game = begin(content.clone(), dealt(Setup::harvest(1), &hand));
        let mut driver = playing(game).speaking(locale);
        super::drop_and_rest(&mut driver, 0.0);
        let check = |driver: &mut Driver| {
            for size in SIZES.into_iter().rev() {
                driver.resize(size);
                driver.assert_tidy();
            }
            driver.resize(SIZES[1]);
            if locale == Locale::ENGLISH {
                driver.assert_legible();
            }
        };
        check(&mut driver);
        super::drop_until(&mut driver, 0.0, is_total);
        check(&mut driver);
        driver.wait(1.2);
        assert!(driver.run().score() > 10_000_000_000_000);
        check(&mut driver);
    }
}

#[test]
fn the_dial_and_the_last_merge_agree_with_the_board_all_through_a_chain() {
    let mut driver = sandbox(&CARDS);
    let mut links = 0;
    play_until(&mut driver, |driver| {
        let texts = driver.texts();
        if let Some(step) = texts.iter().find(|it| it.starts_with("Chain ×")) {
            let (dial, factor) = (texts_in(driver, "hud-chain"), &step["Chain ".len()..]);
            assert!(dial.iter().any(|it| it == factor), "{step}: {dial:?}");
            assert!(texts_in(driver, "hud-receipt").contains(&"Counting".to_owned()));
            links += 1;
        }
        links >= 20
    });
}

#[test]
fn in_a_small_or_tall_window_the_badge_is_legible_and_the_streaks_factor_shows_once() {
    for size in [SIZES[0], SIZES[2]] {
        let mut driver = playing(begin(Content::built_in(), Setup::harvest(1)));
        driver.resize(size);
        let mut texts = driver.app.frame().texts();
        let badge = texts.find(|it| ["Last 10 ×6", "×6 in 20"].contains(&it.content()));
        assert!(
            badge.expect("last call is to come").size() > 15.9,
            "{size:?}"
        );

        let mut driver = sandbox(&[]);
        bullseye(&mut driver, 0.0);
        wait_for(&mut driver, is_total);
        driver.resize(size);
        let (panel, unit) = (driver.rect("hud-streak"), driver.unit());
        let texts = driver.app.frame().texts().filter(|it| it.content() == "×2");
        let places = texts.map(|it| it.bounds());
        let on_panel = places.filter(|it| panel.contains(it.center() * unit));
        assert_eq!(on_panel.count(), 1, "{size:?}");
    }
}
