//! The Daily gives its rules first, and only its first try counts.

use pomona_describe::Describer;
use pomona_rules::{Content, Mode};
use pomona_ui::{Key, Locale, ScreenId, Start};

use crate::driver::{CHOOSERS, Driver, SIZES, start};
use crate::layout::assert_tidy_at;

/// A fresh player on each of as many days as there are kits.
fn days() -> impl Iterator<Item = Driver> {
    (0..Content::built_in().kits().len() as u64).map(|day| {
        let now = start().now + day * 86_400;
        Driver::new(Start { now, ..start() })
    })
}

#[test]
fn the_rules_shown_are_those_of_the_run_that_starts() {
    for (mut driver, choose) in days().zip(CHOOSERS.into_iter().cycle()) {
        choose(&mut driver, "Daily");
        driver.settle();
        assert!(driver.app.session().is_none());
        let shown = driver.texts();
        choose(&mut driver, "Start");
        let (run, content) = (driver.run(), Content::built_in());
        let kit = content.find_kit(run.setup().kit.as_ref().unwrap()).unwrap();
        assert!(shown.contains(&Describer::new(Locale::ENGLISH, &content).kit(kit)));
        let quota = Locale::ENGLISH.number(run.round().unwrap().quota);
        for entry in [
            [&run.slot_count().to_string(), "Slots"],
            [&quota, "First quota"],
        ] {
            assert!(shown.windows(2).any(|pair| pair == entry), "{entry:?}");
        }
        assert!(!run.is_practice());
    }
}

#[test]
fn every_days_rules_are_tidy_and_turning_back_spends_no_try() {
    for locale in [Locale::ENGLISH, Locale::PSEUDO] {
        for mut driver in days().map(|driver| driver.speaking(locale)) {
            driver.wait(1.0);
            driver.click("menu-daily");
            assert_tidy_at(&mut driver, &SIZES);
            driver.key(Key::Escape);
            assert!(driver.find("menu-daily").is_some_and(|it| it.focused));
            assert!(driver.app.profile().records().scores.dailies.is_empty());
        }
    }
}

#[test]
fn a_daily_started_from_the_command_line_announces_its_kit() {
    let mut driver = Driver::new(start());
    let today = driver.app.career_mut().today();
    driver.app.start(Mode::Daily(today));
    driver.settle();
    assert!(driver.app.screen() == ScreenId::Play && driver.shows("Today: "));
    assert_tidy_at(&mut driver, &SIZES);
}

#[test]
fn a_second_try_is_offered_as_practice() {
    let mut driver = Driver::new(start());
    for name in [
        "Daily", "Start", "Pause", "Give up", "Give up", "Title", "Daily",
    ] {
        driver.click(name);
        driver.settle();
    }
    assert!(driver.shows("Start practice") && driver.shows("The score to beat"));
    driver.click("Start");
    assert!(driver.run().is_practice());
}
