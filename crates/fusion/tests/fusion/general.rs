use std::cmp::Reverse;
use std::collections::BTreeSet;

use pomona_fusion::{CardDef, Reason, Table, Target};
use xxhash_rust::xxh3::xxh3_64;

use crate::{definition, fused, fusion, plain};

fn sprite(id: &str, family: &str, level: u32, element: Option<&str>) -> CardDef {
    let mut card = CardDef::sprite(id, family, 1000, 1000, level);
    card.element = element.map(String::from);
    card
}

fn target_of(reason: Reason) -> Target {
    match reason {
        Reason::General { target, .. } | Reason::Fallback { target, .. } => target,
        other => panic!("{other:?} has no target"),
    }
}

fn aim(a: CardDef, b: CardDef) -> (Table, Target) {
    let table = Table::new(&definition(vec![a, b])).unwrap();
    let target = target_of(fusion(&table, "a", "b").reason);
    (table, target)
}

#[test]
fn figures_round_down_and_levels_half_up() {
    let a = CardDef::sprite("a", "bird", 100, u32::MAX, 2);
    let (_, target) = aim(a, CardDef::sprite("b", "bird", 201, u32::MAX - 1, 5));
    assert_eq!(
        (target.power, target.guard, target.level),
        (150, u32::MAX - 1, 4)
    );
}

#[test]
fn the_family_goes_by_kin_then_level_then_order() {
    for (a, b, family) in [
        (("bird", 1), ("fish", 9), "bird"),
        (("fish", 9), ("bird", 1), "bird"),
        (("fish", 1), ("tree", 2), "tree"),
        (("fish", 2), ("tree", 2), "fish"),
    ] {
        let (table, target) = aim(sprite("a", a.0, a.1, None), sprite("b", b.0, b.1, None));
        assert_eq!(table.family_name(target.family), family, "{a:?} {b:?}");
    }
}

#[test]
fn the_element_goes_by_strength_then_level_then_order() {
    for (a, b, element) in [
        ((Some("fire"), 9), (Some("dark"), 1), Some("dark")),
        ((None, 9), (Some("fire"), 1), Some("fire")),
        ((Some("light"), 1), (Some("dark"), 2), Some("dark")),
        ((Some("light"), 2), (Some("dark"), 2), Some("light")),
        ((None, 1), (None, 2), None),
    ] {
        let (table, target) = aim(sprite("a", "bird", a.1, a.0), sprite("b", "bird", b.1, b.0));
        assert_eq!(
            target.element.map(|e| table.element_name(e)),
            element,
            "{a:?} {b:?}"
        );
    }
}

#[test]
fn a_hint_shows_each_part_of_the_score() {
    let near = CardDef::sprite("near", "bird", 1100, 970, 4);
    let mut definition = definition(vec![plain("a", "bird"), plain("b", "bird"), near]);
    definition.exclude_inputs = true;
    let Reason::General { score, .. } = fusion(&Table::new(&definition).unwrap(), "a", "b").reason
    else {
        panic!("no recipe was written");
    };
    assert_eq!(
        (score.power_gap, score.guard_gap, score.level_gap),
        (-100, -30, -500)
    );
    assert_eq!(
        (score.family, score.element, score.enough_power),
        (2000, 1500, 500)
    );
    assert_eq!(score.total(), 3370);
}

#[test]
fn the_winning_star_draws_the_result_towards_it() {
    let stars = ["sun", "moon", "mars", "venus"];
    let cards = ["1", "2"].iter().flat_map(|copy| {
        stars.map(|star| {
            let mut card = plain(&format!("{star}{copy}"), "bird");
            card.star = Some(star.into());
            card
        })
    });
    let definition = definition(cards.collect());
    assert_eq!(fused(&definition, "mars2", "moon2"), "moon1,general");
    assert_eq!(fused(&definition, "sun2", "venus2"), "venus1,general");
    assert_eq!(
        fused(&definition, "moon2", "venus2"),
        "sun1,general",
        "neither wins: the earliest"
    );
}

