//! What a world keeps from step to step, to save work, changes no result.

use pomona_physics::{Field, Push, World};

use crate::support::*;

#[test]
fn an_updated_list_of_pairs_serves_as_well_as_a_fresh_one() {
    let mut updated = 0;
    for seed in 0..4 {
        let mut random = Sampler::new(seed);
        let mut world = heap(seed, 300, |_| {});
        world.run(120);
        let mut ids: Vec<_> = world.bodies().map(|body| body.id()).collect();
        world.remove_body(ids.swap_remove(7)).unwrap();
        for step in 0..150 {
            let (id, [x, y]) = (ids[random.below(ids.len())], random.direction());
            match step % 30 {
                0 => world.set_position(id, at(200.0 * x, 1200.0)).unwrap(),
                10 => world.set_velocity(id, at(900.0 * x, 900.0 * y)).unwrap(),
                20 => world.set_radius(id, fx(random.between(5.0, 45.0))).unwrap(),
                _ => {}
            }
            let mut fresh = World::restore(&world.snapshot()).unwrap();
            let listed = world.stats().pairs;
            world.step();
            fresh.step();
            assert_eq!(
                world.hash_parts(),
                fresh.hash_parts(),
                "seed {seed}, step {step}"
            );
            updated += u32::from(world.stats().pair_searches == 0 && world.stats().pairs > listed);
        }
    }
    assert!(updated > 100, "{updated}");
}

#[test]
fn a_world_that_is_partly_asleep_solves_only_what_is_awake_and_misses_nothing() {
    for seed in 0..4 {
        let mut random = Sampler::new(seed);
        let mut world = World::default();
        // The largest is cut, and the others share its patches.
        let counts = [60, 100, if seed == 0 { 2100 } else { 200 }];
        let trays = [0, 1, 2].map(|at| world.add_tray(2, counts[at], [0.0, 900.0 * at as f64]));
        world.settle(2000);
        let paddle = world
            .add_wall(&wall([-30.0, 500.0], [30.0, 500.0]))
            .unwrap();
        let x = random.between(-50.0, 50.0);
        world.add(ball(x, 2450.0, 12.0));
        let (mut woken, mut ball_alone) = ([false; 3], 0);
        for step in 0..400 {
            // It waits, goes down into the lowest pile, and comes up again.
            let height = 500.0 - 4.0 * f64::from(100 - (step - 200_i32).abs().min(100));
            world
                .move_wall(paddle, at(-30.0, height), at(30.0, height))
                .unwrap();
            let mut fresh = World::restore(&world.snapshot()).unwrap();
            world.step();
            fresh.step();
            assert_same(&world, &fresh, &format!("seed {seed}, step {step}"));
            let stats = world.stats();
            assert!(stats.contacts <= 4 * stats.awake_bodies, "{stats:?}");
            ball_alone += u32::from(stats.awake_bodies == 1);
            for (woken, tray) in woken.iter_mut().zip(&trays) {
                *woken |= !world.sleeps(tray[tray.len() / 2]);
            }
        }
        assert!(
            ball_alone > 30 && woken == [true, false, true],
            "{ball_alone}, {woken:?}"
        );
    }
}

#[test]
fn a_large_world_that_loads_its_next_step_ahead_heeds_every_change_made_before_it() {
    let mut world = World::default();
    let trays = [0.0, 900.0].map(|floor| world.add_tray(1, 1100, [0.0, floor]));
    let mut wind = None;
    for step in 0..36 {
        let id = trays[step % 2][20 * step];
        match step % 12 {
            1 => world.set_velocity(id, at(200.0, 300.0)).unwrap(),
            2 => world.set_gravity_scale(id, fx(-1.0)).unwrap(),
            3 => world.remove_body(id).unwrap(),
            4 => _ = world.add(ball(0.0, 600.0, 9.0)),
            6 => {
                wind = Some(
                    world
                        .add_field(Field::new(Push::Force(at(300.0, 0.0))))
                        .unwrap(),
                )
            }
            8 => world.remove_field(wind.take().unwrap()).unwrap(),
            10 => world
                .set_settings(with(world.settings(), |settings| {
                    settings.gravity.x += fx(50.0)
                }))
                .unwrap(),
            _ => {}
        }
        let mut fresh = World::restore(&world.snapshot()).unwrap();
        world.step();
        fresh.step();
        assert_same(&world, &fresh, &format!("step {step}"));
    }
    assert_eq!(world.stats().patches, 2);
}
