//! A large world is cut into patches, and keeps its promises across their borders.

use pomona_physics::{BodyDef, BodyId, Collider, JointDef, Phase, World};

use crate::support::*;

fn defs(world: &World) -> Vec<BodyDef> {
    world.bodies().map(|body| body.def()).collect()
}

/// A row of balls along x, with its middle at the origin.
fn row(world: &mut World, count: u32, pitch: f64, dress: impl Fn(&mut BodyDef)) -> Vec<BodyId> {
    let x = |index: u32| pitch * (f64::from(index) - f64::from(count - 1) / 2.0);
    (0..count)
        .map(|index| world.add(with(ball(x(index), 0.0, 5.0), &dress)))
        .collect()
}

#[test]
fn piles_in_one_world_move_as_each_would_alone_even_when_the_last_has_a_step_redone() {
    let floors = [0.0, 2000.0, 4000.0];
    let mut together = World::default();
    let mut alone = floors.map(|floor| {
        together.add_tray(floor as u64, 1100, [0.0, floor]);
        with(World::default(), |world| {
            _ = world.add_tray(floor as u64, 1100, [0.0, floor])
        })
    });
    let cannonball = with(ball(0.0, 4600.0, 40.0), |def| {
        (def.velocity, def.mass) = (at(500.0, -3900.0), fx(500.0));
    });
    let (mut redone, mut most_crowds) = (0, 0);
    for step in 0..60 {
        if step == 30 {
            together.add(cannonball);
            alone[2].add(cannonball);
        }
        let mut crowds = 0;
        together.step_observed(|phase| crowds += u32::from(phase == Phase::Solve));
        alone.iter_mut().for_each(World::step);

        let redos = together.stats().substeps / together.settings().substeps - 1;
        redone += redos;
        // Only the pile that was struck is solved again.
        most_crowds = most_crowds.max(crowds - redos);
        assert!(
            defs(&together) == alone.each_ref().map(defs).concat(),
            "step {step}"
        );
        let events = |world: &World| [world.impacts().len(), world.contact_events().len()];
        let apart = [0, 1].map(|kind| alone.iter().map(|world| events(world)[kind]).sum::<usize>());
        assert_eq!(events(&together), apart, "step {step}");
    }
    assert!(redone > 0 && most_crowds == 3, "{redone} and {most_crowds}");
}

#[test]
fn piles_move_as_each_would_alone_in_a_patch_of_more_rows_than_16_bits_can_name() {
    let floors = [0.0, 1000.0, 2000.0, 3000.0];
    let mut together = World::default();
    let mut alone = floors.map(|floor| {
        together.add_tray(floor as u64, 1100, [0.0, floor]);
        with(World::default(), |world| {
            _ = world.add_tray(floor as u64, 1100, [0.0, floor])
        })
    });
    // Joints between bystanders make one patch of the four.
    let pegs = floors.map(|floor| {
        together.add(with(ball(9000.0, floor + 50.0, 5.0), |def| {
            def.pinned = true
        }))
    });
    for ends in pegs.windows(2) {
        together
            .add_joint(&JointDef::new(ends[0], ends[1], fx(1000.0)))
            .unwrap();
    }
    for step in 0..40 {
        together.step();
        alone.iter_mut().for_each(World::step);
        assert!(
            defs(&together)[..4400] == alone.each_ref().map(defs).concat(),
            "step {step}"
        );
    }
    assert!(
        together.stats().patches == 1 && together.stats().contacts > 4000,
        "{:?}",
        together.stats()
    );
}

#[test]
fn a_body_struck_into_a_crowd_that_was_already_solved_meets_it_and_disturbs_no_other() {
    let mut world = World::default();
    let [lower, _] = [0.0, 56.0].map(|y| {
        row(&mut world, 1101, 20.0, |def| {
            (def.position.y, def.velocity) = (fx(y), at(30.0, 0.0))
        })
    });
    world.step();
    let (mut control, [x, y]) = (world.clone(), world.place(lower[550]));
    world.add(with(ball(x, y + 66.1, 5.0), |def| {
        (def.velocity, def.mass) = (at(30.0, -3000.0), fx(500.0))
    }));
    let mut solves = 0;
    world.step_observed(|phase| solves += u32::from(phase == Phase::Solve));
    control.step();

    // Two crowds, and then one.
    let redos = world.stats().substeps / world.settings().substeps - 1;
    assert!(redos > 0 && solves == 2 + redos, "{redos} and {solves}");
    let differs = |&&id: &&BodyId| world.body(id).unwrap().def() != control.body(id).unwrap().def();
    assert!(lower.iter().filter(differs).eq([&lower[550]]));
}

