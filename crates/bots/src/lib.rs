//! A run in, a command out. Part of Pomona's insides, with no stable API.
//!
//! A [`Bot`] sees what a player sees and acts through the player's commands. It decides with
//! integers and its own seeded stream, so a bot game has the same hash on every processor.

#![deny(clippy::float_arithmetic)]

mod aim;
mod appraisal;
mod bot;
mod driver;
mod hunch;
mod openings;
mod order;
mod pile;
mod plan;
mod random;
mod search;
mod shop;
mod stall;
mod style;
mod wares;

pub use bot::Bot;
pub use driver::{Game, play};
pub use style::{Aiming, Strategy, Style};

/// A bot's own random stream, which is unrelated to the run's.
type BotDice = pomona_rules::effects::Dice<rand_pcg::Pcg32>;
