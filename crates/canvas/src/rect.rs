//! Boxes on the screen, and ways to divide them.

use glam::{Vec2, vec2};

/// Rounding error, in logical pixels, that comparisons between boxes forgive.
const TOLERANCE: f32 = 0.01;

/// An axis-aligned box in logical pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub min: Vec2,
    pub max: Vec2,
}

impl Rect {
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self {
            min: vec2(x, y),
            max: vec2(x + width, y + height),
        }
    }

    #[inline]
    pub fn from_min_size(min: Vec2, size: Vec2) -> Self {
        Self {
            min,
            max: min + size,
        }
    }

    #[inline]
    pub fn from_center(center: Vec2, size: Vec2) -> Self {
        Self::from_min_size(center - size / 2.0, size)
    }

    pub fn width(self) -> f32 {
        self.max.x - self.min.x
    }

    pub fn height(self) -> f32 {
        self.max.y - self.min.y
    }

    #[inline]
    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    #[inline]
    pub fn center(self) -> Vec2 {
        (self.min + self.max) / 2.0
    }

    /// The point at fractions of the width and the height from the top left.
    pub fn at(self, fx: f32, fy: f32) -> Vec2 {
        self.min + self.size() * vec2(fx, fy)
    }

    /// Whether `point` is inside or on the edge.
    #[inline]
    pub fn contains(self, point: Vec2) -> bool {
        point.cmpge(self.min).all() && point.cmple(self.max).all()
    }

    pub fn contains_rect(self, other: Self) -> bool {
        let lenient = self.inset(-TOLERANCE);
        lenient.contains(other.min) && lenient.contains(other.max)
    }

    /// Whether the boxes share some area. Boxes that only touch do not.
    pub fn overlaps(self, other: Self) -> bool {
        (self.max.min(other.max) - self.min.max(other.min)).min_element() > TOLERANCE
    }

    #[inline]
    pub fn union(self, other: Self) -> Self {
        Self {
            min: self.min.min(other.min),
            max: self.max.max(other.max),
        }
    }

    /// Moves every edge inwards, or outwards by a negative distance.
    #[inline]
    pub fn inset(self, distance: f32) -> Self {
        self.inset_xy(distance, distance)
    }

    /// Moves the sides in by `dx` and the top and bottom by `dy`, as far as the centre at most.
    #[inline]
    pub fn inset_xy(self, dx: f32, dy: f32) -> Self {
        let by = vec2(dx, dy).min(self.size() / 2.0);
        Self {
            min: self.min + by,
            max: self.max - by,
        }
    }

    pub fn translate(self, by: Vec2) -> Self {
        Self {
            min: self.min + by,
            max: self.max + by,
        }
    }

    /// Scales about the centre.
    pub fn scaled(self, factor: f32) -> Self {
        Self::from_center(self.center(), self.size() * factor)
    }

    /// The top `height`, and the rest.
    pub fn split_top(self, height: f32) -> (Self, Self) {
        let y = (self.min.y + height.max(0.0)).min(self.max.y);
        (
            Self {
                max: self.max.with_y(y),
                ..self
            },
            Self {
                min: self.min.with_y(y),
                ..self
            },
        )
    }

    /// The bottom `height`, and the rest.
    pub fn split_bottom(self, height: f32) -> (Self, Self) {
        let (rest, piece) = self.split_top(self.height() - height);
        (piece, rest)
    }

    /// The left `width`, and the rest.
    pub fn split_left(self, width: f32) -> (Self, Self) {
        let x = (self.min.x + width.max(0.0)).min(self.max.x);
        (
            Self {
                max: self.max.with_x(x),
                ..self
            },
            Self {
                min: self.min.with_x(x),
                ..self
            },
        )
    }

    /// The right `width`, and the rest.
    pub fn split_right(self, width: f32) -> (Self, Self) {
        let (rest, piece) = self.split_left(self.width() - width);
        (piece, rest)
    }

    /// One of `count` equal rows, `gap` apart.
    pub fn row(self, index: usize, count: usize, gap: f32) -> Self {
        let (offset, height) = share(self.height(), index, count, gap);
        Self::new(self.min.x, self.min.y + offset, self.width(), height)
    }

    /// One of `count` equal columns, `gap` apart.
    pub fn column(self, index: usize, count: usize, gap: f32) -> Self {
        let (offset, width) = share(self.width(), index, count, gap);
        Self::new(self.min.x + offset, self.min.y, width, self.height())
    }
}

/// The offset and length of one of `count` equal parts of `length`.
fn share(length: f32, index: usize, count: usize, gap: f32) -> (f32, f32) {
    let pitch = (length + gap) / count.max(1) as f32;
    (pitch * index as f32, (pitch - gap).max(0.0))
}
