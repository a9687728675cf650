//! What comes out: its portrait, its line and its demo.

use pomona_canvas::{Rect, Shape};
use pomona_describe::Describer;
use pomona_locale::t;
use pomona_rules::{Graft, Run};

use super::picks::{Picks, Plan};
use crate::cards::Face;
use crate::demo::Demo;
use crate::kit::Ui;
use crate::kit::layout::Cut;
use crate::kit::theme::{DIM, GOLD, INK, NIGHT, VIOLET};
use crate::portrait;
use crate::screens::gallery::{self, Badge, label, sentence};

pub(super) fn draw(ui: &mut Ui, run: &Run, picks: &Picks, demo: &mut Demo, area: Rect) {
    let (locale, content) = (ui.locale, run.content());
    let Some(made) = picks.result() else {
        return draw_nothing(ui, run, &picks.plan, area);
    };
    let face = Face::apart(run, made.card, made.rank, None);
    let badge = picks.badge(content);
    let accent = badge.map_or(face.accent(), Badge::color);
    ui.panel(area, accent);
    let mut inside = area.inset(6.0);
    let width = (0.9 * inside.height()).min(0.28 * inside.width());
    demo.show(
        ui,
        content,
        made.card,
        face.working_rank(),
        inside.cut_right(width.max(140.0)),
    );
    let picture = inside.cut_left(inside.height().min(0.36 * inside.width()));
    gallery::spotlight(ui, picture, accent);
    face.likeness(ui, picture.inset(6.0));
    if let Some(graft) = made.graft {
        draw_graft(ui, run, graft, picture);
    }

    let mut words = inside.inset_xy(8.0, 0.0).middle(f32::MAX, 210.0);
    let top = words.cut_top(26.0);
    match badge {
        Some(badge) => badge.tag(ui, top),
        None => ui.text(&t!(locale, "bench-result"), top, label(17.0, DIM)),
    }
    let name = label(30.0, INK).gradient(face.accent().lighten(0.4));
    ui.text(&face.name(locale), words.cut_top(38.0), name);
    let class = gallery::pedigree(locale, content, made.card);
    ui.text(
        &t!(locale, "bench-class", class, rank = made.rank),
        words.cut_top(22.0),
        label(16.0, face.accent().lighten(0.4)),
    );
    words.cut_top(6.0);
    ui.prose(&face.line(locale), words, sentence(20.0, INK).top());
}

/// Small, so that the result stays the star.
fn draw_graft(ui: &mut Ui, run: &Run, graft: Graft, picture: Rect) {
    let reach = gallery::radius(picture);
    let (centre, radius) = (picture.center() + 0.68 * reach, 0.3 * reach);
    ui.push(Shape::circle(centre, radius, NIGHT));
    ui.push(Shape::ring(centre, radius, 2.0, GOLD));
    portrait::draw(ui, run.content().card(graft.card), centre, 0.84 * radius);
}

fn draw_nothing(ui: &mut Ui, run: &Run, plan: &Plan, area: Rect) {
    let advice = match plan {
        Plan::Refused(refusal) => Describer::new(ui.locale, run.content()).refusal(refusal),
        _ => t!(ui.locale, "bench-pick-two"),
    };
    ui.panel(area, VIOLET);
    let mut inside = area.inset(16.0);
    ui.heading("?", inside.cut_left(0.25 * inside.width()), 110.0, VIOLET);
    ui.prose(&advice, inside, sentence(21.0, INK));
}
