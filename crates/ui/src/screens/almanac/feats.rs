//! The Almanac's pages of feats.

use pomona_canvas::{Rect, TextStyle};
use pomona_locale::t;

use crate::game::Game;
use crate::goals::feat::{tile, tile_height};
use crate::kit::layout::Cut;
use crate::kit::theme::{GOLD, VIOLET};
use crate::kit::{Id, Ui};

const GAP: f32 = 8.0;
const NARROWEST_TILE: f32 = 340.0;
const FOOT: f32 = 42.0;

pub(super) fn show(ui: &mut Ui, game: &Game, page: &mut usize, mut area: Rect) {
    let feats: Vec<_> = game.profile().feats(&game.content).collect();
    let foot = area.cut_bottom(FOOT);
    let columns = ((area.width() / NARROWEST_TILE) as usize).max(1);
    let height = tile_height(area.column(0, columns, GAP).width());
    let rows = ((area.height() / (height + GAP)) as usize).max(1);
    area.cut_bottom(GAP);
    let pages = feats.len().div_ceil(columns * rows).max(1);
    *page = (*page).min(pages - 1);
    let shown = feats.iter().enumerate().skip(*page * columns * rows);
    for (place, (index, view)) in shown.take(columns * rows).enumerate() {
        let cell = area.row(place / columns, rows, GAP);
        let cell = cell.column(place % columns, columns, GAP);
        tile(ui, Id::new("feat").nth(index), &game.content, view, cell);
    }
    let earned = feats.iter().filter(|it| it.earned).count();
    let tally = t!(ui.locale, "feats-earned", earned, all = feats.len());
    let corner = foot.split_left(foot.width() / 2.0 - 135.0).0;
    ui.text(&tally, corner, TextStyle::display(19.0, GOLD).min_size(9.0));
    ui.pager(page, pages, foot, VIOLET);
}
