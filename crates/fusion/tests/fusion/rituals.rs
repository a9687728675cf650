use pomona_fusion::{CardDef, Held, Kind, RitualDef, Table, TableDef};

use crate::{card, definition, plain};

fn with_ritual(ritual: RitualDef) -> TableDef {
    let mut table = definition(vec![
        plain("wren", "bird"),
        plain("owl", "bird"),
        plain("eel", "fish"),
        plain("oak", "tree"),
        CardDef::new("rite", Kind::Tonic),
    ]);
    table.rituals.push(ritual);
    table
}

fn birds(count: usize) -> RitualDef {
    let three = RitualDef::new("rite", ["bird"; 3], "oak");
    (3..count).fold(three, |ritual, _| ritual.and("bird"))
}

#[test]
fn a_ritual_of_four_to_six_takes_them_all_and_keeps_their_worth() {
    for count in 4..=6 {
        let table = Table::new(&with_ritual(birds(count - 1).and("wren"))).unwrap();
        let held = |id| Held {
            card: card(&table, id),
            rank: 1,
        };
        let rite = card(&table, "rite");
        assert_eq!(table.ritual(rite).unwrap().all_inputs().count(), count);
        let mut hand = vec![held("wren"), held("eel")];
        hand.extend(vec![held("owl"); count - 2]);
        let short = table.offer(rite, &hand).unwrap_err();
        assert_eq!(short.to_string(), "the ritual still needs `bird`");
        hand.extend([held("owl"); 2]);
        let offering = table.offer(rite, &hand).unwrap();
        let expected: Vec<_> = [0].into_iter().chain(2..=count).collect();
        assert_eq!(offering.all_consumed().collect::<Vec<_>>(), expected);
        assert_eq!(usize::from(offering.result.rank), count);
    }
}

#[test]
fn a_ritual_is_written_with_all_its_sides_in_one_list() {
    let table = with_ritual(birds(5));
    let text = toml::to_string(&table).unwrap();
    assert!(text.contains(r#"inputs = ["bird", "bird", "bird", "bird", "bird"]"#));
    assert_eq!(toml::from_str::<TableDef>(&text).unwrap(), table);
}

#[test]
fn a_ritual_of_two_or_seven_is_refused() {
    let seven = Table::new(&with_ritual(birds(7))).unwrap_err();
    assert_eq!(seven.to_string(), "needs 3 to 6 inputs, not 7");
    let two = Table::from_toml("[[ritual]]\ntonic = 'a'\ninputs = ['b', 'c']\nresult = 'd'");
    assert_eq!(
        two.unwrap_err().to_string(),
        "line 3: needs 3 to 6 inputs, not 2"
    );
}
