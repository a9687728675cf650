//! Sources: the things in play that have effects.

use crate::{CardDef, Effects, Id, Kind, PestDef, WeatherDef};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Origin {
    Sprite,
    Tonic,
    Snare,
    /// A weather or a pest.
    Weather,
    /// A kit, stake, upgrade, pollinator or bucket shape.
    Twist,
}

impl Origin {
    /// Whether the source is gone once it has fired.
    pub(super) fn is_used_up(self) -> bool {
        matches!(self, Self::Tonic | Self::Snare)
    }

    pub(super) fn is_card(self) -> bool {
        self == Self::Sprite || self.is_used_up()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SourceId {
    pub origin: Origin,
    pub id: Id,
}

/// The id of the source that holds the fruit's own rules. No content can have it.
const FRUIT_RULES: &str = "@fruit";
/// What keeps a pest's id apart from a weather's.
const PEST: &str = "pest:";

impl SourceId {
    /// The id of the pest that it is, if it is one.
    pub fn pest(&self) -> Option<&str> {
        self.id.strip_prefix(PEST)
    }

    pub fn is_fruit_rules(&self) -> bool {
        self.id.as_str() == FRUIT_RULES
    }
}

/// One held card or graft, the weather, or a twist.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    pub(super) id: SourceId,
    pub(super) copies: u32,
    pub(super) effects: Effects,
}

impl Source {
    pub(super) fn card(card: &CardDef, rank: u32) -> Self {
        let origin = match card.kind {
            Kind::Sprite => Origin::Sprite,
            Kind::Tonic => Origin::Tonic,
            Kind::Snare => Origin::Snare,
        };
        let copies = if origin.is_used_up() { 1 } else { rank };
        Self::new(origin, card.id.clone(), &card.effect, copies)
    }

    pub fn weather(weather: &WeatherDef) -> Self {
        Self::new(Origin::Weather, weather.id.clone(), &weather.effect, 1)
    }

    pub fn pest(pest: &PestDef) -> Self {
        let id = format!("{PEST}{}", pest.id);
        Self::new(Origin::Weather, id.as_str().into(), &pest.effect, 1)
    }

    /// What marks do.
    pub fn fruit_rules(effects: &Effects) -> Self {
        Self::twist(FRUIT_RULES, effects, 1)
    }

    pub fn twist(id: &str, effects: &Effects, copies: u32) -> Self {
        Self::new(Origin::Twist, id.into(), effects, copies)
    }

    pub fn id(&self) -> &SourceId {
        &self.id
    }

    pub fn effects(&self) -> &Effects {
        &self.effects
    }

    fn new(origin: Origin, id: Id, effects: &Effects, copies: u32) -> Self {
        Self {
            id: SourceId { origin, id },
            copies,
            effects: effects.clone(),
        }
    }
}
