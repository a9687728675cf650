//! Prints what `hashes.txt` should hold, and on standard error the solver's path that computed it.

use clap::Parser;
use pomona_physics::{Backend, World};

#[derive(Parser)]
struct Flags {
    /// Use no vector instructions
    #[arg(long)]
    scalar: bool,
}

fn main() {
    let backend = if Flags::parse().scalar {
        Backend::Scalar
    } else {
        Backend::Auto
    };
    let mut world = World::default();
    world.set_backend(backend);
    eprintln!("{}", world.backend_name());
    print!("{}", pomona_tests::listing(backend));
}
