use std::time::Duration;

use pomona_canvas::vec2;
use pomona_input::{Input, Key, MouseButton};
use pomona_scenes::{Preset, Scene, Threads};
use pomona_testbed::Testbed;

use crate::driver::{Driver, YARD, pressed, released};

#[test]
fn it_shows_the_hash_that_the_scene_has_with_no_testbed() {
    let mut playback = Scene::from_json(YARD).unwrap().start().unwrap();
    (0..220).for_each(|_| playback.step());
    let mut driver = Driver::yard();
    driver.run(220);
    assert_eq!(driver.hash(), format!("{:016x}", playback.world().hash()));
    assert_eq!(driver.figure("bodies").unwrap(), "2");
}

#[test]
fn on_threads_it_shows_the_same_hash_and_the_time_of_a_whole_step() {
    let mut playback = Preset::Pile10k.scene(1).start().unwrap();
    (0..3).for_each(|_| playback.step());
    let mut driver = Driver::of(Testbed::new().on(Threads::new(3).unwrap()));
    driver.click("pile10k");
    driver.run(3);
    assert_eq!(
        driver.figure("whole").unwrap(),
        format!("{:016x}", playback.world().hash())
    );
    assert!(driver.figure("total").unwrap() != "0.0" && driver.figure("solve").is_none());
}

#[test]
fn the_world_keeps_its_pace_at_any_refresh_rate_and_does_not_race_after_a_stall() {
    for rate in [60, 144] {
        let mut driver = Driver::yard();
        for _ in 0..rate {
            driver
                .testbed
                .frame(Duration::from_nanos(1_000_000_000 / rate + 1), driver.size);
        }
        assert_eq!(driver.step(), 60, "{rate} Hz");
        driver.testbed.frame(Duration::from_secs(2), driver.size);
        assert!((61..=64).contains(&driver.step()));
    }
}

#[test]
fn a_pause_holds_and_a_single_step_moves_on_by_one() {
    let mut driver = Driver::yard();
    driver.run(5);
    driver.key(Key::Space);
    driver.run(5);
    assert!(driver.testbed.is_idle());
    assert_eq!(driver.step(), 5);
    driver.click("Step");
    driver.run(5);
    assert_eq!(driver.step(), 6);
    driver.click("Pause");
    driver.run(5);
    assert_eq!(driver.step(), 11);
}

#[test]
fn stepping_back_passes_through_every_state_edits_and_script_included() {
    let mut driver = Driver::yard();
    let mut hashes = Vec::new();
    for step in 0..230 {
        hashes.push(driver.hash());
        match step {
            20 => {
                let ball = driver.ball();
                driver.point_at(ball);
                driver.testbed.input(pressed(MouseButton::Left));
                driver.point_at(vec2(0.0, 300.0));
            }
            45 => driver.testbed.input(released(MouseButton::Left)),
            60 | 77 => {
                driver.point_at(vec2(-170.0, 10.0));
                driver.tap(MouseButton::Right);
            }
            100 => driver.key(Key::Char('z')),
            _ => {}
        }
        driver.run(1);
    }
    while let Some(hash) = hashes.pop() {
        driver.key(Key::Left);
        assert_eq!((driver.step(), driver.hash()), (hashes.len() as u64, hash));
    }
    driver.key(Key::Left);
    assert_eq!(driver.step(), 0);
}

#[test]
fn a_rewind_undoes_what_was_done_since() {
    let mut untouched = Driver::yard();
    untouched.run(210);
    let mut driver = Driver::yard();
    driver.run(160);
    driver.point_at(vec2(190.0, 10.0));
    driver.tap(MouseButton::Right);
    driver.run(50);
    assert_ne!(driver.hash(), untouched.hash());
    driver.click("Rewind 1 s");
    assert_eq!(driver.step(), 150);
    driver.click("Pause");
    driver.run(60);
    assert_eq!(driver.hash(), untouched.hash());
}

#[test]
fn a_restart_is_a_fresh_start() {
    let mut driver = Driver::yard();
    let fresh = driver.hash();
    driver.run(30);
    driver.click("Restart");
    assert_eq!((driver.step(), driver.hash()), (0, fresh));
}

#[test]
fn a_held_key_steps_once_a_frame_and_toggles_nothing() {
    let mut driver = Driver::yard();
    driver.key(Key::Right);
    for key in [Key::Right, Key::Space, Key::Right] {
        (0..5).for_each(|_| driver.testbed.input(Input::KeyRepeat(key)));
        driver.run(2);
    }
    assert_eq!(driver.step(), 3);
}
