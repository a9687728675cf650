//! The particle pass.

use bytemuck::{Pod, Zeroable};
use glam::Vec2;
use pomona_canvas::Frame;

use super::Vector;
use crate::gpu::{Blend, Plan, Program, shader};

pub(super) static PARTICLE: Program =
    Program::new::<Instance>(shader!("particle"), "fs_particle", Blend::Over);

/// `Instance` in `particle.wgsl`.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Instance {
    pose: Vector,
    look: Vector,
    color: Vector,
}

pub(crate) fn plan(frame: &Frame, plan: &mut Plan) {
    for particle in frame
        .particles
        .iter()
        .filter(|particle| particle.radius > 0.0 && particle.color.a > 0.0)
    {
        let center = frame.camera.to_screen(particle.center);
        let turn = Vec2::from_angle(-particle.angle);
        let instance = Instance {
            pose: [center.x, center.y, turn.x, turn.y],
            look: [
                particle.radius * frame.camera.zoom,
                particle.stretch,
                f32::from(particle.kind as u8),
                0.0,
            ],
            color: particle.color.alpha(particle.color.a.min(1.0)).to_array(),
        };
        plan.draw(&PARTICLE, None, instance);
    }
}
