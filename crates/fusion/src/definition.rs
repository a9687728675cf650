//! A table as people write it: plain data that names things by string.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, de};

use crate::Ritual;

/// Everything that a [`Table`](crate::Table) is built from. Every key is optional.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct TableDef {
    /// Two of a card give that card, and any other pair passes over its own inputs.
    pub exclude_inputs: bool,
    /// The card that stands earlier in the table counts as first, so order never matters.
    pub symmetric: bool,
    /// A pair that no recipe covers does not fuse.
    pub recipes_only: bool,
    /// A ring in which each star beats the next, and the last the first: none, or three or more.
    pub stars: Vec<String>,
    /// How candidates are scored.
    pub weights: Weights,
    /// Each element's strength. Having no element has strength 0.
    pub elements: BTreeMap<String, u32>,
    /// Each family, with those that it lists as kin.
    pub families: BTreeMap<String, Vec<String>>,
    /// The cards, in the order that breaks ties.
    #[serde(rename = "card")]
    pub cards: Vec<CardDef>,
    /// The recipes, in any order.
    #[serde(rename = "recipe")]
    pub recipes: Vec<RecipeDef>,
    /// The rituals, one a tonic at most.
    #[serde(rename = "ritual")]
    pub rituals: Vec<RitualDef>,
    /// The pairs that do not fuse, in any order.
    pub barred: Vec<BarDef>,
}

/// How a candidate is scored against a [`Target`](crate::Target), in hundredths of a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Weights {
    /// Lost for each point of power away from the target's. 1 by default.
    pub power_gap: u16,
    /// Lost for each point of guard away from the target's. 1 by default.
    pub guard_gap: u16,
    /// Lost for each level away from the target's. 500 by default.
    pub level_gap: u16,
    /// Gained for the target's family. 2,000 by default.
    pub family: u16,
    /// Gained for the target's element. 1,500 by default.
    pub element: u16,
    /// Gained for at least the target's power. 500 by default.
    pub enough_power: u16,
    /// Gained for the star that won between the inputs. 1,000 by default.
    pub star: u16,
    /// The best score must be above this, or the fusion falls back. −5,000 by default.
    pub threshold: i32,
    /// The most power that a fallback sprite has. 500 by default.
    pub weak_power: u32,
    /// The highest level of a fallback sprite. 2 by default.
    pub weak_level: u32,
}

impl Default for Weights {
    fn default() -> Self {
        Self {
            power_gap: 1,
            guard_gap: 1,
            level_gap: 500,
            family: 2000,
            element: 1500,
            enough_power: 500,
            star: 1000,
            threshold: -5000,
            weak_power: 500,
            weak_level: 2,
        }
    }
}

/// What a card is. Only sprites fuse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Kind {
    /// A card with figures, which fuses.
    Sprite,
    /// A card that the player uses once. It may start a ritual.
    Tonic,
    /// A card that springs by itself.
    Snare,
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Sprite => "sprite",
            Self::Tonic => "tonic",
            Self::Snare => "snare",
        })
    }
}

/// One card. A sprite needs power, guard, a level and a family.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct CardDef {
    /// Its name, unique in the table.
    pub id: String,
    /// Whether it fuses.
    pub kind: Kind,
    /// A sprite's first figure.
    pub power: Option<u32>,
    /// A sprite's second figure.
    pub guard: Option<u32>,
    /// A sprite's level, which also settles whose family and element a fusion aims at.
    pub level: Option<u32>,
    /// A key of [`TableDef::families`].
    pub family: Option<String>,
    /// A key of [`TableDef::elements`], or none.
    pub element: Option<String>,
    /// One of [`TableDef::stars`], or none.
    pub star: Option<String>,
    /// The list price that ranks are reckoned in: at least 1 for a sprite, and 1 by default.
    #[serde(default = "unit_price")]
    pub price: u32,
    /// Only a recipe or a ritual gives this card.
    #[serde(default)]
    pub recipe_only: bool,
}

fn unit_price() -> u32 {
    1
}

impl CardDef {
    /// A card with no figures, as a tonic or a snare is.
    pub fn new(id: impl Into<String>, kind: Kind) -> Self {
        Self {
            id: id.into(),
            kind,
            power: None,
            guard: None,
            level: None,
            family: None,
            element: None,
            star: None,
            price: unit_price(),
            recipe_only: false,
        }
    }

