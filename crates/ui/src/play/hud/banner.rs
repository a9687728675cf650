//! Large announcements across the bucket: a round's start, its end, a jackpot.

use std::ops::Range;

use pomona_canvas::{Color, Rect, Shape, Text, TextStyle, Transform, vec2};
use pomona_locale::reading_length;
use pomona_rules::bucket::Bucket;
use pomona_rules::effects::Stance;

use crate::kit::Ui;
use crate::kit::ease::out_back;
use crate::kit::theme::{INK, NIGHT};
use crate::play::View;
use crate::play::units::pile_top;

/// In the world: above most piles, where little else is going on.
const HEIGHT: f32 = 400.0;
/// Radii from a pest's middle that its picture may take.
const PEST_REACH: f32 = 1.4;
/// World pixels between a banner and what it keeps clear of.
const CLEARANCE: f32 = 12.0;
const TITLE_HEIGHT: f32 = 66.0;
const FADE_SECONDS: f32 = 0.25;
const READING_SECONDS_A_LETTER: f32 = 0.03;

pub(in crate::play) struct Banner {
    title: String,
    detail: String,
    colour: Color,
    /// In the world: the top of the pile that it keeps over, and the heights of a pest that it spares.
    pile: f32,
    pest: Range<f32>,
    age: f32,
    life: f32,
}

impl Banner {
    pub(in crate::play) fn new(
        title: impl Into<String>,
        detail: impl Into<String>,
        colour: Color,
    ) -> Self {
        let detail = detail.into();
        let life = 1.3 + READING_SECONDS_A_LETTER * reading_length(&detail).min(160) as f32;
        Self {
            title: title.into(),
            detail,
            colour,
            pile: 0.0,
            pest: 0.0..0.0,
            age: 0.0,
            life,
        }
    }

    /// Keeps it off the pile and the pest, which the player looks at while reading it.
    pub(in crate::play) fn clear_of(self, bucket: &Bucket) -> Self {
        let (mut pile, mut pest) = (pile_top(bucket), 0.0..0.0);
        // A pest is still on its way in, so this goes by where it will settle.
        if let Some(arriving) = bucket.pest() {
            let body = &arriving.def.body;
            let (y, reach) = (body.y as f32, PEST_REACH * body.radius as f32);
            if y > pile {
                pest = y - reach..y + reach;
            } else if body.stance != Stance::Burrowed {
                pile += 2.0 * reach;
            }
        }
        Self { pile, pest, ..self }
    }

    /// Stays until another takes its place.
    pub(in crate::play) fn lasting(self) -> Self {
        Self {
            life: f32::INFINITY,
            ..self
        }
    }

    /// Its words keep their size, however far the view draws back.
    fn detail_style(view: &View) -> TextStyle {
        let style = TextStyle::body(19.0 * view.layout.scale, INK);
        style.centered().wrapped().outline(NIGHT)
    }

    pub(super) fn rect(&self, view: &View) -> Rect {
        let (layout, scale) = (view.layout, view.layout.scale);
        let width = (400.0 * scale).min(0.92 * layout.arena.width());
        let detail = if self.detail.is_empty() {
            0.0
        } else {
            let size = Self::detail_style(view).measure_wrapped(&self.detail, width);
            size.y.min(150.0 * scale) + 2.0
        };
        let size = vec2(width, TITLE_HEIGHT * scale + detail);
        let height = self.height(0.5 * size.y / layout.camera.zoom + CLEARANCE);
        let rect = Rect::from_center(layout.camera.to_screen(vec2(0.0, height)), size);
        rect.translate(vec2(0.0, (layout.arena.min.y - rect.min.y).max(0.0)))
    }

    /// Of its middle, in the world, if it needs `half` to either side. A pest in its way sends it
    /// down if the pile leaves room, and otherwise up.
    fn height(&self, half: f32) -> f32 {
        let lowest = self.pile + half;
        let (usual, barred) = (
            HEIGHT.max(lowest),
            self.pest.start - half..self.pest.end + half,
        );
        if !barred.contains(&usual) {
            usual
        } else if barred.start >= lowest {
            barred.start
        } else {
            barred.end
        }
    }

    /// Draws it, and hands it back while it has time left.
    pub(super) fn show(mut self, ui: &mut Ui, view: &View) -> Option<Self> {
        self.age += view.seconds;
        let (block, scale, body) = (self.rect(view), view.layout.scale, Self::detail_style(view));
        let (centre, (title, detail)) = (block.center(), block.split_top(TITLE_HEIGHT * scale));
        let alpha = (self.age.min(self.life - self.age) / FADE_SECONDS).clamp(0.0, 1.0);
        let arrived = if view.settings.reduced_motion {
            1.0
        } else {
            out_back((self.age / 0.35).min(1.0))
        };
        let transform = Transform {
            alpha,
            ..Transform::scale_about(centre, 0.85 + 0.15 * arrived)
        };
        ui.frame().ui.group(transform, |layer| {
            layer.push(Shape::rounded(block.inset(-10.0), 40.0, NIGHT.alpha(0.78)).blur(26.0));
            let style =
                TextStyle::display(52.0 * scale, self.colour.lighten(0.75)).gradient(self.colour);
            layer.push(Text::fit(
                &self.title,
                title,
                style.centered().outline(NIGHT).min_size(18.0),
            ));
            if !self.detail.is_empty() {
                layer.push(Text::fit(&self.detail, detail, body));
            }
        });
        (self.age < self.life).then_some(self)
    }
}
