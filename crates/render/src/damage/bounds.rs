//! How far on the screen each thing can reach.

use glam::Vec2;
use pomona_canvas::{Fruit, Item, Rect, Shape};

use crate::passes::{Context, fruit, outline};

/// Ems that glyphs, outline and glow can reach past measured text.
const TEXT_REACH: f32 = 0.35;

/// With its glow and blur.
pub(crate) fn shape_bounds(shape: &Shape) -> Rect {
    shape.bounds().inset(-shape.glow.max(shape.blur))
}

/// With its halo, whose width follows the `zoom`.
pub(super) fn fruit_bounds(fruit: &Fruit, zoom: f32) -> Rect {
    let body = fruit::bounds(fruit);
    outline::halo_bounds(fruit, zoom).map_or(body, |halo| halo.union(body))
}

pub(crate) fn item_bounds(item: &Item) -> Rect {
    match item {
        Item::Shape(shape) => shape_bounds(shape),
        Item::Text(text) => text.bounds().inset(-text.size() * TEXT_REACH),
        Item::Picture(picture) => picture.rect,
        Item::Fruit(icon) => fruit_bounds(&fruit::as_in_world(icon), 1.0),
        Item::Outline(band) => outline::band_bounds(band),
    }
}

/// One box for each particle and ring, which holds it both at rest and shaken.
pub(super) fn effect_bounds(context: Context<'_>) -> impl Iterator<Item = Rect> {
    let (frame, camera) = (context.frame, context.camera);
    let particles = (frame.particles.iter())
        .map(|particle| (particle.center, particle.radius * particle.stretch.max(1.0)));
    let rings = (frame.shockwaves.iter()).map(|wave| (wave.center, wave.radius));
    particles.chain(rings).map(move |(center, reach)| {
        let size = Vec2::splat(2.0 * reach * camera.zoom);
        let at_rest = Rect::from_center(camera.to_screen(center), size);
        at_rest.union(at_rest.translate(context.shake))
    })
}
