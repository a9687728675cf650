//! The face of an offer: its portrait, name, kind and line, and a sash if it suits the hand.

use pomona_canvas::{Rect, Shape, TextStyle, vec2};
use pomona_locale::t;

use super::deal::{Deal, Evolving};
use crate::kit::layout::Cut;
use crate::kit::theme::{GOLD, INK, NIGHT};
use crate::kit::{Icon, Ui};
use crate::portrait;
use crate::screens::gallery::Badge;

pub(super) const PADDING: f32 = 8.0;
/// A button with the gap under it.
const BUTTON_ROW: f32 = 48.0;
const CLASS_ROW: f32 = 26.0;
const NAME_ROW: f32 = 30.0;
const SASH: f32 = 28.0;
const SIGN: f32 = 20.0;
const LINE: TextStyle = TextStyle::body(16.0, INK).wrapped().top();

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Form {
    /// The portraits of a row are of one height, so that their names line up.
    Upright { portrait: f32 },
    /// The portrait is beside the name, and the buttons are side by side.
    Lying,
}

impl Form {
    /// With portraits as large as the fullest card allows.
    pub(super) fn upright(cell: Rect, deals: &[Deal], lines: &[String]) -> Form {
        let width = cell.width() - 2.0 * PADDING;
        let under = deals.iter().zip(lines).map(|(deal, line)| {
            LINE.measure_wrapped(line, width).y + PADDING + buttons_height(deal)
        });
        let left = cell.height() - CLASS_ROW - NAME_ROW - under.fold(0.0, f32::max);
        Form::Upright {
            portrait: left.min(0.42 * cell.height()).min(width).max(40.0),
        }
    }

    /// The part that is read, and the foot that holds the buttons.
    pub(super) fn split(self, cell: Rect, deal: &Deal) -> (Rect, Rect) {
        let (foot, face) = cell.split_bottom(match self {
            Form::Upright { .. } => buttons_height(deal),
            Form::Lying => (0.22 * cell.height()).min(BUTTON_ROW),
        });
        (face, foot)
    }
}

fn buttons_height(deal: &Deal) -> f32 {
    deal.ways.len().max(1) as f32 * BUTTON_ROW
}

pub(super) fn draw(ui: &mut Ui, deal: &Deal, line: &str, face: Rect, form: Form, pulse: f32) {
    let (accent, name) = (deal.goods.accent(), deal.goods.name(ui.locale));
    let (class, class_colour) = deal.goods.class(ui.locale);
    let class_style = TextStyle::display(16.0, class_colour).min_size(6.0);
    let name_style = TextStyle::display(23.0, INK)
        .gradient(accent.lighten(0.45))
        .min_size(7.0);
    let mut inside = face.inset_xy(PADDING, 0.0);
    ui.faded(
        if deal.sold { 0.45 + 0.55 * pulse } else { 1.0 },
        |ui| match form {
            Form::Upright { portrait } => {
                let top = inside.split_top(SASH).0.translate(vec2(0.0, 2.0));
                let row = inside.cut_top(CLASS_ROW).split_top(4.0).1;
                if deal.evolutions.is_empty() && deal.rank_up().is_none() {
                    ui.prose(&class, row, class_style.centered());
                }
                let picture = inside.cut_top(portrait);
                deal.goods.draw(ui, picture, pulse);
                draw_sash(ui, deal, top);
                ui.text(&name, inside.cut_top(NAME_ROW), name_style.centered());
                draw_line(ui, line, inside.split_bottom(4.0).1, LINE.centered());
            }
            Form::Lying => {
                inside = inside.inset_xy(0.0, 4.0);
                let needed = LINE.measure_wrapped(line, inside.width()).y + 2.0;
                let spare = inside.width() - class_style.measure(&class).x - 7.0;
                let most = spare.clamp(0.2 * inside.width(), 0.34 * inside.width());
                let mut head = inside.cut_top(
                    (inside.height() - needed)
                        .min(most)
                        .max((0.33 * inside.height()).min(42.0)),
                );
                deal.goods
                    .draw(ui, head.cut_left(head.height().min(most)), pulse);
                let names = head.split_left(6.0).1.middle(f32::MAX, 50.0);
                let (first, second) = names.split_top(0.53 * names.height());
                ui.text(&name, first, name_style);
                ui.prose(&class, second, class_style);
                draw_line(ui, line, inside, LINE);
            }
        },
    );
}

