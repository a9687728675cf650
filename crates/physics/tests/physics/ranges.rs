//! Outside its ranges the solver refuses or clamps.

use pomona_physics::{
    Blast, BodyDef, Cast, Error, Field, Fx, Groups, JointDef, JointKind, PairRule, Push, Sensor,
    Settings, Vec2, World, limits,
};

use crate::support::*;

#[test]
fn a_body_out_of_range_is_refused_by_name() {
    type Spoil = fn(&mut BodyDef, Fx);
    let spoils: [(&str, Spoil); 12] = [
        ("position", |def, value| def.position.y = value),
        ("radius", |def, value| def.radius = value),
        ("mass", |def, value| def.mass = value),
        ("friction", |def, value| def.material.friction = value),
        ("restitution", |def, value| def.material.restitution = value),
        ("rolling resistance", |def, value| {
            def.material.rolling_resistance = value
        }),
        ("adhesion", |def, value| def.material.adhesion = value),
        ("gravity scale", |def, value| def.gravity_scale = value),
        ("damping", |def, value| def.damping = value),
        ("angular damping", |def, value| def.angular_damping = value),
        ("ground friction", |def, value| def.ground_friction = value),
        ("force", |def, value| def.force.x = value),
    ];
    let mut world = World::default();
    for (name, spoil) in spoils {
        for value in [Fx::MIN, Fx::MAX] {
            let refusal = world.add_body(&with(ball(0.0, 0.0, 10.0), |def| spoil(def, value)));
            assert!(
                matches!(refusal, Err(Error::OutOfRange { what, .. }) if what == name),
                "{name}: {refusal:?}"
            );
        }
    }
    assert_eq!(world, World::default());
    assert_eq!(
        world
            .add_body(&ball(0.0, 0.0, 0.0))
            .unwrap_err()
            .to_string(),
        "radius is 0, but must be from 2 to 500"
    );
}

#[test]
fn a_refused_call_changes_nothing() {
    let mut world = World::default();
    let (floor, id) = (world.add_floor(), world.add(ball(0.0, 10.0, 10.0)));
    let joint = JointDef::new(id, at(0.0, 30.0), fx(20.0));
    let spring = |frequency, damping_ratio| {
        with(joint, |def| {
            def.kind = JointKind::Spring {
                frequency,
                damping_ratio,
            }
        })
    };
    let sensor = Sensor::new(Vec2::ZERO, Vec2::ZERO, Fx::ONE);
    let (joint_id, sensor_id) = (
        world.add_joint(&joint).unwrap(),
        world.add_sensor(sensor).unwrap(),
    );
    world.settle(60);
    let (before, huge) = (world.clone(), Vec2::new(Fx::MAX, Fx::MIN));
    let refusals = [
        world.set_position(id, huge),
        world.set_radius(id, fx(1.99)),
        world.set_mass(id, Fx::ZERO),
        world.set_force(id, huge),
        world.apply_impulse(id, huge),
        world.move_wall(floor, huge, huge),
        world.set_angular_damping(id, -Fx::ONE),
        world.set_ground_friction(id, Fx::MAX),
        world.add_joint(&JointDef::new(id, huge, Fx::ONE)).map(drop),
        world
            .add_joint(&with(joint, |def| def.length = Fx::ZERO))
            .map(drop),
        world.set_joint(
            joint_id,
            &with(joint, |def| def.break_force = Some(-Fx::ONE)),
        ),
        world.set_joint(joint_id, &spring(Fx::ZERO, Fx::ONE)),
        world.set_joint(joint_id, &spring(Fx::ONE, Fx::MAX)),
        world
            .add_sensor(Sensor::new(Vec2::ZERO, huge, Fx::ONE))
            .map(drop),
        world.set_sensor(sensor_id, with(sensor, |sensor| sensor.radius = -Fx::ONE)),
        world
            .cast(&Cast::new(Vec2::ZERO, Vec2::ZERO, Fx::MAX))
            .map(drop),
        world.set_settings(with(Settings::default(), |settings| {
            settings.angular_damping = Fx::MAX
        })),
        world.set_settings(with(Settings::default(), |settings| {
            settings.ground_friction = -Fx::ONE
        })),
        world
            .blast(&Blast::new(Vec2::ZERO, fx(-1.0), Fx::ONE))
            .map(drop),
        world.add_wall(&wall([0.0, 0.0], [0.0, 16_301.0])).map(drop),
        world
            .add_field(Field::new(Push::Acceleration(huge)))
            .map(drop),
        world
            .add_pair_rule(PairRule::new(Groups::ALL, Groups::ALL, Fx::MAX))
            .map(drop),
        world
            .cast_circle(huge, huge, Fx::ONE, Groups::ALL)
            .map(drop),
        world.set_settings(with(Settings::default(), |settings| settings.substeps = 0)),
        world.set_settings(with(Settings::default(), |settings| {
            settings.substeps = u32::MAX
        })),
    ];
    assert!(
        refusals
            .iter()
            .all(|refusal| matches!(refusal, Err(Error::OutOfRange { .. }))),
        "{refusals:?}"
    );
    assert_eq!(
        world.add_joint(&JointDef::new(id, id, Fx::ONE)),
        Err(Error::SameBody)
    );
    assert_eq!(world, before);
}

#[test]
fn speed_is_clamped_and_keeps_its_direction() {
    let mut world = weightless();
    let id = world.add(with(ball(0.0, 0.0, 2.0), |def| {
        (def.velocity, def.spin, def.angle) = (at(3e8, -4e8), Fx::MAX, Fx::MIN)
    }));
    assert_near(world.velocity(id)[0], 2400.0, 0.01);
    assert_near(world.velocity(id)[1], -3200.0, 0.01);
    assert_near(world.body(id).unwrap().spin().to_num(), 2000.0, 0.01);
    world.set_mass(id, *limits::MASS.start()).unwrap();
    world
        .apply_impulse(id, Vec2::new(*limits::IMPULSE.start(), Fx::ZERO))
        .unwrap();
    assert_near(world.velocity(id)[0], -4000.0, 0.01);
}

#[test]
fn a_body_stops_at_the_edge_of_the_world() {
    let mut world = World::default();
    let id = world.add(with(ball(16_000.0, 0.0, 10.0), |def| {
        def.velocity = at(4000.0, 0.0)
    }));
    world.settle(1000);
    assert_eq!(world.place(id), [16_300.0, -16_300.0]);
}

#[test]
fn a_stale_id_never_names_the_next_body_in_its_slot() {
    let mut world = floored();
    let old = world.add(ball(0.0, 10.0, 10.0));
    world.remove_body(old).unwrap();
    let new = world.add(ball(0.0, 10.0, 10.0));
    world.step();
    assert_eq!(new.index(), old.index());
    assert_eq!(
        world.add_joint(&JointDef::new(new, old, Fx::ONE)),
        Err(Error::StaleId)
    );
    assert!(world.body(old).is_none() && world.touching_body(old).next().is_none());
    assert_eq!(
        [world.remove_body(old), world.wake(old)],
        [Err(Error::StaleId), Err(Error::StaleId)]
    );
}

#[test]
fn a_full_world_says_so() {
    let mut world = World::default();
    let added = std::iter::repeat_with(|| world.add_field(Field::new(Push::Drag(Fx::ONE))))
        .take_while(Result::is_ok)
        .count();
    assert_eq!(added as u32, limits::MAX_FIELDS);
    assert_eq!(
        world
            .add_field(Field::new(Push::Drag(Fx::ONE)))
            .unwrap_err()
            .to_string(),
        "a world holds at most 64 fields"
    );
}
