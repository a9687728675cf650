//! Wares and kits' bags as content: what a mod may write, and what it is told of a mistake.

use super::*;
use crate::effects::Mark;

const KIT: &str = "[[kit]]\nid = 'own'\nname = 'Own'\nbag = [0, 4, 4, 4, 4]\nedits = ['gild']";
const WARES: (&str, &str) = ("wares.toml", include_str!("wares.toml"));

#[test]
fn a_mistake_in_a_ware_names_its_line_and_cause() {
    for (list, keys, line, cause) in [
        ("tool", "price = 5", 1, "a tool must do something"),
        (
            "pack",
            "holds = 'edits'\nprice = 0",
            5,
            "`price` must be from 1",
        ),
        (
            "pack",
            "price = 5\nholds = 'sprite'",
            5,
            "did you mean `sprites`",
        ),
        (
            "pack",
            "price = 5\nholds = 'kin'\nchoices = 6",
            6,
            "from 2 to 5",
        ),
        (
            "pack",
            "price = 5\nholds = 'edits'\nrarity = 'rare'",
            6,
            "only for a pack of cards",
        ),
        ("edit", "price = 5\ndo = []", 5, "1 to 4 changes"),
        (
            "edit",
            "price = 5\ndo = [{ remove = 'random' }]",
            5,
            "shown before it is bought",
        ),
        (
            "edit",
            "price = 5\ndo = [{ add = 1, remove = 2 }]",
            5,
            "only one of them",
        ),
        ("edit", "price = 5\ndo = [{ mark = 1 }]", 5, "which mark?"),
        (
            "edit",
            "price = 5\ndo = [{ add = 9 }]",
            5,
            "a tier from 0 to 7",
        ),
        (
            "edit",
            "price = 5\ndo = [{ add = 1, as = 'rooted' }]",
            5,
            "would never fall",
        ),
        ("kit", "bag = [6, 6, 6]", 4, "must hold 4 tiers"),
        ("kit", "bag = [9, 4, 4, 3]", 4, "none over 40%"),
        ("kit", "bag = [2, 2, 2, 2]", 4, "12 to 40 fruits"),
        ("kit", "edits = ['no_such_thing']", 4, "unknown edit"),
    ] {
        let text = format!("[[{list}]]\nid = 'own'\nname = 'Own'\n{keys}");
        let loaded = Content::with_mods(vec![("own.toml", text).into()]);
        let fault = loaded.map(drop).expect_err(keys).to_string();
        let is_placed = fault.starts_with(&format!("own.toml:{line}: "));
        assert!(is_placed && fault.contains(cause), "{keys}: {fault}");
    }
}

#[test]
fn what_a_ware_does_and_costs_is_in_the_content_hash_and_its_name_is_not() {
    let hash = |from, to| modded(&[(WARES.0, &WARES.1.replace(from, to))]).hash();
    let plain = modded(&[WARES]).hash();
    assert_eq!(hash("Lever\"", "Crowbar\""), plain);
    for (from, to) in [
        ("price = 4", "price = 6"),
        ("add = 5", "add = 4"),
        ("choices = 2", "choices = 4"),
    ] {
        assert_ne!(hash(from, to), plain, "{from}");
    }
}

#[test]
fn a_kit_deals_its_own_bag_from_the_first_fruit() {
    let content = modded(&[WARES, ("kit.toml", KIT)]);
    for seed in 1..=10 {
        let own = Setup {
            seed,
            ..setup("own", &[])
        };
        let run = Run::new(content.clone(), own).unwrap();
        let (bucket, bag) = (run.bucket(), run.bucket().bag().unwrap());
        assert_eq!(bag.tiers(), [0, 4, 4, 4, 4, 1, 0, 0]);
        assert_eq!(
            bag.full()
                .iter()
                .filter(|it| it.mark == Some(Mark::Golden))
                .count(),
            2
        );
        assert_eq!(bag.left().len() + bucket.upcoming().len() + 1, 17);
        assert!(bucket.upcoming().iter().all(|it| it.tier.get() > 0));
    }
}

#[test]
fn a_mods_dealt_tiers_hold_for_a_kit_with_a_bag_of_its_own() {
    let content = modded(&[WARES, ("kit.toml", KIT), ("fruit.toml", "dealt = [0, 1]")]);
    let bag = content.starting_bag(content.find_kit("own").ok());
    assert_eq!(bag.tiers(), [10, 10, 0, 0, 0, 0, 0, 0]);
}

#[test]
fn every_edit_on_sale_can_be_made_to_the_first_bag() {
    let content = Content::built_in();
    for edit in content.edits() {
        let steps = content.starting_bag(None).plan(&edit.changes);
        assert!(steps.is_some(), "{}", edit.id);
    }
}
