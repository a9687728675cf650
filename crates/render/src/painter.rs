//! The passes, put in order.

use std::time::Instant;

use pomona_canvas::{Frame, Quality};

use crate::FrameStats;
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
    /// The whole picture, if the target is sRGB and so would blend it differently.
    encoded: Option<Texture>,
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
            encoded: None,
            stats: FrameStats::default(),
        }
    }

    pub(crate) fn paint(&mut self, frame: &Frame, target: &Texture) {
        profiling::scope!("paint");
        let started = Instant::now();
        let (size, format) = (target.size(), target.format().remove_srgb_suffix());
        let picture = if target.format().is_srgb() {
            Texture::kept(&mut self.encoded, &self.gpu, "encoded", size, format)
        } else {
            target.clone()
        };
        let pixel = (frame.size / size.as_vec2()).max_element();
        self.plan_picture(frame, pixel, &picture);
        if picture != *target {
            transfer::decode(&mut self.plan, &picture, target);
        }
        self.plan.end(Pass::Interface);
        self.stats.draw_calls = self.plan.draw_calls();
        self.executor.set_view(frame, pixel);
        self.submit();
        self.stats.cpu = started.elapsed();
    }

    fn plan_picture(&mut self, frame: &Frame, pixel: f32, picture: &Texture) {
        let (gpu, plan) = (&self.gpu, &mut self.plan);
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

        self.backdrop.plan(context, plan, &world);
        self.brushes.plan_layer(context, plan, &frame.stage);
        plan.end(Pass::Backdrop);

        let calls_before = plan.draw_calls();
        self.brushes.fruit.plan_world(context, plan);
        self.stats.fruit_draw_calls = plan.draw_calls() - calls_before;
        plan.end(Pass::Fruit);

        outline::plan(frame, plan);
        plan.end(Pass::Outline);
        particles::plan(frame, plan);
        plan.end(Pass::Particles);

        if world != *picture {
            transfer::copy(plan, &world, picture);
            shockwave::plan(frame, plan, &world);
        }
        plan.end(Pass::Shockwave);
        if blooms {
            self.bloom.plan(context, plan, &world, picture);
        }
        plan.end(Pass::Bloom);

        self.brushes.plan_layer(context, plan, &frame.ui);
        self.brushes.fruit.plan_new_sprites(plan);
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
