//! The ladder of fruit.

use serde::{Deserialize, Serialize};

use crate::invalid::{Invalid, require, within};

/// A rung of the ladder, from 0 (blueberry) to 7 (watermelon).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Tier(u8);

impl Tier {
    pub const FIRST: Self = Self(0);
    pub const LAST: Self = Self(7);
    pub const ALL: [Self; 8] = [
        Self(0),
        Self(1),
        Self(2),
        Self(3),
        Self(4),
        Self(5),
        Self(6),
        Self(7),
    ];

    pub const fn new(tier: u8) -> Option<Self> {
        if tier <= Self::LAST.0 {
            Some(Self(tier))
        } else {
            None
        }
    }

    pub const fn get(self) -> u8 {
        self.0
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn next(self) -> Option<Self> {
        Self::new(self.0 + 1)
    }

    pub fn previous(self) -> Option<Self> {
        self.0.checked_sub(1).map(Self)
    }

    /// So many rungs up or down, stopping at the ladder's ends.
    #[must_use]
    pub fn shifted(self, rungs: i32) -> Self {
        Self(
            i32::from(self.0)
                .saturating_add(rungs)
                .clamp(0, Self::LAST.0.into()) as u8,
        )
    }

    /// The number of rungs between two tiers.
    pub fn gap(self, other: Self) -> u32 {
        self.0.abs_diff(other.0).into()
    }
}

impl TryFrom<u8> for Tier {
    type Error = Invalid;
    fn try_from(tier: u8) -> Result<Self, Invalid> {
        within("tier", tier, 0..=Self::LAST.0).map(|()| Self(tier))
    }
}

impl From<Tier> for u8 {
    fn from(tier: Tier) -> Self {
        tier.0
    }
}

/// A stretch of the ladder with both its ends, written `[low, high]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Tier>")]
pub struct Tiers {
    pub low: Tier,
    pub high: Tier,
}

impl Tiers {
    pub fn contains(self, tier: Tier) -> bool {
        (self.low..=self.high).contains(&tier)
    }
}

impl Default for Tiers {
    fn default() -> Self {
        Self {
            low: Tier::FIRST,
            high: Tier::LAST,
        }
    }
}

impl TryFrom<Vec<Tier>> for Tiers {
    type Error = Invalid;
    fn try_from(ends: Vec<Tier>) -> Result<Self, Invalid> {
        let ([low @ high] | [low, high]) = *ends.as_slice() else {
            return Err(Invalid::new(
                "tiers",
                "is one tier, [2], or the ends of a range, [0, 2]",
            ));
        };
        require(low <= high, "tiers", "must name the lower tier first")?;
        Ok(Self { low, high })
    }
}
