//! Bullseyes, the streak and the bag.

use pomona_bucket::Event;
use pomona_bucket::effects::Mark;

use crate::stage::{Stage, px};

fn level(stage: &Stage) -> u32 {
    stage.streak().unwrap().level
}

fn play_out(stage: &mut Stage, rung: u8, x: i32) {
    stage.let_fall(rung, x);
    stage.until(|it| it.is_settled());
}

/// Drops a grape on a lone grape, and clears the bucket.
fn bullseye(stage: &mut Stage) {
    stage.rest(1, 0);
    play_out(stage, 1, 5);
    stage.sell_all();
}

/// With a streak of 2, then holding one sprite with these effects.
fn on_a_streak(effects: &[&str]) -> Stage {
    let mut stage = Stage::aimed(1);
    bullseye(&mut stage);
    stage.hold_own(&[("test", effects)]);
    stage
}

#[test]
fn a_bullseye_adds_before_its_merge_scores_and_the_streak_has_a_top() {
    let mut stage = Stage::aimed(1);
    (0..5).for_each(|_| bullseye(&mut stage));
    let scores: Vec<_> = stage.links().iter().map(|it| it.1).collect();
    assert_eq!((scores, level(&stage)), (vec![80, 120, 160, 200, 200], 8));
}

#[test]
fn effects_raise_what_a_bullseye_adds_and_the_top_for_as_long_as_they_last() {
    let mut stage = on_a_streak(&[
        "bucket = { stat = 'bullseye', by = 3 }",
        "bucket = { stat = 'streak_top', by = 2 }",
    ]);
    let levels = [(); 2].map(|()| {
        bullseye(&mut stage);
        level(&stage)
    });
    assert_eq!(levels, [7, 10]);
    stage.hold_own(&[]);
    assert_eq!(level(&stage), 8);
}

#[test]
fn a_drop_that_leads_to_no_merge_takes_one_whether_or_not_the_player_waits() {
    for wait in [75, 600] {
        let mut stage = on_a_streak(&[]);
        stage.let_fall(0, 0);
        stage.run(wait);
        stage.waste_drop();
        assert_eq!(level(&stage), 1);
    }
}

#[test]
fn a_merge_after_touching_another_fruit_is_no_bullseye_and_no_miss() {
    let mut stage = on_a_streak(&[]);
    stage.put_marked(4, 0, 44, Mark::Rooted);
    stage.put_marked(1, 68, 75, Mark::Rooted);
    play_out(&mut stage, 1, 22);
    assert_eq!((stage.merges(), level(&stage)), (2, 2));
}

#[test]
fn the_floor_is_no_touch() {
    let mut stage = on_a_streak(&["bucket = { stat = 'tilt', by = 200 }"]);
    stage.put_marked(1, 120, 20, Mark::Rooted);
    play_out(&mut stage, 1, -150);
    assert_eq!((stage.merges(), level(&stage)), (2, 4));
}

#[test]
fn a_wild_magnetic_or_steered_drop_neither_earns_nor_costs() {
    for effect in [
        "on = 'drop', do = [{ mark = { as = 'wild' } }]",
        "on = 'drop', do = [{ mark = { as = 'charged' } }]",
        "on = 'drop', do = [{ push = { toward = 'left', speed = 1 } }]",
    ] {
        let mut stage = on_a_streak(&[effect]);
        bullseye(&mut stage);
        assert_eq!((stage.merges(), level(&stage)), (2, 2), "{effect}");
        play_out(&mut stage, 0, 0);
        assert_eq!(level(&stage), 2, "{effect}");
    }
}

#[test]
fn hitting_a_target_costs_nothing() {
    let mut stage = on_a_streak(&[]);
    stage.put_marked(4, 0, 44, Mark::Target);
    play_out(&mut stage, 0, 10);
    assert_eq!((stage.merges(), level(&stage)), (1, 2));
}

#[test]
fn classic_has_bullseyes_for_cards_but_no_streak() {
    let mut stage = Stage::with(&["on = 'merge', if = ['bullseye'], do = [{ mult = 1 }]"]);
    bullseye(&mut stage);
    stage.merge_times(1);
    assert_eq!(stage.links(), [(1, 80), (1, 20)]);
    assert_eq!(
        stage.count(|it| matches!(it, Event::StreakChanged { .. })),
        0
    );
}

#[test]
fn the_guide_shows_a_lined_up_bullseye() {
    let mut stage = Stage::aimed(1);
    let held = stage.held().tier.get();
    stage.rest(held, -80);
    stage.rest(held + 1, 80);
    assert_eq!([-80, 80].map(|x| stage.aim(px(x)).bullseye), [true, false]);
}

fn deal(stage: &mut Stage, count: usize) -> [u8; 8] {
    let mut dealt = [0; 8];
    for _ in 0..count {
        dealt[stage.held().tier.index()] += 1;
        stage.drop_at(px(0)).unwrap();
        stage.sell_all();
        stage.until(|it| it.cooldown() == 0);
    }
    dealt
}

#[test]
fn the_bag_is_dealt_whole_before_it_is_refilled_and_shows_what_is_left() {
    for seed in 0..5 {
        let mut stage = Stage::aimed(seed);
        let (mut unseen, full) = ([0; 8], stage.rules().full_bag());
        unseen[stage.held().tier.index()] += 1;
        for fruit in [stage.upcoming(), stage.bag().unwrap().left()].concat() {
            unseen[fruit.tier.index()] += 1;
        }
        assert_eq!(
            [unseen, deal(&mut stage, 20), deal(&mut stage, 20)],
            [full; 3]
        );
    }
}

#[test]
fn the_lowest_and_highest_tiers_clamp_each_draw() {
    let mut stage = Stage::aimed(1);
    let limits = [
        "bucket = { stat = 'low_tier', by = 1 }",
        "bucket = { stat = 'top_tier', by = -1 }",
    ];
    stage.hold_own(&[("test", &limits)]);
    assert_eq!(deal(&mut stage, 20), [0, 11, 4, 5, 0, 0, 0, 0]);
}
