//! The content hash follows every value that affects play, and nothing else.

use toml::{Table, Value};

use super::*;

/// The keys of words and looks. `category` and `parent` only arrange the Nursery's screen.
const COSMETIC: [&str; 13] = [
    "line", "name", "plural", "flavor", "text", "emblem", "look", "motif", "tint", "species",
    "category", "parent", "helper",
];

/// An entry of each kind, with every key that the kind has.
const ENTRIES: &str = r#"
[[card]]
id = "quince"
name = "Quince"
kind = "sprite"
rarity = "common"
price = 4
power = 100
guard = 200
level = 1
family = "bloom"
element = "fire"
star = "sun"
recipe_only = false
pack = "autumn"
emblem = ["leaf", "seed"]
flavor = "Sour."
[[card.effect]]
on = "merge"
if = [{ at_least = { of = "chain", is = 2 } }]
every = 2
per_drop = 3
charges = { max = 2, refill = 4 }
to = { pick = "random", within = 50, tiers = [0, 2], count = 1 }
do = [{ spawn = { tier = 0, from = "top" } }, { points = { each = 0.5, per = "fall", step = 9, most = 3 } }]
bucket = { stat = "wind", by = 5 }
lasts = 2

[[weather]]
id = "mizzle"
name = "Mizzle"
look = "rain"
flavor = "Damp."
effect = [{ fruit = { stat = "mass", by = 1, age = 2 } }]

[[bucket]]
id = "crate"
name = "Crate"
text = "Square."
outline = [[-170, 520], [-170, 0], [170, 0], [170, 520]]
pegs = [{ x = 0, y = 380, radius = 8 }]

[[kit]]
id = "autumn"
name = "Autumn"
text = "Late."
cards = ["quince"]
favours = "bloom"
effect = [{ run = { stat = "drops", by = 1 } }]

[[stake]]
id = "winter"
name = "Winter"
text = "Cold."
extra_weather = 1
gold = 1

[[order]]
id = "grocer"
name = "Grocer"
text = "Brisk."
line = "Merge."
goal = { on = "merge", of = "chain", reach = 2 }
pays = { coins = 1 }
from = 3

[[challenge]]
id = "drizzle"
name = "Drizzle"
motif = "leaf"
quotas = [10, 20]
families = ["bloom"]
extra_weather = 1
gold = 1

[[feat]]
id = "linked"
name = "Linked"
line = "Link."
motif = "leaf"
goal = { on = "merge", reach = 2 }
gold = 1

[[category]]
id = "shed"
name = "Shed"
text = "Tools."
helper = true
motif = "leaf"
tint = "pink"
species = "moth"

[[category]]
id = "loft"
name = "Loft"
parent = "shed"

[[upgrade]]
id = "rake"
name = "Rake"
text = "Tidy."
category = "shed"
motif = "leaf"
levels = 2
base = 10
growth = 2
effect = [{ run = { stat = "offers", by = 1 } }]
"#;

const FRUIT: &str = include_str!("../../../../assets/content/fruit.toml");
const HARVEST: &str = include_str!("../../../../assets/content/harvest.toml");

fn hash(name: &str, text: &str) -> Option<u64> {
    let content = Content::with_mods(vec![(name, text).into()]);
    content.ok().map(|content| content.hash())
}

/// Another value of the same sort.
fn other(key: &str, value: &Value) -> Value {
    match value {
        Value::Integer(number) => (number + 1).into(),
        Value::Float(_) => 0.777.into(),
        Value::Boolean(flag) => (!flag).into(),
        Value::String(_) if key == "category" => "loft".into(),
        Value::String(word) => match word.as_str() {
            "common" => "rare",
            "bloom" => "frost",
            "fire" => "dark",
            "sun" | "leaf" | "seed" | "rain" => "moon",
            "pink" => "cyan",
            "moth" => "bee",
            "merge" => "pop",
            "chain" | "fall" => "height",
            "random" => "oldest",
            "top" => "floor",
            "wind" | "mass" => "gravity",
            "drops" | "offers" => "slots",
            _ => "other",
        }
        .into(),
        _ => unreachable!("lists and tables are walked, and content has no dates"),
    }
}

/// Every way to change one value inside `value`, each with the innermost key above that value.
fn changes(key: &str, value: &Value) -> Vec<(String, Value)> {
    let mut all = Vec::new();
    if let Value::Table(table) = value {
        for (key, inner) in table {
            for (changed_key, changed) in changes(key, inner) {
                let mut whole = value.clone();
                whole[key] = changed;
                all.push((changed_key, whole));
            }
        }
    } else if let Value::Array(items) = value {
        // The items of a long list are alike.
        for (index, inner) in items.iter().enumerate().take(2) {
            for (changed_key, changed) in changes(key, inner) {
                let mut whole = value.clone();
                whole[index] = changed;
                all.push((changed_key, whole));
            }
        }
    } else {
        all.push((key.to_owned(), other(key, value)));
    }
    all
}

#[test]
fn a_changed_value_changes_the_hash_unless_it_is_a_word_or_a_look() {
    for (file, text) in [
        ("a.toml", ENTRIES),
        ("fruit.toml", FRUIT),
        ("harvest.toml", HARVEST),
    ] {
        let before = hash(file, text).unwrap();
        let whole = Value::Table(text.parse::<Table>().unwrap());
        let all = changes("", &whole);
        let mut loaded = 0;
        for (key, changed) in &all {
            let Some(after) = hash(file, &toml::to_string(changed).unwrap()) else {
                continue;
            };
            loaded += 1;
            let cosmetic = COSMETIC.contains(&key.as_str())
                || changed.get("category") != whole.get("category");
            assert_eq!(after == before, cosmetic, "`{key}` in {file}");
        }
        assert!(
            loaded * 4 > all.len() * 3,
            "{loaded} of {} in {file}",
            all.len()
        );
    }
}

#[test]
fn how_the_files_are_written_leaves_the_hash_alone() {
    let before = hash("a.toml", ENTRIES).unwrap();
    let sorted_keys = toml::to_string(&ENTRIES.parse::<Table>().unwrap()).unwrap();
    for text in [
        sorted_keys,
        ENTRIES.replace("price = 4", "price=4 # coins"),
        ENTRIES.replace("by = 5", "by = { each = 5.0 }"),
        ENTRIES.replace("recipe_only = false", ""),
    ] {
        assert_eq!(hash("other/name.toml", &text), Some(before));
    }
    assert_eq!(hash("fruit.toml", FRUIT), Some(Content::built_in().hash()));
}

#[test]
fn a_recipe_counts_by_its_pair_and_result_in_any_order() {
    let recipe = |inputs, result| {
        format!(
            "[[recipe]]
inputs = {inputs}
result = '{result}'
"
        )
    };
    let with =
        |recipes: [String; 2]| hash("a.toml", &(ENTRIES.to_owned() + &recipes.concat())).unwrap();
    let twins = |result| recipe("['quince', 'quince']", result);
    let before = with([twins("pogo"), recipe("['quince', 'pogo']", "quince")]);
    assert_eq!(
        before,
        with([recipe("['pogo', 'quince']", "quince"), twins("pogo")])
    );
    assert_ne!(
        before,
        with([twins("quince"), recipe("['quince', 'pogo']", "quince")])
    );
}

#[test]
fn fusion_weights_count() {
    let changed = hash("fusion.toml", "weights.star = 7").unwrap();
    assert_ne!(changed, Content::built_in().hash());
}
