//! No text of the menus is under 16 pixels in the default window.

use pomona_rules::{Content, NurseryItem, Profile, Setup};
use pomona_ui::{Key, ReplayEntry, ScreenId, Start};

use crate::driver::{Driver, start};
use crate::runs::{begin, play_round};

/// As it is, and with the keys' prompts.
#[track_caller]
fn check(driver: &mut Driver) {
    driver.settle();
    driver.assert_legible();
    driver.key(Key::Shift);
    driver.assert_legible();
}

#[test]
fn the_title_the_options_and_the_dialogs_are_legible() {
    let mut driver = Driver::new(start());
    driver.wait(1.0);
    let clicks = [
        "menu-options",
        "options-comfort",
        "options-keyboard",
        "options-gamepad",
        // The key that `check` presses answers this dialog.
        "binding-fuse",
        "close",
        "menu-harvest",
        "setup-seed",
        "back",
        "setup-start",
        "play-pause",
        "pause-give-up",
        "question-abandon-yes",
    ];
    for name in clicks {
        if driver.app.screen() != ScreenId::Play {
            check(&mut driver);
        }
        driver.click(name);
        driver.settle();
    }
    check(&mut driver);
}

#[test]
fn every_kit_is_legible_in_the_carousel_and_as_a_daily() {
    let mut chooser = Driver::on(ScreenId::Setup, None);
    for day in 0..Content::built_in().kits().len() as u64 {
        chooser.key(Key::Right);
        check(&mut chooser);
        let now = start().now + day * 86_400;
        let mut driver = Driver::new(Start { now, ..start() });
        driver.wait(1.0);
        driver.click("menu-daily");
        check(&mut driver);
    }
}

#[test]
fn every_view_of_the_nursery_is_legible() {
    fn browse(driver: &mut Driver, category: Option<&str>) {
        let view = driver.app.profile().nursery(&Content::built_in(), category);
        for item in view.items {
            check(driver);
            if let NurseryItem::Category { id, .. } = item {
                driver.key(Key::Enter);
                browse(driver, Some(&id));
                driver.key(Key::Escape);
            }
            driver.key(Key::Right);
        }
    }
    let profile = Profile::with_gold(60);
    let mut driver = Driver::new(Start { profile, ..start() });
    driver.open(ScreenId::Nursery, None);
    browse(&mut driver, None);
}

#[test]
fn the_list_of_replays_and_the_bar_under_one_are_legible() {
    let mut session = begin(Content::built_in(), Setup::harvest(123_456_789));
    play_round(&mut session);
    let mut driver = Driver::on(ScreenId::Replays, None);
    check(&mut driver);
    let (id, header) = (String::new(), session.header());
    let rule = "The latest 50 are kept.";
    driver
        .app
        .set_replays(vec![ReplayEntry { id, header }], rule);
    check(&mut driver);
    driver.app.watch(session.replay());
    driver.settle();
    let bar = driver.rect("replay-timeline").min.y;
    let texts = driver.app.frame().texts();
    for text in texts.filter(|text| text.bounds().min.y >= bar) {
        assert!(text.size() >= 15.95, "{}", text.content());
    }
}
