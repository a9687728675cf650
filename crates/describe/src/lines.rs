//! The written lines of content with their live values, and the names on a receipt.

use pomona_locale::{Thousandths, t};
use pomona_rules::effects::{Credit, Dec, Effects, Kind, Origin, SourceId};
use pomona_rules::{CardDef, CardId, Challenge, Kit, Stake, Tool, Upgrade, WeatherDef};

use crate::words::is_translatable;
use crate::{Describer, Localized, Named};

/// Content that may have a `line`. A locale overrides it with the message `KIND-ID-line`.
pub(crate) trait Lined {
    const KIND: &str;
    /// Its id, its line, and the effects whose amounts that names.
    fn parts(&self) -> (&str, &str, &Effects);
}

macro_rules! lined {
    ($($definition:ty, $kind:literal;)+) => {$(
        impl Lined for $definition {
            const KIND: &str = $kind;

            fn parts(&self) -> (&str, &str, &Effects) {
                (&self.id, &self.line, &self.effect)
            }
        }
    )+};
}

lined! {
    CardDef, "card";
    WeatherDef, "weather";
    Tool, "tool";
    Kit, "kit";
    Stake, "stake";
    Challenge, "challenge";
    Upgrade, "upgrade";
}

impl Describer<'_> {
    /// What players read on a card: its written line, or else its exact rule.
    pub fn card_line(self, card: CardId, rank: u32, tally: u32) -> String {
        let def = self.content.card(card);
        let rank = if def.kind == Kind::Sprite {
            rank.max(1)
        } else {
            1
        };
        let line = self.line(def, rank, tally);
        line.unwrap_or_else(|| self.card(card, rank))
    }

    pub fn weather(self, weather: &WeatherDef) -> String {
        let line = self.line(weather, 1, 0);
        line.unwrap_or_else(|| self.effects(&weather.effect, 1))
    }

    /// The name of whatever a step of a receipt is owed to.
    pub fn credit(self, credit: &Credit) -> String {
        let locale = self.locale;
        match credit {
            Credit::Fruit => t!(locale, "label-credit-fruit"),
            Credit::Chain => t!(locale, "label-credit-chain"),
            Credit::Power => t!(locale, "label-credit-power"),
            Credit::LastCall => t!(locale, "label-credit-last-call"),
            Credit::Streak => t!(locale, "label-credit-streak"),
            Credit::Mark(mark) => mark.localized(locale),
            Credit::Source(source) => self
                .source_name(source)
                .unwrap_or_else(|| source.id.to_string()),
        }
    }

    fn source_name(self, source: &SourceId) -> Option<String> {
        let (content, id) = (self.content, source.id.as_str());
        if let Some(pest) = source.pest() {
            let pest = content.pest(content.find_pest(pest).ok()?);
            return Some(pest.name_in(self.locale).into_owned());
        }
        let named: &dyn Named = match (source.origin, id.split_once(':')) {
            (Origin::Sprite | Origin::Tonic | Origin::Snare, _) => return self.card_name(id),
            (Origin::Weather, _) => content.weathers().iter().find(|it| it.id == source.id)?,
            (Origin::Twist, Some(("tool", _))) => content.tool(content.tool_behind(source)?),
            (Origin::Twist, Some(("challenge", id))) => content.find_challenge(id).ok()?,
            (Origin::Twist, Some(("order", id))) => {
                content.orders().iter().find(|it| it.id == id)?
            }
            (Origin::Twist, Some(("kit", id))) => content.find_kit(id).ok()?,
            (Origin::Twist, Some((_, id))) => content.stakes().iter().find(|it| it.id == id)?,
            (Origin::Twist, None) => match content.upgrades().iter().find(|it| it.id == id) {
                Some(upgrade) => upgrade,
                None => content.shape(id)?,
            },
        };
        Some(named.name_in(self.locale).into_owned())
    }

    pub(crate) fn line<T: Lined>(self, entry: &T, rank: u32, tally: u32) -> Option<String> {
        let (id, line, effects) = entry.parts();
        if line.trim().is_empty() {
            return None;
        }
        let number = |value: Dec| {
            t!(
                self.locale,
                "text-value",
                value = Thousandths(value.milli())
            )
        };
        let filled = effects.fill(line, rank, tally, number);
        if !is_translatable(self.locale, [T::KIND, id, "line"], line) {
            return Some(filled);
        }
        // A translation has brackets of its own to fill.
        let translated = self.locale.content(T::KIND, id, "line", &filled);
        Some(effects.fill(&translated, rank, tally, number))
    }
}
