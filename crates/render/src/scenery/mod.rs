//! The night market in the orchard, composed from flat shapes for any viewport.

mod market;
mod orchard;
mod palette;
mod sky;

use std::ops::Range;

use glam::Vec2;
use pomona_canvas::{Color, Layer, Mood, Shape, Transform};

pub(crate) use palette::Palette;

/// The shorter side of the viewport, in the units that the scenery is composed in.
const SHORT_SIDE: f32 = 720.0;
/// Bounds the number of trees and lanterns in a sliver of a window.
const LONGEST_SIDE: f32 = 8.0 * SHORT_SIDE;

const LAMPLIGHT: Color = Color::hex(0xffc06a);

/// Everything in front of the sky, from back to front. The middle is kept quiet for the game.
pub(crate) fn night_market(viewport: Vec2, mood: Mood) -> Layer {
    let scale = (viewport.min_element() / SHORT_SIDE)
        .max(viewport.max_element() / LONGEST_SIDE)
        .max(f32::EPSILON);
    let mut easel = Easel {
        layer: Layer::default(),
        size: viewport / scale,
        palette: Palette::of(mood),
        luck: 1,
    };
    sky::paint(&mut easel);
    orchard::paint_distance(&mut easel);
    market::paint_stalls(&mut easel);
    // In play the panels would cover all but slivers of the lanterns.
    market::paint_garlands(&mut easel, mood != Mood::Orchard);
    orchard::paint_foreground(&mut easel);
    easel
        .layer
        .transform_from(0, Transform::scale_about(Vec2::ZERO, scale));
    easel.layer
}

struct Easel {
    layer: Layer,
    size: Vec2,
    palette: Palette,
    luck: u32,
}

impl Easel {
    fn add(&mut self, shape: Shape) {
        self.layer.push(shape);
    }

    /// A soft ball of light.
    fn glow(&mut self, center: Vec2, reach: f32, color: Color) {
        self.add(
            Shape::circle(center, reach / 2.0, color)
                .blur(reach / 2.0)
                .additive(),
        );
    }

    /// The next of a fixed run of scattered numbers, so that the scenery is always the same.
    fn any(&mut self, range: Range<f32>) -> f32 {
        self.luck = self
            .luck
            .wrapping_mul(747_796_405)
            .wrapping_add(2_891_336_453);
        range.start + (range.end - range.start) * (self.luck >> 8) as f32 / (1 << 24) as f32
    }

    fn any_neon(&mut self) -> Color {
        let neon = self.palette.neon;
        neon[self.any(0.0..2.999) as usize]
    }

    /// Places about `pitch` apart across the whole width and a little beyond.
    fn across(&mut self, pitch: f32) -> Vec<f32> {
        (0..=(self.size.x / pitch) as u32 + 1)
            .map(|index| (index as f32 + self.any(-0.25..0.25)) * pitch)
            .collect()
    }
}
