//! Files that are empty, cut, flipped, or from a later version.

use super::*;

/// A folder whose profile and run have each been saved twice.
fn saved_twice(profile: &Profile, run: &Recorder) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    let (mut store, _) = open(folder.path());
    for run in [run.clone(), after(Command::NextRound, run)] {
        store.save_profile(profile.clone());
        store.save_run(run);
        assert_eq!(told(&mut store), "");
    }
    folder
}

/// Raises the format version, which follows `POMONA` and the kind, and renews the checksum.
fn from_a_newer_version(mut bytes: Vec<u8>) -> Vec<u8> {
    bytes[7] += 1;
    bytes.truncate(bytes.len() - 8);
    bytes.extend(xxhash_rust::xxh3::xxh3_64(&bytes).to_le_bytes());
    bytes
}

#[test]
fn what_was_saved_last_is_loaded() {
    let (profile, run) = (veteran(), in_the_first_shop(2));
    let folder = saved_twice(&profile, &run);
    let (mut store, loaded) = open(folder.path());
    assert_eq!(told(&mut store), "");
    assert_eq!(loaded.profile, profile);
    assert_eq!(
        hash(&loaded.run),
        hash(&Some(after(Command::NextRound, &run)))
    );
}

#[test]
fn a_damaged_save_is_set_aside_and_its_backup_loads() {
    let (profile, run) = (veteran(), in_the_first_shop(2));
    let harms: [fn(&mut Vec<u8>); 4] = [
        Vec::clear,
        |bytes| bytes.truncate(bytes.len() / 2),
        |bytes| *bytes.last_mut().unwrap() ^= 1,
        |bytes| bytes.resize(pomona_rules::MAX_STORED_BYTES as usize + 1, 0),
    ];
    for harm in harms {
        let folder = saved_twice(&profile, &run);
        let damaged = ["profile.sav", "run.sav"].map(|file| {
            let mut bytes = fs::read(folder.path().join(file)).unwrap();
            harm(&mut bytes);
            fs::write(folder.path().join(file), &bytes).unwrap();
            (file, bytes)
        });

        let (mut store, loaded) = open(folder.path());
        assert_eq!(
            (&loaded.profile, hash(&loaded.run)),
            (&profile, Some(run.run().hash()))
        );
        store.save_profile(loaded.profile);
        store.save_run(run.clone());
        let told = told(&mut store);
        for (file, bytes) in damaged {
            assert!(
                told.contains(&format!("set aside as {file}.damaged-1")),
                "{told}"
            );
            assert!(
                told.contains(&format!("The backup of {file} was loaded")),
                "{told}"
            );
            assert!(fs::read(folder.path().join(format!("{file}.damaged-1"))).unwrap() == bytes);
        }
    }
}

#[test]
fn no_damaged_file_replaces_another_and_the_profile_survives_the_loss_of_the_run() {
    let profile = veteran();
    let folder = saved_twice(&profile, &in_the_first_shop(2));
    for text in ["first", "second"] {
        fs::write(folder.path().join("run.sav"), text).unwrap();
        fs::write(folder.path().join("run.sav.bak"), text).unwrap();
        let (mut store, loaded) = open(folder.path());
        assert_eq!((&loaded.profile, hash(&loaded.run)), (&profile, None));
        assert!(!told(&mut store).contains("was loaded"));
    }
    let read = |file| fs::read_to_string(folder.path().join(file)).unwrap();
    assert_eq!(
        [read("run.sav.damaged-1"), read("run.sav.bak.damaged-2")],
        ["first", "second"]
    );
}

