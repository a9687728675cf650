//! Nothing passes through anything, and overlap is undone gently.

use pomona_physics::{Fx, World};

use crate::support::*;

#[test]
fn two_balls_that_meet_head_on_at_top_speed_never_swap_sides() {
    for seed in 0..300 {
        let mut random = Sampler::new(seed);
        let mut world = weightless();
        let ([dx, dy], [x, y]) = (
            random.direction(),
            [
                random.between(-14_000.0, 14_000.0),
                random.between(-14_000.0, 14_000.0),
            ],
        );
        let ids = [-1.0, 1.0].map(|side| {
            let radius = if seed < 100 {
                2.0
            } else {
                random.scale(2.0, 500.0)
            };
            let away = side * (radius + random.between(0.0, 200.0));
            let mut def = ball(x + dx * away, y + dy * away, radius);
            (def.velocity, def.mass) = (
                at(-side * dx * 4000.0, -side * dy * 4000.0),
                fx(random.scale(1.0, 1000.0)),
            );
            def.material.restitution = fx(random.between(0.0, 2.0));
            world.add(def)
        });
        for _ in 0..10 {
            world.step();
            let [a, b] = ids.map(|id| world.place(id));
            assert!((b[0] - a[0]) * dx + (b[1] - a[1]) * dy > 3.0, "seed {seed}");
        }
    }
}

#[test]
fn a_struck_ball_does_not_pass_through_the_next_one_or_the_wall_behind() {
    for seed in 0..300 {
        let mut random = Sampler::new(seed);
        let mut world = weightless();
        let mut x = 0.0;
        let ids: Vec<_> = (0..4)
            .map(|index| {
                let radius = random.scale(2.0, 30.0);
                let mut def = ball(x + radius, 0.0, radius);
                x += 2.0 * radius + random.between(0.0, 20.0);
                def.mass = fx(random.scale(1.0, 1000.0));
                def.velocity = at(if index == 0 { 4000.0 } else { 0.0 }, 0.0);
                world.add(def)
            })
            .collect();
        world
            .add_wall(&with(wall([x, -500.0], [x, 500.0]), |def| {
                def.radius = Fx::ZERO
            }))
            .unwrap();
        for step in 0..30 {
            world.step();
            let places: Vec<_> = ids
                .iter()
                .map(|&id| world.place(id)[0])
                .chain([x])
                .collect();
            assert!(
                places.is_sorted_by(|a, b| a < b),
                "seed {seed}, step {step}: {places:?}"
            );
        }
    }
}

/// Thin walls around a triangle to a hexagon, anticlockwise, anywhere in the world.
fn add_pen(world: &mut World, random: &mut Sampler, size: f64) -> ([f64; 2], Vec<[f64; 2]>) {
    let center = [
        random.between(-10_000.0, 10_000.0),
        random.between(-10_000.0, 10_000.0),
    ];
    let (sides, turn) = (3 + random.below(4), random.between(0.0, 6.0));
    let angles = (0..=sides)
        .map(|corner| turn + (corner % sides) as f64 * std::f64::consts::TAU / sides as f64);
    let corners: Vec<_> = angles
        .map(|angle| {
            [
                center[0] + size * angle.cos(),
                center[1] + size * angle.sin(),
            ]
        })
        .collect();
    for ends in corners.windows(2) {
        world
            .add_wall(&with(wall(ends[0], ends[1]), |def| def.radius = Fx::ZERO))
            .unwrap();
    }
    (center, corners)
}

#[test]
fn nothing_leaves_a_pen_through_a_wall_or_a_seam() {
    for seed in 0..200 {
        let mut random = Sampler::new(seed);
        let mut world = World::default();
        let largest = random.scale(2.0, 500.0);
        let size = largest * random.between(4.0, 9.0);
        let (center, corners) = add_pen(&mut world, &mut random, size);
        for _ in 0..1 + random.below(12) {
            let ([ox, oy], [dx, dy]) = (random.direction(), random.direction());
            let (out, speed) = (
                random.between(0.0, size / 2.0 - largest),
                random.scale(100.0, 4000.0),
            );
            let mut def = ball(
                center[0] + ox * out,
                center[1] + oy * out,
                random.scale(2.0, largest),
            );
            (def.velocity, def.mass) = (at(dx * speed, dy * speed), fx(random.scale(1.0, 1000.0)));
            def.material.restitution = fx(random.between(0.0, 2.0));
            world.add(def);
        }
        for step in 0..200 {
            world.step();
            for body in world.bodies() {
                let [x, y] = floats(body.position());
                let is_inside = |ends: &[[f64; 2]]| {
                    (ends[1][0] - ends[0][0]) * (y - ends[0][1])
                        > (ends[1][1] - ends[0][1]) * (x - ends[0][0])
                };
                assert!(
                    corners.windows(2).all(is_inside),
                    "seed {seed}, step {step}"
                );
                assert!(body.velocity().length() <= 4000, "seed {seed}, step {step}");
            }
        }
    }
}

