//! Content as it is written in TOML.
//!
//! A definition is serialised only for the content hash. Mark a field that does not affect play,
//! such as a name or a look, `#[serde(skip_serializing)]`.

mod card;
mod fruit;
mod pest;
mod shape;
mod stage;
mod streak;
mod weather;

pub use card::{CardDef, Ritual};
pub use fruit::{FruitRules, TierDef};
pub use pest::{PestBody, PestDef, Stance};
pub use shape::{Peg, ShapeDef};
pub use stage::{Expectation, Reading, StageCue, StageDef, StagedDrop, StagedFruit};
pub use streak::StreakRules;
pub use weather::WeatherDef;

use std::ops::RangeInclusive;

use serde::de::Error;
use serde::{Deserialize, Deserializer};

use crate::Id;
use crate::invalid::{Invalid, require};

const NAME_LENGTH: RangeInclusive<usize> = 1..=32;
const BLURB_LENGTH: RangeInclusive<usize> = 0..=200;

/// Checks what every entry of content has: an id, a name, and a blurb under the key given.
pub fn validate_naming(
    id: &str,
    name: &str,
    (key, blurb): (&'static str, &str),
) -> Result<(), Invalid> {
    Id::from(id).validate("id")?;
    validate_words("name", name, NAME_LENGTH)?;
    validate_words(key, blurb, BLURB_LENGTH)
}

/// Checks words that the interface will show.
pub(crate) fn validate_words(
    key: &'static str,
    words: &str,
    length: RangeInclusive<usize>,
) -> Result<(), Invalid> {
    let cause = format!(
        "must be {} to {} characters long",
        length.start(),
        length.end()
    );
    require(length.contains(&words.trim().chars().count()), key, &cause)?;
    require(
        !words.contains(char::is_control),
        key,
        "must be one line of plain text",
    )
}

/// Reads a list of exactly `N` items. Read straight into an array, a surplus would pass unseen.
fn exactly<'de, D: Deserializer<'de>, T: Deserialize<'de>, const N: usize>(
    deserializer: D,
) -> Result<[T; N], D::Error> {
    Vec::deserialize(deserializer)?
        .try_into()
        .map_err(|items: Vec<T>| {
            D::Error::custom(format_args!(
                "this list needs {N} items, and has {}",
                items.len()
            ))
        })
}
