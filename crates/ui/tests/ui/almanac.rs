//! The Almanac: evolutions to chase, cards and their search, and the fusions made.

use pomona_rules::effects::Family;
use pomona_rules::{CardId, Content, Discovery, Evolution, Profile};
use pomona_ui::{Input, Key, Locale, PadButton, Percent, ScreenId, Settings, Start};

use crate::driver::{CHOOSERS, Driver, SIZES, languages_and_scales, start};
use crate::layout::assert_tidy_at;
use crate::runs::own_content;

fn almanac(start: Start, tab: &str) -> Driver {
    let mut driver = Driver::new(start);
    driver.open(ScreenId::Almanac, None);
    driver.click(tab);
    driver
}

/// On the cards' tab, having seen three of the tests' own sprites and Cherry Bomb.
fn reader() -> Driver {
    let seen = ["adder", "booster", "doubler", "cherry_bomb"].map(String::from);
    let (content, profile) = (own_content(), Profile::with_finds(seen, Vec::new()));
    let start = Start {
        content,
        profile,
        ..start()
    };
    almanac(start, "almanac-cards")
}

/// Has seen every card, and made these.
fn collector(made: &[Evolution], more: &[Discovery]) -> Start {
    let content = Content::built_in();
    let made = made
        .iter()
        .map(|it| Discovery::new(&content, &it.inputs, it.result));
    let seen = content.deck().iter().map(|card| card.id.to_string());
    let profile = Profile::with_finds(seen, made.chain(more.iter().cloned()).collect());
    Start { profile, ..start() }
}

fn name(card: CardId) -> String {
    Content::built_in().card(card).name.clone()
}

/// The labels of the page's entries.
fn listed(driver: &Driver) -> Vec<String> {
    let kinds = ["almanac-card:", "almanac-evolution:", "almanac-fusion:"];
    let controls = driver.app.controls().iter();
    controls
        .filter(|it| kinds.iter().any(|kind| it.id.to_string().starts_with(kind)))
        .map(|it| it.label.clone())
        .collect()
}

/// As a keyboard does it: each key goes down, and then gives its text.
fn type_in(driver: &mut Driver, text: &str) {
    for letter in text.chars() {
        driver.key(match letter {
            ' ' => Key::Space,
            _ => Key::Char(letter.to_ascii_lowercase()),
        });
        driver.send(Input::Text(letter.to_string()));
    }
}

#[test]
fn an_evolution_shows_one_ingredient_until_it_is_made_and_then_all_of_it() {
    let content = Content::built_in();
    let evolution = *content
        .evolutions()
        .iter()
        .min_by_key(|it| it.result)
        .unwrap();
    let ([a, b], result) = (evolution.inputs.map(name), name(evolution.result));
    let total = content.evolutions().len();

    let seen = [content.card(evolution.inputs[1]).id.to_string()];
    let profile = Profile::with_finds(seen, Vec::new());
    let driver = almanac(Start { profile, ..start() }, "almanac-evolutions");
    assert!(driver.shows(&format!("0 of {total} found")) && !driver.shows(&result));
    assert_eq!(listed(&driver)[0], format!("{b} + ?"));
    assert!(driver.shows(&format!("Fuse {b} with the right")));

    let driver = almanac(collector(&[evolution], &[]), "almanac-evolutions");
    assert!(driver.shows(&format!("1 of {total} found")));
    assert_eq!(listed(&driver)[0], result);
    assert!(driver.shows(&format!("You evolved it from {a} and {b}.")));
}

#[test]
fn typing_finds_seen_cards_by_name_family_or_line_in_any_case() {
    for (query, found) in [
        ("ADDer", &["Adder"][..]),
        ("prism", &["Adder", "Booster", "Doubler"]),
        ("MULT adds", &["Booster"]),
        ("bomb", &["Cherry Bomb"]),
        // These are the name and the family of cards that have not been seen.
        ("lefty", &[]),
        ("frost", &[]),
    ] {
        let mut driver = reader();
        type_in(&mut driver, &format!("f{query}"));
        assert_eq!(listed(&driver), found, "{query}");
        assert!(driver.texts().contains(&query.to_owned()));
        assert_eq!(
            driver.shows("Nothing that you have found"),
            found.is_empty()
        );
    }
}

#[test]
fn bound_keys_only_type_while_the_search_is_open() {
    let mut driver = reader();
    driver.click("Search");
    type_in(&mut driver, "adderqx e");
    (0..4).for_each(|_| driver.key(Key::Backspace));
    driver.key(Key::Escape);
    assert_eq!(driver.app.screen(), ScreenId::Almanac);
    assert_eq!(
        (listed(&driver), driver.focused()),
        (vec!["Adder".to_owned()], "Adder".to_owned())
    );
    driver.click("Clear");
    assert!(listed(&driver).contains(&"Booster".to_owned()));
    driver.key(Key::Escape);
    assert_eq!(driver.app.screen(), ScreenId::Title);
}

