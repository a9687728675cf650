use std::fs;
use std::path::Path;

use pomona_store::{ModOrder, ModStack};

use crate::{open, told};

fn write(folder: &Path, name: &str, text: &str) {
    let path = folder.join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
}

#[test]
fn a_folder_is_found_however_its_name_was_typed_and_never_outside_the_mods_folder() {
    let data = tempfile::tempdir().unwrap();
    for name in [
        "mods/crème",
        "mods/hot potato",
        "mods/new",
        "mods/__MACOSX",
        "other",
    ] {
        write(data.path(), &format!("{name}/a.toml"), "");
    }
    let on = |name| format!("[[mod]]\r\nfolder = '{name}'\r\non = true\r\n");
    let order = ["Hot\u{a0}Potato", "../other", "cre\u{300}me"].map(on);
    write(
        data.path(),
        "mods.toml",
        &format!("\u{feff}{}", order.concat()),
    );
    let shelf = ModOrder::read(data.path()).shelf(data.path());
    let found: Vec<_> = (shelf.iter())
        .map(|it| (&*it.name, it.path.is_some(), it.is_on))
        .collect();
    let expected = [
        ("hot potato", true, true),
        ("../other", false, true),
        ("crème", true, true),
        ("new", true, false),
    ];
    assert_eq!(found, expected);
}

#[test]
fn a_mistake_in_a_file_that_people_edit_is_told_in_plain_words() {
    for (name, text, cause) in [
        (
            "settings.toml",
            "\nvolume =\u{a0}3",
            "line 2: string values must be quoted, expected literal string; the line has a no-break space",
        ),
        (
            "settings.toml",
            "volume = '3'",
            "found the quoted text \"3\", expected a whole number",
        ),
        (
            "mods.toml",
            "[[mod]]\nfoldr = 'a'",
            "line 2: unknown key `foldr`; did you mean `folder`?",
        ),
    ] {
        let data = tempfile::tempdir().unwrap();
        write(data.path(), name, text);
        let notices = told(&mut open(data.path()).0);
        assert!(notices.contains(cause), "{notices}");
    }
}

#[test]
fn pictures_are_found_a_folder_deeper_and_for_any_kind_of_entry() {
    let folder = tempfile::tempdir().unwrap();
    let picture = include_str!("../../../../assets/portraits/pogo.svg");
    write(
        folder.path(),
        "unpacked/a.toml",
        "[[kit]]\nid = 'mine'\nname = 'Mine'",
    );
    for name in ["kit-mine", "pest-crow-hurt", "kit-mine-hurt"] {
        write(
            folder.path(),
            &format!("unpacked/Portraits/{name}.svg"),
            picture,
        );
    }
    let stack = ModStack::of(&[folder.path().to_owned()]).unwrap();
    assert!(stack.mods[0].portraits == 2 && stack.gallery.get("kit-mine").is_some());
    let warning = stack.mods[0].warnings[0].to_string();
    assert!(
        warning.contains("left out: unknown name `kit-mine-hurt`"),
        "{warning}"
    );
}
