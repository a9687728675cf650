//! Why cards cannot be fused.

use crate::Kind;
use crate::names::unknown;

/// Why these cards cannot be fused or offered.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The table has no card with that id.
    #[error("{}", unknown("card", id, nearest.as_deref()))]
    #[non_exhaustive]
    Unknown {
        /// The id that was asked for.
        id: String,
        /// The id in the table that it may be a misspelling of.
        nearest: Option<String>,
    },
    /// A tonic or a snare was put in.
    #[error("`{id}` is a {kind}, and only sprites fuse")]
    #[non_exhaustive]
    NotASprite {
        /// The card.
        id: String,
        /// What it is.
        kind: Kind,
    },
    /// A chain had fewer than two cards.
    #[error("a fusion takes at least two sprites")]
    TooFew,
    /// The card starts no ritual.
    #[error("`{id}` is not a ritual")]
    #[non_exhaustive]
    NotARitual {
        /// The card.
        id: String,
    },
    /// The hand has nothing left for one side of a ritual.
    #[error("the ritual still needs `{side}`")]
    #[non_exhaustive]
    Missing {
        /// The name of the card or family.
        side: String,
    },
    /// The table bars the pair, or has `recipes_only` and no recipe for it.
    #[error("`{a}` and `{b}` do not fuse")]
    #[non_exhaustive]
    DoNotFuse {
        /// The first card.
        a: String,
        /// The second.
        b: String,
    },
}
