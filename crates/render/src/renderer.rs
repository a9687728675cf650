//! The passes, put in order.

use std::borrow::Cow;
use std::time::Instant;

use glam::Vec2;
use pomona_canvas::{Frame, Layer, Quality, Transform};

use crate::FrameStats;
use crate::damage::{DamageTracker, Tiles};
use crate::gpu::{Building, Executor, Gpu, Pass, Plan, Region, Texture};
use crate::passes::backdrop::Backdrop;
use crate::passes::bloom::Bloom;
use crate::passes::interface::LayerRenderer;
use crate::passes::{Context, outline, particles, shake, shockwave, transfer};

/// Draws frames on textures, whether a window's or not.
pub(crate) struct Renderer {
    gpu: Gpu,
    executor: Executor,
    plan: Plan,
    backdrop: Backdrop,
    layers: LayerRenderer,
    bloom: Bloom,
    /// The world, for later passes to read. Low keeps it, with all of the interface that holds still.
    world: Option<Texture>,
    /// The whole picture, for an sRGB target, which would blend it differently.
    picture: Option<Texture>,
    /// What `world` shows, if the next frame may build on it.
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
        let picture = if target.format().is_srgb() {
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
        let (size, format) = (picture.size(), picture.format());
        let world = Texture::cached(&mut self.world, context.gpu, "world", size, format);
        match frame.quality {
            Quality::Low => self.plan_changes(context, &world, picture),
            Quality::Medium | Quality::High => self.plan_with_bloom(context, &world, picture),
        }
        self.layers.fruit.plan_new_sprites(&mut self.plan);
        self.plan.end(Pass::Interface);
        self.tracker.take_if(|_| self.layers.is_incomplete());
    }

    /// Mends the `kept` picture where it has changed, and draws what moves on a copy of it.
    fn plan_changes(&mut self, context: Context, kept: &Texture, picture: &Texture) {
        let (frame, plan) = (context.frame, &mut self.plan);
        let (background, editions) = self.backdrop.background(context, plan, kept);
        let tracker = self.tracker.get_or_insert_with(DamageTracker::new);
        let damage = tracker.update(context, editions);
        damage.stale.cut(Region::whole(context.size), |region| {
            plan.copy(&background, kept, region, region.min);
        });
        plan.target(kept);
        self.plan_world(context, &frame.stage, &damage.stale);

        let (plan, layers, items) = (&mut self.plan, &mut self.layers, &frame.ui.items);
        damage.kept_items(|index, tiles| layers.plan_item(context, plan, &items[index], tiles));
        plan.end(Pass::Interface);
        transfer::plan(plan, kept, picture);
        shake::plan(context, plan, kept, picture, damage.world);
        plan.end(Pass::Output);
        // A ring reads only from within itself, where none of the interface is kept.
        shockwave::plan(context.shaken(), plan, kept, context.shake);
        plan.end(Pass::Shockwave);
        particles::plan(context.shaken(), plan);
        plan.end(Pass::Particles);
        damage.passing_items(|index, tiles| layers.plan_item(context, plan, &items[index], tiles));
    }

    /// Draws the whole `world` anew, and hands it to `picture` with its light.
    fn plan_with_bloom(&mut self, context: Context, world: &Texture, picture: &Texture) {
        let (frame, everywhere) = (context.frame, &Tiles::all(context.size));
        let (context, mut stage) = (context.shaken(), Cow::Borrowed(&frame.stage));
        if context.shake != Vec2::ZERO {
            (stage.to_mut()).transform_from(0, Transform::shift(context.shake));
        }
        self.tracker = None;
        self.backdrop.plan_animated(context, &mut self.plan, world);
        self.plan_world(context, &stage, everywhere);
        let plan = &mut self.plan;
        particles::plan(context, plan);
        plan.end(Pass::Particles);
        transfer::plan(plan, world, picture);
        shockwave::plan(context, plan, world, Vec2::ZERO);
        plan.end(Pass::Shockwave);
        self.bloom.plan(context, plan, world, picture);
        plan.end(Pass::Bloom);
        self.layers.plan_layer(context, plan, &frame.ui, everywhere);
    }

    fn plan_world(&mut self, context: Context, stage: &Layer, tiles: &Tiles) {
        let plan = &mut self.plan;
        self.layers.plan_layer(context, plan, stage, tiles);
        plan.end(Pass::Backdrop);
        let calls_before = plan.draw_calls();
        self.layers.fruit.plan_world(context, plan, tiles);
        self.stats.fruit_draw_calls = plan.draw_calls() - calls_before;
        plan.end(Pass::Fruit);
        outline::plan(context, plan, tiles);
        plan.end(Pass::Outline);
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