#[test]
fn the_fallback_starts_exactly_at_the_threshold() {
    // It has the element and enough power, for 2,000, and loses the rest by its power gap.
    let with = |power| {
        let far = CardDef::sprite("far", "tree", power, 1000, 3);
        let mut definition = definition(vec![plain("a", "bird"), plain("b", "bird"), far]);
        definition.exclude_inputs = true;
        fused(&definition, "a", "b")
    };
    assert_eq!(with(7999), "far,general");
    assert_eq!(with(8000), "far,fallback");
}

#[test]
fn the_fallback_spreads_over_the_weak_sprites_that_it_may_give() {
    let mut cards: Vec<_> = (0..20)
        .map(|n| plain(&format!("strong{n}"), "bird"))
        .collect();
    for (id, power, level) in [
        ("w1", 500, 2),
        ("w2", 0, 1),
        ("x", 501, 1),
        ("y", 1, 3),
        ("z", 1, 1),
    ] {
        cards.push(CardDef::sprite(id, "tree", power, 0, level));
    }
    cards.last_mut().unwrap().recipe_only = true;
    let mut definition = definition(cards);
    definition.weights.threshold = i32::MAX;
    definition.exclude_inputs = true;
    let results = |other| -> BTreeSet<_> {
        (0..20)
            .map(|n| fused(&definition, &format!("strong{n}"), other))
            .collect()
    };
    assert_eq!(
        results("x"),
        ["w1,fallback".into(), "w2,fallback".into()].into()
    );
    assert_eq!(results("w1"), ["w2,fallback".into()].into());
}

#[test]
fn a_table_of_two_still_fuses() {
    let mut definition = definition(vec![plain("a", "bird"), plain("b", "bird")]);
    definition.exclude_inputs = true;
    assert_eq!(fused(&definition, "b", "a"), "a,fallback");
}

/// Coarse figures, so that ties are common.
fn seeded_table(seed: u32, switches: bool) -> Table {
    let cards = (0..40).map(|n| {
        let draw = |what, sides| xxh3_64(format!("{seed} {n} {what}").as_bytes()) as u32 % sides;
        let family = ["bird", "fish", "tree"][draw("family", 3) as usize];
        let (power, guard) = (draw("power", 8) * 500, draw("guard", 8) * 500);
        let mut card = CardDef::sprite(format!("c{n}"), family, power, guard, draw("level", 6));
        card.element = ["light", "dark", "fire"]
            .get(draw("element", 4) as usize)
            .map(|&e| e.into());
        card.star = ["sun", "moon", "mars"]
            .get(draw("star", 4) as usize)
            .map(|&s| s.into());
        card.recipe_only = draw("only", 5) == 0;
        card
    });
    let mut definition = definition(cards.collect());
    (definition.exclude_inputs, definition.symmetric) = (switches, switches);
    Table::new(&definition).unwrap()
}

fn score_in_full(table: &Table, card: &CardDef, target: &Target) -> i64 {
    let gap = |value: Option<u32>, target| i64::from(value.unwrap().abs_diff(target));
    let star = target.star.map(|star| table.star_name(star));
    2000 * i64::from(card.family.as_deref() == Some(table.family_name(target.family)))
        + 1500 * i64::from(card.element.as_deref() == target.element.map(|e| table.element_name(e)))
        + 1000 * i64::from(star.is_some() && card.star.as_deref() == star)
        + 500 * i64::from(card.power >= Some(target.power))
        - gap(card.power, target.power)
        - gap(card.guard, target.guard)
        - 500 * gap(card.level, target.level)
}

#[test]
fn the_search_finds_what_scoring_every_sprite_finds() {
    for seed in 0..12 {
        let switches = seed % 2 == 0;
        let table = seeded_table(seed, switches);
        for (a, b) in table
            .sprites()
            .flat_map(|a| table.sprites().map(move |b| (a, b)))
        {
            if switches && a == b {
                continue;
            }
            let fusion = table.fuse(a, b).unwrap();
            let target = target_of(fusion.reason);
            let best = (table.sprites())
                .filter(|&c| !(table.card(c).recipe_only || switches && (c == a || c == b)))
                .min_by_key(|&c| Reverse(score_in_full(&table, table.card(c), &target)));
            assert_eq!(Some(fusion.card), best, "seed {seed}: {a:?} {b:?}");
            assert!(
                !switches || table.fuse(b, a) == Ok(fusion),
                "seed {seed}: {a:?} {b:?}"
            );
        }
    }
}