#[test]
fn a_finger_and_a_pad_spell_a_search_on_screen() {
    for choose in [CHOOSERS[1], CHOOSERS[3]] {
        let mut driver = reader();
        for name in ["Search", "d", "o", "o", "Erase", "u", "Done"] {
            choose(&mut driver, name);
        }
        assert_eq!(listed(&driver), ["Doubler"]);
        assert!(driver.shows("Times 2 mult."));
    }
    let mut driver = reader();
    driver.pad(PadButton::North);
    driver.pad(PadButton::East);
    assert!(driver.app.screen() == ScreenId::Almanac && driver.find("Done").is_none());
}

#[test]
fn each_device_narrows_the_cards_to_a_family_and_reads_one_in_detail() {
    let content = Content::built_in();
    let frost = content
        .deck()
        .iter()
        .filter(|it| it.family == Some(Family::Frost));
    let frost: Vec<_> = frost.map(|card| card.name.clone()).collect();
    for choose in CHOOSERS {
        let mut driver = almanac(collector(&[], &[]), "almanac-cards");
        choose(&mut driver, "Frost");
        assert_eq!(listed(&driver), frost);
        choose(&mut driver, &frost[2]);
        let named = driver.texts().into_iter().filter(|text| *text == frost[2]);
        assert!(named.count() >= 2, "on its tile and on the sheet");
        if !driver.shows("Guard") {
            choose(&mut driver, &frost[2]);
        }
        assert!(driver.shows("Guard"));
    }
}

#[test]
fn with_reduced_motion_the_keys_reach_the_demo_of_a_card_in_mid_grid() {
    let mut start = collector(&[], &[]);
    start.settings.reduced_motion = true;
    let mut driver = almanac(start, "almanac-cards");
    driver.reach("almanac-card:8", Driver::arrow);
    let card = driver.focused();
    driver.wait(3.0);
    driver.key(Key::Space);
    driver.key(Key::Right);
    assert!(driver.find("demo-play").is_some_and(|it| it.focused));
    driver.key(Key::Escape);
    assert_eq!(driver.focused(), card);
}

#[test]
fn a_fresh_profile_is_given_no_card_and_no_result_by_name() {
    let content = Content::built_in();
    let mut driver = almanac(start(), "almanac-cards");
    for _ in 0..6 {
        assert!(listed(&driver).iter().all(|label| label == "Not seen yet"));
        let texts = driver.texts();
        assert!(content.deck().iter().all(|it| !texts.contains(&it.name)));
        driver.click("next-page");
    }
    driver.click("almanac-evolutions");
    for _ in 0..8 {
        assert!(listed(&driver).iter().all(|label| label.ends_with(" + ?")));
        let mut never_sold = content.deck().iter().filter(|card| card.recipe_only);
        assert!(never_sold.all(|card| !driver.shows(&card.name)));
        driver.assert_legible();
        driver.click("next-page");
    }
}

#[test]
fn fusions_are_looked_up_by_any_of_their_cards_even_one_that_is_gone() {
    let made = |inputs: [&str; 2], result: &str| Discovery {
        inputs: inputs.map(String::from).into(),
        result: result.to_owned(),
    };
    let fusions = [
        made(["cherry_bomb", "lost_card"], "wild_fruit"),
        made(["heavy_hitter", "wild_fruit"], "bouncy_berry"),
        made(["wild_fruit", "wild_fruit"], "wild_fruit"),
    ];
    let mut driver = almanac(collector(&[], &fusions), "almanac-fusions");
    assert_eq!(listed(&driver), ["Wild Fruit", "Bouncy Berry"]);
    assert!(driver.shows("2 made") && driver.shows("from Cherry Bomb and lost_card"));
    type_in(&mut driver, "fhitter");
    assert_eq!(listed(&driver), ["Bouncy Berry"]);
}

#[test]
fn every_cards_sheet_is_legible_and_tidy() {
    let content = Content::built_in();
    for locale in Locale::all() {
        let mut driver =
            almanac(collector(content.evolutions(), &[]), "almanac-cards").speaking(locale);
        for index in 0..content.deck().len() {
            let card = format!("almanac-card:{index}");
            if driver.find(&card).is_none() {
                driver.click("next-page");
            }
            driver.click(&card);
            match locale {
                Locale::ENGLISH => driver.assert_legible(),
                _ => assert_tidy_at(&mut driver, &SIZES[..1]),
            }
        }
    }
}

#[test]
fn every_tab_is_tidy_when_it_is_filled() {
    let half: Vec<_> = Content::built_in()
        .evolutions()
        .iter()
        .copied()
        .step_by(2)
        .collect();
    for (locale, percent) in languages_and_scales() {
        let settings = Settings {
            interface_scale: Percent::new(percent),
            ..start().settings
        };
        let start = Start {
            settings,
            ..collector(&half, &[])
        };
        let mut driver = almanac(start, "almanac-records").speaking(locale);
        for name in [
            "almanac-evolutions",
            "almanac-evolution:1",
            "almanac-evolution:2",
            "almanac-cards",
            "almanac-details",
            "almanac-shelf:12",
            "almanac-search",
            "almanac-fusions",
            "next-page",
            "almanac-records",
        ] {
            driver.tap(name);
            assert_tidy_at(&mut driver, &SIZES);
            if locale == Locale::ENGLISH {
                driver.assert_legible();
            }
        }
    }
}
