//! The heap over an hour of bot play through the interface, in simulated time and with no window.
//!
//! `cargo bench -p pomona --bench memory -- [--minutes 60] [--fps 60]`

#[macro_use]
#[path = "../../../../benches/src/output.rs"]
mod output;
mod player;

use std::time::Duration;

use clap::Parser;
use peak_alloc::PeakAlloc;

use player::Player;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

const MINUTES_A_ROW: u32 = 10;

#[derive(Parser)]
struct Options {
    #[arg(long, default_value_t = 60)]
    minutes: u32,
    #[arg(long, default_value_t = 60, value_parser = clap::value_parser!(u32).range(10..=240))]
    fps: u32,
    /// Cargo passes this.
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> anyhow::Result<()> {
    let options = Options::parse();
    let folder = tempfile::tempdir()?;
    let mut player = Player::new(folder.path(), Duration::from_secs(1) / options.fps);

    // A run's replay grows as it is played and goes when it ends, so a leak shows in `least`.
    say!("minute  runs  commands  least MB  most MB");
    for row in 1..=options.minutes.div_ceil(MINUTES_A_ROW) {
        let minute = options.minutes.min(row * MINUTES_A_ROW);
        let mut least = f32::INFINITY;
        HEAP.reset_peak_usage();
        while player.played < Duration::from_secs(60) * minute {
            player.act()?;
            least = least.min(HEAP.current_usage_as_mb());
        }
        let (runs, commands, most) = (player.runs, player.commands, HEAP.peak_usage_as_mb());
        say!("{minute:6}  {runs:4}  {commands:8}  {least:8.2}  {most:7.2}");
    }
    Ok(())
}
