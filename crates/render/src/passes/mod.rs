//! One file for each pass. A pass adds steps to the plan; it never records commands itself.

pub(crate) mod backdrop;
pub(crate) mod bloom;
mod bucket;
pub(crate) mod fruit;
mod glyphs;
pub(crate) mod interface;
pub(crate) mod outline;
pub(crate) mod particles;
mod pictures;
pub(crate) mod shake;
mod shapes;
pub(crate) mod shockwave;
mod sprites;
pub(crate) mod transfer;

use glam::{UVec2, Vec2};
use pomona_canvas::{Camera, Color, Frame, Rect};

use crate::gpu::{Gpu, Region};

/// Pixels that a soft edge may reach past a thing's bounds.
const MARGIN: f32 = 2.0;

/// Light that is fainter than this changes no byte of a picture.
const UNSEEN: f32 = 0.5 / 255.0;

/// What a pass plans from.
#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    pub gpu: &'a Gpu,
    pub frame: &'a Frame,
    /// The frame's, at rest unless this has been [shaken](Self::shaken).
    pub camera: Camera,
    /// The frame's, to the nearest whole pixel of the target.
    pub shake: Vec2,
    /// The target's, in pixels.
    pub size: UVec2,
    /// That of one of its pixels, in logical pixels.
    pub pixel_size: Vec2,
    /// The longer side of that.
    pub pixel: f32,
}

impl<'a> Context<'a> {
    pub(crate) fn new(gpu: &'a Gpu, frame: &'a Frame, size: UVec2) -> Self {
        let pixel_size = frame.size / size.as_vec2();
        Self {
            gpu,
            frame,
            camera: frame.camera,
            shake: (frame.shake / pixel_size).round() * pixel_size,
            size,
            pixel_size,
            pixel: pixel_size.max_element(),
        }
    }

    pub(crate) fn shaken(mut self) -> Self {
        self.camera.origin += self.shake;
        self
    }

    /// The pixels that something within `bounds` may touch.
    pub(crate) fn reach(self, bounds: Rect) -> Region {
        self.pixels(bounds.inset(-MARGIN * self.pixel))
    }

    /// The pixels whose middles are in `rect`.
    fn pixels(self, rect: Rect) -> Region {
        let nearest = |point: Vec2| (point / self.pixel_size + 0.5).as_uvec2().min(self.size);
        Region {
            min: nearest(rect.min),
            max: nearest(rect.max),
        }
    }

    /// The least corner of `region` and its greatest, in logical pixels from `origin`.
    fn corners(self, region: Region, origin: Vec2) -> Vector {
        let logical = |point: UVec2| point.as_vec2() * self.pixel_size - origin;
        pair(logical(region.min), logical(region.max))
    }
}

/// A shader's `vec4f`.
type Vector = [f32; 4];

/// The instance of a program that covers its target: `first` and `second` in `screen.wgsl`.
type Screen = [Vector; 2];

fn pair(first: Vec2, second: Vec2) -> Vector {
    [first.x, first.y, second.x, second.y]
}

fn premultiplied(color: Color) -> Vector {
    let a = color.a.clamp(0.0, 1.0);
    [color.r * a, color.g * a, color.b * a, a]
}

#[cfg(test)]
pub(crate) static PROGRAMS: &[&crate::gpu::Program] = &[
    &backdrop::SKY,
    &backdrop::GRADED,
    &backdrop::ANIMATED,
    &bloom::BRIGHT_PASS,
    &bloom::BLUR,
    &bloom::UPSAMPLE,
    &bloom::COMPOSITE,
    &bucket::GLASS,
    &fruit::PROCEDURAL,
    &fruit::SPRITE,
    &glyphs::GLYPH,
    &outline::BAND,
    &outline::HALO,
    &particles::DROPLET,
    &particles::GLOW,
    &particles::OTHER,
    &particles::RING,
    &particles::SPARK,
    &pictures::PICTURE,
    &shake::DRAG,
    &shapes::INTERIOR,
    &shapes::BOX,
    &shapes::ELLIPSE,
    &shapes::ARC,
    &shapes::TRIANGLE,
    &shapes::STAR,
    &shockwave::SHOCKWAVE,
    &sprites::BAKE_SPRITE,
    &transfer::COPY,
    &transfer::DECODE,
];
