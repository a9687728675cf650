//! The game's own fusion book.

use std::collections::BTreeSet;

use pomona_fusion::{CardId, Reason, Side, Table};

use crate::Content;

fn pairs(table: &Table) -> impl Iterator<Item = (CardId, CardId)> {
    table
        .sprites()
        .flat_map(|a| table.sprites().filter(move |&b| a < b).map(move |b| (a, b)))
}

#[test]
fn the_book_is_large_and_every_recipe_decides_some_pair() {
    let content = Content::built_in();
    let table = content.fusion();
    let used: Vec<_> = pairs(table)
        .filter_map(|(a, b)| match table.fuse(a, b).unwrap().reason {
            Reason::Recipe(recipe) => Some(recipe),
            _ => None,
        })
        .collect();
    assert!(used.len() >= 974, "{} pairs", used.len());
    assert!(table.recipes().iter().all(|recipe| used.contains(recipe)));

    let is_card = |side: &Side| matches!(side, Side::Card(_));
    let named = table
        .recipes()
        .iter()
        .filter(|recipe| recipe.inputs.iter().all(is_card));
    assert!(named.count() >= 60);

    let recipes = table
        .recipes()
        .iter()
        .flat_map(|r| [r.inputs[0], r.inputs[1], Side::Card(r.result)]);
    let involved: BTreeSet<_> = recipes.filter(is_card).collect();
    assert!(involved.len() >= 160, "{} cards", involved.len());
}

#[test]
fn every_sprite_is_named_in_some_evolution() {
    let content = Content::built_in();
    let named: BTreeSet<_> = (content.evolutions().iter())
        .flat_map(|it| [it.inputs[0], it.inputs[1], it.result])
        .collect();
    let left_out: Vec<_> = (content.fusion().sprites())
        .filter(|card| !named.contains(card))
        .map(|card| content.card(card).id.as_str())
        .collect();
    assert_eq!(left_out, [""; 0]);
}

#[test]
fn every_card_is_sold_or_made_from_cards_that_can_be_had() {
    let content = Content::built_in();
    let table = content.fusion();
    let mut had: BTreeSet<_> = table
        .cards()
        .filter(|&card| !table.card(card).recipe_only)
        .collect();
    loop {
        let has = |side: &Side| match side {
            Side::Card(card) => had.contains(card),
            _family => true,
        };
        let fusions = pairs(table).filter(|(a, b)| had.contains(a) && had.contains(b));
        let rituals = table
            .rituals()
            .filter(|r| had.contains(&r.tonic) && r.inputs.iter().all(has));
        let made = fusions
            .map(|(a, b)| table.fuse(a, b).unwrap().card)
            .chain(rituals.map(|r| r.result));
        let new: Vec<_> = made.filter(|card| !had.contains(card)).collect();
        if new.is_empty() {
            break;
        }
        had.extend(new);
    }
    let missing = table.cards().filter(|card| !had.contains(card));
    assert_eq!(
        missing
            .map(|card| table.card(card).id.as_str())
            .collect::<Vec<_>>(),
        [""; 0]
    );
}
