//! Layout by cutting strips off a rectangle.

use pomona_canvas::{Rect, vec2};

/// Each `cut_` returns the strip and leaves the rest in place.
pub(crate) trait Cut {
    fn cut_top(&mut self, height: f32) -> Rect;
    fn cut_bottom(&mut self, height: f32) -> Rect;
    fn cut_left(&mut self, width: f32) -> Rect;
    fn cut_right(&mut self, width: f32) -> Rect;
    /// A centred part of at most this size.
    fn middle(&self, width: f32, height: f32) -> Rect;
}

fn keep_rest(rect: &mut Rect, (strip, rest): (Rect, Rect)) -> Rect {
    *rect = rest;
    strip
}

impl Cut for Rect {
    fn cut_top(&mut self, height: f32) -> Rect {
        keep_rest(self, self.split_top(height))
    }

    fn cut_bottom(&mut self, height: f32) -> Rect {
        keep_rest(self, self.split_bottom(height))
    }

    fn cut_left(&mut self, width: f32) -> Rect {
        keep_rest(self, self.split_left(width))
    }

    fn cut_right(&mut self, width: f32) -> Rect {
        keep_rest(self, self.split_right(width))
    }

    fn middle(&self, width: f32, height: f32) -> Rect {
        Rect::from_center(self.center(), vec2(width, height).min(self.size()))
    }
}
