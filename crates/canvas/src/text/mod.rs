//! Measured text, which wraps or shrinks and so is never clipped.

mod cache;
mod font;
mod phrases;
mod shaping;
mod style;
mod typeface;

use std::ops::Range;
use std::sync::Arc;

use glam::{Vec2, vec2};
use rustc_hash::FxHasher;

pub use font::{Font, Han};
use shaping::{LINE_HEIGHT, Layout, NOTDEF};
pub use style::{Align, TextStyle, VAlign};
pub use typeface::{SystemFace, Typeface};

use crate::fingerprint::{Fingerprint, feed};
use crate::{Color, Rect, Transform};

/// Each try at wrapping is this much smaller than the last.
const SHRINK_STEP: f32 = 0.95;

/// A string, laid out and placed on the screen.
#[derive(Clone, Debug, PartialEq)]
pub struct Text {
    layout: Arc<Layout>,
    style: TextStyle,
    /// The point that the style's alignment refers to.
    anchor: Vec2,
    size: f32,
    fits: bool,
    tints: Option<Arc<[Tint]>>,
}

/// A part of a [`Text`] in a colour of its own. It keeps the text's alpha.
#[derive(Clone, Debug, PartialEq)]
pub struct Tint {
    pub bytes: Range<usize>,
    pub color: Color,
}

/// One glyph of a [`Text`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Glyph {
    pub face: Typeface,
    pub id: u16,
    /// Its origin, on the baseline.
    pub origin: Vec2,
    pub tint: Option<Color>,
}

impl Text {
    /// Text at its full size, aligned to `point`.
    pub fn at(content: &str, point: Vec2, style: TextStyle) -> Self {
        let layout = cache::with(content, &style, |shaped| shaped.layout(f32::INFINITY));
        Self {
            layout,
            style,
            anchor: point,
            size: style.size,
            fits: true,
            tints: None,
        }
    }

    /// Text inside `rect`: wrapped if the style allows, then shrunk as far as it must be.
    pub fn fit(content: &str, rect: Rect, style: TextStyle) -> Self {
        let room = rect.size().max(Vec2::ZERO);
        let mut trial = style.size;
        let (layout, size) = cache::with(content, &style, |shaped| {
            loop {
                let limit = if style.wrap {
                    room.x / trial
                } else {
                    f32::INFINITY
                };
                let layout = shaped.layout(limit);
                let largest = (room / layout.extent.max(Vec2::splat(f32::EPSILON))).min_element();
                let smaller = trial * SHRINK_STEP;
                let worth_rewrapping = style.wrap && largest < smaller && smaller > 1.0;
                if !worth_rewrapping {
                    break (layout, largest.min(style.size));
                }
                trial = smaller;
            }
        });
        let anchor = rect.min + room * style.anchor();
        let fits = size >= style.min_size.min(style.size) - 0.01;
        Self {
            layout,
            style,
            anchor,
            size,
            fits,
            tints: None,
        }
    }

    pub fn tinted(self, tints: Arc<[Tint]>) -> Self {
        Self {
            tints: Some(tints),
            ..self
        }
    }

    pub fn content(&self) -> &str {
        &self.layout.content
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
        let extent = self.layout.extent * self.size;
        Rect::from_min_size(self.anchor - extent * self.style.anchor(), extent)
    }

    /// False if it had to shrink below its style's least size to stay in its box.
    pub fn fits(&self) -> bool {
        self.fits
    }

    /// Whether some character is in no font, and is drawn as a box.
    pub fn has_missing_glyphs(&self) -> bool {
        self.glyphs().any(|glyph| glyph.id == NOTDEF)
    }

    /// Whether some character is in no embedded font, so that its look depends on the machine.
    pub fn uses_system_fonts(&self) -> bool {
        self.glyphs()
            .any(|glyph| matches!(glyph.face, Typeface::System(_)))
    }

    /// The glyphs to draw, without the spaces.
    pub fn glyphs(&self) -> impl Iterator<Item = Glyph> + '_ {
        let top = vec2(self.anchor.x, self.bounds().min.y);
        let align = self.style.anchor().x;
        self.layout.glyphs.iter().map(move |glyph| Glyph {
            face: glyph.face,
            id: glyph.id,
            origin: top + (glyph.origin - Vec2::X * glyph.line_width * align) * self.size,
            tint: (self.tints.iter().flat_map(|tints| tints.iter()))
                .find(|tint| tint.bytes.contains(&glyph.byte))
                .map(|tint| tint.color),
        })
    }

    /// Where these `bytes` of the content stand: one box for each line that they are on.
    pub fn boxes(&self, bytes: Range<usize>) -> impl Iterator<Item = Rect> + '_ {
        let top = vec2(self.anchor.x, self.bounds().min.y);
        let align = self.style.anchor().x;
        let lines = self.layout.glyphs.chunk_by(|a, b| a.line == b.line);
        lines.filter_map(move |line| {
            let glyphs = line.iter().filter(|glyph| bytes.contains(&glyph.byte));
            let cells = glyphs.map(|glyph| {
                let left = glyph.origin.x - glyph.line_width * align;
                let corner = vec2(left, f32::from(glyph.line) * LINE_HEIGHT);
                let size = vec2(glyph.advance, LINE_HEIGHT);
                Rect::from_min_size(top + corner * self.size, size * self.size)
            });
            cells.reduce(Rect::union)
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

impl Fingerprint for Text {
    fn feed(&self, hasher: &mut FxHasher) {
        let style = &self.style;
        feed!(hasher: self.layout.fingerprint, self.anchor, self.size, style.anchor());
        feed!(hasher: style.color, style.color_bottom, style.outline, style.glow);
        for tint in self.tints.iter().flat_map(|tints| tints.iter()) {
            feed!(hasher: tint.bytes.start, tint.bytes.end, tint.color);
        }
    }
}
