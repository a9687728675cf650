//! Each lesson comes when it first matters, once, beside what it speaks of.

use std::time::Duration;

use pomona_canvas::{Rect, Vec2, vec2};
use pomona_rules::{Command, Content, Recorder, Setup};
use pomona_ui::{Key, Lesson, Locale, PadButton, Request, ScreenId, Settings, Start};

use crate::driver::{CHOOSERS, DEFAULT_SIZE, Driver, SIZES, start};
use crate::notices::assert_covers_nothing;
use crate::runs::{begin, dealt, first_shop, own_content};

/// A player who has learnt all but `lessons`.
fn pupil(lessons: &[Lesson], screen: ScreenId, session: Recorder) -> Driver {
    let mut learnt = Lesson::ALL.to_vec();
    learnt.retain(|lesson| !lessons.contains(lesson));
    let settings = Settings {
        learnt: learnt.into(),
        ..Settings::default()
    };
    restarted(settings, screen, session)
}

fn restarted(settings: Settings, screen: ScreenId, session: Recorder) -> Driver {
    let text = toml::to_string(&settings).expect("settings are plain data");
    let mut driver = Driver::new(Start {
        settings: toml::from_str(&text).expect("they are read back"),
        ..start()
    });
    driver.open(screen, Some(session));
    driver
}

fn classic() -> Recorder {
    begin(Content::built_in(), Setup::classic(3))
}

/// It deals only blueberries, so every second drop in one place is a bullseye.
fn sandbox(cards: &[&str]) -> Recorder {
    begin(own_content(), dealt(Setup::sandbox(1), cards))
}

fn market(cards: &[&str]) -> Recorder {
    first_shop(own_content(), cards)
}

fn drop_at(driver: &mut Driver, x: f32) {
    let at = driver.app.frame().camera.to_screen(vec2(x, 200.0));
    driver.click_at(at * driver.unit());
    driver.wait(1.8);
}

/// The bubble covers nothing at any size, and one ring is round the control called `name`.
#[track_caller]
fn assert_points_at(driver: &mut Driver, words: &str, name: &str) {
    driver.point(Vec2::ZERO);
    driver.wait(0.5);
    for size in SIZES.into_iter().chain([DEFAULT_SIZE]) {
        driver.resize(size);
        assert_covers_nothing(driver, words);
        driver.assert_tidy();
        let Rect { min, max } = driver.rect(name);
        let (min, max) = (min / driver.unit(), max / driver.unit());
        let mut shapes = driver.app.frame().ui.shapes();
        let is_ringed = shapes.any(|shape| {
            let ring = shape.bounds();
            shape.stroke.is_some()
                && ring.contains_rect(Rect { min, max }.inset(-3.0))
                && ring.min.distance(min) < 6.0
        });
        assert!(is_ringed, "{name} at {size:?}");
    }
}

#[test]
fn the_first_lesson_follows_the_device_and_a_click_on_it_drops() {
    let mut driver = pupil(&Lesson::ALL, ScreenId::Play, classic());
    driver.key(Key::Left);
    assert!(driver.shows("Press Space to drop"));
    driver.pad(PadButton::Left);
    assert!(driver.shows("Press A to drop"));
    driver.tap("hud-score");
    driver.wait(0.5);
    assert!(driver.shows("Lift it to drop"));
    driver.point(Vec2::ZERO);
    let bubble = assert_covers_nothing(&driver, "Click to drop");
    driver.click_at(bubble.center());
    assert!(driver.run().bucket().drops() == 1 && !driver.shows("Click to drop"));
}

#[test]
fn what_was_learnt_is_saved_and_not_taught_again_until_the_options_say_so() {
    for choose in CHOOSERS {
        let mut driver = pupil(&Lesson::ALL, ScreenId::Play, classic());
        drop_at(&mut driver, 0.0);
        let requests = driver.app.take_requests();
        assert!(matches!(requests[..], [Request::SaveSettings]));

        let mut driver = restarted(*driver.app.settings(), ScreenId::Play, classic());
        assert!(driver.shows("on its twin") && !driver.shows("to drop"));
        driver.open(ScreenId::Options, None);
        driver.click("Comfort");
        choose(&mut driver, "option-relearn");
        driver.open(ScreenId::Play, Some(classic()));
        assert!(driver.shows("to drop"));
    }
}

#[test]
fn with_tips_off_in_a_version_1_file_nothing_is_taught() {
    for (text, taught) in [("tips = false", false), ("tips = true", true)] {
        let settings = toml::from_str(&format!("version = 1\n{text}")).expect("it opens");
        let driver = restarted(settings, ScreenId::Play, classic());
        assert_eq!(driver.shows("to drop"), taught);
    }
}

