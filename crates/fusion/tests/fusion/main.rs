//! The crate through its public API, on small tables written for each rule.

mod bars;
mod errors;
mod general;
mod hands;
mod recipes;
mod rituals;

use pomona_fusion::{CardDef, CardId, Fusion, Table, TableDef};

/// Three families, of which `bird` lists `fish` as kin; three elements; a ring of four stars.
fn definition(cards: Vec<CardDef>) -> TableDef {
    let mut definition: TableDef = toml::from_str(
        r#"
        stars = ["sun", "moon", "mars", "venus"]
        elements = { light = 5, dark = 5, fire = 4 }
        families = { bird = ["fish"], fish = [], tree = [] }
        "#,
    )
    .unwrap();
    definition.cards = cards;
    definition
}

fn plain(id: &str, family: &str) -> CardDef {
    CardDef::sprite(id, family, 1000, 1000, 3)
}

fn card(table: &Table, id: &str) -> CardId {
    table.find(id).unwrap()
}

fn fusion(table: &Table, a: &str, b: &str) -> Fusion {
    table.fuse(card(table, a), card(table, b)).unwrap()
}

/// The result and the rule, as `id,rule`.
fn fused(definition: &TableDef, a: &str, b: &str) -> String {
    let table = Table::new(definition).unwrap();
    let fusion = fusion(&table, a, b);
    format!("{},{}", table.card(fusion.card).id, fusion.reason.name())
}
