mod damage;
mod disk;
mod files;
mod killed;
mod mods;
mod portraits;
mod replays;
mod settings;
mod waiting;

use std::fs;
use std::path::Path;

use pomona_bots::{Bot, Strategy, Style};
use pomona_rules::{Command, Content, Phase, Profile, Recorder, Run, RunId, Setup};
use pomona_store::{Loaded, Store};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Settings {
    version: u32,
    volume: u8,
}

fn open(folder: &Path) -> (Store, Loaded<Settings>) {
    Store::open(folder)
}

/// What the player is told once every save so far has been tried, a notice to a line.
fn told(store: &mut Store) -> String {
    store.flush();
    store
        .take_notices()
        .iter()
        .map(|notice| format!("{notice}\n"))
        .collect()
}

fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names: Vec<_> = entries
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

fn begin(setup: Setup, started: u64) -> Recorder {
    Recorder::new(
        Run::new(Content::built_in(), setup).unwrap(),
        RunId { started, nonce: 7 },
    )
}

fn play(mut run: Recorder, stop: impl FnMut(&Run) -> bool) -> Recorder {
    Bot::new(Style::new(Strategy::Greedy), 1).play_until(&mut run, stop);
    run
}

/// A Harvest with one round cleared, and so with gold to bank.
fn in_the_first_shop(started: u64) -> Recorder {
    let mut runs = (1..20).map(|seed| {
        play(begin(Setup::harvest(seed), started), |run| {
            run.phase() == Phase::Shop
        })
    });
    runs.find(|run| run.run().phase() == Phase::Shop)
        .expect("the bot can clear a round")
}

fn after(command: Command, run: &Recorder) -> Recorder {
    let mut run = run.clone();
    run.apply(&command, &mut Vec::new()).unwrap();
    run
}

/// Gives up `run`, and returns it with the profile that has its gold.
fn finished(run: &Recorder, profile: &Profile) -> (Recorder, Profile) {
    let (run, mut profile) = (after(Command::Abandon, run), profile.clone());
    profile.bank(&run);
    (run, profile)
}

/// A profile that has banked one run.
fn veteran() -> Profile {
    let (_, profile) = finished(&in_the_first_shop(1), &Profile::default());
    assert!(profile.gold() > 0);
    profile
}

fn hash(run: &Option<Recorder>) -> Option<u64> {
    run.as_ref().map(|run| run.run().hash())
}
