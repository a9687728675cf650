use pomona_fusion::{Place, RecipeDef, Table, TableDef};

use crate::{definition, fused, plain};

fn book(recipes: &[[&str; 3]]) -> TableDef {
    let cards = [
        ("wren", "bird"),
        ("owl", "bird"),
        ("cod", "fish"),
        ("eel", "fish"),
    ];
    let trees = ["ash", "elm", "oak"].map(|id| (id, "tree"));
    let cards = cards
        .iter()
        .chain(&trees)
        .map(|(id, family)| plain(id, family));
    let mut definition = definition(cards.collect());
    definition.recipes = recipes
        .iter()
        .map(|&[a, b, c]| RecipeDef::new(a, b, c))
        .collect();
    definition
}

#[test]
fn the_most_specific_recipe_wins_in_either_order() {
    let book = book(&[
        ["bird", "fish", "ash"],
        ["wren", "cod", "oak"],
        ["fish", "wren", "elm"],
    ]);
    for [a, b, result] in [
        ["wren", "cod", "oak"],
        ["wren", "eel", "elm"],
        ["owl", "cod", "ash"],
    ] {
        assert_eq!(fused(&book, a, b), format!("{result},recipe"));
        assert_eq!(fused(&book, b, a), format!("{result},recipe"));
    }
}

#[test]
fn an_excluded_recipe_yields_to_the_next() {
    let mut book = book(&[["wren", "cod", "cod"], ["bird", "fish", "ash"]]);
    assert_eq!(fused(&book, "wren", "cod"), "cod,recipe");
    book.exclude_inputs = true;
    assert_eq!(fused(&book, "wren", "cod"), "ash,recipe");
}

#[test]
fn twins_are_the_same_card_only_where_inputs_are_excluded() {
    let mut book = book(&[["fish", "fish", "ash"]]);
    assert_eq!(fused(&book, "owl", "owl"), "wren,general");
    assert_eq!(fused(&book, "cod", "cod"), "ash,recipe");
    book.exclude_inputs = true;
    assert_eq!(fused(&book, "owl", "owl"), "owl,same");
    assert_eq!(fused(&book, "cod", "cod"), "cod,same");
}

#[test]
fn recipes_that_tie_are_an_error() {
    for tied in [
        [["wren", "cod", "ash"], ["cod", "wren", "elm"]],
        [["bird", "fish", "ash"], ["family:fish", "bird", "ash"]],
        [["wren", "fish", "ash"], ["bird", "cod", "elm"]],
        [["wren", "bird", "ash"], ["owl", "bird", "elm"]],
    ] {
        let errors = Table::new(&book(&tied)).unwrap_err();
        assert_eq!(errors.errors()[0].place, Place::Recipe(1));
        assert!(errors.to_string().contains("tie for"), "{errors}");
    }
}

#[test]
fn a_recipe_for_the_two_cards_settles_a_tie_unless_it_is_passed_over() {
    let with = |result| {
        book(&[
            ["wren", "fish", "ash"],
            ["bird", "cod", "elm"],
            ["wren", "cod", result],
        ])
    };
    assert_eq!(fused(&with("oak"), "cod", "wren"), "oak,recipe");
    let mut passed_over = with("cod");
    passed_over.exclude_inputs = true;
    assert!(Table::new(&passed_over).is_err());
}

#[test]
fn a_name_that_is_both_card_and_family_needs_a_prefix() {
    let with = |side| {
        let mut book = book(&[[side, "cod", "ash"]]);
        book.cards.push(plain("bird", "tree"));
        book
    };
    assert!(
        Table::new(&with("bird"))
            .unwrap_err()
            .to_string()
            .contains("card:bird")
    );
    assert_eq!(fused(&with("card:bird"), "bird", "cod"), "ash,recipe");
    assert_eq!(fused(&with("family:bird"), "owl", "cod"), "ash,recipe");
}
