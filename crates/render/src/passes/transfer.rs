//! Moving a picture between textures of one size. Later draws go to the destination.

use super::Screen;
use crate::gpu::{Blend, Plan, Program, Texture, shader};

const SOURCE: &str = shader!("screen", "transfer");
pub(super) static COPY: Program = Program::new::<Screen>(SOURCE, "copy", Blend::Replace);
pub(super) static DECODE: Program = Program::new::<Screen>(SOURCE, "decode", Blend::Replace);

/// Uses no shader where the destination allows, which is far quicker on a software adapter.
pub(crate) fn copy(plan: &mut Plan, from: &Texture, to: &Texture) {
    plan.target(to);
    if to.raw.usage().contains(wgpu::TextureUsages::COPY_DST) {
        plan.copy(from, to);
    } else {
        plan.draw(&COPY, Some(from), Screen::default());
    }
}

/// Copies to an sRGB texture so that it ends up with the same bytes.
pub(crate) fn decode(plan: &mut Plan, from: &Texture, to: &Texture) {
    plan.target(to);
    plan.draw(&DECODE, Some(from), Screen::default());
}
