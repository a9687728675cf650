//! Disks that refuse, and two copies of the game. Permissions do not stop root, so these tests
//! put something in the way of a write.

use super::*;

#[test]
fn a_second_copy_reads_the_profile_but_never_writes() {
    let folder = tempfile::tempdir().unwrap();
    let profile = veteran();
    let (mut first, _) = open(folder.path());
    first.save_profile(profile.clone());
    first.flush();
    fs::write(folder.path().join("run.sav"), "damaged").unwrap();
    let before = names_in(folder.path());

    let (mut second, loaded) = open(folder.path());
    assert_eq!(loaded.profile, profile);
    let (run, richer) = finished(&in_the_first_shop(2), &profile);
    second.save_settings(&Settings::default());
    second.finish_run(run, richer);
    assert!(told(&mut second).contains("already running"));
    assert_eq!(names_in(folder.path()), before);

    drop((first, second));
    let (mut third, loaded) = open(folder.path());
    assert!(!told(&mut third).contains("already running"));
    assert_eq!(loaded.profile, profile);
}

#[test]
fn a_folder_that_cannot_be_made_gives_one_notice() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let (mut store, loaded) = open(&file.path().join("data"));
    store.save_profile(loaded.profile);
    let told = told(&mut store);
    assert!(
        told.starts_with("Nothing can be saved in") && told.lines().count() == 1,
        "{told}"
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_named_and_spares_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    let (mut store, _) = open(folder.path());
    store.save_profile(Profile::default());
    store.flush();
    // Every write to this device fails as it does on a full disk. The failure removes the link.
    std::os::unix::fs::symlink("/dev/full", folder.path().join("profile.sav.new")).unwrap();
    store.save_profile(veteran());
    assert_eq!(
        told(&mut store),
        "Could not save profile.sav: the disk is full. You can play on.\n"
    );
    let kept = fs::read(folder.path().join("profile.sav")).unwrap();
    assert_eq!(kept, Profile::default().to_bytes());
}

#[test]
fn whatever_could_not_be_written_stays_on_show_and_is_written_with_no_further_save() {
    let (run, profile) = finished(&in_the_first_shop(2), &Profile::default());
    let stuck = [
        ("profile.sav.new", "Could not save profile.sav"),
        ("profile.sav.bak.new", "Could not save profile.sav"),
        (
            "replays/2-0000000000000007.replay.new",
            "Could not save the replay",
        ),
    ]
    .map(|(obstacle, reason)| {
        let folder = tempfile::tempdir().unwrap();
        let obstacle = folder.path().join(obstacle);
        fs::create_dir_all(&obstacle).unwrap();
        let (mut store, _) = open(folder.path());
        store.finish_run(run.clone(), profile.clone());
        for _ in 0..2 {
            assert!(told(&mut store).starts_with(reason));
            store.save_settings(&Settings::default());
        }
        store.flush();
        fs::remove_dir(obstacle).unwrap();
        (store, folder)
    });
    for (mut store, folder) in stuck {
        assert_eq!(told_on_recovery(&mut store), "Saving works again.\n");
        assert_eq!(store.list_replays().len(), 1);
        assert_eq!(open(folder.path()).1.profile, profile);
    }
}

#[test]
fn a_second_copy_takes_over_what_the_first_left_and_keeps_its_own_settings() {
    let folder = tempfile::tempdir().unwrap();
    let (mut first, _) = open(folder.path());
    let (mut second, _) = open(folder.path());
    let (version, volume, profile) = (1, 9, veteran());
    second.save_settings(&Settings { version, volume });
    first.save_profile(profile.clone());
    assert!(second.reopen::<Settings>().is_none() && second.is_locked_out());

    drop(first);
    assert_eq!(second.reopen::<Settings>().unwrap().profile, profile);
    assert_eq!(told(&mut second), "Saving works again.\n");
    let (mut third, loaded) = open(folder.path());
    assert!(told(&mut third).contains("already running"));
    assert_eq!(loaded.settings.volume, 9);
}

#[test]
fn gold_that_could_not_be_saved_is_not_lost_to_the_next_run() {
    let folder = tempfile::tempdir().unwrap();
    let obstacle = folder.path().join("profile.sav.new");
    let (run, profile) = finished(&in_the_first_shop(2), &Profile::default());
    let next = begin(Setup::classic(1), 3);
    for cleared_in_time in [false, true] {
        fs::create_dir(&obstacle).unwrap();
        let (mut store, _) = open(folder.path());
        store.finish_run(run.clone(), profile.clone());
        store.save_run(next.clone());
        assert!(told(&mut store).contains("Could not save profile.sav"));
        // Closing the store tries once more.
        let still_open = cleared_in_time.then_some(store);
        fs::remove_dir(&obstacle).unwrap();
        drop(still_open);

        let (_, loaded) = open(folder.path());
        assert_eq!(loaded.profile, profile);
        assert_eq!(
            hash(&loaded.run),
            cleared_in_time.then(|| next.run().hash())
        );
    }
}

#[test]
fn a_save_that_failed_does_not_come_back_after_its_run_has_finished() {
    let folder = tempfile::tempdir().unwrap();
    let obstacle = folder.path().join("run.sav.new");
    fs::create_dir(&obstacle).unwrap();
    let shop = in_the_first_shop(2);
    let (run, profile) = finished(&shop, &Profile::default());
    let (mut store, _) = open(folder.path());
    store.save_run(shop);
    assert!(told(&mut store).contains("Could not save run.sav"));
    store.finish_run(run, profile.clone());
    assert_eq!(told(&mut store), "Saving works again.\n");
    fs::remove_dir(&obstacle).unwrap();
    drop(store);

    let (_, loaded) = open(folder.path());
    assert_eq!((&loaded.profile, hash(&loaded.run)), (&profile, None));
}
