//! Cards.

use serde::{Deserialize, Serialize};

use super::{StageDef, validate_naming};
use crate::invalid::{Invalid, require, within};
use crate::{Effect, Effects, Element, Family, Id, Kind, Motif, Rarity, Star, Trigger};

/// A `[[card]]` table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CardDef {
    pub id: Id,
    #[serde(skip_serializing)]
    pub name: String,
    pub kind: Kind,
    pub rarity: Rarity,
    /// In coins.
    pub price: u32,
    #[serde(default)]
    pub power: u32,
    #[serde(default)]
    pub guard: u32,
    #[serde(default)]
    pub level: u8,
    /// Every sprite has one.
    pub family: Option<Family>,
    pub element: Option<Element>,
    pub star: Option<Star>,
    /// Never offered in the shop, and made only by a recipe or a ritual.
    #[serde(default)]
    pub recipe_only: bool,
    /// The pack that unlocks it. Without one it is always in the pool.
    pub pack: Option<Id>,
    /// Two or three motifs, the main one first.
    #[serde(skip_serializing)]
    pub emblem: Vec<Motif>,
    #[serde(default, skip_serializing)]
    pub flavor: String,
    /// What players read. Left out, they read the sentence that is generated from its effects.
    #[serde(default, skip_serializing)]
    pub line: String,
    pub ritual: Option<Ritual>,
    #[serde(default)]
    pub effect: Effects,
    #[serde(skip_serializing)]
    pub stage: Option<StageDef>,
}

/// What a ritual tonic consumes and makes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ritual {
    /// Each names a sprite or a family.
    #[serde(deserialize_with = "super::exactly")]
    pub inputs: [Id; 3],
    pub result: Id,
}

impl CardDef {
    pub fn validate(&self) -> Result<(), Invalid> {
        validate_naming(&self.id, &self.name, ("flavor", &self.flavor))?;
        self.pack
            .iter()
            .try_for_each(|pack| pack.validate("pack"))?;
        let distinct = Family::ALL
            .iter()
            .all(|family| family.id() != self.id.as_str());
        require(
            distinct,
            "id",
            "is the name of a family, which recipes could not tell apart",
        )?;
        within("price", self.price, 1..=999)?;
        require(
            (2..=3).contains(&self.emblem.len()),
            "emblem",
            "must list 2 or 3 motifs",
        )?;
        require(
            self.ritual.is_none() || self.kind == Kind::Tonic,
            "ritual",
            "is only for tonics",
        )?;
        self.effect.validate_line(&self.line)?;
        self.stage.iter().try_for_each(StageDef::validate)?;
        match self.kind {
            Kind::Sprite => self.validate_sprite(),
            Kind::Tonic => self.validate_tonic(),
            Kind::Snare => self.validate_snare(),
        }
    }

    fn validate_sprite(&self) -> Result<(), Invalid> {
        require(
            self.family.is_some(),
            "family",
            "is missing: every sprite has one",
        )?;
        within("power", self.power, 0..=100_000)?;
        within("guard", self.guard, 0..=100_000)?;
        within("level", self.level, 1..=12)?;
        self.effect.validate()
    }

    fn validate_tonic(&self) -> Result<(), Invalid> {
        let one_job = self.ritual.is_some() == self.effect.is_empty();
        require(
            one_job,
            "effect",
            "or `ritual` is needed in a tonic, and not both",
        )?;
        let on_use = |effect: &Effect| effect.rule().is_some_and(|rule| rule.on == Trigger::Use);
        require(
            self.effect.iter().all(on_use),
            "on",
            "must be \"use\" in every effect of a tonic",
        )?;
        let at_once = self.effect.rules().all(|rule| rule.every == 1);
        require(
            at_once,
            "every",
            "cannot be used in a tonic, which works once",
        )?;
        self.effect.validate_length()
    }

    fn validate_snare(&self) -> Result<(), Invalid> {
        let all_rules = !self.effect.is_empty() && self.effect.rules().count() == self.effect.len();
        require(all_rules, "on", "is needed in every effect of a snare")?;
        self.effect.validate()
    }
}
