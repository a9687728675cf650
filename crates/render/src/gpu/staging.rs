//! Uploads, through a pool of reused staging buffers.
//!
//! The queue makes and frees a buffer for every write, and wgpu's `StagingBelt` panics on a
//! lost device.

use std::sync::mpsc::{self, Receiver, Sender};

use wgpu::BufferUsages as Usage;

pub(super) struct Staging {
    /// Buffers that the device has done with, mapped.
    free: Receiver<wgpu::Buffer>,
    give_back: Sender<wgpu::Buffer>,
}

impl Staging {
    pub(super) fn new() -> Self {
        let (give_back, free) = mpsc::channel();
        Self { free, give_back }
    }

    /// Has `encoder` put `bytes` at the start of `target`.
    pub(super) fn write(
        &self,
        device: &wgpu::Device,
        encoder: &mut wgpu::CommandEncoder,
        target: &wgpu::Buffer,
        bytes: &[u8],
    ) {
        let size = bytes.len() as u64;
        if size == 0 {
            return;
        }
        let spare = self.free.try_iter().find(|buffer| buffer.size() >= size);
        let buffer = spare.unwrap_or_else(|| {
            device.create_buffer(&wgpu::BufferDescriptor {
                label: Some("staging"),
                size: size.next_power_of_two(),
                usage: Usage::MAP_WRITE | Usage::COPY_SRC,
                mapped_at_creation: true,
            })
        });
        match buffer.get_mapped_range_mut(..size) {
            Ok(mut mapped) => mapped.copy_from_slice(bytes),
            // The device is lost, which it reports by itself.
            Err(_) => return,
        }
        buffer.unmap();
        encoder.copy_buffer_to_buffer(&buffer, 0, target, 0, size);
        let (give_back, used) = (self.give_back.clone(), buffer.clone());
        encoder.map_buffer_on_submit(&buffer, wgpu::MapMode::Write, .., move |mapped| {
            if mapped.is_ok() {
                // This fails only when the renderer has gone.
                give_back.send(used).ok();
            }
        });
    }
}
