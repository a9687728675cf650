//! In the pseudo-locale, all that is drawn comes from a message or from content, and still fits.
//! In each translation it fits too, and needs none of the system's fonts.
//!
//! `layout` visits every menu and card in it. These visit what shows only for a while: tooltips,
//! prompts, notices, banners and endings.

use std::collections::BTreeSet;
use std::time::Duration;

use pomona_canvas::{Vec2, vec2};
use pomona_rules::{Command, Content, Phase, Recorder, Setup};
use pomona_ui::{Input, Key, Locale, PadButton, ReplayEntry, ScreenId};

use crate::driver::{DEFAULT_SIZE, Driver, SIZES, start};
use crate::layout::assert_tidy_at;
use crate::runs::{begin, easy_content, first_shop, play_round, rich_shop, won};

const HAND: [&str; 6] = [
    "heavy_hitter",
    "back_pocket",
    "crystal_ball",
    "cherry_bomb",
    "second_wind",
    "safety_net",
];

/// Runs each of these tests in each language, under the language's name.
macro_rules! in_each_language {
    ($($test:ident,)+) => {
        in_each_language!(pseudo, "en-XA", $($test)+);
        in_each_language!(spanish, "es", $($test)+);
        in_each_language!(japanese, "ja", $($test)+);
        in_each_language!(chinese, "zh-Hans", $($test)+);
    };
    ($language:ident, $tag:literal, $($test:ident)+) => {
        mod $language {$(
            #[test]
            fn $test() {
                let languages = pomona_ui::Languages::default();
                super::$test(languages.find($tag.parse().unwrap()).unwrap());
            }
        )+}
    };
}

in_each_language! {
    every_screen_has_its_tooltips_and_prompts,
    the_shop_has_its_hints_for_moving_cards,
    refusals_and_questions_are_translated,
    play_is_translated_from_the_first_drop_to_the_summary,
    every_weather_is_translated_in_play_and_in_the_forecast,
    every_ending_is_translated_in_the_summary_and_the_replays,
}

fn on(locale: Locale, screen: ScreenId, session: Option<Recorder>) -> Driver {
    let mut driver = Driver::new(start()).speaking(locale);
    driver.open(screen, session);
    driver
}

fn with_hand(setup: Setup) -> Setup {
    Setup {
        dealt: HAND.map(str::to_owned).into(),
        ..setup
    }
}

fn assert_tidy_at_every_size(driver: &mut Driver) {
    // The two largest have the most room, and the pseudo-locale covers them.
    let count = if driver.app.locale() == Locale::PSEUDO {
        SIZES.len()
    } else {
        3
    };
    for size in SIZES.into_iter().take(count) {
        driver.resize(size);
        driver.assert_tidy();
    }
    driver.resize(DEFAULT_SIZE);
}

/// Checks the screen with each control pointed at, and with the prompts of each device.
fn inspect(driver: &mut Driver) {
    for control in driver.app.controls().to_vec() {
        driver.point(control.rect.center());
        driver.assert_tidy();
    }
    driver.point(Vec2::ZERO);
    assert_tidy_at_every_size(driver);
    // Shift is bound to nothing, and Select only to a fourth pocket.
    driver.key(Key::Shift);
    assert_tidy_at_every_size(driver);
    driver.pad(PadButton::Select);
    assert_tidy_at_every_size(driver);
    driver.tap_at(Vec2::ZERO);
    assert_tidy_at_every_size(driver);
}

/// Drops fruit until play ends or `frames` have passed, checking each frame that has a new text.
fn play(driver: &mut Driver, frames: u32) {
    let mut seen = BTreeSet::new();
    for frame in 0..frames {
        if driver.app.screen() != ScreenId::Play {
            return;
        }
        if frame % 5 == 0 {
            let above = vec2((frame * 37 % 160) as f32 - 80.0, 300.0);
            driver.click_at(driver.app.frame().camera.to_screen(above) * driver.unit());
        }
        driver.app.advance(Duration::from_millis(100));
        let known = seen.len();
        let texts = driver.texts().into_iter();
        seen.extend(texts.map(|text| text.replace(char::is_numeric, "")));
        if seen.len() > known {
            assert_tidy_at_every_size(driver);
        }
    }
}

#[test]
#[should_panic(expected = "`Saved` in `Saved` is from no message")]
fn a_word_from_no_message_is_caught() {
    let mut driver = on(Locale::PSEUDO, ScreenId::Title, None);
    driver.app.notify("Saved");
    assert_tidy_at(&mut driver, &SIZES);
}

#[test]
#[should_panic(expected = "is too small to read")]
fn a_text_that_outgrows_its_place_is_caught() {
    let mut driver = on(Locale::PSEUDO, ScreenId::Title, None);
    driver.app.notify("lööñg ".repeat(1000));
    assert_tidy_at(&mut driver, &SIZES);
}

