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

/// What the player is told once every save so far has been tried, a notice to a line, and last
/// the reason that stays on show while nothing is saved.
fn told(store: &mut Store) -> String {
    store.flush();
    let notices = store.take_notices();
    let all = notices.iter().chain(store.stoppage());
    all.map(|notice| format!("{notice}\n")).collect()
}

/// As [`told`], once the store has got over a failure with no help.
fn told_on_recovery(store: &mut Store) -> String {
    let mut tries = (0..3000).map(|_| {
        std::thread::sleep(std::time::Duration::from_millis(10));
        (told(store), store.stoppage().is_none())
    });
    tries.find(|it| it.1).expect("it recovers").0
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

/// A run that has had one drop, and so is worth a replay.
fn dropped(setup: Setup, started: u64) -> Recorder {
    after(Command::Drop { x: 0 }, &begin(setup, started))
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
