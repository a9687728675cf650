//! Breaking shaped text into lines. Lengths are in ems.

use std::ops::Range;

use glam::{Vec2, vec2};
use smallvec::SmallVec;

use super::shaping::{Role, Shaped};

pub(super) const LINE_HEIGHT: f32 = 1.2;

/// Rounding error that is forgiven, so that text fits a box of its own measured width.
const SLACK: f32 = 1e-3;

/// Most text is one line, which then needs no allocation.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Lines(pub SmallVec<[Line; 1]>);

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Line {
    pub glyphs: Range<usize>,
    /// Up to the end of the last ink; trailing spaces do not count.
    pub width: f32,
}

impl Lines {
    /// Breaks at newlines, and before each word that would pass `limit`. A word is never split.
    pub(super) fn broken(shaped: &Shaped, tracking: f32, limit: f32) -> Self {
        let mut lines = SmallVec::new();
        let mut line = Line::empty_at(0);
        let (mut pen, mut start) = (0.0, 0);
        for piece in shaped
            .glyphs
            .chunk_by(|a, b| a.role == Role::Ink && b.role == Role::Ink)
        {
            let end = start + piece.len();
            let advance: f32 = piece.iter().map(|glyph| glyph.advance + tracking).sum();
            match piece[0].role {
                Role::Space => pen += advance,
                Role::Newline => {
                    lines.push(std::mem::replace(&mut line, Line::empty_at(end)));
                    pen = 0.0;
                }
                Role::Ink => {
                    if !line.glyphs.is_empty() && pen + advance - tracking > limit + SLACK {
                        lines.push(std::mem::replace(&mut line, Line::empty_at(start)));
                        pen = 0.0;
                    }
                    pen += advance;
                    line.glyphs.end = end;
                    line.width = pen - tracking;
                }
            }
            start = end;
        }
        lines.push(line);
        Self(lines)
    }

    pub(super) fn extent(&self) -> Vec2 {
        let width = self.0.iter().map(|line| line.width).fold(0.0, f32::max);
        vec2(width, self.0.len() as f32 * LINE_HEIGHT)
    }
}

impl Line {
    fn empty_at(glyph: usize) -> Self {
        Self {
            glyphs: glyph..glyph,
            width: 0.0,
        }
    }
}
