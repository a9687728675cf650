//! The right value for each standing modifier.

use pomona_bucket::effects::{Dec, Kind, Mark, RunStat};
use pomona_bucket::{FruitView, Fx, Refusal};

use crate::content::custom;
use crate::stage::{InPlay, Stage, assert_near, px};

fn on_fruit(stat: &str, by: &str) -> Stage {
    Stage::with(&[&format!("fruit = {{ stat = '{stat}', by = {by} }}")])
}

fn on_bucket(stat: &str, by: &str) -> Stage {
    Stage::with(&[&format!("bucket = {{ stat = '{stat}', by = {by} }}")])
}

/// A fruit a tenth of a second after it was let go at rest. Damping has taken 2.5% of its speed.
fn falling(mut stage: Stage, rung: u8, x: i32, y: i32) -> FruitView {
    stage.put(rung, x, y);
    stage.run(6);
    stage.newest()
}

#[test]
fn size_and_mass_are_fractions_of_the_base_that_add_up() {
    let mut stage = Stage::new();
    stage.rest(1, 0);
    let size = "fruit = { stat = 'size', by = 0.25 }";
    let card = custom(
        "big",
        Kind::Sprite,
        &[size, "fruit = { stat = 'mass', by = 0.5 }"],
    );
    stage.set(vec![InPlay::card(&card, 2)]);
    stage.run(9);
    assert_near(stage.newest().radius, "30", "0.01");
    assert_near(stage.newest().mass, "1.6", "0.001");
    stage.hold(&[]);
    stage.run(9);
    assert_near(stage.newest().radius, "20", "0.01");
}

#[test]
fn a_modifier_can_follow_age_in_drops_up_to_a_cap() {
    let mut stage = on_fruit("size", "{ each = -0.1, per = 'age', most = 3 }");
    stage.rest(7, 0);
    for radius in ["72", "64", "56", "56"] {
        stage.waste_drop();
        stage.run(200);
        assert_near(stage.newest().radius, radius, "0.01");
    }
}

#[test]
fn friction_and_stick_reach_the_solver() {
    let mut stage = Stage::with(&[
        "fruit = { stat = 'friction', by = -0.5 }",
        "fruit = { stat = 'stick', by = 900 }",
    ]);
    stage.rest(0, 0);
    let material = stage.world().bodies().next().unwrap().material();
    assert_near(material.friction, "0.1", "0.001");
    assert_near(material.adhesion, "900", "1");
}

#[test]
fn gravity_drag_and_fields_accelerate_by_their_value() {
    for (stage, rung, x, vx, vy) in [
        (Stage::new(), 1, 0, "0", "-95.6"),
        (on_fruit("gravity", "-1.5"), 1, 0, "0", "47.8"),
        (on_fruit("drag", "2.5"), 1, 0, "0", "-84.7"),
        (on_fruit("pinned", "1"), 1, 0, "0", "0"),
        (on_bucket("gravity", "1"), 1, 0, "0", "-191.2"),
        (on_bucket("tilt", "-400"), 4, 0, "-39", "-95.6"),
        (on_bucket("wind", "400"), 0, 0, "78", "-95.6"),
        (on_bucket("wind", "400"), 4, 0, "15.6", "-95.6"),
        (on_bucket("pull", "500"), 1, 100, "-48.8", "-95.6"),
        (on_bucket("swirl", "980"), 1, 100, "0", "0"),
    ] {
        let velocity = falling(stage, rung, x, 180).velocity;
        assert_near(velocity.x, vx, "5");
        assert_near(velocity.y, vy, "5");
    }
}

#[test]
fn fruit_floats_at_the_water_level_and_the_pile_still_settles() {
    let mut stage = on_bucket("flood", "130");
    stage.rest(3, 0);
    stage.run(60);
    stage.until(|stage| stage.is_settled() && stage.newest().asleep);
    assert_eq!(stage.flood(), px(130));
    assert_near(stage.newest().at.y, "130", "8");
}

