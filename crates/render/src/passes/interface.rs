//! The interface pass: a layer's shapes, text, portraits and fruit icons, each covering those before it.

use pomona_canvas::{Item, Layer};

use super::fruit::FruitRenderer;
use super::glyphs::TextRenderer;
use super::{Context, outline, pictures, shapes};
use crate::damage::{Tiles, item_bounds};
use crate::gpu::{Gpu, Plan};
use crate::portraits::PortraitAtlas;

/// Draws layers, and owns the textures that they need.
pub(crate) struct LayerRenderer {
    pub fruit: FruitRenderer,
    pub portraits: PortraitAtlas,
    text: TextRenderer,
}

impl LayerRenderer {
    pub(crate) fn new(gpu: &Gpu) -> Self {
        Self {
            fruit: FruitRenderer::new(gpu),
            portraits: PortraitAtlas::new(),
            text: TextRenderer::new(gpu),
        }
    }

    pub(crate) fn start_frame(&mut self, context: Context) {
        self.fruit.start_frame(context);
        self.text.atlas.start_frame();
    }

    /// Whether glyphs were left out of this frame because the atlas was full.
    pub(crate) fn is_incomplete(&self) -> bool {
        self.text.atlas.has_overflowed()
    }

    /// Draws the parts of `layer` that lie in `tiles`.
    pub(crate) fn plan_layer(
        &mut self,
        context: Context,
        plan: &mut Plan,
        layer: &Layer,
        tiles: &Tiles,
    ) {
        for item in &layer.items {
            if tiles.touch(context.reach(item_bounds(item))) {
                self.plan_item(context, plan, item, tiles);
            }
        }
    }

    pub(crate) fn plan_item(
        &mut self,
        context: Context,
        plan: &mut Plan,
        item: &Item,
        tiles: &Tiles,
    ) {
        match item {
            Item::Shape(shape) => shapes::plan(context, plan, shape, tiles),
            Item::Text(text) => self.text.plan(context, plan, text, tiles),
            Item::Picture(picture) => {
                pictures::plan(context, plan, &mut self.portraits, picture, tiles);
            }
            Item::Fruit(icon) => {
                self.fruit.plan_icon(context, plan, icon, tiles);
                outline::plan_halo(context, plan, icon, 1.0, tiles);
            }
            Item::Outline(band) => outline::plan_band(context, plan, band, tiles),
        }
    }
}
