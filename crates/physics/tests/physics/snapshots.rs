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
fn a_snapshot_replaces_whatever_its_buffer_held() {
    let mut bytes = heap(1, 30, |_| {}).snapshot();
    let world = heap(2, 5, |_| {});
    world.snapshot_into(&mut bytes);
    assert_eq!(World::restore(&bytes).unwrap(), world);
}
