//! `physics`: a scene file, stepped.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use pomona_physics::{Backend, Body, Fx};
use pomona_scenes::{Playback, Scene, Threads};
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
    /// How many threads a large scene is spread over
    #[arg(long, value_name = "N", default_value_t)]
    threads: Threads,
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
    /// The tension of each.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    joints: Vec<Option<f64>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    sensors: Vec<Crossings>,
    /// The distance to what each hits.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    casts: Vec<Option<f64>>,
}

/// A sensor's events so far.
#[derive(Clone, Copy, Default, Serialize)]
struct Crossings {
    entries: u64,
    exits: u64,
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
    threads: Threads,
    steps: u32,
    stepping: Duration,
    asleep_at: Option<u32>,
    sensors: Vec<Crossings>,
}

impl Trial {
    fn step(&mut self) {
        self.playback.run_script();
        let start = Instant::now();
        self.threads.step(self.playback.world_mut());
        self.stepping += start.elapsed();
        self.steps += 1;
        for event in self.playback.world().sensor_events() {
            let crossings = &mut self.sensors[event.sensor.index() as usize];
            crossings.entries += u64::from(event.entered);
            crossings.exits += u64::from(!event.entered);
        }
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
        let joints = self.playback.joints().iter();
        Report {
            steps: self.steps,
            hash: hex(world.hash()),
            us_per_step: rounded(self.stepping.as_secs_f64() * 1e6 / f64::from(self.steps.max(1))),
            asleep_at: self.asleep_at,
            bodies: bodies.collect(),
            joints: joints
                .map(|&id| world.joint_tension(id).map(Fx::to_num))
                .collect(),
            sensors: self.sensors.clone(),
            casts: self
                .playback
                .casts()
                .map(|(_, hit)| Some(hit?.distance.to_num()))
                .collect(),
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
        threads: args.threads.clone(),
        steps: 0,
        stepping: Duration::ZERO,
        asleep_at: None,
        sensors: vec![Crossings::default(); scene.sensors.len()],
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
