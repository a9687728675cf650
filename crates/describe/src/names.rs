//! The words that content is written with, or a locale's in their place.

use std::borrow::Cow;

use pomona_locale::Locale;
use pomona_rules::effects::{PestDef, ShapeDef, Tier, TierDef};
use pomona_rules::{
    CardDef, Category, Challenge, Content, Edit, Feat, Kit, Order, Pack, Stake, Tool, Upgrade,
    WeatherDef,
};

use crate::Describer;

/// An entry of content. A locale overrides its words with the messages `KIND-ID-KEY`, named as in
/// the TOML: `card-ID-name`, `card-ID-flavor`, `kit-ID-text`.
pub trait Named {
    fn name_in(&self, locale: Locale) -> Cow<'_, str>;
    /// Its `flavor` or `text`, which may be empty.
    fn flavor_in(&self, locale: Locale) -> Cow<'_, str>;
}

macro_rules! named {
    ($definition:ty, $kind:literal, $list:ident, $flavor:ident) => {
        impl Named for $definition {
            named!(@key name_in, $kind, $list, name);
            named!(@key flavor_in, $kind, $list, $flavor);
        }
    };
    (@key $method:ident, $kind:literal, $list:ident, $key:ident) => {
        fn $method(&self, locale: Locale) -> Cow<'_, str> {
            let reworded = |built_in: &Content| {
                (built_in.$list().iter()).any(|it| it.id == self.id && it.$key != self.$key)
            };
            if is_translatable(locale, reworded) {
                locale.content($kind, &self.id, stringify!($key), &self.$key)
            } else {
                self.$key.as_str().into()
            }
        }
    };
}

named!(CardDef, "card", deck, flavor);
named!(WeatherDef, "weather", weathers, flavor);
named!(PestDef, "pest", pests, flavor);
named!(ShapeDef, "bucket", shapes, text);
named!(Pack, "pack", packs, flavor);
named!(Edit, "edit", edits, flavor);
named!(Tool, "tool", tools, flavor);
named!(Kit, "kit", kits, text);
named!(Stake, "stake", stakes, text);
named!(Order, "order", orders, text);
named!(Challenge, "challenge", challenges, text);
named!(Feat, "feat", feats, text);
named!(Category, "category", categories, text);
named!(Upgrade, "upgrade", upgrades, text);

/// A translation is of the built-in words, so it must not hide those that a mod put in their place.
pub(crate) fn is_translatable(locale: Locale, reworded: impl FnOnce(&Content) -> bool) -> bool {
    matches!(locale, Locale::ENGLISH | Locale::PSEUDO) || !reworded(&Content::built_in())
}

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
        let reworded = |built_in: &Content| word(built_in.fruit().of(tier)) != original;
        if !is_translatable(self.locale, reworded) {
            return original;
        }
        let id = tier.get().to_string();
        (self.locale.content("fruit", &id, key, &original)).into_owned()
    }
}
