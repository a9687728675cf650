//! Joints, against the closed-form answers.

use std::f64::consts::TAU;

use pomona_physics::{Anchor, BodyId, Fx, JointDef, JointId, JointKind, Material, World};

use crate::support::*;

fn spring(frequency: f64, damping_ratio: f64) -> JointKind {
    JointKind::Spring {
        frequency: fx(frequency),
        damping_ratio: fx(damping_ratio),
    }
}

fn join(
    world: &mut World,
    a: BodyId,
    b: impl Into<Anchor>,
    length: f64,
    kind: JointKind,
) -> JointId {
    let def = with(JointDef::new(a, b, fx(length)), |def| def.kind = kind);
    world.add_joint(&def).unwrap()
}

fn weight(world: &mut World, [x, y]: [f64; 2], mass: f64) -> BodyId {
    world.add(with(ball(x, y, 4.0), |def| def.mass = fx(mass)))
}

fn span(world: &World, def: &JointDef) -> f64 {
    let position = |id| world.body(id).unwrap().position();
    let end = match def.b {
        Anchor::Body(b) => position(b),
        Anchor::Point(point) => point,
        _ => unreachable!(),
    };
    position(def.a).distance(end).to_num()
}

/// How much longer all the joints are than they should be, as a share.
fn stretch(world: &World) -> f64 {
    let length = |def: JointDef| def.length.to_num::<f64>();
    let excess = world
        .joints()
        .map(|(_, def)| (span(world, &def) - length(def)).max(0.0));
    excess.sum::<f64>() / world.joints().map(|(_, def)| length(def)).sum::<f64>()
}

/// Twenty links from the origin, `spacing` apart, of which the last is `load` times as heavy. The
/// joints are added in a random order, and either way round.
fn rope(
    world: &mut World,
    random: &mut Sampler,
    [dx, dy]: [f64; 2],
    length: f64,
    load: f64,
    kind: JointKind,
) -> Vec<BodyId> {
    let mass = random.scale(0.01, 30.0);
    let bodies: Vec<_> = (1..=20)
        .map(|link| {
            weight(
                world,
                [dx, dy].map(|part| part * f64::from(link)),
                if link == 20 { mass * load } else { mass },
            )
        })
        .collect();
    let mut order: Vec<_> = (0..20).collect();
    while !order.is_empty() {
        match order.swap_remove(random.below(order.len())) {
            0 => join(world, bodies[0], at(0.0, 0.0), length, kind),
            link => {
                let first = random.below(2);
                join(
                    world,
                    bodies[link - first],
                    bodies[link + first - 1],
                    length,
                    kind,
                )
            }
        };
    }
    bodies
}

#[test]
fn a_rope_of_twenty_links_with_a_weight_of_ten_never_stretches_two_percent() {
    for seed in 0..24 {
        let mut random = Sampler::new(seed);
        let mut world = World::default();
        let length = random.scale(10.0, 60.0);
        let direction = [[0.0, -1.0], [1.0, 0.0], random.direction()][seed as usize % 3];
        let kind = [JointKind::Rigid, JointKind::Rope][seed as usize % 2];
        let bodies = rope(
            &mut world,
            &mut random,
            direction.map(|part| part * length),
            length,
            10.0,
            kind,
        );
        let mass: f64 = world.bodies().map(|body| body.mass().to_num::<f64>()).sum();
        let (energy, mut lowest) = (world.energy(), 0.0_f64);
        for step in 0..600 {
            world.step();
            lowest = lowest.min(world.place(bodies[19])[1]);
            assert!(
                stretch(&world) < 0.02,
                "seed {seed}, step {step}: {}",
                stretch(&world)
            );
            let gained_height = (world.energy() - energy) / mass / GRAVITY;
            assert!(
                gained_height < 0.2 * length,
                "seed {seed}, step {step}: {gained_height}"
            );
        }
        assert!(lowest < -15.0 * length, "seed {seed}");
    }
}

#[test]
fn a_rope_holds_a_weight_a_hundred_times_a_link_s() {
    for kind in [JointKind::Rigid, JointKind::Rope] {
        let mut world = World::default();
        rope(
            &mut world,
            &mut Sampler::new(1),
            [20.0, 0.0],
            20.0,
            100.0,
            kind,
        );
        for _ in 0..600 {
            world.step();
            assert!(stretch(&world) < 0.02, "{kind:?}: {}", stretch(&world));
        }
    }
}

