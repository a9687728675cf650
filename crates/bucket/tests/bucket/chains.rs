//! Chains follow cause, not the clock.

use pomona_bucket::Event;
use pomona_bucket::effects::Mark;

use crate::stage::{Stage, radius};

/// Sets a twin on top of the newest fruit, and lets them merge.
fn feed(stage: &mut Stage) {
    let (fruit, merges) = (stage.newest(), stage.merges());
    let rung = fruit.tier.get();
    stage.put(
        rung,
        fruit.at.x.to_num(),
        fruit.at.y.to_num::<i32>() + 2 * radius(rung) - 1,
    );
    stage.until(|stage| stage.merges() > merges);
}

#[test]
fn a_chain_scores_by_its_depth() {
    let mut stage = Stage::new();
    stage.rest(0, 0);
    for _ in 0..8 {
        feed(&mut stage);
        stage.run(12);
    }
    let melons = u64::from(stage.rules().melon_points);
    let points = [
        20,
        40 * 2,
        80 * 3,
        160 * 5,
        320 * 8,
        640 * 13,
        1280 * 21,
        melons * 34,
    ];
    assert_eq!(stage.links(), (1..).zip(points).collect::<Vec<_>>());
    assert_eq!(stage.best_chain(), 8);
    assert_eq!(
        stage
            .chain()
            .map(|chain| (chain.multiplier, chain.ticks_left)),
        Some((34, 78))
    );
}

#[test]
fn a_link_holds_for_90_ticks() {
    for (wait, depth) in [(89, 2), (90, 1)] {
        let mut stage = Stage::new();
        stage.pair(0, 0);
        stage.run(1 + wait);
        feed(&mut stage);
        assert_eq!(stage.links()[1].0, depth);
    }
}

#[test]
fn a_drop_breaks_the_chain_only_while_the_last_is_still_falling() {
    for (rushed, depth) in [(false, 2), (true, 1)] {
        let mut stage = Stage::new();
        let first = stage.let_fall(4, 80);
        stage.until(|stage| rushed || stage.see(first).landed);
        stage.pair(0, -80);
        stage.run(12);
        let grape = stage.newest();
        stage.let_fall(3, 0);
        let broken = stage.count(|event| *event == Event::ChainBroken { depth: 1 });
        assert_eq!((broken, stage.chain().is_none()), (rushed.into(), rushed));
        stage.put(1, grape.at.x.to_num(), grape.at.y.to_num::<i32>() + 39);
        stage.tick();
        assert_eq!(stage.links()[1].0, depth);
    }
}

#[test]
fn fruit_that_an_effect_has_put_in_the_air_makes_no_drop_rushed() {
    let mut stage = Stage::new();
    stage.drink("do = [{ spawn = { tier = 4, from = 'top' } }]");
    stage.pair(0, -80);
    stage.tick();
    stage.let_fall(3, 0);
    assert_eq!(stage.chain().map(|chain| chain.depth), Some(1));
}

#[test]
fn merges_close_in_time_with_no_common_cause_are_no_chain() {
    let mut stage = Stage::new();
    stage.pair(0, -80);
    stage.tick();
    stage.pair(2, 60);
    stage.tick();
    assert_eq!(stage.links(), [(1, 20), (1, 80)]);
}

#[test]
fn fruit_thawed_by_a_merge_extends_its_chain() {
    let mut stage = Stage::new();
    stage.put_marked(2, -100, 27, Mark::Frozen);
    stage.rest(2, -46);
    stage.run(30);
    assert_eq!(stage.merges(), 0);
    stage.put(0, -110, 69);
    stage.put(0, -90, 69);
    stage.run(5);
    assert_eq!(stage.links(), [(1, 20), (2, 160)]);
}