fn every_screen_has_its_tooltips_and_prompts(locale: Locale) {
    let shop = rich_shop(&HAND);
    let playing = begin(Content::built_in(), with_hand(Setup::harvest(u64::MAX)));
    for screen in ScreenId::ALL {
        let session = match screen {
            ScreenId::Play => playing.clone(),
            ScreenId::Sandbox => begin(Content::built_in(), with_hand(Setup::sandbox(1))),
            ScreenId::Summary | ScreenId::Ending => won(),
            _ => shop.clone(),
        };
        inspect(&mut on(locale, screen, Some(session)));
    }
    inspect(&mut on(locale, ScreenId::Title, None));
}

fn the_shop_has_its_hints_for_moving_cards(locale: Locale) {
    let mut driver = on(locale, ScreenId::Shop, Some(rich_shop(&HAND)));
    for key in [Key::Tab, Key::Space] {
        driver.key(key);
        assert_tidy_at_every_size(&mut driver);
    }
}

fn refusals_and_questions_are_translated(locale: Locale) {
    let poor = first_shop(easy_content("[coins]\nstart = 0"), &HAND);
    let mut driver = on(locale, ScreenId::Shop, Some(poor));
    for offer in 0..4 {
        driver.click(&format!("shop-buy:{offer}"));
        driver.settle();
    }
    inspect(&mut driver);
    let steps = [
        "shop-fuse",
        "pocket:0",
        "back",
        "play-pause",
        "menu-copy-seed",
        "pause-restart",
        "question-keep",
        "pause-leave",
        "menu-classic",
        "question-keep",
        "menu-harvest",
        "setup-seed",
    ];
    for id in steps {
        driver.click(id);
        driver.settle();
        assert_tidy_at_every_size(&mut driver);
    }
    for typed in ["apple", "99999999999999999999999", "77"] {
        driver.send(Input::Text(typed.to_owned()));
        assert_tidy_at_every_size(&mut driver);
    }
    driver.click("seed-use");
    // The last kit is locked, and nothing in the Nursery is free.
    for key in [Key::Left, Key::Space] {
        driver.key(key);
        driver.wait(1.0);
    }
    assert_tidy_at_every_size(&mut driver);
    driver.open(ScreenId::Nursery, None);
    for _ in 0..3 {
        driver.key(Key::Space);
        driver.wait(3.0);
        assert_tidy_at_every_size(&mut driver);
    }
}

fn play_is_translated_from_the_first_drop_to_the_summary(locale: Locale) {
    let one_round = easy_content("months = 1\nrounds_a_month = 1");
    let sessions = [
        begin(Content::built_in(), Setup::classic(3)),
        begin(Content::built_in(), with_hand(Setup::harvest(3))),
        begin(easy_content(""), Setup::harvest(1)),
        begin(one_round, Setup::harvest(1)),
    ];
    for session in sessions {
        let mut driver = on(locale, ScreenId::Play, Some(session));
        inspect(&mut driver);
        driver.key(Key::Char('1'));
        play(&mut driver, 600);
        driver.key(Key::F3);
        inspect(&mut driver);
    }
}

fn every_weather_is_translated_in_play_and_in_the_forecast(locale: Locale) {
    let content = easy_content("rounds_a_month = 1\nmonth_ends = ['weather']");
    let (mut in_play, mut forecast) = (Vec::new(), Vec::new());
    for seed in 0..400 {
        let mut session = begin(content.clone(), Setup::harvest(seed));
        for (seen, screen) in [
            (&mut in_play, ScreenId::Play),
            (&mut forecast, ScreenId::Shop),
        ] {
            let weather = session.run().round().and_then(|round| round.weather);
            if !seen.contains(&weather) {
                seen.push(weather);
                inspect(&mut on(locale, screen, Some(session.clone())));
            }
            play_round(&mut session);
        }
        if in_play.len().min(forecast.len()) == content.weathers().len() {
            return;
        }
    }
    panic!("some weather never came");
}

/// A run that overflowed, one that missed its quota, and one that was won.
fn endings() -> [Recorder; 3] {
    let spilled = begin(Content::built_in(), Setup::classic(3));
    let harvest = ("harvest.toml".to_owned(), "quotas = [900000]".to_owned());
    let hard = Content::with_mods(vec![harvest.into()]).expect("the mod is sound");
    [spilled, begin(hard, Setup::harvest(1)), won()].map(|mut session| {
        while session.run().phase() == Phase::Playing {
            session.apply(&Command::Drop { x: 0 }, &mut Vec::new()).ok();
            session.tick(&mut Vec::new());
        }
        session
    })
}

fn every_ending_is_translated_in_the_summary_and_the_replays(locale: Locale) {
    for session in endings() {
        let mut driver = on(locale, ScreenId::Summary, Some(session.clone()));
        inspect(&mut driver);
        driver.open(ScreenId::Title, None);
        inspect(&mut driver);
        driver.open(ScreenId::Replays, None);
        let entry = ReplayEntry {
            id: String::new(),
            header: session.replay().header().clone(),
        };
        driver.app.set_replays(vec![entry], "");
        driver.settle();
        inspect(&mut driver);
        driver.app.watch(session.replay());
        driver.settle();
        inspect(&mut driver);
    }
}
