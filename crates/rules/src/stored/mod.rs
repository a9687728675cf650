//! Profiles, saved runs and replays as bytes. `docs/formats.md` describes the layout.
//!
//! The structs of `pomona-formats` are the format. The files here convert between its current
//! version and the live structs, which are free to change.

mod envelope;
mod goals;
mod keyframe;
mod market;
mod profile;
mod replay;
mod run;
mod shared;

use serde::Serialize;
use serde::de::DeserializeOwned;

pub use envelope::MAX_STORED_BYTES;
pub(crate) use keyframe::Keyframe;

/// Why bytes cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoredError {
    /// The file is whole, so it must be left as it is.
    #[error("it is from a newer Pomona (format {found}; this one reads up to {known})")]
    Newer { found: u16, known: u16 },
    #[error("it is damaged: {0}")]
    Damaged(String),
    #[error("it is over the limit of {} MB", limit >> 20)]
    TooLarge { limit: u64 },
    #[error("it is a {found}, not a {wanted}")]
    WrongKind {
        found: &'static str,
        wanted: &'static str,
    },
}

impl StoredError {
    pub fn is_newer(&self) -> bool {
        matches!(self, Self::Newer { .. })
    }

    pub(crate) fn damaged(cause: impl ToString) -> Self {
        Self::Damaged(cause.to_string())
    }

    fn unless(holds: bool, cause: &str) -> Result<(), Self> {
        if holds {
            Ok(())
        } else {
            Err(Self::damaged(cause))
        }
    }
}

fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_stdvec(value).expect("plain data of known length always encodes")
}

fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, StoredError> {
    match postcard::take_from_bytes(bytes) {
        Ok((value, [])) => Ok(value),
        _ => Err(StoredError::damaged(
            "its contents do not fit the format, or its limits",
        )),
    }
}
