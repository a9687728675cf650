//! The bots, and the sweeps of whole games that they make possible.

mod habits;
mod orders;
mod overflows;
mod pests;
mod shopping;
mod sweeps;

use std::thread;

fn for_each_seed(count: u64, game: impl Fn(u64) + Sync) {
    let threads = thread::available_parallelism().map_or(1, usize::from);
    thread::scope(|scope| {
        for first in (1..=count).take(threads) {
            let game = &game;
            scope.spawn(move || (first..=count).step_by(threads).for_each(game));
        }
    });
}
