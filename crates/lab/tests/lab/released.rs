//! The first release's whole content, as a mod, still loads and still means what it meant.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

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