#[test]
fn a_pendulum_keeps_its_period_its_length_and_its_energy() {
    for seed in 0..12 {
        let mut random = Sampler::new(seed);
        let (length, angle) = (random.scale(30.0, 600.0), random.between(0.1, 1.2));
        let mut world = World::default();
        let bob = weight(
            &mut world,
            [length * angle.sin(), -length * angle.cos()],
            1.0,
        );
        join(
            &mut world,
            bob,
            at(0.0, 0.0),
            length,
            [JointKind::Rigid, JointKind::Rope][seed as usize % 2],
        );
        let (energy, mut crossings) = (world.energy(), Vec::new());
        for step in 0..900 {
            let before = world.place(bob)[0];
            world.step();
            let [x, y] = world.place(bob);
            assert_near(x.hypot(y), length, 0.02);
            if before > 0.0 && x <= 0.0 {
                crossings.push((f64::from(step) + before / (before - x)) / 60.0);
            }
        }
        let period = TAU
            * (length / GRAVITY).sqrt()
            * (1.0 + angle.powi(2) / 16.0 + 11.0 * angle.powi(4) / 3072.0);
        assert_near(crossings[1] - crossings[0], period, period / 200.0);
        let swing = GRAVITY * length * (1.0 - angle.cos());
        assert_near(world.energy(), energy, swing / 20.0);
    }
}

#[test]
fn a_slack_rope_does_nothing_where_a_rod_pushes() {
    let fall = |kind: Option<JointKind>| {
        let mut world = World::default();
        let id = weight(&mut world, [0.0, 100.0], 1.0);
        kind.map(|kind| join(&mut world, id, at(0.0, 0.0), 100.0, kind));
        [30, 90].map(|steps| {
            world.run(steps);
            world.place(id)[1]
        })
    };
    let (free, rope, rod) = (
        fall(None),
        fall(Some(JointKind::Rope)),
        fall(Some(JointKind::Rigid)),
    );
    assert_eq!(rope[0], free[0]);
    assert_near(rope[1], -100.0, 0.01);
    assert_near(rod[1], 100.0, 0.01);
}

#[test]
fn a_spring_oscillates_at_its_frequency_and_dies_away_at_its_ratio() {
    for seed in 0..20 {
        let mut random = Sampler::new(seed);
        let (frequency, ratio) = (random.scale(0.2, 2.0), random.between(-0.1, 0.5).max(0.0));
        let mut world = weightless();
        let masses = [random.scale(0.1, 100.0), random.scale(0.1, 100.0)];
        let [a, b] = [0, 1].map(|end| weight(&mut world, [150.0 * end as f64, 0.0], masses[end]));
        join(&mut world, a, b, 100.0, spring(frequency, ratio));
        let (natural, slowed) = (TAU * frequency, (1.0 - ratio * ratio).sqrt());
        for step in 1..=180 {
            world.step();
            let turn = natural * f64::from(step) / 60.0;
            let (sin, cos) = (turn * slowed).sin_cos();
            let expected = 100.0 + 50.0 * (-ratio * turn).exp() * (cos + ratio / slowed * sin);
            assert_near(world.place(b)[0] - world.place(a)[0], expected, 2.0);
        }
        let center = (world.place(a)[0] * masses[0] + world.place(b)[0] * masses[1])
            / (masses[0] + masses[1]);
        assert_near(center, 150.0 * masses[1] / (masses[0] + masses[1]), 0.1);
    }
}

#[test]
fn many_of_the_stiffest_springs_on_one_light_body_come_to_rest() {
    let mut world = World::default();
    let hub = weight(&mut world, [5.0, 3.0], 1.0);
    for spoke in 0..24 {
        let (sin, cos) = (f64::from(spoke) * TAU / 24.0).sin_cos();
        join(
            &mut world,
            hub,
            at(100.0 * cos, 100.0 * sin),
            95.0,
            spring(30.0, 0.1),
        );
    }
    world.settle(300);
    assert_near(world.place(hub)[0], 0.0, 0.1);
}

#[test]
fn a_weight_stretches_a_spring_by_gravity_over_the_square_of_its_angular_frequency() {
    for frequency in [0.5, 3.0, 30.0] {
        let mut world = World::default();
        let id = weight(&mut world, [0.0, -50.0], 7.0);
        join(&mut world, id, at(0.0, 0.0), 50.0, spring(frequency, 1.0));
        world.settle(600);
        let expected = GRAVITY / (TAU * frequency).powi(2);
        assert_near(-world.place(id)[1] - 50.0, expected, expected / 100.0);
    }
}

