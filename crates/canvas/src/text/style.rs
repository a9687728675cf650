//! How text is set.

use glam::Vec2;

use super::{Font, cache};
use crate::Color;

/// The share of its size to which a style may shrink unless told otherwise.
const DEFAULT_SHRINK: f32 = 0.6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Center,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VAlign {
    Top,
    Middle,
    Bottom,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TextStyle {
    pub font: Font,
    /// Logical pixels to the em.
    pub size: f32,
    pub color: Color,
    pub align: Align,
    pub valign: VAlign,
    /// Whether lines may break between words. A newline always breaks.
    pub wrap: bool,
    /// The least size that still counts as fitting.
    pub min_size: f32,
    pub outline: Color,
    pub glow: Color,
    /// The colour at each line's baseline, for a gradient.
    pub color_bottom: Option<Color>,
    /// Extra space between letters, in ems. Glyphs from the system's fonts get none.
    pub tracking: f32,
}

impl TextStyle {
    /// Left-aligned, vertically centred and unwrapped.
    pub const fn new(font: Font, size: f32, color: Color) -> Self {
        Self {
            font,
            size,
            color,
            align: Align::Left,
            valign: VAlign::Middle,
            wrap: false,
            min_size: size * DEFAULT_SHRINK,
            outline: Color::CLEAR,
            glow: Color::CLEAR,
            color_bottom: None,
            tracking: 0.0,
        }
    }

    pub const fn display(size: f32, color: Color) -> Self {
        Self::new(Font::Display, size, color)
    }

    pub const fn body(size: f32, color: Color) -> Self {
        Self::new(Font::Body, size, color)
    }

    pub const fn mono(size: f32, color: Color) -> Self {
        Self::new(Font::Mono, size, color)
    }

    pub const fn centered(self) -> Self {
        Self {
            align: Align::Center,
            ..self
        }
    }

    pub const fn right(self) -> Self {
        Self {
            align: Align::Right,
            ..self
        }
    }

    pub const fn top(self) -> Self {
        Self {
            valign: VAlign::Top,
            ..self
        }
    }

    pub const fn bottom(self) -> Self {
        Self {
            valign: VAlign::Bottom,
            ..self
        }
    }

    pub const fn wrapped(self) -> Self {
        Self { wrap: true, ..self }
    }

    pub const fn min_size(self, min_size: f32) -> Self {
        Self { min_size, ..self }
    }

    pub const fn outline(self, outline: Color) -> Self {
        Self { outline, ..self }
    }

    pub const fn glow(self, glow: Color) -> Self {
        Self { glow, ..self }
    }

    pub const fn gradient(self, bottom: Color) -> Self {
        Self {
            color_bottom: Some(bottom),
            ..self
        }
    }

    pub const fn tracking(self, tracking: f32) -> Self {
        Self { tracking, ..self }
    }

    pub const fn color(self, color: Color) -> Self {
        Self { color, ..self }
    }

    /// Another size, with the least size back at its default share.
    pub const fn size(self, size: f32) -> Self {
        Self {
            size,
            min_size: size * DEFAULT_SHRINK,
            ..self
        }
    }

    /// The room that `content` takes at full size, unwrapped.
    pub fn measure(&self, content: &str) -> Vec2 {
        self.measure_wrapped(content, f32::INFINITY)
    }

    /// The room that `content` takes at full size when wrapped to `width`.
    pub fn measure_wrapped(&self, content: &str, width: f32) -> Vec2 {
        cache::with(content, self, |shaped| shaped.layout(width / self.size)).extent * self.size
    }

    /// The point of a box, as fractions of its size, that the text is aligned to.
    pub(super) fn anchor(&self) -> Vec2 {
        let x = match self.align {
            Align::Left => 0.0,
            Align::Center => 0.5,
            Align::Right => 1.0,
        };
        let y = match self.valign {
            VAlign::Top => 0.0,
            VAlign::Middle => 0.5,
            VAlign::Bottom => 1.0,
        };
        Vec2::new(x, y)
    }
}
