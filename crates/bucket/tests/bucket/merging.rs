//! Merging and its score.

use pomona_bucket::effects::{Kind, Mark};

use crate::content::custom;
use crate::stage::{InPlay, Stage, assert_near, px};

#[test]
fn twins_merge_at_their_midpoint_for_10_times_2_to_the_new_tier() {
    for rung in 0..6 {
        let mut stage = Stage::new();
        stage.pair(rung, 10);
        stage.tick();
        assert_eq!((stage.tiers(), stage.score()), (vec![rung + 1], 20 << rung));
        assert_near(stage.newest().at.x, "10", "0.1");
    }
}

#[test]
fn different_tiers_and_twins_apart_do_not_merge() {
    let mut stage = Stage::new();
    stage.rest(1, -100);
    stage.rest(2, -54);
    stage.rest(0, 50);
    stage.rest(0, 83);
    stage.run(120);
    assert_eq!(stage.merges(), 0);
}

#[test]
fn two_watermelons_vanish_for_the_bonus() {
    let mut stage = Stage::new();
    stage.rest(7, 0);
    stage.put(7, 0, 240);
    stage.tick();
    assert_eq!(
        (stage.tiers(), stage.score()),
        (vec![], stage.rules().melon_points.into())
    );
}

#[test]
fn of_three_twins_touching_in_one_tick_the_two_oldest_merge() {
    let mut stage = Stage::new();
    stage.pair(2, 0);
    let third = stage.put(2, 0, 73);
    stage.tick();
    assert_eq!((stage.merges(), stage.tiers()), (1, vec![2, 3]));
    assert!(stage.fruit(third).is_some());
}

#[test]
fn a_new_fruit_grows_for_9_ticks_and_merges_only_then() {
    let mut stage = Stage::new();
    stage.pair(1, 0);
    stage.put(2, 0, 66);
    stage.tick();
    assert_eq!(stage.newest().radius, px(20));
    stage.run(8);
    assert!(stage.newest().growing && stage.newest().radius < px(27));
    assert_eq!(stage.merges(), 1);
    // They began to touch while it grew. Touching is what counts.
    stage.tick();
    assert_eq!(stage.tiers(), [3]);
}

#[test]
fn a_merge_at_the_bottom_of_a_full_bucket_fires_nothing_off() {
    let mut stage = Stage::new();
    for (row, rungs) in (0..).zip([[4, 3, 2], [1, 0, 5], [4, 3, 2], [1, 5, 0]]) {
        for (column, rung) in (-1..).zip(rungs) {
            let at = (column * 95, 200 + row * 100);
            stage.put_marked(rung, at.0, at.1, Mark::Frozen);
        }
    }
    stage.until(|stage| stage.is_settled());
    stage.drink("to = { pick = 'lowest', tiers = [0, 4] }, do = [{ pop = 1 }]");
    stage.put(0, -15, 15);
    stage.put(0, 15, 15);
    for _ in 0..120 {
        stage.tick();
        stage.assert_contained();
        assert!(
            stage
                .fruits()
                .all(|fruit| fruit.velocity.length() < px(600))
        );
    }
    assert!(stage.merges() >= 1);
}

#[test]
fn each_100_power_a_copy_adds_a_point() {
    let mut card = custom("strong", Kind::Sprite, &[]);
    card.power = 250;
    let mut stage = Stage::new();
    stage.set(vec![InPlay::card(&card, 2), InPlay::card(&card, 1)]);
    stage.merge_times(1);
    assert_eq!(stage.score(), 20 + 7);
}

#[test]
fn points_add_before_the_multipliers_which_multiply_each_other() {
    let mut stage = Stage::with(&[
        "on = 'merge', do = [{ multiply = 1 }]",
        "on = 'merge', do = [{ points = 10 }, { multiply = 0.5 }]",
    ]);
    stage.merge_times(1);
    assert_eq!(stage.score(), (20 + 10) * 3);
}

#[test]
fn the_score_saturates() {
    let huge = "on = 'merge', do = [{ multiply = 1000000 }, { points = 1000000 }]";
    let mut stage = Stage::ranked(u8::MAX, &[huge; 4]);
    stage.merge_times(3);
    assert_eq!(stage.score(), u64::MAX);
}
