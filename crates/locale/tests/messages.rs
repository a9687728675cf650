//! The built-in messages, against the code that uses them.

use std::fs;
use std::path::Path;

use pomona_locale::{Ftl, Languages, Locale, Tag, Thousandths, Translation, t};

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
        assert_eq!(find(&locale.to_string().to_uppercase()), locale);
    }
    let error = Languages::default().find(tag("tlh")).unwrap_err();
    let known = "unknown language `tlh`, expected one of en, es, ja, zh-Hans";
    assert_eq!(error.to_string(), known);
    assert!("Spanish".parse::<Tag>().is_err());
}

fn tag(text: &str) -> Tag {
    text.parse().unwrap()
}

fn find(text: &str) -> Locale {
    Languages::default().find(tag(text)).unwrap()
}

fn translation(language: &str, text: &str) -> Translation {
    Translation {
        tag: tag(language),
        files: vec![Ftl::parse("a.ftl", text).unwrap()],
        originals: Default::default(),
    }
}

#[test]
fn the_first_wanted_language_that_there_is_is_chosen_in_its_nearest_form() {
    let mut languages = Languages::default();
    let chosen = |languages: &Languages, wanted: &str| {
        languages.choose(wanted.split(' ').map(tag)).to_string()
    };
    let wanted = [
        "es_MX",
        "fr-FR ja-JP es",
        "zh-CN",
        "zh-TW",
        "fr",
        "en-GB es",
    ];
    assert_eq!(
        wanted.map(|it| chosen(&languages, it)),
        ["es", "ja", "zh-Hans", "zh-Hans", "en", "en"]
    );
    for added in ["es-MX", "fr", "zh-Hant"] {
        languages.add(translation(added, "back = x"));
    }
    assert_eq!(
        wanted.map(|it| chosen(&languages, it)),
        ["es-MX", "fr", "zh-Hans", "zh-Hant", "fr", "en"]
    );
    assert_eq!(chosen(&languages, "es-AR"), "es");
}

#[test]
fn a_mod_lies_over_its_built_in_language_and_that_over_english() {
    let mut languages = Languages::default();
    languages.add(translation("es-MX", "back = ATRÁS\nclose = { $typo }"));
    languages.add(translation("es-MX", "back = REGRESAR"));
    let mexican = languages.choose([tag("es-MX")]);
    assert_eq!(mexican, languages.choose([tag("es-MX")]));
    assert_eq!(t!(find("es"), "back"), "VOLVER");
    assert_eq!(t!(mexican, "back"), "REGRESAR");
    assert_eq!(t!(mexican, "coins", count = 1), "1 moneda");
    assert_eq!(t!(mexican, "close"), "CLOSE");
}

#[test]
fn spanish_numbers_have_their_own_marks() {
    let spanish = find("es");
    assert_eq!(
        [-1234, 12_345].map(|it| spanish.number(it)),
        ["-1234", "12.345"]
    );
    let coins = |count| t!(spanish, "coins", count = Thousandths(count));
    assert_eq!(coins(1_234_500), "1234,5 monedas");
    assert_eq!(coins(1_234_567_000), "1.234.567 monedas");
}

#[test]
fn a_file_as_people_save_it_reads_like_a_clean_one() {
    let clean =
        "# A note\nback = Retour\ncoins = { $count ->\n  [one] un sou\n *[other] des sous\n}\n";
    let variants = [
        format!("\u{feff}{clean}"),
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        clean.replace('\n', "\u{a0}\t\n"),
        clean.replace(' ', "\u{a0}"),
        clean.replace("\n  ", "\n\t\u{3000}"),
        clean.replace("# A", "#A"),
    ];
    for text in variants {
        assert!(Ftl::parse("", &text) == Ftl::parse("", clean), "{text:?}");
    }
}

#[test]
fn a_file_that_would_be_misread_is_refused_with_its_line_and_cause() {
    let faults = [
        ("  tag-max = MAX".to_owned(), "an indented id"),
        ("close ＝ x".to_owned(), "full-width"),
        ("close = {\u{202f}$a }".to_owned(), "no-break space"),
        ("close = \x1b[31mx".to_owned(), "control character"),
        ("close = { $a\nlast = x".to_owned(), "}"),
        ("more words".to_owned(), "further lines are indented"),
        (format!("a = {}", "{".repeat(100_000)), "32 open brackets"),
        (format!("a = {}", "x".repeat(5000)), "4096 bytes"),
        (
            "a = { NUMBER(1, minimumFractionDigits: 99) }".to_owned(),
            "too large",
        ),
    ];
    for (text, cause) in faults {
        let fault = Ftl::parse("a.ftl", &format!("back = x\n{text}\n")).unwrap_err();
        assert!(fault.line == 2 && fault.cause.contains(cause), "{fault}");
    }
}

#[test]
fn content_keeps_its_own_words_in_english() {
    let name = |locale: Locale| locale.content("card", "pogo", "name", "Pogo");
    assert_eq!(name(Locale::ENGLISH), "Pogo");
    assert_eq!(name(Locale::PSEUDO), "«Pögö»");
    assert_eq!(Locale::ENGLISH.number(1_234_567), "1,234,567");
}