#[test]
fn walls_take_bounce_up_to_the_settling_cap_and_stick() {
    let wall = |stage: Stage| stage.world().walls().next().unwrap().1.material;
    assert_near(
        wall(on_bucket("wall_bounce", "0.5")).restitution,
        "0.65",
        "0.001",
    );
    assert_near(
        wall(on_bucket("wall_bounce", "5")).restitution,
        "0.9",
        "0.001",
    );
    assert_near(wall(on_bucket("wall_stick", "700")).adhesion, "700", "1");
}

#[test]
fn a_magnet_pulls_twins_and_no_others() {
    let closing = |other: u8| {
        let mut stage = Stage::with(&["fruit = { mark = 'golden', stat = 'magnet', by = 1000 }"]);
        let magnet = stage.put_marked(1, -60, 400, Mark::Golden);
        stage.put(other, 60, 400);
        stage.run(6);
        stage.see(magnet).velocity.x - stage.newest().velocity.x
    };
    assert_near(closing(1), "97.5", "5");
    assert_eq!(closing(2), Fx::ZERO);
}

#[test]
fn reach_slack_and_inert_decide_what_merges() {
    for (mut stage, other, x, left) in [
        (on_fruit("reach", "20"), 0, 49, vec![1]),
        (on_fruit("reach", "20"), 0, 51, vec![0, 0]),
        (on_fruit("slack", "2"), 2, 38, vec![3]),
        (on_fruit("slack", "2"), 3, 44, vec![0, 3]),
        (on_fruit("inert", "1"), 0, 30, vec![0, 0]),
    ] {
        stage.rest(0, 0);
        stage.rest(other, x);
        stage.tick();
        assert_eq!(stage.tiers(), left);
    }
}

#[test]
fn a_ghost_falls_through_other_fruit_to_its_twin() {
    let mut stage = Stage::new();
    stage.rest(1, 0);
    stage.put_marked(7, 0, 200, Mark::Rooted);
    stage.put_marked(1, 0, 400, Mark::Ghost);
    stage.until(|stage| stage.tiers() == [7, 2]);
}

#[test]
fn scoring_modifiers_add_their_value() {
    for (mut stage, score) in [
        (on_fruit("points", "5"), 30),
        (on_fruit("multiplier", "1"), 60),
        (on_fruit("multiplier", "-5"), 2),
        (on_bucket("points", "5"), 25),
        (on_bucket("multiplier", "1.5"), 50),
        (on_bucket("chain_start", "3"), 100),
    ] {
        stage.merge_times(1);
        assert_eq!((stage.score(), stage.fired("test")), (score, 1));
    }
    let mut stage = on_bucket("melon_bonus", "2");
    stage.rest(7, 0);
    stage.put(7, 0, 240);
    stage.tick();
    assert_eq!(stage.score(), 3 * u64::from(stage.rules().melon_points));
}

#[test]
fn the_line_and_the_chain_window_move_by_their_value() {
    assert_eq!(on_bucket("line", "-25").line(), px(465));
    let mut stage = on_bucket("chain_time", "0.5");
    stage.merge_times(1);
    assert_eq!(stage.chain().unwrap().ticks_left, 120);
}

#[test]
fn blast_modifiers_scale_every_blast() {
    let mut stage = Stage::with(&[
        "bucket = { stat = 'blast_power', by = 1 }",
        "bucket = { stat = 'blast_radius', by = 1 }",
    ]);
    stage.put(1, -50, 300);
    stage.put(0, 50, 300);
    stage.drink("to = { tiers = [1] }, do = [{ blast = { radius = 100, impulse = 100 } }]");
    assert_near(stage.newest().velocity.x, "200", "1");
}

#[test]
fn the_preview_grows_to_five_and_shrinks_to_none() {
    let shown = ["-9", "1", "9"].map(|by| on_bucket("preview", by).upcoming().len());
    assert_eq!(shown, [0, 3, 5]);
}

