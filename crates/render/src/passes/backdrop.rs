//! The backdrop pass: sky, scenery and the bucket, painted as seldom as can be.

use glam::Vec2;
use pomona_canvas::{Bucket, Camera, Frame, Mood};

use super::{Context, Screen, bloom, bucket, shapes, transfer};
use crate::gpu::{Blend, Plan, Program, Texture, shader};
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
    still: Cached<(Grade, Option<(Bucket, Camera)>)>,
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
        bucket::plan(context, plan);
    }

    /// The still backdrop for a target like `like`, and whether it has just been painted.
    pub(crate) fn still(
        &mut self,
        context: Context,
        plan: &mut Plan,
        like: &Texture,
    ) -> (Texture, bool) {
        let frame = context.frame;
        let scenery = self.scenery(context, plan, like);
        let grade = Grade {
            size: frame.size,
            backdrop: frame.backdrop,
            high_contrast: frame.high_contrast,
        };
        let (graded, _) = self.graded.get(context, like, grade, |texture| {
            plan.fresh_target(texture);
            plan.draw(&STILL, Some(&scenery), grading(frame));
        });
        let stepped = |bucket: &Bucket| Bucket {
            danger: (bucket.danger * DANGER_STEPS).round() / DANGER_STEPS,
            ..bucket.clone()
        };
        let bucket = frame
            .bucket
            .as_ref()
            .map(|bucket| (stepped(bucket), frame.camera));
        self.still.get(context, like, (grade, bucket), |texture| {
            transfer::plan(plan, &graded, texture);
            bucket::plan(context, plan);
        })
    }

    fn scenery(&mut self, context: Context, plan: &mut Plan, like: &Texture) -> Texture {
        let key = (context.frame.backdrop.mood, context.frame.size);
        let paint = |texture: &Texture| plan_scenery(context, plan, texture);
        self.scenery.get(context, like, key, paint).0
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
    /// A texture of the size and format of `like`. If it does not show `key`, `paint` is called
    /// and the flag is true.
    fn get(
        &mut self,
        context: Context,
        like: &Texture,
        key: K,
        paint: impl FnOnce(&Texture),
    ) -> (Texture, bool) {
        let texture = Texture::kept(
            &mut self.texture,
            context.gpu,
            "backdrop",
            like.size(),
            like.format(),
        );
        let wanted = Some((key, texture.clone()));
        let is_stale = self.painted != wanted;
        if is_stale {
            paint(&texture);
            self.painted = wanted;
        }
        (texture, is_stale)
    }
}
