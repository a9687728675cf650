//! Zones: the places in the bucket that a rule can ask for.

use crate::names::named;

named! {
    /// The bucket works out which of these a fruit is in.
    Zone {
        /// The first of three equal parts of the width.
        Left = "left",
        Middle = "middle",
        Right = "right",
        /// Against a side wall.
        Wall = "wall",
        /// On the floor.
        Floor = "floor",
        /// With its centre below a third of the line's height.
        Low = "low",
        /// Anywhere that is not low.
        High = "high",
    }
}

/// A set of zones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Zones(u8);

impl Zones {
    pub const fn has(self, zone: Zone) -> bool {
        self.0 & 1 << zone as u8 != 0
    }

    pub fn iter(self) -> impl Iterator<Item = Zone> {
        Zone::ALL.into_iter().filter(move |&zone| self.has(zone))
    }
}

impl FromIterator<Zone> for Zones {
    fn from_iter<I: IntoIterator<Item = Zone>>(zones: I) -> Self {
        Self(zones.into_iter().fold(0, |bits, it| bits | 1 << it as u8))
    }
}
