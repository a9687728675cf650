//! Triggers, caps, boosts and depth, as the bucket drives them.

use pomona_bucket::Event;
use pomona_bucket::effects::{Kind, MAX_DEPTH, MAX_FIRINGS_PER_DROP, Mark, Signal, Status};

use crate::content::custom;
use crate::stage::{InPlay, Stage};

fn counting(trigger: &str) -> Stage {
    Stage::with(&[&format!(
        "on = '{trigger}', per_drop = 50, do = [{{ gain = 1 }}]"
    )])
}

#[test]
fn each_trigger_fires_as_often_as_its_event_happens() {
    let triggers = [
        ("drop", 1),
        ("land", 1),
        ("timer", 1),
        ("merge", 1),
        ("spawn", 3),
        ("pop", 1),
        ("blast", 2),
    ];
    for (trigger, times) in triggers {
        let mut stage = counting(trigger);
        stage.put_marked(3, 0, 35, Mark::Lit);
        stage.let_fall(3, 0);
        stage.run(200);
        stage.drink("to = {}, do = [{ blast = { radius = 50, impulse = 1 } }, { pop = 1 }]");
        assert_eq!(
            stage.hand().status("test"),
            Status::Tally(times),
            "{trigger}"
        );
    }
}

#[test]
fn each_signal_fires_its_own_trigger() {
    use Signal::{Fusion, LastDrop, Purchase, Reroll, RoundEnd, RoundStart, Sale};
    let signals = [
        RoundStart, RoundEnd, LastDrop, Purchase, Sale, Reroll, Fusion,
    ];
    let names = [
        "round_start",
        "round_end",
        "last_drop",
        "purchase",
        "sale",
        "reroll",
        "fusion",
    ];
    for (own, name) in signals.into_iter().zip(names) {
        for signal in signals {
            let mut stage = counting(name);
            stage.signal(signal);
            assert_eq!(stage.fired("test"), usize::from(signal == own));
        }
    }
}

#[test]
fn the_timer_fires_once_a_drop_at_any_pace() {
    for pace in [1, 60, 600] {
        let mut stage = counting("timer");
        for _ in 0..4 {
            stage.waste_drop();
            stage.run(pace);
        }
        stage.run(60);
        assert_eq!(stage.hand().status("test"), Status::Tally(4));
    }
}

#[test]
fn a_reward_for_bounces_is_capped_for_each_drop() {
    let mut stage = Stage::with(&[
        "fruit = { stat = 'bounce', by = 0.75 }",
        "on = 'impact', per_drop = 3, do = [{ score = 10 }]",
    ]);
    for score in [30, 60] {
        stage.let_fall(0, 0);
        stage.run(900);
        assert_eq!(stage.score(), score);
        stage.sell_all();
    }
}

#[test]
fn a_merge_sees_the_fall_bounces_and_age_of_its_fruits() {
    // An orange falls from 630 onto a twin, so its centre stops at 132.
    for (measure, points) in [
        ("'fall', step = 10", 49),
        ("'bounces'", 1),
        ("'age'", 3),
        ("'coins'", 7),
    ] {
        let mut stage = Stage::with(&[&format!(
            "on = 'merge', do = [{{ points = {{ each = 1, per = {measure} }} }}]"
        )]);
        stage.set_coins(7);
        stage.rest(4, 0);
        (0..2).for_each(|_| stage.waste_drop());
        stage.let_fall(4, 0);
        stage.until(|stage| stage.merges() == 1);
        assert_eq!(stage.score(), 320 + points, "{measure}");
    }
}

#[test]
fn a_boost_lasts_for_its_drops_and_a_second_tonic_lengthens_it() {
    for (tonics, scores) in [(1, [60, 120, 140, 160, 180]), (2, [60, 120, 180, 240, 260])] {
        let mut stage = Stage::new();
        (0..tonics)
            .for_each(|_| stage.drink("bucket = { stat = 'multiplier', by = 2 }, lasts = 2"));
        for score in scores {
            stage.waste_drop();
            stage.merge_times(1);
            assert_eq!(stage.score(), score);
        }
    }
}

