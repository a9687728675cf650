//! The outline pass: the halos of glowing fruit, then the bands.

use bytemuck::{Pod, Zeroable};
use glam::Vec2;
use pomona_canvas::{Color, Frame, Fruit, Outline, OutlinePaint};

use super::Vector;
use crate::gpu::{Blend, Plan, Program, Region, shader};

pub(super) static BAND: Program =
    Program::new::<Instance>(shader!("outline"), "fs_band", Blend::Over);
pub(super) static HALO: Program =
    Program::new::<Instance>(shader!("outline"), "fs_halo", Blend::Over);

/// How far the light of a band reaches, in its own thicknesses.
pub(crate) const BAND_HALO: f32 = 2.25;
/// World pixels that the light of a glowing fruit reaches.
pub(crate) const FRUIT_HALO: f32 = 15.0;

/// `Instance` in `outline.wgsl`.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Instance {
    circle: Vector,
    color: Vector,
    style: Vector,
}

pub(crate) fn plan(frame: &Frame, plan: &mut Plan) {
    let (camera, zoom) = (frame.camera, frame.camera.zoom);
    for fruit in &frame.fruits {
        plan_halo(plan, fruit, camera.to_screen(fruit.center), zoom, None);
    }
    for outline in &frame.outlines {
        plan_band(plan, outline, camera.to_screen(outline.center), zoom, None);
    }
}

/// `outline`, at `center` on the screen.
pub(super) fn plan_band(
    plan: &mut Plan,
    outline: &Outline,
    center: Vec2,
    zoom: f32,
    reach: Option<Region>,
) {
    let (color, rainbow, phase) = match outline.paint {
        OutlinePaint::Rainbow { phase } => (Color::WHITE, 1.0, phase.fract()),
        OutlinePaint::Plain(color) => (color, 0.0, 0.0),
    };
    let (radius, thickness) = (outline.radius * zoom, outline.thickness * zoom);
    let instance = Instance {
        circle: [center.x, center.y, radius, thickness],
        color: color.faded(outline.alpha).to_array(),
        style: [rainbow, phase, 0.0, BAND_HALO * thickness],
    };
    plan.draw_within(reach, &BAND, None, &[instance]);
}

/// The halo of `fruit`, if it has one, at `center` on the screen.
pub(super) fn plan_halo(
    plan: &mut Plan,
    fruit: &Fruit,
    center: Vec2,
    zoom: f32,
    reach: Option<Region>,
) {
    if fruit.glow.a > 0.0 && fruit.radius > 0.0 {
        let instance = Instance {
            circle: [center.x, center.y, fruit.radius * zoom, 0.0],
            color: fruit.glow.faded(fruit.alpha).to_array(),
            style: [0.0, 0.0, 0.0, FRUIT_HALO.min(fruit.radius) * zoom],
        };
        plan.draw_within(reach, &HALO, None, &[instance]);
    }
}
