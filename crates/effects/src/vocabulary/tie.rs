//! What the `tie` action says.

use serde::{Deserialize, Serialize};

use crate::invalid::{Invalid, within_if_set};
use crate::names::named;

/// A rope from each target, which winds in until `length` pixels of it are left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tie {
    pub to: TieTo,
    pub length: Option<i32>,
    /// How many drops it lasts, if not until one of its fruits has gone.
    pub drops: Option<u8>,
}

named! {
    /// What is at a rope's other end.
    TieTo {
        /// The target's nearest twin.
        Twin = "twin",
        /// The fruit nearest to it.
        Nearest = "nearest",
        /// The fruit concerned.
        Concerned = "concerned",
        Ceiling = "ceiling",
    }
}

impl Tie {
    pub(super) fn validate(self) -> Result<(), Invalid> {
        within_if_set("length", self.length, 0..=700)?;
        within_if_set("drops", self.drops, 1..=200)
    }
}
