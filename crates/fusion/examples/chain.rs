//! A fusion bench in the terminal: builds a table in code, and explains each step of a chain.

use pomona_fusion::{CardDef, Held, Reason, RecipeDef, Table, TableDef};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut definition = TableDef::default();
    definition.exclude_inputs = true;
    definition.families.insert("bird".into(), vec![]);
    definition
        .families
        .insert("flame".into(), vec!["bird".into()]);
    definition.cards = vec![
        CardDef::sprite("wren", "bird", 300, 200, 1),
        CardDef::sprite("ember", "flame", 500, 100, 1),
        CardDef::sprite("heron", "bird", 1200, 900, 4),
        CardDef::sprite("bonfire", "flame", 1500, 700, 4),
        CardDef::sprite("firebird", "bird", 2400, 1800, 7),
    ];
    definition
        .recipes
        .push(RecipeDef::new("bonfire", "bird", "firebird"));
    let table = Table::new(&definition)?;

    let hand = ["wren", "ember", "heron"]
        .iter()
        .filter_map(|id| table.find(id));
    let hand: Vec<_> = hand.map(|card| Held { card, rank: 1 }).collect();
    for hint in table.chain(&hand)? {
        let why = match hint.reason {
            Reason::Recipe(recipe) => {
                let [a, b] = recipe.inputs.map(|side| table.side_name(side));
                format!("the recipe for {a} with {b}")
            }
            Reason::General { target, score, .. } => {
                let family = table.family_name(target.family);
                format!(
                    "nearest to a {family} of power {}, at {}",
                    target.power,
                    score.total()
                )
            }
            other => other.name().to_owned(),
        };
        let [a, b] = hint.inputs.map(|held| &table.card(held.card).id);
        let result = &table.card(hint.result.card).id;
        println!("{a} + {b} = {result}, rank {}: {why}", hint.result.rank);
    }
    Ok(())
}
