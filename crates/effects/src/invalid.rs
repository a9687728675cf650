//! What is wrong with a piece of content.

use std::fmt::Display;
use std::ops::RangeInclusive;

/// A value that is out of range or makes no sense where it stands.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{key}` {cause}")]
pub struct Invalid {
    key: &'static str,
    cause: String,
}

impl Invalid {
    pub(crate) fn new(key: &'static str, cause: impl Into<String>) -> Self {
        Self {
            key,
            cause: cause.into(),
        }
    }

    /// The key at fault.
    pub fn key(&self) -> &str {
        self.key
    }
}

pub(crate) fn require(holds: bool, key: &'static str, cause: &str) -> Result<(), Invalid> {
    if holds {
        Ok(())
    } else {
        Err(Invalid::new(key, cause))
    }
}

pub(crate) fn within<T: PartialOrd + Display>(
    key: &'static str,
    value: T,
    range: RangeInclusive<T>,
) -> Result<(), Invalid> {
    if range.contains(&value) {
        return Ok(());
    }
    let (low, high) = range.into_inner();
    Err(Invalid::new(
        key,
        format!("is {value}, but must be from {low} to {high}"),
    ))
}

/// As [`within`], for a key that may be left out.
pub(crate) fn within_if_set<T: PartialOrd + Display>(
    key: &'static str,
    value: Option<T>,
    range: RangeInclusive<T>,
) -> Result<(), Invalid> {
    value.map_or(Ok(()), |value| within(key, value, range))
}
