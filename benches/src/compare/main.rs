//! Times Pomona's solver against Box2D and Rapier, and checks it against its targets.

#[macro_use]
#[path = "../output.rs"]
mod output;

mod alone;
mod peer;
mod verdicts;
mod versus;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Parser;
use cpu_time::ThreadTime;
use pomona_physics::World;
use pomona_scenes::{Preset, Scene};

use verdicts::Verdicts;

/// Ten seconds: the fall, the collapse and some rest.
const STEPS: u32 = 600;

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
    /// A built peers program, instead of building benches/peers
    #[arg(long, value_name = "FILE")]
    peers: Option<PathBuf>,
}

impl Options {
    fn scenes(&self, preset: Preset) -> Vec<Scene> {
        let is_large = matches!(preset, Preset::Pile10k | Preset::Shelves100k);
        let seeds = if self.quick && is_large {
            1
        } else {
            self.seeds
        };
        (1..=seeds).map(|seed| preset.scene(seed)).collect()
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
    say!(
        "Pomona steps with {}. Times are thread CPU time.\n",
        World::default().backend_name()
    );

    let mut verdicts = Verdicts::default();
    versus::print_heading();
    for name in &options.only {
        let scenes = match name.parse() {
            Ok(preset) => options.scenes(preset),
            Err(_) => vec![Scene::read(name.as_ref())?],
        };
        versus::run(name, &scenes, &peers, &mut verdicts)?;
    }
    if options.only.is_empty() {
        for preset in [
            Preset::Bucket,
            Preset::Crush,
            Preset::Pile1k,
            Preset::Pile10k,
        ] {
            versus::run(
                preset.name(),
                &options.scenes(preset),
                &peers,
                &mut verdicts,
            )?;
        }
        alone::measure(&options, &mut verdicts)?;
    }
    verdicts.print()
}

/// A scene's world with sleep off.
fn sleepless(scene: &Scene) -> Result<World> {
    let mut scene = scene.clone();
    scene.settings.sleep = false;
    Ok(scene.start()?.world().clone())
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

fn greatest(values: impl Iterator<Item = f64>) -> f64 {
    values.fold(f64::MIN, f64::max)
}
