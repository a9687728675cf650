//! Marks: tags that a fruit wears until it merges.

use crate::names::named;

named! {
    /// A tag with a look of its own. What it does is data, in the effects of `fruit.toml`.
    Mark {
        Wild = "wild", Heavy = "heavy", Frozen = "frozen", Stone = "stone", Rotten = "rotten",
        Sticky = "sticky", Golden = "golden", Floating = "floating", Lit = "lit",
        Charged = "charged", Ghost = "ghost", Ripe = "ripe", Rooted = "rooted", Rubber = "rubber",
        Target = "target", Tied = "tied",
    }
}

/// A set of marks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Marks(u16);

impl Marks {
    pub const NONE: Self = Self(0);

    pub const fn has(self, mark: Mark) -> bool {
        self.0 & 1 << mark as u16 != 0
    }

    #[must_use]
    pub const fn with(self, mark: Mark) -> Self {
        Self(self.0 | 1 << mark as u16)
    }

    #[must_use]
    pub const fn without(self, mark: Mark) -> Self {
        Self(self.0 & !(1 << mark as u16))
    }

    pub fn iter(self) -> impl Iterator<Item = Mark> {
        Mark::ALL.into_iter().filter(move |&mark| self.has(mark))
    }
}

impl From<Mark> for Marks {
    fn from(mark: Mark) -> Self {
        Self::NONE.with(mark)
    }
}

impl FromIterator<Mark> for Marks {
    fn from_iter<I: IntoIterator<Item = Mark>>(marks: I) -> Self {
        marks.into_iter().fold(Self::NONE, Self::with)
    }
}
