//! Points × mult, receipts and earnings.

use pomona_bucket::Event;
use pomona_bucket::effects::{Change, Credit, Dec, Dice, Kind, Mark, Receipt, Signal, Takings};

use crate::content::of_kind;
use crate::stage::{InPlay, Stage};

const ADD_POINTS: (&str, &[&str]) = ("points", &["on = 'merge', do = [{ points = 40 }]"]);
const ADD_MULT: (&str, &[&str]) = ("adder", &["on = 'merge', do = [{ mult = 3 }]"]);
const DOUBLE: (&str, &[&str]) = ("doubler", &["on = 'merge', do = [{ multiply = 1 }]"]);

fn receipts(stage: &Stage) -> Vec<&Receipt> {
    let events = stage.events().iter();
    let receipts = events.filter_map(|event| match event {
        Event::Merged { receipt, .. }
        | Event::Popped { receipt, .. }
        | Event::Scored { receipt, .. } => Some(receipt),
        _ => None,
    });
    receipts.collect()
}

/// Merges two cherries, which make 80 points.
fn merged(sprites: &[(&str, &[&str])]) -> Stage {
    let mut stage = Stage::new();
    stage.hold_own(sprites);
    stage.pair(2, 0);
    stage.tick();
    stage
}

fn written(receipt: &Receipt) -> String {
    let steps = receipt.steps().into_iter().map(|step| {
        let source = match step.source {
            Credit::Source(source) => source.id.to_string(),
            other => format!("{other:?}"),
        };
        match step.change {
            Change::Points(points) => format!("{source} {points:+}p"),
            Change::Mult(mult) => format!("{source} {mult:+}m"),
            Change::Times(factor) => format!("{source} x{factor}"),
        }
    });
    steps.collect::<Vec<_>>().join(", ")
}

#[test]
fn cards_act_in_slot_order() {
    let (good, bad) = (
        merged(&[ADD_POINTS, ADD_MULT, DOUBLE]),
        merged(&[DOUBLE, ADD_MULT, ADD_POINTS]),
    );
    assert_eq!(
        (good.score(), bad.score()),
        (120 * (1 + 3) * 2, 120 * (2 + 3))
    );
    let receipt = receipts(&good)[0];
    assert_eq!(
        written(receipt),
        "Fruit +80p, points +40p, adder +3m, doubler x2"
    );
    assert_eq!(
        (receipt.points(), receipt.mult()),
        (Dec::whole(120), Dec::whole(8))
    );
    let reversed = ["doubler", "adder", "points"].map(Into::into);
    assert_eq!(receipt.total_in_order(&reversed), bad.score());
}

#[test]
fn the_mult_starts_at_the_chains_factor() {
    let head_start: (&str, &[&str]) = ("start", &["bucket = { stat = 'chain_start', by = 2 }"]);
    assert_eq!(merged(&[ADD_MULT, head_start]).score(), 80 * (3 + 3));
}

#[test]
fn standing_points_keep_their_slot_and_standing_multipliers_add_up_and_come_last() {
    let mut stage = Stage::new();
    stage.hold_own(&[
        ("half", &["bucket = { stat = 'multiplier', by = 0.5 }"]),
        ADD_MULT,
        ("flat", &["bucket = { stat = 'points', by = 20 }"]),
        DOUBLE,
        ("more", &["bucket = { stat = 'multiplier', by = 1.5 }"]),
    ]);
    stage.put_marked(2, -27, 27, Mark::Golden);
    stage.rest(2, 27);
    stage.tick();
    assert_eq!(
        written(receipts(&stage)[0]),
        "Fruit +80p, adder +3m, flat +20p, doubler x2, Mark(Golden) x2, half x1.5, more x2"
    );
    assert_eq!(stage.score(), 100 * (1 + 3) * 2 * 2 * 3);
}

#[test]
fn earnings_are_what_the_receipts_would_have_lost_by_round_and_by_run() {
    let mut stage = merged(&[ADD_POINTS, ADD_MULT, DOUBLE]);
    let earned = |stage: &Stage| ["points", "adder", "doubler"].map(|id| stage.hand().earnings(id));
    assert_eq!(
        earned(&stage).map(|it| it.run.points),
        [960 - 640, 960 - 240, 960 - 480]
    );
    stage.signal(Signal::RoundStart);
    stage.merge_times(1);
    let [points, ..] = earned(&stage.reloaded(false));
    assert_eq!(
        (points.round.points, points.run.points, points.run.firings),
        (320, 640, 2)
    );
}

#[test]
fn a_card_with_no_steps_is_credited_with_the_merges_that_it_led_to() {
    let mut stage = Stage::new();
    stage.hold_own(&[("ripener", &["on = 'drop', do = ['ripen']"])]);
    stage.merge_times(1);
    stage.rest(1, 0);
    stage.let_fall(0, 0);
    stage.until(|it| it.merges() == 2);
    let expected = Takings {
        points: 40,
        firings: 1,
        merges: 1,
    };
    assert_eq!(stage.hand().earnings("ripener").run, expected);
}

#[test]
fn every_point_is_on_a_receipt_whose_steps_multiply_out_to_it() {
    let sprites: Vec<_> = of_kind(Kind::Sprite).collect();
    for seed in 0..12 {
        let (mut stage, mut dice) = (Stage::aimed(seed), Dice::new(seed, "receipts"));
        let mut any = || InPlay::card(dice.pick(sprites.clone()).unwrap(), 1 + dice.below(4) as u8);
        stage.set((0..6).map(|_| any()).collect());
        stage.play(&mut dice, 25, 70);
        let receipts = receipts(&stage);
        assert!(!receipts.is_empty());
        assert_eq!(
            receipts.iter().map(|it| it.total()).sum::<u64>(),
            stage.score()
        );
        for receipt in receipts {
            let (mut points, mut mult) = (Dec::ZERO, Dec::ONE);
            for step in receipt.steps() {
                match step.change {
                    Change::Points(more) => points += more,
                    Change::Mult(more) => mult += more,
                    Change::Times(factor) => mult = mult * factor,
                }
            }
            let (product, total) = (
                ((points * mult).milli() / 1000).max(0) as u64,
                receipt.total(),
            );
            assert!(
                product.abs_diff(total) <= 1 + total / 200,
                "{total}: {}",
                written(receipt)
            );
        }
    }
}
