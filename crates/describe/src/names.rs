//! The words that content is written with, or a locale's in their place.

use std::borrow::Cow;

use pomona_locale::Locale;
use pomona_rules::effects::{PestDef, ShapeDef, Tier, TierDef};
use pomona_rules::{
    CardDef, Category, Challenge, Edit, Feat, Kit, Order, Pack, Stake, Tool, Upgrade, WeatherDef,
};

use crate::Describer;
use crate::words::is_translatable;

/// An entry of content. A locale overrides its words with the messages `KIND-ID-KEY`, named as in
/// the TOML: `card-ID-name`, `card-ID-flavor`, `kit-ID-text`.
pub trait Named {
    fn name_in(&self, locale: Locale) -> Cow<'_, str>;
    /// Its `flavor` or `text`, which may be empty.
    fn flavor_in(&self, locale: Locale) -> Cow<'_, str>;
}

macro_rules! named {
    ($definition:ty, $kind:literal, $flavor:ident) => {
        impl Named for $definition {
            named!(@key name_in, $kind, name);
            named!(@key flavor_in, $kind, $flavor);
        }
    };
    (@key $method:ident, $kind:literal, $key:ident) => {
        fn $method(&self, locale: Locale) -> Cow<'_, str> {
            if is_translatable(locale, [$kind, &self.id, stringify!($key)], &self.$key) {
                locale.content($kind, &self.id, stringify!($key), &self.$key)
            } else {
                self.$key.as_str().into()
            }
        }
    };
}

named!(CardDef, "card", flavor);
named!(WeatherDef, "weather", flavor);
named!(PestDef, "pest", flavor);
named!(ShapeDef, "bucket", text);
named!(Pack, "pack", flavor);
named!(Edit, "edit", flavor);
named!(Tool, "tool", flavor);
named!(Kit, "kit", text);
named!(Stake, "stake", text);
named!(Order, "order", text);
named!(Challenge, "challenge", text);
named!(Feat, "feat", text);
named!(Category, "category", text);
named!(Upgrade, "upgrade", text);

impl Describer<'_> {
    /// A fruit's name: "Cherry".
    pub fn fruit(self, tier: Tier) -> String {
        self.fruit_word(tier, "name", |def| def.name.clone())
    }

    /// A fruit as it is called inside a sentence: "cherry", or "cherries".
    pub fn fruit_noun(self, tier: Tier, count: u32) -> String {
        if count == 1 {
            self.fruit_word(tier, "singular", |def| def.name.to_lowercase())
        } else {
            self.fruit_word(tier, "plural", |def| def.plural.to_lowercase())
        }
    }

    /// The message `fruit-TIER-KEY`, or else the content's word.
    fn fruit_word(self, tier: Tier, key: &str, word: fn(&TierDef) -> String) -> String {
        let original = word(self.content.fruit().of(tier));
        let id = tier.get().to_string();
        if !is_translatable(self.locale, ["fruit", &id, key], &original) {
            return original;
        }
        (self.locale.content("fruit", &id, key, &original)).into_owned()
    }
}
