//! Portraits, as one quad each.

use pomona_canvas::Picture;

use super::{Context, Vector, premultiplied};
use crate::gpu::{Blend, Plan, Program, shader};
use crate::portraits::PortraitTextures;

pub(super) static PICTURE: Program =
    Program::new::<Instance>(shader!("picture"), "fs_picture", Blend::Over);

/// The arguments of `vs_main` in `picture.wgsl`.
type Instance = [Vector; 3];

pub(super) fn plan(
    context: Context,
    plan: &mut Plan,
    textures: &mut PortraitTextures,
    picture: &Picture,
) {
    let rect = picture.rect;
    let pixels = rect.size().min_element() / context.pixel;
    if let Some(texture) = textures.nearest(&picture.portrait, picture.pose, pixels) {
        let instance: Instance = [
            [rect.min.x, rect.min.y, rect.max.x, rect.max.y],
            premultiplied(picture.wash),
            [picture.alpha; 4],
        ];
        plan.draw(&PICTURE, Some(texture), instance);
    }
}
