//! Aiming, dropping and using pockets, by each device.

use pomona_rules::{Content, Setup};
use pomona_ui::{Input, Key, PadButton, PadEvent, PadId, ScreenId, TouchPhase};

use super::{above, classic, dealt, drops, playing};
use crate::driver::{Driver, PAD, SIZES};
use crate::runs::{begin, easy_content};

fn last_x(driver: &Driver) -> f32 {
    driver
        .run()
        .bucket()
        .fruits()
        .last()
        .expect("a fruit fell")
        .at
        .x
        .to_num()
}

#[test]
fn a_click_drops_where_it_points_at_every_size() {
    for size in SIZES {
        let mut driver = playing(classic(&[]));
        driver.resize(size);
        driver.click_at(above(&driver, -87.0));
        assert_eq!((drops(&driver), last_x(&driver)), (1, -87.0), "{size:?}");
    }
}

#[test]
fn a_click_beside_the_bucket_drops_along_its_wall() {
    let mut driver = playing(classic(&[]));
    let radius: f32 = driver.run().bucket().held().radius.to_num();
    driver.click_at(above(&driver, 215.0));
    assert!((last_x(&driver) + radius - 200.0).abs() <= 2.0);
}

#[test]
fn a_click_on_a_panel_drops_nothing() {
    let mut driver = playing(classic(&[]));
    for label in ["Score", "Next", "Ladder"] {
        driver.click(label);
    }
    assert_eq!(drops(&driver), 0);
}

#[test]
fn a_quick_second_click_waits_its_turn() {
    let mut driver = playing(classic(&[]));
    driver.click_at(above(&driver, -100.0));
    driver.click_at(above(&driver, 100.0));
    assert_eq!(drops(&driver), 1);
    driver.wait(0.5);
    assert_eq!((drops(&driver), last_x(&driver)), (2, 100.0));
}

#[test]
fn a_finger_drops_where_it_lifts_and_not_if_cancelled() {
    let mut driver = playing(classic(&[]));
    let (from, to) = (above(&driver, -60.0), above(&driver, 45.0));
    driver.touch(0, TouchPhase::Start, from);
    driver.touch(0, TouchPhase::Cancel, from);
    driver.touch(1, TouchPhase::Start, from);
    driver.touch(1, TouchPhase::Move, to);
    assert_eq!(drops(&driver), 0);
    driver.touch(1, TouchPhase::End, to);
    assert_eq!((drops(&driver), last_x(&driver)), (1, 45.0));
}

#[test]
fn key_repeat_gives_no_extra_drop() {
    let mut driver = playing(classic(&[]));
    for _ in 0..20 {
        driver.send(Input::Key {
            key: Key::Space,
            down: true,
        });
        driver.wait(0.1);
    }
    assert_eq!(drops(&driver), 1);
}

#[test]
fn a_held_key_aims_and_a_resting_mouse_does_not_pull_it_back() {
    let mut driver = playing(classic(&[]));
    driver.point(above(&driver, 50.0));
    driver.send(Input::Key {
        key: Key::Left,
        down: true,
    });
    driver.wait(0.4);
    driver.send(Input::Key {
        key: Key::Left,
        down: false,
    });
    driver.wait(0.2);
    driver.key(Key::Space);
    assert!(last_x(&driver) < -50.0);
}

#[test]
fn a_tap_too_short_for_a_frame_still_nudges() {
    let mut driver = playing(classic(&[]));
    driver.key(Key::Right);
    driver.key(Key::Space);
    assert_eq!(last_x(&driver), 2.0);
}

#[test]
fn the_stick_aims_by_its_tilt_and_not_at_rest() {
    let [resting, gentle, full] = [0.15, 0.6, 1.0].map(|x| {
        let mut driver = playing(classic(&[]));
        driver.send(Input::Pad(PAD, PadEvent::Stick { x, y: 0.0 }));
        driver.wait(0.3);
        driver.pad(PadButton::South);
        last_x(&driver)
    });
    assert!(
        resting == 0.0 && 0.0 < gentle && gentle < full,
        "{resting} {gentle} {full}"
    );
}

