//! The backend, a clone and a snapshot change nothing. The scalar backend also checks every sum for overflow.

use pomona_physics::{Backend, Fx, Groups, JointDef, Part, Sensor, World};

use crate::fuzzer::Fuzzer;
use crate::support::*;

#[test]
fn under_any_use_a_scalar_world_restored_at_every_step_keeps_up_with_a_vector_one() {
    let mut slept = 0;
    for seed in 0..40 {
        let (mut first, mut second) = (Fuzzer::new(seed), Fuzzer::new(seed));
        let (mut vector, mut scalar) = (first.world(), second.world());
        let steps =
            if seed % 2 == 0 { 400 } else { 100 } / if vector.body_count() > 100 { 10 } else { 1 };
        for step in 0..steps {
            first.random_call(&mut vector);
            second.random_call(&mut scalar);
            scalar = World::restore(&scalar.snapshot()).unwrap();
            scalar.set_backend(Backend::Scalar);
            vector.step();
            scalar.step();
            assert_same(&vector, &scalar, &format!("seed {seed}, step {step}"));
        }
        assert_eq!(vector.contacts().count(), vector.touching().count());
        slept += u32::from(vector.bodies().any(|body| body.is_asleep()));
    }
    assert!(slept >= 3, "{slept}");
}

#[test]
fn a_copy_taken_mid_impact_or_asleep_has_the_same_hash_at_every_later_step() {
    type Moment = fn(&World) -> bool;
    let moments: [Moment; 2] = [|world| world.impacts().len() > 5, World::all_asleep];
    for moment in moments {
        let mut world = heap(4, 150, |def| def.material.restitution = fx(0.5));
        while !moment(&world) {
            world.step();
        }
        let stored = postcard::to_stdvec(&world).unwrap();
        let mut copies = [
            world.clone(),
            World::restore(&world.snapshot()).unwrap(),
            postcard::from_bytes(&stored).unwrap(),
        ];
        let id = world.bodies().next().unwrap().id();
        for step in 0..200 {
            for world in copies.iter_mut().chain([&mut world]) {
                if step == 50 {
                    world.apply_impulse(id, at(300.0, 2000.0)).unwrap();
                }
                world.step();
            }
            copies
                .iter()
                .for_each(|copy| assert_same(&world, copy, &format!("step {step}")));
        }
    }
}

#[test]
fn the_least_change_shows_in_the_hash_of_its_part_alone() {
    let mut world = heap(1, 10, |_| {});
    world.run(30);
    let (body, (wall, def)) = (
        world.bodies().next().unwrap(),
        world.walls().next().unwrap(),
    );
    let changed_parts = |change: &dyn Fn(&mut World)| {
        let changed = with(world.clone(), change);
        assert_ne!(changed.hash(), world.hash());
        let parts = changed.hash_parts().into_iter().zip(world.hash_parts());
        parts
            .filter(|(new, old)| new != old)
            .map(|(new, _)| new.0)
            .collect::<Vec<_>>()
    };
    let nudge = at(1.0 / 65_536.0, 0.0);
    assert_eq!(
        changed_parts(&|world| world
            .set_position(body.id(), body.position() + nudge)
            .unwrap()),
        [Part::Bodies]
    );
    assert_eq!(
        changed_parts(&|world| world.move_wall(wall, def.a + nudge, def.b).unwrap()),
        [Part::Walls]
    );
    let (joint, sensor) = (
        JointDef::new(body.id(), nudge, Fx::ONE),
        Sensor::new(nudge, nudge, Fx::ONE),
    );
    let rougher = with(world.settings(), |settings| {
        settings.ground_friction = nudge.x
    });
    let changes: [&dyn Fn(&mut World); 5] = [
        &|world| world.set_angular_damping(body.id(), nudge.x).unwrap(),
        &|world| world.set_wall_groups(wall, Groups::DEFAULT).unwrap(),
        &|world| _ = world.add_joint(&joint).unwrap(),
        &|world| _ = world.add_sensor(sensor).unwrap(),
        &|world| world.set_settings(rougher).unwrap(),
    ];
    for (change, part) in changes.into_iter().zip([
        Part::Bodies,
        Part::Walls,
        Part::Forces,
        Part::Forces,
        Part::Settings,
    ]) {
        assert!(changed_parts(change).contains(&part), "{part:?}");
    }
}

#[test]
fn a_description_makes_the_same_body_again() {
    let mut world = Fuzzer::new(1).world();
    world.run(3);
    let mut copy = World::default();
    for body in world.bodies() {
        let id = copy.add(body.def());
        assert_eq!(copy.body(id).unwrap().def(), body.def());
    }
}
