//! How time and memory grow with the number of bodies.

use anyhow::Result;
use pomona_physics::World;
use pomona_scenes::Preset;

use crate::verdicts::{Target, Verdicts};
use crate::{Options, STEPS, STEPS_A_TURN, median, time};

/// One seed's nanoseconds a body a step, and bytes a body: among 1,000 and among 100,000.
struct Trial {
    nanos: [f64; 2],
    bytes: [f64; 2],
}

pub(crate) fn measure(options: &Options, verdicts: &mut Verdicts) -> Result<()> {
    let trials = options
        .seeds(Preset::Shelves100k)
        .map(|seed| trial(options, seed))
        .collect::<Result<Vec<_>>>()?;
    let [small, large] = [0, 1].map(|size| median(trials.iter().map(|trial| trial.nanos[size])));
    say!(
        "\nA body takes {small:.0} ns a step among 1,000, and {large:.0} ns among 100,000 added in a shuffled order."
    );
    let ratios = trials.iter().map(|trial| trial.nanos[1] / trial.nanos[0]);
    verdicts.median(
        "time a body, 100,000 shuffled over 1,000",
        ratios,
        Target::AtMost(1.6),
    );
    for (size, preset) in [Preset::Pile1k, Preset::Shelves100k]
        .into_iter()
        .enumerate()
    {
        let bytes = trials.iter().map(|trial| trial.bytes[size]);
        verdicts.worst(format!("{preset}: memory, bytes a body"), bytes, 600.0);
    }
    Ok(())
}

/// Between its turns on the large scene, the small one is run whole.
fn trial(options: &Options, seed: u64) -> Result<Trial> {
    const TURNS: u32 = STEPS / STEPS_A_TURN;
    let small_scene = Preset::Pile1k.scene(seed);
    let mut large = options.sleepless(&Preset::Shelves100k.scene(seed).shuffled(seed))?;
    let mut small = options.sleepless(&small_scene)?;
    let (mut small_seconds, mut large_seconds) = (0.0, 0.0);
    for _ in 0..TURNS {
        large_seconds += time(STEPS_A_TURN, || large.step());
        small = options.sleepless(&small_scene)?;
        small_seconds += time(STEPS, || small.step()) / f64::from(TURNS);
    }
    let a_body = |amount: f64, world: &World| amount / world.body_count() as f64;
    let runs = [
        (small_seconds, small.world()),
        (large_seconds, large.world()),
    ];
    Ok(Trial {
        nanos: runs.map(|(seconds, world)| a_body(seconds, world) * 1e9 / f64::from(STEPS)),
        // Buffers never shrink, so what a world holds at the end is the most that it held.
        bytes: runs.map(|(_, world)| a_body(world.memory_bytes() as f64, world)),
    })
}
