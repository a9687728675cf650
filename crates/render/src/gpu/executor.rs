//! Carrying out a plan.

use bytemuck::{Pod, Zeroable};
use glam::{UVec2, Vec2};
use pomona_canvas::{Frame, Quality};
use rustc_hash::FxHashMap;
use wgpu::BufferUsages as Usage;

use super::building::{Building, PipelineKey};
use super::plan::{Draw, Step};
use super::staging::Staging;
use super::timer::Timer;
use super::{Gpu, Plan, Program, Texture};
use crate::PassTime;

/// `View` in `common.wgsl`.
#[derive(Clone, Copy, PartialEq, Pod, Zeroable)]
#[repr(C)]
struct View {
    size: Vec2,
    pixel: f32,
    time: f32,
    contrast: f32,
    padding: f32,
    pixel_size: Vec2,
}

/// What outlives a frame: pipelines, buffers and bindings.
pub(crate) struct Executor {
    gpu: Gpu,
    layout: wgpu::PipelineLayout,
    /// Made on first use, so that a quality's shaders are compiled only if it is chosen.
    pipelines: FxHashMap<PipelineKey, wgpu::RenderPipeline>,
    view: wgpu::Buffer,
    view_binding: wgpu::BindGroup,
    /// What `view` holds.
    sent_view: View,
    /// Bound for programs that read no texture.
    blank: Texture,
    instances: wgpu::Buffer,
    staging: Staging,
    timer: Option<Timer>,
}

impl Executor {
    pub(crate) fn new(gpu: &Gpu) -> Self {
        let view = gpu.buffer(
            "view",
            size_of::<View>() as u64,
            Usage::UNIFORM | Usage::COPY_DST,
        );
        let (view_layout, view_binding) = bind_view(&gpu.device, &view);
        Self {
            layout: gpu
                .device
                .create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
                    bind_group_layouts: &[Some(&view_layout), Some(&gpu.source_layout)],
                    ..Default::default()
                }),
            pipelines: FxHashMap::default(),
            view,
            view_binding,
            sent_view: View::zeroed(),
            blank: Texture::new(gpu, "blank", UVec2::ONE, wgpu::TextureFormat::Rgba8Unorm),
            instances: instance_buffer(gpu, 1 << 16),
            staging: Staging::new(),
            timer: None,
            gpu: gpu.clone(),
        }
    }

    pub(crate) fn set_timing(&mut self, on: bool) {
        if on != self.timer.is_some() {
            self.timer = on.then(|| Timer::new(&self.gpu)).flatten();
        }
    }

    /// The times of the latest frame whose timestamps have come back.
    pub(crate) fn pass_times(&mut self) -> &[PassTime] {
        self.timer
            .as_mut()
            .map_or(&[], |timer| timer.collect(&self.gpu))
    }

    /// `pixel_size` is that of the target's pixels, in the frame's.
    pub(crate) fn set_view(&mut self, frame: &Frame, pixel_size: Vec2) {
        let is_still = frame.quality == Quality::Low;
        let view = View {
            size: frame.size,
            pixel: pixel_size.max_element(),
            time: if is_still { 0.0 } else { frame.time },
            contrast: frame.high_contrast.into(),
            padding: 0.0,
            pixel_size,
        };
        if std::mem::replace(&mut self.sent_view, view) != view {
            self.gpu
                .queue
                .write_buffer(&self.view, 0, bytemuck::bytes_of(&view));
        }
    }

    /// Starts on the pipelines that `plan` lacks, if it lacks any.
    pub(crate) fn build_for(&self, plan: &Plan) -> Option<Building> {
        let mut wanted = Vec::<(&Program, _)>::new();
        let mut target = None;
        for step in &plan.steps {
            match (step, target) {
                (Step::Target { texture, .. }, _) => target = Some(texture.format()),
                (Step::Draw(Draw { program, .. }), Some(format)) => {
                    let key = (program.fragment, format);
                    if !self.pipelines.contains_key(&key)
                        && !wanted.iter().any(|&(it, to)| (it.fragment, to) == key)
                    {
                        wanted.push((program, format));
                    }
                }
                _ => {}
            }
        }
        (!wanted.is_empty())
            .then(|| Building::start(self.gpu.device.clone(), self.layout.clone(), wanted))
    }

    pub(crate) fn await_pipelines(&mut self, building: Building) {
        self.pipelines.extend(building.wait());
    }

    /// The plan's pipelines must have been [built](Self::build_for).
    pub(crate) fn submit(&mut self, plan: &Plan) {
        profiling::scope!("submit");
        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        self.upload(&plan.instances, &mut encoder);
        let mut timer = self.timer.take_if(|timer| timer.is_free());
        if let Some(timer) = &mut timer {
            timer.start(&mut encoder);
        }
        self.record(&plan.steps, &mut encoder, timer.as_mut());
        if let Some(mut timer) = timer {
            timer.finish(&mut encoder);
            self.timer = Some(timer);
        }
        self.gpu.queue.submit([encoder.finish()]);
    }

    fn upload(&mut self, instances: &[u8], encoder: &mut wgpu::CommandEncoder) {
        let size = instances.len() as u64;
        if size > self.instances.size() {
            self.instances = instance_buffer(&self.gpu, size.next_power_of_two());
        }
        self.staging
            .write(&self.gpu.device, encoder, &self.instances, instances);
    }

    /// Passes that share a target share one render pass, unless they are being timed.
    fn record(
        &mut self,
        steps: &[Step],
        encoder: &mut wgpu::CommandEncoder,
        mut timer: Option<&mut Timer>,
    ) {
        let (mut target, mut open) = (None, None);
        for step in steps {
            match step {
                Step::Target { texture, clear } => {
                    if *clear || target != Some(texture) {
                        drop(open.take());
                        let transparent = wgpu::LoadOp::Clear(wgpu::Color::TRANSPARENT);
                        open = clear.then(|| self.begin(encoder, texture, transparent));
                    }
                    target = Some(texture);
                }
                Step::Draw(draw) => {
                    let target = target.expect("a plan names a target before it draws");
                    let pass =
                        open.get_or_insert_with(|| self.begin(encoder, target, wgpu::LoadOp::Load));
                    self.draw(pass, draw, target.format());
                }
                Step::Copy {
                    from,
                    to,
                    region,
                    corner,
                } => {
                    open = None;
                    encoder.copy_texture_to_texture(
                        from.at(region.min),
                        to.at(*corner),
                        region.extent(),
                    );
                }
                Step::End(pass) => {
                    if let Some(timer) = &mut timer {
                        open = None;
                        timer.end_of(*pass, encoder);
                    }
                }
            }
        }
    }

    fn begin(
        &self,
        encoder: &mut wgpu::CommandEncoder,
        target: &Texture,
        load: wgpu::LoadOp<wgpu::Color>,
    ) -> wgpu::RenderPass<'static> {
        let attachment = wgpu::RenderPassColorAttachment {
            view: &target.view,
            depth_slice: None,
            resolve_target: None,
            ops: wgpu::Operations {
                load,
                store: wgpu::StoreOp::Store,
            },
        };
        let descriptor = wgpu::RenderPassDescriptor {
            color_attachments: &[Some(attachment)],
            ..Default::default()
        };
        let mut pass = encoder.begin_render_pass(&descriptor).forget_lifetime();
        pass.set_bind_group(0, &self.view_binding, &[]);
        pass.set_bind_group(1, self.blank.as_source.as_ref(), &[]);
        pass.set_vertex_buffer(0, self.instances.slice(..));
        pass
    }

    fn draw(&self, pass: &mut wgpu::RenderPass, draw: &Draw, format: wgpu::TextureFormat) {
        pass.set_pipeline(&self.pipelines[&(draw.program.fragment, format)]);
        if let Some(source) = &draw.source {
            pass.set_bind_group(1, source.as_source.as_ref(), &[]);
        }
        pass.draw(
            0..draw.program.vertices,
            draw.first..draw.first + draw.count,
        );
    }
}

