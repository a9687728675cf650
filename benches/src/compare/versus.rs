//! Runs every engine on the same scenes, taking turns so that all meet the same machine.

use std::path::Path;

use anyhow::Result;
use pomona_scenes::{Overlap, Scene, overlap};

use crate::peer::Peer;
use crate::verdicts::Verdicts;
use crate::{STEPS, greatest, median, sleepless, time};

/// The first is the one that the targets are set against.
const PEERS: [&str; 3] = ["box2d-firm", "box2d", "rapier"];
const STEPS_A_TURN: u32 = 50;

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

/// Prints medians over the scenes, except that the worst overlap is the worst of all.
pub(crate) fn run(
    name: &str,
    scenes: &[Scene],
    program: &Path,
    verdicts: &mut Verdicts,
) -> Result<()> {
    let trials = scenes
        .iter()
        .map(|scene| trial(scene, program))
        .collect::<Result<Vec<_>>>()?;
    let print_row = |engine: &str, outcome: &dyn Fn(&Trial) -> Outcome, hash: &str| {
        let micros =
            median(trials.iter().map(|trial| outcome(trial).seconds)) * 1e6 / f64::from(STEPS);
        let ratio = median(
            trials
                .iter()
                .map(|trial| outcome(trial).seconds / trial.ours.seconds),
        );
        let worst = greatest(trials.iter().map(|trial| outcome(trial).overlap.worst));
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
        print_row(engine, &|trial| trial.peers[index], "");
    }

    let over_firm = |figure: fn(Outcome) -> f64| {
        trials
            .iter()
            .map(move |trial| figure(trial.ours) / figure(trial.peers[0]))
    };
    verdicts.at_most(
        format!("{name}: step time over firm Box2D's"),
        median(over_firm(|outcome| outcome.seconds)),
        0.25,
    );
    verdicts.at_most(
        format!("{name}: mean overlap over firm Box2D's, worst seed"),
        greatest(over_firm(|outcome| outcome.overlap.mean)),
        1.1,
    );
    verdicts.at_most(
        format!("{name}: worst overlap, %"),
        greatest(trials.iter().map(|trial| trial.ours.overlap.worst)),
        30.0,
    );
    Ok(())
}

fn trial(scene: &Scene, program: &Path) -> Result<Trial> {
    let mut world = sleepless(scene)?;
    let mut running = PEERS
        .iter()
        .map(|engine| Peer::start(program, engine, scene))
        .collect::<Result<Vec<_>>>()?;
    let (mut seconds, mut peers) = (0.0, [Outcome::default(); PEERS.len()]);
    for _ in 0..STEPS / STEPS_A_TURN {
        seconds += time(STEPS_A_TURN, || world.step());
        for (peer, outcome) in running.iter_mut().zip(&mut peers) {
            outcome.seconds += peer.step(STEPS_A_TURN)?;
        }
    }
    for (peer, outcome) in running.iter_mut().zip(&mut peers) {
        outcome.overlap = overlap(peer.result(scene)?.start()?.world());
    }
    Ok(Trial {
        ours: Outcome {
            seconds,
            overlap: overlap(&world),
        },
        peers,
        hash: world.hash(),
    })
}
