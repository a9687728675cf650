//! Twists: all that has effects and is not a card.

use pomona_effects::{Id, Source, Species};

use crate::{Content, Kit, Mode, Run, Setup, Stake, WeatherId};

/// A pollinator at work in the bucket.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Helper {
    /// Its category in the Nursery.
    pub id: String,
    pub species: Species,
    /// The levels of its upgrades, summed.
    pub level: u32,
    /// The ids under which the bucket reports its work.
    pub sources: Vec<Id>,
}

/// A resumed run may name things that the content has since lost. It plays on without them.
impl Setup {
    pub(super) fn kit<'a>(&self, content: &'a Content) -> Option<&'a Kit> {
        content.find_kit(self.kit.as_deref()?).ok()
    }

    pub(super) fn stakes<'a>(&self, content: &'a Content) -> impl Iterator<Item = &'a Stake> {
        let count = match self.mode {
            Mode::Classic | Mode::Sandbox => 0,
            Mode::Harvest | Mode::Daily(_) => usize::from(self.stake) + 1,
        };
        content.stakes().iter().take(count)
    }

    /// In the order that they fire, after the cards: weather, kit or challenge, stakes, Nursery.
    pub(crate) fn twists(&self, content: &Content, weather: Option<WeatherId>) -> Vec<Source> {
        let mut sources = Vec::new();
        sources.extend(weather.map(|weather| Source::weather(content.weather(weather))));
        // The prefixes keep a kit, a stake and an upgrade of one id from counting as copies.
        if let Some(kit) = self.kit(content) {
            sources.push(Source::twist(&format!("kit:{}", kit.id), &kit.effect, 1));
        }
        if let Some(it) = self.challenge(content) {
            let id = format!("challenge:{}", it.id);
            sources.push(Source::twist(&id, &it.effect, 1));
        }
        for stake in self.stakes(content) {
            sources.push(Source::twist(
                &format!("stake:{}", stake.id),
                &stake.effect,
                1,
            ));
        }
        let upgrades = content.upgrades().iter();
        for upgrade in upgrades.filter(|it| !it.effect.is_empty() && it.is_on(&self.nursery)) {
            let level = upgrade.level(&self.nursery).into();
            sources.push(Source::twist(&upgrade.id, &upgrade.effect, level));
        }
        sources
    }
}

impl Run {
    pub fn helpers(&self) -> Vec<Helper> {
        let holdings = &self.setup.nursery;
        let creatures = self
            .content
            .categories()
            .iter()
            .filter(|category| category.helper);
        let helpers = creatures.map(|category| {
            let upgrades = self.content.upgrades().iter();
            let owned = upgrades.filter(|it| it.category == category.id && it.is_on(holdings));
            Helper {
                id: category.id.clone(),
                species: category.species.unwrap_or(Species::Bee),
                level: owned.clone().map(|it| u32::from(it.level(holdings))).sum(),
                sources: owned.map(|it| Id::from(it.id.as_str())).collect(),
            }
        });
        helpers.filter(|helper| helper.level > 0).collect()
    }

    pub(super) fn twists(&self) -> Vec<Source> {
        let weather = self.forecast.during(self.round.number);
        let mut twists = self.setup.twists(&self.content, weather);
        twists.extend(super::tool_sources(&self.content, self.tools()));
        twists.extend(self.goals.orders.twist(&self.content));
        twists
    }
}
