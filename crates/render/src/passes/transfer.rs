//! Moving a picture between textures of one size. Later draws go to the destination.

use glam::{Vec2, Vec4};

use super::{Context, Screen, pair};
use crate::gpu::{Blend, Plan, Program, Region, Texture, shader};

const SOURCE: &str = shader!("screen", "transfer");
pub(super) static COPY: Program = Program::new::<Screen>(SOURCE, "fs_copy", Blend::Replace);
pub(super) static DECODE: Program = Program::new::<Screen>(SOURCE, "fs_decode", Blend::Replace);
pub(super) static OVERLAY: Program = Program {
    vertex: "vs_overlay",
    ..Program::new::<Screen>(SOURCE, "fs_overlay", Blend::Over)
};

/// Leaves the same bytes in `to` as are in `from`. It uses no shader where the destination
/// allows, which is far quicker on a software adapter.
pub(crate) fn plan(plan: &mut Plan, from: &Texture, to: &Texture) {
    plan.target(to);
    if to.format().is_srgb() {
        plan.draw(&DECODE, Some(from), Screen::default());
    } else if to.raw.usage().contains(wgpu::TextureUsages::COPY_DST) {
        plan.copy(from, to, Region::whole(to.size()));
    } else {
        plan.draw(&COPY, Some(from), Screen::default());
    }
}

/// Blends `from`, moved by the shake, over `region` of the target. Where that uncovers a strip of the
/// screen, the edge of `from` is drawn out over it.
pub(crate) fn plan_shaken(context: Context, plan: &mut Plan, from: &Texture, region: Region) {
    let size = Vec4::from(pair(context.frame.size, context.frame.size));
    let corners = |origin| (Vec4::from(context.corners(region, origin)) / size).to_array();
    plan.draw::<Screen>(
        &OVERLAY,
        Some(from),
        [Vec2::ZERO, context.shake].map(corners),
    );
    plan.split();
}
