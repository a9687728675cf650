//! A run that makes way for another.

use super::*;

fn hashes(runs: &[Recorder]) -> Vec<u64> {
    runs.iter().map(|run| run.run().hash()).collect()
}

#[test]
fn runs_wait_in_order_until_each_is_saved_again_or_finished() {
    let folder = tempfile::tempdir().unwrap();
    let runs = [9, 10, 11].map(|started| dropped(Setup::classic(started), started));
    let (mut store, _) = open(folder.path());
    for run in &runs[..2] {
        store.save_run(run.clone());
        store.keep_waiting(run.clone());
    }
    store.save_run(runs[2].clone());
    drop(store);

    let (mut store, loaded) = open(folder.path());
    assert_eq!(hashes(loaded.run.as_slice()), hashes(&runs[2..]));
    assert_eq!(hashes(&loaded.waiting), hashes(&runs[..2]));
    let (over, profile) = finished(&runs[1], &loaded.profile);
    store.finish_run(over, profile);
    store.save_run(runs[0].clone());
    assert_eq!(told(&mut store), "");
    assert_eq!(
        names_in(folder.path()),
        [
            "lock",
            "profile.sav",
            "profile.sav.bak",
            "replays",
            "run.sav"
        ]
    );
}

#[test]
fn a_kill_before_the_next_run_is_saved_does_not_make_two_of_one_run() {
    let folder = tempfile::tempdir().unwrap();
    let run = begin(Setup::classic(1), 1);
    let (mut store, _) = open(folder.path());
    store.save_run(run.clone());
    store.keep_waiting(run.clone());
    drop(store);

    let (_, loaded) = open(folder.path());
    assert_eq!(
        (hash(&loaded.run), loaded.waiting.len()),
        (hash(&Some(run)), 0)
    );
}

#[test]
fn a_run_that_cannot_be_moved_keeps_its_file() {
    let folder = tempfile::tempdir().unwrap();
    let run = begin(Setup::classic(1), 1);
    fs::create_dir(folder.path().join("waiting-1-0000000000000007.sav.new")).unwrap();
    let (mut store, _) = open(folder.path());
    store.save_run(run.clone());
    store.keep_waiting(run.clone());
    store.save_run(begin(Setup::classic(2), 2));
    assert!(told(&mut store).starts_with("Could not save waiting-1-"));
    drop(store);

    assert_eq!(hash(&open(folder.path()).1.run), hash(&Some(run)));
}
