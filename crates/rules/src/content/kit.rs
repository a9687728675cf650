//! The two choices before a Harvest: a kit and a stake.

use pomona_effects::{Effects, Family, validate_naming};
use serde::{Deserialize, Serialize};

use super::Content;
use super::entry::{Entry, Fault};

/// Starting cards and a twist.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Kit {
    pub id: String,
    #[serde(skip_serializing)]
    pub name: String,
    /// Flavour. The twist is in [`Kit::describe`].
    #[serde(default, skip_serializing)]
    pub text: String,
    #[serde(default)]
    pub cards: Vec<String>,
    /// The shop offers this family more often.
    pub favours: Option<Family>,
    #[serde(default)]
    pub effect: Effects,
}

impl Kit {
    /// The twist, in words generated from its data.
    pub fn describe(&self, content: &Content) -> String {
        sentences([
            Some(self.effect.describe(1, content.fruit())),
            (self.favours).map(|family| format!("The shop favours {} sprites.", family.label())),
        ])
    }

    pub(crate) fn describe_with_cards(&self, content: &Content) -> String {
        let cards = self
            .cards
            .iter()
            .filter_map(|id| content.find_card(id).ok());
        let names: Vec<_> = cards.map(|card| content.card(card).name.as_str()).collect();
        sentences([
            (!names.is_empty()).then(|| format!("Start with {}.", names.join(", "))),
            Some(self.describe(content)),
        ])
    }
}

impl Entry for Kit {
    const KEY: &str = "kit";

    fn identity(&self) -> String {
        self.id.clone()
    }

    fn check(&self) -> Result<(), Fault> {
        validate_naming(&self.id, &self.name, ("text", &self.text))?;
        Fault::unless(self.cards.len() <= 8, "cards", "may list 8 at most")?;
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
    /// Flavour. The hardship is in [`Stake::describe`].
    #[serde(default, skip_serializing)]
    pub text: String,
    /// How many more rounds of each month have weather.
    #[serde(default)]
    pub extra_weather: u8,
    /// More gold for each round cleared.
    #[serde(default)]
    pub gold: u16,
    #[serde(default)]
    pub effect: Effects,
}

impl Stake {
    /// What this stake adds to the one below, in words generated from its data.
    pub fn describe(&self, content: &Content) -> String {
        let weather = match self.extra_weather {
            0 => None,
            1 => Some("One more round of each month has weather.".to_owned()),
            more => Some(format!("{more} more rounds of each month have weather.")),
        };
        sentences([
            Some(self.effect.describe(1, content.fruit())),
            weather,
            (self.gold > 0).then(|| format!("+{} gold a round.", self.gold)),
        ])
    }
}

impl Entry for Stake {
    const KEY: &str = "stake";

    fn identity(&self) -> String {
        self.id.clone()
    }

    fn check(&self) -> Result<(), Fault> {
        validate_naming(&self.id, &self.name, ("text", &self.text))?;
        Ok(self.effect.validate()?)
    }
}

fn sentences(parts: impl IntoIterator<Item = Option<String>>) -> String {
    let said: Vec<_> = parts
        .into_iter()
        .flatten()
        .filter(|part| !part.is_empty())
        .collect();
    said.join(" ")
}
