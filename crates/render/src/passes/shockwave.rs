//! The shockwave pass: rings that distort the picture behind them.

use bytemuck::{Pod, Zeroable};
use glam::Vec2;

use super::{Context, Vector};
use crate::gpu::{Blend, Plan, Program, Texture, shader};

/// `SIDES` in `shockwave.wgsl`.
const SIDES: u32 = 12;

pub(super) static SHOCKWAVE: Program = Program {
    vertices: 2 * (SIDES + 1),
    ..Program::new::<Instance>(shader!("shockwave"), "fs_shockwave", Blend::Over)
};

/// `Instance` in `shockwave.wgsl`.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Instance {
    ring: Vector,
    color: Vector,
    shift: Vector,
}

/// The target must already hold a copy of `world`; only the rings are drawn over it. `shift` is
/// how far the copy has moved.
pub(crate) fn plan(context: Context, plan: &mut Plan, world: &Texture, shift: Vec2) {
    let (frame, camera, zoom) = (context.frame, context.camera, context.camera.zoom);
    for wave in frame
        .shockwaves
        .iter()
        .filter(|wave| wave.radius.min(wave.width).min(wave.strength) > 0.0)
    {
        let center = camera.to_screen(wave.center);
        let instance = Instance {
            ring: [center.x, center.y, wave.radius * zoom, wave.width * zoom],
            color: wave.color.alpha(wave.strength.min(1.0)).to_array(),
            shift: [shift.x, shift.y, 0.0, 0.0],
        };
        plan.draw(&SHOCKWAVE, Some(world), instance);
    }
}
