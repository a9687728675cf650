//! Times the play screen's frame, pass by pass, and checks it against its targets.

#[macro_use]
#[path = "../output.rs"]
mod output;

mod games;
mod memory;
mod timing;

use std::fs::File;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, ensure};
use clap::Parser;
use pomona_canvas::{Frame, Fruit, Quality, vec2};
use pomona_render::OffscreenRenderer;
use pomona_rules::TICKS_PER_SECOND;

use timing::Timing;

const SMALL: [u32; 2] = [1280, 720];
const LARGE: [u32; 2] = [2560, 1440];
const FRAME: Duration = Duration::from_nanos(1_000_000_000u64.div_ceil(TICKS_PER_SECOND as u64));

/// Times the play screen's frame, pass by pass, and checks it against its targets.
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
        let timing = Timing::of(
            renderer,
            &mut games::full_bucket(quality, size)?,
            size,
            frames,
        )?;
        say!("{quality:?} at {}x{}: {timing}", size[0], size[1]);
        Ok(timing)
    };
    let low = time(Quality::Low, SMALL, options.frames)?;
    time(Quality::Medium, SMALL, options.frames / 10)?;
    let high = time(Quality::High, LARGE, options.frames / 10)?;

    let mut targets = Targets::default();
    if adapter.software {
        for (state, time) in [("Low", low.whole), ("Low, shaken,", low.shaken)] {
            let clears = time.div_duration_f64(low.clear);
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
    let share = 100.0 * (low.build + low.submit).div_duration_f64(FRAME);
    targets.judge(
        share < 5.0,
        format!("building and submitting take {share:.1}% of a 60 Hz frame; under 5%"),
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
