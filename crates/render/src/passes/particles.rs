//! The particle pass.

use bytemuck::{Pod, Zeroable};
use glam::Vec2;
use pomona_canvas::{Frame, ParticleKind};

use super::{UNSEEN, Vector};
use crate::gpu::{Blend, Plan, Program, shader};

pub(super) static PARTICLE: Program =
    Program::new::<Instance>(shader!("particle"), "fs_particle", Blend::Over);
pub(super) static ROUND: Program =
    Program::new::<Instance>(shader!("particle"), "fs_round", Blend::Over);

/// The radius, in logical pixels, from which a round particle is worth a draw call of its own.
const LARGE: f32 = 30.0;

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
        let radius = particle.radius * frame.camera.zoom;
        let (is_round, seen) = match particle.kind {
            // Its light is (1 - r²)⁴.
            ParticleKind::Glow => (
                true,
                (1.0 - (UNSEEN / particle.color.a).powf(0.25))
                    .max(0.0)
                    .sqrt(),
            ),
            ParticleKind::Ring | ParticleKind::Smoke => (true, 1.0),
            _ => (false, 1.0),
        };
        let instance = Instance {
            pose: [center.x, center.y, turn.x, turn.y],
            look: [
                radius,
                particle.stretch,
                f32::from(particle.kind as u8),
                seen,
            ],
            color: particle.color.alpha(particle.color.a.min(1.0)).to_array(),
        };
        let program = if is_round && radius > LARGE {
            &ROUND
        } else {
            &PARTICLE
        };
        plan.draw(program, None, instance);
    }
}
