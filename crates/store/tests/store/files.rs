//! The files that a command line names.

use pomona_store::{read_bytes, read_content_folder, read_replay, write_atomically};

use super::*;

fn folder_with(files: &[&str]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for file in files {
        let path = folder.path().join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, format!("\u{feff}# {file}")).unwrap();
    }
    folder
}

#[test]
fn a_mod_is_its_visible_toml_files_in_order_of_name() {
    let folder = folder_with(&[
        "z.TOML",
        "cards/b.toml",
        "a.toml",
        "README.md",
        "._a.toml",
        ".git/c.toml",
    ]);
    #[cfg(unix)]
    std::os::unix::fs::symlink("an editor's lock", folder.path().join(".#a.toml")).unwrap();
    let expected =
        ["a.toml", "cards/b.toml", "z.TOML"].map(|name| (name.to_owned(), format!("# {name}")));
    assert_eq!(read_content_folder(folder.path()).unwrap(), expected);
}

#[test]
fn what_is_no_mod_is_refused_with_its_path_and_the_cause() {
    let folder = folder_with(&["empty/notes.txt", "a.toml", "big/a.toml"]);
    fs::write(folder.path().join("big/a.toml"), vec![b' '; (4 << 20) + 1]).unwrap();
    fs::create_dir(folder.path().join("many")).unwrap();
    (0..513).for_each(|n| fs::write(folder.path().join(format!("many/{n}.toml")), "").unwrap());
    for (name, cause) in [
        ("empty", "holds no .toml file"),
        ("a.toml", "not a folder"),
        ("missing", "os error"),
        ("big", "larger than the limit"),
        ("many", "over the limit of 512"),
    ] {
        let path = folder.path().join(name);
        let error = read_content_folder(&path).unwrap_err().to_string();
        assert!(
            error.starts_with(path.to_str().unwrap()) && error.contains(cause),
            "{error}"
        );
    }
}

#[test]
fn a_file_that_is_no_replay_is_refused_by_name() {
    let folder = folder_with(&["notes.replay"]);
    let error = read_replay(&folder.path().join("notes.replay"))
        .err()
        .unwrap();
    assert!(error.to_string().contains("notes.replay: "));
}

#[cfg(unix)]
#[test]
fn an_endless_file_is_refused_at_the_limit() {
    let error = read_bytes(Path::new("/dev/zero"), 10).unwrap_err();
    assert_eq!(
        error.to_string(),
        "/dev/zero: larger than the limit of 10 bytes"
    );
}

#[test]
fn a_write_replaces_the_file_and_leaves_nothing_else() {
    let folder = folder_with(&["out"]);
    write_atomically(&folder.path().join("out"), b"new").unwrap();
    assert_eq!(read_bytes(&folder.path().join("out"), 3).unwrap(), b"new");
    assert_eq!(names_in(folder.path()), ["out"]);
}

#[cfg(unix)]
#[test]
fn a_write_goes_through_a_link() {
    let folder = folder_with(&["real"]);
    std::os::unix::fs::symlink("real", folder.path().join("link")).unwrap();
    write_atomically(&folder.path().join("link"), b"new").unwrap();
    assert_eq!(fs::read(folder.path().join("real")).unwrap(), b"new");
}
