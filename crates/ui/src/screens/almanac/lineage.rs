//! A card's evolutions: those that give it, and those that it goes into.

use pomona_canvas::{Rect, Shape};
use pomona_locale::t;
use pomona_rules::{CardId, Content};

use super::entry::{Entry, Piece};
use super::tile::draw_piece;
use crate::kit::layout::Cut;
use crate::kit::theme::{DIM, GOLD, NIGHT};
use crate::kit::{Icon, Ui};
use crate::screens::gallery::label;

const COLUMNS: usize = 3;
const HEADING: f32 = 24.0;
const TALLEST_ROW: f32 = 56.0;

/// Takes the room that it needs from the top of `area`.
pub(super) fn draw(
    ui: &mut Ui,
    content: &Content,
    card: CardId,
    evolutions: &[Entry],
    area: &mut Rect,
) {
    let is_this = |piece: &Piece| piece.card() == Some(card);
    let from = evolutions.iter().filter(|it| is_this(&it.card));
    let from: Vec<_> = from
        .map(|it| [it.inputs[0].clone(), it.inputs[1].clone()])
        .collect();
    // This card is the one ingredient shown, so its partner is not.
    let into = evolutions.iter().filter_map(|it| {
        let place = it.inputs.iter().position(is_this)?;
        let partner = Piece::new(it.inputs[1 - place].card()?, it.is_found());
        Some([partner, it.card.clone()])
    });
    let groups = [
        (t!(ui.locale, "almanac-evolves-from"), Icon::Plus, from),
        (
            t!(ui.locale, "almanac-evolves-with"),
            Icon::Right,
            into.collect(),
        ),
    ];
    let groups = || groups.iter().filter(|(.., pairs)| !pairs.is_empty());
    let rows: usize = groups()
        .map(|(.., pairs)| pairs.len().div_ceil(COLUMNS))
        .sum();
    let room = area.height() - groups().count() as f32 * HEADING;
    let height = (room / rows.max(1) as f32).min(TALLEST_ROW);
    for (title, sign, pairs) in groups() {
        let mut heading = area.cut_top(HEADING);
        let style = label(16.0, GOLD);
        ui.text(title, heading.cut_left(style.measure(title).x + 8.0), style);
        ui.rule(heading, GOLD);
        for pairs in pairs.chunks(COLUMNS) {
            let row = area.cut_top(height);
            for (index, [first, second]) in pairs.iter().enumerate() {
                let plate = row.column(index, COLUMNS, 6.0).inset_xy(0.0, 2.0);
                ui.push(Shape::rounded(plate, 10.0, NIGHT.alpha(0.7)));
                let cell = plate.inset(2.0).middle(2.0 * height + 14.0, height);
                draw_piece(ui, content, first, cell.column(0, 2, 14.0));
                ui.icon(*sign, cell.center(), 6.0, DIM);
                draw_piece(ui, content, second, cell.column(1, 2, 14.0));
            }
        }
    }
}
