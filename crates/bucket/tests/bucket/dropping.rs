//! The fruit's figures, the queue, and drops.

use pomona_bucket::effects::{Dec, Marks, Tier};
use pomona_bucket::{Event, Refusal, Vec2};

use crate::content::SHAPES;
use crate::stage::{Stage, assert_near, px, tier};

#[test]
fn each_tier_has_its_radius_mass_and_bounce() {
    let masses = ["0.5", "0.8", "1.2", "1.8", "2.5", "3.5", "5", "7"];
    for ((rung, radius), mass) in (0..).zip([15, 20, 27, 35, 44, 54, 66, 80]).zip(masses) {
        let mut stage = Stage::new();
        stage.put(rung, 0, 300);
        let fruit = stage.newest();
        assert_eq!(
            (fruit.radius, fruit.bounce),
            (px(radius), Dec::from_milli(150))
        );
        assert_near(fruit.mass, mass, "0.001");
    }
}

#[test]
fn the_standard_bucket_is_260_at_the_floor_and_400_at_a_rim_of_550() {
    let stage = Stage::new();
    for (x, y) in [(130, 0), (165, 275), (200, 550), (200, 750)] {
        for side in [-1, 1] {
            assert!(stage.contains(Vec2::from_ints(side * x, y)));
            assert!(!stage.contains(Vec2::from_ints(side * (x + 1), y)));
        }
    }
    assert_eq!(
        (stage.rim(), stage.line(), stage.ceiling()),
        (px(550), px(490), px(750))
    );
}

#[test]
fn a_drop_falls_from_630_under_gravity_and_rests_on_the_floor() {
    let mut stage = Stage::new();
    let fruit = stage.let_fall(2, 10);
    assert_eq!(stage.see(fruit).at, Vec2::from_ints(10, 630));
    stage.run(30);
    // 980 / 0.5 × (1 − e^(−0.5 × 0.5))
    assert_near(stage.see(fruit).velocity.y, "-433.6", "3");
    assert!(!stage.is_settled());
    stage.until(|stage| stage.is_settled() && stage.see(fruit).asleep);
    assert_near(stage.see(fruit).at.y, "27", "0.5");
}

#[test]
fn tiers_0_to_4_are_dealt_equally_often_and_as_shown() {
    let mut stage = Stage::new();
    let mut dealt = [0; 8];
    for _ in 0..1500 {
        let (held, next) = (stage.held().tier, stage.upcoming().to_vec());
        stage.drop_at(px(0)).unwrap();
        assert_eq!(stage.sell_all(), [held]);
        assert_eq!(
            (stage.held().tier, stage.upcoming()[0]),
            (next[0].tier, next[1])
        );
        dealt[held.index()] += 1;
        stage.run(24);
    }
    assert!(
        dealt[..5].iter().all(|count| (250..350).contains(count)),
        "{dealt:?}"
    );
    assert_eq!(dealt[5..], [0; 3]);
}

#[test]
fn a_click_within_the_interval_is_buffered_and_falls_after_24_ticks() {
    let mut stage = Stage::new();
    stage.drop_at(px(-100)).unwrap();
    stage.drop_at(px(0)).unwrap();
    stage.drop_at(px(100)).unwrap();
    assert!(stage.drop_buffered());
    assert_eq!(stage.until(|stage| stage.drops() == 2), 24);
    assert_eq!(stage.newest().at.x, px(100));
    stage.run(100);
    assert_eq!(stage.drops(), 2);
}

#[test]
fn a_cancelled_click_never_falls() {
    let mut stage = Stage::new();
    stage.drop_at(px(0)).unwrap();
    stage.drop_at(px(0)).unwrap();
    stage.cancel_buffered();
    stage.run(60);
    assert_eq!(stage.drops(), 1);
}

#[test]
fn a_drop_is_kept_clear_of_the_glass() {
    let mut stage = Stage::new();
    stage.let_fall(4, 5000);
    assert_eq!(stage.newest().at.x, px(200 - 44 - 1));
    assert_eq!(stage.clamp_x(px(-5000)), stage.held().radius - px(199));
}

#[test]
fn a_fruit_launched_through_the_held_fruit_meets_nothing_and_comes_back() {
    let mut stage = Stage::new();
    let held = stage.held().tier.get();
    let fruit = stage.rest(held, 0);
    stage.drink("to = {}, do = [{ push = { toward = 'up', speed = 3000 } }]");
    stage.until(|stage| stage.see(fruit).at.y > px(690));
    stage.until(|stage| stage.is_settled());
    assert_eq!((stage.merges(), stage.see(fruit).at.x), (0, px(0)));
}

#[test]
fn the_aim_guide_ends_at_the_first_touch() {
    let mut stage = Stage::new();
    let melon = stage.rest(7, -40);
    let radius = stage.held().radius;
    let (on_melon, on_floor) = (stage.aim(px(-40)), stage.aim(px(85)));
    assert_eq!((on_melon.hits, on_floor.hits), (Some(melon), None));
    assert_near(on_melon.to.y - radius, "160", "0.5");
    assert_near(on_floor.to.y - radius, "0", "0.5");
}

#[test]
fn drops_at_one_place_do_not_balance_in_a_tower() {
    let mut stage = Stage::new();
    for rung in [4, 2, 0] {
        stage.let_fall(rung, 0);
        stage.run(300);
    }
    assert!(stage.fruits().all(|fruit| fruit.at.y < px(90)));
}

#[test]
fn plucking_and_selling_take_fruit_out_and_score_nothing() {
    let mut stage = Stage::new();
    let below = stage.rest(4, 0);
    let above = stage.put(1, 0, 108);
    stage.until(|stage| stage.see(above).asleep);
    assert_eq!(stage.pluck(below), Ok(tier(4)));
    assert_eq!(stage.pluck(below), Err(Refusal::NoSuchFruit));
    stage.until(|stage| stage.see(above).at.y < px(21));
    assert_eq!(stage.sell_all(), [tier(1)]);
    assert_eq!(
        stage.count(|event| matches!(event, Event::Removed { .. })),
        2
    );
    assert_eq!((stage.score(), stage.fruits().len()), (0, 0));
}

#[test]
fn fruit_cannot_be_placed_outside() {
    let placed = Stage::new().place(Tier::FIRST, Vec2::from_ints(150, 20), Marks::NONE);
    assert_eq!(placed, Err(Refusal::OutsideBucket));
}

#[test]
fn reseeding_keeps_what_is_shown_and_changes_what_is_not() {
    let future = |mut stage: Stage| -> Vec<Tier> {
        let next = |_| {
            stage.drop_at(px(0)).unwrap();
            let held = stage.sell_all()[0];
            stage.run(24);
            held
        };
        (0..20).map(next).collect()
    };
    let stage = Stage::shaped(&SHAPES[0], 7);
    let mut clone = stage.clone();
    clone.reseed_hidden(99);
    let (real, guessed) = (future(stage), future(clone));
    assert_eq!(real[..3], guessed[..3]);
    assert_ne!(real[3..], guessed[3..]);
}
