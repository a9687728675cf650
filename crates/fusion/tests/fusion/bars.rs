use pomona_fusion::{BarDef, RecipeDef, Refusal, Table, TableDef};

use crate::{card, definition, fused, plain};

fn aviary() -> TableDef {
    let cards = [
        ("wren", "bird"),
        ("owl", "bird"),
        ("eel", "fish"),
        ("cod", "fish"),
        ("oak", "tree"),
    ];
    definition(cards.map(|(id, family)| plain(id, family)).into())
}

/// Whether they fuse, which must not hang on their order.
fn fuse(definition: &TableDef, a: &str, b: &str) -> bool {
    let table = Table::new(definition).unwrap();
    let [one, other] =
        [(a, b), (b, a)].map(
            |(a, b)| match table.fuse(card(&table, a), card(&table, b)) {
                Ok(_) => true,
                Err(refusal) => {
                    assert!(matches!(refusal, Refusal::DoNotFuse { .. }));
                    assert_eq!(refusal.to_string(), format!("`{a}` and `{b}` do not fuse"));
                    false
                }
            },
        );
    assert_eq!(one, other);
    one
}

#[test]
fn a_bar_holds_unless_a_more_specific_recipe_covers_the_pair() {
    let mut table = aviary();
    table.barred = vec![BarDef::new("fish", "bird"), BarDef::new("owl", "fish")];
    table.recipes = vec![RecipeDef::new("eel", "bird", "oak")];
    assert!(!fuse(&table, "wren", "cod") && fuse(&table, "wren", "oak"));
    assert!(fuse(&table, "wren", "eel") && !fuse(&table, "owl", "eel"));
    table.recipes.push(RecipeDef::new("owl", "eel", "cod"));
    assert_eq!(fused(&table, "eel", "owl"), "cod,recipe");
}

#[test]
fn twins_that_rank_up_are_barred_only_by_name() {
    let mut table = aviary();
    table.barred = vec![BarDef::new("bird", "bird"), BarDef::new("owl", "owl")];
    assert!(!fuse(&table, "wren", "wren"));
    table.exclude_inputs = true;
    assert!(fuse(&table, "wren", "wren"));
    assert!(!fuse(&table, "owl", "owl") && !fuse(&table, "owl", "wren"));
}

#[test]
fn with_recipes_only_no_other_pair_fuses() {
    let mut table = aviary();
    table.recipes_only = true;
    table.recipes = vec![RecipeDef::new("bird", "eel", "oak")];
    assert!(fuse(&table, "wren", "eel") && !fuse(&table, "wren", "cod"));
}

#[test]
fn a_fault_in_a_bar_names_its_line() {
    let fault = |inputs: &str| {
        let text = format!(
            "families = {{ bird = [], fish = [] }}\n\
            card = [{{ id = 'wren', kind = 'sprite', family = 'bird', power = 1, guard = 1, level = 1 }}]\n\
            recipe = [{{ inputs = ['bird', 'fish'], result = 'wren' }}]\n\
            [[barred]]\ninputs = {inputs}"
        );
        Table::from_toml(&text).unwrap_err().to_string()
    };
    assert_eq!(
        fault("['fish', 'bird']"),
        "line 4: `fish` + `bird` is barred, and has a recipe too"
    );
    assert_eq!(
        fault("['fish', 'wern']"),
        "line 4: unknown card or family `wern`; did you mean `wren`?"
    );
    assert_eq!(fault("['fish']"), "line 5: needs 2 inputs, not 1");
}

#[test]
fn a_priority_or_a_bar_settles_a_tie() {
    let mut table = aviary();
    table.recipes = vec![
        RecipeDef::new("wren", "fish", "oak"),
        RecipeDef::new("eel", "bird", "cod"),
    ];
    assert!(Table::new(&table).is_err());
    for (winner, result) in [(0, "oak,recipe"), (1, "cod,recipe")] {
        let mut table = table.clone();
        table.recipes[winner].priority = 1;
        assert_eq!(fused(&table, "wren", "eel"), result);
        assert_eq!(fused(&table, "eel", "wren"), result);
    }
    table.barred.push(BarDef::new("wren", "eel"));
    assert!(!fuse(&table, "wren", "eel"));
}
