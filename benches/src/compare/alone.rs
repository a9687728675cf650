//! The targets that need no peer: sleep, scaling, memory and snapshots.

use std::hint::black_box;

use anyhow::Result;
use pomona_physics::World;
use pomona_scenes::{Preset, Scene};

use crate::verdicts::Verdicts;
use crate::{Options, STEPS, greatest, median, sleepless, time};

pub(crate) fn measure(options: &Options, verdicts: &mut Verdicts) -> Result<()> {
    for (preset, deadline) in [
        (Preset::Bucket, 240),
        (Preset::Pile1k, 600),
        (Preset::Pile10k, 1200),
    ] {
        let worlds = options
            .scenes(preset)
            .iter()
            .map(|scene| put_to_sleep(scene, 3 * deadline))
            .collect::<Result<Vec<_>>>()?;
        let latest = greatest(worlds.iter().map(|world| world.steps() as f64));
        verdicts.at_most(
            format!("{preset}: step at which all sleep, latest seed"),
            latest,
            deadline as f64,
        );
    }
    at_rest(&Preset::Pile1k.scene(1), verdicts)?;
    scaling(verdicts)
}

fn put_to_sleep(scene: &Scene, most_steps: u64) -> Result<World> {
    let mut world = scene.start()?.world().clone();
    while !world.all_asleep() && world.steps() < most_steps {
        world.step();
    }
    Ok(world)
}

/// Compares with the step of a settled pile that is kept awake, the cheapest awake step there is.
fn at_rest(scene: &Scene, verdicts: &mut Verdicts) -> Result<()> {
    const ROUNDS: u32 = 15;
    const REPEATS: u32 = 100;
    let mut asleep = put_to_sleep(scene, 3 * u64::from(STEPS))?;
    let mut awake = sleepless(scene)?;
    (0..STEPS).for_each(|_| awake.step());
    let bytes = awake.snapshot();
    let bytes_a_body = bytes.len() as f64 / awake.body_count() as f64;
    let rounds: Vec<[f64; 3]> = (0..ROUNDS)
        .map(|_| {
            let step = time(REPEATS, || awake.step());
            let sleeping = time(REPEATS, || black_box(&mut asleep).step());
            let taking = time(REPEATS, || drop(black_box(awake.snapshot())));
            let restoring = time(REPEATS, || drop(black_box(World::restore(&bytes))));
            [sleeping, taking, restoring].map(|seconds| seconds / step)
        })
        .collect();
    let [sleeping, taking, restoring] =
        [0, 1, 2].map(|at| median(rounds.iter().map(|round| round[at])));
    verdicts.at_most(
        "pile1k: a step with all asleep, % of an awake one",
        100.0 * sleeping,
        1.0,
    );
    verdicts.at_most("pile1k: snapshot, bytes a body", bytes_a_body, 128.0);
    verdicts.at_most("pile1k: taking a snapshot over a step", taking, 1.0);
    verdicts.at_most("pile1k: restoring a snapshot over a step", restoring, 1.0);
    Ok(())
}

/// Between its turns on the large scene, the small one is run whole, many times over.
fn scaling(verdicts: &mut Verdicts) -> Result<()> {
    const TURNS: u32 = 12;
    let small_scene = Preset::Pile1k.scene(1);
    let mut large = sleepless(&Preset::Shelves100k.scene(1))?;
    let mut small = World::default();
    let (mut small_seconds, mut large_seconds) = (0.0, 0.0);
    for _ in 0..TURNS {
        large_seconds += time(STEPS / TURNS, || large.step());
        small = sleepless(&small_scene)?;
        small_seconds += time(STEPS, || small.step()) / f64::from(TURNS);
    }
    let a_body = |amount: f64, world: &World| amount / world.body_count() as f64;
    let nanos = [(small_seconds, &small), (large_seconds, &large)]
        .map(|(seconds, world)| a_body(seconds, world) * 1e9 / f64::from(STEPS));
    say!(
        "\nA body takes {:.0} ns a step among 1,000, and {:.0} ns among 100,000.",
        nanos[0],
        nanos[1]
    );
    verdicts.at_most(
        "time a body, 100,000 bodies over 1,000",
        nanos[1] / nanos[0],
        2.0,
    );
    // Buffers never shrink, so what a world holds at the end is the most that it held.
    for (preset, world) in [(Preset::Pile1k, &small), (Preset::Shelves100k, &large)] {
        verdicts.at_most(
            format!("{preset}: memory, bytes a body"),
            a_body(world.memory_bytes() as f64, world),
            1000.0,
        );
    }
    Ok(())
}
