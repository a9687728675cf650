//! Keywords for keys and pads, on the screens where a carousel has the directions.

use pomona_canvas::Rect;

use crate::keywords;
use crate::kit::{Action, Tip, Ui};

#[derive(Default)]
pub(super) struct Explainer {
    is_open: bool,
}

impl Explainer {
    pub(super) const KEY: Action = Action::Fuse;

    /// Lets its key open a tip beside `card` on the keywords of `text`. Says whether there are any.
    pub(super) fn show(&mut self, ui: &mut Ui, card: Rect, title: &str, text: &str) -> bool {
        let has_terms = ui.device().has_keys() && !keywords::glossary(ui, text).is_empty();
        self.is_open ^= has_terms && ui.pressed(Self::KEY);
        if self.is_open && has_terms {
            ui.tooltip(card, Tip::new(title, text));
        }
        has_terms
    }
}
