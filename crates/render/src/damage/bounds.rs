//! How far on the screen each thing can reach.

use std::f32::consts::SQRT_2;

use glam::Vec2;
use pomona_canvas::{Frame, Fruit, Item, Outline, Rect, Shape};

use crate::passes::outline::{BAND_HALO, FRUIT_HALO};

/// Radii from its centre that an unsquashed fruit's stalk or flames can reach.
const FRUIT_REACH: f32 = 1.6;
/// Ems that glyphs, outline and glow can reach past measured text.
const TEXT_REACH: f32 = 0.35;

fn square(center: Vec2, reach: f32) -> Rect {
    Rect::from_center(center, Vec2::splat(2.0 * reach))
}

fn fruit_reach(fruit: &Fruit) -> f32 {
    let body = fruit.radius * FRUIT_REACH / (1.0 - fruit.squash.abs().min(0.5));
    let halo = if fruit.glow.a > 0.0 { FRUIT_HALO } else { 0.0 };
    body.max(fruit.radius + halo)
}

fn band_reach(band: &Outline) -> f32 {
    band.radius + band.thickness * (1.0 + BAND_HALO)
}

/// With its glow and blur.
pub(crate) fn shape_bounds(shape: &Shape) -> Rect {
    // The padding is square about the shape, so its corners reach farther once it turns.
    let turned = if shape.rotation == 0.0 { 1.0 } else { SQRT_2 };
    shape.bounds().inset(-shape.glow.max(shape.blur) * turned)
}

pub(crate) fn item_bounds(item: &Item) -> Rect {
    match item {
        Item::Shape(shape) => shape_bounds(shape),
        Item::Text(text) => text.bounds().inset(-text.size() * TEXT_REACH),
        Item::Picture(picture) => picture.rect,
        Item::Fruit(icon) => square(icon.center, fruit_reach(icon)),
        Item::Outline(band) => square(band.center, band_reach(band)),
    }
}

pub(crate) fn wave_bounds(frame: &Frame) -> impl Iterator<Item = Rect> {
    (frame.shockwaves.iter()).map(|wave| on_screen(frame, wave.center, wave.radius))
}

/// One box for each fruit, band, particle and ring.
pub(super) fn world_bounds(frame: &Frame) -> impl Iterator<Item = Rect> {
    let fruits = (frame.fruits.iter()).map(|fruit| (fruit.center, fruit_reach(fruit)));
    let outlines = (frame.outlines.iter()).map(|band| (band.center, band_reach(band)));
    let particles = (frame.particles.iter())
        .map(|particle| (particle.center, particle.radius * particle.stretch.max(1.0)));
    fruits
        .chain(outlines)
        .chain(particles)
        .map(|(center, reach)| on_screen(frame, center, reach))
        .chain(wave_bounds(frame))
}

fn on_screen(frame: &Frame, center: Vec2, reach: f32) -> Rect {
    square(frame.camera.to_screen(center), reach * frame.camera.zoom)
}