#[test]
fn a_classic_game_teaches_all_that_it_has_in_every_language() {
    use Lesson::*;
    for locale in Locale::all() {
        let mut driver = pupil(&Lesson::ALL, ScreenId::Play, classic()).speaking(locale);
        let wanted = vec![Drop, Merge, Line, Chain, Inspect].into();
        let panel = driver.rect("hud-next");
        for drop in 0..60 {
            assert_eq!(driver.rect("hud-next"), panel, "no lesson resizes play");
            if driver.app.settings().learnt != wanted {
                drop_at(&mut driver, (drop * 67 % 240 - 120) as f32);
                driver.assert_tidy();
            }
        }
        assert_eq!(driver.app.settings().learnt, wanted);
    }
}

#[test]
fn the_streak_is_taught_once_there_is_a_twin_to_aim_at() {
    let mut driver = pupil(&[Lesson::Streak], ScreenId::Play, sandbox(&[]));
    assert!(!driver.shows("for a bullseye"));
    drop_at(&mut driver, 0.0);
    assert_points_at(&mut driver, "for a bullseye", "hud-streak");
    for x in [100.0, -100.0, 50.0] {
        drop_at(&mut driver, x);
    }
    assert!(!driver.shows("for a bullseye"));
    let settings = driver.app.settings();
    assert!(
        !settings.tips && !settings.learnt.has(Lesson::Drop),
        "it was the last"
    );
}

#[test]
fn a_lesson_never_shares_its_place_with_a_tooltip() {
    let mut driver = pupil(&[Lesson::Streak], ScreenId::Play, sandbox(&["adder"]));
    drop_at(&mut driver, 0.0);
    for control in driver.app.controls().to_vec() {
        driver.point(control.rect.center());
        if driver.shows("Hit a twin first for") {
            assert_covers_nothing(&driver, "Hit a twin first for");
        }
        driver.wait(0.6);
        assert_covers_nothing(&driver, "Hit a twin first for");
    }
}

#[test]
fn a_ring_round_the_chain_dial_takes_in_its_caption() {
    let mut driver = pupil(&[], ScreenId::Play, sandbox(&[]));
    for size in SIZES {
        driver.resize(size);
        let mut texts = driver.app.frame().texts();
        let caption = texts.find(|it| it.content() == "Chain").expect("it rests");
        let foot = caption.bounds().at(0.5, 0.8) * driver.unit();
        assert!(driver.rect("hud-chain").contains(foot), "{size:?}");
    }
}

#[test]
fn points_times_mult_is_taught_when_a_card_first_takes_part() {
    for (card, taught) in [("lefty", false), ("booster", true)] {
        let mut driver = pupil(&[Lesson::Score], ScreenId::Play, sandbox(&[card]));
        drop_at(&mut driver, 100.0);
        assert!(!driver.shows("just joined in"));
        drop_at(&mut driver, 100.0);
        assert_eq!(driver.run().bucket().merges(), 1);
        driver.wait(2.0);
        assert_eq!(driver.shows("just joined in"), taught);
        if taught {
            assert_points_at(&mut driver, "just joined in", "hud-receipt");
        }
    }
}

#[test]
fn the_quota_is_taught_after_the_rounds_banner() {
    let harvest = begin(Content::built_in(), Setup::harvest(1));
    let mut driver = pupil(&[Lesson::Quota], ScreenId::Play, harvest);
    assert!(!driver.shows("Reach the quota"));
    driver.wait(3.0);
    assert_points_at(&mut driver, "Reach the quota", "hud-score");
}

#[test]
fn the_second_round_says_what_the_drops_before_last_call_are_for() {
    let mut session = crate::runs::rich_shop(&[]);
    let next = pomona_rules::Command::NextRound;
    session.apply(&next, &mut Vec::new()).expect("it is open");
    let mut driver = Driver::on(ScreenId::Play, Some(session));
    assert!(driver.shows("Grow big fruit and a streak for the last 10, which score ×6"));
    driver.point(driver.rect("Drops left").center());
    driver.wait(1.0);
    assert!(driver.shows("Every drop counts towards the quota"));
}

#[test]
fn the_first_lesson_stands_just_under_the_line_where_the_banner_was() {
    let harvest = begin(Content::built_in(), Setup::harvest(1));
    let mut driver = pupil(&Lesson::ALL, ScreenId::Play, harvest);
    driver.wait(3.0);
    let bubble = assert_covers_nothing(&driver, "Click to drop");
    let line = vec2(0.0, driver.run().bucket().line().to_num());
    let gap = bubble.min.y - driver.app.frame().camera.to_screen(line).y;
    assert!((0.0..30.0).contains(&gap), "{gap}");
}

#[test]
fn order_is_taught_only_where_it_changes_a_score() {
    let cases: [(&[&str], _); 6] = [
        (&["booster", "adder"], None),
        (&["adder", "doubler"], None),
        (&["booster+doubler"], None),
        (
            &["booster", "doubler"],
            Some("Booster adds mult, so it does best before Doubler"),
        ),
        (
            &["doubler", "adder+booster"],
            Some("Adder's graft adds mult"),
        ),
        (
            &["mirror", "adder"],
            Some("Mirror works on the card beside it"),
        ),
    ];
    for (cards, words) in cases {
        let mut driver = pupil(&[Lesson::Order], ScreenId::Shop, market(cards));
        assert_eq!(
            driver.shows("Drag a card to move it."),
            words.is_some(),
            "{cards:?}"
        );
        if let Some(words) = words {
            assert_points_at(&mut driver, words, "slot:0");
        }
    }
}