#[test]
fn files_from_a_newer_version_are_left_untouched() {
    let run = in_the_first_shop(2);
    let folder = saved_twice(&veteran(), &run);
    for file in ["profile.sav", "run.sav"] {
        let path = folder.path().join(file);
        fs::write(&path, from_a_newer_version(fs::read(&path).unwrap())).unwrap();
    }
    let contents = || {
        ["profile.sav", "profile.sav.bak", "run.sav", "run.sav.bak"]
            .map(|file| fs::read(folder.path().join(file)).unwrap())
    };
    let before = contents();

    let (mut store, loaded) = open(folder.path());
    assert_eq!(
        (&loaded.profile, hash(&loaded.run)),
        (&Profile::default(), None)
    );
    store.save_run(run.clone());
    let (run, profile) = finished(&run, &loaded.profile);
    store.finish_run(run, profile);
    assert_eq!(
        told(&mut store).matches("is from a newer Pomona").count(),
        2
    );
    assert!(contents() == before);
}

/// A folder in which a veteran has just finished another run, and the profile that has its gold.
fn after_a_finish() -> (tempfile::TempDir, Profile) {
    let (folder, before) = (tempfile::tempdir().unwrap(), veteran());
    let (mut store, _) = open(folder.path());
    store.save_profile(before.clone());
    store.flush();
    let (run, profile) = finished(&in_the_first_shop(2), &before);
    assert!(profile.gold() > before.gold());
    store.finish_run(run, profile.clone());
    drop(store);
    (folder, profile)
}

fn cut_short(path: &Path) {
    let bytes = fs::read(path).unwrap();
    fs::write(path, &bytes[..bytes.len() / 2]).unwrap();
}

fn remove(path: &Path) {
    fs::remove_file(path).unwrap();
}

#[test]
fn a_profile_that_is_cut_short_or_removed_loses_nothing_and_that_is_said_once() {
    let (folder, profile) = after_a_finish();
    for (harm, said) in [
        (cut_short as fn(&Path), "profile.sav: it is damaged"),
        (remove, "profile.sav is missing."),
    ] {
        harm(&folder.path().join("profile.sav"));
        let (mut store, loaded) = open(folder.path());
        let told = told(&mut store);
        let restored = told.ends_with("The backup of profile.sav was loaded.\n");
        assert!(told.starts_with(said) && restored, "{told}");
        assert_eq!(loaded.profile, profile);
    }
    assert_eq!(told(&mut open(folder.path()).0), "");
}

#[test]
fn the_loss_of_the_backup_too_is_said_once() {
    for harm in [cut_short, remove] {
        let (folder, _) = after_a_finish();
        for file in ["profile.sav", "profile.sav.bak"] {
            harm(&folder.path().join(file));
        }
        assert!(told(&mut open(folder.path()).0).ends_with("records start afresh.\n"));
        assert_eq!(told(&mut open(folder.path()).0), "");
    }
}

#[test]
fn a_backup_that_version_1_left_is_known_to_be_a_save_behind() {
    let folder = tempfile::tempdir().unwrap();
    let released = include_bytes!("../../../../tests/fixtures/v1/player.profile");
    fs::write(folder.path().join("profile.sav.bak"), released).unwrap();
    let (mut store, loaded) = open(folder.path());
    assert!(told(&mut store).contains("one save behind"));
    assert_eq!(loaded.profile, Profile::from_bytes(released).unwrap());
}

#[test]
fn beside_newer_files_a_run_is_still_saved_and_the_profile_is_once_its_file_has_gone() {
    let (profile, run) = (veteran(), in_the_first_shop(2));
    let folder = saved_twice(&profile, &run);
    for file in ["profile.sav", "run.sav"] {
        let path = folder.path().join(file);
        fs::write(&path, from_a_newer_version(fs::read(&path).unwrap())).unwrap();
    }
    let (mut store, _) = open(folder.path());
    let reason = store.stoppage().unwrap().to_string();
    assert!(reason.starts_with("profile.sav is from a newer Pomona"));
    store.save_run(run.clone());
    assert!(store.reopen::<Settings>().is_none());

    remove(&folder.path().join("profile.sav"));
    let mut loaded = store.reopen::<Settings>().unwrap();
    assert!(store.stoppage().is_none() && loaded.profile == profile);
    assert_eq!(hash(&loaded.waiting.pop()), hash(&Some(run)));
}
