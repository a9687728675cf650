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
struct Finish {
    seconds: f64,
    overlap: Overlap,
}

/// One seed's results.
struct Heat {
    ours: Finish,
    peers: [Finish; PEERS.len()],
    hash: u64,
}

pub(crate) fn print_heading() {
    println!(
        "{:<10} {:<11} {:>10} {:>9} {:>8} {:>7}  hash of the first seed",
        "scene", "engine", "µs a step", "× Pomona", "worst %", "mean %"
    );
}

/// Prints medians over the scenes, except that the worst overlap is the worst of all.
pub(crate) fn run(
    name: &str,
    scenes: &[Scene],
    program: &Path,
    verdicts: &mut Verdicts,
) -> Result<()> {
    let heats = scenes
        .iter()
        .map(|scene| heat(scene, program))
        .collect::<Result<Vec<_>>>()?;
    let print_row = |engine: &str, finish: &dyn Fn(&Heat) -> Finish, hash: &str| {
        let micros = median(heats.iter().map(|heat| finish(heat).seconds)) * 1e6 / f64::from(STEPS);
        let ratio = median(
            heats
                .iter()
                .map(|heat| finish(heat).seconds / heat.ours.seconds),
        );
        let worst = greatest(heats.iter().map(|heat| finish(heat).overlap.worst));
        let mean = median(heats.iter().map(|heat| finish(heat).overlap.mean));
        println!(
            "{name:<10} {engine:<11} {micros:>10.1} {ratio:>9.2} {worst:>8.1} {mean:>7.2}  {hash}"
        );
    };
    print_row(
        "pomona",
        &|heat| heat.ours,
        &format!("{:016x}", heats[0].hash),
    );
    for (index, engine) in PEERS.iter().enumerate() {
        print_row(engine, &|heat| heat.peers[index], "");
    }

    let over_firm = |figure: fn(Finish) -> f64| {
        heats
            .iter()
            .map(move |heat| figure(heat.ours) / figure(heat.peers[0]))
    };
    verdicts.at_most(
        format!("{name}: step time over firm Box2D's"),
        median(over_firm(|finish| finish.seconds)),
        0.25,
    );
    verdicts.at_most(
        format!("{name}: mean overlap over firm Box2D's, worst seed"),
        greatest(over_firm(|finish| finish.overlap.mean)),
        1.1,
    );
    verdicts.at_most(
        format!("{name}: worst overlap, %"),
        greatest(heats.iter().map(|heat| heat.ours.overlap.worst)),
        30.0,
    );
    Ok(())
}

fn heat(scene: &Scene, program: &Path) -> Result<Heat> {
    let mut world = sleepless(scene)?;
    let mut running = PEERS
        .iter()
        .map(|engine| Peer::start(program, engine, scene))
        .collect::<Result<Vec<_>>>()?;
    let (mut seconds, mut peers) = (0.0, [Finish::default(); PEERS.len()]);
    for _ in 0..STEPS / STEPS_A_TURN {
        seconds += time(STEPS_A_TURN, || world.step());
        for (peer, finish) in running.iter_mut().zip(&mut peers) {
            finish.seconds += peer.step(STEPS_A_TURN)?;
        }
    }
    for (peer, finish) in running.iter_mut().zip(&mut peers) {
        finish.overlap = overlap(peer.result(scene)?.start()?.world());
    }
    Ok(Heat {
        ours: Finish {
            seconds,
            overlap: overlap(&world),
        },
        peers,
        hash: world.hash(),
    })
}