#[test]
fn order_is_learnt_by_reordering_or_in_one_visit() {
    let cards = ["doubler", "booster"];
    let new = || {
        pupil(
            &[Lesson::Order, Lesson::Graft],
            ScreenId::Shop,
            market(&cards),
        )
    };
    let has_learnt = |driver: &Driver| driver.app.settings().learnt.has(Lesson::Order);
    let mut driver = new();
    assert!(!has_learnt(&driver));
    driver.key(Key::Char('n'));
    driver.settle();
    assert!(driver.app.screen() == ScreenId::Play && has_learnt(&driver));
    let mut driver = new();
    let reorder = Command::Reorder { from: 0, to: 1 };
    driver.app.career_mut().command(&reorder).expect("it moves");
    let next_round = driver.rect("Next round");
    driver.app.advance(Duration::ZERO);
    assert!(has_learnt(&driver));
    driver.wait(2.0);
    assert_eq!(driver.rect("Next round"), next_round, "the strip stays");
}

#[test]
fn the_first_graft_is_taught_at_the_bench_until_one_is_made() {
    let cards = ["adder", "booster", "doubler"];
    let mut driver = pupil(&[Lesson::Graft], ScreenId::Fusion, market(&cards));
    assert_points_at(&mut driver, "Click the one to keep", "bench-graft:0");
    driver.click("bench-confirm");
    driver.settle();
    assert!(!driver.app.settings().tips && !driver.shows("Click the one to keep"));
}

#[test]
fn the_market_and_the_bench_teach_each_device_in_the_pseudo_locale() {
    for screen in [ScreenId::Shop, ScreenId::Fusion] {
        let session = market(&["doubler", "booster"]);
        let mut driver = pupil(&Lesson::ALL, screen, session).speaking(Locale::PSEUDO);
        let devices: [fn(&mut Driver); 3] = [
            |driver| driver.tap_at(Vec2::ZERO),
            |driver| driver.key(Key::Shift),
            |driver| driver.pad(PadButton::Select),
        ];
        for device in devices {
            device(&mut driver);
            for size in SIZES {
                driver.resize(size);
                driver.assert_tidy();
            }
        }
    }
}

#[test]
fn the_shelf_is_taught_in_the_market_and_ranks_once_the_slots_are_full() {
    let driver = pupil(&[Lesson::Wares], ScreenId::Shop, market(&[]));
    assert_covers_nothing(&driver, "Packs let you");
    let full = ["adder", "booster", "doubler", "lefty", "painter"];
    let driver = pupil(&[Lesson::Rank], ScreenId::Shop, market(&full[..2]));
    assert!(!driver.shows("buy it a rank"));
    let mut driver = pupil(&[Lesson::Rank], ScreenId::Shop, market(&full));
    assert_points_at(&mut driver, "buy it a rank", "shop-buy-rank");
}

#[test]
fn no_lesson_lies_on_the_board_for_even_a_frame() {
    for size in [SIZES[0], DEFAULT_SIZE] {
        let mut driver = pupil(&[Lesson::Drop, Lesson::Line], ScreenId::Play, sandbox(&[]));
        driver.resize(size);
        let mut with_both = 0;
        for frame in 0..900 {
            if frame % 15 == 0 {
                let at = vec2((frame * 7 % 200 - 100) as f32, 200.0);
                driver.click_at(driver.app.frame().camera.to_screen(at) * driver.unit());
            }
            let frame = driver.app.advance(Duration::from_millis(33));
            let find = |words: &str| frame.texts().find(|it| it.content().starts_with(words));
            if let Some((lesson, plate)) = find("Keep the pile").zip(find("points")) {
                assert!(!lesson.bounds().overlaps(plate.bounds().inset(-40.0)));
                with_both += 1;
            }
        }
        assert!(with_both > 0, "{size:?}");
    }
}

#[test]
fn a_lesson_leaves_the_market_and_the_bench_laid_out_as_on_any_other_visit() {
    for (lesson, screen, words) in [
        (Lesson::Wares, ScreenId::Shop, "Packs let you"),
        (Lesson::Order, ScreenId::Shop, "Drag a card"),
        (Lesson::Graft, ScreenId::Fusion, "Click the one to keep"),
    ] {
        let session = market(&["doubler", "booster"]);
        let mut taught = pupil(&[lesson], screen, session.clone());
        let mut plain = Driver::on(screen, Some(session));
        for size in [SIZES[0], DEFAULT_SIZE] {
            taught.resize(size);
            plain.resize(size);
            assert_covers_nothing(&taught, words);
            assert_eq!(taught.rect("slot:0"), plain.rect("slot:0"), "{size:?}");
        }
    }
}