    /// A sprite with no element and no star.
    pub fn sprite(
        id: impl Into<String>,
        family: impl Into<String>,
        power: u32,
        guard: u32,
        level: u32,
    ) -> Self {
        Self {
            power: Some(power),
            guard: Some(guard),
            level: Some(level),
            family: Some(family.into()),
            ..Self::new(id, Kind::Sprite)
        }
    }
}

/// An unordered pair and what it gives.
///
/// A side is the name of a card or of a family. Where a name is both, write `card:NAME` or
/// `family:NAME`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct RecipeDef {
    /// The two sides.
    #[serde(deserialize_with = "exactly")]
    pub inputs: [String; 2],
    /// The sprite that they give.
    pub result: String,
    /// Settles A with B's family against B with A's family, which would else tie: the higher wins.
    /// 0 by default.
    #[serde(default)]
    pub priority: u8,
}

impl RecipeDef {
    /// A recipe for `a` with `b`, in either order.
    pub fn new(a: impl Into<String>, b: impl Into<String>, result: impl Into<String>) -> Self {
        Self {
            inputs: [a.into(), b.into()],
            result: result.into(),
            priority: 0,
        }
    }
}

/// An unordered pair that does not fuse, unless a more specific recipe covers it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct BarDef {
    /// The two sides, written as in a [`RecipeDef`].
    #[serde(deserialize_with = "exactly")]
    pub inputs: [String; 2],
}

impl BarDef {
    /// Bars `a` with `b`, in either order.
    pub fn new(a: impl Into<String>, b: impl Into<String>) -> Self {
        Self {
            inputs: [a.into(), b.into()],
        }
    }
}

/// A tonic that consumes three to six sprites for another. It is written with all of its sides in
/// `inputs`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "WrittenRitual", into = "WrittenRitual")]
#[non_exhaustive]
pub struct RitualDef {
    /// The tonic that performs it.
    pub tonic: String,
    /// The first three sides, written as in a [`RecipeDef`].
    pub inputs: [String; 3],
    /// Up to three more.
    pub more_inputs: Vec<String>,
    /// The sprite that they give.
    pub result: String,
}

impl RitualDef {
    /// The ritual of `tonic`.
    pub fn new(
        tonic: impl Into<String>,
        inputs: [impl Into<String>; 3],
        result: impl Into<String>,
    ) -> Self {
        Self {
            tonic: tonic.into(),
            inputs: inputs.map(Into::into),
            more_inputs: Vec::new(),
            result: result.into(),
        }
    }

    /// The same ritual, with one more side.
    #[must_use]
    pub fn and(mut self, input: impl Into<String>) -> Self {
        self.more_inputs.push(input.into());
        self
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenRitual {
    tonic: String,
    #[serde(deserialize_with = "ritual_inputs")]
    inputs: Vec<String>,
    result: String,
}

impl From<WrittenRitual> for RitualDef {
    fn from(written: WrittenRitual) -> Self {
        let mut inputs = written.inputs.into_iter();
        Self {
            tonic: written.tonic,
            inputs: std::array::from_fn(|_| inputs.next().unwrap_or_default()),
            more_inputs: inputs.collect(),
            result: written.result,
        }
    }
}

impl From<RitualDef> for WrittenRitual {
    fn from(ritual: RitualDef) -> Self {
        Self {
            tonic: ritual.tonic,
            inputs: [ritual.inputs.into(), ritual.more_inputs].concat(),
            result: ritual.result,
        }
    }
}

fn ritual_inputs<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<String>, D::Error> {
    let inputs = Vec::deserialize(from)?;
    Ritual::check_size(inputs.len()).map_err(de::Error::custom)?;
    Ok(inputs)
}

/// Reads a whole list and then counts it. Read as an array, TOML drops surplus items silently.
fn exactly<'de, D: Deserializer<'de>, const N: usize>(from: D) -> Result<[String; N], D::Error> {
    Vec::deserialize(from)?
        .try_into()
        .map_err(|list: Vec<_>| de::Error::custom(format!("needs {N} inputs, not {}", list.len())))
}
