//! Text, as one quad for each glyph and layer.

use bytemuck::{Pod, Zeroable};
use pomona_canvas::{Color, Text};

use super::{Context, Vector, premultiplied};
use crate::gpu::{Blend, Plan, Program, shader};
use crate::text::{Atlas, SPREAD};

pub(super) static GLYPH: Program =
    Program::new::<Instance>(shader!("glyph"), "fs_glyph", Blend::Over);

/// In ems.
const OUTLINE_WIDTH: f32 = 0.085;
/// In ems. A gradient runs from this height down to the baseline.
const CAPITAL_HEIGHT: f32 = 0.7;

/// `Instance` in `glyph.wgsl`.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Instance {
    rect: Vector,
    cell: Vector,
    top: Vector,
    bottom: Vector,
    edge: Vector,
}

/// The glow, the outline or the fill. Lengths are in ems.
struct GlyphLayer {
    top: Color,
    bottom: Color,
    /// How far outside the letter it is half opaque.
    dilation: f32,
    /// The width of its edge.
    softness: f32,
    takes_tints: bool,
}

/// Each layer goes on every glyph before the next, so that no outline covers a neighbouring letter.
pub(super) fn plan(context: Context, plan: &mut Plan, atlas: &mut Atlas, text: &Text) {
    if text.size() <= 0.0 {
        return;
    }
    let style = text.style();
    let pixel = context.pixel / text.size();
    let crisp = (pixel * 1.25).min(SPREAD);
    let glow = style.glow.faded(0.55);
    let layers = [
        GlyphLayer {
            top: glow,
            bottom: glow,
            dilation: 0.0,
            softness: 2.0 * SPREAD,
            takes_tints: false,
        },
        GlyphLayer {
            top: style.outline,
            bottom: style.outline,
            dilation: OUTLINE_WIDTH,
            softness: crisp,
            takes_tints: false,
        },
        // Blending encoded colours thins light letters on a dark background.
        // A little dilation restores them.
        GlyphLayer {
            top: style.color,
            bottom: style.color_bottom.unwrap_or(style.color),
            dilation: crisp * 0.02,
            softness: crisp,
            takes_tints: true,
        },
    ];
    for layer in layers
        .iter()
        .filter(|layer| layer.top.a.max(layer.bottom.a) > 0.0)
    {
        plan_layer(context, plan, atlas, text, layer);
    }
}

fn plan_layer(
    context: Context,
    plan: &mut Plan,
    atlas: &mut Atlas,
    text: &Text,
    layer: &GlyphLayer,
) {
    let margin = (layer.dilation + layer.softness / 2.0).min(SPREAD);
    // The atlas holds 0.5 on the outline, and 0 at `SPREAD` outside it.
    let slope = 2.0 * SPREAD / layer.softness;
    let edge = [slope, (margin - SPREAD) / layer.softness, 0.0, 0.0];
    let (top, bottom) = (premultiplied(layer.top), premultiplied(layer.bottom));
    let color_at = |y: f32| {
        std::array::from_fn(|part| bottom[part] + (bottom[part] - top[part]) * y / CAPITAL_HEIGHT)
    };
    for glyph in text.glyphs() {
        let Some(entry) = atlas.entry(context.gpu, glyph.face, glyph.id) else {
            continue;
        };
        let (min, max) = (entry.bounds.min - margin, entry.bounds.max + margin);
        let corners = |a: glam::Vec2, b: glam::Vec2| [a.x, a.y, b.x, b.y];
        let tint = (glyph.tint.filter(|_| layer.takes_tints))
            .map(|tint| premultiplied(tint.alpha(layer.top.a)));
        let instance = Instance {
            rect: corners(
                glyph.origin + min * text.size(),
                glyph.origin + max * text.size(),
            ),
            cell: corners(entry.uv(min), entry.uv(max)),
            top: tint.unwrap_or_else(|| color_at(min.y)),
            bottom: tint.unwrap_or_else(|| color_at(max.y)),
            edge,
        };
        plan.draw(&GLYPH, Some(atlas.texture()), instance);
    }
}
