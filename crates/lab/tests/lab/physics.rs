use std::io::Read;
use std::process::Stdio;

use serde_json::{Value, json};

use crate::{Lab, assert_near};

fn lab() -> Lab {
    let scene = json!({
        "walls": [{"a": [-250, -6], "b": [250, -6]}],
        "bodies": [{"x": -100, "y": 50, "radius": 10}, {"x": 0, "y": 100, "radius": 15}],
        "script": [{"step": 100, "remove": 0}],
    });
    Lab::new().with("scene.json", scene.to_string())
}

#[test]
fn a_ball_comes_to_rest_on_the_floor_and_a_removed_one_is_null() {
    let lab = lab();
    let end = lab.json("physics scene.json");
    assert_eq!(
        (&end["steps"], &end["bodies"][0]),
        (&json!(600), &Value::Null)
    );
    assert_near(&end["bodies"][1]["y"], 15.0, 0.5);
    assert_eq!(end["bodies"][1]["asleep"], true);
    assert_eq!(
        lab.json("physics scene.json --no-sleep")["asleep_at"],
        Value::Null
    );
}

#[test]
fn the_trace_has_every_step_and_shows_when_all_slept() {
    let lab = lab();
    let trace = lab.lines("physics scene.json --steps 200 --trace");
    assert!(
        trace
            .iter()
            .map(|line| line["steps"].as_u64().unwrap())
            .eq(1..=200)
    );
    let asleep = |body: &Value| body.is_null() || body["asleep"] == true;
    let first = trace
        .iter()
        .find(|line| line["bodies"].as_array().unwrap().iter().all(asleep));
    let end = lab.json("physics scene.json --steps 200");
    assert_eq!(
        (&end["asleep_at"], &end["hash"]),
        (&first.unwrap()["steps"], &trace[199]["hash"])
    );
}

#[test]
fn scalar_and_restored_runs_have_the_same_hash() {
    let lab = lab();
    let hash = |flags: &str| lab.json(&format!("physics scene.json {flags}"))["hash"].clone();
    for flags in [
        "--scalar",
        "--restore-at 0",
        "--restore-at 25",
        "--restore-at 120",
    ] {
        assert_eq!(
            hash(&format!("--steps 120 {flags}")),
            hash("--steps 120"),
            "{flags}"
        );
    }
    assert_ne!(hash("--steps 10"), hash("--steps 120"));
}

#[test]
fn a_large_scene_has_the_same_hash_on_any_number_of_threads() {
    let ball =
        |at: i32| json!({"x": 19 * (at % 700) - 6600, "y": 10 + 19 * (at / 700), "radius": 10});
    let scene = json!({
        "walls": [{"a": [-7000, -6], "b": [7000, -6]}],
        "bodies": (0..4200).map(ball).collect::<Vec<_>>(),
    });
    let lab = Lab::new().with("scene.json", scene.to_string());
    let hash = |threads: u32| {
        lab.json(&format!(
            "physics scene.json --steps 20 --threads {threads}"
        ))["hash"]
            .clone()
    };
    assert_eq!([hash(2), hash(3)], [hash(1), hash(1)]);
    for count in ["0", "257", "two"] {
        let output = lab
            .command(&format!("physics scene.json --threads {count}"))
            .output()
            .unwrap();
        assert!(
            !output.status.success()
                && String::from_utf8_lossy(&output.stderr).contains("from 1 to 256")
        );
    }
}

#[test]
fn bad_scenes_are_named_with_their_cause() {
    let lab = lab().with("cut.json", "{\"bodies\": [").with(
        "flat.json",
        r#"{"bodies": [{"x": 0, "y": 0, "radius": 0}]}"#,
    );
    lab.refuses("physics none.json", &["none.json"]);
    lab.refuses("physics cut.json", &["cut.json", "line 1"]);
    lab.refuses("physics flat.json", &["flat.json", "radius"]);
    lab.refuses("physics scene.json --restore-at 601", &["--restore-at 601"]);
}

#[test]
fn a_reader_that_leaves_ends_the_command_quietly() {
    let lab = lab();
    let mut command = lab.command("physics scene.json --steps 4000000000 --trace");
    let mut child = command
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(
        output.status.success() && output.stderr.is_empty(),
        "{output:?}"
    );
}
