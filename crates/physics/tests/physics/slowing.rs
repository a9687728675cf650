//! Angular damping and ground friction.

use pomona_physics::{BodyId, JointDef, JointKind, Vec2, World};

use crate::support::*;

fn spin(world: &World, id: BodyId) -> f64 {
    world.body(id).unwrap().spin().to_num()
}

fn table(friction: f64) -> World {
    world_with(|settings| (settings.gravity, settings.ground_friction) = (Vec2::ZERO, fx(friction)))
}

#[test]
fn the_world_s_and_a_body_s_angular_damping_add_up_and_slow_only_spin() {
    for (shared, own) in [(1.0, 0.0), (0.0, 1.0), (0.25, 0.75)] {
        let mut world = world_with(|settings| {
            (settings.gravity, settings.angular_damping) = (Vec2::ZERO, fx(shared))
        });
        let id = world.add(with(ball(0.0, 0.0, 10.0), |def| {
            (def.velocity, def.spin) = (at(30.0, 0.0), fx(20.0))
        }));
        world.set_angular_damping(id, fx(own)).unwrap();
        world.run(60);
        assert_near(spin(&world, id), 20.0 * (-1.0_f64).exp(), 0.1);
        assert_eq!(world.velocity(id), [30.0, 0.0]);
        world.set_velocity(id, Vec2::ZERO).unwrap();
        world.settle(600);
    }
}

#[test]
fn a_sliding_body_stops_where_it_should_and_sleeps() {
    for seed in 0..40 {
        let mut random = Sampler::new(seed);
        let (friction, speed, direction) = (
            random.scale(100.0, 20_000.0),
            random.between(10.0, 900.0),
            random.direction(),
        );
        let shared = friction * [0.0, 0.5, 1.0][seed as usize % 3];
        let mut world = table(shared);
        let id = world.add(with(ball(0.0, 0.0, 10.0), |def| {
            def.velocity = at(speed * direction[0], speed * direction[1]);
            (def.mass, def.spin, def.ground_friction) = (
                fx(random.scale(0.01, 100.0)),
                fx(10.0),
                fx(friction - shared),
            );
        }));
        world.settle(640);
        // The first substep is slowed before it moves.
        let distance = speed * speed / (2.0 * friction) - speed / 480.0;
        for (found, part) in world.place(id).into_iter().zip(direction) {
            assert_near(found, distance * part, 0.1 + distance / 500.0);
        }
    }
}

#[test]
fn a_spinning_disc_slows_at_four_thirds_of_the_friction() {
    let mut world = table(300.0);
    let id = world.add(with(ball(0.0, 0.0, 10.0), |def| def.spin = fx(-50.0)));
    world.run(60);
    assert_near(spin(&world, id), -10.0, 0.05);
}

#[test]
fn the_ground_holds_a_body_against_a_weaker_force_until_it_is_made_smoother() {
    let mut world = table(0.0);
    let id = world.add(with(ball(0.0, 0.0, 10.0), |def| {
        (def.force, def.ground_friction) = (at(290.0, 0.0), fx(300.0))
    }));
    world.settle(40);
    assert_eq!(world.place(id), [0.0; 2]);
    world.set_ground_friction(id, fx(190.0)).unwrap();
    world.run(60);
    assert_near(world.velocity(id)[0], 100.0, 0.1);
}

#[test]
fn the_ground_holds_a_body_against_a_weak_spring() {
    let mut world = table(500.0);
    let id = world.add(ball(110.0, 0.0, 10.0));
    // Stretched by 10 pixels, it pulls at 395 pixels a second squared.
    let kind = JointKind::Spring {
        frequency: fx(1.0),
        damping_ratio: fx(0.0),
    };
    world
        .add_joint(&with(JointDef::new(id, Vec2::ZERO, fx(100.0)), |def| {
            def.kind = kind
        }))
        .unwrap();
    world.settle(40);
    let place = world.place(id);
    assert_near(place[0], 110.0, 0.05);
    world.wake_all();
    world.settle(40);
    assert_eq!(world.place(id), place);
}
