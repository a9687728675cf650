//! The sheets that open over the bucket: the receipts and the bag.

use pomona_rules::{Content, Recorder, Setup};
use pomona_ui::{Key, Locale, PadButton, ScreenId};

use super::{bullseye, drops, has_in_a_row, playing, sandbox, texts_in};
use crate::driver::{CHOOSERS, DEFAULT_SIZE, Driver, SIZES};
use crate::runs::{begin, dealt};

fn rows(driver: &Driver) -> Vec<String> {
    let ids = (0..100).map(|row| format!("receipt-step:{row}"));
    let shown = ids.filter(|id| driver.find(id).is_some());
    shown.map(|id| texts_in(driver, &id).join(" ")).collect()
}

#[test]
fn each_device_opens_the_receipt_reads_its_steps_and_closes_it() {
    let inspect: [fn(&mut Driver); 4] = [
        |_| (),
        |_| (),
        |driver| driver.key(Key::Tab),
        |driver| driver.pad(PadButton::RightShoulder),
    ];
    for (inspect, choose) in inspect.into_iter().zip(CHOOSERS) {
        let mut driver = sandbox(&["adder", "booster+doubler"]);
        bullseye(&mut driver, 0.0);
        driver.wait(3.0);
        inspect(&mut driver);
        choose(&mut driver, "hud-receipt");
        let hash = driver.run().hash();
        driver.wait(1.0);
        choose(&mut driver, "Best merge");
        assert_eq!(driver.run().hash(), hash, "the run stands still");
        let shown = rows(&driver);
        let expected = [
            "Every merge starts at 1 mult 0 × 1",
            "Grape +20 points 20 × 1",
            "Adder +100 points 120 × 1",
            "Booster +3 mult 120 × 4",
            "Doubler ×2 mult 120 × 8",
            "Streak, with this bullseye ×2 mult 120 × 16",
        ];
        assert_eq!(shown.len(), expected.len());
        for (row, expected) in shown.iter().zip(expected) {
            assert!(row.ends_with(expected), "{row}");
        }
        assert!(has_in_a_row(&driver, &["120", "×", "16", "= 1,920"]));
        choose(&mut driver, "Close");
        assert!(rows(&driver).is_empty());
        assert_eq!((driver.app.screen(), drops(&driver)), (ScreenId::Play, 2));
    }
}

#[test]
fn back_closes_a_sheet_and_does_not_pause() {
    for opener in ["hud-receipt", "hud-bag"] {
        let mut driver = sandbox(&[]);
        driver.click(opener);
        assert!(driver.find("Close").is_some());
        driver.key(Key::Escape);
        assert!(driver.find("Close").is_none() && driver.app.screen() == ScreenId::Play);
    }
}

#[test]
fn the_best_receipt_outlasts_a_lesser_merge_and_a_save() {
    let mut driver = sandbox(&["lefty:9"]);
    bullseye(&mut driver, -100.0);
    driver.wait(2.0);
    // Misses wear the streak down again.
    for x in [-40.0, 10.0] {
        super::drop_and_rest(&mut driver, x);
    }
    bullseye(&mut driver, 100.0);
    driver.click("hud-receipt");
    assert!(!rows(&driver).concat().contains("Lefty"));
    driver.click("Best merge");
    let best = rows(&driver);
    assert!(best.concat().contains("Lefty +9 points"));

    let saved = driver.app.session().unwrap().recorder().to_bytes();
    let mut resumed = playing(Recorder::from_bytes(&saved).unwrap());
    resumed.click("hud-receipt");
    resumed.point(pomona_canvas::Vec2::ZERO);
    assert_eq!(rows(&resumed), best);
}

#[test]
fn a_replay_waits_while_its_receipt_is_read() {
    let mut played = sandbox(&["adder"]);
    bullseye(&mut played, 0.0);
    let mut driver = Driver::new(crate::driver::start());
    driver
        .app
        .watch(played.app.session().unwrap().recorder().replay());
    driver.wait(0.5);
    driver.click("hud-receipt");
    driver.wait(10.0);
    assert!(driver.shows("Merge two fruits"));
    driver.key(Key::Escape);
    driver.wait(10.0);
    driver.click("hud-receipt");
    assert!(rows(&driver).concat().contains("Adder +100 points"));
}

#[test]
fn a_long_receipt_is_paged_and_every_sheet_is_tidy_at_every_size() {
    let rule = "{ on = 'merge', do = [{ points = 5 }, { mult = 1 }, { multiply = 0.5 }] }";
    let card = format!(
        "[[card]]\nid = 'busy'\nname = 'Busy'\nkind = 'sprite'\nrarity = 'rare'\nprice = 9\nlevel = 1\n\
         family = 'prism'\nemblem = ['eye', 'prism']\neffect = [{}]",
        [rule; 8].join(", ")
    );
    let files = [
        ("busy.toml", card.as_str()),
        ("fruit.toml", "dealt = [0, 0]"),
    ];
    let content = Content::with_mods(files.map(Into::into).into()).unwrap();
    for locale in Locale::all() {
        let setup = dealt(Setup::sandbox(1), &["busy", "perpetual_motion"]);
        let mut driver = playing(begin(content.clone(), setup)).speaking(locale);
        bullseye(&mut driver, 0.0);
        driver.wait(4.0);
        for (opener, size) in ["hud-bag", "hud-receipt"]
            .into_iter()
            .flat_map(|it| SIZES.map(|size| (it, size)))
        {
            driver.resize(size);
            driver.click(opener);
            driver.assert_tidy();
            if size == DEFAULT_SIZE && locale == Locale::ENGLISH {
                driver.assert_legible();
            }
            driver.key(Key::Escape);
        }
        driver.resize(DEFAULT_SIZE);
        driver.click("hud-receipt");
        let mut seen = 0;
        while seen == 0 || driver.find("receipt-step:0").is_none() {
            seen += rows(&driver).len();
            driver.click("next-page");
        }
        let steps = driver.run().last_merge().unwrap().receipt.steps().len();
        assert!(steps > 24 && seen == steps + 1);
    }
}
