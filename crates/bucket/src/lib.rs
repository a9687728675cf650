//! Fruit in the physics world: drops, merges, chains, danger, and carrying out what cards ask for.
//!
//! This crate is part of Pomona's insides and has no stable interface. A [`Bucket`] is one whole
//! simulation: calls go in, [`Event`]s come out, and it can be cloned, hashed and saved at any tick.
//! It knows nothing of rounds, coins or shops.

#![deny(clippy::float_arithmetic)]

mod actions;
mod bucket;
mod cards;
mod danger;
mod dealer;
mod dropping;
mod error;
mod event;
mod forces;
mod fruit;
mod impacts;
mod merging;
mod physique;
mod pile;
mod reacting;
mod saved;
mod scoring;
mod units;
mod vessel;
mod view;

pub use bucket::Bucket;
pub use danger::Danger;
pub use dropping::{Aim, Held};
pub use error::{BucketError, Refusal};
pub use event::Event;
pub use pomona_effects as effects;
pub use pomona_effects::FruitId;
pub use pomona_physics::{Fx, Vec2, World};
pub use saved::{HashParts, SavedBucket};
pub use scoring::Chain;
pub use view::FruitView;
