use pomona_canvas::{Vec2, vec2};
use pomona_input::{Input, Key, MouseButton};

use crate::driver::{Driver, key_down, moved_to, pressed, released};

fn holding_the_ball() -> Driver {
    let mut driver = Driver::yard();
    driver.run(120);
    let ball = driver.ball();
    driver.point_at(ball);
    driver.testbed.input(pressed(MouseButton::Left));
    driver
}

#[test]
fn a_dragged_body_follows_and_falls_when_released_or_focus_is_lost() {
    for ending in [released(MouseButton::Left), Input::Focus(false)] {
        let mut driver = holding_the_ball();
        driver.point_at(vec2(50.0, 300.0));
        driver.run(40);
        assert!(driver.ball().distance(vec2(50.0, 300.0)) < 3.0);
        assert_eq!(driver.look().outlines.len(), 1);
        driver.testbed.input(ending);
        driver.run(60);
        assert!(driver.ball().y < 60.0);
    }
}

#[test]
fn a_running_drag_cannot_pull_a_body_through_a_wall() {
    let mut driver = holding_the_ball();
    driver.point_at(vec2(200.0, -900_000.0));
    driver.run(30);
    assert!(driver.ball().y > 25.0);
}

#[test]
fn a_body_can_be_placed_while_paused() {
    let mut driver = holding_the_ball();
    driver.key(Key::Space);
    driver.point_at(vec2(0.0, 250.0));
    assert!(driver.ball().distance(vec2(0.0, 250.0)) < 0.01);
}

#[test]
fn a_held_body_may_be_removed_by_the_script() {
    let mut driver = Driver::yard();
    driver.run(190);
    driver.point_at(vec2(-200.0, 30.0));
    driver.testbed.input(pressed(MouseButton::Left));
    assert_eq!(driver.look().outlines.len(), 1);
    driver.run(20);
    assert_eq!(
        (driver.look().fruits.len(), driver.look().outlines.len()),
        (2, 0)
    );
}

#[test]
fn a_blast_wakes_and_throws_only_what_is_near() {
    let mut driver = Driver::yard();
    driver.run(150);
    assert_eq!(driver.figure("awake").unwrap(), "0");
    driver.point_at(vec2(190.0, 5.0));
    driver.tap(MouseButton::Right);
    driver.run(10);
    assert_eq!(driver.figure("awake").unwrap(), "1");
    assert!(driver.ball().cmpgt(vec2(220.0, 80.0)).all());
    assert_eq!(driver.look().shockwaves.len(), 1);
}

#[test]
fn the_wheel_zooms_about_the_pointer_and_the_background_pans() {
    let mut driver = Driver::yard();
    let fitted = driver.look().camera;
    let spot = vec2(100.0, 400.0);
    driver.point_at(spot);
    driver.testbed.input(Input::Wheel { lines: 3.0 });
    let zoomed = driver.look().camera;
    assert!(zoomed.zoom > fitted.zoom * 1.5);
    assert!(zoomed.to_screen(spot).distance(fitted.to_screen(spot)) < 0.01);

    driver.testbed.input(pressed(MouseButton::Left));
    driver
        .testbed
        .input(moved_to(fitted.to_screen(spot) + vec2(30.0, -20.0)));
    assert!((driver.look().camera.origin - zoomed.origin).distance(vec2(30.0, -20.0)) < 0.01);
    driver.key(Key::Char('f'));
    assert_eq!(driver.look().camera, fitted);
}

#[test]
fn wild_input_at_any_zoom_and_size_leaves_a_usable_testbed() {
    let mut driver = Driver::yard();
    let mut luck = 7_u32;
    let mut any = |count: u32| {
        luck = luck.wrapping_mul(747_796_405).wrapping_add(2_891_336_453);
        (luck >> 8) % count
    };
    for _ in 0..600 {
        let button = [MouseButton::Left, MouseButton::Middle, MouseButton::Right][any(3) as usize];
        let input = match any(7) {
            0 | 1 => moved_to(vec2(any(1600) as f32, any(1000) as f32) - 200.0),
            2 => pressed(button),
            3 => released(button),
            4 => Input::Wheel {
                lines: any(120) as f32 - 60.0,
            },
            _ => key_down(
                [
                    Key::Left,
                    Key::Right,
                    Key::Space,
                    Key::Char('b'),
                    Key::Char('f'),
                    Key::Char('9'),
                ][any(6) as usize],
            ),
        };
        driver.testbed.input(input);
        driver.size = if any(50) == 0 {
            Vec2::ZERO
        } else {
            vec2(1280.0, 100.0)
        };
        driver.run(1);
        let camera = driver.look().camera;
        assert!(camera.origin.is_finite() && camera.zoom > 0.0);
    }
}
