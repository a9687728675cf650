//! The shake on Low, which moves the part of the kept picture that holds the world.
//!
//! The scenery behind the world goes with it, and is stretched in a band round it so that no seam shows.

use bytemuck::{Pod, Zeroable};
use glam::{IVec2, Vec2};

use super::{Context, Vector, pair};
use crate::gpu::{Blend, Plan, Program, Region, Texture, shader};

pub(super) static DRAG: Program =
    Program::new::<Instance>(shader!("shake"), "fs_drag", Blend::Replace);

/// The width of the band, in lengths of the shake.
const BAND: u32 = 3;

/// `Instance` in `shake.wgsl`.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Instance {
    quad: Vector,
    world: Vector,
    drag: Vector,
}

/// In the target's pixels, with its longer side.
fn shift(context: Context) -> (IVec2, u32) {
    let by = (context.shake / context.pixel_size).round().as_ivec2();
    (by, by.abs().max_element() as u32)
}

/// All that is read or drawn on to shake a world that rests in `world`. It is empty in a still frame.
pub(crate) fn reach(context: Context, world: Region) -> Region {
    let (_, length) = shift(context);
    if length == 0 || world.is_empty() {
        return Region::default();
    }
    (world.grown((BAND + 1) * length)).intersection(Region::whole(context.size))
}

/// `picture` is the target, and must already hold a copy of `kept`.
pub(crate) fn plan(
    context: Context,
    plan: &mut Plan,
    kept: &Texture,
    picture: &Texture,
    world: Region,
) {
    let (by, length) = shift(context);
    let (reach, moved) = (reach(context, world), world.shifted(by));
    let middle = moved.intersection(reach);
    let mut parts = vec![reach];
    if picture.takes_copies() && !middle.is_empty() {
        plan.copy(kept, picture, middle.shifted(-by), middle.min);
        parts = reach.around(middle).into();
    }
    for part in parts.into_iter().filter(|it| !it.is_empty()) {
        let instance = Instance {
            quad: context.corners(part, Vec2::ZERO),
            world: pair(moved.min.as_vec2(), moved.max.as_vec2()),
            drag: [by.x as f32, by.y as f32, 1.0 / (BAND * length) as f32, 0.0],
        };
        plan.draw(&DRAG, Some(kept), instance);
    }
}
