//! What a shot can be of.

use std::str::FromStr;

use pomona_ui::ScreenId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Subject {
    Screen(ScreenId),
    /// The play screen, with the last merge's receipt open.
    Receipt,
    /// The play screen, with the bag open.
    Bag,
    /// The play screen, as a pest signals its move.
    Pest,
    /// The same, in the last phase of the finale.
    Finale,
    /// The market, with a pack open.
    Pack,
    /// A sheet of every card.
    Portraits,
    /// The Nursery, with its carousel aside.
    Garden,
    /// The title, with the Daily's briefing open.
    Daily,
    /// A Daily's summary, with its result copied.
    DailyResult,
    /// The kit screen, with the seed's keypad open.
    Seed,
    /// The Almanac, with its search open.
    Search,
    /// These three are pages of the Almanac.
    Stakes,
    Records,
    Feats,
}

impl Subject {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let screens = ScreenId::ALL.into_iter().map(Self::Screen);
        screens
            .chain([Self::Receipt, Self::Bag, Self::Pack, Self::Portraits])
            .chain([
                Self::Garden,
                Self::Daily,
                Self::DailyResult,
                Self::Stakes,
                Self::Records,
                Self::Feats,
                Self::Pest,
                Self::Finale,
                Self::Seed,
                Self::Search,
            ])
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Screen(screen) => screen.name(),
            Self::Receipt => "receipt",
            Self::Bag => "bag",
            Self::Pest => "pest",
            Self::Finale => "finale",
            Self::Pack => "pack",
            Self::Portraits => "portraits",
            Self::Garden => "garden",
            Self::Daily => "daily",
            Self::DailyResult => "daily-result",
            Self::Stakes => "stakes",
            Self::Records => "records",
            Self::Feats => "feats",
            Self::Seed => "seed",
            Self::Search => "search",
        }
    }

    pub(super) fn screen(self) -> ScreenId {
        match self {
            Self::Screen(screen) => screen,
            Self::Receipt | Self::Bag | Self::Pest | Self::Finale => ScreenId::Play,
            Self::Portraits | Self::Daily => ScreenId::Title,
            Self::Pack => ScreenId::Shop,
            Self::Garden => ScreenId::Nursery,
            Self::DailyResult => ScreenId::Summary,
            Self::Seed => ScreenId::Setup,
            Self::Stakes | Self::Records | Self::Feats | Self::Search => ScreenId::Almanac,
        }
    }

    /// The id of the control that opens it on its screen.
    pub(super) fn opener(self) -> Option<&'static str> {
        match self {
            Self::Screen(_) | Self::Pest | Self::Finale | Self::Pack | Self::Portraits => None,
            Self::Receipt => Some("hud-receipt"),
            Self::Bag => Some("hud-bag"),
            Self::Garden => Some("garden-visit"),
            Self::Daily => Some("menu-daily"),
            Self::DailyResult => Some("daily-share"),
            Self::Stakes => Some("almanac-stakes"),
            Self::Records => Some("almanac-records"),
            Self::Feats => Some("almanac-feats"),
            Self::Seed => Some("setup-seed"),
            Self::Search => Some("almanac-search"),
        }
    }
}

impl FromStr for Subject {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let found = Self::all().find(|subject| subject.name() == name);
        found.ok_or_else(|| format!("unknown screen `{name}`"))
    }
}
