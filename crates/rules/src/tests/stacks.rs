//! Several mods at once.

use super::mods::CARD;
use super::replays::through_bytes;
use super::*;

fn one(name: &str, file: &str, text: &str) -> Mod {
    Mod::new(name, [(file, text)])
}

/// The content, and what the last mod overrides, a line to each.
fn laid(mods: &[Mod]) -> (Arc<Content>, Vec<String>) {
    let (mut stack, mut changes) = (Stack::default(), Changes::default());
    for top in mods {
        (stack, changes) = stack.lay(top).unwrap_or_else(|errors| panic!("{errors}"));
    }
    let line = |it: &Override| format!("{} {} of {:?}: {:?}", it.kind, it.id, it.of, it.fate);
    (
        stack.content().clone(),
        changes.overrides.iter().map(line).collect(),
    )
}

fn fault(files: &[(&str, &str)]) -> String {
    let only = Mod::new("", files.iter().copied());
    Content::with_stack(&[only]).unwrap_err().to_string()
}

fn fused(content: &Content, a: &str, b: &str) -> String {
    let [a, b] = [a, b].map(|id| content.find_card(id).unwrap());
    let made = content.fusion().fuse(a, b).unwrap().card;
    content.card(made).id.to_string()
}

#[test]
fn a_later_mod_lies_over_an_earlier_and_says_what_it_overrides() {
    let low = Mod::new(
        "low",
        [
            ("a.toml", CARD),
            ("fruit.toml", "gravity = 400\nfriction = 0.1"),
        ],
    );
    let dearer = CARD.replace("price = 4", "price = 9");
    let high = Mod::new(
        "high",
        [
            ("a.toml", &*dearer),
            ("fruit.toml", "gravity = 500\npreview = 1"),
        ],
    );
    let figures = |content: &Content| {
        let (fruit, quince) = (content.fruit(), content.find_card("quince").unwrap());
        (
            content.card(quince).price,
            fruit.gravity.milli(),
            fruit.friction.milli(),
        )
    };
    let (content, overrides) = laid(&[low.clone(), high.clone()]);
    assert_eq!(figures(&content), (9, 500_000, 100));
    let expected = [
        "card quince of Mod(0): Replaced",
        "fruit.toml gravity of Mod(0): Replaced",
        "fruit.toml preview of BuiltIn: Replaced",
    ];
    assert_eq!(overrides, expected);
    assert_eq!(figures(&laid(&[high, low]).0), (4, 400_000, 100));
}

#[test]
fn a_mod_may_name_what_lies_beneath_it_and_nothing_above() {
    let card = one("card", "a.toml", CARD);
    let kit = one(
        "kit",
        "k.toml",
        "[[kit]]\nid = 'k'\nname = 'K'\ncards = ['quince']",
    );
    assert!(Content::with_stack(&[card.clone(), kit.clone()]).is_ok());
    let errors = Content::with_stack(&[kit, card]).unwrap_err().to_string();
    assert!(
        errors.starts_with("k.toml:4: unknown card `quince`"),
        "{errors}"
    );
}

#[test]
fn a_tier_answers_to_its_built_in_name_after_a_mod_has_renamed_it() {
    let planets: String = (0..8)
        .map(|it| format!("[[tier]]\nname = 'Planet {it}'\n"))
        .collect();
    let larger = one("b", "fruit.toml", "[[tier]]\nname = 'Pear'\nradius = 70");
    let (content, _) = laid(&[one("a", "fruit.toml", &planets), larger]);
    let pear = &content.fruit().tier[6];
    assert_eq!(
        (pear.name.as_str(), pear.radius.milli()),
        ("Planet 6", 70_000)
    );
}

#[test]
fn a_later_mod_wins_a_tie_and_the_earlier_recipe_keeps_its_other_pairs() {
    let sprite = |id, family| CARD.replace("quince", id).replace("bloom", family);
    let cards = [
        ("sloe", "bloom"),
        ("haw", "bloom"),
        ("yuzu", "frost"),
        ("lo", "gale"),
        ("hi", "gale"),
    ];
    let cards: String = cards.map(|(id, family)| sprite(id, family)).concat();
    let cards = one("cards", "a.toml", &cards);
    let low = "[[recipe]]\ninputs = ['yuzu', 'bloom']\nresult = 'lo'\n";
    let high = "[[recipe]]\ninputs = ['card:sloe', 'family:frost']\nresult = 'hi'\n";
    let [a, b] = [low, high].map(|text| one("book", "b.toml", text));
    let (content, _) = laid(&[cards.clone(), a.clone(), b.clone()]);
    assert_eq!(
        [
            fused(&content, "sloe", "yuzu"),
            fused(&content, "haw", "yuzu")
        ],
        ["hi", "lo"]
    );
    let (reversed, _) = laid(&[cards.clone(), b, a]);
    assert_eq!(fused(&reversed, "sloe", "yuzu"), "lo");
    assert_ne!(content.hash(), reversed.hash());
    let both = one("book", "b.toml", &[low, high].concat());
    let errors = Content::with_stack(&[cards, both]).unwrap_err().to_string();
    assert!(errors.contains("tie for `sloe` + `yuzu`"), "{errors}");
}

