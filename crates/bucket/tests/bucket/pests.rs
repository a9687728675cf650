//! Pests: their bodies, their turns and their wounds.

use std::sync::Arc;

use pomona_bucket::effects::{Dice, Mark, PestDef};
use pomona_bucket::{Event, Fx, PestView};

use crate::content::PESTS;
use crate::stage::{Stage, assert_near, px};

const PERCHED: &str = "stance = 'perched', radius = 30, y = 400";
const BY_DROP: &str = "weakness = { by = 'drop' }";
const IDLE: &str = "every = 9\nmove = [{ cry = 'Hm' }]";
const THIEF: &str = "every = 2\n\
    move = [{ cry = 'Mine', go = 'prey', to = { pick = 'largest' }, do = ['remove'] }]";

/// A stage with a pest of three wounds, at its post.
fn infested(body: &str, keys: &[&str]) -> Stage {
    let text = format!(
        "id = 'test'\nname = 'Test'\nline = 'Is.'\nremedy = 'Hit.'\nhealth = 3\nreward = 7\n\
        body = {{ {body} }}\n{}",
        keys.join("\n")
    );
    let pest: PestDef = toml::from_str(&text).unwrap();
    pest.validate().unwrap();
    let mut stage = Stage::aimed(1);
    stage.admit(Arc::new(pest));
    stage.run(150);
    stage
}

fn pest(stage: &Stage) -> PestView {
    stage.pest().unwrap()
}

fn drop_and_wait(stage: &mut Stage, rung: u8, x: i32) {
    stage.let_fall(rung, x);
    stage.until(|it| it.is_settled());
}

#[test]
fn each_drop_on_it_is_one_wound_and_the_last_pays() {
    let mut stage = infested(PERCHED, &[BY_DROP, IDLE]);
    drop_and_wait(&mut stage, 0, 150);
    assert_eq!(pest(&stage).health, 3);
    for (rung, left) in [(1, 2), (2, 1)] {
        drop_and_wait(&mut stage, rung, 10);
        assert_eq!(pest(&stage).health, left);
    }
    drop_and_wait(&mut stage, 3, 10);
    assert_eq!((stage.pest(), stage.pests_beaten()), (None, 1));
    assert_eq!(stage.world().body_count(), stage.fruits().len());
    let reward = Event::Granted(pomona_bucket::effects::Grant::Coins(7));
    assert_eq!(stage.count(|event| *event == reward), 1);
}

#[test]
fn a_drop_that_touches_it_costs_no_streak_even_if_it_does_no_harm() {
    let heavy = "weakness = { by = 'drop', if = [{ fruit = { tiers = [4, 7] } }] }";
    let mut stage = infested(PERCHED, &[heavy, IDLE]);
    stage.rest(0, -110);
    drop_and_wait(&mut stage, 0, -110);
    let streak = |stage: &Stage| stage.streak().unwrap().level;
    assert_eq!(streak(&stage), 2);
    drop_and_wait(&mut stage, 2, 10);
    assert_eq!((streak(&stage), pest(&stage).health), (2, 3));
    drop_and_wait(&mut stage, 3, 140);
    assert_eq!(streak(&stage), 1);
}

#[test]
fn only_its_head_can_be_hit() {
    let mut stage = infested(
        "stance = 'loose', radius = 20, segments = 5, x = -70",
        &[BY_DROP, IDLE],
    );
    drop_and_wait(&mut stage, 0, 35);
    assert_eq!(pest(&stage).health, 3);
    drop_and_wait(&mut stage, 1, -70);
    assert_eq!(pest(&stage).health, 2);
}

#[test]
fn merges_wound_within_reach_and_once_a_drop() {
    let near = "weakness = { by = 'merge', within = 1 }";
    let mut stage = infested("stance = 'burrowed', radius = 30, x = 80", &[near, IDLE]);
    let mut merge_at = |x| {
        stage.put(0, x - 15, 300);
        stage.put(0, x + 15, 300);
        stage.tick();
        let made = stage.newest().id;
        stage.pluck(made).unwrap();
        pest(&stage).health
    };
    assert_eq!([0, 80, 80].map(&mut merge_at), [3, 2, 2]);
    stage.waste_drop();
    stage.pair(0, 80);
    stage.tick();
    assert_eq!(pest(&stage).health, 1);
}

