//! A mod's translations, through `check` and `cards`.

use serde_json::json;

use crate::Lab;

const FRENCH: &str = "card-pogo-name = Échasse\ncard-pogo-line = +[points] points, et ça saute.\n";

fn card(lab: &Lab, arguments: &str, id: &str) -> [String; 2] {
    let cards = lab.lines(&format!("cards {arguments}"));
    let card = cards.iter().find(|it| it["id"] == id).unwrap();
    ["name", "text"].map(|key| card[key].as_str().unwrap().to_owned())
}

fn sloe(id: &str, name: &str) -> String {
    format!(
        "[[card]]\nid = '{id}'\nname = '{name}'\nkind = 'sprite'\nrarity = 'rare'\nprice = 9\nlevel = 1\n\
        family = 'bloom'\nemblem = ['leaf', 'sun']\neffect = [{{ on = 'merge', do = [{{ mult = 2 }}] }}]"
    )
}

fn warnings(lab: &Lab, arguments: &str) -> String {
    let output = lab.command(arguments).output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn a_mod_adds_a_language_or_corrects_one_and_the_hash_stays() {
    let lab = Lab::new();
    let lab = lab.with("words/locales/fr/cards.ftl", FRENCH);
    let lab = lab.with("words/locales/es/cards.ftl", "card-pogo-name = Zanco");
    let lab = lab.with("plain/locales/en/none.ftl", "");
    let report = lab.json("check words");
    assert_eq!(report["translations"], json!({"es": 1, "fr": 2}));
    assert_eq!(report["hash"], lab.json("check plain")["hash"]);
    assert_eq!(warnings(&lab, "check words"), "");
    let [name, text] = card(&lab, "--content words --language fr", "pogo");
    assert!(name == "Échasse" && text.ends_with("0 points, et ça saute."));
    let [name, text] = card(&lab, "--content words --language es", "pogo");
    assert!(name == "Zanco" && text.starts_with("Las uniones dan +"));
    lab.refuses("cards --language fr", &["unknown language `fr`"]);
}

#[test]
fn a_translation_shows_only_for_the_words_that_it_was_made_from() {
    let lab = Lab::new();
    let lab = lab.with("french/locales/fr/cards.ftl", FRENCH);
    let lab = lab.with("sloe/sloe.toml", sloe("pogo", "Sloe"));
    let lab = lab.with("sloe/locales/es/sloe.ftl", "card-pogo-name = Endrina");
    let read = |tag| {
        card(
            &lab,
            &format!("--content french --content sloe --language {tag}"),
            "pogo",
        )
    };
    assert_eq!(read("es"), ["Endrina", "En cada unión: +2 multi."]);
    assert_eq!([&read("fr")[0], &read("ja")[0]], ["Sloe"; 2]);
}

#[test]
fn check_warns_of_words_that_will_show_wrongly() {
    let lab = Lab::new();
    let cards = [("a", "تين"), ("b", "🍒"), ("c", "樱桃")].map(|(id, name)| sloe(id, name));
    let lab = lab.with("mod/cards.toml", cards.join("\n"));
    let faulty = "card-pogo-nmae = a\ncoins = { $cuont }\ntag-buy = b\ncard-pogo-line = [mult]\nback = { -c }\nclose = 닫기";
    let lab = lab.with("mod/locales/fr/a.ftl", faulty);
    let warned = warnings(&lab, "check mod");
    let expected = [
        "`card-a-name` has characters that the game's fonts lack",
        "`card-b-name` has characters that the game's fonts lack (🍒)",
        "a.ftl: line 1: `card-pogo-nmae` translates nothing; did you mean `card-pogo-name`?",
        "line 2: `coins` is given no `$cuont`",
        "line 3: `tag-buy` leaves out `$price`",
        "line 4: `card-pogo-line` should have the values of its English: [points]",
        "line 5: `back` includes `-c`",
        "line 6: `close` has characters",
    ];
    assert_eq!(warned.lines().count(), expected.len(), "{warned}");
    for (line, words) in warned.lines().zip(expected) {
        assert!(line.contains(words), "{line}");
    }
}

#[test]
fn check_refuses_a_translation_that_is_misplaced_doubled_or_too_large() {
    let lab = Lab::new();
    let lab = lab.with("loose/fr.ftl", FRENCH);
    lab.refuses("check loose", &["fr.ftl", "locales/TAG/"]);
    let lab = lab.with("named/locales/French/a.ftl", FRENCH);
    lab.refuses("check named", &["`French` is not a language tag"]);
    let lab = lab.with("twice/locales/fr/a.ftl", FRENCH);
    let lab = lab.with("twice/locales/fr/b.ftl", FRENCH);
    lab.refuses("check twice", &["b.ftl: line 1", "locales/fr/a.ftl too"]);
    let lab = lab.with("large/locales/fr/a.ftl", "#\n".repeat(3 << 20));
    lab.refuses("check large", &["a.ftl", "limit"]);
}
