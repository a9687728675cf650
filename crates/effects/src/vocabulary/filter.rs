//! Filters: which fruit an effect is about.

use serde::{Deserialize, Serialize};

use crate::{Facts, Mark, Marks, Tier, Tiers};

/// A test of a fruit by itself. Keys left out let every fruit through.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Filter {
    pub tiers: Tiers,
    pub mark: Option<Mark>,
    pub without: Option<Mark>,
    /// At least this many drops old.
    pub age: u32,
}

impl Filter {
    pub(crate) fn admits(&self, tier: Tier, marks: Marks, age: u32) -> bool {
        self.tiers.contains(tier)
            && self.mark.is_none_or(|mark| marks.has(mark))
            && self.without.is_none_or(|mark| !marks.has(mark))
            && age >= self.age
    }

    pub(crate) fn matches(&self, fruit: &Facts) -> bool {
        self.admits(fruit.tier, fruit.marks, fruit.age)
    }
}
