//! Text, as one quad for each glyph and layer.

use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec4};
use pomona_canvas::{Color, Glyph, Rect, Text};

use super::{Context, Vector, pair, premultiplied};
use crate::damage::Tiles;
use crate::gpu::{Blend, Gpu, Plan, Program, Region, shader};
use crate::text::{Atlas, Entry, SPREAD, UV_PER_EM};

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
    quad: Vector,
    to_atlas: Vector,
    color: Vector,
    gradient: Vector,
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

pub(super) struct TextRenderer {
    pub atlas: Atlas,
    /// Those of the text in hand. Both lists are kept for their memory.
    glyphs: Vec<(Glyph, Entry)>,
    instances: Vec<Instance>,
}

impl TextRenderer {
    pub(super) fn new(gpu: &Gpu) -> Self {
        Self {
            atlas: Atlas::new(gpu),
            glyphs: Vec::new(),
            instances: Vec::new(),
        }
    }

    /// Each layer goes on every glyph before the next, so that no outline covers a neighbouring
    /// letter.
    pub(super) fn plan(&mut self, context: Context, plan: &mut Plan, text: &Text, tiles: &Tiles) {
        if text.size() <= 0.0 {
            return;
        }
        self.glyphs.clear();
        self.glyphs.extend(text.glyphs().filter_map(|glyph| {
            Some((glyph, self.atlas.entry(context.gpu, glyph.face, glyph.id)?))
        }));
        self.instances.clear();
        let mut reach = Region::default();
        let is_seen = |layer: &GlyphLayer| layer.top.a.max(layer.bottom.a) > 0.0;
        for layer in layers(context, text).into_iter().filter(is_seen) {
            for (glyph, entry) in &self.glyphs {
                let (rect, whole) = layer.on(glyph, entry, text.size());
                tiles.cut(context.pixels(rect), |part| {
                    let quad = context.corners(part, Vec2::ZERO);
                    self.instances.push(Instance { quad, ..whole });
                    reach = reach.union(part);
                });
            }
        }
        if !reach.is_empty() {
            plan.draw_within(
                Some(reach),
                &GLYPH,
                Some(self.atlas.texture()),
                &self.instances,
            );
        }
    }
}

fn layers(context: Context, text: &Text) -> [GlyphLayer; 3] {
    let style = text.style();
    let pixel = context.pixel / text.size();
    let crisp = (pixel * 1.25).min(SPREAD);
    let glow = style.glow.faded(0.55);
    [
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
    ]
}

impl GlyphLayer {
    /// Where it lies on a glyph of `size` logical pixels to the em, and what draws it there.
    fn on(&self, glyph: &Glyph, entry: &Entry, size: f32) -> (Rect, Instance) {
        let margin = (self.dilation + self.softness / 2.0).min(SPREAD);
        let rect = Rect {
            min: glyph.origin + (entry.bounds.min - margin) * size,
            max: glyph.origin + (entry.bounds.max + margin) * size,
        };
        let tint = glyph.tint.filter(|_| self.takes_tints);
        let [top, bottom] = tint
            .map_or([self.top, self.bottom], |tint| [tint.alpha(self.top.a); 2])
            .map(|color| Vec4::from(premultiplied(color)));
        let gradient = (bottom - top) / (CAPITAL_HEIGHT * size);
        // The atlas holds 0.5 on the outline, and 0 at `SPREAD` outside it.
        let slope = 2.0 * SPREAD / self.softness;
        let instance = Instance {
            quad: pair(rect.min, rect.max),
            to_atlas: pair(
                entry.uv(-glyph.origin / size),
                Vec2::splat(UV_PER_EM / size),
            ),
            color: (bottom - gradient * glyph.origin.y).into(),
            gradient: gradient.into(),
            edge: [slope, (margin - SPREAD) / self.softness, 0.0, 0.0],
        };
        (rect, instance)
    }
}
