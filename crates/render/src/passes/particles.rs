//! The particle pass.

use bytemuck::{Pod, Zeroable};
use glam::Vec2;
use pomona_canvas::{Camera, Particle, ParticleKind};

use super::{Context, UNSEEN, Vector, pair};
use crate::gpu::{Blend, Plan, Program, shader};

const fn program(fragment: &'static str) -> Program {
    Program::new::<Instance>(shader!("particle"), fragment, Blend::Over)
}
const fn tiny(fragment: &'static str) -> Program {
    Program {
        vertex: "vs_tiny",
        vertices: 3,
        ..program(fragment)
    }
}
pub(super) static GLOW: Program = program("fs_glow");
pub(super) static RING: Program = program("fs_ring");
pub(super) static DROPLET: Program = tiny("fs_droplet");
pub(super) static SPARK: Program = program("fs_spark");
pub(super) static OTHER: Program = program("fs_other");

/// `Instance` in `particle.wgsl`.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Instance {
    pose: Vector,
    look: Vector,
    color: Vector,
}

/// Each program takes one draw call, with the broad and faint kinds at the back.
pub(crate) fn plan(context: Context, plan: &mut Plan) {
    for program in [&GLOW, &RING, &OTHER, &DROPLET, &SPARK] {
        for particle in &context.frame.particles {
            let is_seen = particle.radius > 0.0 && particle.color.a > UNSEEN;
            if is_seen && std::ptr::eq(program_for(particle.kind), program) {
                plan.draw(program, None, instance(particle, context.camera));
            }
        }
    }
}

fn program_for(kind: ParticleKind) -> &'static Program {
    use ParticleKind::{Droplet, Glow, Leaf, Ring, Smoke, Snow, Spark, Streak};
    match kind {
        Glow => &GLOW,
        Ring => &RING,
        Droplet => &DROPLET,
        Spark => &SPARK,
        Leaf | Smoke | Snow | Streak => &OTHER,
    }
}

fn instance(particle: &Particle, camera: Camera) -> Instance {
    let center = camera.to_screen(particle.center);
    let seen = match particle.kind {
        // Its light is (1 - r²)⁴.
        ParticleKind::Glow => (1.0 - (UNSEEN / particle.color.a).powf(0.25)).sqrt(),
        _ => 1.0,
    };
    let (radius, kind) = (particle.radius * camera.zoom, particle.kind as u8);
    Instance {
        pose: pair(center, Vec2::from_angle(-particle.angle)),
        look: [radius, particle.stretch, kind.into(), seen],
        color: particle.color.alpha(particle.color.a.min(1.0)).to_array(),
    }
}
