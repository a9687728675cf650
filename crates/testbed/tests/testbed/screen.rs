use pomona_canvas::{Color, vec2};
use pomona_input::Key;
use pomona_scenes::{Demo, Preset, Scene};
use pomona_testbed::Testbed;

use crate::driver::Driver;

fn tints(driver: &mut Driver) -> Vec<Color> {
    driver
        .look()
        .fruits
        .iter()
        .map(|fruit| fruit.tint)
        .collect()
}

#[test]
fn every_bench_scene_opens_whole_and_in_sight() {
    let mut driver = Driver::of(Testbed::new());
    let mut most = 0;
    for preset in Preset::ALL {
        driver.click(preset.name());
        let frame = driver.look();
        assert_eq!(frame.fruits.len(), preset.scene(1).bodies.len());
        assert!(frame.fruits.iter().all(|fruit| {
            frame
                .viewport()
                .contains(frame.camera.to_screen(fruit.center))
        }));
        most = most.max(frame.fruits.len());
    }
    assert_eq!(most, 100_000);
}

#[test]
fn every_demo_opens_with_each_joint_sensor_and_cast_drawn() {
    let mut driver = Driver::of(Testbed::new());
    for demo in Demo::ALL {
        driver.click(demo.name());
        let (frame, scene) = (driver.look(), demo.scene());
        assert_eq!(frame.fruits.len(), scene.bodies.len());
        let is_marked = |point: pomona_physics::Vec2| {
            let point = frame
                .camera
                .to_screen(vec2(point.x.to_num(), point.y.to_num()));
            frame.viewport().contains(point)
                && frame
                    .stage
                    .shapes()
                    .any(|shape| shape.center.distance(point) < 1.0)
        };
        let position = |body: usize| scene.bodies[body].position;
        let joints = scene.joints.iter().map(|joint| match joint.b {
            pomona_scenes::JointEnd::Body(b) => position(joint.a).midpoint(position(b)),
            pomona_scenes::JointEnd::Point(point) => point,
        });
        let sensors = scene
            .sensors
            .iter()
            .map(|sensor| sensor.a.midpoint(sensor.b));
        let playback = scene.start().unwrap();
        let casts = playback
            .casts()
            .map(|(cast, hit)| hit.map_or(cast.to, |hit| hit.center));
        assert!(
            joints.chain(sensors).chain(casts).all(is_marked),
            "{demo:?}"
        );
    }
}

#[test]
fn an_empty_scene_runs() {
    let mut driver = Driver::of(
        Testbed::with_scene(
            "empty",
            Scene::from_json(r#"{"walls": [], "bodies": []}"#).unwrap(),
        )
        .unwrap(),
    );
    "cis".chars().for_each(|key| driver.key(Key::Char(key)));
    driver.run(20);
    assert_eq!(driver.step(), 20);
}

#[test]
fn islands_share_a_colour_only_if_they_touch() {
    let mut driver = Driver::yard();
    driver.run(150);
    assert_eq!(tints(&mut driver), [Color::CLEAR; 3]);
    driver.click("Islands");
    let tints = tints(&mut driver);
    assert_eq!(tints[0], tints[1]);
    assert_ne!(tints[0], tints[2]);
}

#[test]
fn sleepers_are_marked_until_sleep_is_forbidden() {
    let mut driver = Driver::yard();
    driver.click("Sleepers");
    assert_eq!(tints(&mut driver), [Color::CLEAR; 3]);
    driver.run(150);
    assert!(!tints(&mut driver).contains(&Color::CLEAR));
    driver.click("Allow sleep");
    driver.run(1);
    assert_eq!(tints(&mut driver), [Color::CLEAR; 3]);
}

#[test]
fn contacts_are_marked_where_things_touch_with_the_circles_that_make_them() {
    let mut driver = Driver::yard();
    driver.run(150);
    driver.click("Contacts");
    let frame = driver.look();
    let touches = [vec2(-200.0, 0.0), vec2(-200.0, 60.0), vec2(200.0, 0.0)];
    for touch in touches.into_iter().chain([driver.ball()]) {
        assert!(
            frame
                .ui
                .shapes()
                .any(|shape| frame.camera.to_world(shape.center).distance(touch) < 1.0),
            "{touch}"
        );
    }
}

#[test]
fn times_and_hashes_can_be_put_away() {
    let mut driver = Driver::of(Testbed::new());
    driver.run(3);
    assert!(driver.figure("total").unwrap().parse::<f32>().unwrap() > 0.0);
    driver.click("Phase times");
    driver.click("Hashes");
    assert_eq!(
        (driver.figure("total"), driver.figure("whole")),
        (None, None)
    );
}

#[test]
fn all_text_is_legible_in_sight_and_apart() {
    let mut driver = Driver::yard();
    "th".chars().for_each(|key| driver.key(Key::Char(key)));
    for size in [
        (800.0, 600.0),
        (1280.0, 720.0),
        (720.0, 1280.0),
        (3440.0, 1440.0),
    ] {
        driver.size = size.into();
        let frame = driver.look();
        let texts: Vec<_> = frame.texts().collect();
        for (index, text) in texts.iter().enumerate() {
            assert!(
                text.fits()
                    && !text.has_missing_glyphs()
                    && !text.uses_system_fonts()
                    && frame.viewport().contains_rect(text.bounds()),
                "{}",
                text.content()
            );
            assert!(
                texts[..index]
                    .iter()
                    .all(|other| !other.bounds().overlaps(text.bounds())),
                "{}",
                text.content()
            );
        }
    }
}
