//! Criterion benchmarks of the solver: each scene, each phase, and copying a world.

use std::hint::black_box;
use std::time::{Duration, Instant};

use criterion::{Criterion, SamplingMode, criterion_group, criterion_main};
use pomona_physics::{Backend, Phase, World};
use pomona_scenes::Preset;

const SEEDS: [u64; 3] = [1, 2, 3];
/// A pile is collapsing at the first and has settled by the second.
const MOMENTS: [(&str, u32); 2] = [("falling", 60), ("settled", 600)];
/// Steps taken from one moment before going back to it.
const BURST: u32 = 20;

/// A scene with sleep off, some steps in. `bodies` cuts it down.
fn world_at(preset: Preset, seed: u64, steps: u32, bodies: usize) -> World {
    let mut scene = preset.scene(seed);
    scene.settings.sleep = false;
    scene.bodies.truncate(bodies);
    let mut world = scene.start().expect("presets are valid").world().clone();
    (0..steps).for_each(|_| world.step());
    world
}

/// Sums what `measure` returns over `count` steps, taken in bursts from each start in turn.
fn over_steps(
    starts: &[World],
    count: u64,
    mut measure: impl FnMut(&mut World) -> Duration,
) -> Duration {
    let mut total = Duration::ZERO;
    for (first, start) in (0..count)
        .step_by(BURST as usize)
        .zip(starts.iter().cycle())
    {
        let mut world = start.clone();
        // A clone's first step allocates.
        world.step();
        total += (first..count)
            .take(BURST as usize)
            .map(|_| measure(&mut world))
            .sum();
    }
    total
}

fn time_step(world: &mut World) -> Duration {
    let start = Instant::now();
    world.step();
    start.elapsed()
}

fn time_phase(world: &mut World, wanted: Phase) -> Duration {
    let (mut total, mut last) = (Duration::ZERO, Instant::now());
    world.step_observed(|phase| {
        let began = std::mem::replace(&mut last, Instant::now());
        if phase == wanted {
            total += last - began;
        }
    });
    total
}

/// Benchmarks a measure of a scene, which is only built if the benchmark is not filtered out.
fn bench_scene(
    criterion: &mut Criterion,
    group: &str,
    name: &str,
    build: impl Fn(u64) -> World,
    measure: impl Fn(&mut World) -> Duration,
) {
    let starts = std::cell::LazyCell::new(|| SEEDS.map(&build));
    let mut group = criterion.benchmark_group(group);
    group.sampling_mode(SamplingMode::Flat).sample_size(20);
    group.bench_function(name, |bencher| {
        bencher.iter_custom(|count| over_steps(&*starts, count, &measure))
    });
}

fn scenes(criterion: &mut Criterion) {
    for preset in Preset::ALL {
        for (moment, steps) in MOMENTS {
            let build = |seed| world_at(preset, seed, steps, usize::MAX);
            bench_scene(
                criterion,
                "step",
                &format!("{preset}/{moment}"),
                build,
                time_step,
            );
        }
    }
    for bodies in [10, 40] {
        bench_scene(
            criterion,
            "step",
            &format!("bucket/{bodies} bodies"),
            |seed| world_at(Preset::Bucket, seed, 600, bodies),
            time_step,
        );
    }
    let scalar = |seed| {
        let mut world = world_at(Preset::Pile1k, seed, 600, usize::MAX);
        world.set_backend(Backend::Scalar);
        world
    };
    bench_scene(criterion, "step", "pile1k/scalar", scalar, time_step);
}

fn phases(criterion: &mut Criterion) {
    for &phase in Phase::ALL {
        // Islands are only built with sleep on, while some bodies are still and others are not.
        let moments: &[_] = if phase == Phase::Islands {
            &[("settling", 180)]
        } else {
            &MOMENTS
        };
        for &(moment, steps) in moments {
            let build = |seed| {
                let mut world = world_at(Preset::Pile1k, seed, steps, usize::MAX);
                let mut settings = world.settings();
                settings.sleep = phase == Phase::Islands;
                world
                    .set_settings(settings)
                    .expect("the settings were valid");
                (0..if settings.sleep { 40 } else { 0 }).for_each(|_| world.step());
                world
            };
            bench_scene(
                criterion,
                "phase",
                &format!("{}/{moment}", phase.name()),
                build,
                |world| time_phase(world, phase),
            );
        }
    }
}

fn copies(criterion: &mut Criterion) {
    for preset in [Preset::Bucket, Preset::Pile1k] {
        let world = world_at(preset, 1, 600, usize::MAX);
        let bytes = world.snapshot();
        let mut group = criterion.benchmark_group(format!("copy/{preset}"));
        group.bench_function("clone", |bencher| {
            bencher.iter(|| black_box(&world).clone())
        });
        group.bench_function("snapshot", |bencher| {
            bencher.iter(|| black_box(&world).snapshot())
        });
        group.bench_function("restore", |bencher| {
            bencher.iter(|| World::restore(black_box(&bytes)))
        });
        group.bench_function("hash", |bencher| bencher.iter(|| black_box(&world).hash()));
    }
}

criterion_group!(benches, scenes, phases, copies);
criterion_main!(benches);