#[test]
fn it_names_its_prey_a_drop_ahead_and_takes_that_and_no_other() {
    let mut stage = infested(PERCHED, &[BY_DROP, THIEF]);
    let prey = stage.rest(3, -90);
    assert_eq!(pest(&stage).plan, None);
    drop_and_wait(&mut stage, 0, 120);
    let plan = pest(&stage).plan.unwrap();
    assert_eq!((plan.prey, pest(&stage).drops_to_move), (vec![prey], 1));
    let larger = stage.rest(4, 10);
    drop_and_wait(&mut stage, 1, 120);
    assert!(stage.fruit(prey).is_none() && stage.fruit(larger).is_some());
    assert_near(pest(&stage).segments[0].x, "-90", "3");
    assert_eq!(stage.score(), 0);
}

#[test]
fn merging_its_prey_with_the_warning_drop_foils_it() {
    let mut stage = infested(PERCHED, &[BY_DROP, THIEF]);
    stage.rest(3, -90);
    drop_and_wait(&mut stage, 0, 120);
    drop_and_wait(&mut stage, 3, -95);
    assert_eq!(stage.tiers(), [0, 4]);
    let is_foiled = |it: &Event| matches!(it, Event::PestActed { foiled: true, .. });
    assert_eq!(stage.count(is_foiled), 1);
}

#[test]
fn it_moves_as_often_at_any_pace() {
    let moves = [24, 90, 600].map(|pace| {
        let mut stage = infested(PERCHED, &[BY_DROP, THIEF]);
        for _ in 0..10 {
            stage.waste_drop();
            stage.run(pace);
        }
        stage.run(600);
        stage.count(|event| matches!(event, Event::PestActed { .. }))
    });
    assert_eq!(moves, [5; 3]);
}

#[test]
fn no_fruit_stays_on_a_pest_in_the_air() {
    let hanging = "stance = 'hanging', radius = 30, y = 400";
    let roof = "stance = 'perched', radius = 24, segments = 11, y = 400";
    let unhurt = "weakness = { by = 'merge' }";
    for body in [PERCHED, hanging, roof] {
        for x in [0, 6, 18] {
            let mut stage = infested(body, &[unhurt, IDLE]);
            drop_and_wait(&mut stage, 0, x);
            assert!(stage.newest().at.y < px(20), "{body} at {x}");
        }
    }
}

#[test]
fn a_jointed_pest_holds_together_and_climbs_out_of_the_pile() {
    let crawls = "every = 1\nmove = [{ cry = 'Up', go = 'anywhere' }]";
    let body = "stance = 'loose', radius = 20, segments = 4, x = -60";
    let mut stage = infested(body, &[BY_DROP, crawls]);
    for (rung, x) in [(5, -80), (4, 20), (6, 100)] {
        stage.put(rung, x, 200);
    }
    stage.run(120);
    assert!(pest(&stage).segments[0].y < px(40));
    stage.waste_drop();
    stage.run(240);
    let segments = pest(&stage).segments;
    assert!(segments.iter().any(|it| it.y > px(90)), "{segments:?}");
    for pair in segments.windows(2) {
        assert_near(pair[0].distance(pair[1]), "30", "0.5");
    }
}

#[test]
fn the_guide_says_which_drops_would_wound() {
    let stage = infested(PERCHED, &[BY_DROP, IDLE]);
    let wounds = |x| (stage.aim(px(x)).on_head, stage.aim(px(x)).wounds);
    assert_eq!([0, 150].map(wounds), [(true, true), (false, false)]);

    let by_bullseye = "weakness = { by = 'merge', if = ['bullseye'] }";
    let mut stage = infested(PERCHED, &[by_bullseye, IDLE]);
    let held = stage.held().tier.get();
    stage.rest(held, -85);
    let wounds = |x| stage.aim(px(x)).wounds;
    assert_eq!([-90, 0, 150].map(wounds), [true, false, false]);
}

