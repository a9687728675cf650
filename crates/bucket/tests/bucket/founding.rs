//! The four founding cards.

use pomona_bucket::effects::{Dec, Mark, Status};
use pomona_bucket::{Event, FruitId, Fx, Vec2};

use crate::content::{SHAPES, card};
use crate::stage::{InPlay, Stage, assert_near, px};

const BOUNCY: &str = "bouncy_berry";
const HEAVY: &str = "heavy_hitter";
const WILD: &str = "wild_fruit";
const BOMB: &str = "cherry_bomb";

fn bounces(stage: &Stage) -> Vec<i64> {
    stage.fruits().map(|fruit| fruit.bounce.milli()).collect()
}

/// What the solver uses for the only fruit.
fn restitution(stage: &Stage) -> Fx {
    stage
        .world()
        .bodies()
        .next()
        .unwrap()
        .material()
        .restitution
}

fn impacts(stage: &Stage) -> usize {
    stage.count(|event| matches!(event, Event::Impact { .. }))
}

#[test]
fn bouncy_berry_reaches_old_and_new_small_fruit_and_selling_restores_it() {
    let mut stage = Stage::new();
    stage.rest(2, -90);
    stage.rest(3, 0);
    stage.hold(&[BOUNCY]);
    stage.rest(0, 90);
    assert_eq!(bounces(&stage), [650, 150, 650]);
    assert_eq!(
        stage.fruits().map(|fruit| fruit.glow).collect::<Vec<_>>(),
        [true, false, true]
    );
    stage.hold(&[BOUNCY; 3]);
    assert_eq!(bounces(&stage), [1650, 150, 1650]);
    stage.hold(&[]);
    assert_eq!(bounces(&stage), [150; 3]);
}

#[test]
fn bouncy_berry_gives_one_full_impact_a_copy_capped_at_2_and_then_settles() {
    for (copies, full) in [(2, "1.15"), (3, "1.65"), (5, "2")] {
        let mut stage = Stage::holding(&vec![BOUNCY; copies]);
        stage.put(0, 0, 60);
        for impact in 1..=copies {
            assert_near(restitution(&stage), full, "0.001");
            stage.until(|stage| impacts(stage) == impact);
        }
        assert_near(restitution(&stage), "0.9", "0.001");
        stage.until(|stage| stage.newest().asleep);
    }
}

#[test]
fn a_blast_or_a_new_copy_gives_full_impacts_back_and_a_sale_does_not() {
    let mut stage = Stage::holding(&[BOUNCY; 3]);
    stage.put(0, 100, 60);
    stage.until(|stage| stage.newest().asleep);
    stage.hold(&[BOUNCY; 2]);
    assert_near(restitution(&stage), "0.9", "0.001");
    let mut bought = stage.clone();
    bought.hold(&[BOUNCY; 3]);
    assert_near(restitution(&bought), "1.65", "0.001");
    stage.hold(&[BOUNCY, BOUNCY, BOMB]);
    stage.pair(2, 0);
    stage.tick();
    assert_near(restitution(&stage), "1.15", "0.001");
}

#[test]
fn heavy_hitter_weighs_three_drops_and_refills_after_five_merges() {
    let mut stage = Stage::holding(&[HEAVY]);
    stage.merge_times(7);
    for (left, rung, mass) in [(3, 0, "1"), (2, 4, "5"), (1, 2, "2.4")] {
        assert_eq!(stage.hand().status(HEAVY), Status::Charges { left, max: 3 });
        assert!(stage.held().marks.has(Mark::Heavy));
        stage.let_fall(rung, 0);
        assert_near(stage.newest().mass, mass, "0.001");
        stage.sell_all();
    }
    assert!(!stage.held().marks.has(Mark::Heavy));
    stage.let_fall(2, 0);
    assert_near(stage.newest().mass, "1.2", "0.001");
    stage.sell_all();
    stage.merge_times(4);
    assert_eq!(
        stage.hand().status(HEAVY),
        Status::Recharging { left: 1, of: 5 }
    );
    stage.merge_times(1);
    assert_eq!(
        stage.hand().status(HEAVY),
        Status::Charges { left: 3, max: 3 }
    );
}

#[test]
fn a_heavy_fruit_weighs_one_more_a_copy_until_it_merges() {
    let mut stage = Stage::holding(&[HEAVY; 3]);
    stage.rest(2, 0);
    stage.let_fall(2, 0);
    stage.hold(&[]);
    assert_near(stage.newest().mass, "4.8", "0.001");
    stage.until(|stage| stage.merges() == 1);
    assert_near(stage.newest().mass, "1.8", "0.001");
}

#[test]
fn copies_share_their_charges_which_go_with_the_last() {
    let mut stage = Stage::holding(&[HEAVY]);
    stage.waste_drop();
    for hand in [&[HEAVY, BOMB, HEAVY][..], &[BOMB, HEAVY]] {
        stage.hold(hand);
        assert_eq!(stage.hand().status(HEAVY).charges(), Some(2));
    }
    stage.hold(&[BOMB]);
    stage.hold(&[BOMB, HEAVY]);
    assert_eq!(stage.hand().status(HEAVY).charges(), Some(3));
}

/// Three fruits that cannot merge, wild or not.
fn strangers(stage: &mut Stage) -> [FruitId; 3] {
    [stage.rest(0, -110), stage.rest(4, -20), stage.rest(2, 95)]
}

