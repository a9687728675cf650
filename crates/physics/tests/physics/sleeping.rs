//! Piles sleep, only where they would have stayed, and wake when they should.

use pomona_physics::{Blast, BodyId, Groups, Result, WallId, World};

use crate::support::*;

#[test]
fn a_hundred_bouncy_balls_in_a_box_sleep() {
    for seed in 0..5 {
        heap(seed, 100, |def| def.material.restitution = fx(0.8)).settle(900);
    }
}

#[test]
fn a_pile_sleeps_only_where_it_would_have_stayed() {
    for seed in 0..30 {
        let mut random = Sampler::new(seed);
        let friction = fx(random.between(0.1, 1.5));
        let mut world = heap(seed, 1 + random.below(80) as u32, |def| {
            def.material.friction = friction
        });
        world
            .set_settings(with(world.settings(), |settings| {
                settings.substeps = [4, 8][seed as usize % 2]
            }))
            .unwrap();
        world.settle(3000);
        let mut awake = world.clone();
        awake
            .set_settings(with(world.settings(), |settings| settings.sleep = false))
            .unwrap();
        awake.run(300);
        for (asleep, later) in world.bodies().zip(awake.bodies()) {
            let moved = asleep.position().distance(later.position());
            assert!(moved < 1, "seed {seed}: {moved}");
        }
    }
}

#[test]
fn a_slow_body_that_nothing_holds_stays_awake() {
    let mut adrift = weightless();
    let drifter = adrift.add(with(ball(0.0, 0.0, 10.0), |def| {
        def.velocity = at(0.2, 0.0)
    }));
    adrift.run(600);
    assert_near(adrift.place(drifter)[0], 2.0, 0.01);

    let mut sloped = World::default();
    sloped
        .add_wall(&wall([-1000.0, 1.0], [1000.0, -1.0]))
        .unwrap();
    let roller = sloped.add(ball(0.0, 26.0, 20.0));
    sloped.run(600);
    assert!(
        !sloped.sleeps(roller) && sloped.place(roller)[0] > 1.0,
        "{:?}",
        sloped.place(roller)
    );

    let mut balanced = floored();
    balanced.add(with(ball(0.0, 30.0, 30.0), |def| def.pinned = true));
    let top = balanced.add(ball(0.02, 90.0, 30.0));
    balanced.run(600);
    assert_near(balanced.place(top)[1], 30.0, 0.1);
}

#[test]
fn bodies_that_touch_but_are_not_held_move_as_they_do_with_sleep_off() {
    for seed in 0..60 {
        let mut random = Sampler::new(seed);
        let (count, radius) = (1 + random.below(5), random.scale(2.0, 100.0));
        // A faint force, or none and a faint speed.
        let (force, speed) = if seed % 3 > 0 {
            (random.scale(0.1, 30.0), 0.0)
        } else {
            (0.0, random.scale(0.2, 5.0))
        };
        let ends = [true, false].map(|sleep| {
            let mut world = world_with(|settings| {
                (settings.gravity, settings.sleep) = (at(force, -GRAVITY), sleep)
            });
            world.add_floor();
            for index in 0..count {
                world.add(with(
                    ball(2.0 * radius * index as f64, radius, radius),
                    |def| {
                        (def.material.friction, def.velocity) = (fx(0.0), at(speed, 0.0));
                    },
                ));
            }
            world.run(600);
            floats(world.bodies().next().unwrap().position())[0]
        });
        assert_eq!(ends[0], ends[1], "seed {seed}");
        let expected = 50.0 * force + 10.0 * speed;
        assert_near(ends[0], expected, 1.5 + 0.01 * expected);
    }
}

struct Stack {
    world: World,
    floor: WallId,
    bottom: BodyId,
    top: BodyId,
    bystander: BodyId,
}

/// Four balls asleep on top of each other, and one asleep on a ledge of its own.
fn stack() -> Stack {
    let mut world = World::default();
    let floor = world
        .add_wall(&wall([-300.0, -6.0], [300.0, -6.0]))
        .unwrap();
    world
        .add_wall(&wall([900.0, -6.0], [1100.0, -6.0]))
        .unwrap();
    let [bottom, _, _, top] = [20.0, 60.0, 100.0, 140.0].map(|y| world.add(ball(0.0, y, 20.0)));
    let bystander = world.add(ball(1000.0, 20.0, 20.0));
    world.settle(120);
    Stack {
        world,
        floor,
        bottom,
        top,
        bystander,
    }
}

type Change = fn(&mut Stack) -> Result<()>;

#[test]
fn whatever_takes_a_sleepers_support_lets_it_fall() {
    let changes: [(&str, Change); 8] = [
        ("removed", |it| it.world.remove_body(it.bottom)),
        ("shrunk", |it| it.world.set_radius(it.bottom, fx(8.0))),
        ("moved", |it| {
            it.world.set_position(it.bottom, at(200.0, 20.0))
        }),
        ("moved far", |it| {
            it.world.set_position(it.bottom, at(-16_000.0, 16_000.0))
        }),
        ("knocked out", |it| {
            it.world.set_velocity(it.bottom, at(900.0, 0.0))
        }),
        ("made a ghost", |it| {
            it.world
                .set_groups(it.bottom, Groups::DEFAULT, Groups::NONE)
        }),
        ("floor removed", |it| it.world.remove_wall(it.floor)),
        ("floor lowered", |it| {
            it.world
                .move_wall(it.floor, at(-300.0, -46.0), at(300.0, -46.0))
        }),
    ];
    for (name, change) in changes {
        let mut it = stack();
        change(&mut it).unwrap();
        it.world.step();
        assert!(
            !it.world.sleeps(it.top) && it.world.sleeps(it.bystander),
            "{name}"
        );
        it.world.run(60);
        assert!(it.world.place(it.top)[1] < 120.0, "{name}");
    }
}

