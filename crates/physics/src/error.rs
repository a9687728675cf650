//! Why a call was refused.

use crate::Fx;

/// The result of a call that checks its input.
pub type Result<T> = std::result::Result<T, Error>;

/// Why a call was refused. A refused call changes nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A value lies outside its range in [`limits`](crate::limits).
    #[error("{what} is {value}, but must be from {min} to {max}")]
    OutOfRange {
        /// The quantity's name.
        what: &'static str,
        /// The value given.
        value: Fx,
        /// The least allowed.
        min: Fx,
        /// The most allowed.
        max: Fx,
    },
    /// The world holds as many of something as it can.
    #[error("a world holds at most {most} {what}")]
    Full {
        /// What there is no room for.
        what: &'static str,
        /// How many fit.
        most: u32,
    },
    /// The id names something that has been removed.
    #[error("the id names something that is no longer in the world")]
    StaleId,
    /// The bytes are not a snapshot that this version can restore.
    #[error("the snapshot cannot be restored: {reason}")]
    BadSnapshot {
        /// What is wrong with it.
        reason: &'static str,
    },
    /// A joint has the same body at both ends.
    #[error("a joint cannot join a body to itself")]
    SameBody,
}