fn instance_buffer(gpu: &Gpu, size: u64) -> wgpu::Buffer {
    gpu.buffer("instances", size, Usage::VERTEX | Usage::COPY_DST)
}

fn bind_view(
    device: &wgpu::Device,
    view: &wgpu::Buffer,
) -> (wgpu::BindGroupLayout, wgpu::BindGroup) {
    let entry = |binding, ty| wgpu::BindGroupLayoutEntry {
        binding,
        visibility: wgpu::ShaderStages::VERTEX_FRAGMENT,
        ty,
        count: None,
    };
    let uniform = wgpu::BindingType::Buffer {
        ty: wgpu::BufferBindingType::Uniform,
        has_dynamic_offset: false,
        min_binding_size: None,
    };
    let layout = device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
        label: Some("view"),
        entries: &[
            entry(0, uniform),
            entry(
                1,
                wgpu::BindingType::Sampler(wgpu::SamplerBindingType::Filtering),
            ),
        ],
    });
    let bilinear = device.create_sampler(&wgpu::SamplerDescriptor {
        mag_filter: wgpu::FilterMode::Linear,
        min_filter: wgpu::FilterMode::Linear,
        ..Default::default()
    });
    let binding = device.create_bind_group(&wgpu::BindGroupDescriptor {
        label: Some("view"),
        layout: &layout,
        entries: &[
            wgpu::BindGroupEntry {
                binding: 0,
                resource: view.as_entire_binding(),
            },
            wgpu::BindGroupEntry {
                binding: 1,
                resource: wgpu::BindingResource::Sampler(&bilinear),
            },
        ],
    });
    (layout, binding)
}