#[test]
fn no_joint_drags_a_body_through_a_wall() {
    for seed in 0..30 {
        let mut random = Sampler::new(seed);
        let mut world = floored();
        let radius = random.scale(2.0, 50.0);
        let id = world.add(ball(random.between(-200.0, 200.0), radius + 40.0, radius));
        let kind = [JointKind::Rigid, JointKind::Rope, spring(30.0, 0.0)][seed as usize % 3];
        join(
            &mut world,
            id,
            at(0.0, -random.scale(20.0, 5000.0)),
            5.0,
            kind,
        );
        for step in 0..200 {
            world.step();
            assert!(world.place(id)[1] > 0.0, "seed {seed}, step {step}");
        }
    }
}

#[test]
fn a_rope_over_a_peg_holds_two_equal_weights_and_sleeps() {
    let mut world =
        world_with(|settings| (settings.damping, settings.angular_damping) = (fx(2.0), fx(2.0)));
    world
        .add_wall(&with(wall([0.0, -44.0], [0.0, -44.0]), |def| {
            def.radius = fx(40.0)
        }))
        .unwrap();
    let ids: Vec<_> = (-15..=15_i32)
        .map(|link| {
            weight(
                &mut world,
                [10.0 * f64::from(link), 0.0],
                if link.abs() == 15 { 10.0 } else { 1.0 },
            )
        })
        .collect();
    // Links that rolled freely would run off the peg.
    let rough = with(Material::default(), |material| {
        material.rolling_resistance = fx(0.5)
    });
    ids.iter()
        .for_each(|&id| world.set_material(id, rough).unwrap());
    for ends in ids.windows(2) {
        join(&mut world, ends[0], ends[1], 10.0, JointKind::Rope);
    }
    world.settle(1200);
    assert!(stretch(&world) < 0.02 && world.place(ids[15])[1] > -2.0);
}

#[test]
fn a_joint_bears_what_is_under_its_break_force_and_no_more() {
    for seed in 0..30 {
        let mut random = Sampler::new(seed);
        let (mass, substeps) = (random.scale(0.01, 1000.0), 4 + random.below(13) as u32);
        let kind = [JointKind::Rigid, JointKind::Rope, spring(5.0, 2.0)][seed as usize % 3];
        for margin in [1.1, 0.9] {
            let mut world = world_with(|settings| settings.substeps = substeps);
            let id = weight(&mut world, [0.0, -50.0], mass);
            let def = with(JointDef::new(id, at(0.0, 0.0), fx(50.0)), |def| {
                (def.kind, def.break_force) = (kind, Some(fx(margin * mass * GRAVITY)));
            });
            let (joint, mut broken) = (world.add_joint(&def).unwrap(), Vec::new());
            for _ in 0..120 {
                world.step();
                broken.extend(
                    world
                        .broken_joints()
                        .iter()
                        .map(|event| (event.joint, event.def)),
                );
            }
            if margin > 1.0 {
                assert_near(
                    world.joint_tension(joint).unwrap().to_num(),
                    mass * GRAVITY,
                    mass * 10.0,
                );
                assert!(broken.is_empty() && world.all_asleep(), "seed {seed}");
            } else {
                assert_eq!((broken, world.joint(joint)), (vec![(joint, def)], None));
                assert!(world.place(id)[1] < -1000.0);
            }
        }
    }
}

#[test]
fn a_thread_does_not_stop_a_cannonball() {
    let mut world = weightless();
    let id = world.add(with(ball(0.0, 0.0, 10.0), |def| {
        def.velocity = at(2000.0, 0.0)
    }));
    let thread = with(JointDef::new(id, at(0.0, 0.0), fx(100.0)), |def| {
        (def.kind, def.break_force) = (JointKind::Rope, Some(fx(1000.0)));
    });
    world.add_joint(&thread).unwrap();
    world.run(10);
    assert_eq!(world.joints().count(), 0);
    assert_near(world.velocity(id)[0], 2000.0, 10.0);
}

