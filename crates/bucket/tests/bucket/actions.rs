//! The right value for each action.

use pomona_bucket::effects::{Grant, Mark};
use pomona_bucket::{Event, Refusal, Vec2};

use crate::stage::{Stage, assert_near, px, tier, tonic};

/// An orange and a cherry, apart on the floor, after a tonic has acted on the orange.
fn on_orange(actions: &str) -> Stage {
    let mut stage = Stage::new();
    stage.rest(4, -60);
    stage.put(2, 40, 44);
    stage.drink(&format!("to = {{ tiers = [4] }}, do = [{actions}]"));
    stage
}

#[test]
fn ripen_wither_split_and_pop_change_the_tiers() {
    assert_eq!(on_orange("'ripen'").tiers(), [5, 2]);
    assert_eq!(on_orange("'wither'").tiers(), [3, 2]);
    assert_eq!(on_orange("'split'").tiers(), [2, 3, 3]);
    let popped = on_orange("{ pop = 2.5 }");
    assert_eq!(
        (popped.tiers(), popped.score(), popped.merges()),
        (vec![2], 400, 0)
    );
}

#[test]
fn resize_and_weigh_add_fractions() {
    let mut stage = on_orange("{ resize = -0.5 }, { weigh = 3 }");
    stage.run(9);
    let orange = stage.fruits().next().unwrap();
    assert_near(orange.radius, "22", "0.01");
    assert_near(orange.mass, "10", "0.001");
}

#[test]
fn implode_pulls_as_a_blast_pushes() {
    let stage = on_orange("{ implode = { radius = 200, impulse = 600 } }");
    assert_near(stage.newest().velocity.x, "-250", "1");
    assert_eq!(
        stage.count(|event| matches!(event, Event::Blast { inward: true, .. })),
        1
    );
}

#[test]
fn push_adds_its_speed() {
    for (toward, x, y) in [
        ("up", 0, 300),
        ("down", 0, -300),
        ("left", -300, 0),
        ("right", 300, 0),
    ] {
        let stage = on_orange(&format!(
            "{{ push = {{ toward = '{toward}', speed = 300 }} }}"
        ));
        let velocity = stage.fruits().next().unwrap().velocity;
        assert_near(velocity.distance(Vec2::from_ints(x, y)), "0", "0.01");
    }
}

#[test]
fn shake_kicks_every_fruit_upward_within_its_speed() {
    let stage = on_orange("{ shake = 200 }");
    for fruit in stage.fruits() {
        assert_near(fruit.velocity.y, "150", "50.01");
        assert_near(fruit.velocity.x, "0", "200.01");
    }
}

fn twins_apart(action: &str) -> Stage {
    let mut stage = Stage::new();
    stage.rest(1, -90);
    stage.rest(1, 90);
    stage.drink(&format!("to = {{ pick = 'oldest' }}, do = [{action}]"));
    stage
}

#[test]
fn join_carry_and_a_lob_bring_twins_together() {
    let joined = twins_apart("'join'");
    assert_eq!(
        (joined.tiers(), joined.score(), joined.newest().at.x),
        (vec![2], 40, px(90))
    );
    let mut carried = twins_apart("'carry'");
    assert_eq!(
        carried.fruits().next().unwrap().at,
        Vec2::from_ints(90, 630)
    );
    carried.until(|stage| stage.tiers() == [2]);
    let mut lobbed = twins_apart("{ push = { toward = 'twin', speed = 500 } }");
    assert_near(
        lobbed.fruits().next().unwrap().velocity.length(),
        "500",
        "0.1",
    );
    lobbed.until(|stage| stage.tiers() == [2]);
}

#[test]
fn absorb_turns_three_twins_into_one_two_tiers_up() {
    let mut stage = Stage::with(&["on = 'merge', to = { among = 'juniors' }, do = ['absorb']"]);
    stage.pair(1, 0);
    stage.rest(1, 100);
    stage.rest(0, -100);
    stage.tick();
    assert_eq!(stage.tiers(), [0, 3]);
}

