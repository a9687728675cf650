//! Weather.

use serde::{Deserialize, Serialize};

use super::validate_naming;
use crate::invalid::{Invalid, require};
use crate::{Effects, Id, WeatherLook};

/// A `[[weather]]` table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WeatherDef {
    pub id: Id,
    #[serde(skip_serializing)]
    pub name: String,
    #[serde(skip_serializing)]
    pub look: WeatherLook,
    #[serde(default, skip_serializing)]
    pub flavor: String,
    /// What players read. Left out, they read the sentence that is generated from its effects.
    #[serde(default, skip_serializing)]
    pub line: String,
    #[serde(default)]
    pub effect: Effects,
}

impl WeatherDef {
    pub fn validate(&self) -> Result<(), Invalid> {
        validate_naming(&self.id, &self.name, ("flavor", &self.flavor))?;
        require(
            !self.effect.is_empty(),
            "effect",
            "is missing: a weather must do something",
        )?;
        self.effect.validate_line(&self.line)?;
        self.effect.validate()
    }
}
