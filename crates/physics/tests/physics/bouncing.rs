//! A bounce returns to e² of its height, and adds no energy.

use pomona_physics::{BodyId, World};

use crate::support::*;

/// The heights that a ball's underside reaches between bounces.
fn apexes(world: &mut World, id: BodyId, count: usize) -> Vec<f64> {
    let radius: f64 = world.body(id).unwrap().radius().to_num();
    let mut heights: Vec<f64> = Vec::new();
    for _ in 0..1000 * count {
        world.step();
        if !world.impacts().is_empty() {
            if heights.len() == count {
                break;
            }
            heights.push(0.0);
        }
        if let Some(height) = heights.last_mut() {
            *height = height.max(world.place(id)[1] - radius);
        }
    }
    heights
}

#[test]
fn a_bounce_returns_to_e_squared_of_its_height() {
    for seed in 0..300 {
        let mut random = Sampler::new(seed);
        let (height, radius, bounce) = (
            random.scale(10.0, 1900.0),
            random.scale(2.0, 500.0),
            random.between(0.0, 2.0),
        );
        let mut world = world_with(|settings| settings.substeps = [4, 8, 16][seed as usize % 3]);
        let floor = world.add_floor();
        let dead = with(world.wall(floor).unwrap().material, |material| {
            material.restitution = fx(0.0)
        });
        world.set_wall_material(floor, dead).unwrap();
        let id = world.add(with(ball(0.0, radius + height, radius), |def| {
            (def.material.restitution, def.mass) = (fx(bounce), fx(random.scale(0.1, 100.0)));
        }));
        let apex = apexes(&mut world, id, 1)[0];
        assert!(
            (apex - bounce * bounce * height).abs() < 0.025 * height,
            "seed {seed}: e {bounce} from {height} reached {apex}"
        );
    }
}

#[test]
fn a_hundred_perfect_bounces_never_rise_and_barely_fall() {
    for height in [20.0, 100.0, 333.3, 2000.0] {
        let mut world = floored();
        let id = world.add(with(ball(0.0, 15.0 + height, 15.0), |def| {
            def.material.restitution = fx(1.0)
        }));
        let heights = apexes(&mut world, id, 100);
        assert_eq!(heights.len(), 100);
        assert!(
            heights[0] <= height && heights.is_sorted_by(|first, next| next <= first),
            "{heights:?}"
        );
        assert!(heights[99] > height - 8.0, "{heights:?}");
    }
}

#[test]
fn a_collision_keeps_momentum_and_parts_at_e_times_the_closing_speed() {
    for seed in 0..300 {
        let mut random = Sampler::new(seed);
        let (masses, speed, bounce) = (
            [random.scale(1.0, 1000.0), random.scale(1.0, 1000.0)],
            random.scale(100.0, 1300.0),
            random.between(0.2, 2.0),
        );
        let radii = [random.scale(2.0, 500.0), random.scale(2.0, 500.0)];
        let mut world = weightless();
        let a = world.add(with(
            ball(-radii[0] - random.between(1.0, 50.0), 0.0, radii[0]),
            |def| {
                (def.mass, def.velocity, def.material.restitution) =
                    (fx(masses[0]), at(speed, 0.0), fx(bounce));
            },
        ));
        let b = world.add(with(ball(radii[1], 0.0, radii[1]), |def| {
            def.mass = fx(masses[1])
        }));
        world.run(40);
        let (first, second) = (world.velocity(a)[0], world.velocity(b)[0]);
        assert_near(second - first, bounce * speed, 0.002 * speed);
        assert_near(
            (masses[0] * first + masses[1] * second) / (masses[0] + masses[1]),
            masses[0] * speed / (masses[0] + masses[1]),
            0.01,
        );
    }
}

#[test]
fn a_glancing_blow_leaves_along_the_line_of_centres() {
    for speed in [200.0, 1500.0, 3900.0] {
        let mut world = weightless();
        let smooth = |def: &mut pomona_physics::BodyDef| {
            (def.material.friction, def.material.restitution) = (fx(0.0), fx(1.0))
        };
        world.add(with(with(ball(-150.0, 20.0, 20.0), smooth), |def| {
            def.velocity = at(speed, 0.0)
        }));
        let struck = world.add(with(ball(0.0, 0.0, 20.0), smooth));
        world.run(50);
        let [vx, vy] = world.velocity(struck);
        assert_near(vy.atan2(vx).to_degrees(), -30.0, 1.0);
        assert_near(vx.hypot(vy), speed * 0.75_f64.sqrt(), 0.02 * speed);
    }
}

#[test]
fn a_ball_that_strikes_two_walls_at_once_gains_nothing() {
    for degrees in (5..85).step_by(5) {
        let (sin, cos) = f64::from(degrees).to_radians().sin_cos();
        let mut world = World::default();
        for side in [-1.0, 1.0] {
            world
                .add_wall(&wall([0.0, 0.0], [side * 3000.0 * cos, 3000.0 * sin]))
                .unwrap();
        }
        world.add(with(ball(0.0, 700.0, 20.0), |def| {
            (def.material.restitution, def.material.friction) = (fx(1.0), fx(0.0))
        }));
        let start = world.energy();
        for step in 0..400 {
            world.step();
            assert!(
                world.energy() <= start * 1.001,
                "{degrees}° at step {step}: {} from {start}",
                world.energy()
            );
        }
    }
}

#[test]
fn a_crowd_of_perfect_bouncers_never_gains_energy() {
    for seed in 0..60 {
        let mut random = Sampler::new(seed);
        let mut world = if seed % 2 == 0 {
            weightless()
        } else {
            World::default()
        };
        world.add_box(150.0, 400.0);
        let (friction, heaviest) = (fx([0.0, 0.6][random.below(2)]), random.scale(1.0, 1000.0));
        for index in 0..30 {
            let ([dx, dy], speed) = (random.direction(), random.scale(10.0, 2000.0));
            let mut def = ball(
                f64::from(index % 5 - 2) * 55.0,
                f64::from(index / 5) * 55.0 + 30.0,
                random.between(8.0, 27.0),
            );
            (def.velocity, def.mass) =
                (at(dx * speed, dy * speed), fx(random.scale(1.0, heaviest)));
            (def.material.restitution, def.material.friction) = (fx(1.0), friction);
            world.add(def);
        }
        let start = world.energy();
        // A heavy ball sinks into light ones, which hold a little of its energy for a few steps.
        let held = heaviest * floats(world.settings().gravity)[1].abs() * 16.0
            + start * if heaviest > 10.0 { 0.03 } else { 0.002 };
        let mut least = start;
        for step in 0..300 {
            world.step();
            let energy = world.energy();
            assert!(
                energy <= start * 1.0001 && energy <= least + held,
                "seed {seed}, step {step}: {energy} after {least}, from {start}"
            );
            least = least.min(energy);
        }
    }
}