#[test]
fn cards_hear_of_hits_and_count_pests() {
    let mut stage = Stage::with(&[
        "on = 'pest_hit', do = [{ score = { each = 10, per = 'pests' } }]",
        "on = 'pest_beaten', do = [{ score = { each = 1000, per = 'pests_beaten' } }]",
    ]);
    let pest = PESTS[0].clone();
    stage.admit(pest.clone());
    stage.drink("do = [{ swat = 99 }]");
    assert_eq!(stage.score(), 10 * u64::from(pest.health) + 1000);
    assert!(!stage.has_pest());
}

#[test]
fn its_effects_last_as_long_as_it_does() {
    let low = "effect = [{ bucket = { stat = 'line', by = -50 } }]";
    let mut stage = infested(PERCHED, &[BY_DROP, IDLE, low]);
    let lowered = stage.line();
    stage.dismiss_pest();
    assert_eq!(stage.line() - lowered, px(50));
}

#[test]
fn an_exact_save_at_any_tick_changes_nothing_and_a_portable_one_keeps_the_pest() {
    for (seed, def) in (0..).zip(PESTS.iter()) {
        let (mut stage, mut dice) = (Stage::aimed(seed), Dice::new(seed, "aim"));
        stage.hold_own(&[(
            "roper",
            &["on = 'land', every = 2, do = [{ tie = { to = 'nearest' } }]"],
        )]);
        stage.admit(def.clone());
        for tick in 0..700 {
            if tick % 115 == 0 {
                stage.drop_at(px(dice.between(-150, 150))).unwrap();
            }
            let mut twin = stage.reloaded(true);
            assert_eq!(twin.hash_parts(), stage.hash_parts(), "{} {tick}", def.id);
            stage.tick();
            twin.tick();
            assert_eq!(twin.hash_parts(), stage.hash_parts(), "{} {tick}", def.id);
            if tick % 50 == 0 {
                let copy = stage.reloaded(false);
                let state = |it: PestView| (it.health, it.drops_to_move, it.plan.map(|it| it.prey));
                assert_eq!(copy.pest().map(state), stage.pest().map(state));
                assert_eq!(copy.world().body_count(), stage.world().body_count());
                assert_eq!(
                    copy.world().joints().count(),
                    stage.world().joints().count()
                );
            }
        }
    }
}

#[test]
fn a_rope_draws_twins_together_and_goes_with_them() {
    let mut stage = Stage::new();
    stage.rest(1, -100);
    stage.rest(1, 100);
    stage.drink("to = { pick = 'oldest' }, do = [{ tie = { to = 'twin' } }]");
    assert_eq!(
        (stage.ropes().count(), stage.marked(Mark::Tied).len()),
        (1, 2)
    );
    stage.until(|it| it.merges() == 1);
    assert_eq!(
        (stage.ropes().count(), stage.marked(Mark::Tied).len()),
        (0, 0)
    );
}

#[test]
fn losing_one_end_frees_the_other() {
    let mut stage = Stage::new();
    let [first, _] = [stage.rest(1, -100), stage.rest(2, 100)];
    stage.drink("to = {}, do = [{ tie = { to = 'nearest', length = 50 } }]");
    stage.run(200);
    let rope = stage.ropes().next().unwrap();
    assert_near(rope.length, "97", "0.1");
    assert!(rope.ends[0].distance(rope.ends[1]) <= rope.length + Fx::ONE);
    stage.pluck(first).unwrap();
    assert_eq!(
        (stage.ropes().count(), stage.marked(Mark::Tied)),
        (0, vec![])
    );
}

#[test]
fn a_hung_fruit_rises_is_safe_and_falls_when_its_time_is_up() {
    let mut stage = Stage::new();
    let fruit = stage.rest(2, 50);
    stage.drink("to = {}, do = [{ tie = { to = 'ceiling', length = 200, drops = 1 } }]");
    stage.run(600);
    assert_near(stage.see(fruit).at.y, "523", "1");
    assert!(stage.see(fruit).hung && stage.is_settled() && stage.danger().is_none());
    stage.waste_drop();
    stage.waste_drop();
    stage.run(200);
    assert_near(stage.see(fruit).at.y, "27", "1");
}
