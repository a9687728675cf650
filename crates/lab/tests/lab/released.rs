//! The first release's whole content, as a mod, still loads and still means what it meant.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::Lab;

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../../tests/fixtures/v1")
        .join(name)
}

/// A folder with the released content in `mod`.
fn lab() -> Lab {
    let files = pomona_store::read_content_folder(&fixture("content")).unwrap();
    let add = |lab: Lab, (name, text)| lab.with(&format!("mod/{name}"), text);
    files.into_iter().fold(Lab::new(), add)
}

/// Each has a `stage`, with the `score` and the `merges` that the release gave for it.
fn cases() -> Vec<Value> {
    let text = fs::read_to_string(fixture("staged.jsonl")).unwrap();
    text.lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[test]
fn the_released_content_scores_staged_merges_as_it_did() {
    let mut lab = lab();
    let mut changed = Vec::new();
    for (case, line) in cases().iter().zip(1..) {
        lab = lab.with("stage.json", case["stage"].to_string());
        let report = lab.json("stage stage.json --content mod");
        for key in ["score", "merges"] {
            if report[key] != case[key] {
                let (cards, was, is) = (&case["stage"]["cards"], &case[key], &report[key]);
                changed.push(format!(
                    "line {line}, {cards}: {key} was {was}, and is {is}"
                ));
            }
        }
    }
    assert!(changed.is_empty(), "{}", changed.join("\n"));
}

#[test]
fn every_released_card_that_a_stage_can_hold_is_staged() {
    let cases = cases();
    let mut staged = 0;
    for (_, text) in pomona_store::read_content_folder(&fixture("content/cards")).unwrap() {
        for card in text
            .split("[[card]]")
            .skip(1)
            .filter(|it| !it.contains("kind = \"tonic\""))
        {
            let id = card.split('"').nth(1).unwrap();
            assert!(cases.iter().any(|it| it["stage"]["cards"][0] == id), "{id}");
            staged += 1;
        }
    }
    assert_eq!(staged, 108);
}

fn staged(stage: Value) -> Value {
    lab()
        .with("stage.json", stage.to_string())
        .json("stage stage.json --content mod")
}

#[test]
fn two_mirrors_lend_each_to_its_own_neighbour() {
    let cards = ["looking_glass", "pogo", "looking_glass", "back_pocket"];
    let stage = json!({"ticks": 5, "cards": cards, "fruits": [{"x": -14}, {"x": 14}]});
    assert_eq!(staged(stage)["score"], 605);
}

/// In the release, fruit left at the ceiling ended the first game, and fruit rooted in the air the
/// second.
#[test]
fn no_nearly_empty_bucket_overflows() {
    let games: [(_, _, &[i32]); 2] = [
        (
            16,
            ["soap_bubble", "flypaper"],
            &[
                0, 50, 50, 0, 50, -50, 50, -100, 50, 0, -50, -50, -100, 0, 0, 0,
            ],
        ),
        (
            35,
            ["trellis", "quarry"],
            &[
                100, 0, -50, 0, -50, 0, 50, 0, 100, -100, 100, 0, 0, 100, -100, 0, -100, 100, -100,
                -100,
            ],
        ),
    ];
    for (seed, cards, places) in games {
        let drops = places.iter().zip(0..);
        let script: Vec<_> = drops
            .map(|(x, at)| json!({"tick": 120 * at, "drop": {"x": x}}))
            .collect();
        let end = staged(json!({"seed": seed, "ticks": 4000, "cards": cards, "script": script}));
        assert_eq!(end["over"], false, "{cards:?}");
    }
}
