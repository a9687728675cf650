//! Which parts of the picture must be drawn again.
//!
//! On a software adapter, shading a pixel costs some twenty times as much as copying it. So Low keeps
//! a picture of all that holds still, mends the tiles of it that change, and copies it to the target.
//! Only what is in motion, and whatever lies over that, is drawn on the copy.

mod bounds;
mod prints;
mod tiles;

use pomona_canvas::{Fingerprint, Item};
use rustc_hash::FxHashMap;

use crate::gpu::Region;
use crate::passes::backdrop::Editions;
use crate::passes::{Context, fruit, outline, shake};
pub(crate) use bounds::{item_bounds, shape_bounds};
use prints::{Prints, followed_by};
pub(crate) use tiles::Tiles;

/// Frames for which an item must stand before it is kept. Putting one on the kept picture, or taking
/// it off, means drawing all that lies under it, which a short pause would not repay.
const SETTLED_AGE: u8 = 3;

/// Remembers what the kept picture shows.
pub(crate) struct DamageTracker {
    /// In each tile the scenery, the world, and the interface up to the first thing that moves there.
    kept: Prints,
    /// For how many frames each item of the interface has stood unchanged, by its fingerprint.
    ages: FxHashMap<u64, u8>,
    /// Counts the times that portraits have changed their look.
    portrait_edition: u64,
}

/// What to draw in one frame.
pub(crate) struct Damage {
    /// The tiles of the kept picture to draw again.
    pub stale: Tiles,
    /// The box round the world, at rest.
    pub world: Region,
    /// The tiles under particles, rings and a shaking world, where none of the interface is kept.
    effects: Tiles,
    /// The reach of each item of the interface, and whether it is moving.
    items: Vec<(Region, bool)>,
}

impl DamageTracker {
    pub(crate) fn new() -> Self {
        Self {
            kept: Prints::unknown(),
            ages: FxHashMap::default(),
            portrait_edition: 0,
        }
    }

    /// Makes every portrait count as changed, once new textures have come for some.
    pub(crate) fn outdate_pictures(&mut self) {
        self.portrait_edition += 1;
    }

    /// What the frame needs, which is then taken as drawn.
    pub(crate) fn update(&mut self, context: Context, backdrop: Editions) -> Damage {
        let all = Tiles::all(context.size);
        let (mut wanted, world) = self.world(context, backdrop, &all);
        let mut effects = Tiles::none(context.size);
        effects.add(shake::reach(context, world));
        bounds::effect_bounds(context).for_each(|bounds| effects.add(context.reach(bounds)));
        let (layer, mut still) = (&context.frame.ui, all.without(&effects));
        let mut ages = FxHashMap::with_capacity_and_hasher(layer.items.len(), <_>::default());
        let mut items = Vec::with_capacity(layer.items.len());
        for item in &layer.items {
            let (reach, print) = (context.reach(item_bounds(item)), self.print(item));
            let age = self.ages.get(&print).map_or(0, |age| age.saturating_add(1));
            ages.insert(print, age);
            let is_moving = age < SETTLED_AGE;
            if is_moving {
                still.remove(reach);
            } else {
                wanted.add(&still, reach, print);
            }
            items.push((reach, is_moving));
        }
        self.ages = ages;
        Damage {
            stale: self.kept.change_to(wanted, &all),
            world,
            effects,
            items,
        }
    }

    /// The bucket, the stage, the fruit and its bands, and the box round them.
    fn world(&self, context: Context, backdrop: Editions, all: &Tiles) -> (Prints, Region) {
        let (mut prints, mut whole) = (Prints::bare(backdrop.scenery), Region::default());
        let mut add = |reach, print| {
            prints.add(all, reach, print);
            whole = whole.union(reach);
        };
        add(backdrop.bucket_reach, backdrop.bucket);
        for item in &context.frame.stage.items {
            add(context.reach(item_bounds(item)), self.print(item));
        }
        for fruit in fruit::in_sight(context) {
            let bounds = bounds::fruit_bounds(&fruit, context.camera.zoom);
            add(context.reach(bounds), fruit.fingerprint());
        }
        for band in outline::on_screen(context) {
            add(
                context.reach(outline::band_bounds(&band)),
                band.fingerprint(),
            );
        }
        (prints, whole)
    }

    fn print(&self, item: &Item) -> u64 {
        match item {
            Item::Picture(_) => followed_by(item.fingerprint(), self.portrait_edition),
            _ => item.fingerprint(),
        }
    }
}

impl Damage {
    /// Calls `draw` with the number of each item of the interface that goes on the kept picture,
    /// and the tiles in which it does.
    pub(crate) fn kept_items(&self, mut draw: impl FnMut(usize, &Tiles)) {
        let mut tiles = self.stale.without(&self.effects);
        for (index, &(reach, is_moving)) in self.items.iter().enumerate() {
            if is_moving {
                tiles.remove(reach);
            } else if tiles.touch(reach) {
                draw(index, &tiles);
            }
        }
    }

    /// The same for those that go on its copy.
    pub(crate) fn passing_items(&self, mut draw: impl FnMut(usize, &Tiles)) {
        let mut tiles = self.effects.clone();
        for (index, &(reach, is_moving)) in self.items.iter().enumerate() {
            if is_moving {
                tiles.add(reach);
            }
            if tiles.touch(reach) {
                draw(index, &tiles);
            }
        }
    }
}
