//! What an entry of a list, such as a `[[card]]`, must be able to do.

use pomona_effects::{CardDef, Family, Invalid, PestDef, ShapeDef, WeatherDef};
use pomona_fusion::RecipeDef;
use serde::de::DeserializeOwned;

use super::error::ContentError;
use super::node::Node;

const USUAL_LIMIT: usize = 100;

/// What is wrong with a definition that has parsed.
pub(super) struct Fault {
    key: String,
    cause: String,
}

impl Fault {
    pub(super) fn unless(holds: bool, key: &str, demand: &str) -> Result<(), Self> {
        if holds {
            return Ok(());
        }
        Err(Self {
            key: key.to_owned(),
            cause: format!("`{key}` {demand}"),
        })
    }

    pub(super) fn within(self, node: &Node<'_>) -> ContentError {
        node.fault(&self.key, self.cause)
    }
}

impl From<Invalid> for Fault {
    fn from(invalid: Invalid) -> Self {
        Self {
            key: invalid.key().to_owned(),
            cause: invalid.to_string(),
        }
    }
}

pub(super) trait Entry: DeserializeOwned {
    /// The name in the double brackets.
    const KEY: &str;
    /// How many mods may add to the built-in ones.
    const LIMIT: usize = USUAL_LIMIT;
    /// The first is used where none is chosen, so it cannot give way to a mod.
    const FIRST_IS_DEFAULT: bool = false;

    /// A mod's entry replaces the one with the same identity.
    fn identity(&self) -> String;
    fn check(&self) -> Result<(), Fault>;

    /// Takes the optional looks that it leaves out from the entry that it replaces.
    fn inherit_looks(&mut self, _replaced: &Self) {}

    /// A mod has left `key` unsound. Lets go of that part and returns true, or else the whole entry
    /// is dropped.
    fn do_without(&mut self, _key: &str) -> bool {
        false
    }
}

/// For the definitions of `pomona_effects`, which have an id and check themselves.
macro_rules! entry {
    ($definition:ty, $key:literal, $limit:expr $(, $($more:tt)+)?) => {
        impl Entry for $definition {
            const KEY: &str = $key;
            const LIMIT: usize = $limit;

            fn identity(&self) -> String {
                self.id.to_string()
            }

            fn check(&self) -> Result<(), Fault> {
                Ok(self.validate()?)
            }

            $($($more)+)?
        }
    };
}

entry!(
    CardDef,
    "card",
    1000,
    fn do_without(&mut self, key: &str) -> bool {
        match key {
            "before" | "after" | "expect" => self.stage.take().is_some(),
            "star" => self.star.take().is_some(),
            _ => false,
        }
    }
);
entry!(PestDef, "pest", USUAL_LIMIT);
entry!(WeatherDef, "weather", USUAL_LIMIT);
entry!(
    ShapeDef,
    "bucket",
    USUAL_LIMIT,
    const FIRST_IS_DEFAULT: bool = true;
);

impl Entry for RecipeDef {
    const KEY: &str = "recipe";
    const LIMIT: usize = 5000;

    fn identity(&self) -> String {
        let [a, b] = self.inputs.each_ref().map(|side| bare(side));
        format!("{} + {}", a.min(b), a.max(b))
    }

    /// Only the whole table can tell whether a recipe is sound.
    fn check(&self) -> Result<(), Fault> {
        let demand = "is for other games' tables: here a later mod's recipe wins a tie";
        Fault::unless(self.priority == 0, "priority", demand)
    }
}

/// A side of a recipe, without the prefix that it may have. No card has a family's id.
pub(super) fn bare(side: &str) -> &str {
    let is_family = |name: &&str| Family::ALL.iter().any(|family| family.id() == *name);
    let card = side.strip_prefix("card:").filter(|name| !is_family(name));
    card.or(side.strip_prefix("family:").filter(is_family))
        .unwrap_or(side)
}
