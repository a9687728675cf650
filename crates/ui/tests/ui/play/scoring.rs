//! Points × mult, the receipt, the streak, the bag, and what there is to aim for.

use pomona_canvas::{Cue, Vec2};
use pomona_rules::{Phase, Setup};
use pomona_ui::{Key, Locale, PadButton, ScreenId};

use super::{FRAME, above, heard, playing};
use crate::driver::{Driver, SIZES};
use crate::runs::{begin, dealt, own_content};

fn sandbox(cards: &[&str]) -> Driver {
    playing(begin(own_content(), dealt(Setup::sandbox(1), cards)))
}

fn drop_and_rest(driver: &mut Driver, x: f32) {
    driver.click_at(above(driver, x));
    driver.wait(4.0);
}

/// Drops at `x` and stops on the frame in which `wanted` sounds.
#[track_caller]
fn drop_until(driver: &mut Driver, x: f32, wanted: impl Fn(&Cue) -> bool) {
    driver.click_at(above(driver, x));
    assert!((0..600).any(|_| heard(driver.app.advance(FRAME), &wanted)));
}

fn bullseye(driver: &mut Driver, x: f32) {
    drop_and_rest(driver, x);
    drop_until(driver, x, |cue| matches!(cue, Cue::Bullseye { .. }));
}

fn has_in_a_row(driver: &Driver, wanted: &[&str]) -> bool {
    driver
        .texts()
        .windows(wanted.len())
        .any(|run| run == wanted)
}

/// Each name comes after its value, as they are drawn.
const RECEIPT: [&str; 12] = [
    "+20 points",
    "Fruit",
    "+100 points",
    "Adder",
    "+3 mult",
    "Booster",
    "×2 mult",
    "Doubler",
    "×2 mult",
    "Streak",
    "1,920",
    "120 points × 16 mult",
];

#[test]
fn a_merge_shows_points_times_mult_and_each_device_reads_its_steps_in_order() {
    let readers: [fn(&mut Driver); 4] = [
        |driver| driver.point(driver.rect("hud-receipt").center()),
        |driver| driver.tap("hud-receipt"),
        |driver| {
            driver.key(Key::Tab);
            driver.reach("hud-receipt", Driver::arrow);
        },
        |driver| {
            driver.pad(PadButton::RightShoulder);
            driver.reach("hud-receipt", Driver::d_pad);
        },
    ];
    for read in readers {
        let mut driver = sandbox(&["adder", "booster+doubler"]);
        bullseye(&mut driver, 0.0);
        assert!(has_in_a_row(&driver, &["+1,920", "120", "×", "16"]));
        driver.wait(3.0);
        assert!(driver.shows("= 1,920") && !driver.shows("+100 points"));
        read(&mut driver);
        assert!(has_in_a_row(&driver, &RECEIPT), "{:?}", driver.texts());
        assert_eq!(driver.run().bucket().drops(), 2);
    }
}

#[test]
fn a_receipt_is_tidy_and_translated_at_every_size() {
    for locale in [Locale::ENGLISH, Locale::PSEUDO] {
        let cards = ["adder:9+mirror:9", "booster:9+lefty", "doubler:9+painter"];
        let mut driver = sandbox(&cards).speaking(locale);
        bullseye(&mut driver, -100.0);
        for size in SIZES {
            driver.resize(size);
            for id in ["hud-receipt", "hud-slot:1", "hud-streak", "hud-bag"] {
                driver.point(driver.rect(id).center());
                driver.assert_tidy();
            }
        }
    }
}

#[test]
fn a_cards_earnings_show_in_its_tooltip_the_shop_and_the_summary() {
    let mut driver = playing(begin(own_content(), dealt(Setup::harvest(1), &["adder"])));
    let mut by_round = Vec::new();
    for x in [-80.0, 80.0] {
        bullseye(&mut driver, x);
        // The streak is ×2 and then ×2.5, after a miss and a second bullseye.
        by_round.push(driver.run().hand().earnings("adder").round.points);
        while driver.run().phase() == Phase::Playing || driver.app.screen() != ScreenId::Shop {
            driver.wait(1.0);
        }
        assert!(driver.shows(&format!("+{}", by_round[by_round.len() - 1])));
        driver.click("Next round");
        driver.wait(1.0);
    }
    assert_eq!(by_round, [200, 250]);
    driver.point(driver.rect("Slot 1").center());
    let rows = ["+0", "Earned this round", "+450", "Earned this run"];
    assert!(has_in_a_row(&driver, &rows), "{:?}", driver.texts());
    driver.app.career_mut().abandon();
    driver.point(Vec2::ZERO);
    driver.open(ScreenId::Summary, None);
    assert!(driver.shows("+450"));
}

