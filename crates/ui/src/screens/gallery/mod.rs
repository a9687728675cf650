//! Cards by their portraits, as the bench, the Almanac and the Sandbox show them.

mod badge;

use pomona_canvas::{Color, Rect, Shape, TextStyle, Vec2};
use pomona_describe::{Localized, Named};
use pomona_locale::{Locale, t};
use pomona_rules::{CardId, Content};

pub(super) use self::badge::Badge;
use crate::cards::Face;
use crate::kit::Ui;
use crate::kit::layout::Cut;
use crate::kit::theme::{DIM, INK};
use crate::portrait;

/// The size to which a long translation may shrink in the smallest window.
pub(super) const LEAST_TEXT: f32 = 8.0;
/// The least room for a [`tile`].
pub(super) const TILE: Vec2 = Vec2::new(106.0, 110.0);
pub(super) const GAP: f32 = 8.0;
/// The height of a [`readout`] with room for the longest line.
pub(super) const READOUT: f32 = 86.0;

pub(super) const fn sentence(size: f32, color: Color) -> TextStyle {
    TextStyle::body(size, color).wrapped().min_size(LEAST_TEXT)
}

pub(super) const fn label(size: f32, color: Color) -> TextStyle {
    TextStyle::display(size, color).min_size(LEAST_TEXT)
}

/// A page of equal cells.
pub(super) struct Grid {
    area: Rect,
    columns: usize,
    rows: usize,
}

impl Grid {
    /// As many cells as fit in `area` at the `least` size.
    pub(super) fn new(area: Rect, least: Vec2) -> Grid {
        let counts = ((area.size() + GAP) / (least + GAP)).max(Vec2::ONE);
        Grid {
            area,
            columns: counts.x as usize,
            rows: counts.y as usize,
        }
    }

    pub(super) fn capacity(&self) -> usize {
        self.columns * self.rows
    }

    pub(super) fn cell(&self, index: usize) -> Rect {
        let row = self.area.row(index / self.columns, self.rows, GAP);
        row.column(index % self.columns, self.columns, GAP)
    }
}

/// The radius of the largest portrait that fits in `rect`.
pub(super) fn radius(rect: Rect) -> f32 {
    rect.size().min_element() / 2.0
}

/// A pool of light for a large portrait to stand in.
pub(super) fn spotlight(ui: &mut Ui, rect: Rect, color: Color) {
    let radius = radius(rect);
    ui.push(Shape::circle(rect.center(), radius * 0.72, color.alpha(0.3)).blur(radius * 0.4));
}

/// A card's portrait over its name.
pub(super) fn tile(ui: &mut Ui, content: &Content, id: CardId, rect: Rect) {
    let card = content.card(id);
    ui.panel(rect, Face::of(content, id).accent());
    let mut inside = rect.inset(4.0);
    let (name, style) = (card.name_in(ui.locale), label(16.0, INK).centered());
    let lines = if style.measure(&name).x > inside.width() {
        2.0
    } else {
        1.2
    };
    ui.text(&name, inside.cut_bottom(lines * 20.0), style.wrapped());
    portrait::draw(ui, card, inside.center(), radius(inside));
}

/// What is pointed at, in a place of its own, where a tooltip would cover something.
pub(super) fn readout(ui: &mut Ui, title: &str, face: &Face, rect: Rect) {
    ui.panel(rect, face.accent());
    let mut inside = rect.inset_xy(10.0, 6.0);
    let style = label(17.0, face.accent().lighten(0.4)).wrapped();
    let height = style.measure_wrapped(title, inside.width()).y + 2.0;
    let title_room = inside.cut_top(height.min(0.58 * inside.height()).max(22.0));
    ui.text(title, title_room, style);
    ui.prose(&face.line(ui.locale), inside, sentence(16.0, INK).top());
}

/// Advice, where a [`readout`] would be.
pub(super) fn advice(ui: &mut Ui, text: &str, rect: Rect) {
    ui.panel(rect, DIM);
    let style = sentence(16.0, DIM).centered();
    ui.prose(text, rect.inset_xy(12.0, 6.0), style);
}

/// Such as `Rare Spring sprite`, or `Common tonic`.
pub(super) fn pedigree(locale: Locale, content: &Content, id: CardId) -> String {
    let card = content.card(id);
    match card.family {
        Some(family) => t!(
            locale,
            "gallery-sprite",
            rarity = card.rarity.localized(locale),
            family = family.localized(locale)
        ),
        None => Face::of(content, id).class(locale),
    }
}
