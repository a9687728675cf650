//! A portrait, placed on the screen.

use pomona_portraits::{Portrait, Pose};

use crate::{Color, Rect, Transform};

#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    pub portrait: Portrait,
    pub pose: Pose,
    /// The portrait's square is stretched over this.
    pub rect: Rect,
    /// Painted over it within its outline. An opaque wash makes a silhouette.
    pub wash: Color,
    pub alpha: f32,
}

impl Picture {
    pub fn new(portrait: Portrait, rect: Rect) -> Self {
        Self {
            portrait,
            pose: Pose::Idle,
            rect,
            wash: Color::CLEAR,
            alpha: 1.0,
        }
    }

    pub(crate) fn transform(&mut self, transform: Transform) {
        self.rect = Rect {
            min: transform.apply(self.rect.min),
            max: transform.apply(self.rect.max),
        };
        self.alpha *= transform.alpha;
    }
}
