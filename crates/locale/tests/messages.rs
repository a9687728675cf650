//! The built-in messages, against the code that uses them.

use std::fs;
use std::path::Path;

use pomona_locale::{Locale, t};

/// The text of every file under `folder` whose name has this `ending`.
fn read_all(folder: &Path, ending: &str) -> String {
    let read = |entry: std::io::Result<fs::DirEntry>| {
        let path = entry.unwrap().path();
        if path.is_dir() && !path.ends_with("tests") {
            read_all(&path, ending)
        } else if path.extension().is_some_and(|found| found == ending) {
            fs::read_to_string(path).unwrap() + "\n"
        } else {
            String::new()
        }
    };
    fs::read_dir(folder).unwrap().map(read).collect()
}

#[test]
fn every_english_message_is_used() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let code = read_all(&root.join("crates"), "rs");
    let english = read_all(&root.join("assets/locales/en"), "ftl");
    let unused: Vec<_> = (english.lines())
        .filter(|line| line.starts_with(|first: char| first.is_ascii_alphabetic()))
        .filter_map(|line| line.split([' ', '=']).next())
        .filter(|id| !code.contains(&format!("\"{id}\"")))
        .filter(|id| !english.contains(&format!("{{ {id} }}")))
        .collect();
    assert_eq!(unused, [""; 0]);
}

#[test]
fn every_language_loads_and_answers_to_its_tag() {
    for locale in Locale::all() {
        assert!(t!(locale, "coins", count = 7).contains('7'));
        assert_eq!(locale.tag().to_uppercase().parse(), Ok(locale));
    }
    let error = "tlh".parse::<Locale>().unwrap_err().to_string();
    assert!(error.starts_with("unknown language `tlh`, expected one of en, "));
}

#[test]
fn content_keeps_its_own_words_in_english() {
    let name = |locale: Locale| locale.content("card", "pogo", "name", "Pogo");
    assert_eq!(name(Locale::ENGLISH), "Pogo");
    assert_eq!(name(Locale::PSEUDO), "«Pögö»");
    assert_eq!(Locale::ENGLISH.number(1_234_567), "1,234,567");
}
