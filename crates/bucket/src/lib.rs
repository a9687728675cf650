//! Fruit in the physics world: drops, merges, chains, danger, and carrying out what cards ask for.
//!
//! This crate is part of Pomona's insides and has no stable interface. A [`Bucket`] is one whole
//! simulation: calls go in, [`Event`]s come out, and it can be cloned, hashed and saved at any tick.
//! It knows nothing of rounds, coins or shops.
//!
//! The bucket is made of parts that own their state, such as the `Pile`, the `Dealer` and the
//! `Scorer`. Only the module `bucket` sees them all. Every other function is handed the parts that
//! it may touch.

#![deny(clippy::float_arithmetic)]
// A new action must not compile until it is carried out.
#![deny(
    clippy::wildcard_enum_match_arm,
    clippy::match_wildcard_for_single_variants
)]

mod access;
mod actions;
mod agenda;
mod aiming;
mod bucket;
mod chains;
mod container;
mod danger;
mod dealer;
mod dropping;
mod error;
mod event;
mod forces;
mod impacts;
mod merging;
mod pest;
mod pile;
mod rulebook;
mod saved;
mod scoring;
mod settling;
mod streak;
mod support;
mod units;
mod zones;

pub use aiming::{Aim, HeldFruit};
pub use bucket::{Bucket, FruitView, HashParts};
pub use chains::Chain;
pub use danger::Danger;
pub use error::{BucketError, Refusal};
pub use event::Event;
pub use impacts::BOUNCE_SPEED;
pub use pest::{PestPlan, PestView};
pub use pile::RopeView;
pub use pomona_effects as effects;
pub use pomona_effects::FruitId;
pub use pomona_physics::{Fx, STEPS_PER_SECOND as TICKS_PER_SECOND, Vec2, World};
pub use rulebook::{Ruleset, base_sources};
pub use streak::Streak;
