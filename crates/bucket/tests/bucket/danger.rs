//! The line and the end of the game.

use pomona_bucket::effects::{Dice, Kind, Mark};
use pomona_bucket::{Event, FruitId, Refusal};

use crate::content::custom;
use crate::stage::{InPlay, Stage, px};

/// A fruit held with its top just above the line, on another that stands on a pear in the lower half.
fn perch(stage: &mut Stage) -> [FruitId; 2] {
    let perched = [
        stage.put_marked(2, 0, 470, Mark::Rooted),
        stage.put_marked(4, 0, 399, Mark::Rooted),
    ];
    if !stage.tiers().contains(&6) {
        stage.put_marked(6, 0, 289, Mark::Rooted);
    }
    perched
}

fn endings(stage: &Stage) -> usize {
    stage.count(|event| matches!(event, Event::Overflowed { .. }))
}

#[test]
fn two_seconds_above_the_line_against_another_fruit_end_the_game_once() {
    let mut stage = Stage::new();
    let [fruit, _] = perch(&mut stage);
    stage.run(30);
    assert_eq!(
        stage.danger().map(|it| (it.fruit, it.ticks_left, it.of)),
        Some((fruit, 90, 120))
    );
    assert!(!stage.is_settled());
    assert_eq!(stage.until(|stage| stage.is_over()), 90);
    let hash = stage.hash();
    stage.run(10);
    assert_eq!(stage.drop_at(px(0)), Err(Refusal::Over));
    assert_eq!((endings(&stage), stage.hash()), (1, hash));
}

#[test]
fn the_countdown_pauses_in_flight() {
    let mut stage = Stage::new();
    let [fruit, _] = perch(&mut stage);
    stage.run(50);
    stage.drink("to = { pick = 'highest' }, do = [{ unmark = 'rooted' }, { push = { toward = 'up', speed = 500 } }]");
    stage.run(30);
    assert_eq!(stage.see(fruit).danger_ticks, 50);
    stage.until(|stage| stage.see(fruit).danger_ticks == 51);
}

#[test]
fn the_countdown_ends_for_a_fruit_that_is_left_hanging() {
    let mut stage = Stage::new();
    let [_, support] = perch(&mut stage);
    stage.run(50);
    stage.pluck(support).unwrap();
    stage.run(300);
    assert_eq!((stage.danger(), stage.is_over()), (None, false));
}

#[test]
fn the_countdown_resets_below_the_line() {
    let mut stage = Stage::new();
    let [fruit, _] = perch(&mut stage);
    stage.run(100);
    stage.drink("to = { pick = 'highest' }, do = ['wither', 'wither']");
    stage.run(200);
    assert_eq!(
        (
            stage.see(fruit).danger_ticks,
            stage.danger(),
            stage.is_over()
        ),
        (0, None, false)
    );
    assert_eq!(stage.count(|event| *event == Event::DangerEnded), 1);
}

#[test]
fn fruit_thrown_above_the_line_for_a_moment_does_not_end_the_game() {
    let mut stage = Stage::new();
    stage.rest(3, -40);
    stage.rest(4, 39);
    stage.drink("to = {}, do = [{ push = { toward = 'up', speed = 1350 } }]");
    stage.until(|stage| stage.fruits().all(|fruit| fruit.above_line));
    stage.run(400);
    assert!(!stage.is_over());
}

#[test]
fn an_overfull_pile_that_never_stops_trembling_ends_on_time() {
    let mut stage = Stage::with(&["fruit = { stat = 'inert', by = 1 }"]);
    for row in 0..6 {
        for column in -1..=1 {
            stage.put(5, column * (76 + row * 12), 54 + row * 108);
        }
    }
    let ticks = (1..300).find(|tick| {
        if tick % 10 == 0 {
            stage.drink("do = [{ shake = 40 }]");
        }
        stage.tick();
        stage.is_over()
    });
    assert!(
        ticks.is_some_and(|ticks| (120..150).contains(&ticks)),
        "{ticks:?}"
    );
}

#[test]
fn a_merge_and_an_overflow_in_one_tick_give_one_ending_that_counts_the_merge() {
    let mut stage = Stage::new();
    perch(&mut stage);
    stage.run(119);
    stage.pair(0, 0);
    stage.run(5);
    assert_eq!(
        (endings(&stage), stage.score(), stage.ticks()),
        (1, 20, 120)
    );
    assert!(matches!(
        stage.events().last(),
        Some(Event::Overflowed { .. })
    ));
}

#[test]
fn each_200_guard_lifts_the_line_a_pixel_up_to_the_rim() {
    let mut card = custom("wall", Kind::Sprite, &[]);
    card.guard = 1500;
    for (rank, line) in [(1, 497), (2, 505), (9, 550)] {
        let mut stage = Stage::new();
        stage.set(vec![InPlay::card(&card, rank)]);
        assert_eq!(stage.line(), px(line));
    }
}

#[test]
fn grace_lengthens_the_countdown_and_calm_fruit_has_none() {
    let mut graced = Stage::with(&["bucket = { stat = 'grace', by = 1.5 }"]);
    perch(&mut graced);
    assert_eq!(graced.until(|stage| stage.is_over()), 210);
    let mut calm = Stage::with(&["fruit = { stat = 'calm', by = 1 }"]);
    perch(&mut calm);
    calm.run(300);
    assert!(!calm.is_over());
}

#[test]
fn one_crisis_costs_one_snare() {
    let net = custom("net", Kind::Snare, &["on = 'danger', do = [{ pop = 1 }]"]);
    let mut stage = Stage::new();
    stage.set(vec![InPlay::card(&net, 1); 2]);
    for spent in 1..=2 {
        let [fruit, support] = perch(&mut stage);
        assert_eq!(stage.until(|stage| stage.fruit(fruit).is_none()), 60);
        assert_eq!(
            stage.count(|event| matches!(event, Event::Spent { .. })),
            spent
        );
        stage.pluck(support).unwrap();
    }
    perch(&mut stage);
    assert_eq!(stage.until(|stage| stage.is_over()), 120);
}

#[test]
fn a_restart_after_a_whole_game_is_a_fresh_start() {
    let founders = ["bouncy_berry", "heavy_hitter", "wild_fruit", "cherry_bomb"];
    let fresh = Stage::holding(&founders).hash();
    let mut played = Stage::holding(&founders);
    played.play(&mut Dice::new(1, "aim"), 1000, 24);
    assert!(played.is_over());
    assert_eq!(Stage::holding(&founders).hash(), fresh);
}
