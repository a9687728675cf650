//! Conditions, measures and amounts.

use pomona_effects::Dec;

use crate::table::fire;

fn value(amount: &str, copies: u32) -> Dec {
    fire(&format!("do = [{{ points = {amount} }}]"), copies, 1)
        .unwrap()
        .orders[0]
        .1
}

#[test]
fn amounts_stack_linearly_in_copies() {
    assert_eq!(value("0.15", 3), Dec::from_milli(450));
    assert_eq!(value("{ flat = 2 }", 3), Dec::whole(2));
    assert_eq!(value("{ flat = 2, each = 0.5 }", 3), Dec::from_milli(3500));
    assert_eq!(
        value("{ each = 2, per = 'fall', step = 100 }", 3),
        Dec::whole(30)
    );
    assert_eq!(
        value("{ each = 2, per = 'fall', step = 100, most = 4 }", 3),
        Dec::whole(24)
    );
}

#[test]
fn each_measure_reads_its_value() {
    for (measure, expected) in [
        ("'chain'", 2),
        ("'tier'", 3),
        ("'age'", 5),
        ("'bounces'", 3),
        ("'fall'", 507),
        ("'height'", 123),
        ("'neighbours'", 1),
        ("'speed'", 250),
        ("'fruit'", 6),
        ("{ marked = 'rotten' }", 1),
        ("'variety'", 5),
        ("'headroom'", 325),
        ("'coins'", 12),
    ] {
        let amount = format!("{{ each = 1, per = {measure} }}");
        assert_eq!(value(&amount, 1), Dec::whole(expected), "{measure}");
    }
}

#[test]
fn a_rule_whose_amounts_all_come_to_nothing_does_not_fire() {
    assert_eq!(
        fire("do = [{ points = { each = 1, per = 'tally' } }]", 1, 1),
        None
    );
}

#[test]
fn each_condition_holds_only_when_it_should() {
    for (condition, holds) in [
        ("{ fruit = { tiers = [3] } }", true),
        ("{ fruit = { tiers = [0, 2] } }", false),
        ("{ both = { tiers = [0, 2] } }", true),
        ("{ both = { mark = 'rotten' } }", false),
        ("{ either = { mark = 'rotten' } }", true),
        ("{ either = { mark = 'lit' } }", false),
        ("'mixed'", true),
        ("{ at_least = { of = 'chain', is = 2 } }", true),
        ("{ at_least = { of = 'chain', is = 3 } }", false),
        ("{ at_most = { of = 'chain', is = 2 } }", true),
        ("{ at_most = { of = 'chain', is = 1 } }", false),
        ("'mixed', { either = { mark = 'lit' } }", false),
    ] {
        let firing = fire(
            &format!("if = [{condition}], do = [{{ points = 1 }}]"),
            1,
            1,
        );
        assert_eq!(firing.is_some(), holds, "{condition}");
    }
}

#[test]
fn a_chance_stacks_with_copies() {
    let hits = |copies| {
        let rule = "if = [{ chance = 0.25 }], do = [{ points = 1 }]";
        (0..400)
            .filter(|&seed| fire(rule, copies, seed).is_some())
            .count()
    };
    assert!((70..130).contains(&hits(1)));
    assert_eq!(hits(4), 400);
}
