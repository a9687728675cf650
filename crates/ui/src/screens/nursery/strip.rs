//! The strip under the carousel: the whole view at a glance, and a way to any item of it.

use pomona_canvas::{Color, Cue, Rect, Shape, TextStyle, Vec2, vec2};
use pomona_locale::t;
use pomona_rules::{Content, Label, NurseryItem};

use super::faces;
use super::stock::Stock;
use crate::kit::layout::Cut;
use crate::kit::theme::{AMBER, DIM, GOLD, INK, LIME, NIGHT};
use crate::kit::{Action, Icon, Id, Ui, wrapped_index};

const CELL: Id = Id::new("nursery-strip");
const GAP: f32 = 6.0;
/// A cell with its picture on top, and the least width that it may be squeezed to.
const UPRIGHT: (Vec2, f32) = (vec2(130.0, 140.0), 76.0);
/// Likewise for one with its picture at the side, for a low strip.
const FLAT: (Vec2, f32) = (vec2(230.0, 68.0), 150.0);
const MOST_SEGMENTS: u32 = 12;

#[derive(Default)]
pub(super) struct Strip {
    /// The cell that the keys are on, while they are not on the carousel.
    cursor: Option<usize>,
    /// As it was last laid out.
    columns: usize,
}

impl Strip {
    pub(super) fn has_focus(&self) -> bool {
        self.cursor.is_some()
    }

    /// The group keys lead from the carousel's `current` item into the strip, and back.
    pub(super) fn read_keys(&mut self, ui: &mut Ui, current: usize, count: usize) {
        let switched = ui.stepped(Action::PreviousGroup, Action::NextGroup);
        let cursor = match self.cursor {
            _ if !ui.device().has_keys() || count == 0 => None,
            None => switched.map(|_| current.min(count - 1)),
            Some(_) if switched.is_some() || ui.pressed(Action::Back) => None,
            Some(cursor) => {
                let along = ui.stepped(Action::Left, Action::Right).unwrap_or(0);
                let rows = ui.stepped(Action::Up, Action::Down).unwrap_or(0) as isize;
                let cursor = wrapped_index(cursor, along, count);
                let beyond = cursor.checked_add_signed(rows * self.columns as isize);
                Some(beyond.filter(|&cell| cell < count).unwrap_or(cursor))
            }
        };
        if let Some(cell) = cursor.filter(|_| cursor != self.cursor) {
            ui.focus(CELL.nth(cell));
            ui.cue(Cue::Focus);
        }
        self.cursor = cursor;
        ui.capture_navigation(cursor.is_none());
    }

    /// Returns the item to jump to, if one was chosen.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        content: &Content,
        items: &[(&NurseryItem, Stock)],
        current: usize,
        area: Rect,
    ) -> Option<usize> {
        let last = items.len().checked_sub(1)?;
        let is_flat = area.height() < UPRIGHT.0.y;
        let (cell, narrowest) = if is_flat { FLAT } else { UPRIGHT };
        let fitting = |room: f32, size: f32| (((room + GAP) / (size + GAP)) as usize).max(1);
        let rows = items.len().div_ceil(fitting(area.width(), 0.85 * cell.x));
        let rows = rows.min(fitting(area.height(), cell.y));
        let columns = items.len().div_ceil(rows);
        let columns = columns.min(fitting(area.width(), narrowest));
        self.columns = columns;
        let size = (cell + GAP) * vec2(columns as f32, rows as f32) - GAP;
        let area = area.split_top(size.y).0.middle(size.x, f32::MAX);

        // A mod's longer list shows the page that the player is on.
        let page = rows * columns;
        let first = self.cursor.unwrap_or(current).min(last) / page * page;
        let mut chosen = None;
        for (index, &(item, stock)) in items.iter().enumerate().skip(first).take(page) {
            let row = area.row((index - first) / columns, rows, GAP);
            let rect = row.column((index - first) % columns, columns, GAP);
            let card = faces::card(ui.locale, content, item);
            let label = t!(ui.locale, "nursery-go-to", name = &card.label);
            let response = ui.control(CELL.nth(index), &label, rect);
            ui.panel(rect, if stock.affordable > 0 { GOLD } else { DIM });
            if index == current {
                draw_marker(ui, rect, card.accent);
            }
            ui.focus_ring(rect, 14.0, response.glow, INK);
            draw_cell(ui, content, (item, stock), rect, is_flat);
            chosen = chosen.or(response.activated.then_some(index));
        }
        self.cursor = self.cursor.filter(|_| chosen.is_none());
        chosen
    }
}

