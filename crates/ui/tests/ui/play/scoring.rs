//! Shares and earnings, the streak, the bag, and what there is to aim for.

use pomona_canvas::{Cue, Vec2};
use pomona_rules::{Content, Phase, Setup};
use pomona_ui::ScreenId;

use super::{
    above, bullseye, drop_and_rest, drop_until, has_in_a_row, heard, playing, sandbox, texts_in,
};
use crate::driver::Driver;
use crate::runs::{begin, dealt, own_content};

#[test]
fn each_slot_says_how_much_lower_the_score_would_be_without_its_card_and_its_graft() {
    let mut driver = sandbox(&["adder", "booster+doubler", "lefty", "mirror"]);
    bullseye(&mut driver, 0.0);
    driver.wait(4.0);
    // Of 120 × 16, there would be left 20 × 16, 120 × 4, 120 × 8, and all.
    let slots = [0, 1, 2, 3].map(|slot| texts_in(&driver, &format!("hud-slot:{slot}")).join(" "));
    assert_eq!(
        slots,
        ["83% Adder", "75% Booster 50% Doubler", "0% Lefty", "Mirror"]
    );
    driver.tap("Share of score");
    assert!(driver.shows("do not add up to 100%"));
}

#[test]
fn a_growing_card_shows_its_present_value() {
    let driver = playing(super::classic(&["snowball"]));
    assert_eq!(texts_in(&driver, "hud-slot:0"), ["Snowball", "now +0 mult"]);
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
        driver.settle();
        assert!(driver.shows("83%"));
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
    assert!(driver.shows("83%"));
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
    driver.wait(0.3);
    assert!(has_in_a_row(
        &driver,
        &["20", "points", "1", "mult", "×", "+20"]
    ));
    assert!(!driver.shows("Bullseye"));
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
    let full = bag(&driver).tiers();
    let cherries = bag(&driver)
        .left()
        .iter()
        .filter(|it| it.tier.get() == 2)
        .count();
    let odds = (100.0 * cherries as f32 / (count - 1) as f32).round();
    let row = [
        "Cherry",
        &format!("{odds}%"),
        &format!("{cherries} of {}", full[2]),
    ];
    assert!(has_in_a_row(&driver, &row), "{:?}", driver.texts());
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
    assert!(driver.shows("TARGET"));
    driver.point(frame.camera.to_screen(target) * driver.unit());
    driver.wait(1.0);
    assert!(driver.shows("never costs the streak"));
}

#[test]
fn last_call_is_counted_down_announced_and_named_on_the_receipt() {
    let harvest = "quotas = [99000000]\ndrops = 9\nlast_call = { after = 0.25, factor = 4 }";
    let files = [("harvest.toml", harvest), ("fruit.toml", "dealt = [0, 0]")];
    let mods = files.map(|(name, text)| (name.to_owned(), text.to_owned()).into());
    let content = Content::with_mods(mods.into()).unwrap();
    let mut driver = playing(begin(content, Setup::harvest(1)));
    for (x, help) in [
        (-100.0, "After 2 more drops"),
        (100.0, "After one more drop"),
    ] {
        driver.point(driver.rect("Drops left").center());
        assert!(driver.shows("Last 7 ×4") && driver.shows(help));
        drop_and_rest(&mut driver, x);
    }
    driver.point(driver.rect("Drops left").center());
    assert!(driver.shows("×4 next") && driver.shows("with the fruit in hand"));
    driver.point(above(&driver, 100.0));
    driver.mouse(true);
    assert!(heard(driver.app.frame(), |cue| *cue == Cue::LastCall));
    driver.mouse(false);
    driver.wait(0.1);
    assert!(driver.shows("Last call! ×4") && !driver.shows("×4 next"));
    let accent = |driver: &Driver| driver.app.frame().bucket.as_ref().unwrap().accent;
    let before = accent(&driver);
    driver.wait(4.0);
    assert!(accent(&driver).r > before.r, "the glass turns amber");
    driver.click("hud-receipt");
    assert!(driver.texts().contains(&"Last call".to_owned()));
}
