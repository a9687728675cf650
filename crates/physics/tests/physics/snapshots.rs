//! Damaged and hostile snapshots.

use pomona_physics::{Backend, Error, World};
use xxhash_rust::xxh3::xxh3_64;

use crate::fuzzer::Fuzzer;
use crate::support::*;

/// A small world with some of everything.
fn sample(seed: u64) -> Vec<u8> {
    let mut fuzzer = Fuzzer::new(seed);
    let mut world = fuzzer.world();
    let surplus: Vec<_> = world.bodies().skip(8).map(|body| body.id()).collect();
    surplus
        .into_iter()
        .for_each(|id| world.remove_body(id).unwrap());
    for _ in 0..100 {
        fuzzer.random_call(&mut world);
        world.step();
    }
    world.snapshot()
}

/// Gives changed bytes a checksum that matches, as someone who meant harm would.
fn resealed(mut bytes: Vec<u8>) -> Vec<u8> {
    bytes.truncate(bytes.len().saturating_sub(8));
    bytes.extend(xxh3_64(&bytes).to_le_bytes());
    bytes
}

#[test]
fn every_cut_and_every_flipped_bit_is_refused() {
    let bytes = sample(1);
    let is_refused = |bytes: &[u8]| matches!(World::restore(bytes), Err(Error::BadSnapshot { .. }));
    assert!((0..bytes.len()).all(|length| is_refused(&bytes[..length])));
    assert!(
        (0..8 * bytes.len())
            .all(|bit| is_refused(&with(bytes.clone(), |bytes| bytes[bit / 8] ^= 1 << (bit % 8))))
    );
    assert!(is_refused(&[bytes, vec![0; 1 << 20]].concat()));
}

#[test]
fn a_forged_snapshot_is_refused_or_gives_a_world_that_steps() {
    let (mut accepted, mut refused) = (0, 0);
    for seed in 0..12 {
        let (bytes, mut random) = (sample(seed), Sampler::new(seed));
        let mut reused = World::restore(&bytes).unwrap();
        for _ in 0..800 {
            let mut forged = bytes.clone();
            let at = random.below(bytes.len() / 4 - 2) * 4;
            match random.below(8) {
                0 => forged.truncate(at),
                1 => forged.extend_from_within(at..),
                2 | 3 => forged[at..at + 4].copy_from_slice(
                    &[i32::MIN, i32::MAX, -1, 0, 1 << 29][random.below(5)].to_le_bytes(),
                ),
                _ => forged[at + random.below(4)] ^= 1 << random.below(8),
            }
            let (forged, before) = (resealed(forged), reused.hash());
            let outcome = reused.restore_into(&forged).map(|()| reused.hash());
            assert_eq!(outcome, World::restore(&forged).map(|world| world.hash()));
            let Ok(mut world) = World::restore(&forged) else {
                assert_eq!(reused.hash(), before);
                refused += 1;
                continue;
            };
            accepted += 1;
            world.set_backend(Backend::Scalar);
            assert_eq!(world.contacts().count(), world.touching().count());
            world.run(2);
            assert_eq!(World::restore(&world.snapshot()), Ok(world));
        }
    }
    assert!(accepted > 1000 && refused > 1000, "{accepted}, {refused}");
}

#[test]
fn a_huge_count_is_refused_before_anything_is_allocated() {
    let mut bytes = World::default().snapshot();
    let body_count = bytes.len() - 8 - 5 * 4;
    bytes[body_count..body_count + 4].copy_from_slice(&200_000_u32.to_le_bytes());
    let bytes = resealed(bytes);
    let refusal = Err(Error::BadSnapshot {
        reason: "it counts more than it holds",
    });
    assert_eq!(
        allocation_counter::measure(|| assert_eq!(World::restore(&bytes), refusal)).bytes_total,
        0
    );
}

#[test]
fn a_settled_pile_takes_under_128_bytes_a_body_even_if_no_two_are_alike() {
    let mut world = heap(2, 300, |def| def.material.friction = def.radius / 30);
    world.settle(2000);
    assert!(
        world.snapshot().len() <= 128 * 300,
        "{}",
        world.snapshot().len()
    );
}

#[test]
fn a_pile_at_rest_takes_under_64_bytes_a_body_awake_or_asleep() {
    let mut world = heap(2, 300, |_| {});
    while !world.all_asleep() {
        world.step();
        assert!(
            world.steps() < 120 || world.snapshot().len() <= 64 * 300,
            "{}",
            world.snapshot().len()
        );
    }
}

#[test]
fn contacts_far_apart_among_the_slots_are_restored() {
    let mut world = floored();
    let ids: Vec<_> = (0..9000)
        .map(|index| world.add(ball(f64::from(index % 2) * 50.0, 10.0, 10.0)))
        .collect();
    ids[1..8999]
        .iter()
        .for_each(|&id| world.remove_body(id).unwrap());
    world.set_position(ids[8999], at(90.0, 10.0)).unwrap();
    world.run(2);
    let restored = World::restore(&world.snapshot()).unwrap();
    assert!(
        restored
            .touching()
            .map(|(body, _)| body)
            .eq([ids[0], ids[8999]])
    );
}

/// Release 0.1.0 wrote it: three balls were added on a floor, the first was removed, the others
/// slept, and a fourth was then thrown in the first's slot, for one step.
#[test]
fn a_snapshot_of_the_first_version_is_restored() {
    let mut world = World::restore(include_bytes!("first-version.snapshot")).unwrap();
    let seen: Vec<_> = world
        .bodies()
        .map(|body| (floats(body.position()).map(f64::round), body.is_asleep()))
        .collect();
    assert_eq!(
        seen,
        [
            ([2.0, 300.0], false),
            ([100.0, 20.0], true),
            ([200.0, 30.0], true)
        ]
    );
    let thrown = world.bodies().next().unwrap().id();
    assert_near(world.velocity(thrown)[0], 120.0, 0.01);
    assert_eq!(world.touching().count(), 2);
    assert_ne!(thrown, World::default().add(ball(0.0, 0.0, 5.0)));
    assert_eq!(World::restore(&world.snapshot()).as_ref(), Ok(&world));
    world.run(10);
    assert_near(world.place(thrown)[0], 22.0, 0.01);
}

#[test]
fn a_snapshot_replaces_whatever_its_buffer_held() {
    let mut bytes = heap(1, 30, |_| {}).snapshot();
    let world = heap(2, 5, |_| {});
    world.snapshot_into(&mut bytes);
    assert_eq!(World::restore(&bytes).unwrap(), world);
}
