//! The makes of gamepad, as far as a player can tell them apart.

use std::str::FromStr;

/// Which signs are printed on a pad's buttons.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PadFamily {
    /// Also any pad whose make is unknown, since most copy these letters.
    #[default]
    Xbox,
    PlayStation,
    Switch,
    SteamDeck,
}

impl PadFamily {
    pub const ALL: [Self; 4] = [Self::Xbox, Self::PlayStation, Self::Switch, Self::SteamDeck];

    pub fn name(self) -> &'static str {
        match self {
            Self::Xbox => "xbox",
            Self::PlayStation => "playstation",
            Self::Switch => "switch",
            Self::SteamDeck => "steam-deck",
        }
    }
}

impl FromStr for PadFamily {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let found = Self::ALL.into_iter().find(|family| family.name() == name);
        found.ok_or_else(|| format!("expected one of {}", Self::ALL.map(Self::name).join(", ")))
    }
}
