//! Free flight, friction and rolling, against the textbook.

use pomona_physics::{Blast, Fx, World};

use crate::support::*;

#[test]
fn a_thrown_ball_follows_a_parabola() {
    for substeps in [4, 7, 16] {
        let mut world = world_with(|settings| settings.substeps = substeps);
        let id = world.add(with(ball(0.0, 0.0, 10.0), |def| {
            def.velocity = at(100.0, 500.0)
        }));
        world.run(60);
        assert_near(world.place(id)[0], 100.0, 0.01);
        assert_near(world.place(id)[1], 500.0 - GRAVITY / 2.0, 2.1);
        assert_near(world.velocity(id)[1], 500.0 - GRAVITY, 0.2);
    }
}

#[test]
fn the_dampings_of_world_and_body_add() {
    let mut world =
        world_with(|settings| (settings.gravity, settings.damping) = (at(0.0, 0.0), fx(0.5)));
    let plain = world.add(with(ball(0.0, 0.0, 10.0), |def| {
        def.velocity = at(100.0, 0.0)
    }));
    let damped = world.add(with(ball(0.0, 99.0, 10.0), |def| {
        (def.velocity, def.damping) = (at(100.0, 0.0), fx(1.0))
    }));
    world.run(60);
    assert_near(world.velocity(plain)[0], 100.0 * (-0.5_f64).exp(), 0.5);
    assert_near(world.velocity(damped)[0], 100.0 * (-1.5_f64).exp(), 0.5);
}

#[test]
fn spin_turns_the_angle_and_wraps() {
    let mut world = weightless();
    let id = world.add(with(ball(0.0, 0.0, 20.0), |def| {
        (def.angle, def.spin) = (fx(1.0), fx(4.0))
    }));
    world.run(60);
    assert_near(
        world.body(id).unwrap().angle().to_num(),
        5.0 - std::f64::consts::TAU,
        1e-3,
    );
    assert_near(world.body(id).unwrap().spin().to_num(), 4.0, 1e-3);
}

#[test]
fn a_sliding_disc_ends_up_rolling_at_two_thirds_of_its_speed() {
    let mut world = floored();
    let id = world.add(with(ball(0.0, 20.0, 20.0), |def| {
        def.velocity = at(300.0, 0.0)
    }));
    world.run(120);
    assert_near(world.velocity(id)[0], 200.0, 0.5);
    assert_near(world.body(id).unwrap().spin().to_num(), -10.0, 0.05);
}

#[test]
fn friction_is_the_geometric_mean() {
    let mut world = World::default();
    let floor = world.add_floor();
    world
        .set_wall_material(
            floor,
            with(world.wall(floor).unwrap().material, |material| {
                material.friction = fx(0.1)
            }),
        )
        .unwrap();
    let id = world.add(with(ball(0.0, 20.0, 20.0), |def| {
        (def.velocity, def.material.friction) = (at(2000.0, 0.0), fx(0.9))
    }));
    world.run(60);
    assert_near(world.velocity(id)[0], 2000.0 - 0.3 * GRAVITY, 3.0);
}

#[test]
fn a_disc_rolls_down_a_slope_at_two_thirds_of_the_sliding_rate() {
    for (degrees, friction, share) in [
        (20.0, 0.6, 2.0 / 3.0),
        (20.0, 0.0, 1.0),
        (1.0, 0.6, 2.0 / 3.0),
    ] {
        let (sin, cos) = f64::to_radians(degrees).sin_cos();
        let mut world = World::default();
        world
            .add_wall(&wall(
                [-100.0 * cos, 100.0 * sin],
                [3000.0 * cos, -3000.0 * sin],
            ))
            .unwrap();
        let id = world.add(with(ball(26.0 * sin, 26.0 * cos, 20.0), |def| {
            def.material.friction = fx(friction)
        }));
        world.run(120);
        let ([vx, vy], expected) = (world.velocity(id), 2.0 * share * GRAVITY * sin);
        assert_near(vx.hypot(vy), expected, expected * 0.03);
    }
}

#[test]
fn rolling_resistance_slows_a_ball_steadily_until_it_sleeps() {
    let mut world = floored();
    let id = world.add(with(ball(0.0, 20.0, 20.0), |def| {
        (def.velocity, def.spin, def.material.rolling_resistance) =
            (at(200.0, 0.0), fx(-10.0), fx(0.1));
    }));
    let deceleration = 2.0 / 3.0 * 0.1 * GRAVITY;
    world.run(60);
    assert_near(world.velocity(id)[0], 200.0 - deceleration, 3.0);
    world.settle(240);
    assert_near(world.place(id)[0], 200.0 * 200.0 / 2.0 / deceleration, 10.0);
}

