use pomona_fusion::{Refusal, Table};

use crate::{definition, plain};

const SOUND: &str = r#"stars = ["sun", "moon", "mars"]
[families]
bird = ["fish"]
fish = []

[[card]]
id = "wren"
kind = "sprite"
power = 1
guard = 1
level = 1
family = "bird"
star = "sun"

[[card]]
id = "rite"
kind = "tonic"

[[recipe]]
inputs = ["bird", "fish"]
result = "wren"

[[ritual]]
tonic = "rite"
inputs = ["wren", "wren", "fish"]
result = "wren"
"#;

#[test]
fn each_fault_names_its_line_and_cause() {
    assert!(Table::from_toml(SOUND).is_ok());
    for (sound, broken, expected) in [
        (
            r#", "mars""#,
            "",
            "line 1: a ring needs at least three stars",
        ),
        (
            r#""mars""#,
            r#""sun""#,
            "line 1: star `sun` is in the ring twice",
        ),
        (
            r#"["fish"]"#,
            r#"["fihs"]"#,
            "line 3: unknown family `fihs`; did you mean `fish`?",
        ),
        ("power = 1\n", "", "line 6: sprite `wren` needs `power`"),
        ("power = 1", "powr = 1", "line 9: unknown field `powr`"),
        ("power = 1", "power = -1", "line 9: invalid value"),
        (
            "level = 1",
            "level = 1\nprice = 0",
            "line 6: sprite `wren` needs a price",
        ),
        (
            r#"star = "sun""#,
            r#"element = "ice""#,
            "line 6: unknown element `ice`",
        ),
        (
            r#"id = "rite""#,
            r#"id = "wren""#,
            "line 15: card `wren` is defined twice",
        ),
        (
            r#"["bird", "fish"]"#,
            r#"["bird", "rite"]"#,
            "line 19: `rite` is a tonic",
        ),
        (
            r#"["bird", "fish"]"#,
            r#"["bird", "wran"]"#,
            "line 19: unknown card or family `wran`; did you mean `wren`?",
        ),
        (
            r#"["bird", "fish"]"#,
            r#"["bird", "fish", "wren"]"#,
            "line 20: needs 2 inputs, not 3",
        ),
        (
            r#"tonic = "rite""#,
            r#"tonic = "wren""#,
            "line 23: `wren` is a sprite, where a tonic",
        ),
    ] {
        let errors = Table::from_toml(&SOUND.replacen(sound, broken, 1)).unwrap_err();
        assert!(
            errors.to_string().starts_with(expected),
            "{errors}, not {expected}"
        );
    }
}

#[test]
fn a_misspelt_id_is_refused_with_the_nearest() {
    let table = Table::from_toml(SOUND).unwrap();
    for (typed, expected) in [("Wern", Some("wren")), ("albatross", None)] {
        let Err(Refusal::Unknown { id, nearest, .. }) = table.look_up(typed) else {
            panic!("{typed} was found");
        };
        assert_eq!((id.as_str(), nearest.as_deref()), (typed, expected));
    }
}

#[test]
fn a_table_cut_or_flipped_anywhere_is_an_error_or_a_table_that_fuses() {
    let harmed = (0..SOUND.len()).flat_map(|at| {
        let mut flipped = SOUND.as_bytes().to_vec();
        flipped[at] ^= 1 << (at % 7);
        [SOUND[..at].to_owned(), String::from_utf8(flipped).unwrap()]
    });
    for table in harmed.filter_map(|text| Table::from_toml(&text).ok()) {
        assert!(table.sprites().all(|card| table.fuse(card, card).is_ok()));
    }
}

#[test]
fn limits_bound_the_table_and_its_list_of_faults() {
    let errors = |count| Table::new(&definition(vec![plain("a", "bird"); count])).unwrap_err();
    assert_eq!(errors(Table::MAX_CARDS).errors().len(), 50);
    assert_eq!(
        errors(Table::MAX_CARDS + 1).to_string(),
        "10001 cards is over the limit of 10000"
    );
    assert!(Table::from_toml(&" ".repeat(Table::MAX_TOML_BYTES + 1)).is_err());
}

#[test]
fn what_a_line_has_picked_up_from_a_web_page_is_named() {
    for (pasted, cause) in [
        ("kind =\u{a0}\"sprite\"", "no-break space"),
        ("kind = “sprite”", "curly quotes"),
    ] {
        let text = SOUND.replace("kind = \"sprite\"", pasted);
        let said = Table::from_toml(&text).unwrap_err().to_string();
        assert!(
            said.starts_with("line 8:") && said.contains(cause),
            "{said}"
        );
    }
}
