//! `physics`: a scene file, stepped.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use pomona_physics::{Backend, Body};
use pomona_scenes::{Playback, Scene};
use serde::Serialize;

use crate::output::{Output, hex, rounded};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The scene, as JSON
    scene: PathBuf,
    /// How many steps to take, at 60 a second
    #[arg(long, value_name = "N", default_value_t = 600)]
    steps: u32,
    /// Keep every body awake
    #[arg(long)]
    no_sleep: bool,
    /// Use no vector instructions
    #[arg(long)]
    scalar: bool,
    /// After this step, go on from a snapshot's bytes
    #[arg(long, value_name = "N")]
    restore_at: Option<u32>,
    /// Print a line after every step
    #[arg(long)]
    trace: bool,
}

#[derive(Serialize)]
struct Report {
    steps: u32,
    hash: String,
    us_per_step: f64,
    asleep_at: Option<u32>,
    bodies: Vec<Option<BodyReport>>,
}

#[derive(Serialize)]
struct BodyReport {
    x: f64,
    y: f64,
    vx: f64,
    vy: f64,
    asleep: bool,
}

impl BodyReport {
    fn new(body: Body<'_>) -> Self {
        let (at, velocity) = (body.position(), body.velocity());
        let [x, y, vx, vy] = [at.x, at.y, velocity.x, velocity.y].map(|value| value.to_num());
        Self {
            x,
            y,
            vx,
            vy,
            asleep: body.is_asleep(),
        }
    }
}

/// A playback and what has been measured of it.
struct Trial {
    playback: Playback,
    steps: u32,
    stepping: Duration,
    asleep_at: Option<u32>,
}

impl Trial {
    fn step(&mut self) {
        self.playback.run_script();
        let start = Instant::now();
        self.playback.world_mut().step();
        self.stepping += start.elapsed();
        self.steps += 1;
        if self.asleep_at.is_none() && self.playback.world().all_asleep() {
            self.asleep_at = Some(self.steps);
        }
    }

    fn report(&self) -> Report {
        let world = self.playback.world();
        let bodies = self
            .playback
            .ids()
            .iter()
            .map(|&id| world.body(id).map(BodyReport::new));
        Report {
            steps: self.steps,
            hash: hex(world.hash()),
            us_per_step: rounded(self.stepping.as_secs_f64() * 1e6 / f64::from(self.steps.max(1))),
            asleep_at: self.asleep_at,
            bodies: bodies.collect(),
        }
    }
}

pub(crate) fn run(args: &Args, out: &mut Output) -> Result<()> {
    if let Some(step) = args.restore_at {
        ensure!(
            step <= args.steps,
            "--restore-at {step} is past the last step, {}",
            args.steps
        );
    }
    let mut scene = Scene::read(&args.scene)?;
    scene.settings.sleep = !args.no_sleep;
    let mut playback = scene
        .start()
        .with_context(|| args.scene.display().to_string())?;
    if args.scalar {
        playback.world_mut().set_backend(Backend::Scalar);
    }
    let mut trial = Trial {
        playback,
        steps: 0,
        stepping: Duration::ZERO,
        asleep_at: None,
    };
    loop {
        if args.restore_at == Some(trial.steps) {
            trial.playback.reload()?;
        }
        if trial.steps == args.steps {
            return out.json(&trial.report());
        }
        if args.trace && trial.steps > 0 {
            out.json(&trial.report())?;
        }
        trial.step();
    }
}
