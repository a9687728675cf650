//! The backdrop pass: sky, scenery and the bucket, cached for as long as they do not change.

use glam::Vec2;
use pomona_canvas::{Bucket, Camera, Frame, Mood};

use super::bucket::BucketGeometry;
use super::{Context, Screen, bloom, shapes, transfer};
use crate::damage::Tiles;
use crate::gpu::{Blend, Plan, Program, Region, Texture, shader};
use crate::scenery::{self, Palette};

const SOURCE: &str = shader!("screen", "backdrop");
pub(super) static SKY: Program = Program::new::<Screen>(SOURCE, "fs_sky", Blend::Replace);
pub(super) static GRADED: Program = Program::new::<Screen>(SOURCE, "fs_graded", Blend::Replace);
pub(super) static ANIMATED: Program = Program::new::<Screen>(SOURCE, "fs_animated", Blend::Replace);

/// On Low the bucket is painted again only when its danger moves by one of this many steps.
const DANGER_STEPS: f32 = 6.0;
const HIGH_CONTRAST_BRIGHTNESS: f32 = 0.35;

/// Three pictures, each painted from the one before. Only Low uses the last two.
#[derive(Default)]
pub(crate) struct Backdrop {
    scenery: Cached<(Mood, Vec2)>,
    /// The scenery under the weather.
    graded: Cached<Grade>,
    /// That, with the bucket.
    still: Cached<Editions>,
    /// That of the last frame on Low.
    bucket: Option<(Bucket, Camera)>,
    editions: Editions,
}

/// Numbers that change whenever the scenery or the bucket looks different.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Editions {
    pub scenery: u64,
    pub bucket: u64,
    /// The pixels that the bucket takes.
    pub bucket_reach: Region,
}

/// All that the graded scenery depends on.
#[derive(Clone, Copy, PartialEq)]
struct Grade {
    size: Vec2,
    backdrop: pomona_canvas::Backdrop,
    high_contrast: bool,
}

impl Backdrop {
    /// Covers `target` with the moving backdrop, and leaves later draws going to it.
    pub(crate) fn plan_animated(&mut self, context: Context, plan: &mut Plan, target: &Texture) {
        let scenery = self.scenery(context, plan, target);
        plan.cleared_target(target);
        plan.draw(&ANIMATED, Some(&scenery), grading(context.frame));
        if let Some(bucket) = &context.frame.bucket {
            BucketGeometry::new(bucket, context.camera, context.pixel).plan(context, plan);
        }
    }

    /// The still backdrop for a target like `like`, which Low copies into a tile before it draws over it.
    pub(crate) fn background(
        &mut self,
        context: Context,
        plan: &mut Plan,
        like: &Texture,
    ) -> (Texture, Editions) {
        let frame = context.frame;
        let grade = Grade {
            size: frame.size,
            backdrop: frame.backdrop,
            high_contrast: frame.high_contrast,
        };
        let (graded, is_regraded) = self.graded(context, plan, like, grade);
        let bucket = frame.bucket.as_ref().map(|it| (stepped(it), frame.camera));
        let geometry = |bucket: &Option<(Bucket, Camera)>| {
            let (bucket, camera) = bucket.as_ref()?;
            Some(BucketGeometry::new(bucket, *camera, context.pixel))
        };
        self.editions.scenery += u64::from(is_regraded);
        if is_regraded || bucket != self.bucket {
            let bounds = geometry(&bucket).and_then(|it| it.bounds());
            self.editions.bucket += 1;
            self.editions.bucket_reach =
                bounds.map_or_else(Region::default, |it| context.reach(it));
            self.bucket = bucket;
        }
        let (still, is_stale) = self.still.get(context, like, self.editions);
        if is_stale {
            transfer::plan(plan, &graded, &still);
            geometry(&self.bucket).inspect(|it| it.plan(context, plan));
        }
        (still, self.editions)
    }

    /// The scenery under the weather, and whether it has just been painted.
    fn graded(
        &mut self,
        context: Context,
        plan: &mut Plan,
        like: &Texture,
        grade: Grade,
    ) -> (Texture, bool) {
        let scenery = self.scenery(context, plan, like);
        let (graded, is_stale) = self.graded.get(context, like, grade);
        if is_stale {
            plan.cleared_target(&graded);
            plan.draw(&GRADED, Some(&scenery), grading(context.frame));
        }
        (graded, is_stale)
    }

    fn scenery(&mut self, context: Context, plan: &mut Plan, like: &Texture) -> Texture {
        let key = (context.frame.backdrop.mood, context.frame.size);
        let (scenery, is_stale) = self.scenery.get(context, like, key);
        if is_stale {
            plan_scenery(context, plan, &scenery);
        }
        scenery
    }
}

fn stepped(bucket: &Bucket) -> Bucket {
    Bucket {
        danger: (bucket.danger * DANGER_STEPS).round() / DANGER_STEPS,
        ..bucket.clone()
    }
}

fn plan_scenery(context: Context, plan: &mut Plan, target: &Texture) {
    let mood = context.frame.backdrop.mood;
    let palette = Palette::of(mood);
    let has_scenery = mood != Mood::Plain;
    plan.cleared_target(target);
    plan.draw(
        &SKY,
        None,
        [
            palette.zenith.to_array(),
            palette.horizon.alpha(has_scenery.into()).to_array(),
        ],
    );
    if !has_scenery {
        return;
    }
    let everywhere = &Tiles::all(context.size);
    for shape in scenery::night_market(context.frame.size, mood).shapes() {
        shapes::plan(context, plan, shape, everywhere);
    }
    // Menus set words straight on the backdrop, so there it is blurred.
    if !matches!(mood, Mood::Orchard | Mood::Title) {
        bloom::defocus(context, plan, target);
    }
}

fn grading(frame: &Frame) -> Screen {
    let backdrop = frame.backdrop;
    let contrast = if frame.high_contrast {
        HIGH_CONTRAST_BRIGHTNESS
    } else {
        1.0
    };
    let brightness = (1.0 - backdrop.dim).clamp(0.0, 1.0) * contrast;
    let drifting = Palette::of(backdrop.mood).neon[0];
    [
        backdrop.tint.to_array(),
        drifting.alpha(brightness).to_array(),
    ]
}

/// A texture, and the key that it was last painted for.
struct Cached<K> {
    texture: Option<Texture>,
    painted: Option<(K, Texture)>,
}

impl<K> Default for Cached<K> {
    fn default() -> Self {
        Self {
            texture: None,
            painted: None,
        }
    }
}

impl<K: PartialEq> Cached<K> {
    /// A texture of the size and format of `like`, and whether it must now be painted to show `key`.
    fn get(&mut self, context: Context, like: &Texture, key: K) -> (Texture, bool) {
        let texture = Texture::cached(
            &mut self.texture,
            context.gpu,
            "backdrop",
            like.size(),
            like.format(),
        );
        let wanted = Some((key, texture.clone()));
        let is_stale = self.painted != wanted;
        self.painted = wanted;
        (texture, is_stale)
    }
}