#[test]
fn wild_fruit_marks_one_every_five_merges_and_waits_at_its_cap() {
    let mut stage = Stage::new();
    strangers(&mut stage);
    stage.hold(&[WILD]);
    stage.merge_times(4);
    assert_eq!(stage.marked(Mark::Wild), []);
    stage.merge_times(1);
    let first = stage.marked(Mark::Wild);
    assert_eq!(
        (first.len(), stage.hand().status(WILD)),
        (1, Status::Count { at: 0, of: 5 })
    );
    stage.merge_times(8);
    assert_eq!(stage.hand().status(WILD), Status::Count { at: 5, of: 5 });
    stage.hold(&[WILD; 2]);
    assert_eq!(stage.marked(Mark::Wild), first);
    stage.merge_times(1);
    for (copies, wild) in [(2, 2), (1, 1), (0, 0)] {
        stage.hold(&vec![WILD; copies]);
        assert_eq!(stage.marked(Mark::Wild).len(), wild);
    }
}

#[test]
fn wild_fruit_picks_by_seed_among_fruit_that_touches_nothing_it_could_take() {
    let picks = (0..12).map(|seed| {
        let mut stage = Stage::shaped(&SHAPES[0], seed);
        stage.hold(&[WILD]);
        let lone = [stage.rest(0, 20), stage.rest(3, 90)];
        stage.rest(1, -105);
        stage.rest(2, -59);
        stage.merge_times(5);
        lone.iter()
            .position(|&fruit| stage.marked(Mark::Wild) == [fruit])
            .unwrap()
    });
    assert!((1..12).contains(&picks.sum::<usize>()));
}

#[test]
fn a_wild_fruit_shimmers_for_30_ticks_before_it_is_armed() {
    let mut stage = Stage::holding(&[WILD]);
    stage.rest(1, -23);
    stage.rest(2, 23);
    stage.merge_times(5);
    assert_eq!(stage.fruits().filter(|fruit| fruit.shimmering).count(), 1);
    assert_eq!(stage.until(|stage| stage.merges() == 6), 30);
}

#[test]
fn a_wild_fruit_merges_one_tier_either_side_into_a_plain_fruit_above_the_higher() {
    let cases: [(_, _, &[u8]); 7] = [
        (3, 2, &[4]),
        (3, 3, &[4]),
        (3, 4, &[5]),
        (3, 1, &[3, 1]),
        (3, 5, &[3, 5]),
        (6, 7, &[]),
        (7, 6, &[]),
    ];
    for (wild, other, left) in cases {
        let mut stage = Stage::new();
        stage.put_marked(wild, 0, 100, Mark::Wild);
        stage.put(other, 0, 140);
        stage.tick();
        assert_eq!(stage.tiers(), left);
        assert_eq!(stage.marked(Mark::Wild).len(), left.len() / 2);
        assert_eq!(
            left.is_empty(),
            stage.score() == u64::from(stage.rules().melon_points)
        );
    }
}

#[test]
fn cherry_bomb_pushes_by_800_a_copy_falling_to_nothing_at_200() {
    for (copies, impulse) in [(1, "400"), (3, "1200")] {
        let mut stage = Stage::holding(&vec![BOMB; copies]);
        stage.put(2, -27, 300);
        stage.put(2, 27, 300);
        let (near, far) = (stage.put(4, 100, 300), stage.put(0, 0, 505));
        stage.tick();
        let (near, made) = (stage.see(near), stage.newest());
        assert_near(near.velocity.x * near.mass, impulse, "2");
        assert!(stage.see(far).velocity.length() < px(20) && made.velocity.length() < px(20));
        let ring = Event::Blast {
            at: made.at,
            radius: px(200),
            inward: false,
        };
        assert_eq!(
            (stage.count(|event| *event == ring), stage.blasts()),
            (1, 1)
        );
    }
}

#[test]
fn only_two_cherries_set_it_off() {
    let mut stage = Stage::holding(&[BOMB]);
    stage.pair(1, -60);
    stage.put_marked(2, 60, 300, Mark::Wild);
    stage.put(1, 60, 340);
    stage.tick();
    assert_eq!((stage.merges(), stage.blasts()), (2, 0));
}

#[test]
fn a_blast_wakes_sleepers_and_the_merges_that_follow_extend_the_chain() {
    let mut stage = Stage::holding(&[BOMB]);
    let sleeper = stage.rest(0, 40);
    stage.rest(0, 110);
    stage.until(|stage| stage.fruits().all(|fruit| fruit.asleep));
    stage.pair(2, -60);
    stage.tick();
    assert!(!stage.see(sleeper).asleep && stage.see(sleeper).velocity != Vec2::ZERO);
    stage.until(|stage| stage.merges() == 2);
    assert_eq!(stage.links()[1].0, 2);
}

#[test]
fn the_same_cards_give_the_same_game_however_they_were_come_by() {
    let hand = [BOUNCY, BOUNCY, HEAVY, WILD, BOMB];
    let mut direct = Stage::new();
    strangers(&mut direct);
    let (mut traded, mut ranked) = (direct.clone(), direct.clone());
    direct.hold(&hand);
    for step in [
        &[BOMB; 3][..],
        &[BOUNCY; 4],
        &[WILD, BOUNCY],
        &[],
        &[HEAVY, BOUNCY],
        &hand,
    ] {
        traded.hold(step);
    }
    let others = hand[2..].iter().map(|id| InPlay::card(card(id), 1));
    ranked.set(
        [InPlay::card(card(BOUNCY), 2)]
            .into_iter()
            .chain(others)
            .collect(),
    );
    assert_eq!(
        (traded.hash(), ranked.hash()),
        (direct.hash(), direct.hash())
    );
    assert_eq!(
        direct.fruits().next().unwrap().bounce,
        Dec::from_milli(1150)
    );
}
