//! The passes, put in order.

use std::time::Instant;

use pomona_canvas::{Frame, Quality, Rect};

use crate::FrameStats;
use crate::damage::{Damage, DamageTracker, wave_bounds};
use crate::gpu::{Building, Executor, Gpu, Pass, Plan, Region, Texture};
use crate::passes::backdrop::Backdrop;
use crate::passes::bloom::Bloom;
use crate::passes::interface::LayerRenderer;
use crate::passes::{Context, outline, particles, shockwave, transfer};

/// Draws frames on textures, whether a window's or not.
pub(crate) struct Renderer {
    gpu: Gpu,
    executor: Executor,
    plan: Plan,
    backdrop: Backdrop,
    layers: LayerRenderer,
    bloom: Bloom,
    /// A copy of the world, on frames where a later pass must read it.
    world: Option<Texture>,
    /// The whole picture: on Low, to keep it for the next frame, and for an sRGB target, which
    /// would blend it differently.
    picture: Option<Texture>,
    /// What `picture` shows, if the next frame may build on it.
    tracker: Option<DamageTracker>,
    stats: FrameStats,
}

impl Renderer {
    pub(crate) fn new(gpu: &Gpu) -> Self {
        Self {
            gpu: gpu.clone(),
            executor: Executor::new(gpu),
            plan: Plan::default(),
            backdrop: Backdrop::default(),
            layers: LayerRenderer::new(gpu),
            bloom: Bloom::default(),
            world: None,
            picture: None,
            tracker: None,
            stats: FrameStats::default(),
        }
    }

    pub(crate) fn render(&mut self, frame: &Frame, target: &Texture) {
        if let Some(building) = self.start(frame, target) {
            self.finish(building);
        }
    }

    /// Draws `frame`, unless it lacks pipelines. Then nothing else may be drawn until what this
    /// returns has been given to [`finish`](Self::finish).
    pub(crate) fn start(&mut self, frame: &Frame, target: &Texture) -> Option<Building> {
        profiling::scope!("render");
        let started = Instant::now();
        let (size, format) = (target.size(), target.format().remove_srgb_suffix());
        let picture = if frame.quality == Quality::Low || target.format().is_srgb() {
            Texture::cached(&mut self.picture, &self.gpu, "picture", size, format)
        } else {
            target.clone()
        };
        let gpu = &self.gpu.clone();
        let context = Context::new(gpu, frame, size);
        self.plan_picture(context, &picture);
        if picture != *target {
            transfer::plan(&mut self.plan, &picture, target);
        }
        self.plan.end(Pass::Output);
        self.stats.draw_calls = self.plan.draw_calls();
        self.executor.set_view(frame, context.pixel_size);
        let building = self.executor.build_for(&self.plan);
        if building.is_none() {
            self.submit();
        }
        self.stats.cpu = started.elapsed();
        building
    }

    pub(crate) fn finish(&mut self, building: Building) {
        self.executor.await_pipelines(building);
        self.submit();
    }

    fn plan_picture(&mut self, context: Context, picture: &Texture) {
        let frame = context.frame;
        self.layers.start_frame(context);
        if self.layers.portraits.start_frame(context)
            && let Some(tracker) = &mut self.tracker
        {
            tracker.outdate_pictures();
        }
        let damage = match frame.quality {
            Quality::Low => self.plan_in_place(context, picture),
            Quality::Medium | Quality::High => self.plan_with_bloom(context, picture),
        };
        let plan = &mut self.plan;
        plan.end(Pass::Bloom);
        self.layers.plan_layer(context, plan, &frame.ui, &damage);
        self.layers.fruit.plan_new_sprites(plan);
        plan.end(Pass::Interface);
        self.tracker.take_if(|_| self.layers.is_incomplete());
    }

    /// Draws the world over the parts of `picture` that have changed, and gives those parts.
    fn plan_in_place(&mut self, context: Context, picture: &Texture) -> Damage {
        let frame = context.frame;
        let mut background = self.backdrop.background(context, &mut self.plan, picture);
        let tracker = self.tracker.get_or_insert_with(|| {
            background.changed.push(Region::whole(context.size));
            DamageTracker::default()
        });
        let damage = tracker.update(context, &background.changed);
        for &region in damage.regions() {
            self.plan.copy(&background.texture, picture, region);
        }
        self.plan.target(picture);
        background.moving_bucket.plan(context, &mut self.plan);
        self.plan_world(context, &damage);
        // A ring reads only from within itself, and so from within the damage.
        let rings = wave_bounds(frame).reduce(Rect::union);
        if let Some(rings) = rings
            .map(|it| context.reach(it))
            .filter(|it| !it.is_empty())
        {
            let world = self.world(picture);
            self.plan.copy(picture, &world, rings);
            shockwave::plan(frame, &mut self.plan, &world);
        }
        self.plan.end(Pass::Shockwave);
        damage
    }

    /// Draws the whole world anew, and hands it to `picture` with its light.
    fn plan_with_bloom(&mut self, context: Context, picture: &Texture) -> Damage {
        let (world, damage) = (self.world(picture), Damage::whole(context));
        self.tracker = None;
        self.backdrop.plan_animated(context, &mut self.plan, &world);
        self.plan_world(context, &damage);
        transfer::plan(&mut self.plan, &world, picture);
        shockwave::plan(context.frame, &mut self.plan, &world);
        self.plan.end(Pass::Shockwave);
        self.bloom.plan(context, &mut self.plan, &world, picture);
        damage
    }

    fn world(&mut self, like: &Texture) -> Texture {
        Texture::cached(
            &mut self.world,
            &self.gpu,
            "world",
            like.size(),
            like.format(),
        )
    }

    fn plan_world(&mut self, context: Context, damage: &Damage) {
        let (frame, plan) = (context.frame, &mut self.plan);
        self.layers.plan_layer(context, plan, &frame.stage, damage);
        plan.end(Pass::Backdrop);

        // The rest lies within the damage, so it needs no cutting.
        let calls_before = plan.draw_calls();
        self.layers.fruit.plan_world(context, plan);
        self.stats.fruit_draw_calls = plan.draw_calls() - calls_before;
        plan.end(Pass::Fruit);
        outline::plan(frame, plan);
        plan.end(Pass::Outline);
        particles::plan(frame, plan);
        plan.end(Pass::Particles);
    }

    /// Whether the last frame lacks portraits, or has stand-ins, that are still being drawn.
    pub(crate) fn awaits_portraits(&self) -> bool {
        self.layers.portraits.is_drawing()
    }

    pub(crate) fn finish_portraits(&mut self) {
        self.layers.portraits.finish();
    }

    /// Only clears `target`.
    pub(crate) fn clear(&mut self, target: &Texture) {
        self.plan.cleared_target(target);
        self.submit();
    }

    fn submit(&mut self) {
        self.executor.submit(&self.plan);
        // The plan must not keep a window's texture past its presentation.
        self.plan.clear();
    }

    pub(crate) fn set_timing(&mut self, on: bool) {
        self.executor.set_timing(on);
    }

    /// Takes in any pass times that have come back from the device.
    pub(crate) fn collect_times(&mut self) {
        self.executor
            .pass_times()
            .clone_into(&mut self.stats.passes);
    }

    pub(crate) fn stats(&self) -> &FrameStats {
        &self.stats
    }
}
