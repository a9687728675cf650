//! An entry in the grid: a card, or a sum of cards.

use pomona_canvas::{Rect, Shape, Vec2, vec2};
use pomona_rules::Content;

use super::entry::{Entry, Piece};
use crate::cards::Face;
use crate::kit::layout::Cut;
use crate::kit::theme::{DIM, GOLD, INK};
use crate::kit::{Icon, Ui};
use crate::portrait;
use crate::screens::gallery::{self, Badge, label, radius};

/// The least room for a sum.
pub(super) const SUM: Vec2 = vec2(180.0, 106.0);
/// In a sum, how wide the result is and how wide a sign, in inputs.
const RESULT: f32 = 1.45;
const SIGN: f32 = 0.3;

pub(super) fn draw(ui: &mut Ui, content: &Content, entry: &Entry, rect: Rect) {
    let accent = match entry.card {
        Piece::Shown(card) if entry.inputs.is_empty() => {
            return gallery::tile(ui, content, card, rect);
        }
        Piece::Shown(card) => Face::of(content, card).accent(),
        _ => DIM.darken(0.3),
    };
    ui.panel(rect, accent);
    let mut inside = rect.inset(6.0);
    if entry.inputs.is_empty() {
        return draw_piece(ui, content, &entry.card, inside.scaled(0.8));
    }
    let color = if entry.is_found() { INK } else { DIM };
    let title = entry.title(ui.locale, content);
    ui.text(
        &title,
        inside.cut_bottom(22.0),
        label(17.0, color).centered(),
    );
    draw_sum(ui, content, entry, inside);
    if entry.is_evolution && entry.is_found() {
        Badge::Evolution.draw(ui, rect.min + 15.0, 9.0);
    }
}

/// The inputs, and then the result, as large as fits in `area`.
pub(super) fn draw_sum(ui: &mut Ui, content: &Content, entry: &Entry, area: Rect) {
    let across = entry.inputs.len() as f32 * (1.0 + SIGN) + RESULT;
    let unit = (area.width() / across).min(area.height() / RESULT);
    let mut row = area.middle(across * unit, RESULT * unit);
    for (index, input) in entry.inputs.iter().enumerate() {
        draw_piece(ui, content, input, row.cut_left(unit));
        let (icon, color) = if index + 1 == entry.inputs.len() {
            (Icon::Right, GOLD)
        } else {
            (Icon::Plus, DIM)
        };
        ui.icon(icon, row.cut_left(SIGN * unit).center(), unit * 0.13, color);
    }
    draw_piece(ui, content, &entry.card, row);
}

pub(super) fn draw_piece(ui: &mut Ui, content: &Content, piece: &Piece, rect: Rect) {
    let (centre, radius) = (rect.center(), radius(rect));
    match *piece {
        Piece::Shown(card) => portrait::draw(ui, content.card(card), centre, radius),
        Piece::Hidden(card) => portrait::silhouette(ui, content.card(card), centre, radius),
        Piece::Gone(_) => ui.push(Shape::ring(centre, radius * 0.7, 2.0, DIM)),
    }
}