#[test]
fn what_no_longer_fits_beneath_a_mod_gives_way_and_is_reported() {
    let staged = CARD.replace("quince", "sloe")
        + "[card.stage]\nbefore = ['quince:2']\nafter = ['quince:3']\nexpect = { of = 'score', at_least = 1 }\n\
        [[recipe]]\ninputs = ['sloe', 'quince']\nresult = 'pogo'\n";
    let low = one("low", "a.toml", &(staged + CARD));
    let (content, overrides) = laid(&[
        low,
        one("high", "a.toml", &super::old_mods::tonic("quince")),
    ]);
    assert!(
        content
            .card(content.find_card("sloe").unwrap())
            .stage
            .is_none()
    );
    assert_eq!(
        content.fusion().recipes().len(),
        Content::built_in().fusion().recipes().len()
    );
    let starts = [
        "card quince of Mod(0): Replaced",
        "recipe quince + sloe of Mod(0): Dropped(\"`quince` is a tonic",
        "card sloe of Mod(0): Trimmed(\"`quince` is not a sprite",
    ];
    assert_eq!(overrides.len(), starts.len(), "{overrides:?}");
    for (line, start) in overrides.iter().zip(starts) {
        assert!(line.starts_with(start), "{line}");
    }
}

#[test]
fn nothing_silently_wins_within_one_mod() {
    for (name, text) in [
        ("fruit.toml", "\ngravity = 400"),
        ("harvest.toml", "\ndrops = 9"),
        ("fusion.toml", "\nweights.star = 7"),
    ] {
        let other = format!("old/{}", name.to_uppercase());
        assert_eq!(
            fault(&[(name, text), (&other, text)]),
            format!("{other}:2: a mod has one {name}, and {name} is another; keep one of them")
        );
    }
    let pears = "[[tier]]\nname = 'Pear'\nradius = 70\n[[tier]]\nname = 'Pear'\nradius = 60";
    assert_eq!(
        fault(&[("fruit.toml", pears)]),
        "fruit.toml:6: `tier.Pear.radius` is given twice (fruit.toml:3: the other is here)"
    );
    let only_lists = Mod::new(
        "",
        [("fruit.toml", "gravity = 400"), ("cards/fruit.toml", CARD)],
    );
    assert!(Content::with_stack(&[only_lists]).is_ok());
}

#[test]
fn pomona_s_sprites_always_fuse() {
    for (text, key) in [
        ("barred = [{ inputs = ['pogo', 'blast'] }]", "barred"),
        ("recipes_only = true", "recipes_only"),
        (
            "recipe = [{ inputs = ['pogo', 'blast'], result = 'pogo', priority = 1 }]",
            "priority",
        ),
    ] {
        let found = fault(&[("fusion.toml", text)]);
        assert!(
            found.starts_with(&format!("fusion.toml:1: `{key}` is for other games")),
            "{found}"
        );
    }
}

#[test]
fn a_save_and_a_replay_carry_the_whole_stack() {
    let mods = [
        one("a", "a.toml", CARD),
        one("b", "a.toml", &CARD.replace("by = 5", "by = 500")),
    ];
    let content = Content::with_stack(&mods).unwrap();
    let dealt = vec!["quince".to_owned()];
    let mut game = start(
        &content,
        Setup {
            dealt,
            ..Setup::harvest(1)
        },
    );
    finish_round(&mut game);
    let resumed = Recorder::from_bytes(&game.to_bytes()).unwrap();
    assert_eq!(resumed.run().content().mods(), mods);
    assert_eq!(resumed.run().hash(), game.run().hash());
    assert!(through_bytes(&game).verify().unwrap().verified);
}

#[test]
fn a_stored_run_keeps_a_mod_with_two_fruit_files_and_loses_only_a_broken_one() {
    let game = start(&Content::built_in(), Setup::classic(1));
    let mut replay = game.replay_so_far();
    replay.mods = Arc::new([
        Mod::new(
            "twice",
            [
                ("fruit.toml", "gravity = 400"),
                ("old/fruit.toml", "gravity = 900"),
            ],
        ),
        one("broken", "a.toml", "[[card]]"),
        one("sound", "a.toml", CARD),
    ]);
    let saved = Recorder::continuing(replay, game.run().clone()).to_bytes();
    let resumed = Recorder::from_bytes(&saved).unwrap();
    let content = resumed.run().content();
    assert_eq!(content.fruit().gravity.milli(), 900_000);
    assert!(content.find_card("quince").is_ok());
    assert_eq!(resumed.replay().mods.len(), 3);
}

#[test]
fn a_stack_too_large_for_a_save_is_refused() {
    let large = one("large", "a.toml", &"#".repeat((3 << 20) + 1));
    let errors = Content::with_stack(&[large.clone(), large]).unwrap_err();
    assert_eq!(
        errors.to_string(),
        "a.toml: 64 mods and 6 MB at most can be on at once"
    );
}
