//! The summary: each card's share, and the time played.

use pomona_rules::{Command, Content, Recorder, Setup};
use pomona_ui::{Input, Key, Locale, Percent, ReplayEntry, ScreenId, Settings, Start};

use crate::driver::{CHOOSERS, Driver, SIZES, start};
use crate::layout::assert_tidy_at;
use crate::runs::{begin, dealt, own_content, rich_shop};

/// A run that was given up after one merge of two blueberries in the middle.
fn one_merge(cards: &[&str]) -> Recorder {
    let mut session = begin(own_content(), dealt(Setup::classic(1), cards));
    for _ in 0..2 {
        session
            .apply(&Command::Drop { x: 0 }, &mut Vec::new())
            .unwrap();
        (0..120).for_each(|_| session.tick(&mut Vec::new()));
    }
    session.apply(&Command::Abandon, &mut Vec::new()).unwrap();
    session
}

fn summary(cards: &[&str]) -> Driver {
    let mut driver = Driver::on(ScreenId::Summary, Some(one_merge(cards)));
    driver.wait(1.0);
    driver
}

/// What is written in the row called `name`.
fn row(driver: &Driver, name: &str) -> Vec<String> {
    let (row, texts) = (driver.rect(name), driver.app.frame().texts());
    let inside = texts.filter(|text| row.contains(text.bounds().center()));
    inside.map(|text| text.content().to_owned()).collect()
}

#[track_caller]
fn assert_says(driver: &Driver, name: &str, words: &[&str]) {
    let row = row(driver, name);
    let has = |words: &&str| row.iter().any(|text| text == words);
    assert!(words.iter().all(has), "{row:?}");
}

#[test]
fn each_card_and_graft_has_the_share_that_the_score_would_have_lost() {
    // (20 + 100) × (1 + 3) × 2
    let driver = summary(&["adder", "booster+doubler", "lefty"]);
    assert_eq!(driver.run().score(), 960);
    assert_says(&driver, "slot:0", &["Adder", "800", "83%"]);
    assert_says(
        &driver,
        "slot:1",
        &["Booster", "720", "75%", "+ Doubler", "480", "50%"],
    );
    assert_says(&driver, "slot:2", &["Lefty", "0%"]);
    assert!(driver.shows("Share of score") && driver.shows("more than 100%"));
}

#[test]
fn a_card_with_no_share_says_what_it_did_instead() {
    let driver = summary(&["painter", "mirror", "adder", "lefty+adder", "second_wind"]);
    assert_says(&driver, "slot:0", &["Fired 2 times, led to 1 merge"]);
    assert_says(&driver, "slot:1", &["Always at work, adds no score itself"]);
    assert_says(
        &driver,
        "slot:3",
        &["+ Adder", "Counted with its copy in slot 3"],
    );
    assert_says(&driver, "pocket:0", &["Left in its pocket"]);
    assert!(!row(&driver, "slot:0").concat().contains('%'));
}

const LARGEST_HAND: [&str; 11] = [
    "adder:9+booster:5",
    "painter+mirror",
    "doubler+painter",
    "lefty+adder",
    "heavy_hitter+wild_fruit",
    "bouncy_berry:2+cherry_bomb",
    "booster+lefty",
    "second_wind",
    "safety_net",
    "second_wind",
    "cocktail_shaker",
];

#[test]
fn each_device_pages_through_the_largest_hand() {
    for choose in CHOOSERS {
        let mut driver = summary(&LARGEST_HAND);
        assert!(driver.find("slot:0").is_some() && driver.find("pocket:3").is_none());
        choose(&mut driver, "next-page");
        assert_says(&driver, "pocket:3", &["Cocktail Shaker"]);
    }
}

#[test]
fn any_hand_is_tidy_and_legible() {
    for count in [0, 1, 3, 5, 7, 11] {
        let session = one_merge(&LARGEST_HAND[..count]);
        for (locale, scale) in [
            (Locale::ENGLISH, 100),
            (Locale::PSEUDO, 100),
            (Locale::PSEUDO, 120),
        ] {
            let settings = Settings {
                interface_scale: Percent::new(scale),
                ..start().settings
            };
            let mut driver = Driver::new(Start {
                settings,
                ..start()
            })
            .speaking(locale);
            driver.open(ScreenId::Summary, Some(session.clone()));
            assert_tidy_at(&mut driver, &SIZES);
            if locale == Locale::ENGLISH {
                driver.assert_legible();
            }
        }
    }
}

#[test]
fn the_time_is_that_played_at_any_speed_without_pauses_and_across_a_restart() {
    let settings = Settings {
        game_speed: Percent::new(200),
        ..start().settings
    };
    let mut driver = Driver::new(Start {
        settings,
        ..start()
    });
    let session = begin(Content::built_in(), Setup::classic(1));
    driver.app.open(ScreenId::Play, Some(session.into()));
    driver.wait(3.2);
    driver.key(Key::Escape);
    driver.wait(5.0);
    let saved = driver.app.session().unwrap().recorder().to_bytes();

    let saved = Some(Recorder::from_bytes(&saved).unwrap().into());
    let mut driver = Driver::new(Start {
        settings,
        saved,
        ..start()
    });
    driver.click("Continue");
    driver.wait(2.0);
    assert!(driver.run().ticks() > 10 * 60);
    driver.app.career_mut().abandon();
    driver.open(ScreenId::Summary, None);
    assert!(
        driver
            .texts()
            .windows(2)
            .any(|pair| pair == ["0:05", "Time played"])
    );

    let replay = driver.app.session().unwrap().recorder().replay().to_bytes();
    let header = pomona_rules::Replay::read_header(&replay).unwrap();
    driver.open(ScreenId::Replays, None);
    let id = String::new();
    driver.app.set_replays(vec![ReplayEntry { id, header }], "");
    driver.settle();
    assert!(driver.shows("0:05"));
}

#[test]
fn time_at_the_market_counts_while_the_window_has_the_focus() {
    let mut driver = Driver::on(ScreenId::Shop, Some(rich_shop(&[])));
    let played = |driver: &Driver| driver.app.session().unwrap().time_played().as_secs_f32();
    let before = played(&driver);
    driver.wait(2.0);
    driver.app.count_time(std::time::Duration::from_secs(30));
    driver.send(Input::Focus(false));
    driver.wait(2.0);
    assert!((played(&driver) - before - 32.0).abs() < 0.01);
}
