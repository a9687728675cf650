//! The outline pass: the halos of glowing fruit, then the bands.

use bytemuck::{Pod, Zeroable};
use glam::Vec2;
use pomona_canvas::{Color, Fruit, Outline, OutlinePaint, Rect};

use super::{Context, Vector, fruit};
use crate::damage::Tiles;
use crate::gpu::{Blend, Plan, Program, shader};

pub(super) static BAND: Program =
    Program::new::<Instance>(shader!("outline"), "fs_band", Blend::Over);
pub(super) static HALO: Program =
    Program::new::<Instance>(shader!("outline"), "fs_halo", Blend::Over);

/// How far the light of a band reaches, in its own thicknesses.
const BAND_HALO: f32 = 2.25;
/// World pixels that the light of a glowing fruit reaches.
const FRUIT_HALO: f32 = 15.0;

/// `Instance` in `outline.wgsl`.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Instance {
    quad: Vector,
    circle: Vector,
    color: Vector,
    style: Vector,
}

pub(crate) fn plan(context: Context, plan: &mut Plan, tiles: &Tiles) {
    for fruit in fruit::in_sight(context) {
        plan_halo(context, plan, &fruit, context.camera.zoom, tiles);
    }
    for band in on_screen(context) {
        plan_band(context, plan, &band, tiles);
    }
}

/// The world's bands, placed on the screen.
pub(crate) fn on_screen(context: Context<'_>) -> impl Iterator<Item = Outline> {
    let camera = context.camera;
    context.frame.outlines.iter().map(move |band| Outline {
        center: camera.to_screen(band.center),
        radius: band.radius * camera.zoom,
        thickness: band.thickness * camera.zoom,
        ..*band
    })
}

pub(crate) fn band_bounds(band: &Outline) -> Rect {
    let reach = band.radius + band.thickness * (0.5 + BAND_HALO);
    Rect::from_center(band.center, Vec2::splat(2.0 * reach))
}

fn halo_width(fruit: &Fruit, zoom: f32) -> f32 {
    (FRUIT_HALO * zoom).min(fruit.radius)
}

/// `None` if `fruit`, which is on the screen, has no halo.
pub(crate) fn halo_bounds(fruit: &Fruit, zoom: f32) -> Option<Rect> {
    let size = Vec2::splat(2.0 * (fruit.radius + halo_width(fruit, zoom)));
    (fruit.glow.a > 0.0 && fruit.radius > 0.0).then(|| Rect::from_center(fruit.center, size))
}

pub(super) fn plan_band(context: Context, plan: &mut Plan, band: &Outline, tiles: &Tiles) {
    let (color, rainbow, phase) = match band.paint {
        OutlinePaint::Rainbow { phase } => (Color::WHITE, 1.0, phase.fract()),
        OutlinePaint::Plain(color) => (color, 0.0, 0.0),
    };
    let bounds = band_bounds(band).inset(-context.pixel);
    tiles.cut(context.pixels(bounds), |part| {
        let instance = Instance {
            quad: context.corners(part, Vec2::ZERO),
            circle: [band.center.x, band.center.y, band.radius, band.thickness],
            color: color.faded(band.alpha).to_array(),
            style: [rainbow, phase, 0.0, BAND_HALO * band.thickness],
        };
        plan.draw_within(Some(part), &BAND, None, &[instance]);
    });
}

pub(super) fn plan_halo(
    context: Context,
    plan: &mut Plan,
    fruit: &Fruit,
    zoom: f32,
    tiles: &Tiles,
) {
    let Some(bounds) = halo_bounds(fruit, zoom) else {
        return;
    };
    tiles.cut(context.pixels(bounds), |part| {
        let instance = Instance {
            quad: context.corners(part, Vec2::ZERO),
            circle: [fruit.center.x, fruit.center.y, fruit.radius, 0.0],
            color: fruit.glow.faded(fruit.alpha).to_array(),
            style: [0.0, 0.0, 0.0, halo_width(fruit, zoom)],
        };
        plan.draw_within(Some(part), &HALO, None, &[instance]);
    });
}
