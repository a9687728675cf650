//! The camera and the bucket.

use glam::{Vec2, vec2};

use crate::{Color, Rect};

/// Maps the world, whose y is up, to the screen, whose y is down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// Where the world's (0, 0) is on the screen.
    pub origin: Vec2,
    /// Logical pixels to a world pixel.
    pub zoom: f32,
}

impl Default for Camera {
    fn default() -> Self {
        Self {
            origin: Vec2::ZERO,
            zoom: 1.0,
        }
    }
}

impl Camera {
    /// Shows a box of the world as large as it can be in the middle of `into`.
    pub fn fit(world_min: Vec2, world_max: Vec2, into: Rect) -> Self {
        let extent = (world_max - world_min).max(Vec2::ONE);
        let zoom = (into.size().max(Vec2::ONE) / extent).min_element();
        let middle = (world_min + world_max) / 2.0;
        Self {
            origin: into.center() - flip(middle) * zoom,
            zoom,
        }
    }

    pub fn to_screen(self, world: Vec2) -> Vec2 {
        self.origin + flip(world) * self.zoom
    }

    pub fn to_world(self, screen: Vec2) -> Vec2 {
        flip(screen - self.origin) / self.zoom
    }
}

fn flip(point: Vec2) -> Vec2 {
    vec2(point.x, -point.y)
}

/// The vessel and any obstacles, in world units.
#[derive(Clone, Debug, PartialEq)]
pub struct Bucket {
    pub walls: Vec<Wall>,
    /// The colour of the lit rim.
    pub accent: Color,
    /// From 0 to 1; turns the light red.
    pub danger: f32,
}

impl Bucket {
    pub fn new(walls: Vec<Wall>) -> Self {
        Self {
            walls,
            accent: Color::hex(0x5fe3ff),
            danger: 0.0,
        }
    }
}

/// A capsule from `a` to `b`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wall {
    pub a: Vec2,
    pub b: Vec2,
    pub radius: f32,
    pub kind: WallKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WallKind {
    /// Part of the vessel. The space between such walls is tinted, and the rim is at their top.
    Glass,
    /// A faint wall above the rim.
    Guard,
    /// A peg or a shelf.
    Solid,
}
