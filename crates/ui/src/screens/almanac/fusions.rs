//! The Almanac's pages of fusions made.

use pomona_canvas::{Rect, TextStyle};
use pomona_locale::t;
use pomona_rules::{Content, Discovery};

use crate::cards::Face;
use crate::game::Game;
use crate::kit::layout::Cut;
use crate::kit::theme::{DIM, GOLD, VIOLET};
use crate::kit::{Icon, Id, Ui};

const ROW: f32 = 62.0;
const GAP: f32 = 10.0;
/// Room for the sign between two cards.
const SIGN: f32 = 26.0;

pub(super) fn show(ui: &mut Ui, game: &Game, page: &mut usize, mut area: Rect) {
    let made = game.profile().fusions().count();
    let tally = t!(ui.locale, "almanac-fusion-count", made);
    ui.text(
        &tally,
        area.cut_top(36.0).split_top(26.0).0,
        TextStyle::display(20.0, GOLD).centered(),
    );
    let footer = area.cut_bottom(52.0).split_bottom(40.0).0;
    if made == 0 {
        let advice = &t!(ui.locale, "almanac-no-fusions");
        return ui.text(
            advice,
            area,
            TextStyle::body(22.0, DIM).centered().wrapped(),
        );
    }
    let columns = if area.width() > 1100.0 { 2 } else { 1 };
    let rows = (((area.height() + GAP) / (ROW + GAP)) as usize).max(1);
    let pages = made.div_ceil(rows * columns);
    *page = (*page).min(pages - 1);
    let area = area.middle(columns as f32 * 760.0, area.height());
    for (index, discovery) in game
        .profile()
        .fusions()
        .skip(*page * rows * columns)
        .take(rows * columns)
        .enumerate()
    {
        let row = area
            .row(index / columns, rows, GAP)
            .column(index % columns, columns, 44.0);
        show_one(ui, &game.content, discovery, index, row);
    }
    ui.pager(page, pages, footer, VIOLET);
}

fn show_one(ui: &mut Ui, content: &Content, discovery: &Discovery, index: usize, row: Rect) {
    let label = t!(ui.locale, "almanac-fusion", number = index + 1);
    let response = ui.control(Id::new("almanac-fusion").nth(index), &label, row);
    let count = discovery.inputs.len() + 1;
    for (index, id) in discovery
        .inputs
        .iter()
        .chain([&discovery.result])
        .enumerate()
    {
        let (cell, is_result) = (row.column(index, count, SIGN), index + 1 == count);
        if index > 0 {
            let (icon, color) = if is_result {
                (Icon::Right, GOLD)
            } else {
                (Icon::Plus, DIM)
            };
            ui.icon(
                icon,
                cell.at(0.0, 0.5).with_x(cell.min.x - SIGN / 2.0),
                7.0,
                color,
            );
        }
        // A card that the content no longer has is still remembered, by its id.
        let Ok(card) = content.find_card(id) else {
            ui.panel(cell, DIM);
            ui.text(id, cell.inset(8.0), TextStyle::mono(14.0, DIM).centered());
            continue;
        };
        let face = Face::of(content, card);
        face.chip(ui, cell);
        if is_result && response.hot {
            ui.tooltip(row, face.tip(ui.locale));
        }
    }
    ui.focus_ring(row.inset(-3.0), 16.0, response.glow * 0.7, VIOLET);
}