#[test]
fn the_streak_rises_with_a_bullseye_and_is_seen_and_heard_to_fall() {
    let mut driver = sandbox(&[]);
    assert!(has_in_a_row(&driver, &["×1", "STREAK"]));
    bullseye(&mut driver, 0.0);
    assert!(driver.shows("Bullseye!") && has_in_a_row(&driver, &["×2", "STREAK"]));
    for (x, sign, factor) in [(-100.0, "Streak -1", "×1.5"), (100.0, "Streak lost", "×1")] {
        driver.wait(2.0);
        drop_until(&mut driver, x, |cue| *cue == Cue::StreakDown);
        assert!(driver.shows(sign) && has_in_a_row(&driver, &[factor, "STREAK"]));
    }
}

#[test]
fn classic_has_no_streak_bag_or_bullseye() {
    let mut driver = playing(begin(own_content(), Setup::classic(1)));
    drop_and_rest(&mut driver, 0.0);
    drop_until(&mut driver, 0.0, |cue| matches!(cue, Cue::Merge { .. }));
    assert!(has_in_a_row(&driver, &["+20", "20", "×", "1"]) && !driver.shows("Bullseye"));
    assert!(driver.find("hud-streak").is_none() && driver.find("hud-bag").is_none());
}

#[test]
fn the_guide_puts_a_sight_on_a_twin_only_when_it_is_lined_up() {
    let mut driver = sandbox(&[]);
    drop_and_rest(&mut driver, 0.0);
    let sighted = [5.0, 100.0].map(|x| {
        driver.point(above(&driver, x));
        let frame = driver.app.frame();
        let twin = frame.camera.to_screen(frame.fruits[0].center);
        let mut shapes = frame.ui.shapes();
        shapes.any(|it| it.center.distance(twin) < 1.0)
    });
    assert_eq!(sighted, [true, false]);
}

#[test]
fn the_bag_counts_down_and_lists_what_is_left() {
    let mut driver = playing(begin(pomona_rules::Content::built_in(), Setup::sandbox(1)));
    let bag = |driver: &Driver| driver.run().bucket().bag().expect("it has one").clone();
    let count = bag(&driver).left().len();
    assert!(driver.shows(&format!("BAG · {count} LEFT")));
    drop_and_rest(&mut driver, 0.0);
    assert!(driver.shows(&format!("BAG · {} LEFT", count - 1)));
    driver.tap("Bag");
    let bag = bag(&driver);
    let left = bag.left().iter().filter(|it| it.tier.get() == 2).count();
    let cherries = format!("{left} of {}", bag.tiers()[2]);
    assert!(has_in_a_row(&driver, &[&cherries, "Cherry"]));
}

#[test]
fn a_place_that_a_card_asks_for_is_named_where_it_lies() {
    let place = |cards: &[&str]| {
        let driver = sandbox(cards);
        let frame = driver.app.frame();
        let label = frame.texts().find(|text| text.content() == "LEFT");
        label.map(|label| frame.camera.to_world(label.bounds().center()).x)
    };
    assert_eq!(place(&["adder"]), None);
    assert!(place(&["adder+lefty"]).is_some_and(|x| x < -70.0));
}

#[test]
fn a_target_wears_rings_and_explains_itself() {
    let mut driver = sandbox(&["painter"]);
    drop_and_rest(&mut driver, 100.0);
    driver.point(above(&driver, -100.0));
    let frame = driver.app.frame();
    let target = frame.fruits[0].center;
    let rings = frame.outlines.iter().filter(|it| it.center == target);
    assert_eq!(rings.count(), 3);
    driver.point(frame.camera.to_screen(target) * driver.unit());
    driver.wait(1.0);
    assert!(driver.shows("never costs the streak"));
}
