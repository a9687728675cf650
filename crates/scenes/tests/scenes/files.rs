//! Reading JSON.

use pomona_physics::{BodyDef, Fx, Groups, JointKind, Settings, Vec2, WallDef};
use pomona_scenes::{Joint, JointEnd, MAX_SCENE_BYTES, Scene};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

const FULL: &str = r#"{"gravity": [10, -500], "damping": 0.5, "rolling_resistance": 0.25,
 "walls":  [{"a": [-250, -6], "b": [250, -6], "radius": 3, "friction": 0.125, "restitution": 0.75}],
 "bodies": [{"x": 1.5, "y": 1e2, "radius": 15, "mass": 2, "vx": 3, "vy": -4, "friction": 1, "restitution": 0.5}],
 "script": [{"step": 2, "blast": {"x": 0, "y": 0, "radius": 200, "impulse": 800}}, {"step": 3, "remove": 0}]}"#;

fn refusal(text: &str) -> String {
    Scene::from_json(text).unwrap_err().to_string()
}

#[test]
fn every_key_is_read() {
    let scene = Scene::from_json(FULL).unwrap();
    let (settings, wall, body) = (scene.settings, scene.walls[0], scene.bodies[0]);
    let read = [
        [
            settings.gravity.x,
            settings.gravity.y,
            settings.damping,
            body.material.rolling_resistance,
        ],
        [
            wall.b.x,
            wall.radius,
            wall.material.friction,
            wall.material.restitution,
        ],
        [body.position.x, body.position.y, body.radius, body.mass],
        [
            body.velocity.x,
            body.velocity.y,
            body.material.friction,
            body.material.restitution,
        ],
    ];
    let expected = [
        [10.0, -500.0, 0.5, 0.25],
        [250.0, 3.0, 0.125, 0.75],
        [1.5, 100.0, 15.0, 2.0],
        [3.0, -4.0, 1.0, 0.5],
    ];
    assert_eq!(read.map(|row| row.map(Fx::to_num::<f64>)), expected);
    assert_eq!(scene.script.len(), 2);
}

#[test]
fn what_is_left_out_takes_its_default() {
    let terse =
        r#"{"walls": [{"a": [0, 0], "b": [1, 0]}], "bodies": [{"x": 0, "y": 9, "radius": 15}]}"#;
    let scene = Scene::from_json(terse).unwrap();
    assert_eq!(scene.settings, Settings::default());
    assert_eq!(
        scene.walls,
        [WallDef::new(Vec2::ZERO, Vec2::from_ints(1, 0))]
    );
    assert_eq!(
        scene.bodies,
        [BodyDef::new(Vec2::from_ints(0, 9), Fx::from_num(15))]
    );
    let spelled_out = terse.replace(
        "15}",
        r#"15, "mass": 1, "friction": 0.6, "restitution": 0.15}"#,
    );
    assert_eq!(Scene::from_json(&spelled_out).unwrap(), scene);
}

