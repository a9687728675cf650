//! Every card's portrait on one sheet, for judging the art. No player sees it.

use pomona_canvas::{Mood, TextStyle, vec2};
use pomona_describe::Named;
use pomona_rules::Content;

use crate::kit::Ui;
use crate::{emblem, portrait};

/// Rows are a multiple of this long, so that each built-in family stays on one.
const FAMILY: usize = 10;
/// The share of a cell's height that its name takes.
const CAPTION: f32 = 0.16;

pub(crate) fn show(ui: &mut Ui, content: &Content) {
    ui.frame().backdrop.mood = Mood::Plain;
    let mut cards: Vec<_> = content.cards().map(|(_, card)| card).collect();
    cards.sort_by_key(|card| (card.kind as u8, card.family.map(|it| it as u8)));
    let sheet = ui.screen().inset(8.0);
    let rows_of = |columns: usize| cards.len().div_ceil(columns);
    let side = |&columns: &usize| {
        let cell = sheet.size() / vec2(columns as f32, rows_of(columns) as f32);
        cell.x.min((1.0 - CAPTION) * cell.y)
    };
    let choices = (1..=rows_of(FAMILY)).map(|families| families * FAMILY);
    let best = choices.max_by(|a, b| side(a).total_cmp(&side(b)));
    let columns = best.unwrap_or(FAMILY);
    for (index, card) in cards.iter().enumerate() {
        let row = sheet.row(index / columns, rows_of(columns), 0.0);
        let cell = row.column(index % columns, columns, 0.0);
        let (caption, room) = cell.split_bottom(CAPTION * cell.height());
        portrait::draw(ui, card, room.center(), 0.48 * side(&columns));
        let style = TextStyle::display(0.75 * caption.height(), emblem::colour(card));
        let name = card.name_in(ui.locale);
        ui.text(&name, caption.inset_xy(2.0, 0.0), style.centered().top());
    }
}