#[test]
fn mimic_copies_a_neighbour_up_to_its_limit() {
    for (limit, tiers) in [(4, vec![5]), (3, vec![4, 0])] {
        let mut stage = Stage::with(&[&format!("on = 'land', do = [{{ mimic = {limit} }}]")]);
        stage.rest(4, 0);
        stage.let_fall(0, 5);
        stage.run(200);
        assert_eq!(stage.tiers(), tiers);
    }
}

#[test]
fn spawn_adds_marked_fruit_at_the_named_place() {
    for (from, choice, rung, y) in [
        ("top", "1", 1, 630),
        ("floor", "'same'", 4, 5),
        ("here", "'lower'", 3, 88),
    ] {
        let order = format!("tier = {choice}, count = 2, from = '{from}', as = 'stone'");
        let stage = on_orange(&format!("{{ spawn = {{ {order} }} }}"));
        assert_eq!(stage.tiers(), [4, 2, rung, rung]);
        assert_eq!(
            (stage.marked(Mark::Stone).len(), stage.newest().at.y),
            (2, px(y))
        );
    }
}

#[test]
fn deal_changes_the_held_fruit() {
    assert_eq!(on_orange("{ deal = 6 }").held().tier, tier(6));
    assert_eq!(on_orange("{ deal = 'lower' }").held().tier, tier(3));
}

#[test]
fn score_pays_with_standing_multipliers_only() {
    let mut stage = Stage::with(&[
        "bucket = { stat = 'multiplier', by = 1 }",
        "bucket = { stat = 'points', by = 100 }",
    ]);
    stage.drink("do = [{ score = 35 }]");
    assert_eq!(stage.score(), 70);
}

#[test]
fn grants_are_handed_to_the_run() {
    let stage = on_orange("{ coins = 3 }, { drops = -1 }, { rerolls = 2 }");
    let grants = [Grant::Coins(3), Grant::Drops(-1), Grant::Rerolls(2)].map(Event::Granted);
    assert!(stage.events().ends_with(&grants));
}

#[test]
fn a_mark_wears_off_after_its_drops_and_not_with_time() {
    let mut stage = on_orange("{ mark = { as = 'golden', drops = 2 } }");
    for marked in [1, 1, 0] {
        stage.run(300);
        stage.waste_drop();
        assert_eq!(stage.marked(Mark::Golden).len(), marked);
    }
    assert_eq!(
        on_orange("{ mark = { as = 'lit' } }, { unmark = 'lit' }").marked(Mark::Lit),
        []
    );
}

#[test]
fn recharge_refills_other_cards() {
    let mut stage = Stage::holding(&["heavy_hitter"]);
    (0..3).for_each(|_| stage.waste_drop());
    stage.drink("do = ['recharge']");
    assert_eq!(stage.hand().status("heavy_hitter").charges(), Some(3));
}

#[test]
fn a_tonic_with_nothing_to_act_on_is_refused_and_asking_changes_nothing() {
    let mut stage = Stage::new();
    stage.rest(7, 0);
    let before = stage.hash();
    let (useless, useful) = (
        tonic("to = {}, do = ['ripen']"),
        tonic("to = { pick = 'random' }, do = ['wither']"),
    );
    assert_eq!(stage.use_tonic(&useless), Err(Refusal::NothingToDo));
    assert_eq!(stage.can_use(&useful), Ok(()));
    assert_eq!(stage.hash(), before);
}

#[test]
fn a_merge_crumbles_the_stones_that_it_touches() {
    let mut stage = Stage::new();
    stage.put_marked(0, 0, 50, Mark::Stone);
    let far = stage.put_marked(0, 100, 15, Mark::Stone);
    stage.pair(1, 0);
    stage.tick();
    assert_eq!(
        (stage.marked(Mark::Stone), stage.score()),
        (vec![far], 40 + 10)
    );
}
