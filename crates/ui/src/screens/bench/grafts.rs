//! The choice of which effect a fusion keeps, and what that costs.

use pomona_canvas::{Color, Cue, Rect, Shape, Vec2, vec2};
use pomona_describe::{Named, paragraph};
use pomona_locale::{Locale, t};
use pomona_rules::{Graft, Run};

use super::picks::Picks;
use crate::cards::Face;
use crate::kit::layout::Cut;
use crate::kit::theme::{DIM, GOLD, INK, NIGHT, VIOLET};
use crate::kit::{Action, Id, Ui, wrapped_index};
use crate::screens::gallery::{self, label, sentence};

const GAP: f32 = 6.0;
const HEADING: f32 = 26.0;
const VERDICT: f32 = 50.0;
/// The height of a choice with room for the longest line, and the least that is worth writing in.
const CHOICE: f32 = 96.0;
const LEAST_CHOICE: f32 = 80.0;
/// More choices than this are a row of portraits, with one written out under it.
const MOST_WRITTEN: usize = 4;

/// The room that the choice could use.
pub(super) fn height(picks: &Picks) -> f32 {
    match picks.grafts().len() {
        0 => 90.0,
        1 | 2 => HEADING + CHOICE + VERDICT,
        _ => HEADING + 2.0 * CHOICE + GAP + VERDICT,
    }
}

/// The group keys also step through the choices.
pub(super) fn show(ui: &mut Ui, run: &Run, picks: &mut Picks, mut area: Rect) {
    let (locale, grafts) = (ui.locale, picks.grafts());
    if grafts.is_empty() {
        let note = match picks.result() {
            Some(_) => t!(locale, "bench-no-graft"),
            None => t!(locale, "bench-graft-help"),
        };
        return gallery::advice(ui, &note, area.split_bottom(GAP).1);
    }
    let mut picked = ui
        .stepped(Action::PreviousGroup, Action::NextGroup)
        .map(|step| wrapped_index(picks.graft, step, grafts.len()));
    let mut heading = area.cut_top(HEADING).split_top(24.0).0;
    let cap = heading.cut_right(ui.key_cap_width(Action::NextGroup));
    ui.key_cap(Action::NextGroup, cap.at(0.0, 0.5));
    let title = t!(locale, "bench-graft", count = grafts.len());
    ui.text(&title, heading, label(18.0, GOLD));
    let said = verdict(locale, run, picks);
    ui.prose(&said, area.cut_bottom(VERDICT), sentence(16.0, INK));

    let rows = grafts.len().div_ceil(2);
    let are_written = grafts.len() <= MOST_WRITTEN && area.height() / rows as f32 >= LEAST_CHOICE;
    let portraits = (!are_written).then(|| area.cut_top((0.42 * area.height()).min(80.0)));
    let mut read = picks.graft;
    for (index, graft) in grafts.iter().enumerate() {
        let rect = match portraits {
            Some(row) => row.column(index, grafts.len(), GAP / 2.0),
            None => (area.row(index / 2, rows, GAP)).column(index % 2, grafts.len().min(2), GAP),
        };
        let name = t!(locale, "bench-graft-choice", number = index + 1);
        let response = ui.control(Id::new("bench-graft").nth(index), &name, rect);
        let is_kept = index == picks.graft;
        if are_written {
            draw_choice(ui, run, graft, is_kept, rect);
        } else {
            draw_portrait(ui, run, graft, is_kept, rect);
        }
        ui.focus_ring(rect.inset(-2.0), 16.0, response.glow, VIOLET);
        read = if response.hot { index } else { read };
        picked = picked.or(response.activated.then_some(index));
    }
    if !are_written {
        let rect = area.split_top(GAP).1;
        draw_choice(ui, run, &grafts[read], read == picks.graft, rect);
    }
    if let Some(index) = picked {
        picks.graft = index;
        ui.cue(Cue::Page);
    }
}

