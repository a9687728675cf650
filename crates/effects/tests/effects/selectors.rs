//! The fruit that each selector takes.

use std::collections::BTreeSet;

use crate::table::fire;

fn taken(selector: &str, action: &str, seed: u64) -> Vec<u32> {
    let firing = fire(&format!("to = {{ {selector} }}, do = [{action}]"), 2, seed);
    firing
        .iter()
        .flat_map(|firing| &firing.targets)
        .map(|fruit| fruit.id.get())
        .collect()
}

#[test]
fn each_selector_takes_its_fruit() {
    let cases: &[(_, &[u32])] = &[
        ("", &[0, 1, 2, 3, 4]),
        ("among = 'touching'", &[1]),
        ("among = 'twins'", &[4]),
        ("among = 'juniors'", &[0]),
        ("among = 'column'", &[1]),
        ("among = 'row'", &[4]),
        ("within = 75", &[1, 2]),
        ("beside = 'rotten'", &[1, 3]),
        ("tiers = [1, 2]", &[0, 3]),
        ("mark = 'rotten'", &[2]),
        ("without = 'rotten'", &[0, 1, 3, 4]),
        ("age = 9", &[0, 1]),
        ("pick = 'smallest'", &[2]),
        ("pick = 'largest', count = 1", &[1, 4]),
        ("pick = 'highest'", &[4]),
        ("pick = 'lowest'", &[0]),
        ("pick = 'oldest', count = { flat = 3 }", &[0, 1, 2]),
        ("pick = 'nearest', count = 1", &[1, 2]),
        ("mark = 'golden'", &[]),
    ];
    for (selector, expected) in cases {
        assert_eq!(taken(selector, "{ pop = 1 }", 1), *expected, "{selector}");
    }
}

#[test]
fn random_picks_cover_their_candidates_and_no_others() {
    let seen = |selector| -> BTreeSet<u32> {
        (0..60)
            .flat_map(|seed| taken(selector, "{ pop = 1 }", seed))
            .collect()
    };
    assert_eq!(seen("pick = 'random'"), [0, 1, 2, 3, 4].into());
    assert_eq!(seen("pick = 'lonely'"), [0, 4].into());
}

#[test]
fn fruit_that_the_action_would_not_change_is_passed_over() {
    assert_eq!(taken("pick = 'smallest'", "'wither'", 1), [3]);
    assert_eq!(
        taken("pick = 'smallest'", "{ mark = { as = 'rotten' } }", 1),
        [3]
    );
    assert_eq!(taken("", "'join'", 1), [4]);
}

#[test]
fn a_limit_counts_the_fruit_already_marked() {
    assert_eq!(taken("", "{ mark = { as = 'rotten', limit = 1 } }", 1), [0]);
    assert_eq!(
        taken("", "{ mark = { as = 'rotten', limit = { flat = 1 } } }", 1),
        []
    );
}