#[test]
fn a_second_pad_neither_releases_nor_pauses_the_one_in_use() {
    let right = |down| PadEvent::Button {
        button: PadButton::Right,
        down,
    };
    let stick = |x| PadEvent::Stick { x, y: 0.0 };
    let aim = |held: PadEvent, others: &[PadEvent]| {
        let mut driver = playing(classic(&[]));
        driver.send(Input::Pad(PAD, held));
        for &event in others {
            driver.send(Input::Pad(PadId(1), event));
        }
        driver.wait(0.3);
        driver.pad(PadButton::South);
        last_x(&driver)
    };
    for held in [right(true), stick(0.8)] {
        let alone = aim(held, &[]);
        assert!(alone > 10.0, "{held:?} moves the aim to {alone}");
        for other in [right(false), stick(0.1), PadEvent::Disconnected] {
            assert_eq!(aim(held, &[other]), alone, "{held:?} with {other:?}");
        }
    }
}

#[test]
fn the_keys_can_read_the_panels_without_dropping() {
    let mut driver = playing(classic(&[]));
    driver.key(Key::Tab);
    assert!(driver.shows("After the fruit on the vine"));
    driver.key(Key::Space);
    driver.key(Key::Down);
    assert_eq!((driver.focused().as_str(), drops(&driver)), ("Ladder", 0));
    driver.key(Key::Escape);
    driver.key(Key::Space);
    assert_eq!((driver.app.screen(), drops(&driver)), (ScreenId::Play, 1));
}

#[test]
fn each_device_uses_a_tonic() {
    let uses: [fn(&mut Driver); 4] = [
        |driver| driver.click("Pocket 1"),
        |driver| driver.key(Key::Char('1')),
        |driver| driver.pad(PadButton::West),
        |driver| {
            driver.tap("Pocket 1");
            assert_eq!(
                driver.run().pockets().len(),
                1,
                "the first touch only reads it"
            );
            driver.tap("Pocket 1");
        },
    ];
    for use_it in uses {
        let mut driver = playing(begin(
            Content::built_in(),
            dealt(Setup::harvest(1), &["second_wind"]),
        ));
        use_it(&mut driver);
        assert!(driver.run().pockets().is_empty());
        assert_eq!(drops(&driver), 0);
    }
}

#[test]
fn any_pocket_is_reached_by_inspecting() {
    let content = easy_content("[hand]\npockets = 4");
    let mut driver = playing(begin(
        content,
        dealt(Setup::harvest(1), &["second_wind"; 4]),
    ));
    driver.pad(PadButton::RightShoulder);
    for _ in 0..8 {
        if !driver.focused().starts_with("Pocket") {
            driver.pad(PadButton::Down);
        }
    }
    for _ in 0..3 {
        if driver.focused() != "Pocket 4" {
            driver.pad(PadButton::Right);
        }
    }
    assert_eq!(driver.focused(), "Pocket 4");
    driver.pad(PadButton::South);
    assert_eq!((driver.run().pockets().len(), drops(&driver)), (3, 0));
}

#[test]
fn the_hold_slot_shows_only_with_its_card_and_takes_the_held_fruit() {
    assert!(playing(classic(&[])).find("Hold").is_none());
    let mut driver = playing(classic(&["back_pocket"]));
    let held = driver.run().bucket().held().tier;
    driver.click("Hold");
    assert_eq!(
        driver.run().bucket().stashed().map(|it| it.tier),
        Some(held)
    );
}

#[test]
fn a_double_click_on_resume_drops_nothing() {
    let mut driver = playing(classic(&[]));
    driver.click("Pause");
    driver.settle();
    let resume = driver.rect("Resume").center();
    driver.click_at(resume);
    driver.wait(0.15);
    driver.click_at(resume);
    assert_eq!((driver.app.screen(), drops(&driver)), (ScreenId::Play, 0));
    driver.wait(0.2);
    driver.click_at(resume);
    assert_eq!(drops(&driver), 1);
}
