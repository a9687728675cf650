//! Several threads against one, and against firm Box2D on as many workers of its own.

use std::path::Path;
use std::time::Instant;

use anyhow::{Result, ensure};
use pomona_scenes::{Playback, Preset, Scene, Threads};

use crate::peer::{Engine, Peer};
use crate::verdicts::{Target, Verdicts};
use crate::{Options, STEPS, STEPS_A_TURN, median};

/// One seed's seconds, by the clock on the wall.
#[derive(Default)]
struct Trial {
    alone: f64,
    threaded: f64,
    box2d: f64,
}

pub(crate) fn measure(options: &Options, program: &Path, verdicts: &mut Verdicts) -> Result<()> {
    let count = options.threads.count();
    say!(
        "\n{:<12} {:>12} {:>12} {:>12}  µs a step, by the clock",
        "scene",
        "1 thread",
        format!("{count} threads"),
        "firm Box2D"
    );
    for preset in [Preset::Pile10k, Preset::Shelves100k] {
        let trials = options
            .scenes(preset)
            .into_iter()
            .map(|scene| trial(options, &scene, program));
        let trials = trials.collect::<Result<Vec<_>>>()?;
        let micros = |seconds: fn(&Trial) -> f64| {
            median(trials.iter().map(seconds)) * 1e6 / f64::from(STEPS)
        };
        say!(
            "{preset:<12} {:>12.0} {:>12.0} {:>12.0}",
            micros(|it| it.alone),
            micros(|it| it.threaded),
            micros(|it| it.box2d)
        );
        let over_one = trials.iter().map(|trial| trial.alone / trial.threaded);
        verdicts.median(
            format!("{preset}: speed on {count} threads over one"),
            over_one,
            Target::AtLeast(1.5),
        );
        let over_box2d = trials.iter().map(|trial| trial.box2d / trial.threaded);
        verdicts.median(
            format!("{preset}: speed over firm Box2D, both on {count} threads"),
            over_box2d,
            Target::AtLeast(5.0),
        );
    }
    Ok(())
}

fn trial(options: &Options, scene: &Scene, program: &Path) -> Result<Trial> {
    let (mut alone, mut threaded) = (options.sleepless(scene)?, options.sleepless(scene)?);
    let mut peer = Peer::start(program, Engine::FirmBox2d, options.threads.count(), scene)?;
    let turn = |playback: &mut Playback, threads: &Threads| {
        let start = Instant::now();
        (0..STEPS_A_TURN).for_each(|_| threads.step(playback.world_mut()));
        start.elapsed().as_secs_f64()
    };
    let mut trial = Trial::default();
    for _ in 0..STEPS / STEPS_A_TURN {
        trial.alone += turn(&mut alone, &Threads::default());
        trial.threaded += turn(&mut threaded, &options.threads);
        trial.box2d += peer.step(STEPS_A_TURN)?.elapsed;
    }
    ensure!(
        alone.world() == threaded.world(),
        "the threads changed the result"
    );
    Ok(trial)
}
