//! Times the game's frames, pass by pass, and checks them against their targets.

#[macro_use]
#[path = "../output.rs"]
mod output;

mod games;
mod memory;
mod portraits;
mod timing;

use std::fs::File;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, ensure};
use clap::Parser;
use pomona_canvas::{Frame, Fruit, Quality, vec2};
use pomona_render::OffscreenRenderer;
use pomona_rules::TICKS_PER_SECOND;
use pomona_ui::ScreenId;

use timing::Timing;

const SMALL: [u32; 2] = [1280, 720];
const LARGE: [u32; 2] = [2560, 1440];
const FRAME: Duration = Duration::from_nanos(1_000_000_000u64.div_ceil(TICKS_PER_SECOND as u64));

/// Times the game's frames, pass by pass, and checks them against their targets.
///
/// Exits non-zero if a target is missed.
#[derive(Parser)]
struct Options {
    /// How many frames to time on Low; the other qualities take a tenth as many
    #[arg(long, default_value_t = 300, value_parser = clap::value_parser!(u32).range(50..))]
    frames: u32,
    /// Also have a bot play through the interface for an hour of game time, and watch the memory
    #[arg(long)]
    hour: bool,
    /// Write the frame that is timed to this PNG file
    #[arg(long, value_name = "FILE")]
    shot: Option<PathBuf>,
}

/// Prints each target with its figure, and counts those missed.
#[derive(Default)]
struct Targets {
    missed: u32,
}

impl Targets {
    fn judge(&mut self, is_met: bool, line: String) {
        say!("{} {line}", if is_met { "met   " } else { "MISSED" });
        self.missed += u32::from(!is_met);
    }
}

fn main() -> Result<()> {
    let options = Options::parse();
    let listing = portraits::listing();
    let renderer = &mut OffscreenRenderer::new()?;
    let adapter = renderer.adapter().clone();
    say!("{} on {}\n", adapter.name, adapter.backend);
    if let Some(path) = &options.shot {
        let app = games::full_bucket(Quality::Low, SMALL)?;
        renderer
            .render(app.frame(), SMALL)?
            .write_png(File::create(path)?)?;
    }

    let mut time = |quality, size, frames| -> Result<Timing> {
        let timing = Timing::of(renderer, || games::full_bucket(quality, size), size, frames)?;
        say!("{quality:?} at {}x{}: {timing}", size[0], size[1]);
        Ok(timing)
    };
    let low = time(Quality::Low, SMALL, options.frames)?;
    time(Quality::Medium, SMALL, options.frames / 10)?;
    let high = time(Quality::High, LARGE, options.frames / 10)?;

    let (chain, market) = (games::longest_chain()?, games::market()?);
    let open = || Ok(games::showing(ScreenId::Play, &chain.game, SMALL));
    let scoring = Timing::of(renderer, open, SMALL, chain.ticks.max(50))?;
    say!("A chain of {} merges on Low: {scoring}", chain.merges);
    let open = || Ok(games::showing(ScreenId::Shop, &market, SMALL));
    let shopping = Timing::of(renderer, open, SMALL, options.frames)?;
    say!("The market and its demo on Low: {shopping}");
    let scenes = [
        ("a full bucket", &low),
        ("a long chain", &scoring),
        ("the market", &shopping),
    ];

    let mut targets = Targets::default();
    if adapter.software {
        let shaken = ("a full bucket, shaken,", low.shaken, low.clear);
        let frames = scenes.map(|(scene, timing)| (scene, timing.whole, timing.clear));
        for (state, time, clear) in frames.into_iter().chain([shaken]) {
            let clears = time.div_duration_f64(clear);
            targets.judge(
                clears <= 10.0,
                format!("{state} takes {clears:.1} times a frame that only clears; at most 10"),
            );
        }
    } else {
        ensure!(!high.passes.is_empty(), "this adapter has no timestamps");
        let gpu: Duration = high.passes.iter().map(|pass| pass.gpu).sum();
        targets.judge(
            gpu < Duration::from_millis(1),
            format!("High takes {gpu:.2?} of the GPU; under 1 ms"),
        );
    }
    for (scene, timing) in scenes {
        let share = 100.0 * (timing.build + timing.submit).div_duration_f64(FRAME);
        targets.judge(
            share < 5.0,
            format!("building and submitting {scene} take {share:.1}% of a 60 Hz frame; under 5%"),
        );
    }
    let start = listing + portraits::first_sight(open()?.frame())?;
    targets.judge(
        start < Duration::from_millis(200),
        format!(
            "the market's portraits are on screen {start:.0?} after a cold start; under 200 ms"
        ),
    );
    let longest = portraits::longest_frame()?;
    targets.judge(
        longest < FRAME,
        format!("while every portrait comes at once, the longest frame takes {longest:.1?} of CPU; under a 60 Hz frame"),
    );
    for count in [10, 100_000] {
        renderer.draw(&crowd(count), SMALL)?;
        let calls = renderer.stats().fruit_draw_calls;
        targets.judge(
            calls == 1,
            format!("draw calls for {count} fruit: {calls}; 1"),
        );
    }
    if options.hour {
        let growth = memory::growth_over_an_hour()?;
        targets.judge(
            growth < 0.02,
            format!(
                "memory grows {:.1}% in the second half hour; under 2%",
                growth * 100.0
            ),
        );
    }
    ensure!(targets.missed == 0, "targets missed: {}", targets.missed);
    Ok(())
}

/// `count` fruit, all in sight.
fn crowd(count: u32) -> Frame {
    let mut frame = Frame {
        quality: Quality::Low,
        ..Frame::new(vec2(1280.0, 720.0))
    };
    let place = |index: u32| vec2((index % 420) as f32, -((index / 420) as f32)) * 3.0;
    frame.fruits = (0..count)
        .map(|index| Fruit::new(index as u8, place(index), 1.5))
        .collect();
    frame
}
