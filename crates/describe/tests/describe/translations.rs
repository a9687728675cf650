//! The built-in translations are whole, and their rules are in good grammar.

use std::collections::BTreeSet;

use pomona_describe::{Describer, English, Named, content_words};
use pomona_locale::{Ftl, Languages, Locale};
use pomona_rules::Content;
use pomona_rules::effects::{BagFruit, Mark, Tier};

use crate::read;

fn language(tag: &str) -> Locale {
    Languages::default().find(tag.parse().unwrap()).unwrap()
}

#[test]
fn every_language_has_every_message_placeholder_and_glyph() {
    let words = content_words(&Content::built_in());
    let english = English::new(&words);
    let mut faults = Vec::new();
    for tag in Languages::default().tags() {
        // As strictly as a mod's are read.
        let files = Ftl::built_in(tag).into_iter().map(|file| {
            let assets = concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets");
            let text = std::fs::read_to_string(format!("{assets}/{}", file.name)).unwrap();
            Ftl::parse(&file.name, &text).unwrap()
        });
        let files: Vec<_> = files.collect();
        faults.extend(english.review(&files, &[]).map(|it| it.to_string()));
        let mut ids = BTreeSet::new();
        for outline in files.iter().flat_map(Ftl::outlines) {
            assert!(
                ids.insert(outline.id.clone()),
                "{tag} has `{}` twice",
                outline.id
            );
        }
        if tag == Locale::ENGLISH.tag() {
            ids.extend(words.keys().cloned());
        }
        let missing = english.ids().filter(|id| !ids.contains(*id));
        faults.extend(missing.map(|id| format!("{tag} lacks `{id}`")));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn no_card_is_left_in_english_or_with_a_bracket_and_no_two_share_a_name() {
    let content = Content::built_in();
    for locale in ["es", "ja", "zh-Hans"].map(language) {
        let (words, mut names) = (Describer::new(locale, &content), BTreeSet::new());
        for (id, card) in content.cards() {
            assert!(
                names.insert(card.name_in(locale)),
                "{} in {locale}",
                card.id
            );
            for text in [words.card(id, 2), words.card_line(id, 2, 1)] {
                let mut parts = text.split(|it: char| !it.is_alphabetic());
                let is_english =
                    parts.any(|it| ["the", "fruit", "mult", "merge", "of"].contains(&it));
                let is_uncontracted = text.contains(" de el ") || text.contains(" a el ");
                assert!(
                    !is_english && !is_uncontracted && !text.contains(['[', '{']),
                    "{text}"
                );
            }
        }
    }
}

#[test]
fn spanish_agrees_in_gender_and_number() {
    let content = Content::built_in();
    let words = Describer::new(language("es"), &content);
    let rule = |to: &str, actions: &str| {
        words.effects(
            &read(&format!("on = 'drop', to = {{ {to} }}, do = [{actions}]")),
            1,
        )
    };
    let actions = "'ripen', { mark = { as = 'golden' } }";
    assert_eq!(
        rule("pick = 'lowest', tiers = [0, 0]", actions),
        "En cada tiro: sube un tamaño el arándano más bajo y lo vuelve dorado."
    );
    assert_eq!(
        rule(
            "pick = 'highest', tiers = [2, 2], mark = 'frozen', count = 2",
            actions
        ),
        "En cada tiro: sube un tamaño las 2 cerezas heladas más altas y las vuelve doradas."
    );
    assert_eq!(
        rule(
            "pick = 'all', tiers = [0, 0]",
            "{ coins = 1 }, { mark = { as = 'charged' } }"
        ),
        "En cada tiro: ganas 1 moneda e imanta todos los arándanos."
    );
    let golden = |tier| {
        words.bag_fruit(BagFruit {
            tier,
            mark: Some(Mark::Golden),
        })
    };
    assert_eq!(
        [Tier::FIRST, Tier::LAST].map(golden),
        ["Arándano dorado", "Sandía dorada"]
    );
}
