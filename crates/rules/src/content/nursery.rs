//! The Nursery as content: a tree of categories with upgrades for leaves.

use pomona_effects::{Dec, Effects, Motif, Species, Tint, validate_naming};
use serde::{Deserialize, Serialize};

use super::entry::{Entry, Fault};
use super::harvest::compound;
use crate::Holdings;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Category {
    pub id: String,
    pub name: String,
    #[serde(default)]
    pub text: String,
    pub parent: Option<String>,
    /// Its upgrades are the work of one creature, which is seen in the bucket.
    #[serde(default)]
    pub helper: bool,
    /// Shown on its tile, and on those of its upgrades that have none of their own.
    pub motif: Option<Motif>,
    pub tint: Option<Tint>,
    /// Shown on its tile in place of the motif, and in the bucket if it is a helper.
    pub species: Option<Species>,
}

impl Entry for Category {
    const KEY: &str = "category";

    fn identity(&self) -> String {
        self.id.clone()
    }

    fn check(&self) -> Result<(), Fault> {
        Ok(validate_naming(&self.id, &self.name, ("text", &self.text))?)
    }

    fn inherit_looks(&mut self, replaced: &Self) {
        self.motif = self.motif.or(replaced.motif);
        self.tint = self.tint.or(replaced.tint);
        self.species = self.species.or(replaced.species);
    }

    fn do_without(&mut self, key: &str) -> bool {
        key == "parent" && self.parent.take().is_some()
    }
}

/// Content that stays out of play until its upgrade is owned.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Unlock {
    Kit(String),
    Pack(String),
    Bucket(String),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Upgrade {
    pub id: String,
    #[serde(skip_serializing)]
    pub name: String,
    #[serde(skip_serializing)]
    pub category: String,
    /// Goes before the generated text.
    #[serde(default, skip_serializing)]
    pub text: String,
    /// What players read. Left out, they read the sentence that is generated from its effects.
    #[serde(default, skip_serializing)]
    pub line: String,
    #[serde(skip_serializing)]
    pub motif: Option<Motif>,
    #[serde(default = "one_level")]
    pub levels: u8,
    /// The first level's price in gold. An upgrade that costs nothing is owned from the start.
    /// With none, it is not for sale, and a feat gives it.
    pub base: Option<u32>,
    #[serde(default = "doubling")]
    pub growth: Dec,
    pub unlocks: Option<Unlock>,
    /// Works with as many copies as the level owned.
    #[serde(default)]
    pub effect: Effects,
}

fn one_level() -> u8 {
    1
}

fn doubling() -> Dec {
    Dec::whole(2)
}

impl Upgrade {
    /// The price of the next level for one who owns `level`: `base × growth^level`.
    pub(crate) fn price(&self, level: u8) -> Option<u32> {
        let price = compound(self.base?.into(), self.growth, level.into());
        Some(u32::try_from(price).unwrap_or(u32::MAX))
    }

    pub(crate) fn level(&self, holdings: &Holdings) -> u8 {
        match holdings.levels.get(&self.id) {
            _ if self.base == Some(0) => self.levels,
            Some(&level) => level.min(self.levels),
            None => 0,
        }
    }

    /// Owned and not switched off.
    pub(crate) fn is_on(&self, holdings: &Holdings) -> bool {
        self.level(holdings) > 0 && !holdings.switched_off.contains(&self.id)
    }
}

impl Entry for Upgrade {
    const KEY: &str = "upgrade";
    const LIMIT: usize = 200;

    fn identity(&self) -> String {
        self.id.clone()
    }

    fn check(&self) -> Result<(), Fault> {
        validate_naming(&self.id, &self.name, ("text", &self.text))?;
        self.effect.validate_line(&self.line)?;
        Fault::unless(
            (1..=9).contains(&self.levels),
            "levels",
            "must be from 1 to 9",
        )?;
        let one_off = self.unlocks.is_none() || self.levels == 1;
        Fault::unless(one_off, "levels", "must be 1 for an unlock")?;
        let does_something = self.unlocks.is_some() || !self.effect.is_empty();
        Fault::unless(does_something, "effect", "or `unlocks` is needed")?;
        let grows = (Dec::whole(1)..=Dec::whole(10)).contains(&self.growth);
        Fault::unless(grows, "growth", "must be from 1 to 10")?;
        Ok(self.effect.validate()?)
    }

    fn inherit_looks(&mut self, replaced: &Self) {
        self.motif = self.motif.or(replaced.motif);
    }
}
