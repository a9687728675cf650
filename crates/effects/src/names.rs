//! The closed lists that classify a card and tell the interface what to draw.

/// Declares a fieldless enum with the names that content files use for its variants.
macro_rules! named {
    ($(#[$meta:meta])* $name:ident { $($(#[$doc:meta])* $variant:ident = $id:literal),+ $(,)? }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(serde::Serialize, serde::Deserialize)]
        pub enum $name {
            $($(#[$doc])* #[serde(rename = $id)] $variant),+
        }

        impl $name {
            pub const ALL: [Self; [$($id),+].len()] = [$(Self::$variant),+];

            /// The name in content files.
            pub const fn id(self) -> &'static str {
                match self {
                    $(Self::$variant => $id),+
                }
            }
        }
    };
}
pub(crate) use named;

named! {
    /// How a card is held and when it works.
    Kind { Sprite = "sprite", Tonic = "tonic", Snare = "snare" }
}

named! {
    Rarity { Common = "common", Uncommon = "uncommon", Rare = "rare", Mythic = "mythic" }
}

named! {
    /// A group of sprites that plays as one build.
    Family {
        /// Bounces.
        Spring = "spring",
        /// Weight, falls and stones.
        Anvil = "anvil",
        /// Wild fruit and tricks with tiers.
        Prism = "prism",
        /// Explosions and chains.
        Blast = "blast",
        /// Attraction and merges at a distance.
        Magnet = "magnet",
        /// Freezing and shattering.
        Frost = "frost",
        /// Wind, bubbles and ghosts.
        Gale = "gale",
        /// Ripening and seeds.
        Bloom = "bloom",
        /// Rot and shrinking.
        Blight = "blight",
        /// Stickiness, gold and coins.
        Honey = "honey",
    }
}

named! {
    Element {
        Light = "light", Dark = "dark", Fire = "fire", Water = "water", Earth = "earth",
        Wind = "wind",
    }
}

named! {
    /// A ring: in a fusion each beats the next, and the last beats the first.
    Star { Sun = "sun", Moon = "moon", Comet = "comet", Nova = "nova", Aurora = "aurora" }
}

named! {
    /// A part of a card's emblem.
    Motif {
        Berry = "berry", Cherry = "cherry", Melon = "melon", Leaf = "leaf", Seed = "seed",
        Flower = "flower", Mushroom = "mushroom", Droplet = "droplet", Flame = "flame",
        Snowflake = "snowflake", Bolt = "bolt", Swirl = "swirl", Cloud = "cloud", Sun = "sun",
        Moon = "moon", Star = "star", Burst = "burst", Ring = "ring", Spring = "spring",
        Weight = "weight", Rock = "rock", Magnet = "magnet", Prism = "prism", Bubble = "bubble",
        Feather = "feather", Ghost = "ghost", Hexagon = "hexagon", Coin = "coin", Crown = "crown",
        Arrow = "arrow", Hourglass = "hourglass", Eye = "eye", Link = "link", Blade = "blade",
        Flask = "flask", Web = "web",
    }
}

named! {
    /// What is drawn over the bucket while a weather lasts.
    WeatherLook {
        Gale = "gale", Frost = "frost", Hail = "hail", Quake = "quake", Drought = "drought",
        Fog = "fog", Rain = "rain", Heat = "heat", Storm = "storm", Moon = "moon",
        Spores = "spores", Tide = "tide", Whirl = "whirl", Gossamer = "gossamer",
        Eclipse = "eclipse", Aurora = "aurora", Dew = "dew", Thermal = "thermal",
    }
}

named! {
    /// The colour of a Nursery category's cards.
    Tint {
        Lime = "lime", Pink = "pink", Gold = "gold", Violet = "violet", Amber = "amber",
        Cyan = "cyan",
    }
}

named! {
    /// The insect that a pollinator is drawn as.
    Species { Bee = "bee", Moth = "moth", Beetle = "beetle" }
}
