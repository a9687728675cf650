//! The choice of which effect a fusion keeps.

use pomona_canvas::{Cue, Rect, Shape, TextStyle, vec2};
use pomona_locale::t;
use pomona_rules::Run;

use super::Plan;
use crate::cards::Face;
use crate::kit::layout::Cut;
use crate::kit::theme::{DIM, GOLD, NIGHT};
use crate::kit::{Action, Id, Ui, wrapped_index};

const GAP: f32 = 8.0;
const WIDEST: f32 = 250.0;

/// A chip for each of the plan's grafts. The group keys also step through them.
pub(super) fn show(ui: &mut Ui, run: &Run, plan: &Plan, chosen: &mut u8, mut area: Rect) {
    let (locale, grafts) = (ui.locale, plan.grafts());
    if grafts.is_empty() {
        let note = match plan {
            Plan::Incomplete(_) => t!(locale, "bench-graft-help"),
            Plan::Fusion(_) | Plan::Ritual(..) => t!(locale, "bench-no-graft"),
        };
        return ui.text(&note, area, TextStyle::body(17.0, DIM).centered().wrapped());
    }
    let before = usize::from(*chosen);
    let mut picked = ui
        .stepped(Action::PreviousGroup, Action::NextGroup)
        .map(|step| wrapped_index(before, step, grafts.len()));
    area = area.middle(grafts.len().max(2) as f32 * (WIDEST + GAP), f32::MAX);
    let mut caption = area.cut_top(26.0).split_top(22.0).0;
    let cap = caption.cut_right(ui.key_cap_width(Action::NextGroup));
    ui.key_cap(Action::NextGroup, cap.at(0.0, 0.5));
    ui.caption(&t!(locale, "bench-graft"), caption, GOLD);

    for (index, graft) in grafts.iter().enumerate() {
        let rect = area.column(index, grafts.len().max(2), GAP);
        let face = Face::apart(run, graft.card, graft.rank, None);
        let label = t!(locale, "bench-graft-choice", number = index + 1);
        let response = ui.control(Id::new("bench-graft").nth(index), &label, rect);
        let is_chosen = index == before;
        ui.faded(if is_chosen { 1.0 } else { 0.7 }, |ui| face.chip(ui, rect));
        ui.focus_ring(rect, 14.0, response.glow, face.accent());
        if is_chosen {
            ui.focus_ring(rect, 14.0, 1.0, GOLD);
            draw_tick(ui, rect);
        }
        if response.hot {
            ui.tooltip(rect, face.tip(locale));
        }
        picked = picked.or(response.activated.then_some(index));
    }
    if let Some(index) = picked {
        *chosen = index as u8;
        ui.cue(Cue::Page);
    }
}

fn draw_tick(ui: &mut Ui, chip: Rect) {
    let centre = chip.at(1.0, 0.0) + vec2(-8.0, 8.0);
    ui.push(Shape::circle(centre, 10.0, GOLD).glow(5.0, NIGHT));
    for end in [vec2(-5.0, 0.0), vec2(5.0, -4.0)] {
        let corner = centre + vec2(-1.5, 3.5);
        ui.push(Shape::line(corner, centre + end, 2.6, NIGHT));
    }
}
