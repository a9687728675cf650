//! Which parts of the picture must be drawn again.
//!
//! On a software adapter the panels round the bucket cost more than the fruit, and they seldom
//! change. So Low keeps the last picture and redraws the world and whatever else has changed.

use std::f32::consts::SQRT_2;

use glam::{UVec2, Vec2};
use pomona_canvas::{Frame, Fruit, Item, Layer, Outline, Rect, Shape};

use crate::gpu::Region;
use crate::passes::outline::{BAND_HALO, FRUIT_HALO};

/// Each region costs its own draw calls. With more than this, the nearest are joined.
const MAX_REGIONS: usize = 8;
/// How many items may come or go at one place before the rest of a layer counts as changed.
const LOOKAHEAD: usize = 48;
/// Pixels added all round, for soft edges.
const MARGIN: f32 = 2.0;
/// Radii from its centre that an unsquashed fruit's stalk or flames can reach.
const FRUIT_REACH: f32 = 1.6;
/// Ems that glyphs, outline and glow can reach past measured text.
const TEXT_REACH: f32 = 0.35;

/// Remembers what the retained picture shows, to find what the next frame changes.
#[derive(Default)]
pub(crate) struct DamageTracker {
    stage: Layer,
    ui: Layer,
    world: Option<Rect>,
}

/// Regions of a target that do not overlap.
pub(crate) struct Damage {
    size: UVec2,
    /// The target's pixels to a logical one.
    scale: Vec2,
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

    /// Where `frame` differs from the frame before it, given what has changed of its `backdrop`.
    pub(crate) fn update(
        &mut self,
        frame: &Frame,
        size: UVec2,
        backdrop: Option<Region>,
    ) -> Damage {
        let mut damage = Damage {
            regions: backdrop.into_iter().collect(),
            ..Damage::whole(frame, size)
        };
        let world = world_bounds(frame);
        // The world is one region, so that its fruit stays one draw call.
        if let Some(both) = world.into_iter().chain(self.world).reduce(Rect::union) {
            damage.add(both);
        }
        self.world = world;
        for (old, new) in [(&mut self.stage, &frame.stage), (&mut self.ui, &frame.ui)] {
            diff_and_update(&mut old.items, &new.items, |item| {
                damage.add(item_bounds(item))
            });
        }
        damage
    }
}

impl Damage {
    pub(crate) fn whole(frame: &Frame, size: UVec2) -> Self {
        Self {
            size,
            scale: size.as_vec2() / frame.size,
            regions: vec![Region::whole(size)],
        }
    }

    pub(crate) fn regions(&self) -> &[Region] {
        &self.regions
    }

    /// The pixels that each item of `layer` may touch, in order.
    pub(crate) fn reach_of(&self, layer: &Layer) -> impl Iterator<Item = Region> {
        layer
            .items
            .iter()
            .map(|item| self.pixels(item_bounds(item)))
    }

    /// The pixels that something within `rect` may touch.
    pub(crate) fn pixels(&self, rect: Rect) -> Region {
        let on_target = |point: Vec2| point.as_uvec2().min(self.size);
        Region {
            min: on_target(rect.min * self.scale - MARGIN),
            max: on_target(rect.max * self.scale + (MARGIN + 1.0)),
        }
    }

    fn add(&mut self, rect: Rect) {
        let mut region = self.pixels(rect);
        if region.area() == 0 {
            return;
        }
        while let Some(index) = self.next_to_join(region) {
            region = region.union(self.regions.swap_remove(index));
        }
        self.regions.push(region);
    }

    fn next_to_join(&self, region: Region) -> Option<usize> {
        let growth =
            |&index: &usize| region.union(self.regions[index]).area() - self.regions[index].area();
        let nearest = || {
            (0..self.regions.len())
                .min_by_key(growth)
                .filter(|_| self.regions.len() >= MAX_REGIONS)
        };
        self.regions
            .iter()
            .position(|other| other.overlaps(region))
            .or_else(nearest)
    }
}

/// Makes `old` equal to `new`, and calls `changed` as [`for_each_change`] does. What they share at
/// either end, which is most of a layer, is not copied.
fn diff_and_update<T: Clone + PartialEq>(old: &mut Vec<T>, new: &[T], changed: impl FnMut(&T)) {
    let same = |(was, is): &(&T, &T)| was == is;
    let start = old.iter().zip(new).take_while(same).count();
    let from_end = old[start..].iter().rev().zip(new[start..].iter().rev());
    let end = from_end.take_while(same).count();
    let (gone, come) = (start..old.len() - end, &new[start..new.len() - end]);
    for_each_change(&old[gone.clone()], come, changed);
    old.splice(gone, come.iter().cloned());
}

