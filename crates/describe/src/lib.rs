//! Content and the rules' answers in a player's words, in any [`Locale`].
//!
//! - [`Named`] gives the name and the flavour of a piece of content, which a locale may override.
//! - [`Localized`] gives the words for a value that needs no content, such as a rarity.
//! - A [`Describer`] writes what content does, from the same data that the game plays by.
//! - [`English`] finds the faults of a translation.
//!
//! Every match here is exhaustive, so a new word in the vocabulary does not compile until it has an
//! arm, and the arm does not compile until `assets/locales/en/cards.ftl` has its message.

#![deny(clippy::wildcard_enum_match_arm)]

mod content;
mod effect;
mod goals;
mod labels;
mod lines;
mod names;
mod pests;
mod refusals;
mod review;
mod wares;
mod words;

use pomona_locale::Locale;
use pomona_rules::Content;

pub use effect::grammar::{comma_list, paragraph};
pub use labels::{Localized, kind_noun};
pub use names::Named;
pub use review::{English, missing_glyphs};
pub use words::content_words;

/// Writes about one set of content in one language.
#[derive(Clone, Copy)]
pub struct Describer<'a> {
    locale: Locale,
    content: &'a Content,
}

impl<'a> Describer<'a> {
    pub fn new(locale: Locale, content: &'a Content) -> Self {
        Self { locale, content }
    }
}