#[test]
fn a_ball_rolls_over_the_seams_of_a_floor_without_a_bump() {
    for speed in [100.0, 1000.0, 3000.0] {
        let mut world = World::default();
        for piece in (-1..40).map(|piece| f64::from(piece) * 100.0) {
            world
                .add_wall(&wall([piece, -6.0], [piece + 100.0, -6.0]))
                .unwrap();
        }
        let id = world.add(with(ball(0.0, 15.0, 15.0), |def| {
            (def.velocity, def.spin) = (at(speed, 0.0), fx(-speed / 15.0))
        }));
        for _ in 0..60 {
            world.step();
            assert_near(world.place(id)[1], 15.0, 0.3);
        }
        assert_near(world.velocity(id)[0], speed, speed * 0.01);
    }
}

#[test]
fn a_fast_ball_that_just_misses_is_not_deflected() {
    for seed in 0..200 {
        let mut random = Sampler::new(seed);
        let mut world = weightless();
        let (radius, speed) = (random.scale(2.0, 100.0), random.between(500.0, 3990.0));
        if seed % 2 == 0 {
            world.add(ball(0.0, 0.0, 6.0));
        } else {
            world
                .add_wall(&wall([0.0, 0.0], [random.between(-300.0, 300.0), -300.0]))
                .unwrap();
        }
        let start = random.between(-400.0, -300.0);
        let id = world.add(with(ball(start, radius + 6.3, radius), |def| {
            def.velocity = at(speed, 0.0)
        }));
        world.run(60);
        assert_near(world.velocity(id)[1], 0.0, speed * 0.002);
    }
}

#[test]
fn impulses_and_blasts_divide_by_mass() {
    let mut world = weightless();
    let near = world.add(with(ball(50.0, 0.0, 10.0), |def| def.mass = fx(2.0)));
    let spared = world.add(ball(0.0, 0.0, 10.0));
    let below = world.add(ball(0.0, -150.0, 10.0));
    let outside = world.add(ball(-200.0, 0.0, 10.0));
    let blast = with(Blast::new(at(0.0, 0.0), fx(200.0), fx(800.0)), |blast| {
        blast.spare = Some(spared)
    });
    assert_eq!(world.blast(&blast).unwrap(), [near, below]);
    world.apply_impulse(near, at(0.0, 10.0)).unwrap();
    for (id, expected) in [
        (near, [300.0, 5.0]),
        (below, [0.0, -200.0]),
        (spared, [0.0; 2]),
        (outside, [0.0; 2]),
    ] {
        assert_near(world.velocity(id)[0], expected[0], 1e-3);
        assert_near(world.velocity(id)[1], expected[1], 1e-3);
    }
}

#[test]
fn a_moving_wall_lifts_and_drags_what_rests_on_it() {
    let mut world = World::default();
    let floor = world
        .add_wall(&wall([-500.0, -6.0], [500.0, -6.0]))
        .unwrap();
    let id = world.add(ball(0.0, 20.0, 20.0));
    world.settle(60);
    for step in (1..=60).map(f64::from) {
        world
            .move_wall(
                floor,
                at(-500.0 + 1.5 * step, -6.0 + step / 2.0),
                at(500.0 + 1.5 * step, -6.0 + step / 2.0),
            )
            .unwrap();
        world.step();
    }
    assert_eq!(world.wall(floor).unwrap().a, at(-410.0, 24.0));
    assert_near(world.place(id)[1], 50.0, 0.2);
    // A disc on a moving belt takes a third of its speed.
    assert_near(world.velocity(id)[0], 30.0, 1.0);
}

#[test]
fn changing_the_substeps_keeps_velocities() {
    let mut world = weightless();
    let id = world.add(with(ball(0.0, 0.0, 10.0), |def| {
        (def.velocity, def.spin) = (at(123.0, -45.0), Fx::ONE)
    }));
    world
        .set_settings(with(world.settings(), |settings| settings.substeps = 16))
        .unwrap();
    world.run(60);
    assert_near(world.place(id)[0], 123.0, 0.01);
    assert_near(world.body(id).unwrap().angle().to_num(), 1.0, 0.001);
}
