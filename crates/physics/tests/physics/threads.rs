//! Threads change no result, however many there are and whatever order they work in.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use pomona_physics::{Backend, Pool, World};
use xxhash_rust::xxh3::xxh3_64;

use crate::fuzzer::Fuzzer;
use crate::support::*;

/// Runs two jobs in either order, or on two new threads of which one may be held up.
#[derive(Default)]
struct Hostile {
    joins: AtomicU64,
}

impl Pool for Hostile {
    fn join(&self, first: &mut (dyn FnMut() + Send), second: &mut (dyn FnMut() + Send)) {
        let luck = xxh3_64(&self.joins.fetch_add(1, Ordering::Relaxed).to_le_bytes());
        let (first, second) = if luck & 1 == 0 {
            (first as &mut (dyn FnMut() + Send), second as _)
        } else {
            (second as _, first as &mut (dyn FnMut() + Send))
        };
        if luck & 6 != 0 {
            first();
            second();
            return;
        }
        std::thread::scope(|scope| {
            scope.spawn(second);
            std::thread::sleep(Duration::from_micros(luck >> 57));
            first();
        });
    }
}

struct Rayon(rayon::ThreadPool);

impl Pool for Rayon {
    fn join(&self, first: &mut (dyn FnMut() + Send), second: &mut (dyn FnMut() + Send)) {
        self.0.join(first, second);
    }
}

#[test]
fn under_any_use_a_large_world_is_the_same_on_any_threads_and_restored_at_every_step() {
    let hostile = Hostile::default();
    let rayon = |count| {
        Rayon(
            rayon::ThreadPoolBuilder::new()
                .num_threads(count)
                .build()
                .unwrap(),
        )
    };
    let start = with(World::default(), |world| {
        world.add_tray(1, 2300, [0.0, 0.0]);
        // The lower pile sleeps, until a call wakes it.
        world.settle(1500);
        world.add_tray(2, 2100, [0.0, 900.0]);
    });
    let (mut most_patches, mut slept) = (0, 0);
    for (seed, count) in (0..4).zip([2, 3, 5, 16]) {
        let pool = rayon(count);
        let mut runs = [0; 4].map(|_| (Fuzzer::within(seed, [0.0, 0.0], 5000.0), start.clone()));
        for step in 0..if seed % 2 == 0 { 70 } else { 8 } {
            for (fuzzer, world) in &mut runs {
                (0..3).for_each(|_| fuzzer.random_call(world));
            }
            let [alone, pooled, harried, restored] = runs.each_mut().map(|(_, world)| world);
            *restored = World::restore(&restored.snapshot()).unwrap();
            restored
                .set_backend([Backend::Scalar, Backend::EightLanes][usize::from(step % 8 != 0)]);
            alone.step();
            pooled.step_on(&pool);
            harried.step_on(&hostile);
            restored.step();
            for (other, name) in [
                (pooled, "pooled"),
                (harried, "harried"),
                (restored, "restored"),
            ] {
                assert_same(alone, other, &format!("{name}, seed {seed}, step {step}"));
            }
            most_patches = most_patches.max(alone.stats().patches);
            slept += u32::from(alone.stats().awake_bodies < alone.stats().bodies);
        }
    }
    let joins = hostile.joins.into_inner();
    assert!(
        most_patches >= 4 && slept > 20 && joins > 1000,
        "{most_patches}, {slept}, {joins}"
    );
}

#[test]
fn a_small_world_never_calls_the_pool() {
    let pool = Hostile::default();
    let mut world = with(World::default(), |world| {
        _ = world.add_tray(1, 2048, [0.0, 0.0])
    });
    let alone = with(world.clone(), |world| world.run(5));
    (0..5).for_each(|_| world.step_on(&pool));
    assert!(world == alone && pool.joins.into_inner() == 0);
}
