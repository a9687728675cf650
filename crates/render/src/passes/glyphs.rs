//! Text, as one quad for each glyph and coat.

use bytemuck::{Pod, Zeroable};
use pomona_canvas::{Color, Text};

use super::{Context, Vector, premultiplied};
use crate::gpu::{Blend, Plan, Program, shader};
use crate::text::{Atlas, SPREAD};

pub(super) static INK: Program = Program::new::<Instance>(shader!("glyph"), "ink", Blend::Over);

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

/// One layer of paint. Lengths are in ems.
struct Coat {
    top: Color,
    bottom: Color,
    /// How far outside the letter it is half opaque.
    growth: f32,
    /// The width of its edge.
    softness: f32,
}

/// Each coat goes on every glyph before the next, so that no outline covers a neighbouring letter.
pub(super) fn plan(context: Context, plan: &mut Plan, atlas: &mut Atlas, text: &Text) {
    if text.size() <= 0.0 {
        return;
    }
    let style = text.style();
    let pixel = context.pixel / text.size();
    let crisp = (pixel * 1.25).min(SPREAD);
    let glow = style.glow.faded(0.55);
    let coats = [
        Coat {
            top: glow,
            bottom: glow,
            growth: 0.0,
            softness: 2.0 * SPREAD,
        },
        Coat {
            top: style.outline,
            bottom: style.outline,
            growth: OUTLINE_WIDTH,
            softness: crisp,
        },
        // Blending encoded colours thins light letters on a dark ground; a little growth restores them.
        Coat {
            top: style.color,
            bottom: style.color_bottom.unwrap_or(style.color),
            growth: crisp * 0.02,
            softness: crisp,
        },
    ];
    for coat in coats
        .iter()
        .filter(|coat| coat.top.a.max(coat.bottom.a) > 0.0)
    {
        plan_coat(context, plan, atlas, text, coat);
    }
}

fn plan_coat(context: Context, plan: &mut Plan, atlas: &mut Atlas, text: &Text, coat: &Coat) {
    let margin = (coat.growth + coat.softness / 2.0).min(SPREAD);
    // The atlas holds 0.5 on the outline, and 0 at `SPREAD` outside it.
    let slope = 2.0 * SPREAD / coat.softness;
    let edge = [slope, (margin - SPREAD) / coat.softness, 0.0, 0.0];
    let (top, bottom) = (premultiplied(coat.top), premultiplied(coat.bottom));
    let color_at = |y: f32| {
        std::array::from_fn(|part| bottom[part] + (bottom[part] - top[part]) * y / CAPITAL_HEIGHT)
    };
    for glyph in text.glyphs() {
        let Some(entry) = atlas.entry(context.gpu, glyph.face, glyph.id) else {
            continue;
        };
        let (min, max) = (entry.ink.min - margin, entry.ink.max + margin);
        let corners = |a: glam::Vec2, b: glam::Vec2| [a.x, a.y, b.x, b.y];
        let instance = Instance {
            rect: corners(
                glyph.origin + min * text.size(),
                glyph.origin + max * text.size(),
            ),
            cell: corners(entry.uv(min), entry.uv(max)),
            top: color_at(min.y),
            bottom: color_at(max.y),
            edge,
        };
        plan.draw(&INK, Some(atlas.texture()), instance);
    }
}
