//! The program around Pomona: it wires the interface to a window, the disk, sound and gamepads,
//! and knows no rule or layout itself. Part of the game's insides, with no stable API.

mod alert;
mod cli;
mod crash;
mod desktop;
mod game;
mod language;
mod launch;
mod meter;
mod mods;
mod report;
mod shot;
mod testbed;
mod window;

use std::io::Write;
use std::process::ExitCode;

use clap::Parser;

use cli::{Cli, Subcommand};
pub use game::Game;
pub use mods::Mods;

/// Runs the command line of this process.
pub fn main() -> ExitCode {
    let cli = Cli::parse();
    let result = match cli.subcommand {
        None => launch::play(cli.play),
        Some(Subcommand::Shot(options)) => shot::take(&options),
        Some(Subcommand::Testbed(options)) => testbed::open(&options),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            let message = format!("{error:#}");
            say(&message);
            alert::after_a_double_click(&message);
            ExitCode::FAILURE
        }
    }
}

/// Writes to standard error. Unlike `eprintln!`, it survives a terminal that has been closed.
fn say(message: impl std::fmt::Display) {
    let _ = writeln!(std::io::stderr(), "pomona: {message}");
}
