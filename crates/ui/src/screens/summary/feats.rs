//! The feats that are nearest to being earned, under those that the run has earned.

use pomona_canvas::{Rect, TextStyle};
use pomona_describe::Named;
use pomona_locale::t;

use crate::game::Game;
use crate::goals::feat::{tile, tile_height};
use crate::kit::layout::Cut;
use crate::kit::theme::{CYAN, GOLD};
use crate::kit::{Id, Ui};

const NEAREST: usize = 3;
const GAP: f32 = 8.0;
const CAPTION: f32 = 23.0;
/// Any more are counted, and not named.
const MOST_NAMED: usize = 3;

/// The room that they need across `width`.
pub(super) fn height(ui: &Ui, width: f32) -> f32 {
    let (count, gaps) = (NEAREST as f32, (NEAREST - 1) as f32 * GAP);
    match ui.tall() {
        true => CAPTION + count * tile_height(width) + gaps,
        false => CAPTION + tile_height((width - gaps) / count),
    }
}

pub(super) fn show(ui: &mut Ui, game: &Game, mut area: Rect) {
    let (locale, content) = (ui.locale, &game.content);
    let nearest = game.profile().nearest_feats(content);
    let mut top = area.cut_top(CAPTION).inset_xy(6.0, 0.0);
    let caption = match nearest.is_empty() {
        true => t!(locale, "feats-all-earned"),
        false => t!(locale, "feats-nearest"),
    };
    ui.caption(&caption, top.cut_left(0.3 * top.width()), CYAN);
    let earned = game.career.earned().iter();
    let names = earned.filter_map(|id| Some(content.feat(id)?.name_in(locale)));
    let names: Vec<_> = names.collect();
    let said = match names.len() {
        0 => String::new(),
        1..=MOST_NAMED => t!(locale, "feats-of-run", names = names.join(" · ")),
        count => t!(locale, "fanfare-many", count),
    };
    ui.text(
        &said,
        top,
        TextStyle::display(16.0, GOLD).right().min_size(8.0),
    );
    for (index, view) in nearest.iter().take(NEAREST).enumerate() {
        let cell = match ui.tall() {
            true => area.row(index, NEAREST, GAP),
            false => area.column(index, NEAREST, GAP),
        };
        tile(ui, Id::new("feat").nth(index), content, view, cell);
    }
}
