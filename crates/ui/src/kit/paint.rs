//! Painting on the interface layer: text, glass and holograms.

use pomona_canvas::{Color, Item, Rect, Shape, Text, TextStyle, Transform, vec2};
use pomona_locale::Locale;

use super::theme::{DIM, GLASS, INK, NIGHT};
use super::{Ui, fit};

/// A hologram's corner arms, as a part of its shorter side.
const BRACKET_ARM: f32 = 0.18;
const BRACKET_THICKNESS: f32 = 2.0;
const BRACKET_ALPHA: f32 = 0.9;
const WASH_ALPHA: f32 = 0.04;

impl Ui {
    pub(crate) fn push(&mut self, item: impl Into<Item>) {
        self.frame.ui.push(item);
    }

    /// Text that wraps, if its style does, and shrinks to stay inside `rect`. A translation that
    /// would become too small to read is reflowed.
    pub(crate) fn text(&mut self, text: &str, rect: Rect, style: TextStyle) {
        self.push(self.fitted(text, rect, style));
    }

    pub(super) fn fitted(&self, text: &str, rect: Rect, style: TextStyle) -> Text {
        let style = if self.settings.high_contrast && style.color == DIM {
            style.color(INK)
        } else {
            style
        };
        let fitted = Text::fit(text, rect, style);
        if fitted.fits() || self.locale == Locale::ENGLISH {
            fitted
        } else {
            fit::reflowed(text, rect, style)
        }
    }

    /// Moves, scales and fades all that `content` paints. Controls stay where they are declared.
    pub(crate) fn transformed<T>(
        &mut self,
        transform: Transform,
        content: impl FnOnce(&mut Ui) -> T,
    ) -> T {
        let mark = self.frame.ui.mark();
        let result = content(self);
        self.frame.ui.transform_from(mark, transform);
        result
    }

    pub(crate) fn faded<T>(&mut self, alpha: f32, content: impl FnOnce(&mut Ui) -> T) -> T {
        self.transformed(Transform::fade(alpha), content)
    }

    /// Darkens everything painted so far.
    pub(crate) fn scrim(&mut self, alpha: f32) {
        let all = self.frame.viewport().inset(-2.0);
        self.push(Shape::rect(all, NIGHT.alpha(alpha)));
    }

    /// A soft pool of darkness, over which a hologram can be read.
    pub(crate) fn soft_shadow(&mut self, rect: Rect, alpha: f32) {
        let softness = rect.size().min_element() * 0.22;
        self.push(Shape::rounded(rect, softness, NIGHT.alpha(alpha)).blur(softness));
    }

    /// A pane of dark glass with a lit edge.
    pub(crate) fn panel(&mut self, rect: Rect, accent: Color) {
        let corner = (rect.size().min_element() * 0.25).min(14.0);
        let (fill, edge) = (
            0.98,
            if self.settings.high_contrast {
                0.9
            } else {
                0.45
            },
        );
        self.push(
            Shape::rounded(rect, corner, GLASS.mix(accent, 0.06).alpha(fill))
                .gradient(NIGHT.alpha(fill)),
        );
        self.push(
            Shape::rounded(rect, corner, accent.alpha(edge))
                .gradient(accent.alpha(edge * 0.3))
                .stroke(1.5),
        );
    }

    /// A pane that hides what is behind it.
    pub(crate) fn solid_panel(&mut self, rect: Rect, accent: Color) {
        self.push(Shape::rounded(rect, 14.0, NIGHT).glow(18.0, Color::BLACK.alpha(0.5)));
        self.panel(rect, accent);
    }

    /// A hologram: four L-shaped corners over a faint wash.
    pub(crate) fn brackets(&mut self, rect: Rect, accent: Color) {
        self.push(Shape::rect(rect, accent.alpha(WASH_ALPHA)));
        let arm = rect.size().min_element() * BRACKET_ARM;
        for (x, y) in [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0)] {
            let corner = rect.at(x, y);
            let inward = vec2(1.0 - 2.0 * x, 1.0 - 2.0 * y);
            for size in [vec2(arm, BRACKET_THICKNESS), vec2(BRACKET_THICKNESS, arm)] {
                let bar = Rect::from_center(corner + inward * size / 2.0, size);
                self.push(
                    Shape::rect(bar, accent.alpha(BRACKET_ALPHA)).glow(5.0, accent.alpha(0.35)),
                );
            }
        }
    }

    /// A progress bar, filled from the left.
    pub(crate) fn bar(&mut self, rect: Rect, fraction: f32, color: Color) {
        self.push(Shape::pill(rect, NIGHT.alpha(0.8)));
        self.push(Shape::pill(rect, color.alpha(0.3)).stroke(1.0));
        if fraction > 0.0 {
            let width = (rect.width() * fraction.min(1.0)).max(rect.height());
            let filled = rect.split_left(width).0;
            self.push(
                Shape::pill(filled, color.lighten(0.3))
                    .gradient(color)
                    .glow(6.0, color.alpha(0.4)),
            );
        }
    }

    /// A thin line across the middle of `rect`.
    pub(crate) fn rule(&mut self, rect: Rect, color: Color) {
        self.push(Shape::line(
            rect.at(0.0, 0.5),
            rect.at(1.0, 0.5),
            1.0,
            color.alpha(0.28),
        ));
    }

    /// The ring round whatever is hot. `glow` is its strength.
    pub(crate) fn focus_ring(&mut self, rect: Rect, corner: f32, glow: f32, color: Color) {
        if glow > 0.0 {
            let ring = Shape::rounded(rect, corner, color.lighten(0.5).alpha(glow)).stroke(2.5);
            self.push(ring.glow(10.0, color.alpha(0.55 * glow)));
        }
    }
}