#[test]
fn a_pile_across_borders_is_firm_lists_its_contacts_in_order_and_sleeps_and_wakes_whole() {
    let mut world = World::default();
    let ids = world.add_tray(3, 4400, [0.0, 0.0]);
    let mut touching = std::collections::BTreeSet::new();
    let order = |(body, other): (BodyId, Collider)| match other {
        Collider::Body(other) => (body.index(), false, other.index()),
        Collider::Wall(wall) => (body.index(), true, wall.index()),
    };
    while !world.all_asleep() {
        world.step();
        assert!(
            world.steps() < 1500
                && [0, 4400].contains(&world.bodies().filter(|body| body.is_asleep()).count())
        );
        assert!(
            world
                .impacts()
                .iter()
                .map(|it| order((it.body, it.other)))
                .is_sorted()
        );
        for event in world.contact_events() {
            let pair = order((event.body, event.other));
            assert!(if event.began {
                touching.insert(pair)
            } else {
                touching.remove(&pair)
            });
        }
    }
    assert_eq!(world.stats().patches, 4);
    assert!(world.touching().map(order).eq(touching));
    let places = defs(&world);
    for (index, one) in places.iter().enumerate() {
        let gap = |other: &BodyDef| {
            let [x, y] = floats(other.position - one.position);
            x.hypot(y) - (one.radius + other.radius).to_num::<f64>()
        };
        let near = places[..index]
            .iter()
            .filter(|other| other.position.x.dist(one.position.x) < 20);
        assert!(near.map(gap).all(|gap| gap > -0.7), "{index}");
    }

    world.wake(ids[0]).unwrap();
    world.step();
    assert_eq!(world.stats().awake_bodies, 4400);
}

#[test]
fn a_push_goes_through_a_border_and_keeps_its_momentum() {
    let mut world = weightless();
    let ids = row(&mut world, 2100, 13.0, |def| {
        def.material.restitution = fx(0.0)
    });
    // The border is between the two in the middle.
    world.set_velocity(ids[1047], at(600.0, 0.0)).unwrap();
    world.run(60);
    let momentum = |ids: &[BodyId]| ids.iter().map(|&id| world.velocity(id)[0]).sum::<f64>();
    assert_eq!(world.stats().patches, 2);
    assert_near(momentum(&ids), 600.0, 6.0);
    assert!(momentum(&ids[1050..]) > 450.0, "{}", momentum(&ids[1050..]));
}

#[test]
fn a_bouncy_impact_or_a_joint_across_a_border_joins_the_patches() {
    let mut cradle = weightless();
    let ids = row(&mut cradle, 2100, 14.0, |def| {
        def.material.restitution = fx(1.0)
    });
    let mut tied = cradle.clone();
    cradle.set_velocity(ids[1030], at(300.0, 0.0)).unwrap();
    cradle.step();
    assert_eq!(cradle.stats().patches, 2);
    cradle.run(40);
    let moving: Vec<_> = ids
        .iter()
        .filter(|&&id| cradle.velocity(id)[0].abs() > 1.0)
        .collect();
    assert!(
        cradle.stats().patches == 1 && moving.len() == 1 && *moving[0] > ids[1060],
        "{moving:?}"
    );
    assert_near(cradle.velocity(*moving[0])[0], 300.0, 1.0);

    tied.add_joint(&JointDef::new(ids[1049], ids[1050], fx(14.0)))
        .unwrap();
    tied.set_velocity(ids[1049], at(0.0, 200.0)).unwrap();
    tied.run(100);
    let [first, second] = [1049, 1050].map(|at| tied.body(ids[at]).unwrap().position());
    assert_near(first.distance(second).to_num(), 14.0, 0.2);
}

#[test]
fn a_pile_that_is_deep_only_across_borders_sleeps() {
    let mut world = World::default();
    world.add_box(250.0, 4000.0);
    let mut random = Sampler::new(1);
    for index in 0..4200 {
        let x = 16.0 * f64::from(index % 30) - 232.0
            + random.between(-0.5, 0.5)
            + f64::from(index / 30 % 2) * 8.0;
        world.add(ball(
            x,
            8.0 + 16.0 * f64::from(index / 30),
            random.between(6.5, 7.5),
        ));
    }
    world.step();
    assert_eq!(world.stats().patches, 4);
    world.settle(3600);
    assert!(world.contacts().all(|contact| contact.gap > -1.6));
}

#[test]
fn patches_heaped_on_one_spot_are_cut_short_alike_whatever_came_before() {
    let mut world = weightless();
    let ids = row(&mut world, 2100, 14.0, |_| {});
    world.step();
    for (index, &id) in (0..).zip(&ids[600..1500]) {
        world
            .set_position(id, at(f64::from(index % 7), 100.0 + f64::from(index % 11)))
            .unwrap();
    }
    for step in 0..4 {
        let mut fresh = World::restore(&world.snapshot()).unwrap();
        world.step();
        fresh.step();
        assert_same(&world, &fresh, &format!("step {step}"));
        assert!(
            world.stats().patches == 2 && world.stats().pairs > 1 << 17,
            "{:?}",
            world.stats()
        );
    }
}