#[test]
fn a_rope_sleeps_whole_and_wakes_whole() {
    let mut world = world_with(|settings| settings.damping = fx(2.0));
    let bodies = rope(
        &mut world,
        &mut Sampler::new(3),
        [12.0, -16.0],
        20.0,
        10.0,
        JointKind::Rope,
    );
    world.settle(1200);
    assert_near(world.place(bodies[19])[0], 0.0, 0.5);
    assert!(world.islands().iter().all(|&(_, island)| island == 0));
    let (joint, def) = world.joints().next().unwrap();
    world.set_joint(joint, &def).unwrap();
    assert!(world.all_asleep());

    let height_after = |change: &dyn Fn(&mut World)| {
        let mut world = with(world.clone(), change);
        world.step();
        assert!(!world.sleeps(bodies[19]));
        world.run(30);
        world.place(bodies[19])[1]
    };
    let shorter = with(def, |def| def.length = fx(10.0));
    assert_near(
        height_after(&|world| world.wake(bodies[0]).unwrap()),
        -400.0,
        0.5,
    );
    assert!(height_after(&|world| world.set_joint(joint, &shorter).unwrap()) > -391.0);
    assert!(height_after(&|world| world.remove_joint(joint).unwrap()) < -450.0);
    assert!(height_after(&|world| world.remove_body(bodies[5]).unwrap()) < -450.0);
}

#[test]
fn a_bridge_slack_or_taut_bears_a_heavy_ball_and_sleeps() {
    for (kind, length) in [
        (JointKind::Rigid, 20.0),
        (JointKind::Rope, 20.0),
        (JointKind::Rope, 22.0),
    ] {
        let mut world = world_with(|settings| {
            (settings.damping, settings.angular_damping) = (Fx::ONE, Fx::ONE)
        });
        let mut last = Anchor::Point(at(-200.0, 0.0));
        for link in 1..20 {
            let id = world.add(ball(20.0 * f64::from(link) - 200.0, 0.0, 8.0));
            join(&mut world, id, last, length, kind);
            last = id.into();
        }
        let id = world.bodies().last().unwrap().id();
        join(&mut world, id, at(200.0, 0.0), length, kind);
        let load = world.add(with(ball(-60.0, 150.0, 30.0), |def| def.mass = fx(10.0)));
        world.settle(1800);
        assert!(
            world.touching_body(load).count() > 0 && stretch(&world) < 0.02,
            "{kind:?}, {length}"
        );
    }
}

#[test]
fn a_net_hangs_firm_and_sleeps() {
    let mut world = world_with(|settings| settings.damping = fx(2.0));
    let mut knots = Vec::new();
    for index in 0..144 {
        let (x, y) = (20.0 * (index % 12) as f64, -20.0 * (index / 12) as f64);
        knots.push(world.add(with(ball(x, y, 4.0), |def| def.velocity = at(-y, 0.0))));
        let above = if index < 12 {
            at(x, 20.0).into()
        } else {
            Anchor::Body(knots[index - 12])
        };
        join(&mut world, knots[index], above, 20.0, JointKind::Rigid);
        if index % 12 > 0 {
            join(
                &mut world,
                knots[index],
                knots[index - 1],
                20.0,
                JointKind::Rigid,
            );
        }
    }
    world.settle(1200);
    assert!(stretch(&world) < 0.02, "{}", stretch(&world));
}

#[test]
fn joined_bodies_collide_unless_the_joint_would_fight_that() {
    let mut world = weightless();
    let [a, b] = [0.0, 10.0].map(|x| world.add(ball(x, 0.0, 20.0)));
    let joint = join(&mut world, a, b, 10.0, JointKind::Rope);
    world.settle(60);
    assert_eq!((world.place(b), world.touching().count()), ([10.0, 0.0], 0));
    let longer = with(world.joint(joint).unwrap(), |def| def.length = fx(100.0));
    world.set_joint(joint, &longer).unwrap();
    world.run(60);
    assert!(span(&world, &longer) > 39.9);
}

#[test]
fn a_joint_holds_across_a_world_that_is_solved_in_regions() {
    let mut world = floored();
    let ids: Vec<_> = (0..2500)
        .map(|index| world.add(ball(11.0 * f64::from(index) - 14_000.0, 4.0, 4.0)))
        .collect();
    for (id, y) in [(ids[5], 500.0), (ids[1500], 450.0)] {
        world.set_position(id, at(0.0, y)).unwrap();
    }
    join(&mut world, ids[5], at(0.0, 550.0), 50.0, JointKind::Rope);
    join(&mut world, ids[5], ids[1500], 50.0, JointKind::Rope);
    world.run(20);
    assert_near(world.place(ids[1500])[1], 450.0, 0.01);
}
