//! Weather.

use serde::Deserialize;

use super::validate_naming;
use crate::invalid::{Invalid, require};
use crate::{Effects, Id, WeatherLook};

/// A `[[weather]]` table.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WeatherDef {
    pub id: Id,
    pub name: String,
    pub look: WeatherLook,
    #[serde(default)]
    pub flavor: String,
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
        self.effect.validate()
    }
}