#[test]
fn a_sprites_boost_goes_when_it_is_sold() {
    let mut stage = Stage::with(&["on = 'drop', bucket = { stat = 'wind', by = 100 }, lasts = 5"]);
    stage.waste_drop();
    assert_eq!(stage.hand().status("test"), Status::Active { drops: 4 });
    assert_eq!(stage.wind(), 100);
    stage.hold(&[]);
    assert_eq!(stage.wind(), 0);
}

#[test]
fn cards_fire_left_to_right_and_see_what_those_before_did() {
    let gild = custom(
        "gild",
        Kind::Sprite,
        &["on = 'drop', do = [{ mark = { as = 'golden' } }]"],
    );
    let cash = "on = 'drop', if = [{ fruit = { mark = 'golden' } }], do = [{ score = 5 }]";
    let cash = custom("cash", Kind::Sprite, &[cash]);
    for (order, score) in [([&gild, &cash], 5), ([&cash, &gild], 0)] {
        let mut stage = Stage::new();
        stage.set(order.map(|card| InPlay::card(card, 1)).into());
        stage.waste_drop();
        assert_eq!(stage.score(), score);
    }
}

#[test]
fn effects_that_set_each_other_off_stop_at_the_stated_depth() {
    let mut stage = Stage::with(&["on = 'blast', do = [{ blast = { radius = 50, impulse = 1 } }]"]);
    stage.rest(0, 0);
    stage.drink("to = {}, do = [{ blast = { radius = 50, impulse = 1 } }]");
    assert_eq!(stage.blasts(), 1 + MAX_DEPTH);
}

#[test]
fn a_loop_through_the_solver_ends_within_the_drop() {
    let mut stage = Stage::with(&[
        "fruit = { stat = 'reach', by = 900 }",
        "on = 'merge', do = ['split']",
    ]);
    stage.pair(0, 0);
    stage.run(1500);
    assert_eq!(
        (stage.merges(), stage.tiers()),
        (MAX_FIRINGS_PER_DROP + 1, vec![1])
    );
}

#[test]
fn a_merge_is_told_before_what_it_set_off() {
    let mut stage = Stage::holding(&["cherry_bomb"]);
    stage.pair(2, 0);
    stage.drain_events().for_each(drop);
    stage.tick();
    let events = stage.events();
    assert!(matches!(
        events,
        [
            Event::Merged { .. },
            Event::Fired { .. },
            Event::Blast { .. }
        ]
    ));
}

#[test]
fn a_rule_spends_nothing_on_a_fruit_that_merged_as_it_landed() {
    let gild =
        "on = 'land', charges = { max = 1, refill = 9 }, do = [{ mark = { as = 'golden' } }]";
    let mut stage = Stage::with(&[gild]);
    stage.rest(3, 0);
    stage.let_fall(3, 0);
    stage.until(|stage| stage.merges() == 1);
    assert_eq!(
        (stage.hand().status("test").charges(), stage.fired("test")),
        (Some(1), 0)
    );
}

#[test]
fn a_rule_still_scores_when_its_fruit_has_vanished() {
    let mut stage = Stage::with(&["on = 'merge', do = ['ripen', { multiply = 1 }]"]);
    stage.rest(7, 0);
    stage.put(7, 0, 240);
    stage.tick();
    assert_eq!(stage.score(), 2 * u64::from(stage.rules().melon_points));
}

#[test]
fn the_work_of_one_tick_is_bounded() {
    let blasts = ["{ blast = { radius = 50, impulse = 1 } }"; 8].join(", ");
    let storm = format!("on = 'blast', to = {{}}, do = [{blasts}]");
    let mut stage = Stage::with(&[storm.as_str(); 64]);
    (0..6).for_each(|column| _ = stage.rest(0, column * 40 - 100));
    stage.drink("to = {}, do = [{ blast = { radius = 50, impulse = 1 } }]");
    assert!((2000..2100).contains(&stage.blasts()));
}
