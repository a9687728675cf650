//! The stored formats from outside: files of released versions, and files that have been damaged.

mod damage;
mod fixtures;

use pomona_rules::{Command, Phase, Recorder};

/// Drops every second, in a sweep, and leaves each shop at once.
fn play(game: &mut Recorder, seconds: u32) {
    let mut events = Vec::new();
    for second in 0..seconds {
        let command = match game.run().phase() {
            Phase::Playing => Command::Drop {
                x: (second * 97 % 301) as i16 - 150,
            },
            Phase::Shop => Command::NextRound,
            Phase::Over(_) => return,
        };
        let _settling = game.apply(&command, &mut events);
        (0..60).for_each(|_| game.tick(&mut events));
        events.clear();
    }
}
