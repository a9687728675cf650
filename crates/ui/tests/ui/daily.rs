//! The Daily gives its rules first, and only its first try counts.

use pomona_describe::Describer;
use pomona_rules::{
    Command, Content, DailyRecord, Date, Mode, Profile, Recorder, Records, Run, RunId, Setup,
};
use pomona_ui::{Key, Locale, Request, ScreenId, Start};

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
    for locale in Locale::all() {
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
    assert!(driver.shows("Start practice") && driver.shows("Another try is practice"));
    driver.click("Start");
    assert!(driver.run().is_practice());
}

fn briefed(profile: Profile, now: u64) -> Driver {
    let mut driver = Driver::new(Start {
        profile,
        now,
        ..start()
    });
    driver.click("Daily");
    driver.settle();
    driver
}

#[test]
fn the_score_to_beat_is_today_s_or_else_the_best_of_an_earlier_day() {
    let now = start().now;
    let mut records = Records::default();
    for (days_ago, score, shown) in [
        (3, 7_000, "7,000"),
        (2, 9_000, "9,000"),
        (1, 8_000, "9,000"),
        (0, 6_000, "6,000"),
    ] {
        let (run, day) = (
            RunId::default(),
            Date::from_unix_seconds(now - days_ago * 86_400),
        );
        records.scores.dailies.insert(
            day,
            DailyRecord {
                run,
                score,
                round: 4,
            },
        );
        let mut driver = briefed(Profile::default().with_records(records.clone()), now);
        assert!(
            driver
                .texts()
                .windows(2)
                .any(|it| it == ["THE SCORE TO BEAT", shown])
        );
        assert_eq!(driver.shows("Start practice"), days_ago == 0);
        assert_tidy_at(&mut driver, &SIZES);
    }
}

#[test]
fn a_daily_of_the_old_rules_is_no_score_to_beat_and_spends_no_try() {
    let profile = crate::records::released_profile();
    let (&day, _) = profile
        .records()
        .old_scores
        .dailies
        .first_key_value()
        .unwrap();
    let mut days = (0..).map(|day| day * 86_400);
    let now = days
        .find(|&now| Date::from_unix_seconds(now) == day)
        .unwrap();
    let mut driver = briefed(profile, now);
    assert!(driver.shows("under the old rules") && !driver.shows("24,960"));
    driver.click("Start");
    assert!(!driver.run().is_practice());
}

#[test]
fn a_daily_ends_with_a_result_to_copy() {
    let easy = "months = 2\nrounds_a_month = 2\nquotas = [1]\nquota_growth = 1";
    let generous = "effect = [{ on = 'drop', do = [{ score = 5000 }] }]";
    let files = [("harvest.toml", easy), ("fruit.toml", generous)];
    let content = Content::with_mods(files.map(Into::into).into()).unwrap();
    let setup = Setup::daily(Date::from_unix_seconds(start().now), &content);
    let kit = content
        .find_kit(setup.kit.as_ref().unwrap())
        .unwrap()
        .name
        .clone();
    let mut game = Recorder::new(Run::new(content, setup).unwrap(), RunId::default());
    game.apply(&Command::Drop { x: 0 }, &mut Vec::new())
        .unwrap();
    (0..900).for_each(|_| game.tick(&mut Vec::new()));
    game.apply(&Command::NextRound, &mut Vec::new()).unwrap();
    game.apply(&Command::Abandon, &mut Vec::new()).unwrap();
    let summary = game.run().summary();
    let (score, chain) = (Locale::ENGLISH.number(summary.score), summary.best_chain);
    let expected = format!(
        "Pomona Daily 2027-01-15\n{kit} · Round 2 of 4 · Practice\n🍒❌ ⬛⬛\n{score} points · longest chain {chain}"
    );
    for choose in CHOOSERS {
        let mut driver = Driver::on(ScreenId::Summary, Some(game.clone()));
        choose(&mut driver, "Copy result");
        assert!(
            matches!(&driver.app.take_requests()[..], [Request::Copy(text)] if *text == expected)
        );
        assert_tidy_at(&mut driver, &SIZES);
        choose(&mut driver, "CLOSE");
        assert!(driver.find("Copy result").is_some());
    }
}