/// A lit cell with a point towards the carousel, whose centre card it is.
fn draw_marker(ui: &mut Ui, rect: Rect, accent: Color) {
    ui.push(Shape::rounded(rect, 14.0, accent.alpha(0.16)));
    ui.push(Shape::rounded(rect, 14.0, accent).stroke(2.0));
    let (top, half) = (rect.at(0.5, 0.0), vec2(7.0, 0.0));
    ui.push(Shape::triangle(
        top - half,
        top + half,
        top - vec2(0.0, 6.0),
        accent,
    ));
}

fn draw_cell(
    ui: &mut Ui,
    content: &Content,
    (item, stock): (&NurseryItem, Stock),
    rect: Rect,
    is_flat: bool,
) {
    let card = faces::card(ui.locale, content, item);
    let mut inside = rect.inset_xy(6.0, 5.0);
    let picture = if is_flat {
        inside.cut_left(inside.height() + 4.0)
    } else {
        inside.cut_top(54.0)
    };
    let side = picture.size().min_element() - 2.0;
    let out_of_reach = stock.affordable == 0 && stock.owned == 0;
    ui.faded(if out_of_reach { 0.55 } else { 1.0 }, |ui| {
        faces::picture(ui, content, item, card.accent, picture.middle(side, side))
    });
    draw_progress(ui, stock, card.accent, inside.cut_bottom(8.0));
    let standing = inside.cut_bottom((0.5 * inside.height()).min(24.0));
    draw_standing(ui, item, stock, standing);
    let style = TextStyle::display(16.0, INK).centered().wrapped();
    ui.text(&card.label, inside, style.min_size(8.0));
}

/// A segment for each level, or for each upgrade of a category, filled once it is owned.
fn draw_progress(ui: &mut Ui, stock: Stock, accent: Color, row: Rect) {
    let segments = stock.count.min(MOST_SEGMENTS);
    let width = (22.0 * segments as f32).min(row.width() - 16.0);
    let row = row.split_bottom(4.0).0.middle(width, 4.0);
    for segment in (0..segments).filter(|_| segments > 1) {
        let piece = row.column(segment as usize, segments as usize, 2.0);
        let is_owned = (segment + 1) * stock.count <= stock.owned * segments;
        ui.push(Shape::pill(
            piece,
            if is_owned { accent } else { DIM.alpha(0.25) },
        ));
    }
}

/// A golden pill for what can be bought, a lock for what cannot yet, and a tick for what is owned.
fn draw_standing(ui: &mut Ui, item: &NurseryItem, stock: Stock, row: Rect) {
    let locale = ui.locale;
    let Stock { owned, count, .. } = stock;
    let (words, icon) = match *item {
        NurseryItem::Upgrade { label, .. } => match label {
            Label::Buy(price) => (locale.number(price), Some(Icon::Gold)),
            Label::Short(price) => (locale.number(price), Some(Icon::Lock)),
            Label::Locked => (t!(locale, "tag-locked"), Some(Icon::Lock)),
            Label::Max => (t!(locale, "tag-max"), Some(Icon::Tick)),
            Label::Active => (t!(locale, "tag-active"), Some(Icon::Tick)),
            Label::Owned | Label::Select => (t!(locale, "tag-owned"), Some(Icon::Tick)),
        },
        NurseryItem::Category { .. } if stock.affordable > 0 => (
            t!(locale, "nursery-affordable", count = stock.affordable),
            None,
        ),
        NurseryItem::Category { .. } => (t!(locale, "nursery-owned", owned, count), None),
    };
    let color = match stock.affordable {
        0 if owned >= count => LIME,
        0 => DIM,
        _ => NIGHT,
    };
    let style = TextStyle::display(16.0, color).centered().min_size(7.0);
    let icon_room = if icon.is_some() { 18.0 } else { 0.0 };
    let mut row = row.middle(style.measure(&words).x + icon_room + 18.0, 22.0);
    if stock.affordable > 0 {
        ui.push(Shape::pill(row, GOLD.lighten(0.15)).gradient(AMBER));
    }
    row = row.inset_xy(7.0, 0.0);
    if let Some(icon) = icon {
        let tint = if icon == Icon::Gold {
            AMBER.darken(0.45)
        } else {
            color
        };
        ui.icon(icon, row.cut_left(icon_room).center(), 6.5, tint);
    }
    ui.text(&words, row, style);
}
