use pomona_fusion::{CardDef, Held, Kind, RecipeDef, Refusal, RitualDef, Table};

use crate::{card, definition, plain};

fn table() -> Table {
    let sprites = [
        ("wren", "bird", 4),
        ("owl", "bird", 7),
        ("cod", "fish", 4),
        ("oak", "tree", 10),
        ("roc", "bird", 40),
    ];
    let sprites = sprites.map(|(id, family, price)| {
        let mut card = plain(id, family);
        card.price = price;
        card
    });
    let mut definition = definition(sprites.into());
    definition.cards.push(CardDef::new("rite", Kind::Tonic));
    definition.cards.push(CardDef::new("net", Kind::Snare));
    definition.exclude_inputs = true;
    definition.recipes = vec![
        RecipeDef::new("bird", "cod", "oak"),
        RecipeDef::new("oak", "bird", "roc"),
    ];
    definition.rituals = vec![RitualDef::new("rite", ["bird", "wren", "fish"], "oak")];
    Table::new(&definition).unwrap()
}

fn hand(table: &Table, cards: &[(&str, u8)]) -> Vec<Held> {
    cards
        .iter()
        .map(|&(id, rank)| Held {
            card: card(table, id),
            rank,
        })
        .collect()
}

#[test]
fn the_rank_keeps_the_value_within_its_bounds() {
    let table = table();
    for case in [
        [("wren", 2), ("wren", 3), ("wren", 5)],
        [("wren", 5), ("wren", 5), ("wren", 9)],
        [("wren", 2), ("cod", 1), ("oak", 1)],
        [("owl", 1), ("cod", 2), ("oak", 2)],
        [("oak", 1), ("wren", 1), ("roc", 1)],
        [("roc", 255), ("cod", 255), ("oak", 9)],
    ] {
        let held = hand(&table, &case);
        assert_eq!(
            table.hint(held[0], held[1]).unwrap().result,
            held[2],
            "{case:?}"
        );
    }
}

#[test]
fn a_chain_goes_left_to_right_and_shows_each_step() {
    let table = table();
    let cards = hand(&table, &[("wren", 3), ("cod", 5), ("owl", 5)]);
    let steps = table.chain(&cards).unwrap();
    let results: Vec<_> = steps.iter().map(|step| step.result).collect();
    assert_eq!(results, hand(&table, &[("oak", 3), ("roc", 2)]));
    assert_eq!(steps[1].inputs, [results[0], cards[2]]);
    assert_eq!(table.chain(&cards[..1]), Err(Refusal::TooFew));
}

#[test]
fn tonics_and_snares_are_refused_with_the_reason() {
    let table = table();
    let refusal = table
        .fuse(card(&table, "rite"), card(&table, "owl"))
        .unwrap_err();
    assert_eq!(
        refusal.to_string(),
        "`rite` is a tonic, and only sprites fuse"
    );
    let refusal = table
        .chain(&hand(&table, &[("owl", 1), ("cod", 1), ("net", 1)]))
        .unwrap_err();
    assert_eq!(
        refusal.to_string(),
        "`net` is a snare, and only sprites fuse"
    );
}

#[test]
fn a_ritual_keeps_a_named_card_from_the_side_that_asks_for_its_family() {
    let table = table();
    let cards = hand(
        &table,
        &[("wren", 1), ("oak", 1), ("cod", 2), ("owl", 1), ("roc", 1)],
    );
    let offering = table.offer(card(&table, "rite"), &cards).unwrap();
    assert_eq!(offering.consumed, [0, 2, 3]);
    assert_eq!(offering.result, hand(&table, &[("oak", 2)])[0]);
}

#[test]
fn a_ritual_names_what_it_lacks() {
    let table = table();
    let cards = hand(&table, &[("wren", 9), ("cod", 1), ("oak", 1)]);
    let refusal = |tonic| table.offer(card(&table, tonic), &cards).unwrap_err();
    assert!(matches!(refusal("rite"), Refusal::Missing { side, .. } if side == "bird"));
    assert!(matches!(refusal("net"), Refusal::NotARitual { id, .. } if id == "net"));
}
