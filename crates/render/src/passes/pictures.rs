//! Portraits, as one quad each.

use bytemuck::{Pod, Zeroable};
use glam::Vec2;
use pomona_canvas::Picture;

use super::{Context, Vector, pair, premultiplied};
use crate::damage::Tiles;
use crate::gpu::{Blend, Plan, Program, shader};
use crate::portraits::PortraitAtlas;

pub(super) static PICTURE: Program =
    Program::new::<Instance>(shader!("picture"), "fs_picture", Blend::Over);

/// `Instance` in `picture.wgsl`.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Instance {
    quad: Vector,
    to_atlas: Vector,
    limits: Vector,
    wash: Vector,
    alpha: Vector,
}

pub(super) fn plan(
    context: Context,
    plan: &mut Plan,
    atlas: &mut PortraitAtlas,
    picture: &Picture,
    tiles: &Tiles,
) {
    let Some((page, cell)) = atlas.nearest(picture, context.pixel) else {
        return;
    };
    let texel = page.size().as_vec2().recip();
    let (min, max) = (cell.min.as_vec2() * texel, cell.max.as_vec2() * texel);
    let scale = (max - min) / picture.rect.size();
    tiles.cut(context.pixels(picture.rect), |part| {
        let instance = Instance {
            quad: context.corners(part, Vec2::ZERO),
            to_atlas: pair(min - picture.rect.min * scale, scale),
            limits: pair(min + texel / 2.0, max - texel / 2.0),
            wash: premultiplied(picture.wash),
            alpha: [picture.alpha; 4],
        };
        plan.draw_within(Some(part), &PICTURE, Some(page), &[instance]);
    });
}
