//! Why a bucket could not be made, or would not do something.

use pomona_effects::Invalid;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BucketError {
    #[error("the content is not valid: {0}")]
    Content(#[from] Invalid),
    #[error("the solver cannot hold this bucket: {0}")]
    Solver(String),
    #[error("the saved bucket is damaged: {0}")]
    Damaged(&'static str),
}

impl From<pomona_physics::Error> for BucketError {
    fn from(error: pomona_physics::Error) -> Self {
        Self::Solver(error.to_string())
    }
}

/// A call that was turned down and changed nothing. It displays as an error of the command line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the bucket has overflowed")]
    Over,
    #[error("that fruit is not in the bucket")]
    NoSuchFruit,
    #[error("that place is outside the bucket")]
    OutsideBucket,
    #[error("the bucket can hold no more fruit")]
    Full,
    #[error("no card lets you hold a fruit back")]
    NoHoldSlot,
    #[error("you can swap once a drop")]
    AlreadySwapped,
    #[error("it would do nothing now")]
    NothingToDo,
}
