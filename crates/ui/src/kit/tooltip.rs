//! Tooltips: one at a time, beside what they explain, and always on screen.

use std::fmt::Display;

use pomona_canvas::{Color, Rect, TextStyle, Vec2, vec2};

use super::layout::Cut;
use super::theme::{CYAN, DIM, INK};
use super::{Id, Response, Ui};

const WIDEST: f32 = 300.0;
/// A short tip is narrower, so that it fits beside a menu in a small window.
const SHORT: (usize, f32) = (100, 230.0);
const PADDING: f32 = 14.0;
const GAP: f32 = 10.0;
const LINE_GAP: f32 = 5.0;

#[derive(Clone, Debug)]
pub(crate) struct Tip {
    title: String,
    body: String,
    /// Small print under the body.
    note: String,
    accent: Color,
}

impl Tip {
    pub(crate) fn new(title: impl Into<String>, body: impl Into<String>) -> Tip {
        Tip {
            title: title.into(),
            body: body.into(),
            note: String::new(),
            accent: CYAN,
        }
    }

    pub(crate) fn note(self, note: impl Into<String>) -> Tip {
        Tip {
            note: note.into(),
            ..self
        }
    }

    pub(crate) fn accent(self, accent: Color) -> Tip {
        Tip { accent, ..self }
    }
}

impl Ui {
    /// Shows `tip` beside `anchor`, over everything else.
    pub(crate) fn tooltip(&mut self, anchor: Rect, tip: Tip) {
        if !self.frozen() {
            self.tip = Some((anchor, tip));
        }
    }

    /// Makes `rect` a control that explains itself while it is hot. Only then is `body` written out.
    pub(crate) fn explain(
        &mut self,
        id: impl Into<Id>,
        label: &str,
        rect: Rect,
        body: impl Display,
    ) -> Response {
        let response = self.control(id, label, rect);
        self.focus_ring(rect, 12.0, response.glow * 0.6, CYAN);
        if response.hot {
            self.tooltip(rect, Tip::new(label, body.to_string()));
        }
        response
    }

    pub(super) fn draw_tip(&mut self, anchor: Rect, tip: &Tip) {
        let widest = if tip.body.len() + tip.note.len() < SHORT.0 {
            SHORT.1
        } else {
            WIDEST
        };
        let parts = [
            (
                &tip.title,
                TextStyle::display(20.0, tip.accent.lighten(0.2)),
            ),
            (&tip.body, TextStyle::body(17.0, INK)),
            (&tip.note, TextStyle::body(14.0, DIM)),
        ];
        let parts: Vec<_> = parts
            .into_iter()
            .filter(|(text, _)| !text.is_empty())
            .map(|(text, style)| {
                (
                    text,
                    style.wrapped().top(),
                    style.measure_wrapped(text, widest) + 1.0,
                )
            })
            .collect();
        let width = parts.iter().map(|part| part.2.x).fold(0.0, f32::max);
        let height = parts.iter().map(|part| part.2.y + LINE_GAP).sum::<f32>() - LINE_GAP;
        let controls: Vec<_> = self.controls().map(|control| control.rect).collect();
        let rect = place(
            anchor,
            vec2(width, height) + 2.0 * PADDING,
            self.screen().inset(8.0),
            &controls,
        );
        self.solid_panel(rect, tip.accent);
        let mut inside = rect.inset(PADDING);
        for (text, style, size) in parts {
            self.text(text, inside.cut_top(size.y), style);
            inside.cut_top(LINE_GAP);
        }
    }
}

/// The side of `anchor` on which the tip hides least of the `controls`, the anchor above all. Where
/// sides tie, it is below what is at the top, above what is at the bottom, or else beside.
fn place(anchor: Rect, size: Vec2, screen: Rect, controls: &[Rect]) -> Rect {
    let size = size.min(screen.size());
    let reach = (anchor.size() + size) / 2.0 + GAP;
    let lean = (anchor.center() - screen.center()) / screen.size();
    let (inward, upright) = (vec2(-lean.x.signum(), 0.0), vec2(0.0, -lean.y.signum()));
    let sides = if lean.y.abs() > 0.3 {
        [upright, inward, -inward]
    } else {
        [inward, -inward, upright]
    };
    let places = sides.map(|side| {
        let centre = (anchor.center() + side * reach)
            .max(screen.min + size / 2.0)
            .min(screen.max - size / 2.0);
        Rect::from_center(centre, size)
    });
    let hidden = |tip: &Rect| {
        let shared = |other: &Rect| {
            (tip.max.min(other.max) - tip.min.max(other.min))
                .max(Vec2::ZERO)
                .element_product()
        };
        100.0 * shared(&anchor) + controls.iter().map(shared).sum::<f32>()
    };
    places
        .into_iter()
        .min_by(|a, b| hidden(a).total_cmp(&hidden(b)))
        .unwrap_or(anchor)
}
