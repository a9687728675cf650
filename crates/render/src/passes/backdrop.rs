//! The backdrop pass: sky, scenery and the bucket, painted as seldom as can be.

use glam::Vec2;
use pomona_canvas::{Bucket, Camera, Frame, Mood, Rect};

use super::bucket::Glassware;
use super::{Context, Screen, bloom, shapes};
use crate::damage::Damage;
use crate::gpu::{Blend, Plan, Program, Region, Texture, shader};
use crate::scenery::{self, Palette};

const SOURCE: &str = shader!("screen", "backdrop");
pub(super) static SKY: Program = Program::new::<Screen>(SOURCE, "sky", Blend::Replace);
pub(super) static STILL: Program = Program::new::<Screen>(SOURCE, "still", Blend::Replace);
pub(super) static LIVING: Program = Program::new::<Screen>(SOURCE, "living", Blend::Replace);

/// On Low the bucket is painted again only when its danger moves by one of this many steps.
const DANGER_STEPS: f32 = 6.0;
const HIGH_CONTRAST_BRIGHTNESS: f32 = 0.35;

/// Three pictures, each painted from the one before. Only Low uses the last two.
#[derive(Default)]
pub(crate) struct Backdrop {
    scenery: Cached<(Mood, Vec2)>,
    /// The scenery under the weather.
    graded: Cached<Grade>,
    /// That, with the bucket on it.
    still: Cached<Option<(Bucket, Camera)>>,
    /// Where on `still` the bucket is.
    bucket_bounds: Option<Rect>,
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
    pub(crate) fn plan_living(&mut self, context: Context, plan: &mut Plan, target: &Texture) {
        let scenery = self.scenery(context, plan, target);
        plan.fresh_target(target);
        plan.draw(&LIVING, Some(&scenery), grading(context.frame));
        Glassware::of(context).plan(plan, context.pixel);
    }

    /// The still backdrop for a target like `like`, and the part of it that has just been painted.
    pub(crate) fn still(
        &mut self,
        context: Context,
        plan: &mut Plan,
        like: &Texture,
    ) -> (Texture, Option<Region>) {
        let frame = context.frame;
        let scenery = self.scenery(context, plan, like);
        let grade = Grade {
            size: frame.size,
            backdrop: frame.backdrop,
            high_contrast: frame.high_contrast,
        };
        let (graded, is_regraded) = self.graded.get(context, like, grade);
        if is_regraded {
            plan.fresh_target(&graded);
            plan.draw(&STILL, Some(&scenery), grading(frame));
        }
        let stepped = |bucket: &Bucket| Bucket {
            danger: (bucket.danger * DANGER_STEPS).round() / DANGER_STEPS,
            ..bucket.clone()
        };
        let bucket = frame
            .bucket
            .as_ref()
            .map(|bucket| (stepped(bucket), frame.camera));
        let (still, has_moved) = self.still.get(context, like, bucket);
        if !is_regraded && !has_moved {
            return (still, None);
        }
        let glassware = Glassware::of(context);
        let was = std::mem::replace(&mut self.bucket_bounds, glassware.bounds());
        let stale = match was
            .into_iter()
            .chain(self.bucket_bounds)
            .reduce(Rect::union)
        {
            Some(both) if !is_regraded => Damage::whole(frame, like.size()).pixels(both),
            _ => Region::whole(like.size()),
        };
        plan.copy(&graded, &still, stale);
        plan.target(&still);
        glassware.plan(plan, context.pixel);
        (still, Some(stale).filter(|stale| stale.area() > 0))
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

fn plan_scenery(context: Context, plan: &mut Plan, target: &Texture) {
    let mood = context.frame.backdrop.mood;
    let palette = Palette::of(mood);
    let has_scenery = mood != Mood::Plain;
    plan.fresh_target(target);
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
    for shape in scenery::night_market(context.frame.size, mood).shapes() {
        shapes::plan(plan, shape, context.pixel);
    }
    // Menus set words straight on the backdrop, so there it steps back out of focus.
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
        let texture = Texture::kept(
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
