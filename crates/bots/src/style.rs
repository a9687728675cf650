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

/// A strategy and the habits that it is played with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    pub strategy: Strategy,
    /// Ticks between drops. Below the game's cooldown, it drops as soon as it may.
    pub pace: u32,
    /// If not, it buys and sells no cards.
    pub shops: bool,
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
            strategy,
            pace: Self::USUAL_PACE,
            shops: true,
            fuses: true,
            family: None,
        }
    }
}
