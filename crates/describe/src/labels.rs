//! Words for values that need no content.

use pomona_locale::{Locale, Thousandths, msg, t};
use pomona_rules::effects::{Change, Element, Family, Kind, Mark, Rarity, Star, Status};

/// A value that a player reads as a label or a sentence.
pub trait Localized {
    fn localized(&self, locale: Locale) -> String;
}

macro_rules! labels {
    ($name:ident { $($variant:ident => $id:literal,)+ }) => {
        impl Localized for $name {
            fn localized(&self, locale: Locale) -> String {
                locale.text(match self {
                    $(Self::$variant => msg!($id),)+
                })
            }
        }
    };
}

labels!(Kind {
    Sprite => "label-kind-sprite",
    Tonic => "label-kind-tonic",
    Snare => "label-kind-snare",
});

labels!(Rarity {
    Common => "label-rarity-common",
    Uncommon => "label-rarity-uncommon",
    Rare => "label-rarity-rare",
    Mythic => "label-rarity-mythic",
});

labels!(Family {
    Spring => "label-family-spring",
    Anvil => "label-family-anvil",
    Prism => "label-family-prism",
    Blast => "label-family-blast",
    Magnet => "label-family-magnet",
    Frost => "label-family-frost",
    Gale => "label-family-gale",
    Bloom => "label-family-bloom",
    Blight => "label-family-blight",
    Honey => "label-family-honey",
});

labels!(Element {
    Light => "label-element-light",
    Dark => "label-element-dark",
    Fire => "label-element-fire",
    Water => "label-element-water",
    Earth => "label-element-earth",
    Wind => "label-element-wind",
});

labels!(Star {
    Sun => "label-star-sun",
    Moon => "label-star-moon",
    Comet => "label-star-comet",
    Nova => "label-star-nova",
    Aurora => "label-star-aurora",
});

labels!(Mark {
    Wild => "label-mark-wild",
    Heavy => "label-mark-heavy",
    Frozen => "label-mark-frozen",
    Stone => "label-mark-stone",
    Rotten => "label-mark-rotten",
    Sticky => "label-mark-sticky",
    Golden => "label-mark-golden",
    Floating => "label-mark-floating",
    Lit => "label-mark-lit",
    Charged => "label-mark-charged",
    Ghost => "label-mark-ghost",
    Ripe => "label-mark-ripe",
    Rooted => "label-mark-rooted",
    Rubber => "label-mark-rubber",
    Target => "label-mark-target",
    Tied => "label-mark-tied",
});

impl Localized for Status {
    fn localized(&self, locale: Locale) -> String {
        match *self {
            Self::Plain => String::new(),
            Self::Charges { left: at, max: of } | Self::Count { at, of } => {
                t!(locale, "status-count", at, of)
            }
            Self::Recharging { left, .. } => t!(locale, "status-recharging", left),
            Self::Tally(tally) => t!(locale, "status-tally", tally),
            Self::Worth(Change::Points(value)) => {
                t!(locale, "status-points", value = Thousandths(value.milli()))
            }
            Self::Worth(Change::Mult(value)) => {
                t!(locale, "status-mult", value = Thousandths(value.milli()))
            }
            Self::Worth(Change::Times(value)) => {
                t!(locale, "status-times", value = Thousandths(value.milli()))
            }
            Self::Left(0) => String::new(),
            Self::Left(uses) => t!(locale, "status-left", uses),
            Self::Active { drops: 0 } => t!(locale, "status-active"),
            Self::Active { drops } => t!(locale, "status-lasting", drops),
        }
    }
}

/// A kind of card as it is called inside a sentence: "sprite".
pub fn kind_noun(kind: Kind, locale: Locale) -> String {
    match kind {
        Kind::Sprite => t!(locale, "noun-sprite"),
        Kind::Tonic => t!(locale, "noun-tonic"),
        Kind::Snare => t!(locale, "noun-snare"),
    }
}
