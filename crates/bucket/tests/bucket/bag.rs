//! Edits to the bag, and the marks that fruit brings from it.

use pomona_bucket::Event;
use pomona_bucket::effects::{Bag, BagEdit, BagFruit, Dice, Kind, Mark, Signal};

use crate::content::custom;
use crate::stage::{Stage, px, tier};

fn edit(text: &str) -> BagEdit {
    toml::from_str(&text.replace(", ", "\n")).unwrap()
}

fn edited(counts: &[u8], text: &str) -> Option<[u32; 8]> {
    let mut bag = Bag::of_tiers(counts);
    let steps = bag.plan(&[edit(text)])?;
    steps.into_iter().for_each(|step| bag.take_step(step));
    Some(bag.tiers())
}

/// With the bag [6, 5, 4, 3, 2], after a rule has taken these actions once.
fn after(actions: &str) -> Stage {
    let mut stage = Stage::aimed(1);
    stage.hold_own(&[("test", &[&format!("on = 'reroll', do = [{actions}]")])]);
    stage.signal(Signal::Reroll);
    stage
}

fn drop_one(stage: &mut Stage) {
    stage.drop_at(px(0)).unwrap();
    stage.sell_all();
    stage.until(|it| it.cooldown() == 0);
}

#[test]
fn each_kind_of_edit_picks_the_fruit_that_it_names() {
    for (text, expected) in [
        ("add = 5", [4, 6, 4, 3, 2, 1, 0, 0]),
        ("add = 'commonest'", [4, 7, 4, 3, 2, 0, 0, 0]),
        ("remove = 'smallest', count = 2", [2, 6, 4, 3, 2, 0, 0, 0]),
        ("remove = 'largest'", [4, 6, 4, 3, 1, 0, 0, 0]),
        ("ripen = 2, count = 3", [4, 6, 1, 6, 2, 0, 0, 0]),
    ] {
        assert_eq!(edited(&[4, 6, 4, 3, 2], text), Some(expected), "{text}");
    }
}

#[test]
fn an_edit_may_reach_each_limit_but_not_pass_it() {
    for (counts, allowed, refused) in [
        (&[7, 4, 4, 4][..], "add = 0", "add = 0, count = 2"),
        (&[5, 5, 5, 2], "remove = 3", "remove = 3, count = 2"),
        (&[8, 5, 4, 4], "remove = 1", "remove = 1, count = 2"),
        (&[4, 3, 3, 3], "remove = 0", "remove = 0, count = 2"),
        (&[10, 10, 10, 9], "add = 3", "add = 3, count = 2"),
        (
            &[5, 5, 5, 5],
            "mark = 'smallest', as = 'lit', count = 8",
            "mark = 'smallest', as = 'lit', count = 9",
        ),
    ] {
        assert!(edited(counts, allowed).is_some(), "{counts:?}: {allowed}");
        assert_eq!(edited(counts, refused), None, "{counts:?}: {refused}");
    }
}

#[test]
fn no_run_of_edits_leaves_under_four_tiers_or_one_over_two_fifths() {
    let picks = "0 1 2 3 4 7 'smallest' 'largest' 'commonest' 'random'";
    let edits: Vec<_> = (["add", "remove", "remove", "ripen"].iter())
        .flat_map(|verb| {
            picks
                .split(' ')
                .map(move |it| edit(&format!("{verb} = {it}")))
        })
        .collect();
    let (mut bag, mut dice) = (Bag::of_tiers(&[5, 5, 4, 3, 3]), Dice::new(1, "test"));
    let mut made = 0;
    for _ in 0..3000 {
        let edit = edits[dice.below(edits.len() as u32) as usize];
        made += bag.edit_one(edit, None, &mut dice).iter().count();
        bag.draw(&mut dice);
        let (tiers, size) = (bag.tiers(), bag.full().len() as u32);
        assert!(tiers.iter().filter(|&&it| it > 0).count() >= 4, "{tiers:?}");
        assert!(tiers.iter().all(|it| it * 5 <= size * 2), "{tiers:?}");
        for (fruit, count) in bag.kinds() {
            assert!(bag.left().iter().filter(|it| **it == fruit).count() <= count);
        }
    }
    assert!(made > 1000, "{made}");
}

#[test]
fn a_mods_lopsided_bag_can_be_evened_out_but_not_made_worse() {
    assert_eq!(edited(&[10, 10], "add = 0"), None);
    assert_eq!(
        edited(&[10, 10], "add = 2"),
        Some([10, 10, 1, 0, 0, 0, 0, 0])
    );
    assert!(edited(&[10, 10], "mark = 0, as = 'golden'").is_some());
}

#[test]
fn marked_fruit_is_shown_coming_then_held_and_falls_with_its_mark() {
    let mut stage = after("{ bag = { add = 5, as = 'golden' } }");
    let golden = BagFruit {
        tier: tier(5),
        mark: Some(Mark::Golden),
    };
    let mut was_coming = false;
    for _ in 0..21 {
        if stage.held().tier == golden.tier {
            break;
        }
        was_coming = stage.upcoming()[0] == golden;
        drop_one(&mut stage);
    }
    assert!(was_coming && stage.held().marks.has(Mark::Golden));
    stage.hold_own(&[("test", &["bucket = { stat = 'hold', by = 1 }"])]);
    stage.swap_held().unwrap();
    assert_eq!(stage.stashed(), Some(golden));
    drop_one(&mut stage);
    stage.swap_held().unwrap();
    stage.drop_at(px(0)).unwrap();
    assert_eq!(stage.newest().marks, golden.marks());
}

#[test]
fn a_rule_edits_as_far_as_it_may_and_reports_each_fruit() {
    let stage = after("{ bag = { add = 0, count = 50 } }");
    assert_eq!(stage.bag().unwrap().tiers()[0], 9);
    let edits = stage.events().iter();
    assert_eq!(
        edits.filter(|it| matches!(it, Event::BagEdited(_))).count(),
        3
    );
}

#[test]
fn a_tonic_that_could_edit_nothing_is_kept() {
    let tonic = |edit: &str| {
        let effect = format!("on = 'use', do = [{{ bag = {{ {edit} }} }}]");
        custom("tonic", Kind::Tonic, &[&effect])
    };
    assert!(Stage::aimed(1).can_use(&tonic("remove = 0")).is_ok());
    assert!(Stage::aimed(1).can_use(&tonic("remove = 6")).is_err());
    assert!(Stage::new().can_use(&tonic("add = 0")).is_err(), "Classic");
}

#[test]
fn the_bags_measures_count_it() {
    for (measure, expected) in [
        ("bag_size", 22),
        ("bag_left", 19),
        ("bag_marked", 2),
        ("bag_twins", 6),
    ] {
        let mut stage = after("{ bag = { add = 2, as = 'lit', count = 2 } }");
        let rule = format!("on = 'drop', do = [{{ score = {{ each = 1, per = '{measure}' }} }}]");
        stage.hold_own(&[("test", &[&rule])]);
        stage.let_fall(2, 0);
        assert_eq!(stage.score(), expected, "{measure}");
    }
}
