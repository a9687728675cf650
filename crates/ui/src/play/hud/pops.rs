//! The steps of a score, each popped beside the panel that it is owed to.

use pomona_canvas::{Rect, Shape, TextStyle, Transform, vec2};
use pomona_rules::MergePreview;
use pomona_rules::effects::{Credit, Step};

use crate::kit::Ui;
use crate::kit::ease::out_cubic;
use crate::kit::theme::NIGHT;
use crate::play::show::Show;
use crate::play::{View, product};

const HEIGHT: f32 = 36.0;
/// Room for the tail, between a pop and its panel.
const TAIL: f32 = 9.0;
const SECONDS_TO_LAND: f32 = 0.15;
const MOST_IN_A_ROW: usize = 2;

/// Where a pop goes: beside its panel, towards the bucket, or over its right end.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Side {
    Left,
    Right,
    Inside,
}

/// The steps of the score on show or, while there is none, those of the lined-up merge.
pub(super) struct Pops<'a> {
    /// Each with the seconds since it was taken.
    steps: Vec<(Step, f32)>,
    is_foreseen: bool,
    alpha: f32,
    pub(super) preview: Option<&'a MergePreview>,
}

impl<'a> Pops<'a> {
    pub(super) fn new(show: &Show, preview: Option<&'a MergePreview>) -> Self {
        let foreseen = preview.filter(|_| show.presence() == 0.0);
        let steps = match foreseen {
            Some(preview) => {
                let steps = preview.merge.receipt.steps().into_iter();
                steps.map(|step| (step, SECONDS_TO_LAND)).collect()
            }
            None => show.steps().map(|(it, age)| (it.clone(), age)).collect(),
        };
        Self {
            steps,
            is_foreseen: foreseen.is_some(),
            alpha: foreseen.map_or(show.presence(), |_| 1.0),
            preview,
        }
    }

    /// Whether the lined-up merge would fire this card.
    pub(super) fn would_fire(&self, card: &str) -> bool {
        let mut fired = self.preview.iter().flat_map(|preview| &preview.fired);
        fired.any(|source| source.id.as_str() == card)
    }

    /// How strongly steps that are `owed` would cover a panel that has them inside, from 0 to 1.
    pub(super) fn cover(&self, owed: impl Fn(&Credit) -> bool) -> f32 {
        let has_any = self.steps.iter().any(|(step, _)| owed(&step.source));
        self.alpha * f32::from(has_any && !self.is_foreseen)
    }

    /// Draws the steps that are `owed` to `panel`.
    pub(super) fn draw(
        &self,
        ui: &mut Ui,
        panel: Rect,
        side: Side,
        owed: impl Fn(&Credit) -> bool,
        view: &View,
    ) {
        let side = if view.layout.has_gutters {
            side
        } else {
            Side::Inside
        };
        // A preview lasts for as long as the aim does, and so must not cover the panel.
        if self.is_foreseen && side == Side::Inside {
            return;
        }
        let scale = view.layout.scale;
        let height =
            (HEIGHT * scale * if self.is_foreseen { 0.8 } else { 1.0 }).min(panel.height() - 2.0);
        let (mut edge, outward) = match side {
            Side::Left => (panel.min.x - TAIL * scale, -1.0),
            Side::Right => (panel.max.x + TAIL * scale, 1.0),
            Side::Inside => (panel.max.x - 3.0, -1.0),
        };
        let steps = self
            .steps
            .iter()
            .rev()
            .filter(|(step, _)| owed(&step.source));
        let most = if side == Side::Inside {
            1
        } else {
            MOST_IN_A_ROW
        };
        for (index, (step, age)) in steps.take(most).enumerate() {
            let (words, colour) = (
                product::briefly(step.change, ui.locale),
                product::colour(step.change),
            );
            let (fill, ink) = if self.is_foreseen {
                (NIGHT.alpha(0.9), colour.lighten(0.35))
            } else {
                (colour.lighten(0.1), NIGHT)
            };
            let style = TextStyle::display((0.66 * height).max(16.0 * scale), ink).centered();
            let mut width = style.measure(&words).x + 0.5 * height;
            if side == Side::Inside {
                width = width.max(0.32 * panel.width()).min(panel.width() - 6.0);
            }
            let centre = vec2(edge + outward * width / 2.0, panel.center().y);
            let (rect, corner) = (Rect::from_center(centre, vec2(width, height)), 0.3 * height);
            let root = centre.with_x(edge);
            let landing =
                f32::from(!ui.reduced_motion()) * (1.0 - out_cubic(age / SECONDS_TO_LAND));
            let transform = Transform {
                alpha: self.alpha,
                ..Transform::scale_about(root, 1.0 + 0.3 * landing)
            };
            ui.transformed(transform, |ui| {
                if index == 0 && side != Side::Inside {
                    let (tip, half) = (
                        root - vec2(outward * 7.0 * scale, 0.0),
                        vec2(0.0, 6.0 * scale),
                    );
                    ui.push(Shape::triangle(tip, root - half, root + half, colour));
                }
                let glow = colour.alpha(if self.is_foreseen { 0.0 } else { 0.5 });
                let plate = Shape::rounded(rect, corner, fill).glow(8.0 * scale, glow);
                ui.push(plate.border(1.5, colour.lighten(0.3)));
                ui.text(&words, rect.inset_xy(2.0, 0.0), style.min_size(3.0));
            });
            edge += outward * (width + 3.0);
        }
    }
}