/// Calls `changed` with every item of either list that is left over when equal items are paired
/// in order. Since the pairs keep their order, the picture can differ only under those items.
fn for_each_change<T: PartialEq>(mut old: &[T], mut new: &[T], mut changed: impl FnMut(&T)) {
    while let ([was, old_rest @ ..], [is, new_rest @ ..]) = (old, new) {
        let distance =
            |item, list: &[T]| list.iter().take(LOOKAHEAD).position(|other| other == item);
        if was == is {
            (old, new) = (old_rest, new_rest);
            continue;
        }
        let (gone, come) = match (distance(is, old), distance(was, new)) {
            (Some(gone), Some(come)) if come < gone => (0, come),
            (Some(gone), _) => (gone, 0),
            (None, Some(come)) => (0, come),
            (None, None) => (1, 1),
        };
        old[..gone]
            .iter()
            .chain(&new[..come])
            .for_each(&mut changed);
        (old, new) = (&old[gone..], &new[come..]);
    }
    old.iter().chain(new).for_each(changed);
}

fn square(center: Vec2, reach: f32) -> Rect {
    Rect::from_center(center, Vec2::splat(2.0 * reach))
}

fn fruit_reach(fruit: &Fruit) -> f32 {
    let body = fruit.radius * FRUIT_REACH / (1.0 - fruit.squash.abs().min(0.5));
    body.max(fruit.radius + FRUIT_HALO)
}

fn band_reach(band: &Outline) -> f32 {
    band.radius + band.thickness * (1.0 + BAND_HALO)
}

/// With its glow and blur.
pub(crate) fn shape_bounds(shape: &Shape) -> Rect {
    // The padding is square about the shape, so its corners reach farther once it turns.
    let turned = if shape.rotation == 0.0 { 1.0 } else { SQRT_2 };
    shape.bounds().inset(-shape.glow.max(shape.blur) * turned)
}

fn item_bounds(item: &Item) -> Rect {
    match item {
        Item::Shape(shape) => shape_bounds(shape),
        Item::Text(text) => text.bounds().inset(-text.size() * TEXT_REACH),
        Item::Picture(picture) => picture.rect,
        Item::Fruit(icon) => square(icon.center, fruit_reach(icon)),
        Item::Outline(band) => square(band.center, band_reach(band)),
    }
}

/// On the screen.
fn world_bounds(frame: &Frame) -> Option<Rect> {
    let fruits = frame
        .fruits
        .iter()
        .map(|fruit| (fruit.center, fruit_reach(fruit)));
    let outlines = frame
        .outlines
        .iter()
        .map(|band| (band.center, band_reach(band)));
    let particles = frame
        .particles
        .iter()
        .map(|particle| (particle.center, particle.radius * particle.stretch.max(1.0)));
    let waves = frame
        .shockwaves
        .iter()
        .map(|wave| (wave.center, wave.radius));
    let on_screen = |(center, reach): (Vec2, f32)| {
        square(frame.camera.to_screen(center), reach * frame.camera.zoom)
    };
    fruits
        .chain(outlines)
        .chain(particles)
        .chain(waves)
        .map(on_screen)
        .reduce(Rect::union)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn changes(old: &str, new: &str) -> String {
        let mut changed = String::new();
        let mut shown = old.as_bytes().to_vec();
        diff_and_update(&mut shown, new.as_bytes(), |&letter| {
            changed.push(letter.into())
        });
        assert_eq!(shown, new.as_bytes());
        changed
    }

    #[test]
    fn only_what_came_went_or_changed_places_counts_as_changed() {
        assert_eq!(changes("abcd", "abcd"), "");
        assert_eq!(changes("abcd", "abXYcd"), "XY");
        assert_eq!(changes("abcd", "ad"), "bc");
        assert_eq!(changes("abcd", "aXcdY"), "bXY");
        assert_eq!(changes("abcd", "bcda"), "aa");
        assert_eq!(changes("", "ab"), "ab");
        assert_eq!(changes("aa", "aaa"), "a");
    }
}
