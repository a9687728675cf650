use super::*;

fn finish(store: &mut Store, run: &Recorder) {
    let (run, profile) = finished(run, &Profile::default());
    store.finish_run(run, profile);
    assert_eq!(told(store), "");
}

fn starts(store: &mut Store) -> Vec<u64> {
    store
        .list_replays()
        .iter()
        .map(|replay| replay.header.id.started)
        .collect()
}

#[test]
fn a_finished_run_leaves_a_replay_that_verifies() {
    let folder = tempfile::tempdir().unwrap();
    let (mut store, _) = open(folder.path());
    let run = in_the_first_shop(2);
    store.save_run(run.clone());
    finish(&mut store, &run);

    assert_eq!(
        names_in(folder.path()),
        ["lock", "profile.sav", "profile.sav.bak", "replays"]
    );
    let name = store.list_replays().remove(0).name;
    let verdict = store.read_replay(&name).unwrap().verify().unwrap();
    assert_eq!(verdict.hash, after(Command::Abandon, &run).run().hash());
}

#[test]
fn pruning_follows_its_stated_rule() {
    let folder = tempfile::tempdir().unwrap();
    let replays = folder.path().join("replays");
    let (mut store, _) = open(folder.path());
    let scoring = |setup, started| play(begin(setup, started), |run| run.score() > 0);
    finish(&mut store, &dropped(Setup::classic(1), 1));
    fs::rename(
        replays.join(&store.list_replays()[0].name),
        replays.join("mine.replay"),
    )
    .unwrap();
    fs::write(replays.join("0-0000000000000007.replay"), "not readable").unwrap();
    finish(&mut store, &dropped(Setup::classic(1), 2));
    finish(&mut store, &scoring(Setup::classic(1), 3));
    finish(
        &mut store,
        &scoring(
            Setup {
                practice: true,
                ..Setup::classic(1)
            },
            4,
        ),
    );
    finish(&mut store, &dropped(Setup::harvest(1), 5));
    (100..150).for_each(|started| finish(&mut store, &dropped(Setup::classic(1), started)));

    // Beyond the newest 50: the only Harvest, the best Classic and the renamed one.
    assert_eq!(
        starts(&mut store),
        (100..150).rev().chain([5, 3, 1]).collect::<Vec<_>>()
    );
    assert!(replays.join("0-0000000000000007.replay").exists());
    assert_eq!(
        told(&mut store),
        "0-0000000000000007.replay cannot be played: it is damaged: it does not start as Pomona's files do.\n"
    );

    finish(&mut store, &dropped(Setup::classic(1), 6));
    assert!(
        starts(&mut store).contains(&6),
        "a clock that was set back must not cost the new replay"
    );
    assert_eq!(told(&mut store), "", "a bad file is mentioned once");
}

#[test]
fn a_run_with_no_drop_is_not_kept_and_a_shorter_try_replaces_no_longer_one() {
    let folder = tempfile::tempdir().unwrap();
    let (mut store, _) = open(folder.path());
    store.save_run(begin(Setup::harvest(1), 1));
    finish(&mut store, &begin(Setup::harvest(1), 1));
    assert_eq!(
        names_in(folder.path()),
        ["lock", "profile.sav", "profile.sav.bak"]
    );

    let short = dropped(Setup::classic(1), 2);
    let long = play(short.clone(), |run| run.score() > 0);
    for run in [&short, &long, &short] {
        finish(&mut store, run);
    }
    assert_eq!(store.list_replays()[0].header.score, long.run().score());
}
