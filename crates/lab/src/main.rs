//! `pomona-lab`: Pomona with no window. Results go to standard output, messages to standard error.

mod bag;
mod balance;
mod cards;
mod content;
mod fuse;
mod output;
mod physics;
mod player;
mod reference;
mod rounds;
mod sim;
mod soak;
mod stage;
mod stages;
mod verify;

use std::process::ExitCode;

use clap::Parser;

use output::Output;

/// Pomona with no window: physics scenes, staged games, bots, fusion and balance.
#[derive(Parser)]
#[command(name = "pomona-lab", version)]
enum Cli {
    /// Step a physics scene and print where its bodies end up
    Physics(physics::Args),
    /// Play a staged game and print its state
    Stage(stage::Args),
    /// Play the stages that are kept with cards, and print whether each holds
    Stages(stages::Args),
    /// Let a bot play whole games, and print a line for each
    Sim(sim::Args),
    /// Play a replay and check it against its hashes
    Verify(verify::Args),
    /// Print what two sprites fuse into, as a,b,result,how
    Fuse(fuse::Args),
    /// Print a line for each card
    Cards(cards::Args),
    /// Check folders of content: the file, line and cause of each error, and what each overrides
    Check(content::CheckArgs),
    /// Play many bot runs on all cores, and write CSV files and a page of plots
    Balance(balance::Args),
    /// Play bot runs across every kit, stake and challenge, and fail if any breaks
    Soak(soak::Args),
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    let mut out = Output::new();
    let outcome = match cli {
        Cli::Physics(args) => physics::run(&args, &mut out),
        Cli::Stage(args) => stage::run(&args, &mut out),
        Cli::Stages(args) => stages::run(&args, &mut out),
        Cli::Sim(args) => sim::run(&args, &mut out),
        Cli::Verify(args) => verify::run(&args, &mut out),
        Cli::Fuse(args) => fuse::run(&args, &mut out),
        Cli::Cards(args) => cards::run(&args, &mut out),
        Cli::Check(args) => content::check(&args, &mut out),
        Cli::Balance(args) => balance::run(&args, &mut out),
        Cli::Soak(args) => soak::run(&args, &mut out),
    };
    let flushed = out.flush();
    match outcome.and(flushed) {
        Err(error) if !error.is::<output::ReaderLeft>() => {
            output::tell(format_args!("error: {error:#}"));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
