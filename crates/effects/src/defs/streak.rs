//! The figures of the streak.

use serde::{Deserialize, Serialize};

use crate::Dec;
use crate::invalid::{Invalid, within};

/// The `[streak]` table of `fruit.toml`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StreakRules {
    /// What a bullseye adds.
    pub bullseye: u32,
    /// What a drop that leads to no merge takes.
    pub miss: u32,
    pub most: u32,
    /// Every score is multiplied by 1 + `step` × the streak.
    pub step: Dec,
}

impl StreakRules {
    pub(super) fn validate(self) -> Result<(), Invalid> {
        within("bullseye", self.bullseye, 0..=100)?;
        within("miss", self.miss, 0..=100)?;
        within("most", self.most, 1..=100)?;
        within("step", self.step, Dec::ZERO..=Dec::whole(10))
    }
}
