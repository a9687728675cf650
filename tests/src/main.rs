//! Prints what `hashes.txt` should hold, and on standard error the solver's path that computed it.

use clap::Parser;
use pomona_physics::{Backend, World};

#[derive(Parser)]
struct Flags {
    /// Use no vector instructions
    #[arg(long)]
    scalar: bool,
    /// Do without AVX-512
    #[arg(long, conflicts_with = "scalar")]
    eight_lanes: bool,
}

fn main() {
    let backend = match Flags::parse() {
        Flags { scalar: true, .. } => Backend::Scalar,
        Flags {
            eight_lanes: true, ..
        } => Backend::EightLanes,
        _ => Backend::Auto,
    };
    let mut world = World::default();
    world.set_backend(backend);
    eprintln!("{}", world.backend_name());
    print!("{}", pomona_tests::listing(backend));
}
