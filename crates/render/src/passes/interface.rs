//! The interface pass: a layer's shapes, text, portraits and fruit icons, each covering those before it.

use pomona_canvas::{Item, Layer};

use super::fruit::FruitRenderer;
use super::{Context, glyphs, outline, pictures, shapes};
use crate::damage::Damage;
use crate::gpu::{Gpu, Plan, Region};
use crate::portraits::PortraitTextures;
use crate::text::Atlas;

/// Draws layers, and owns the textures that they need.
pub(crate) struct LayerRenderer {
    pub fruit: FruitRenderer,
    pub portraits: PortraitTextures,
    atlas: Atlas,
    /// The pixels that each item of the current layer may touch. Kept for its memory.
    reach: Vec<Region>,
}

impl LayerRenderer {
    pub(crate) fn new(gpu: &Gpu) -> Self {
        Self {
            fruit: FruitRenderer::new(gpu),
            portraits: PortraitTextures::new(),
            atlas: Atlas::new(gpu),
            reach: Vec::new(),
        }
    }

    pub(crate) fn start_frame(&mut self) {
        self.fruit.start_frame();
        self.atlas.start_frame();
    }

    /// Whether glyphs were left out of this frame because the atlas was full.
    pub(crate) fn is_incomplete(&self) -> bool {
        self.atlas.has_overflowed()
    }

    /// Draws the parts of `layer` that lie in `damage`.
    pub(crate) fn plan_layer(
        &mut self,
        context: Context,
        plan: &mut Plan,
        layer: &Layer,
        damage: &Damage,
    ) {
        self.reach.clear();
        self.reach.extend(damage.reach_of(layer));
        for &region in damage.regions() {
            plan.clip(region);
            for (index, item) in layer.items.iter().enumerate() {
                if self.reach[index].overlaps(region) {
                    plan.hold(self.reach[index], |plan| {
                        self.plan_item(context, plan, item)
                    });
                }
            }
            plan.release();
        }
    }

    fn plan_item(&mut self, context: Context, plan: &mut Plan, item: &Item) {
        match item {
            Item::Shape(shape) => shapes::plan(plan, shape, context.pixel),
            Item::Text(text) => glyphs::plan(context, plan, &mut self.atlas, text),
            Item::Picture(picture) => pictures::plan(context, plan, &mut self.portraits, picture),
            Item::Fruit(icon) => {
                self.fruit.plan_icon(context, plan, icon);
                outline::plan_halo(plan, icon, icon.center, 1.0);
            }
            Item::Outline(band) => outline::plan_band(plan, band, band.center, 1.0),
        }
    }
}
