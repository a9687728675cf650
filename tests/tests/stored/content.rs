//! Whatever is done to a mod, it is refused by file and line, or it can be played.

use pomona_rules::{Content, Recorder, Run, RunId, Setup};
use proptest::sample::Index;

use crate::harm::{Harm, for_harms};
use crate::{play, toml_files};

const HARMS_A_FILE: u32 = 6;

fn is_playable(name: &str, text: String) -> bool {
    match Content::with_mods(vec![(name, text).into()]) {
        Ok(content) => {
            let setup = Setup {
                dealt: vec!["cherry_bomb".to_owned()],
                ..Setup::harvest(1)
            };
            play(
                &mut Recorder::new(Run::new(content, setup).unwrap(), RunId::default()),
                5,
            );
            true
        }
        Err(errors) => {
            assert!(
                errors.errors().iter().all(|error| error.line.is_some()),
                "{errors}"
            );
            false
        }
    }
}

#[test]
fn each_built_in_file_when_harmed_is_refused_by_line_or_playable() {
    let files = [
        toml_files("assets/content"),
        toml_files("assets/content/cards"),
    ]
    .concat();
    let mut accepted = 0;
    for ((name, text), seed) in files.iter().zip(1..) {
        accepted += for_harms(seed, HARMS_A_FILE, |harm| {
            let harmed = match harm {
                Harm::Inflate(at, wide) => with_huge_number(text, at, *wide),
                _ => String::from_utf8_lossy(&harm.done_to(text.as_bytes())).into_owned(),
            };
            is_playable(name, harmed)
        });
    }
    assert!((1..HARMS_A_FILE * files.len() as u32).contains(&accepted));
}

#[test]
fn an_oversized_mod_is_refused() {
    let comments = |count, bytes| {
        (0..count)
            .map(|n| (format!("{n}.toml"), "#".repeat(bytes)).into())
            .collect()
    };
    assert!(Content::with_mods(comments(512, 1)).is_ok());
    for files in [comments(513, 1), comments(5, 1 << 20)] {
        let errors = Content::with_mods(files).unwrap_err().to_string();
        assert!(errors.contains("512"), "{errors}");
    }
}

fn with_huge_number(text: &str, which: &Index, wide: bool) -> String {
    let digits: Vec<_> = text.match_indices(|c: char| c.is_ascii_digit()).collect();
    if digits.is_empty() {
        return text.to_owned();
    }
    let (before, after) = text.split_at(which.get(&digits).0);
    format!(
        "{before}{}{after}",
        if wide { "92233720368547758" } else { "999" }
    )
}