#[test]
fn whatever_changes_a_sleeper_wakes_its_island_alone() {
    let changes: [(&str, Change); 11] = [
        ("mass", |it| it.world.set_mass(it.bottom, fx(3.0))),
        ("spin", |it| it.world.set_spin(it.bottom, fx(3.0))),
        ("force", |it| it.world.set_force(it.bottom, at(5.0, 0.0))),
        ("gravity", |it| {
            it.world.set_gravity_scale(it.bottom, fx(2.0))
        }),
        ("pin", |it| it.world.set_pinned(it.bottom, true)),
        ("impulse", |it| {
            it.world.apply_impulse(it.bottom, at(1.0, 0.0))
        }),
        ("blast", |it| {
            it.world
                .blast(&Blast::new(at(10.0, 20.0), fx(20.0), fx(5.0)))
                .map(drop)
        }),
        ("material", |it| {
            it.world.set_material(
                it.bottom,
                with(Default::default(), |it: &mut pomona_physics::Material| {
                    it.friction = fx(0.0)
                }),
            )
        }),
        ("floor material", |it| {
            it.world.set_wall_material(
                it.floor,
                with(Default::default(), |it: &mut pomona_physics::Material| {
                    it.friction = fx(0.0)
                }),
            )
        }),
        ("new body", |it| {
            it.world.add_body(&ball(39.0, 20.0, 20.0)).map(drop)
        }),
        ("new wall", |it| {
            it.world
                .add_wall(&wall([22.0, 0.0], [22.0, 30.0]))
                .map(drop)
        }),
    ];
    for (name, change) in changes {
        let mut it = stack();
        change(&mut it).unwrap();
        it.world.step();
        assert!(
            !it.world.sleeps(it.top) && it.world.sleeps(it.bystander),
            "{name}"
        );
    }
}

#[test]
fn waking_all_wakes_every_island() {
    let mut it = stack();
    it.world.wake_all();
    it.world.step();
    assert!(it.world.bodies().all(|body| !body.is_asleep()));
}

#[test]
fn setting_what_is_already_so_wakes_nothing() {
    let Stack {
        mut world,
        floor,
        bottom,
        ..
    } = stack();
    let (def, wall, before) = (
        world.body(bottom).unwrap().def(),
        world.wall(floor).unwrap(),
        world.clone(),
    );
    world.set_position(bottom, def.position).unwrap();
    world.set_velocity(bottom, def.velocity).unwrap();
    world.set_radius(bottom, def.radius).unwrap();
    world.set_mass(bottom, def.mass).unwrap();
    world.set_material(bottom, Default::default()).unwrap();
    world.set_force(bottom, def.force).unwrap();
    world
        .set_groups(bottom, def.groups, def.collides_with)
        .unwrap();
    world.set_wall_material(floor, wall.material).unwrap();
    world.move_wall(floor, wall.a, wall.b).unwrap();
    world.set_settings(world.settings()).unwrap();
    assert_eq!(world, before);
    assert!(world.all_asleep());
}

#[test]
fn a_change_of_gravity_wakes_everything() {
    let Stack {
        mut world,
        bystander,
        ..
    } = stack();
    world
        .set_settings(with(world.settings(), |settings| {
            settings.gravity = at(0.0, 100.0)
        }))
        .unwrap();
    world.run(60);
    assert_near(world.place(bystander)[1], 70.0, 1.0);
}

#[test]
fn a_step_with_all_asleep_does_no_work() {
    let Stack { mut world, top, .. } = stack();
    let place = world.place(top);
    world.step_observed(|phase| panic!("ran {phase:?}"));
    assert_eq!(
        (
            world.stats().awake_bodies,
            world.stats().contacts,
            world.place(top)
        ),
        (0, 0, place)
    );
}

#[test]
fn a_warm_world_allocates_nothing() {
    let mut world = heap(1, 300, |def| def.material.rolling_resistance = fx(0.02));
    let rule = pomona_physics::PairRule::new(Groups::ALL, Groups::ALL, fx(10.0));
    world
        .add_pair_rule(with(rule, |rule| {
            (rule.attraction, rule.report) = (fx(20.0), true)
        }))
        .unwrap();
    let ids: Vec<_> = world.bodies().map(|body| body.id()).collect();
    let shake = |world: &mut World, speed: f64| {
        ids.iter()
            .step_by(3)
            .for_each(|&id| world.set_velocity(id, at(speed / 5.0, speed)).unwrap());
        world.settle(2000);
    };
    shake(&mut world, 2500.0);
    shake(&mut world, 2500.0);
    assert_eq!(
        allocation_counter::measure(|| shake(&mut world, 600.0)).count_total,
        0
    );
}

#[test]
fn a_pile_under_a_far_heavier_ball_sleeps() {
    for seed in 0..24 {
        let mut random = Sampler::new(seed);
        let mut world = heap(seed, 20 + random.below(30) as u32, |def| def.mass = fx(1.0));
        world.add(with(ball(0.0, 290.0, 40.0), |def| {
            def.mass = fx(random.scale(10.0, 1000.0))
        }));
        world.settle(1500);
    }
    for mass in [5.0, 10.0, 14.0, 20.0, 50.0, 200.0, 1000.0] {
        for layers in [1, 3, 6] {
            let mut world = floored();
            (0..layers)
                .for_each(|layer| _ = world.add(ball(0.0, 20.0 + 40.0 * f64::from(layer), 20.0)));
            world.add(with(
                ball(0.0, 30.0 + 40.0 * f64::from(layers), 20.0),
                |def| def.mass = fx(mass),
            ));
            world.run(900);
            assert!(world.all_asleep(), "{mass} on {layers}");
        }
    }
}
