//! The two choices before a Harvest: a kit and a stake.

use pomona_effects::{Bag, Dec, Effects, Family, validate_naming};
use serde::{Deserialize, Serialize};

use super::entry::{Entry, Fault};

/// Starting cards and a twist.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Kit {
    pub id: String,
    #[serde(skip_serializing)]
    pub name: String,
    /// Flavour. What it does is described from its data.
    #[serde(default, skip_serializing)]
    pub text: String,
    /// What players read. Left out, they read the sentence that is generated from its effects.
    #[serde(default, skip_serializing)]
    pub line: String,
    #[serde(default)]
    pub cards: Vec<String>,
    /// How many of each tier its bag starts with.
    pub bag: Option<Vec<u8>>,
    /// The ids of edits that are then made to its bag.
    #[serde(default)]
    pub edits: Vec<String>,
    /// The shop offers this family more often.
    pub favours: Option<Family>,
    #[serde(default)]
    pub effect: Effects,
}

impl Entry for Kit {
    const KEY: &str = "kit";
    const FIRST_IS_DEFAULT: bool = true;

    fn identity(&self) -> String {
        self.id.clone()
    }

    fn check(&self) -> Result<(), Fault> {
        validate_naming(&self.id, &self.name, ("text", &self.text))?;
        Fault::unless(self.cards.len() <= 8, "cards", "may list 8 at most")?;
        Fault::unless(self.edits.len() <= 8, "edits", "may list 8 at most")?;
        self.bag
            .iter()
            .try_for_each(|it| Bag::validate_counts(it))?;
        self.effect.validate_line(&self.line)?;
        Ok(self.effect.validate()?)
    }
}

/// A hardship, which every higher stake has too.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stake {
    pub id: String,
    #[serde(skip_serializing)]
    pub name: String,
    /// Flavour. What it does is described from its data.
    #[serde(default, skip_serializing)]
    pub text: String,
    /// What players read. Left out, they read the sentence that is generated from its effects.
    #[serde(default, skip_serializing)]
    pub line: String,
    /// How many more rounds of each month have weather.
    #[serde(default)]
    pub extra_weather: u8,
    /// The fraction by which quotas rise faster, compounding from the second round.
    #[serde(default)]
    pub quota_growth: Dec,
    /// More gold for each round cleared.
    #[serde(default)]
    pub gold: u16,
    #[serde(default)]
    pub effect: Effects,
}

impl Entry for Stake {
    const KEY: &str = "stake";
    const FIRST_IS_DEFAULT: bool = true;

    fn identity(&self) -> String {
        self.id.clone()
    }

    fn check(&self) -> Result<(), Fault> {
        validate_naming(&self.id, &self.name, ("text", &self.text))?;
        let grows = (Dec::ZERO..=Dec::ONE).contains(&self.quota_growth);
        Fault::unless(grows, "quota_growth", "must be from 0 to 1")?;
        self.effect.validate_line(&self.line)?;
        Ok(self.effect.validate()?)
    }
}