/// Text shrinks in steps that could pass over 16, so the size is chosen here.
fn draw_line(ui: &mut Ui, line: &str, room: Rect, style: TextStyle) {
    let fits =
        |size: &f32| style.size(*size).measure_wrapped(line, room.width()).y <= room.height();
    let size = [18.0, 17.0].into_iter().find(fits).unwrap_or(style.size);
    ui.prose(line, room, style.size(size).min_size(6.0));
}

/// An evolution comes first, since a rank-up also has its button.
pub(super) fn draw_sash(ui: &mut Ui, deal: &Deal, row: Rect) {
    if let Some(evolving) = deal.evolutions.first() {
        let pictures = 2.0 * row.height() + 22.0;
        let words = t!(ui.locale, "offer-evolves");
        if let Some(room) = sash(ui, &words, Badge::Evolution, row, pictures) {
            draw_evolution(ui, evolving, room);
        }
    } else if let Some(rank) = deal.rank_up() {
        sash(
            ui,
            &t!(ui.locale, "offer-ranks-up", rank),
            Badge::RankUp,
            row,
            0.0,
        );
    }
}

/// Draws `words` on a pill. Returns `extra` room at its right end, if the row has that much.
fn sash(ui: &mut Ui, words: &str, badge: Badge, row: Rect, extra: f32) -> Option<Rect> {
    let colour = badge.color();
    let style = TextStyle::display(16.0, colour).centered().min_size(6.0);
    let written = style.measure(words).x + 16.0;
    let extra = Some(extra).filter(|extra| written + extra <= row.width());
    let width = written + extra.unwrap_or(0.0);
    let sign = Some(SIGN).filter(|sign| width + sign <= row.width());
    let mut pill = row.middle(width + sign.unwrap_or(0.0), row.height());
    ui.push(Shape::pill(pill, NIGHT.mix(colour, 0.14)).glow(9.0, colour.alpha(0.5)));
    ui.push(Shape::pill(pill, colour).stroke(1.5));
    if let Some(sign) = sign {
        badge.draw(ui, pill.cut_left(sign).at(0.7, 0.5), 9.0);
    }
    let room = extra.map(|extra| pill.cut_right(extra));
    ui.text(words, pill.inset_xy(4.0, 0.0), style);
    room
}

/// The held card, an arrow, and what it would become.
fn draw_evolution(ui: &mut Ui, evolving: &Evolving, room: Rect) {
    let radius = 0.5 * room.height() + 3.0;
    let held = room.at(0.0, 0.5) + vec2(radius - 2.0, 0.0);
    let result = room.at(1.0, 0.5) - vec2(radius - 4.0, 0.0);
    ui.icon(Icon::Right, held.midpoint(result), 7.0, GOLD);
    for centre in [held, result] {
        ui.push(Shape::circle(centre, radius, NIGHT));
        ui.push(Shape::circle(centre, radius, GOLD).stroke(1.5));
    }
    portrait::draw(ui, evolving.held, held, radius - 1.0);
    if evolving.known {
        portrait::draw(ui, evolving.result, result, radius - 1.0);
    } else {
        portrait::silhouette(ui, evolving.result, result, radius - 1.0);
        let mark = Rect::from_center(result, vec2(2.0, 2.0) * radius);
        ui.text("?", mark, TextStyle::display(18.0, INK).centered());
    }
}
