//! The ways in which a bot can play.

use std::fmt;
use std::str::FromStr;

use pomona_rules::effects::Family;

/// How a bot chooses its moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strategy {
    /// Drops anywhere, and does anything legal in the shop.
    Random,
    /// Judges each drop by where it first touches, and shops by list price.
    Greedy,
    /// Tries its drops and purchases on clones of the game, and sprites in practice games.
    Search,
}

impl Strategy {
    pub const ALL: [Self; 3] = [Self::Random, Self::Greedy, Self::Search];

    pub fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Greedy => "greedy",
            Self::Search => "search",
        }
    }
}

impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Strategy {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let found = Self::ALL
            .into_iter()
            .find(|strategy| strategy.name() == name);
        found.ok_or_else(|| format!("the bots are {}", Self::ALL.map(Self::name).join(", ")))
    }
}

/// How a bot chooses where to drop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aiming {
    /// A parked mouse, `x` pixels from the middle.
    Still {
        x: i16,
    },
    Random,
    Greedy,
    Search,
}

impl Aiming {
    pub fn name(self) -> &'static str {
        match self {
            Self::Still { .. } => "still",
            Self::Random => "random",
            Self::Greedy => "greedy",
            Self::Search => "search",
        }
    }
}

impl From<Strategy> for Aiming {
    fn from(strategy: Strategy) -> Self {
        match strategy {
            Strategy::Random => Self::Random,
            Strategy::Greedy => Self::Greedy,
            Strategy::Search => Self::Search,
        }
    }
}

/// A way to aim, a way to shop, and the habits that they are played with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    pub aiming: Aiming,
    /// With none, it buys and sells no cards.
    pub shopping: Option<Strategy>,
    /// Ticks between drops. Below the game's cooldown, it drops as soon as it may.
    pub pace: u32,
    /// If not, it makes room by selling, and holds no ritual.
    pub fuses: bool,
    /// A family that it prefers to buy and to fuse towards.
    pub family: Option<Family>,
}

impl Style {
    /// Two seconds, about as long as a player takes to aim.
    pub const USUAL_PACE: u32 = 120;

    pub fn new(strategy: Strategy) -> Self {
        Self {
            aiming: strategy.into(),
            shopping: Some(strategy),
            pace: Self::USUAL_PACE,
            fuses: true,
            family: None,
        }
    }
}
