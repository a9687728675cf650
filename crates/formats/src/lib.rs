//! What profiles, saved runs and replays hold, as plain structs: one module for each version.
//!
//! Postcard writes fields and variants by position, so nothing in a released version may be
//! reordered, removed or retyped. A version may use the types of earlier ones, and no others. This
//! crate knows no live type, so no change to the game can alter how a file reads.

mod list;
pub mod v1;
pub mod v2;

pub use list::List;
/// The version that the game writes.
pub use v2 as current;
