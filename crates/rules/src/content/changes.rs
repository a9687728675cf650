//! What a mod does to the content beneath it.

use super::node::Layer;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Changes {
    /// Each new entry, as the name of its list and its id.
    pub added: Vec<(&'static str, String)>,
    pub overrides: Vec<Override>,
}

/// Something beneath a mod that is no longer as it was.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Override {
    /// The name of a list, such as `card`, or of a file of parameters, such as `fruit.toml`.
    pub kind: &'static str,
    /// An entry's id, a recipe's inputs, or a parameter's dotted key.
    pub id: String,
    pub of: Layer,
    pub fate: Fate,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fate {
    Replaced,
    /// It no longer fits, for this cause, and is left out.
    Dropped(String),
    /// A part of it no longer fits, for this cause, and it goes on without that.
    Trimmed(String),
}

/// What to do where one mod gives a parameter twice.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Strictness {
    Strict,
    /// The later wins, as it did in the version that a stored run may come from.
    AsItWasPlayed,
}
