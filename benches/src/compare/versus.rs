//! Runs every engine on the same scenes, taking turns so that all meet the same machine.

use std::path::Path;

use anyhow::Result;
use pomona_scenes::{Overlap, Scene, overlap};

use crate::peer::{Engine, Peer};
use crate::verdicts::{Target, Verdicts};
use crate::{Options, STEPS, STEPS_A_TURN, median, time};

/// The first is the one that the targets are set against.
const PEERS: [Engine; 3] = [Engine::FirmBox2d, Engine::Box2d, Engine::Rapier];

#[derive(Clone, Copy, Default)]
struct Outcome {
    seconds: f64,
    overlap: Overlap,
}

/// One seed's results.
struct Trial {
    ours: Outcome,
    peers: [Outcome; PEERS.len()],
    hash: u64,
}

pub(crate) fn print_heading() {
    say!(
        "{:<10} {:<11} {:>10} {:>9} {:>8} {:>7}  hash of the first seed",
        "scene",
        "engine",
        "µs a step",
        "× Pomona",
        "worst %",
        "mean %"
    );
}

/// Prints medians over the scenes, except that the worst overlap is the worst of all. `speed` is the
/// least multiple of firm Box2D's that passes.
pub(crate) fn run(
    options: &Options,
    name: &str,
    scenes: &[Scene],
    speed: f64,
    program: &Path,
    verdicts: &mut Verdicts,
) -> Result<()> {
    let trials = scenes
        .iter()
        .map(|scene| trial(options, scene, program))
        .collect::<Result<Vec<_>>>()?;
    let print_row = |engine: &str, outcome: &dyn Fn(&Trial) -> Outcome, hash: &str| {
        let micros =
            median(trials.iter().map(|trial| outcome(trial).seconds)) * 1e6 / f64::from(STEPS);
        let ratio = median(
            trials
                .iter()
                .map(|trial| outcome(trial).seconds / trial.ours.seconds),
        );
        let worst = trials
            .iter()
            .map(|trial| outcome(trial).overlap.worst)
            .fold(0.0, f64::max);
        let mean = median(trials.iter().map(|trial| outcome(trial).overlap.mean));
        say!(
            "{name:<10} {engine:<11} {micros:>10.1} {ratio:>9.2} {worst:>8.1} {mean:>7.2}  {hash}"
        );
    };
    print_row(
        "pomona",
        &|trial| trial.ours,
        &format!("{:016x}", trials[0].hash),
    );
    for (index, engine) in PEERS.iter().enumerate() {
        print_row(engine.name(), &|trial| trial.peers[index], "");
    }

    let over_firm = |figure: fn(Outcome) -> f64| {
        trials
            .iter()
            .map(move |trial| figure(trial.ours) / figure(trial.peers[0]))
    };
    let speeds = over_firm(|outcome| outcome.seconds).map(f64::recip);
    verdicts.median(
        format!("{name}: speed over firm Box2D"),
        speeds,
        Target::AtLeast(speed),
    );
    let overlaps = over_firm(|outcome| outcome.overlap.mean);
    verdicts.worst(
        format!("{name}: mean overlap over firm Box2D's, worst seed"),
        overlaps,
        1.0,
    );
    let worsts = trials.iter().map(|trial| trial.ours.overlap.worst);
    verdicts.worst(format!("{name}: worst overlap, %"), worsts, 30.0);
    Ok(())
}

fn trial(options: &Options, scene: &Scene, program: &Path) -> Result<Trial> {
    let mut playback = options.sleepless(scene)?;
    let mut running = PEERS
        .iter()
        .map(|&engine| Peer::start(program, engine, 1, scene))
        .collect::<Result<Vec<_>>>()?;
    let (mut seconds, mut peers) = (0.0, [Outcome::default(); PEERS.len()]);
    for _ in 0..STEPS / STEPS_A_TURN {
        seconds += time(STEPS_A_TURN, || playback.step());
        for (peer, outcome) in running.iter_mut().zip(&mut peers) {
            outcome.seconds += peer.step(STEPS_A_TURN)?.cpu;
        }
    }
    // Walls that turn are now where ours are.
    let (world, mut scene) = (playback.world(), scene.clone());
    scene.walls = world.walls().map(|(_, wall)| wall).collect();
    for (peer, outcome) in running.iter_mut().zip(&mut peers) {
        outcome.overlap = overlap(peer.result(&scene)?.start()?.world());
    }
    Ok(Trial {
        ours: Outcome {
            seconds,
            overlap: overlap(world),
        },
        peers,
        hash: world.hash(),
    })
}
