//! The Almanac's grid of kits by stakes: how far each kit has been won.

use std::ops::Range;

use pomona_canvas::{Color, Rect, Shape, TextStyle};
use pomona_describe::Named;
use pomona_locale::t;

use crate::game::Game;
use crate::kit::layout::Cut;
use crate::kit::theme::{DANGER, DIM, GOLD, INK, LIME, NIGHT};
use crate::kit::{Icon, Id, Tip, Ui};
use crate::screens::scenery::kit_fruit;

const KIT: Id = Id::new("stakes-kit");
const GAP: f32 = 14.0;
const ROW: Range<f32> = 44.0..62.0;
const NAME: f32 = 196.0;
const NARROWEST_CELL: f32 = 27.0;
const NUMBERS: f32 = 28.0;

#[derive(Default)]
pub(super) struct StakeGrid {
    page: usize,
}

impl StakeGrid {
    pub(super) fn show(&mut self, ui: &mut Ui, game: &Game, mut area: Rect) {
        let (kits, stakes) = (game.content.kits(), game.content.stakes().len());
        let won: usize = (0..kits.len()).map(|kit| stakes_won(game, kit)).sum();
        let mut foot = area.cut_bottom(42.0);
        area.cut_bottom(6.0);
        let blocks = if ui.portrait() || area.width() < 900.0 {
            1
        } else {
            2
        };
        let inside = area.column(0, blocks, GAP).inset(8.0);
        let fitting = |room: f32, size: f32| ((room / size) as usize).max(1);
        let rows = fitting(inside.height() - NUMBERS, ROW.start).min(kits.len().div_ceil(blocks));
        let columns = fitting(inside.width() - NAME, NARROWEST_CELL).min(stakes);
        // Mods may add more of either than fit, so the pages run through both.
        let (down, across) = (kits.len().div_ceil(rows * blocks), stakes.div_ceil(columns));
        self.page = self.page.min(down * across - 1);
        let (first_kit, first_stake) = (
            self.page / across * rows * blocks,
            self.page % across * columns,
        );
        for block in 0..blocks {
            let first = first_kit + block * rows;
            let shown = first..(first + rows).min(kits.len());
            let panel = area.column(block, blocks, GAP);
            let panel = panel.split_top(rows as f32 * ROW.end + NUMBERS + 16.0).0;
            if !shown.is_empty() {
                let stakes = first_stake..first_stake + columns;
                show_block(ui, game, shown, rows, stakes, panel);
            }
        }
        if down * across > 1 && ui.pager(&mut self.page, down * across, foot.cut_right(250.0), GOLD)
        {
            ui.request_frame();
        }
        let tally = t!(ui.locale, "stakes-won", won, all = kits.len() * stakes);
        ui.text(
            &tally,
            foot,
            TextStyle::body(18.0, DIM).centered().wrapped(),
        );
    }
}

/// A win counts for the stakes below it too.
fn stakes_won(game: &Game, kit: usize) -> usize {
    let best = game
        .profile()
        .records()
        .wins_by_kit
        .get(&game.content.kits()[kit].id);
    best.map_or(0, |&stake| usize::from(stake) + 1)
        .min(game.content.stakes().len())
}

fn heat(game: &Game, stake: usize) -> Color {
    let along = 2.0 * stake as f32 / (game.content.stakes().len() - 1).max(1) as f32;
    LIME.mix(GOLD, along).mix(DANGER, along - 1.0)
}

fn show_block(
    ui: &mut Ui,
    game: &Game,
    kits: Range<usize>,
    rows: usize,
    stakes: Range<usize>,
    panel: Rect,
) {
    ui.panel(panel, GOLD);
    let mut inside = panel.inset(8.0);
    let (corner, numbers) = inside.cut_top(NUMBERS).split_left(NAME);
    let style = TextStyle::display(16.0, DIM).right();
    ui.text(
        &t!(ui.locale, "stakes-heading"),
        corner.inset_xy(8.0, 0.0),
        style,
    );
    let existing = stakes.start..stakes.end.min(game.content.stakes().len());
    let cell = |row: Rect, stake: usize| row.column(stake - stakes.start, stakes.len(), 0.0);
    for stake in existing.clone() {
        let style = TextStyle::display(17.0, heat(game, stake)).centered();
        ui.text(
            &ui.locale.number(stake as u64 + 1),
            cell(numbers, stake),
            style,
        );
    }
    for (place, kit) in kits.enumerate() {
        let row = inside.row(place, rows, 0.0);
        if place % 2 == 0 {
            ui.push(Shape::rounded(row, 10.0, INK.alpha(0.04)));
        }
        show_kit(ui, game, kit, row);
        for stake in existing.clone() {
            draw_cell(
                ui,
                game,
                stake,
                stakes_won(game, kit),
                cell(row.split_left(NAME).1, stake),
            );
        }
    }
}

fn show_kit(ui: &mut Ui, game: &Game, index: usize, row: Rect) {
    let (locale, content) = (ui.locale, &game.content);
    let kit = &content.kits()[index];
    let (name, is_owned) = (
        kit.name_in(locale),
        game.profile().has_kit(content, &kit.id),
    );
    let response = ui.control(KIT.nth(index), &name, row);
    ui.focus_ring(row, 10.0, response.glow, GOLD);
    if response.hot {
        let best = match stakes_won(game, index) {
            0 if is_owned => t!(locale, "stakes-none"),
            0 => t!(locale, "stakes-locked"),
            number => {
                let name = content.stakes()[number - 1].name_in(locale);
                t!(locale, "stakes-best", number, name = &*name)
            }
        };
        ui.tooltip(row, Tip::new(&*name, "").plain(best).accent(GOLD));
    }
    let mut label = row.split_left(NAME).0;
    let centre = label.cut_left(48.0).center();
    if is_owned {
        ui.push(kit_fruit(ui, index, centre, 15.0));
    } else {
        ui.icon(Icon::Lock, centre, 11.0, DIM);
    }
    let style = TextStyle::display(18.0, if is_owned { INK } else { DIM });
    ui.text(
        &name,
        label.inset_xy(0.0, 2.0),
        style.wrapped().min_size(8.0),
    );
}

/// A star for the best stake won, a tick for each below it, a ring for one that is open.
fn draw_cell(ui: &mut Ui, game: &Game, stake: usize, won: usize, cell: Rect) {
    let (centre, colour) = (cell.center(), heat(game, stake));
    let radius = (0.4 * cell.size().min_element()).min(17.0);
    if stake + 1 == won {
        let star = Shape::star(
            centre,
            1.25 * radius,
            0.62 * radius,
            5,
            colour.lighten(0.45),
        );
        ui.push(star.gradient(colour).glow(10.0, colour.alpha(0.45)));
    } else if stake < won {
        ui.push(Shape::circle(centre, 0.8 * radius, colour).gradient(colour.darken(0.3)));
        ui.icon(Icon::Tick, centre, 0.45 * radius, NIGHT);
    } else if stake <= usize::from(game.profile().highest_stake(&game.content)) {
        ui.push(Shape::ring(centre, 0.65 * radius, 1.5, DIM.alpha(0.6)));
    } else {
        ui.push(Shape::circle(centre, 2.5, DIM.alpha(0.35)));
    }
}