#[test]
fn a_file_saved_on_windows_or_by_a_spreadsheet_reads_the_same() {
    let saved = format!(
        "\u{feff}{}\r\n",
        FULL.replace('\n', "\r\n")
            .replace(r#""step": 3"#, r#""step": 3.0"#)
    );
    assert_eq!(
        Scene::from_json(&saved).unwrap(),
        Scene::from_json(FULL).unwrap()
    );
}

#[test]
fn a_refusal_names_the_place_and_the_cause() {
    let cases = [
        (
            r#""radius": 15"#,
            r#""radius": 0"#,
            "bodies[0]: radius is 0, but must be from 2 to 500",
        ),
        (r#""x": 1.5"#, r#""x": 1e300"#, "bodies[0]: position is"),
        (r#""x": 1.5,"#, "", "missing field `x` at line 3"),
        (r#""mass""#, r#""weight""#, "unknown field `weight`"),
        (r#""mass": 2"#, r#""mass": "2""#, "at line 3"),
        (
            r#""radius": 3"#,
            r#""radius": -3"#,
            "walls[0]: wall radius is -3",
        ),
        (
            r#""step": 3"#,
            r#""step": 3.5"#,
            "3.5 is not a whole number",
        ),
        ("0.25", "7", "rolling_resistance: must be from 0 to 1"),
        (r#""damping": 0.5"#, r#""damping": -1"#, "damping is -1"),
        (
            r#""remove": 0"#,
            r#""remove": 1"#,
            "script[1]: there is no body 1",
        ),
        (
            r#", "remove": 0"#,
            "",
            "script[1]: a cue needs either blast or remove",
        ),
        (
            r#""remove": 0}"#,
            r#""remove": 0}, {"step": 9, "remove": 0}"#,
            "script[2]: body 0 is removed twice",
        ),
        (
            r#""radius": 200"#,
            r#""radius": -200"#,
            "script[0]: blast radius is -200",
        ),
    ];
    for (good, bad, message) in cases {
        let refusal = refusal(&FULL.replace(good, bad));
        assert!(refusal.contains(message), "{refusal}");
    }
    assert!(refusal("[]").contains("expected an object"));
}

#[test]
fn a_file_that_is_missing_too_large_or_not_text_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("scene.json");
    let assert_refused = |cause: &str| {
        let refusal = Scene::read(&path).unwrap_err().to_string();
        assert!(
            refusal.contains("scene.json") && refusal.contains(cause),
            "{refusal}"
        );
    };
    assert_refused("cannot be read");
    std::fs::write(&path, [0xFF, 0xFE, b'{', 0]).unwrap();
    assert_refused("UTF-8");
    std::fs::File::create(&path)
        .unwrap()
        .set_len(MAX_SCENE_BYTES as u64 + 1)
        .unwrap();
    assert_refused("32 MiB");
}

#[test]
fn a_cut_or_damaged_file_is_refused_or_plays() {
    assert!((0..FULL.len()).all(|length| Scene::from_json(&FULL[..length]).is_err()));
    let mut dice = Pcg32::new(1, 1);
    let mut played = 0;
    for _ in 0..5000 {
        let mut bytes = FULL.as_bytes().to_vec();
        let (at, roll) = (
            dice.next_u32() as usize % bytes.len(),
            dice.next_u32() as usize,
        );
        match roll % 3 {
            0 => bytes.insert(at, b"e9-."[roll / 3 % 4]),
            _ => bytes[at] ^= 1 << (roll / 3 % 7),
        }
        if let Ok(scene) = Scene::from_json(std::str::from_utf8(&bytes).unwrap()) {
            let mut playback = scene.start().unwrap();
            (0..5).for_each(|_| playback.step());
            played += 1;
        }
    }
    assert!(played > 100, "{played}");
}

const JOINED: &str = r#"{"angular_damping": 2, "ground_friction": 3,
 "walls": [{"a": [0, -9], "b": [9, -9], "collides_with": [1, 31]}],
 "bodies": [{"x": 0, "y": 260, "radius": 15, "spin": 4, "angular_damping": 5, "ground_friction": 6, "groups": [2], "collides_with": []},
            {"x": 0, "y": 220, "radius": 15}],
 "joints": [{"a": 0, "anchor": [0, 300], "length": 40}, {"a": 0, "b": 1, "length": 41, "kind": "rope", "break_force": 7},
            {"a": 1, "b": 0, "length": 42, "kind": "spring", "frequency": 8, "damping_ratio": 0.5}],
 "sensors": [{"a": [1, 2], "b": [3, 4], "radius": 9, "groups": [0]}],
 "casts": [{"from": [5, 6], "to": [7, 8], "radius": 10, "groups": [1], "walls": [2]}]}"#;

#[test]
fn joints_sensors_casts_and_groups_are_read() {
    let scene = Scene::from_json(JOINED).unwrap();
    let (settings, body, sensor, cast) = (
        scene.settings,
        scene.bodies[0],
        scene.sensors[0],
        scene.casts[0],
    );
    let numbers = [
        settings.angular_damping,
        settings.ground_friction,
        body.spin,
        body.angular_damping,
        body.ground_friction,
        sensor.radius,
        cast.radius,
    ];
    assert_eq!(numbers, [2, 3, 4, 5, 6, 9, 10]);
    let groups = [
        scene.walls[0].collides_with,
        body.groups,
        body.collides_with,
        sensor.groups,
        cast.groups,
        cast.walls,
    ];
    assert_eq!(groups, [0x8000_0002, 4, 0, 1, 2, 4].map(Groups));
    assert_eq!(
        [sensor.a, sensor.b, cast.from, cast.to],
        [1, 3, 5, 7].map(|x| Vec2::from_ints(x, x + 1))
    );
    let joint = |a, b, length: i32, kind, break_force| Joint {
        a,
        b,
        length: length.into(),
        kind,
        break_force,
    };
    let spring = JointKind::Spring {
        frequency: 8.into(),
        damping_ratio: Fx::lit("0.5"),
    };
    assert_eq!(
        scene.joints,
        [
            joint(
                0,
                JointEnd::Point(Vec2::from_ints(0, 300)),
                40,
                JointKind::Rigid,
                None
            ),
            joint(0, JointEnd::Body(1), 41, JointKind::Rope, Some(7.into())),
            joint(1, JointEnd::Body(0), 42, spring, None),
        ]
    );
}

#[test]
fn a_refused_joint_sensor_cast_or_group_is_named() {
    let cases = [
        (r#""b": 1,"#, r#""b": 2,"#, "joints[1]: there is no body 2"),
        (
            r#""b": 1,"#,
            r#""b": 0,"#,
            "joints[1]: a joint cannot join a body to itself",
        ),
        (
            r#""b": 1,"#,
            "",
            "joints[1]: a joint needs either b or anchor",
        ),
        (
            r#""length": 40"#,
            r#""length": 0"#,
            "joints[0]: joint length is 0",
        ),
        (
            r#""frequency": 8,"#,
            "",
            "joints[2]: a spring needs a frequency",
        ),
        (
            r#""spring""#,
            r#""rope""#,
            "joints[2]: only a joint of the kind spring",
        ),
        (r#""rope""#, r#""chain""#, "unknown variant `chain`"),
        (
            r#""radius": 9"#,
            r#""radius": -9"#,
            "sensors[0]: sensor radius is -9",
        ),
        (
            r#""radius": 10"#,
            r#""radius": 501"#,
            "casts[0]: cast radius is 501",
        ),
        ("31]", "32]", "there is no group 32"),
    ];
    for (good, bad, message) in cases {
        let refusal = refusal(&JOINED.replace(good, bad));
        assert!(refusal.contains(message), "{refusal}");
    }
}

#[test]
fn a_comment_or_a_no_break_space_is_named_as_the_cause() {
    let cases = [
        (
            "\u{feff}// A scene\r\n{}",
            "JSON has no comments; remove the one at line 1 column 1",
        ),
        (
            "{\n\"damping\": 1 /* much */}",
            "no comments; remove the one at line 2 column 14",
        ),
        (
            "{\"damping\":\u{a0}1}",
            "no-break space at line 1 column 12",
        ),
    ];
    for (text, message) in cases {
        assert!(refusal(text).contains(message), "{}", refusal(text));
    }
}
