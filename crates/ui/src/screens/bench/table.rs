//! The bench's table: what goes in and what comes out.

use std::f32::consts::TAU;

use pomona_canvas::{Rect, Shape, TextStyle, Vec2};
use pomona_locale::t;
use pomona_rules::{HeldCard, Run};

use super::{Plan, reason};
use crate::cards::Face;
use crate::kit::layout::Cut;
use crate::kit::theme::{DIM, VIOLET};
use crate::kit::{Icon, Ui};

/// The inputs on the left, the result in the middle, and the reason on the right or underneath.
/// Returns the row that it leaves for the choice of graft.
pub(super) fn draw(
    ui: &mut Ui,
    run: &Run,
    inputs: &[HeldCard],
    plan: &Plan,
    made: Option<HeldCard>,
    mut area: Rect,
) -> Rect {
    let why = if ui.portrait() {
        area.cut_bottom(area.height() * 0.42).split_top(16.0).1
    } else {
        area.cut_right(area.width() * 0.31)
    };
    let grafts = area.cut_bottom((0.22 * area.height()).min(92.0));
    let grafts = grafts
        .split_top(8.0)
        .1
        .split_right(if ui.portrait() { 0.0 } else { 16.0 })
        .1;
    let feed = area.cut_left(area.width() * 0.42);
    let result = Face::fitted(area.inset_xy(24.0, 0.0));
    draw_circle(ui, result.center(), result.height() * 0.5);
    draw_inputs(
        ui,
        run,
        inputs,
        feed.split_right(24.0).1,
        result.at(0.0, 0.5),
    );
    match made {
        Some(made) => {
            let face = Face::apart(run, made.card, made.rank, made.graft);
            face.full(ui, result);
            let response = ui.control("bench-result", &t!(ui.locale, "bench-result"), result);
            ui.focus_ring(result, 4.0, 0.6 * response.glow, face.accent());
            if response.hot {
                ui.tooltip(result, face.tip(ui.locale));
            }
        }
        None => {
            ui.soft_shadow(result, 0.6);
            ui.brackets(result, VIOLET);
            ui.heading("?", result, 120.0, VIOLET);
        }
    }
    reason::draw(ui, run, plan, why);
    grafts
}

/// Slowly turning arcs behind the result.
fn draw_circle(ui: &mut Ui, centre: Vec2, radius: f32) {
    ui.push(Shape::circle(centre, radius * 0.8, VIOLET.alpha(0.2)).blur(radius * 0.5));
    for (size, speed, arcs) in [(1.0, 0.15, 3u8), (0.92, -0.1, 9)] {
        let pitch = TAU / f32::from(arcs);
        for arc in 0..arcs {
            let start = ui.scenery_time() * speed + f32::from(arc) * pitch;
            ui.push(Shape::arc(
                centre,
                radius * size,
                2.0,
                start,
                pitch * 0.7,
                VIOLET.alpha(0.3),
            ));
        }
    }
}

/// Each input, with a stream of sparks from it to `target`. There are always places for two.
fn draw_inputs(ui: &mut Ui, run: &Run, inputs: &[HeldCard], area: Rect, target: Vec2) {
    const GAP: f32 = 26.0;
    let rows = inputs.len().max(2);
    let area = area.middle(f32::MAX, rows as f32 * 200.0);
    let gap = GAP.min(area.height() / rows as f32 * 0.25);
    for row in 0..rows {
        let rect = area.row(row, rows, gap);
        if row > 0 {
            let above = area.row(row - 1, rows, gap);
            ui.icon(
                Icon::Plus,
                rect.at(0.5, 0.0).midpoint(above.at(0.5, 1.0)),
                8.0,
                VIOLET.lighten(0.3),
            );
        }
        let Some(held) = inputs.get(row) else {
            ui.brackets(rect, DIM.darken(0.4));
            ui.text(
                &t!(ui.locale, "bench-pick"),
                rect,
                TextStyle::body(18.0, DIM).centered(),
            );
            continue;
        };
        let face = Face::apart(run, held.card, held.rank, held.graft);
        let from = rect.at(1.0, 0.5);
        ui.push(
            Shape::line(from, target, 2.0, face.accent().alpha(0.35))
                .glow(6.0, face.accent().alpha(0.3)),
        );
        for spark in 0..3u8 {
            let along = (ui.time() * 0.6 + f32::from(spark) / 3.0).fract();
            ui.push(
                Shape::circle(from.lerp(target, along), 3.0, face.accent().lighten(0.5))
                    .glow(8.0, face.accent()),
            );
        }
        if rect.height() > 135.0 {
            face.summary(ui, rect, true)
        } else {
            face.chip(ui, rect)
        }
    }
}
