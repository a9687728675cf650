//! The passes, put in order.

use std::time::Instant;

use pomona_canvas::{Frame, Quality};

use crate::FrameStats;
use crate::damage::{Damage, Shown};
use crate::gpu::{Executor, Gpu, Pass, Plan, Texture};
use crate::passes::backdrop::Backdrop;
use crate::passes::bloom::Bloom;
use crate::passes::interface::Brushes;
use crate::passes::{Context, outline, particles, shockwave, transfer};

/// Draws frames on textures, whether a window's or not.
pub(crate) struct Painter {
    gpu: Gpu,
    executor: Executor,
    plan: Plan,
    backdrop: Backdrop,
    brushes: Brushes,
    bloom: Bloom,
    /// The world, on frames where a later pass must read it.
    world: Option<Texture>,
    /// The whole picture: on Low, to keep it for the next frame, and for an sRGB target, which
    /// would blend it differently.
    picture: Option<Texture>,
    /// What `picture` shows, if the next frame may build on it.
    shown: Option<Shown>,
    stats: FrameStats,
}

impl Painter {
    pub(crate) fn new(gpu: &Gpu) -> Self {
        Self {
            gpu: gpu.clone(),
            executor: Executor::new(gpu),
            plan: Plan::default(),
            backdrop: Backdrop::default(),
            brushes: Brushes::new(gpu),
            bloom: Bloom::default(),
            world: None,
            picture: None,
            shown: None,
            stats: FrameStats::default(),
        }
    }

    pub(crate) fn paint(&mut self, frame: &Frame, target: &Texture) {
        profiling::scope!("paint");
        let started = Instant::now();
        let (size, format) = (target.size(), target.format().remove_srgb_suffix());
        let picture = if frame.quality == Quality::Low || target.format().is_srgb() {
            Texture::kept(&mut self.picture, &self.gpu, "picture", size, format)
        } else {
            target.clone()
        };
        let pixel = (frame.size / size.as_vec2()).max_element();
        self.plan_picture(frame, pixel, &picture);
        if picture != *target {
            transfer::plan(&mut self.plan, &picture, target);
        }
        self.plan.end(Pass::Output);
        self.stats.draw_calls = self.plan.draw_calls();
        self.executor.set_view(frame, pixel);
        self.submit();
        self.stats.cpu = started.elapsed();
    }

    fn plan_picture(&mut self, frame: &Frame, pixel: f32, picture: &Texture) {
        let gpu = &self.gpu.clone();
        let context = Context { gpu, frame, pixel };
        let blooms = frame.quality > Quality::Low;
        let world = if blooms || !frame.shockwaves.is_empty() {
            Texture::kept(
                &mut self.world,
                gpu,
                "world",
                picture.size(),
                picture.format(),
            )
        } else {
            picture.clone()
        };
        self.brushes.start_frame();
        let damage = self.plan_backdrop(context, &world);
        self.plan_world(context, &world, &damage);

        let plan = &mut self.plan;
        if world != *picture {
            transfer::plan(plan, &world, picture);
            shockwave::plan(frame, plan, &world);
        }
        plan.end(Pass::Shockwave);
        if blooms {
            self.bloom.plan(context, plan, &world, picture);
        }
        plan.end(Pass::Bloom);

        self.brushes.plan_layer(context, plan, &frame.ui, &damage);
        self.brushes.fruit.plan_new_sprites(plan);
        plan.end(Pass::Interface);
        self.shown.take_if(|_| self.brushes.fell_short());
    }

    /// Lays the backdrop over the parts of `world` that are to be drawn, and gives those parts.
    fn plan_backdrop(&mut self, context: Context, world: &Texture) -> Damage {
        let frame = context.frame;
        let mut damage = Damage::whole(frame, world.size());
        if frame.quality > Quality::Low {
            self.shown = None;
            self.backdrop.plan_living(context, &mut self.plan, world);
            return damage;
        }
        let (still, is_new) = self.backdrop.still(context, &mut self.plan, world);
        let can_build = self.shown.is_some() && !is_new && frame.shockwaves.is_empty();
        let changes = self
            .shown
            .get_or_insert_default()
            .update(frame, world.size());
        if can_build {
            damage = changes;
        }
        for &region in damage.regions() {
            self.plan.copy(&still, world, region);
        }
        self.plan.target(world);
        damage
    }

    fn plan_world(&mut self, context: Context, world: &Texture, damage: &Damage) {
        let (frame, plan) = (context.frame, &mut self.plan);
        self.brushes.plan_layer(context, plan, &frame.stage, damage);
        plan.end(Pass::Backdrop);

        // The rest lies within the damage, so it needs no clipping.
        plan.target(world);
        let calls_before = plan.draw_calls();
        self.brushes.fruit.plan_world(context, plan);
        self.stats.fruit_draw_calls = plan.draw_calls() - calls_before;
        plan.end(Pass::Fruit);
        outline::plan(frame, plan);
        plan.end(Pass::Outline);
        particles::plan(frame, plan);
        plan.end(Pass::Particles);
    }

    /// Only clears `target`.
    pub(crate) fn clear(&mut self, target: &Texture) {
        self.plan.fresh_target(target);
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
