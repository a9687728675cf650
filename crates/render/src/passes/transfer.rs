//! Moving a picture between textures of one size. Later draws go to the destination.

use glam::UVec2;

use super::Screen;
use crate::gpu::{Blend, Plan, Program, Region, Texture, shader};

const SOURCE: &str = shader!("screen", "transfer");
pub(super) static COPY: Program = Program::new::<Screen>(SOURCE, "fs_copy", Blend::Replace);
pub(super) static DECODE: Program = Program::new::<Screen>(SOURCE, "fs_decode", Blend::Replace);

/// Leaves the same bytes in `to` as are in `from`. It uses no shader where the destination
/// allows, which is far quicker on a software adapter.
pub(crate) fn plan(plan: &mut Plan, from: &Texture, to: &Texture) {
    plan.target(to);
    if to.format().is_srgb() {
        plan.draw(&DECODE, Some(from), Screen::default());
    } else if to.takes_copies() {
        plan.copy(from, to, Region::whole(to.size()), UVec2::ZERO);
    } else {
        plan.draw(&COPY, Some(from), Screen::default());
    }
}
