//! Tooltips: one at a time, beside what they explain, and always on screen.

use std::fmt::Display;

use pomona_canvas::{Color, Rect, TextStyle, Vec2, vec2};
use pomona_locale::t;

use super::layout::Cut;
use super::theme::{CYAN, DIM, INK, KEYWORD};
use super::{Id, Response, Ui};
use crate::keywords;

/// A tip takes the first of these widths at which it is no taller than the height beside it. The
/// narrowest fits beside a menu in a small window.
const SHAPES: [(f32, f32); 4] = [
    (230.0, 115.0),
    (300.0, 330.0),
    (400.0, 480.0),
    (500.0, 540.0),
];
const WIDEST: f32 = 590.0;
const ROW: f32 = 26.0;
const ROW_WIDTH: f32 = 260.0;
const PADDING: f32 = 14.0;
const GAP: f32 = 10.0;
const LINE_GAP: f32 = 5.0;

#[derive(Clone, Debug)]
pub(crate) struct Tip {
    title: String,
    parts: Vec<Part>,
    accent: Color,
}

#[derive(Clone, Debug)]
enum Part {
    Text(String, TextStyle),
    /// Text whose keywords are marked, and explained at the foot of the tip.
    Prose(String, TextStyle),
    /// A name and its value.
    Row(String, String, Color),
    Rule,
}

impl Tip {
    pub(crate) fn new(title: impl Into<String>, body: impl Into<String>) -> Tip {
        let tip = Tip {
            title: title.into(),
            parts: Vec::new(),
            accent: CYAN,
        };
        tip.body(body)
    }

    pub(crate) fn accent(self, accent: Color) -> Tip {
        Tip { accent, ..self }
    }

    pub(crate) fn body(mut self, text: impl Into<String>) -> Tip {
        let text = Some(text.into()).filter(|text| !text.is_empty());
        let style = TextStyle::body(17.0, INK);
        self.parts.extend(text.map(|text| Part::Prose(text, style)));
        self
    }

    /// As [`body`](Self::body), with no keywords.
    pub(crate) fn plain(self, text: impl Into<String>) -> Tip {
        self.text(text.into(), TextStyle::body(17.0, INK))
    }

    /// Small print.
    pub(crate) fn note(self, text: impl Into<String>) -> Tip {
        self.text(text.into(), TextStyle::body(16.0, DIM))
    }

    /// Starts a second subject, under a line.
    pub(crate) fn section(self, title: String, accent: Color) -> Tip {
        self.rule()
            .text(title, TextStyle::display(18.0, accent.lighten(0.2)))
    }

    pub(crate) fn row(mut self, name: String, value: String, color: Color) -> Tip {
        self.parts.push(Part::Row(name, value, color));
        self
    }

    pub(crate) fn rule(mut self) -> Tip {
        self.parts.push(Part::Rule);
        self
    }

    fn text(mut self, text: String, style: TextStyle) -> Tip {
        if !text.is_empty() {
            self.parts.push(Part::Text(text, style));
        }
        self
    }
}

impl Part {
    /// With the gap under it.
    fn size(&self, widest: f32) -> Vec2 {
        match self {
            Part::Text(text, style) | Part::Prose(text, style) => {
                style.measure_wrapped(text, widest) + vec2(1.0, 1.0 + LINE_GAP)
            }
            Part::Row(name, value, _) => {
                let width = |text| TextStyle::display(18.0, INK).measure(text).x;
                let needed = width(name) + width(value) + 16.0;
                vec2(needed.clamp(ROW_WIDTH, WIDEST), ROW)
            }
            Part::Rule => vec2(0.0, 2.0 * LINE_GAP),
        }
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

    /// What the keywords of a tip mean, since nobody can point into one.
    fn glossary_of(&self, tip: &Tip) -> Vec<Part> {
        let prose = tip.parts.iter().filter_map(|part| match part {
            Part::Prose(text, _) => Some(text.as_str()),
            Part::Text(..) | Part::Row(..) | Part::Rule => None,
        });
        let entries = keywords::glossary(self, &Vec::from_iter(prose).join("\n"));
        let entries = entries.into_iter().filter(|(term, _)| *term != tip.title);
        let mut parts: Vec<_> = entries
            .map(|(term, meaning)| t!(self.locale, "keyword-entry", term, meaning))
            .map(|entry| Part::Text(entry, TextStyle::body(16.0, KEYWORD.mix(DIM, 0.5))))
            .collect();
        if !parts.is_empty() {
            parts.insert(0, Part::Rule);
        }
        parts
    }

    pub(super) fn draw_tip(&mut self, anchor: Rect, tip: &Tip) {
        let style = TextStyle::display(20.0, tip.accent.lighten(0.2));
        let title = Part::Text(tip.title.clone(), style);
        let glossary = self.glossary_of(tip);
        let parts = || std::iter::once(&title).chain(&tip.parts).chain(&glossary);
        let size_at = |widest| {
            let sizes = parts().map(|part| part.size(widest));
            sizes.fold(vec2(0.0, -LINE_GAP), |all, part| {
                vec2(all.x.max(part.x), all.y + part.y)
            })
        };
        let mut shapes = SHAPES.into_iter();
        let shape = shapes.find(|&(width, height)| size_at(width).y <= height);
        let widest = shape.map_or(WIDEST, |(width, _)| width);
        let controls: Vec<_> = self.controls().map(|control| control.rect).collect();
        let rect = place(
            anchor,
            size_at(widest) + 2.0 * PADDING,
            self.screen().inset(8.0),
            &controls,
        );
        self.solid_panel(rect, tip.accent);
        let mut inside = rect.inset(PADDING);
        inside.max.y += LINE_GAP;
        for part in parts() {
            let room = inside.cut_top(part.size(widest).y);
            match part {
                Part::Text(text, style) => {
                    self.text(text, room.split_bottom(LINE_GAP).1, style.wrapped().top())
                }
                Part::Prose(text, style) => {
                    self.prose(text, room.split_bottom(LINE_GAP).1, style.wrapped().top())
                }
                Part::Row(name, value, color) => self.entry(name, value, room, *color),
                Part::Rule => self.rule(room, DIM),
            }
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
