//! The signs of an evolution and of a rank-up, which differ in shape as well as in colour.

use pomona_canvas::{Color, Rect, Shape, Vec2, vec2};
use pomona_locale::{Locale, t};
use pomona_rules::fusion::Reason;
use pomona_rules::{Content, FusionStep};

use super::label;
use crate::kit::Ui;
use crate::kit::layout::Cut;
use crate::kit::theme::{GOLD, LIME, NIGHT};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Badge {
    Evolution,
    RankUp,
}

impl Badge {
    /// A chain evolves if its last step does, and ranks up only if it is all twins.
    pub(crate) fn of(content: &Content, steps: &[FusionStep]) -> Option<Badge> {
        let last = steps.last()?;
        if content.evolution(last.left, last.right).is_some() {
            return Some(Badge::Evolution);
        }
        let are_twins = steps.iter().all(|step| step.hint.reason == Reason::Same);
        are_twins.then_some(Badge::RankUp)
    }

    pub(crate) fn color(self) -> Color {
        match self {
            Badge::Evolution => GOLD,
            Badge::RankUp => LIME,
        }
    }

    pub(crate) fn name(self, locale: Locale) -> String {
        match self {
            Badge::Evolution => t!(locale, "gallery-evolution"),
            Badge::RankUp => t!(locale, "gallery-rank-up"),
        }
    }

    pub(crate) fn draw(self, ui: &mut Ui, centre: Vec2, radius: f32) {
        ui.push(Shape::circle(centre, radius + 1.5, NIGHT));
        ui.push(Shape::circle(centre, radius, self.color()));
        match self {
            Badge::Evolution => ui.push(Shape::star(centre, radius * 0.8, radius * 0.36, 5, NIGHT)),
            Badge::RankUp => {
                for (x, y) in [(-0.45, -0.5), (0.45, -0.5), (-0.45, 0.02), (0.45, 0.02)] {
                    let tip = centre + vec2(0.0, y) * radius;
                    let end = tip + vec2(x, 0.42) * radius;
                    ui.push(Shape::line(tip, end, radius * 0.24, NIGHT));
                }
            }
        }
    }

    /// The sign and its name, from the left of `row`.
    pub(crate) fn tag(self, ui: &mut Ui, mut row: Rect) {
        self.draw(ui, row.cut_left(22.0).center(), 10.0);
        row.cut_left(6.0);
        ui.text(&self.name(ui.locale), row, label(17.0, self.color()));
    }
}
