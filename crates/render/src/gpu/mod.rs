//! The device, and the means to carry out a plan on it.

mod batches;
mod building;
mod executor;
mod plan;
mod program;
mod region;
mod staging;
mod texture;
mod timer;

use std::sync::{Arc, OnceLock};

pub(crate) use building::Building;
pub(crate) use executor::Executor;
pub(crate) use plan::{Pass, Plan};
pub(crate) use program::{Blend, Program, shader};
pub(crate) use region::Region;
pub(crate) use texture::Texture;

use crate::{AdapterSummary, RenderError, adapters};

const TIMESTAMPS: wgpu::Features =
    wgpu::Features::TIMESTAMP_QUERY.union(wgpu::Features::TIMESTAMP_QUERY_INSIDE_ENCODERS);

#[derive(Clone)]
pub(crate) struct Gpu {
    pub adapter: wgpu::Adapter,
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    pub summary: AdapterSummary,
    /// The layout of the one texture that a program may read.
    source_layout: wgpu::BindGroupLayout,
    /// The first thing that went wrong. wgpu reports it through callbacks.
    fault: Arc<OnceLock<String>>,
}

/// An instance that honours wgpu's environment variables, `WGPU_BACKEND` among them.
pub(crate) fn instance_descriptor() -> wgpu::InstanceDescriptor {
    let mut descriptor = wgpu::InstanceDescriptor::new_without_display_handle();
    // Nothing is drawn indirectly, and the check would compile a shader at every start.
    descriptor
        .flags
        .remove(wgpu::InstanceFlags::VALIDATION_INDIRECT_CALL);
    descriptor.with_env()
}

impl Gpu {
    pub(crate) fn open(adapter: wgpu::Adapter) -> Result<Self, RenderError> {
        let descriptor = wgpu::DeviceDescriptor {
            required_features: adapter.features() & TIMESTAMPS,
            required_limits: wgpu::Limits::downlevel_webgl2_defaults()
                .using_resolution(adapter.limits()),
            memory_hints: wgpu::MemoryHints::MemoryUsage,
            ..Default::default()
        };
        let (device, queue) = pollster::block_on(adapter.request_device(&descriptor))
            .map_err(|error| RenderError::Device(format!("it would not open. {error}")))?;
        Ok(Self {
            summary: adapters::summary(&adapter),
            source_layout: texture::source_layout(&device),
            fault: watch_for_faults(&device),
            adapter,
            device,
            queue,
        })
    }

    /// The longest side that a texture may have.
    pub(crate) fn size_limit(&self) -> u32 {
        self.device.limits().max_texture_dimension_2d
    }

    /// Fails once the device has been lost or has reported an error.
    pub(crate) fn check(&self) -> Result<(), RenderError> {
        self.fault
            .get()
            .map_or(Ok(()), |fault| Err(RenderError::Device(fault.clone())))
    }

    /// Blocks until all that was submitted has been drawn.
    pub(crate) fn wait(&self) -> Result<(), RenderError> {
        let polled = self.device.poll(wgpu::PollType::wait_indefinitely());
        self.check()?;
        polled
            .map(drop)
            .map_err(|error| RenderError::Device(error.to_string()))
    }

    pub(crate) fn buffer(&self, label: &str, size: u64, usage: wgpu::BufferUsages) -> wgpu::Buffer {
        let descriptor = wgpu::BufferDescriptor {
            label: Some(label),
            size,
            usage,
            mapped_at_creation: false,
        };
        self.device.create_buffer(&descriptor)
    }
}

fn watch_for_faults(device: &wgpu::Device) -> Arc<OnceLock<String>> {
    let fault = Arc::new(OnceLock::new());
    let (on_loss, on_error) = (fault.clone(), fault.clone());
    device.set_device_lost_callback(move |_, message| {
        on_loss.get_or_init(|| format!("it was lost. {message}"));
    });
    device.on_uncaptured_error(Arc::new(move |error: wgpu::Error| {
        on_error.get_or_init(|| error.to_string());
    }));
    fault
}