#[test]
fn a_ball_fired_into_a_narrow_wedge_stays_in_it() {
    for seed in 0..200 {
        let mut random = Sampler::new(seed);
        let mut world = World::default();
        let (slope, radius) = (random.scale(0.02, 1.0), random.scale(2.0, 20.0));
        for side in [-1.0, 1.0] {
            world
                .add_wall(&with(
                    wall([0.0, 0.0], [side * slope * 9000.0, 9000.0]),
                    |def| def.radius = Fx::ZERO,
                ))
                .unwrap();
        }
        let height = 1.5 * radius / slope + random.between(10.0, 100.0);
        let ids = [(height, 1.0), (height + 3.0 * radius, 1000.0)].map(|(y, mass)| {
            world.add(with(ball(0.0, y, radius), |def| {
                (def.velocity, def.mass) = (at(0.0, -4000.0), fx(mass))
            }))
        });
        for step in 0..60 {
            world.step();
            for [x, y] in ids.map(|id| world.place(id)) {
                assert!(x.abs() < y * slope, "seed {seed}, step {step}");
            }
        }
    }
}

#[test]
fn a_wall_at_top_speed_sweeps_a_small_ball_along() {
    let mut world = weightless();
    let paddle = world
        .add_wall(&with(wall([-100.0, -50.0], [-100.0, 50.0]), |def| {
            def.radius = Fx::ZERO
        }))
        .unwrap();
    let id = world.add(ball(0.0, 0.0, 2.0));
    world.settle(60);
    world
        .move_wall(paddle, at(2000.0, -50.0), at(2000.0, 50.0))
        .unwrap();
    for _ in 0..40 {
        world.step();
        assert!(world.place(id)[0] > floats(world.wall(paddle).unwrap().a)[0]);
    }
    assert_eq!(world.wall(paddle).unwrap().a, at(2000.0, -50.0));
}

#[test]
fn a_far_heavier_ball_lands_on_a_small_one_with_bounded_overlap() {
    for (mass, height) in [
        (100.0, 0.0),
        (100.0, 500.0),
        (100.0, 7000.0),
        (1000.0, 0.0),
        (1000.0, 500.0),
        (1000.0, 7000.0),
    ] {
        let mut world = floored();
        let small = world.add(ball(0.0, 15.0, 15.0));
        let heavy = world.add(with(ball(0.0, 110.0 + height, 80.0), |def| {
            def.mass = fx(mass)
        }));
        let start = world.energy();
        for step in 0..900 {
            world.step();
            let (low, high) = (world.place(small)[1], world.place(heavy)[1]);
            assert!(
                low > 7.0 && high - low > 95.0 - 8.0,
                "{mass} from {height}, step {step}: {low}, {high}"
            );
            assert!(
                world.energy() < start * 1.01,
                "{mass} from {height}, step {step}"
            );
        }
        assert!(world.all_asleep(), "{mass} from {height}");
        assert!(
            world.place(heavy)[1] > 110.0 - 4.5,
            "{mass} from {height}: {:?}",
            world.place(heavy)
        );
    }
}

#[test]
fn circles_with_one_centre_part_at_a_bounded_speed() {
    for seed in 0..100 {
        let mut random = Sampler::new(seed);
        let mut world = weightless();
        let count = 2 + seed as usize % 4;
        let ids: Vec<_> = (0..count)
            .map(|_| {
                world.add(with(ball(5.0, 5.0, random.scale(2.0, 500.0)), |def| {
                    def.mass = fx(random.scale(1.0, 1000.0))
                }))
            })
            .collect();
        // Each contact parts at 180 px/s, so the end of a chain moves at that times its contacts.
        let places = |world: &World| ids.iter().map(|&id| world.place(id)).collect::<Vec<_>>();
        for step in 0..900 {
            let before = places(&world);
            world.step();
            for (from, to) in before.iter().zip(places(&world)) {
                let speed = 60.0 * (to[0] - from[0]).hypot(to[1] - from[1]);
                assert!(
                    speed <= 180.5 * (count - 1) as f64,
                    "seed {seed}, step {step}: {speed}"
                );
            }
        }
        assert!(
            world.contacts().all(|contact| contact.gap > -0.1),
            "seed {seed}"
        );
    }
}

#[test]
fn parting_leaves_no_speed_behind() {
    let mut world = weightless();
    let ids = [0; 2].map(|_| world.add(ball(0.0, 0.0, 20.0)));
    world.settle(200);
    let [a, b] = ids.map(|id| world.place(id));
    assert_near((a[0] - b[0]).hypot(a[1] - b[1]), 40.0, 0.1);
}

#[test]
fn a_body_with_more_contacts_than_colours_is_held_by_them_all() {
    let mut world = weightless();
    world.add(with(ball(0.0, 0.0, 500.0), |def| def.pinned = true));
    for index in 0..300 {
        let (sin, cos) = (f64::from(index) * std::f64::consts::TAU / 300.0).sin_cos();
        world.add(with(ball(510.0 * cos, 510.0 * sin, 4.0), |def| {
            def.force = at(-500.0 * cos, -500.0 * sin)
        }));
    }
    world.run(60);
    assert_eq!(
        world
            .contacts()
            .filter(|contact| contact.gap > -0.1)
            .count(),
        300
    );
}

#[test]
fn a_crowd_on_one_spot_takes_bounded_memory() {
    let mut world = weightless();
    (0..1500).for_each(|_| _ = world.add(ball(0.0, 0.0, 10.0)));
    world.run(2);
    let mut restored = World::restore(&world.snapshot()).unwrap();
    world.step();
    restored.step();
    assert_eq!(world, restored);
    assert!(world.memory_bytes() < 64 << 20, "{}", world.memory_bytes());
}
