//! The bloom pass: a bright pass, downsampled, blurred and upsampled onto the picture.

use glam::UVec2;
use pomona_canvas::Quality;

use super::{Context, Screen};
use crate::gpu::{Blend, Plan, Program, Texture, shader};

const SOURCE: &str = shader!("screen", "bloom");
pub(super) static BRIGHT_PASS: Program =
    Program::new::<Screen>(SOURCE, "fs_bright_pass", Blend::Replace);
pub(super) static BLUR: Program = Program::new::<Screen>(SOURCE, "fs_blur", Blend::Replace);
pub(super) static UPSAMPLE: Program = Program::new::<Screen>(SOURCE, "fs_upsample", Blend::Mix);
pub(super) static COMPOSITE: Program =
    Program::new::<Screen>(SOURCE, "fs_composite", Blend::Screen);

/// Ten bits keep faint light from banding, and every backend can draw to and filter this format.
const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgb10a2Unorm;
/// The share of each level that comes from the wider levels below it.
const SPREAD: f32 = 0.72;
const STRENGTH: f32 = 0.8;

#[derive(Default)]
pub(crate) struct Bloom {
    /// Each is half the size of the one before.
    levels: Vec<Option<Texture>>,
}

impl Bloom {
    /// Adds the light of `world` to `target`, and leaves later draws going there.
    pub(crate) fn plan(
        &mut self,
        context: Context,
        plan: &mut Plan,
        world: &Texture,
        target: &Texture,
    ) {
        let reach = if context.frame.quality == Quality::High {
            32.0
        } else {
            8.0
        };
        let light = self.blurred(context, plan, &BRIGHT_PASS, world, reach);
        plan.target(target);
        filter(plan, &COMPOSITE, &light, STRENGTH);
    }

    /// What `first` makes of `source`, blurred, at half the size. The coarsest level's texels are
    /// `reach` logical pixels across, whatever the target's size.
    fn blurred(
        &mut self,
        context: Context,
        plan: &mut Plan,
        first: &'static Program,
        source: &Texture,
        reach: f32,
    ) -> Texture {
        let count = (reach / context.pixel).log2().round().clamp(1.0, 8.0) as usize;
        self.levels.resize(count, None);
        let level = |(halvings, slot): (u32, _)| {
            Texture::cached(
                slot,
                context.gpu,
                "bloom",
                (source.size() >> halvings).max(UVec2::ONE),
                FORMAT,
            )
        };
        let levels: Vec<_> = (1..).zip(&mut self.levels).map(level).collect();

        plan.cleared_target(&levels[0]);
        filter(plan, first, source, 1.0);
        for pair in levels.windows(2) {
            plan.cleared_target(&pair[1]);
            filter(plan, &BLUR, &pair[0], 1.0);
        }
        for pair in levels.windows(2).rev() {
            plan.target(&pair[0]);
            filter(plan, &UPSAMPLE, &pair[1], SPREAD);
        }
        levels[0].clone()
    }
}

/// Puts `picture` out of focus.
pub(super) fn defocus(context: Context, plan: &mut Plan, picture: &Texture) {
    let soft = Bloom::default().blurred(context, plan, &BLUR, picture, 4.0);
    plan.target(picture);
    filter(plan, &BLUR, &soft, 1.0);
}

fn filter(plan: &mut Plan, program: &'static Program, source: &Texture, gain: f32) {
    let texel = source.size().as_vec2().recip();
    plan.draw::<Screen>(
        program,
        Some(source),
        [[texel.x, texel.y, gain, 0.0], [0.0; 4]],
    );
}
