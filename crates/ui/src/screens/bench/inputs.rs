//! What goes in, written as a sum. A chain also shows what each step on the way makes.

use pomona_canvas::Rect;
use pomona_describe::Localized;
use pomona_locale::t;
use pomona_rules::{HeldCard, Run};

use super::picks::{Picks, Plan};
use crate::cards::Face;
use crate::kit::layout::Cut;
use crate::kit::theme::{DIM, GOLD, INK, VIOLET};
use crate::kit::{Icon, Ui};
use crate::screens::gallery::{Badge, label};

/// From these widths a term has room for its family, and for its name as well.
const WITH_FAMILY: f32 = 130.0;
const WITH_NAME: f32 = 215.0;

enum Term {
    Input(HeldCard),
    /// What a chain has made so far.
    Made(HeldCard, Option<Badge>),
    Wanted,
}

fn terms(run: &Run, picks: &Picks) -> Vec<Term> {
    let mut terms = Vec::new();
    for (index, held) in picks.inputs(run).into_iter().enumerate() {
        if let (Plan::Fusion(fusion), Some(done)) = (&picks.plan, index.checked_sub(2)) {
            let step = fusion.steps[done];
            let badge = Badge::of(run.content(), &[step]);
            terms.push(Term::Made(HeldCard::new(step.card, step.rank, 0), badge));
        }
        terms.push(Term::Input(held));
    }
    terms.resize_with(terms.len().max(2), || Term::Wanted);
    terms
}

pub(super) fn draw(ui: &mut Ui, run: &Run, picks: &Picks, row: Rect) {
    let terms = terms(run, picks);
    let gap = (row.width() / terms.len() as f32 * 0.22).min(28.0);
    for (index, term) in terms.iter().enumerate() {
        let rect = row.column(index, terms.len(), gap);
        if index > 0 {
            let (icon, color) = match term {
                Term::Made(..) => (Icon::Right, GOLD),
                _ => (Icon::Plus, VIOLET.lighten(0.4)),
            };
            let at = rect.center().with_x(rect.min.x - gap / 2.0);
            ui.icon(icon, at, gap * 0.4, color);
        }
        match term {
            Term::Input(held) => draw_card(ui, run, held, rect, true),
            Term::Made(held, badge) => {
                draw_card(ui, run, held, rect, false);
                if let Some(badge) = badge {
                    badge.draw(ui, rect.at(1.0, 0.0).lerp(rect.center(), 0.15), 9.0);
                }
            }
            Term::Wanted => {
                ui.panel(rect, DIM);
                let style = label(18.0, DIM).centered();
                ui.text(&t!(ui.locale, "bench-pick"), rect.inset(6.0), style);
            }
        }
    }
}

fn draw_card(ui: &mut Ui, run: &Run, held: &HeldCard, rect: Rect, is_held: bool) {
    let (face, locale) = (
        Face::apart(run, held.card, held.rank, held.graft),
        ui.locale,
    );
    if is_held {
        ui.panel(rect, face.accent());
    } else {
        ui.soft_shadow(rect, 0.8);
        ui.brackets(rect, face.accent());
    }
    let mut inside = rect.inset(3.0);
    if rect.width() < WITH_FAMILY {
        return face.likeness(ui, inside);
    }
    face.likeness(ui, inside.cut_left(inside.height() + 10.0));
    inside.cut_left(6.0);
    let family = run.content().card(held.card).family;
    let family = family.map(|family| family.localized(locale));
    let style = label(16.0, face.accent().lighten(0.4));
    if rect.width() < WITH_NAME {
        let said = family.unwrap_or_else(|| t!(locale, "bench-a-ritual"));
        return ui.text(&said, inside, style);
    }
    let said = family.map_or_else(
        || t!(locale, "bench-a-ritual"),
        |family| t!(locale, "bench-input", family, rank = held.rank),
    );
    let lines = inside.middle(f32::MAX, 48.0);
    ui.text(&face.name(locale), lines.row(0, 2, 0.0), label(19.0, INK));
    ui.text(&said, lines.row(1, 2, 0.0), style);
}
