//! The portraits of all cards.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use crate::{Portrait, Source};

/// Each file of `assets/portraits`, as its card's id and its text.
const BUILT_IN: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/portraits.rs"));

/// Portraits by their cards' ids. The default holds the built-in ones, none of which is parsed
/// before it is drawn.
#[derive(Clone, Debug)]
pub struct Gallery(BTreeMap<String, Portrait>);

impl Default for Gallery {
    fn default() -> Self {
        static SHARED: LazyLock<Gallery> = LazyLock::new(|| {
            let entry = |&(card, text): &(&str, &'static str)| {
                let source = Source::Svg(text.into());
                (card.to_owned(), Portrait(Arc::new(source)))
            };
            Gallery(BUILT_IN.iter().map(entry).collect())
        });
        SHARED.clone()
    }
}

impl Gallery {
    pub fn get(&self, card: &str) -> Option<&Portrait> {
        self.0.get(card)
    }

    /// Replaces any portrait that the card had.
    pub fn insert(&mut self, card: String, portrait: Portrait) {
        self.0.insert(card, portrait);
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &Portrait)> {
        self.0.iter().map(|(card, it)| (card.as_str(), it))
    }
}
