//! Times Pomona's solver against Box2D and Rapier, and checks it against its targets.

#[macro_use]
#[path = "../output.rs"]
mod output;

mod peer;
mod rest;
mod scaling;
mod threaded;
mod verdicts;
mod versus;

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::{Parser, ValueEnum};
use cpu_time::ThreadTime;
use pomona_physics::{Backend, World};
use pomona_scenes::{Playback, Preset, Scene, Threads};

use verdicts::Verdicts;

/// Ten seconds: the fall, the collapse and some rest.
const STEPS: u32 = 600;
/// The engines take turns, so that all meet the same machine.
const STEPS_A_TURN: u32 = 50;
/// The least multiple of firm Box2D's speed on the piles that settle, and on any other scene.
const SPEED_ON_PILES: f64 = 6.0;
const SPEED_ELSEWHERE: f64 = 5.0;

/// Times Pomona's solver against Box2D and Rapier, and checks it against its targets.
///
/// Exits non-zero if a target is missed.
#[derive(Parser)]
struct Options {
    /// How many seeds of each scene to run
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u64).range(1..))]
    seeds: u64,
    /// Run one seed of the scenes with 10,000 bodies or more
    #[arg(long)]
    quick: bool,
    /// Compare on these scenes alone, and skip the other measures: names, or scene files with
    /// default gravity whose bodies start at rest
    #[arg(long, value_delimiter = ',')]
    only: Vec<String>,
    /// Take only these measures
    #[arg(
        long,
        value_delimiter = ',',
        default_value = "versus,rest,scaling,threads"
    )]
    measures: Vec<Measure>,
    /// How many threads to compare with one, and to give Box2D for that
    #[arg(long, value_name = "N", default_value = "2")]
    threads: Threads,
    /// Do without AVX-512, as the peers do
    #[arg(long)]
    eight_lanes: bool,
    /// A built peers program, instead of building benches/peers
    #[arg(long, value_name = "FILE")]
    peers: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Measure {
    /// Speed and overlap against the peers, on one thread
    Versus,
    /// Sleep, and snapshots
    Rest,
    /// Time and memory a body, among few and among many
    Scaling,
    /// Several threads against one, and against Box2D's
    Threads,
}

impl Options {
    fn seeds(&self, preset: Preset) -> impl Iterator<Item = u64> + use<> {
        let is_large = matches!(preset, Preset::Pile10k | Preset::Shelves100k);
        1..=if self.quick && is_large {
            1
        } else {
            self.seeds
        }
    }

    fn scenes(&self, preset: Preset) -> Vec<Scene> {
        self.seeds(preset).map(|seed| preset.scene(seed)).collect()
    }

    fn backend(&self) -> Backend {
        if self.eight_lanes {
            Backend::EightLanes
        } else {
            Backend::Auto
        }
    }

    /// A scene under way, with sleep off.
    fn sleepless(&self, scene: &Scene) -> Result<Playback> {
        let mut scene = scene.clone();
        scene.settings.sleep = false;
        let mut playback = scene.start()?;
        playback.world_mut().set_backend(self.backend());
        Ok(playback)
    }
}

fn main() -> Result<()> {
    let options = Options::parse();
    ensure!(
        !cfg!(debug_assertions),
        "timings of a debug build mean nothing: add --release"
    );
    #[cfg(feature = "tracy")]
    let _client = profiling::tracy_client::Client::start();
    let peers = options.peers.clone().map_or_else(peer::build, Ok)?;
    let mut world = World::default();
    world.set_backend(options.backend());
    say!(
        "Pomona steps with {}. Times are thread CPU time unless said.\n",
        world.backend_name()
    );

    let mut verdicts = Verdicts::default();
    let measures = if options.only.is_empty() {
        &options.measures[..]
    } else {
        &[Measure::Versus]
    };
    for measure in measures {
        match measure {
            Measure::Versus => against_the_peers(&options, &peers, &mut verdicts)?,
            Measure::Rest => rest::measure(&options, &mut verdicts)?,
            Measure::Scaling => scaling::measure(&options, &mut verdicts)?,
            Measure::Threads => threaded::measure(&options, &peers, &mut verdicts)?,
        }
    }
    verdicts.print()
}

fn against_the_peers(options: &Options, peers: &Path, verdicts: &mut Verdicts) -> Result<()> {
    const DEEP_PILE: &str = "deep-pile";
    let standard = ["bucket", "crush", "pile1k", "pile10k", "drum", DEEP_PILE].map(String::from);
    versus::print_heading();
    for name in if options.only.is_empty() {
        &standard[..]
    } else {
        &options.only
    } {
        // A scene file has no seeds, so it is run as many times over.
        let repeated = |scene: Scene| (vec![scene; options.seeds as usize], SPEED_ELSEWHERE);
        let (scenes, speed) = match name.parse() {
            Ok(preset @ Preset::Drum) => (options.scenes(preset), SPEED_ELSEWHERE),
            Ok(preset) => (options.scenes(preset), SPEED_ON_PILES),
            Err(_) if name == DEEP_PILE => repeated(Scene::from_json(include_str!(
                "../../scenes/deep-pile.json"
            ))?),
            Err(_) => repeated(Scene::read(name.as_ref())?),
        };
        versus::run(options, name, &scenes, speed, peers, verdicts)?;
    }
    Ok(())
}

/// The CPU time of doing something `count` times, in seconds.
fn time(count: u32, mut work: impl FnMut()) -> f64 {
    let start = ThreadTime::now();
    (0..count).for_each(|_| work());
    start.elapsed().as_secs_f64()
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    values[(values.len() - 1) / 2].midpoint(values[values.len() / 2])
}
