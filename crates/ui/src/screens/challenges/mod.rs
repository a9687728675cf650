//! The choice of a challenge.

mod brief;

use pomona_canvas::{Color, Cue, Rect, Shape, TextStyle, vec2};
use pomona_describe::{Describer, Named};
use pomona_locale::{msg, t};
use pomona_rules::effects::{Motif, Tint};
use pomona_rules::{Challenge, Prize};

use super::refuse;
use crate::ScreenId;
use crate::game::Game;
use crate::goals::badge;
use crate::kit::layout::Cut;
use crate::kit::theme::{self, AMBER, DIM, GOLD, INK, LIME, NIGHT};
use crate::kit::{Icon, Id, Ui};

const TILE: Id = Id::new("challenge");
const COLUMNS: usize = 5;
const ROWS: usize = 4;
const GAP: f32 = 8.0;
const AISLE: f32 = 16.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Standing {
    Locked,
    Open,
    Beaten,
}

impl Standing {
    fn of(game: &Game, challenge: &Challenge) -> Standing {
        if game.profile().has_beaten(&challenge.id) {
            Standing::Beaten
        } else if game.profile().has_challenge(&game.content, &challenge.id) {
            Standing::Open
        } else {
            Standing::Locked
        }
    }
}

pub(crate) struct Challenges {
    chosen: usize,
    page: usize,
    is_new: bool,
}

impl Challenges {
    /// Starts on the first that is open and unbeaten.
    pub(crate) fn new(game: &Game) -> Challenges {
        let mut all = game.content.challenges().iter();
        let chosen = all.position(|it| Standing::of(game, it) == Standing::Open);
        let chosen = chosen.unwrap_or(0);
        Challenges {
            chosen,
            page: chosen / (COLUMNS * ROWS),
            is_new: true,
        }
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, game: &mut Game) {
        if std::mem::take(&mut self.is_new) {
            ui.focus(TILE.nth(self.chosen));
        }
        let content = game.content.clone();
        let mut body = ui.body().middle(f32::MAX, 1200.0);
        let side = match ui.portrait() {
            true => body.cut_bottom(0.48 * body.height()).split_top(AISLE).1,
            false => body.cut_right(0.38 * body.width()).split_left(AISLE).1,
        };
        let mut start = self.show_grid(ui, game, body);
        if let Some(challenge) = content.challenges().get(self.chosen) {
            let standing = Standing::of(game, challenge);
            start |= brief::show(ui, &content, challenge, standing, side);
            if start && standing == Standing::Locked {
                let prize = Prize::Challenge(challenge.id.clone());
                let key = Describer::new(ui.locale, &content).key_to(&prize);
                refuse(ui, game, key.unwrap_or_default());
            } else if start {
                let setup = game.challenge_setup(&challenge.id);
                game.offer(setup);
            }
        }
        let all = content.challenges().iter();
        let beaten = all.filter(|it| game.profile().has_beaten(&it.id)).count();
        let all = content.challenges().len();
        let corner = ui.page().split_top(44.0).0.split_right(150.0).0;
        let style = TextStyle::display(18.0, GOLD).right().min_size(9.0);
        ui.text(
            &t!(ui.locale, "challenges-beaten", beaten, all),
            corner,
            style,
        );
        if ui.header(&t!(ui.locale, "menu-challenges"), AMBER, msg!("close")) {
            game.go(ScreenId::Title);
        }
    }

    /// A pointer only chooses, so that it can cross the grid to the button. Keys choose as they
    /// move, so Confirm starts at once. Says whether it was pressed.
    fn show_grid(&mut self, ui: &mut Ui, game: &Game, mut area: Rect) -> bool {
        let (all, a_page) = (game.content.challenges(), COLUMNS * ROWS);
        let pages = all.len().div_ceil(a_page);
        let foot = area.cut_bottom(if pages > 1 { 50.0 } else { 0.0 });
        let (has_keys, mut start) = (ui.device().has_keys(), false);
        for (index, challenge) in all.iter().enumerate().skip(self.page * a_page).take(a_page) {
            let cell = area.row(index % a_page / COLUMNS, ROWS, GAP);
            let cell = cell.column(index % COLUMNS, COLUMNS, GAP);
            let response = ui.control(TILE.nth(index), &challenge.name_in(ui.locale), cell);
            if (response.activated || has_keys && response.focused) && self.chosen != index {
                self.chosen = index;
                ui.cue(Cue::Page);
                ui.request_frame();
            }
            start |= has_keys && response.activated;
            draw_tile(ui, challenge, Standing::of(game, challenge), cell);
            let glow = (0.6 * response.glow).max(f32::from(self.chosen == index));
            ui.focus_ring(cell, 14.0, glow, GOLD);
        }
        if pages > 1 {
            ui.pager(&mut self.page, pages, foot.split_top(GAP).1, AMBER);
        }
        start
    }
}

fn look(challenge: &Challenge, standing: Standing) -> (Motif, Color) {
    let colour = match standing {
        Standing::Locked => DIM.darken(0.3),
        Standing::Open | Standing::Beaten => theme::tint(challenge.tint.unwrap_or(Tint::Amber)),
    };
    (challenge.motif.unwrap_or(Motif::Crown), colour)
}

fn draw_tile(ui: &mut Ui, challenge: &Challenge, standing: Standing, rect: Rect) {
    let (motif, colour) = look(challenge, standing);
    ui.panel(rect, colour);
    let mut inside = rect.inset(6.0);
    let ink = if standing == Standing::Locked {
        DIM
    } else {
        INK
    };
    let style = TextStyle::display(18.0, ink).centered().wrapped();
    let name = challenge.name_in(ui.locale);
    ui.text(&name, inside.cut_bottom(46.0), style.min_size(8.0));
    let (centre, radius) = (inside.at(0.5, 0.55), 0.42 * inside.size().min_element());
    badge(ui, motif, centre, radius, colour);
    let (icon, fill) = match standing {
        Standing::Locked => (Icon::Lock, DIM),
        Standing::Beaten => (Icon::Tick, LIME),
        Standing::Open => return,
    };
    let corner = centre + vec2(0.78, 0.7) * radius;
    ui.push(Shape::circle(corner, 14.0, NIGHT));
    ui.icon(icon, corner, 9.0, fill);
}