/// What is kept, at what rank and why, and what is lost.
fn verdict(locale: Locale, run: &Run, picks: &Picks) -> String {
    let name = |graft: &Graft| run.content().card(graft.card).name_in(locale);
    let (grafts, kept) = (picks.grafts(), picks.grafts()[picks.graft]);
    let inputs = picks.inputs(run);
    let was_a_graft = inputs.iter().any(|input| input.graft == Some(kept));
    let halved = (inputs.iter().filter(|_| !was_a_graft))
        .find(|input| input.card == kept.card && input.rank.div_ceil(2) == kept.rank);
    let (kept_name, rank) = (name(&kept), kept.rank);
    let stays = match halved.map(|input| input.rank) {
        None => t!(locale, "bench-kept-whole", name = kept_name),
        Some(1) => t!(locale, "bench-kept-least", name = kept_name),
        Some(was) => t!(locale, "bench-kept-halved", name = kept_name, was, rank),
    };
    let lost = match grafts {
        [_] => return stays,
        [_, _] => t!(
            locale,
            "bench-lost-one",
            name = name(&grafts[1 - picks.graft])
        ),
        _ => t!(locale, "bench-lost-many", count = grafts.len() - 1),
    };
    paragraph(locale, [stays, lost])
}

fn draw_plate(ui: &mut Ui, is_kept: bool, rect: Rect) {
    ui.panel(rect, if is_kept { GOLD } else { DIM });
    if is_kept {
        let corner = (rect.size().min_element() * 0.25).min(14.0);
        ui.push(Shape::rounded(rect, corner, GOLD.alpha(0.1)));
        ui.push(Shape::rounded(rect, corner, GOLD).stroke(2.5));
    }
}

fn draw_portrait(ui: &mut Ui, run: &Run, graft: &Graft, is_kept: bool, rect: Rect) {
    draw_plate(ui, is_kept, rect);
    Face::apart(run, graft.card, graft.rank, None).likeness(ui, rect.inset(3.0));
    if is_kept {
        draw_sign(ui, true, rect.at(1.0, 0.0) + vec2(-9.0, 9.0), GOLD);
    }
}

fn draw_choice(ui: &mut Ui, run: &Run, graft: &Graft, is_kept: bool, rect: Rect) {
    let (face, locale) = (Face::apart(run, graft.card, graft.rank, None), ui.locale);
    draw_plate(ui, is_kept, rect);
    let mut inside = rect.inset_xy(8.0, 6.0);
    let picture = inside.cut_left((0.16 * inside.width()).min(72.0));
    Face::of(run.content(), graft.card).likeness(ui, picture);
    inside.cut_left(6.0);
    let mut top = inside.cut_top(23.0);
    let (fate, color) = if is_kept {
        (t!(locale, "bench-kept"), GOLD)
    } else {
        (t!(locale, "bench-lost"), DIM)
    };
    let style = label(16.0, color).right();
    let width = (style.measure(&fate).x + 4.0).min(0.25 * top.width());
    ui.text(&fate, top.cut_right(width), style);
    draw_sign(ui, is_kept, top.cut_right(22.0).center(), color);
    let title = t!(
        locale,
        "bench-choice",
        name = face.name(locale),
        rank = graft.rank
    );
    ui.text(&title, top, label(17.0, face.accent().lighten(0.4)));
    ui.prose(&face.line(locale), inside, sentence(16.0, INK).top());
}

/// A tick or a cross.
fn draw_sign(ui: &mut Ui, is_tick: bool, centre: Vec2, color: Color) {
    ui.push(Shape::circle(centre, 9.0, color));
    let strokes = if is_tick {
        [[-4.5, 0.0, -1.3, 3.3], [-1.3, 3.3, 4.5, -3.5]]
    } else {
        [[-3.4, -3.4, 3.4, 3.4], [-3.4, 3.4, 3.4, -3.4]]
    };
    for [ax, ay, bx, by] in strokes {
        let (a, b) = (centre + vec2(ax, ay), centre + vec2(bx, by));
        ui.push(Shape::line(a, b, 2.4, NIGHT));
    }
}
