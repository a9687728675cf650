//! Challenges: set runs that each break a rule.

use pomona_effects::{Bag, Effects, Family, Motif, Tint, validate_naming};
use serde::{Deserialize, Serialize};

use super::entry::{Entry, Fault};
use super::{Content, UnknownName};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Challenge {
    pub id: String,
    #[serde(skip_serializing)]
    pub name: String,
    #[serde(default, skip_serializing)]
    pub text: String,
    /// Left out, players read the sentence that is generated from its effects.
    #[serde(default, skip_serializing)]
    pub line: String,
    #[serde(skip_serializing)]
    pub motif: Option<Motif>,
    #[serde(skip_serializing)]
    pub tint: Option<Tint>,
    /// One for each of its rounds. With none, it has a Harvest's.
    #[serde(default)]
    pub quotas: Vec<u64>,
    /// Held from the start, each as `ID[:RANK][+ID[:RANK]]`.
    #[serde(default)]
    pub cards: Vec<String>,
    /// How many of each tier its bag starts with.
    pub bag: Option<Vec<u8>>,
    pub bucket: Option<String>,
    /// If it lists any, the market has no sprite of another family.
    #[serde(default)]
    pub families: Vec<Family>,
    #[serde(default)]
    pub bans: Vec<Trade>,
    /// How many more rounds of each month have weather.
    #[serde(default)]
    pub extra_weather: u8,
    /// Paid the first time that it is beaten.
    #[serde(default)]
    pub gold: u16,
    #[serde(default)]
    pub effect: Effects,
}

/// Business in the market that a challenge can forbid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Trade {
    /// Paying for anything but a rank.
    Buying,
    Selling,
    Rerolling,
    Fusing,
    /// Plucking fruit, or selling the bucketful.
    Clearing,
}

impl Entry for Challenge {
    const KEY: &str = "challenge";

    fn identity(&self) -> String {
        self.id.clone()
    }

    fn check(&self) -> Result<(), Fault> {
        validate_naming(&self.id, &self.name, ("text", &self.text))?;
        Fault::unless(self.cards.len() <= 8, "cards", "may list 8 at most")?;
        let listed = self.quotas.len() <= 1200 && !self.quotas.contains(&0);
        let demand = "may list up to 1200 scores, each at least 1";
        Fault::unless(listed, "quotas", demand)?;
        (self.bag.iter()).try_for_each(|it| Bag::validate_counts(it))?;
        self.effect.validate_line(&self.line)?;
        Ok(self.effect.validate()?)
    }

    fn inherit_looks(&mut self, replaced: &Self) {
        self.motif = self.motif.or(replaced.motif);
        self.tint = self.tint.or(replaced.tint);
    }
}

impl Content {
    pub fn challenges(&self) -> &[Challenge] {
        &self.challenges
    }

    pub fn find_challenge(&self, id: &str) -> Result<&Challenge, UnknownName> {
        let known = self.challenges.iter().map(|it| it.id.as_str());
        let found = self.challenges.iter().find(|it| it.id == id);
        found.ok_or_else(|| UnknownName::among("challenge", id, known))
    }

    /// How many rounds win a challenge, or with none a Harvest.
    pub fn rounds_of(&self, challenge: Option<&Challenge>) -> u32 {
        let own = challenge.map(|it| it.quotas.len() as u32);
        (own.filter(|&rounds| rounds > 0)).unwrap_or(self.harvest.last_round())
    }
}
