//! Going back into a world's own memory.

use pomona_physics::{Backend, Cast, Groups, JointDef, PairRule, Sensor, World};

use crate::fuzzer::Fuzzer;
use crate::support::*;

/// A heap in mid fall, with some of everything that holds memory.
fn busy() -> World {
    let mut world = heap(5, 200, |def| def.ground_friction = fx(10.0));
    let ids: Vec<_> = world.bodies().map(|body| body.id()).collect();
    for pair in ids[..9].windows(2) {
        world
            .add_joint(&JointDef::new(pair[0], pair[1], fx(52.0)))
            .unwrap();
    }
    world
        .add_sensor(Sensor::new(at(-250.0, 200.0), at(250.0, 200.0), fx(20.0)))
        .unwrap();
    world
        .add_pair_rule(PairRule::new(Groups::ALL, Groups::ALL, fx(2.0)))
        .unwrap();
    world.run(30);
    world
}

#[test]
fn rolling_back_allocates_nothing_once_warm() {
    type Rewind = fn(&mut World, &World, &[u8]);
    let rewinds: [Rewind; 2] = [
        |world, saved, _| world.clone_from(saved),
        |world, _, bytes| world.restore_into(bytes).unwrap(),
    ];
    let start = busy();
    let expected = with(start.clone(), |world| world.run(8)).hash();
    let ray = Cast::new(at(0.0, 900.0), at(0.0, 0.0), fx(5.0));
    for rewind in rewinds {
        let (mut world, mut saved, mut bytes) = (start.clone(), World::default(), Vec::new());
        let mut frame = || {
            saved.clone_from(&start);
            start.snapshot_into(&mut bytes);
            rewind(&mut world, &saved, &bytes);
            world.run(8);
            assert_eq!(world.hash(), expected);
            assert_ne!(world.hash_parts(), start.hash_parts());
            assert!(world.cast(&ray).unwrap().is_some());
        };
        (0..4).for_each(|_| frame());
        assert_eq!(
            allocation_counter::measure(|| (0..4).for_each(|_| frame())).count_total,
            0
        );
    }
}

#[test]
fn nothing_is_left_of_what_a_world_held_before() {
    let (mut cloned, mut restored) = (busy(), busy());
    restored.set_backend(Backend::Scalar);
    for seed in 0..12 {
        let mut fuzzer = Fuzzer::new(seed);
        let mut world = if seed % 3 == 0 {
            heap(seed, 150, |_| {})
        } else {
            fuzzer.world()
        };
        world.run(3);
        cloned.clone_from(&world);
        restored.restore_into(&world.snapshot()).unwrap();
        assert!(restored.impacts().is_empty() && restored.backend() == Backend::Scalar);
        let ray = Cast::new(at(-200.0, 900.0), at(100.0, 0.0), fx(5.0));
        for world in [&mut world, &mut cloned, &mut restored] {
            assert_eq!(world.cast(&ray), world.clone().cast(&ray));
            world.run(5);
            world.cast(&ray).unwrap();
        }
        assert!(cloned == world && restored == world, "seed {seed}");
    }
}

#[test]
fn the_hash_is_that_of_the_snapshot_s_bytes() {
    for world in [World::default(), busy()] {
        assert!(world.snapshot().ends_with(&world.hash().to_le_bytes()));
    }
}
