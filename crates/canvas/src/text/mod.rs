//! Measured text, which wraps or shrinks and so is never clipped.

mod cache;
mod font;
mod lines;
mod shaping;
mod style;

use std::sync::Arc;

use glam::{Vec2, vec2};

pub use font::Font;
use lines::{LINE_HEIGHT, Lines};
use shaping::{Role, Shaped};
pub use style::{Align, TextStyle, VAlign};

use crate::{Rect, Transform};

/// Ems from the top of a line to its baseline, which centres the capitals.
const BASELINE: f32 = 0.95;

/// Each try at wrapping is this much smaller than the last.
const SHRINK_STEP: f32 = 0.95;

/// A string, laid out and placed on the screen.
#[derive(Clone, Debug, PartialEq)]
pub struct Text {
    shaped: Arc<Shaped>,
    lines: Lines,
    style: TextStyle,
    /// The point that the style's alignment refers to.
    anchor: Vec2,
    size: f32,
    fits: bool,
}

/// One glyph of a [`Text`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Glyph {
    pub font: Font,
    pub id: u16,
    /// Its origin, on the baseline.
    pub origin: Vec2,
}

impl Text {
    /// Text at its full size, aligned to `point`.
    pub fn at(content: &str, point: Vec2, style: TextStyle) -> Self {
        let shaped = cache::shaped(style.font, content);
        let lines = Lines::broken(&shaped, style.tracking, f32::INFINITY);
        Self {
            shaped,
            lines,
            style,
            anchor: point,
            size: style.size,
            fits: true,
        }
    }

    /// Text inside `rect`: wrapped if the style allows, then shrunk as far as it must be.
    pub fn fit(content: &str, rect: Rect, style: TextStyle) -> Self {
        let shaped = cache::shaped(style.font, content);
        let room = rect.size().max(Vec2::ZERO);
        let mut trial = style.size;
        let (lines, size) = loop {
            let limit = if style.wrap {
                room.x / trial
            } else {
                f32::INFINITY
            };
            let lines = Lines::broken(&shaped, style.tracking, limit);
            let largest = (room / lines.extent().max(Vec2::splat(f32::EPSILON))).min_element();
            let smaller = trial * SHRINK_STEP;
            let worth_rewrapping = style.wrap && largest < smaller && smaller > 1.0;
            if !worth_rewrapping {
                break (lines, largest.min(style.size));
            }
            trial = smaller;
        };
        let anchor = rect.min + room * style.anchor();
        let fits = size >= style.min_size.min(style.size) - 0.01;
        Self {
            shaped,
            lines,
            style,
            anchor,
            size,
            fits,
        }
    }

    pub fn content(&self) -> &str {
        &self.shaped.content
    }

    pub fn style(&self) -> &TextStyle {
        &self.style
    }

    /// Logical pixels to the em, after shrinking and transforms.
    pub fn size(&self) -> f32 {
        self.size
    }

    /// The box that the lines take up.
    pub fn bounds(&self) -> Rect {
        let extent = self.lines.extent() * self.size;
        Rect::from_min_size(self.anchor - extent * self.style.anchor(), extent)
    }

    /// False if it had to shrink below its style's least size to stay in its box.
    pub fn fits(&self) -> bool {
        self.fits
    }

    /// Whether some sign is in none of the fonts.
    pub fn has_missing_glyphs(&self) -> bool {
        self.shaped.glyphs.iter().any(|glyph| glyph.id == 0)
    }

    /// The glyphs to draw, without the spaces.
    pub fn glyphs(&self) -> impl Iterator<Item = Glyph> + '_ {
        let top = vec2(self.anchor.x, self.bounds().min.y);
        self.lines
            .0
            .iter()
            .enumerate()
            .flat_map(move |(row, line)| {
                let left = -line.width * self.style.anchor().x;
                let mut pen = vec2(left, row as f32 * LINE_HEIGHT + BASELINE);
                self.shaped.glyphs[line.glyphs.clone()]
                    .iter()
                    .filter_map(move |glyph| {
                        let origin = top + (pen + glyph.offset) * self.size;
                        pen.x += glyph.advance + self.style.tracking;
                        (glyph.role == Role::Ink).then_some(Glyph {
                            font: glyph.font,
                            id: glyph.id,
                            origin,
                        })
                    })
            })
    }

    pub(crate) fn transform(&mut self, transform: Transform) {
        self.anchor = transform.apply(self.anchor);
        self.size *= transform.scale;
        let style = &mut self.style;
        let always = [&mut style.color, &mut style.outline, &mut style.glow];
        for color in always.into_iter().chain(&mut style.color_bottom) {
            color.a *= transform.alpha;
        }
    }
}
