//! The stored formats from outside: files of released versions, and files that have been damaged.

mod content;
mod counters;
mod damage;
mod fixtures;
mod harm;
mod written;

use std::path::{Path, PathBuf};

use pomona_rules::{Command, Phase, Recorder};

fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
}

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(in_repository("tests/fixtures/v1").join(name)).unwrap()
}

/// The name and text of each TOML file directly in `folder`, in order.
fn toml_files(folder: &str) -> Vec<(String, String)> {
    let entries = std::fs::read_dir(in_repository(folder)).unwrap().flatten();
    let mut files: Vec<_> = entries
        .map(|entry| (entry.file_name().into_string().unwrap(), entry.path()))
        .filter(|(name, _)| name.ends_with(".toml"))
        .map(|(name, path)| (name, std::fs::read_to_string(path).unwrap()))
        .collect();
    files.sort();
    files
}

/// Drops every second, in a sweep, and leaves each shop at once.
fn play(game: &mut Recorder, seconds: u32) {
    let mut events = Vec::new();
    for second in 0..seconds {
        let command = match game.run().phase() {
            Phase::Playing => Command::Drop {
                x: (second * 97 % 301) as i16 - 150,
            },
            Phase::Shop => Command::NextRound,
            Phase::Over(_) => return,
        };
        let _settling = game.apply(&command, &mut events);
        (0..60).for_each(|_| game.tick(&mut events));
        events.clear();
    }
}
