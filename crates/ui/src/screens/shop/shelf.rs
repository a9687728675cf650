//! The shelf of wares. As with a card, a tile is only ever read, and its button is what buys it.

use pomona_canvas::{Rect, TextStyle};
use pomona_locale::t;
use pomona_rules::Command;

use super::attention::{Attention, Subject};
use super::deal::Deal;
use super::offers::{Flash, draw_flash, draw_hologram};
use super::purchase;
use crate::kit::layout::Cut;
use crate::kit::theme::{GOLD, INK};
use crate::kit::{Id, Ui};

const GAP: f32 = 10.0;
const PADDING: f32 = 5.0;
const WIDEST: f32 = 300.0;
/// In a narrower tile the name has the whole top, and the picture goes beside the button.
const WIDE_FROM: f32 = 200.0;

pub(super) fn id(index: u8) -> Id {
    Id::new("ware").nth(index.into())
}

/// Where the tiles go: across `area`, in so many rows.
#[derive(Clone, Copy)]
pub(super) struct Shelving {
    pub(super) area: Rect,
    pub(super) rows: usize,
}

/// Returns the purchase that the player asked for, if any.
pub(super) fn show(
    ui: &mut Ui,
    deals: &[Deal],
    Shelving { area, rows }: Shelving,
    flash: &mut Flash,
    attention: &mut Attention,
) -> Option<Command> {
    let columns = deals.len().div_ceil(rows);
    let area = area.middle(columns as f32 * (WIDEST + GAP), f32::MAX);
    let mut purchase = None;
    for (place, deal) in deals.iter().enumerate() {
        let row = area.row(place / columns, rows, GAP / 2.0);
        let (tile, index) = (row.column(place % columns, columns, GAP), place as u8);
        let pulse = flash.pulse(ui, index);
        purchase = show_tile(ui, deal, index, tile, pulse, attention).or(purchase);
        draw_flash(ui, deal, tile, pulse);
    }
    purchase
}

fn show_tile(
    ui: &mut Ui,
    deal: &Deal,
    index: u8,
    tile: Rect,
    pulse: f32,
    attention: &mut Attention,
) -> Option<Command> {
    let mut foot = tile.inset(PADDING);
    let heading_height = 0.42 * foot.height();
    let (picture, heading, face);
    if tile.width() >= WIDE_FROM {
        picture = foot.cut_left(foot.height());
        foot.cut_left(PADDING);
        (heading, face) = (foot.cut_top(heading_height), picture);
    } else {
        heading = foot.cut_top(heading_height);
        (picture, face) = (foot.cut_left(foot.height()), heading);
        foot.cut_left(PADDING);
    }

    let (subject, name) = (Subject::Ware(index), deal.goods.name(ui.locale));
    let response = ui.control(id(index), &name, face);
    attention.wants_details |= response.activated && ui.device().has_keys();
    draw_hologram(ui, deal, tile, attention.subject == subject, response.glow);
    ui.faded(if deal.sold { 0.45 + 0.55 * pulse } else { 1.0 }, |ui| {
        deal.goods.draw(ui, picture, pulse);
        draw_heading(ui, deal, &name, heading);
    });
    let Some(way) = deal.ways.first() else {
        purchase::draw_bought(ui, deal, foot);
        attention.notice(ui, subject, response);
        return None;
    };
    let (asked, is_button_hot) = purchase::show_way(ui, way, index, foot);
    let is_pointed_at = ui.pointer().is_some_and(|at| tile.contains(at));
    attention.notice_hot(ui, subject, response.hot || is_button_hot || is_pointed_at);
    asked.then(|| way.command.clone())
}

/// Its name, and then its kind if there is room.
fn draw_heading(ui: &mut Ui, deal: &Deal, name: &str, mut row: Rect) {
    let style = TextStyle::display(17.0, INK).gradient(deal.goods.accent().lighten(0.45));
    let (kind, colour) = match deal.is_gift {
        true => (t!(ui.locale, "ware-gift"), GOLD),
        false => deal.goods.class(ui.locale),
    };
    let (kind_style, named) = (TextStyle::body(16.0, colour).right(), style.measure(name).x);
    if !name.contains(&kind)
        && row.height() >= 20.0
        && kind_style.measure(&kind).x <= row.width() - named - 6.0
    {
        let room = row.cut_right(kind_style.measure(&kind).x + 6.0);
        ui.text(&kind, room, kind_style);
    }
    let size = if named <= row.width() { 17.0 } else { 16.0 };
    ui.text(name, row, style.size(size).min_size(5.0));
}
