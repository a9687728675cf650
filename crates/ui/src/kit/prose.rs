//! Sentences with points and mult in their colours, and keywords that answer to the pointer.

use pomona_canvas::{Item, Rect, Shape, Text, TextStyle, Vec2, vec2};

use super::theme::KEYWORD;
use super::{Device, Gesture, Tip, Ui};
use crate::input::Intent;
use crate::keywords::{Keyword, Spans};

/// From the foot of a line up to its underline, in ems.
const UNDERLINE_RISE: f32 = 0.13;

/// The sentences that can be pointed at.
#[derive(Default)]
pub(super) struct Prose {
    /// Those of this pass, by their place in the layer. A transform may still move them.
    listing: Vec<(usize, Spans)>,
    /// Those of the last whole pass, where the player saw them.
    shown: Vec<(Text, Spans)>,
    /// Where a finger last came down. It cannot hover, so that stays the place being read.
    touched: Option<Vec2>,
}

impl Prose {
    pub(super) fn forget_touch(&mut self) {
        self.touched = None;
    }
}

impl Ui {
    /// As [`text`](Self::text), for a sentence that may hold keywords.
    pub(crate) fn prose(&mut self, text: &str, rect: Rect, style: TextStyle) {
        let fitted = self.fitted(text, rect, style);
        let spans = self.keywords.spans(fitted.content());
        for (bytes, keyword) in spans.keywords.iter() {
            let colour = keyword.score_colour().unwrap_or(KEYWORD).alpha(0.55);
            let rise = vec2(0.0, UNDERLINE_RISE * fitted.size());
            for word in fitted.boxes(bytes.clone()) {
                let (from, to) = (word.at(0.0, 1.0) - rise, word.max - rise);
                self.push(Shape::line(from, to, fitted.size() / 16.0, colour));
            }
        }
        if !self.frozen() && !spans.keywords.is_empty() {
            let place = self.frame.ui.mark();
            self.prose.listing.push((place, spans.clone()));
        }
        self.push(fitted.tinted(spans.tints));
    }

    /// Whether the mouse or the finger is on a keyword, so that a press is meant to read it.
    pub(crate) fn keyword_at_pointer(&self) -> bool {
        self.pointed_keyword().is_some()
    }

    pub(super) fn begin_prose(&mut self) {
        self.prose.listing.clear();
        if let Some(Intent::Gesture(Gesture::Press(at))) = self.intent {
            self.prose.touched = Some(at);
        }
    }

    /// A keyword's own tip wins over that of the control which it stands on.
    pub(super) fn end_prose(&mut self) {
        let (items, prose) = (&self.frame.ui.items, &mut self.prose);
        let placed = |(place, spans): (usize, Spans)| match items.get(place)? {
            Item::Text(text) if !is_covered(text, &items[place..]) => Some((text.clone(), spans)),
            _ => None,
        };
        prose.shown.clear();
        (prose.shown).extend(prose.listing.drain(..).filter_map(placed));
        if let Some((word, keyword)) = self.pointed_keyword() {
            let accent = keyword.score_colour().unwrap_or(KEYWORD);
            let tip = Tip::new(&keyword.term, "").plain(&keyword.meaning);
            self.tooltip(word, tip.accent(accent));
        }
    }

    fn pointed_keyword(&self) -> Option<(Rect, &Keyword)> {
        let at = match self.device() {
            Device::Mouse => self.pointer()?,
            Device::Touch => self.prose.touched?,
            Device::Keyboard | Device::Pad => return None,
        };
        let mut shown = self.prose.shown.iter();
        let (text, spans) = shown.rfind(|(text, _)| text.bounds().contains(at))?;
        spans.keywords.iter().find_map(|(bytes, keyword)| {
            let word = text.boxes(bytes.clone()).find(|word| word.contains(at))?;
            Some((word, &**keyword))
        })
    }
}

/// Whether a pane among the `later` items hides the middle of `text`.
fn is_covered(text: &Text, later: &[Item]) -> bool {
    let middle = text.bounds().center();
    later.iter().any(|item| {
        matches!(item, Item::Shape(pane)
            if pane.color.a > 0.7 && pane.stroke.is_none() && pane.bounds().contains(middle))
    })
}
