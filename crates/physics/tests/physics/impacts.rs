//! Impacts against their closed forms: where and when they happen, and what they pass on.

use pomona_physics::{BodyDef, World};

use crate::support::*;

fn elastic(x: f64, y: f64, radius: f64, [vx, vy]: [f64; 2]) -> BodyDef {
    with(ball(x, y, radius), |def| {
        (
            def.velocity,
            def.material.friction,
            def.material.restitution,
        ) = (at(vx, vy), fx(0.0), fx(1.0));
    })
}

#[test]
fn a_cut_shot_leaves_along_the_line_of_centres_whenever_in_the_step_it_lands() {
    for seed in 0..400 {
        let mut random = Sampler::new(seed);
        let (radius, speed) = (random.scale(2.0, 100.0), random.scale(300.0, 3900.0));
        let (sin, cos) = random.between(-1.1, 1.1).sin_cos();
        // In steps. Every other shot lands within a hair of the end of one.
        let time = if seed % 2 == 0 {
            random.between(0.0, 2.0)
        } else {
            1.0 + random.between(-0.002, 0.002)
        };
        let bounce = [0.0, 0.15, 1.0][random.below(3)];
        let mut world = weightless();
        let shot = elastic(
            -2.0 * radius * cos - speed * time / 60.0,
            -2.0 * radius * sin,
            radius,
            [speed, 0.0],
        );
        let [_, struck] = [shot, elastic(0.0, 0.0, radius, [0.0; 2])]
            .map(|def| world.add(with(def, |def| def.material.restitution = fx(bounce))));
        world.run(3);
        let leaving = speed * cos * (1.0 + bounce) / 2.0;
        for (axis, part) in [cos, sin].into_iter().enumerate() {
            assert_near(world.velocity(struck)[axis], leaving * part, 0.002 * speed);
            assert_near(
                world.place(struck)[axis],
                leaving * part * (3.0 - time) / 60.0,
                0.2,
            );
        }
    }
}

#[test]
fn a_bank_shot_keeps_the_rest_of_its_step_and_its_rebound_counts_in_friction() {
    for seed in 0..400 {
        let mut random = Sampler::new(seed);
        let ([cos, sin], radius) = (random.direction(), random.scale(2.0, 100.0));
        let turned =
            |along: f64, above: f64| [along * cos - above * sin, along * sin + above * cos];
        let (forward, down) = (random.between(0.0, 2500.0), random.scale(100.0, 2500.0));
        let (bounce, friction, time) = (
            random.between(0.0, 1.0),
            random.between(0.0, 0.8),
            random.between(0.0, 0.99),
        );
        let mut world = weightless();
        let cushion = with(wall(turned(-500.0, -6.0), turned(500.0, -6.0)), |def| {
            (def.material.restitution, def.material.friction) = (fx(0.0), fx(friction));
        });
        world.add_wall(&cushion).unwrap();
        let [x, y] = turned(-forward * time / 60.0, radius + down * time / 60.0);
        let id = world.add(with(elastic(x, y, radius, turned(forward, -down)), |def| {
            (def.material.restitution, def.material.friction) = (fx(bounce), fx(friction));
        }));
        world.step();
        // A disc rolls once it has lost a third of its speed.
        let kept = forward - (friction * (1.0 + bounce) * down).min(forward / 3.0);
        let rest = (1.0 - time) / 60.0;
        for axis in 0..2 {
            assert_near(
                world.velocity(id)[axis],
                turned(kept, bounce * down)[axis],
                0.2,
            );
            assert_near(
                world.place(id)[axis],
                turned(kept * rest, radius + bounce * down * rest)[axis],
                0.02,
            );
            assert_near(floats(world.impacts()[0].point)[axis], 0.0, 0.02);
        }
    }
}

#[test]
fn a_blow_passes_along_a_row_and_as_many_leave_as_came() {
    for seed in 0..200 {
        let mut random = Sampler::new(seed);
        let (count, radius, speed) = (
            3 + random.below(20),
            random.scale(2.0, 100.0),
            random.scale(100.0, 3900.0),
        );
        let (strikers, gap) = (1 + random.below(2), [0.0, 0.0, 0.3, 3.0][random.below(4)]);
        let mut world = if seed % 2 == 0 {
            weightless()
        } else {
            floored()
        };
        let run_up = random.between(0.0, 40.0);
        let ids: Vec<_> = (0..count)
            .map(|index| {
                let (back, speed) = if index < strikers {
                    (run_up, speed)
                } else {
                    (0.0, 0.0)
                };
                world.add(elastic(
                    (2.0 * radius + gap) * index as f64 - back,
                    radius,
                    radius,
                    [speed, 0.0],
                ))
            })
            .collect();
        world.run(80);
        for (index, &id) in ids.iter().enumerate() {
            let expected = if index + strikers >= count {
                speed
            } else {
                0.0
            };
            assert!(
                (world.velocity(id)[0] - expected).abs() < 0.01 * speed,
                "seed {seed}, ball {index}: {:?}",
                world.velocity(id)
            );
        }
    }
}

#[test]
fn a_break_keeps_its_energy_and_momentum() {
    for seed in 0..100 {
        let mut random = Sampler::new(seed);
        let (speed, pitch) = (
            random.scale(1000.0, 3900.0),
            28.0 + [0.0, 0.1, 1.0][random.below(3)],
        );
        let mut world = weightless();
        world.add(elastic(
            -random.between(50.0, 150.0),
            random.between(-10.0, 10.0),
            14.0,
            [speed, 0.0],
        ));
        for (row, place) in
            (0..5).flat_map(|row| (0..=row).map(move |place| (f64::from(row), f64::from(place))))
        {
            world.add(elastic(
                row * pitch * 0.75_f64.sqrt(),
                (place - row / 2.0) * pitch,
                14.0,
                [0.0; 2],
            ));
        }
        let start = world.energy();
        world.run(60);
        let kept = world.energy() / start;
        assert!((0.97..=1.0001).contains(&kept), "seed {seed}: {kept}");
        let momentum: f64 = world.bodies().map(|body| floats(body.velocity())[0]).sum();
        assert_near(momentum, speed, 0.5);
    }
}

#[test]
fn an_elastic_gas_keeps_its_energy_for_ten_seconds_and_never_gains_any() {
    for seed in 0..12 {
        let mut random = Sampler::new(seed);
        let mut world = if seed % 3 == 0 {
            World::default()
        } else {
            weightless()
        };
        world.add_box(400.0, 800.0);
        let (speed, largest, heaviest) = (
            random.scale(300.0, 1000.0),
            random.between(5.0, 25.0),
            random.scale(1.0, 4.0),
        );
        for index in 0..100 {
            let (x, y) = (
                f64::from(index % 10) * 75.0 - 337.5,
                f64::from(index / 10) * 75.0 + 60.0,
            );
            let def = elastic(
                x,
                y,
                random.between(0.6, 1.0) * largest,
                random.direction().map(|part| part * speed),
            );
            world.add(with(def, |def| {
                def.mass = fx(random.between(1.0, heaviest))
            }));
        }
        let start = world.energy();
        for step in 0..600 {
            world.step();
            let kept = world.energy() / start;
            assert!(
                (0.95..=1.00001).contains(&kept),
                "seed {seed}, step {step}: {kept}"
            );
        }
    }
}
