//! Names for content and for fruit.

use std::fmt;
use std::ops::Deref;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::invalid::{Invalid, require};

/// The name by which files and commands refer to a piece of content. Cheap to clone.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Id(Arc<str>);

impl Id {
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Ids appear in comma-separated flags and CSV, so they keep to a plain alphabet.
    pub(crate) fn validate(&self, key: &'static str) -> Result<(), Invalid> {
        let plain = |byte: u8| byte.is_ascii_lowercase() || byte.is_ascii_digit() || byte == b'_';
        let fits = (1..=40).contains(&self.len()) && self.bytes().all(plain);
        require(
            fits,
            key,
            "must be 1 to 40 lower-case letters, digits and underscores",
        )
    }
}

impl From<&str> for Id {
    fn from(id: &str) -> Self {
        Self(id.into())
    }
}

impl Deref for Id {
    type Target = str;
    fn deref(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A fruit's serial number. Older fruit has a lower one, and none is used twice in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct FruitId(u32);

impl FruitId {
    pub const fn new(serial: u32) -> Self {
        Self(serial)
    }

    pub const fn get(self) -> u32 {
        self.0
    }
}
