use serde_json::json;

use crate::Lab;

const TABLE: &str = r#"
families = { bird = [] }
card = [
    { id = "wren", kind = "sprite", family = "bird", power = 100, guard = 100, level = 1 },
    { id = "net", kind = "snare" },
    { id = "owl, grey", kind = "sprite", family = "bird", power = 900, guard = 900, level = 3 },
]
recipe = [{ inputs = ["wren", "owl, grey"], result = "wren" }]
"#;

/// A common sprite that does nothing but score.
pub(crate) fn modded_card(id: &str, name: &str, price: u32, points: u32) -> String {
    format!(
        r#"[[card]]
id = "{id}"
name = "{name}"
kind = "sprite"
rarity = "common"
price = {price}
power = 100
guard = 100
level = 1
family = "honey"
emblem = ["coin", "web", "ghost"]
flavor = "For a test."

[[card.effect]]
on = "merge"
do = [{{ points = {points} }}]
"#
    )
}

#[test]
fn fuse_prints_every_ordered_pair_of_sprites_as_csv() {
    let lab = Lab::new().with("table.toml", TABLE);
    let rows = [
        "wren,wren,wren,general",
        r#"wren,"owl, grey",wren,recipe"#,
        r#""owl, grey",wren,wren,recipe"#,
        r#""owl, grey","owl, grey","owl, grey",general"#,
    ];
    assert_eq!(
        lab.text("fuse --table table.toml --all")
            .lines()
            .collect::<Vec<_>>(),
        rows
    );
    assert_eq!(
        lab.text("fuse wild_fruit wild_fruit"),
        "wild_fruit,wild_fruit,wild_fruit,same\n"
    );
    assert_eq!(
        lab.text("fuse cherry_bomb heavy_hitter"),
        "cherry_bomb,heavy_hitter,meteor,recipe\n"
    );
}

#[test]
fn a_barred_pair_is_refused_alone_and_has_no_result_among_all() {
    let barred = format!("{TABLE}barred = [{{ inputs = ['bird', 'bird'] }}]");
    let lab = Lab::new().with("table.toml", barred);
    lab.refuses("fuse --table table.toml wren wren", &["do not fuse"]);
    let all = lab.text("fuse --table table.toml --all");
    assert!(all.starts_with("wren,wren,,none\nwren,\"owl, grey\",wren,recipe\n"));
}

#[test]
fn fuse_refuses_with_the_reason() {
    let lab = Lab::new()
        .with("table.toml", TABLE)
        .with("bad.toml", TABLE.replace("level = 3", "levle = 3"));
    lab.refuses("fuse --table table.toml wren net", &["`net` is a snare"]);
    lab.refuses(
        "fuse --table table.toml wren wern",
        &["`wern`", "did you mean `wren`"],
    );
    lab.refuses(
        "fuse --table bad.toml --all",
        &["bad.toml", "line 6", "levle"],
    );
    lab.refuses("fuse wren", &["required"]);
    lab.refuses("fuse --all wren wren", &["--all"]);
    lab.refuses("fuse WILD_FRUIT pogo", &["did you mean `wild_fruit`"]);
    lab.with("empty.toml", "").refuses(
        "fuse --table empty.toml --all",
        &["empty.toml", "no sprites"],
    );
}

#[test]
fn a_mod_is_checked_and_joins_the_cards() {
    let lab = Lab::new().with("mod/tip.toml", modded_card("tip_jar", "Tip Jar", 4, 77));
    let cards = lab.lines("cards --content mod");
    assert_eq!(cards.len(), lab.lines("cards").len() + 1);
    assert_eq!(lab.json("check mod")["cards"], cards.len());
    let card = cards.iter().find(|card| card["id"] == "tip_jar").unwrap();
    assert_eq!(
        [&card["name"], &card["kind"], &card["rarity"]],
        ["Tip Jar", "sprite", "common"]
    );
    assert!(card["text"].as_str().unwrap().contains("77"));
}

#[test]
fn folders_stack_and_check_says_what_each_overrides() {
    let picture = include_str!("../../../../assets/portraits/pogo.svg");
    let lab = Lab::new()
        .with("a/tip.toml", modded_card("tip_jar", "Tip Jar", 4, 77))
        .with("a/harvest.toml", "drops = 9\ncoins.wage = 1")
        .with("a/portraits/kit-orchard.svg", picture)
        .with("art/portraits/tip_jar.svg", picture)
        .with("b/tip.toml", modded_card("tip_jar", "Big Jar", 4, 99))
        .with("b/harvest.toml", "coins.wage = 2\nmonths = 2")
        .with("b/portraits/Kit-Orchard.svg", picture)
        .with("b/portraits/tip_jar.svg", picture);
    let name = |flags: &str| lab.lines(&format!("cards {flags}")).pop().unwrap()["name"].clone();
    assert_eq!(name("--content a --content b"), "Big Jar");
    assert_eq!(name("--content b --content a"), "Tip Jar");
    let report = lab.json("check a art b");
    let replaced =
        |of, kind, id| json!({"by": "b", "of": of, "kind": kind, "id": id, "fate": "replaced"});
    let expected = [
        replaced("a", "harvest.toml", "coins.wage"),
        replaced("a", "card", "tip_jar"),
        replaced("a", "portrait", "kit-orchard"),
        replaced("art", "portrait", "tip_jar"),
    ];
    assert_eq!(
        (&report["overrides"], &report["portraits"]),
        (&json!(expected), &json!(4))
    );
    assert_eq!(
        lab.json("check --content a --content art --content b"),
        report
    );
    lab.with("b/old/harvest.toml", "months = 3").refuses(
        "check a b",
        &["in b ", "old/harvest.toml:1", "and harvest.toml"],
    );
}

#[test]
fn check_names_the_file_the_line_and_the_nearest_name() {
    let recipe = "\n[[recipe]]\ninputs = [\"pogo\", \"chery_bomb\"]\nresult = \"midas\"\n";
    let lab = Lab::new().with("mod/book.toml", recipe);
    lab.refuses("check mod", &["book.toml:3", "chery_bomb", "cherry_bomb"]);
    lab.refuses("check nowhere", &["nowhere"]);
}

#[test]
fn the_card_reference_is_current() {
    let page = Lab::new().text("cards --markdown");
    assert!(
        page == include_str!("../../../../docs/cards.md"),
        "run `cargo run -p pomona-lab -- cards --markdown > docs/cards.md`"
    );
}

#[test]
fn a_language_changes_only_a_card_s_name_and_text() {
    let lab = Lab::new();
    assert_eq!(lab.text("cards --language en"), lab.text("cards"));
    let pseudo = lab.lines("cards --language en-XA");
    for (english, mut other) in lab.lines("cards").into_iter().zip(pseudo) {
        for key in ["name", "text", "rule"] {
            assert_ne!(english[key], other[key]);
            other[key] = english[key].clone();
        }
        assert_eq!(english, other);
    }
    lab.refuses("cards --language xx", &["unknown language `xx`", "en"]);
}
