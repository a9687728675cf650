//! Which parts of the picture must be drawn again.
//!
//! On a software adapter the panels round the bucket cost more than the fruit, and they seldom
//! change. So Low keeps the last picture and redraws the world and whatever else has changed.

mod bounds;
mod diff;
mod tiles;

use pomona_canvas::{Item, Layer, Rect};

use crate::gpu::Region;
use crate::passes::Context;
pub(crate) use bounds::{item_bounds, shape_bounds, wave_bounds};
use tiles::Tiles;

/// Remembers what the retained picture shows, to find what the next frame changes.
#[derive(Default)]
pub(crate) struct DamageTracker {
    stage: Layer,
    ui: Layer,
    world: Vec<Region>,
}

/// The pixels to draw. Upright shapes, text and portraits are cut to fit them. Anything else lies
/// wholly inside or wholly outside.
pub(crate) struct Damage {
    tiles: Tiles,
    regions: Vec<Region>,
}

impl DamageTracker {
    /// Makes every portrait count as changed, once new textures have come for some.
    pub(crate) fn outdate_pictures(&mut self) {
        for item in self.stage.items.iter_mut().chain(&mut self.ui.items) {
            if let Item::Picture(picture) = item {
                picture.alpha = 0.0;
            }
        }
    }

    /// Where the frame differs from the one before it, given what has changed of its `backdrop`.
    pub(crate) fn update(&mut self, context: Context, backdrop: &[Region]) -> Damage {
        let (frame, mut tiles) = (context.frame, Tiles::none(context.size));
        let mut add = |&region: &Region| tiles.add(region);
        backdrop.iter().for_each(&mut add);
        self.world.iter().for_each(&mut add);
        self.world.clear();
        let reach = |bounds: Rect| context.reach(bounds);
        self.world.extend(bounds::world_bounds(frame).map(reach));
        self.world.iter().for_each(&mut add);
        for (old, new) in [(&mut self.stage, &frame.stage), (&mut self.ui, &frame.ui)] {
            diff::diff_and_update(&mut old.items, &new.items, |item| {
                add(&reach(item_bounds(item)))
            });
        }
        let items = frame.stage.items.iter().chain(&frame.ui.items);
        let uncut = items.filter(|item| !can_be_cut(item));
        take_in_whole(&mut tiles, uncut.map(item_bounds).map(reach).collect());
        Damage::of(tiles)
    }
}

fn can_be_cut(item: &Item) -> bool {
    match item {
        Item::Shape(shape) => shape.rotation == 0.0,
        Item::Text(_) | Item::Picture(_) => true,
        Item::Fruit(_) | Item::Outline(_) => false,
    }
}

/// Grows `tiles` until each of `regions` is either covered or untouched.
fn take_in_whole(tiles: &mut Tiles, mut regions: Vec<Region>) {
    loop {
        let before = tiles.clone();
        let touched = regions.extract_if(.., |region| before.touch(*region));
        touched.for_each(|region| tiles.add(region));
        if *tiles == before {
            return;
        }
    }
}

impl Damage {
    pub(crate) fn whole(context: Context) -> Self {
        let mut tiles = Tiles::none(context.size);
        tiles.add(Region::whole(context.size));
        Self::of(tiles)
    }

    fn of(tiles: Tiles) -> Self {
        let regions = tiles.regions();
        Self { tiles, regions }
    }

    /// They do not overlap.
    pub(crate) fn regions(&self) -> &[Region] {
        &self.regions
    }

    pub(crate) fn touches(&self, region: Region) -> bool {
        self.tiles.touch(region)
    }

    /// Calls `draw` with each damaged part of `region`.
    pub(crate) fn cut(&self, region: Region, mut draw: impl FnMut(Region)) {
        if !self.touches(region) {
            return;
        }
        if self.tiles.cover(region) {
            return draw(region);
        }
        let parts = self.regions.iter().map(|other| other.intersection(region));
        parts.filter(|part| !part.is_empty()).for_each(draw);
    }
}