#[test]
fn the_dealt_tiers_shift_from_the_first_fruit() {
    let mut stage = Stage::with(&[
        "bucket = { stat = 'low_tier', by = 2 }",
        "bucket = { stat = 'top_tier', by = -1 }",
    ]);
    let mut dealt = std::collections::BTreeSet::new();
    for _ in 0..40 {
        dealt.insert(stage.held().tier.get());
        stage.drop_at(px(0)).unwrap();
        stage.sell_all();
        stage.run(24);
    }
    assert_eq!(Vec::from_iter(dealt), [2, 3]);
}

#[test]
fn the_hold_slot_swaps_once_a_drop() {
    assert_eq!(Stage::new().swap_held(), Err(Refusal::NoHoldSlot));
    let mut stage = on_bucket("hold", "1");
    let (first, coming) = (stage.held().tier, stage.upcoming().to_vec());
    stage.swap_held().unwrap();
    assert_eq!(
        (stage.held().tier, stage.stashed().map(|it| it.tier)),
        (coming[0].tier, Some(first))
    );
    assert_eq!(stage.swap_held(), Err(Refusal::AlreadySwapped));
    stage.drop_at(px(0)).unwrap();
    let shown = stage.upcoming().to_vec();
    stage.swap_held().unwrap();
    assert_eq!(
        (stage.held().tier, stage.stashed()),
        (first, Some(coming[1]))
    );
    assert_eq!(stage.upcoming(), shown);
}

#[test]
fn run_modifiers_are_summed_for_the_run() {
    let stage = Stage::ranked(
        3,
        &["run = { stat = 'drops', by = { flat = 1, each = 2 } }"],
    );
    assert_eq!(stage.hand().run_stat(RunStat::Drops), Dec::whole(7));
    assert_eq!(stage.hand().run_stat(RunStat::Slots), Dec::ZERO);
}

#[test]
fn copies_are_lent_to_the_named_sprites_and_not_lent_on() {
    for (of, copies) in [
        ("left", [1, 3, 1, 1]),
        ("right", [1, 1, 1, 3]),
        ("others", [3, 3, 1, 3]),
    ] {
        let lend = format!("copies = {{ of = '{of}', by = 2 }}");
        let ids = ["a", "b", "lender", "c"];
        let effects = |id| {
            if id == "lender" {
                vec![lend.as_str()]
            } else {
                Vec::new()
            }
        };
        let mut stage = Stage::new();
        stage.set(
            ids.map(|id| InPlay::card(&custom(id, Kind::Sprite, &effects(id)), 1))
                .into(),
        );
        assert_eq!(ids.map(|id| stage.hand().rank(id)), copies);
    }
}

#[test]
fn each_copy_of_a_lender_lends_to_its_own_neighbour() {
    for (side, lent) in [("right", [0, 2, 6]), ("left", [2, 6, 0])] {
        let lending = format!("copies = {{ of = '{side}', by = 2 }}");
        let mirror = custom("mirror", Kind::Sprite, &[&lending]);
        let plain = |id| InPlay::card(&custom(id, Kind::Sprite, &[]), 1);
        let mut stage = Stage::new();
        let [weak, strong] = [1, 3].map(|rank| InPlay::card(&mirror, rank));
        stage.set(vec![plain("a"), weak, plain("b"), strong, plain("c")]);
        assert_eq!(["a", "b", "c"].map(|id| stage.hand().rank(id) - 1), lent);
    }
}

#[test]
fn a_later_copy_of_a_card_is_lent_to_and_keeps_others_apart() {
    let mirror = custom(
        "mirror",
        Kind::Sprite,
        &["copies = { of = 'left', by = 2 }"],
    );
    let plain = |id| InPlay::card(&custom(id, Kind::Sprite, &[]), 1);
    let mut stage = Stage::new();
    stage.set(vec![
        plain("a"),
        plain("b"),
        plain("a"),
        InPlay::card(&mirror, 1),
    ]);
    assert_eq!(["a", "b"].map(|id| stage.hand().rank(id)), [4, 1]);
    assert_eq!(stage.hand().strength("a").unwrap().slots, [0, 2]);
}
