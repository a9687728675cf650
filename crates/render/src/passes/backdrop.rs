//! The backdrop pass: sky, scenery and the bucket, painted as seldom as can be.

use glam::Vec2;
use pomona_canvas::{Bucket, Camera, Frame, Mood, Quality};

use super::{Context, Screen, bucket, shapes, transfer};
use crate::gpu::{Blend, Plan, Program, Texture, shader};
use crate::scenery::{self, Palette};

const SOURCE: &str = shader!("screen", "backdrop");
pub(super) static SKY: Program = Program::new::<Screen>(SOURCE, "sky", Blend::Replace);
pub(super) static STILL: Program = Program::new::<Screen>(SOURCE, "still", Blend::Replace);
pub(super) static LIVING: Program = Program::new::<Screen>(SOURCE, "living", Blend::Replace);

const HIGH_CONTRAST_BRIGHTNESS: f32 = 0.35;

#[derive(Default)]
pub(crate) struct Backdrop {
    scenery: Cached<(Mood, Vec2)>,
    /// On Low, the scenery with the weather and the bucket on it.
    still: Cached<Still>,
}

/// All that the finished backdrop depends on when nothing in it moves.
#[derive(PartialEq)]
struct Still {
    size: Vec2,
    backdrop: pomona_canvas::Backdrop,
    high_contrast: bool,
    bucket: Option<(Bucket, Camera)>,
}

impl Backdrop {
    /// Covers `target`, and leaves later draws going to it.
    pub(crate) fn plan(&mut self, context: Context, plan: &mut Plan, target: &Texture) {
        let frame = context.frame;
        let scenery = self.scenery.get(
            context,
            target,
            (frame.backdrop.mood, frame.size),
            |texture| {
                plan.fresh_target(texture);
                plan_scenery(context, plan);
            },
        );
        let finish = |plan: &mut Plan, program: &'static Program, texture: &Texture| {
            plan.fresh_target(texture);
            plan.draw(program, Some(&scenery), grading(frame));
            bucket::plan(context, plan);
        };
        if frame.quality > Quality::Low {
            return finish(plan, &LIVING, target);
        }
        let key = Still {
            size: frame.size,
            backdrop: frame.backdrop,
            high_contrast: frame.high_contrast,
            bucket: frame.bucket.clone().map(|bucket| (bucket, frame.camera)),
        };
        let still = self.still.get(context, target, key, |texture| {
            finish(plan, &STILL, texture)
        });
        transfer::copy(plan, &still, target);
    }
}

fn plan_scenery(context: Context, plan: &mut Plan) {
    let mood = context.frame.backdrop.mood;
    let palette = Palette::of(mood);
    let has_scenery = mood != Mood::Plain;
    plan.draw(
        &SKY,
        None,
        [
            palette.zenith.to_array(),
            palette.horizon.alpha(has_scenery.into()).to_array(),
        ],
    );
    if has_scenery {
        for shape in scenery::night_market(context.frame.size, palette).shapes() {
            shapes::plan(plan, shape, context.pixel);
        }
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
    /// A texture of the size and format of `like`. `paint` is called if it does not show `key`.
    fn get(
        &mut self,
        context: Context,
        like: &Texture,
        key: K,
        paint: impl FnOnce(&Texture),
    ) -> Texture {
        let texture = Texture::kept(
            &mut self.texture,
            context.gpu,
            "backdrop",
            like.size(),
            like.format(),
        );
        let wanted = Some((key, texture.clone()));
        if self.painted != wanted {
            paint(&texture);
            self.painted = wanted;
        }
        texture
    }
}
