//! Which recipes are evolutions, and which of them a profile has made.

use pomona_fusion::{Reason, Side};

use super::*;

/// Two commons, an uncommon and a rare, with these recipes.
fn book(recipes: &[[&str; 3]]) -> String {
    let cards = [
        ("ash", "common"),
        ("elm", "common"),
        ("fir", "uncommon"),
        ("oak", "rare"),
    ]
    .map(|(id, rarity)| {
        format!(
            "[[card]]\nid = '{id}'\nname = '{id}'\nkind = 'sprite'\nrarity = '{rarity}'\n\
             price = 4\nemblem = ['leaf', 'seed']\nfamily = 'bloom'\nlevel = 1\n"
        )
    });
    let recipes = recipes.iter().map(|[a, b, result]| {
        format!("[[recipe]]\ninputs = ['{a}', '{b}']\nresult = '{result}'\n")
    });
    cards.into_iter().chain(recipes).collect()
}

fn evolution<'a>(content: &'a Content, a: &str, b: &str) -> Option<&'a str> {
    let [a, b] = [a, b].map(|id| content.find_card(id).unwrap());
    let result = content.evolution(a, b);
    assert_eq!(result, content.evolution(b, a));
    result.map(|card| content.card(card).id.as_str())
}

#[test]
fn the_evolutions_are_the_pairs_that_a_recipe_of_two_cards_makes_rarer() {
    let content = Content::built_in();
    let (table, rarity) = (content.fusion(), |card| content.card(card).rarity);
    let mut count = 0;
    for a in table.sprites() {
        for b in table.sprites() {
            let fusion = table.fuse(a, b).unwrap();
            let is_named = matches!(fusion.reason, Reason::Recipe(recipe)
                if matches!(recipe.inputs, [Side::Card(_), Side::Card(_)]));
            let evolves = is_named && rarity(fusion.card) > rarity(a).max(rarity(b));
            assert_eq!(content.evolution(a, b), evolves.then_some(fusion.card));
            count += usize::from(evolves && a < b);
        }
    }
    assert!(count >= 60 && count == content.evolutions().len());
}

#[test]
fn only_a_result_rarer_than_both_named_cards_is_an_evolution() {
    let recipes = [
        ["elm", "ash", "fir"],
        ["ash", "oak", "fir"],
        ["fir", "elm", "ash"],
        ["ash", "honey", "oak"],
        ["ash", "ash", "oak"],
    ];
    let content = modded(&[("trees.toml", &book(&recipes))]);
    assert_eq!(evolution(&content, "ash", "elm"), Some("fir"));
    for other in ["oak", "plum", "ash", "tip"] {
        assert_eq!(evolution(&content, "ash", other), None, "{other}");
    }
    assert_eq!(evolution(&content, "fir", "elm"), None);
}

#[test]
fn a_mod_redirects_an_evolution_or_ends_it() {
    let built_in = Content::built_in();
    let is_common = |&card: &CardId| built_in.card(card).rarity == effects::Rarity::Common;
    let mut evolutions = built_in.evolutions().iter();
    let first = evolutions.find(|it| it.inputs.iter().all(is_common));
    let [a, b] = (first.unwrap().inputs).map(|card| built_in.card(card).id.as_str());
    for (result, expected) in [("oak", Some("oak")), ("ash", None)] {
        let content = modded(&[("trees.toml", &book(&[[b, a, result]]))]);
        assert_eq!(evolution(&content, a, b), expected);
    }
}

#[test]
fn a_profile_has_made_an_evolution_only_once_it_has_fused_that_pair() {
    let kit = "[[kit]]\nid = 'pair'\nname = 'Pair'\ncards = ['elm', 'ash']\n\
        effect = [{ on = 'drop', do = [{ score = 5000 }] }]";
    let trees = book(&[["ash", "elm", "oak"], ["ash", "fir", "oak"]]);
    let content = ranked_content(&[("trees.toml", &trees), ("kit.toml", kit)]);
    let (mut profile, mut game) = (Profile::default(), start(&content, setup("pair", &[])));
    finish_round(&mut game);
    let (slots, graft) = (vec![0, 1], 0);
    order(&mut game, Command::Fuse { slots, graft });
    profile.note(&game);
    let made: Vec<_> = (content.evolutions().iter())
        .filter(|it| profile.has_made(&Discovery::new(&content, &it.inputs, it.result)))
        .map(|it| it.inputs.map(|card| content.card(card).id.as_str()))
        .collect();
    assert_eq!(made, [["ash", "elm"]]);
}
