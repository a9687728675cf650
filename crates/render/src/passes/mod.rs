//! One file for each pass. A pass adds steps to the plan; it never records commands itself.

pub(crate) mod backdrop;
pub(crate) mod bloom;
mod bucket;
mod fruit;
mod glyphs;
pub(crate) mod interface;
pub(crate) mod outline;
pub(crate) mod particles;
mod pictures;
mod shapes;
pub(crate) mod shockwave;
mod sprites;
pub(crate) mod transfer;

use pomona_canvas::{Color, Frame};

use crate::gpu::Gpu;

/// What a pass plans from.
#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    pub gpu: &'a Gpu,
    pub frame: &'a Frame,
    /// Logical pixels to one pixel of the target.
    pub pixel: f32,
}

/// A shader's `vec4f`.
type Vector = [f32; 4];

/// The instance of a program that covers its target: `first` and `second` in `screen.wgsl`.
type Screen = [Vector; 2];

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
    &particles::PARTICLE,
    &pictures::PICTURE,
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
