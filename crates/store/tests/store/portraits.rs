use std::fs;
use std::path::Path;

use pomona_portraits::{Gallery, Pose};
use pomona_rules::Content;
use pomona_store::{ModStack, read_content_folder};

const RED: &str = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 1 1'>\
                   <rect width='1' height='1' fill='red'/></svg>";

fn a_mod(files: &[(&str, &str)]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("portraits")).unwrap();
    for (name, text) in files {
        fs::write(folder.path().join("portraits").join(name), text).unwrap();
    }
    folder
}

fn refusal(folder: &Path) -> String {
    let read = ModStack::of(&[folder.to_owned()]);
    read.err().unwrap().to_string()
}

#[test]
fn every_built_in_card_has_a_portrait_and_every_card_portrait_a_card() {
    let (gallery, content) = (Gallery::default(), Content::built_in());
    let mut cards: Vec<_> = content.cards().map(|(_, it)| it.id.as_str()).collect();
    cards.sort();
    let drawn = gallery.iter().map(|(id, _)| id);
    assert_eq!(Vec::from_iter(drawn.filter(|id| !id.contains('-'))), cards);
}

#[test]
fn a_mod_of_pictures_alone_replaces_those_that_it_names_and_hears_of_the_rest() {
    let with_mark = format!("\u{feff}{RED}\r\n");
    let folder = a_mod(&[
        ("Pogo.SVG", &with_mark),
        ("pogoo.svg", RED),
        ("atlas.jpg", ""),
        (".DS_Store", ""),
    ]);
    assert_eq!(read_content_folder(folder.path()).unwrap(), []);
    let found = &ModStack::of(&[folder.path().to_owned()]).unwrap().mods[0];
    let pogo = found.gallery.get("pogo").unwrap();
    assert_eq!(pogo.pixels(Pose::Idle, 1), [255, 0, 0, 255]);
    assert_eq!(found.gallery.get("atlas"), Gallery::default().get("atlas"));
    let warnings: Vec<_> = found.warnings.iter().map(ToString::to_string).collect();
    assert_eq!((found.portraits, warnings.len()), (1, 2));
    assert!(warnings[0].ends_with("atlas.jpg: left out: a portrait is an .svg or a .png file"));
    assert!(warnings[1].contains("pogoo.svg: left out: ") && warnings[1].contains("`pogo`"));
}

#[test]
fn a_bad_picture_is_named_with_its_cause() {
    let huge = " ".repeat(300_000);
    for (files, said) in [
        (
            &[("pogo.svg", "<svg")][..],
            "pogo.svg: not a valid SVG file",
        ),
        (&[("pogo.png", RED)], "pogo.png: not a valid PNG file"),
        (&[("pogo.svg", &huge)], "pogo.svg: larger than the limit"),
        (
            &[("Pogo.svg", RED), ("pogo.png", "")],
            "Pogo.svg is a portrait of the same thing",
        ),
    ] {
        let error = refusal(a_mod(files).path());
        assert!(error.contains(said), "{error}");
    }
}

#[cfg(unix)]
#[test]
fn a_link_is_not_followed() {
    let folder = a_mod(&[]);
    let (elsewhere, link) = (folder.path().join("red.svg"), "portraits/pogo.svg");
    fs::write(&elsewhere, RED).unwrap();
    std::os::unix::fs::symlink(elsewhere, folder.path().join(link)).unwrap();
    assert!(refusal(folder.path()).contains("cannot be a link"));
}
