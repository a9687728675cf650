//! Drawing with no window.

use glam::UVec2;
use pomona_canvas::Frame;
use wgpu::BufferUsages as Usage;

use crate::adapters;
use crate::gpu::{self, Gpu, Texture};
use crate::renderer::Renderer;
use crate::{AdapterSummary, FrameStats, Image, RenderError};

/// Bounds the memory that a picture takes, whatever the adapter would allow.
const LONGEST_SIDE: u32 = 8192;

#[derive(Clone, Copy, Debug, Default)]
pub struct OffscreenOptions {
    /// `None` tries those that `WGPU_BACKEND` names, or else all.
    pub backends: Option<wgpu::Backends>,
    /// Draws to an sRGB texture, as some windows require.
    pub srgb: bool,
}

/// Draws frames to memory, through the same passes as a window.
pub struct OffscreenRenderer {
    gpu: Gpu,
    renderer: Renderer,
    format: wgpu::TextureFormat,
    target: Option<Texture>,
    /// The adapters to go on to, until a frame has been drawn.
    spares: std::vec::IntoIter<wgpu::Adapter>,
}

impl OffscreenRenderer {
    pub fn new() -> Result<Self, RenderError> {
        Self::with_options(OffscreenOptions::default())
    }

    pub fn with_options(options: OffscreenOptions) -> Result<Self, RenderError> {
        let mut descriptor = gpu::instance_descriptor();
        descriptor.backends = options.backends.unwrap_or(descriptor.backends);
        let mut spares = adapters::ranked(&wgpu::Instance::new(descriptor))?.into_iter();
        let gpu = open_next(&mut spares, RenderError::NoAdapter)?;
        let plain = wgpu::TextureFormat::Rgba8Unorm;
        let format = if options.srgb {
            plain.add_srgb_suffix()
        } else {
            plain
        };
        Ok(Self {
            renderer: Renderer::new(&gpu),
            gpu,
            format,
            target: None,
            spares,
        })
    }

    /// Draws `frame` at `size` pixels, with all its portraits, and reads it back.
    pub fn render(&mut self, frame: &Frame, size: [u32; 2]) -> Result<Image, RenderError> {
        self.draw(frame, size)?;
        if self.renderer.awaits_portraits() {
            self.renderer.finish_portraits();
            self.draw(frame, size)?;
        }
        let target = self.target(size)?;
        self.read(&target)
    }

    /// Draws `frame` as a window would and waits for the device, but reads nothing back.
    pub fn draw(&mut self, frame: &Frame, size: [u32; 2]) -> Result<(), RenderError> {
        let target = self.target(size)?;
        self.renderer.render(frame, &target);
        if let Err(error) = self.wait() {
            self.gpu = open_next(&mut self.spares, error)?;
            (self.renderer, self.target) = (Renderer::new(&self.gpu), None);
            return self.draw(frame, size);
        }
        self.spares = Default::default();
        Ok(())
    }

    /// As [`draw`](Self::draw), for a frame that only clears: the baseline for other frames.
    pub fn clear(&mut self, size: [u32; 2]) -> Result<(), RenderError> {
        let target = self.target(size)?;
        self.renderer.clear(&target);
        self.wait()
    }

    pub fn adapter(&self) -> &AdapterSummary {
        &self.gpu.summary
    }

    /// Turns the timing of passes on or off.
    pub fn set_timing(&mut self, on: bool) {
        self.renderer.set_timing(on);
    }

    pub fn stats(&self) -> &FrameStats {
        self.renderer.stats()
    }

    fn wait(&mut self) -> Result<(), RenderError> {
        self.gpu.wait()?;
        self.renderer.collect_times();
        Ok(())
    }

    fn target(&mut self, [width, height]: [u32; 2]) -> Result<Texture, RenderError> {
        let limit = self.gpu.size_limit().min(LONGEST_SIDE);
        if width.min(height) == 0 || width.max(height) > limit {
            return Err(RenderError::BadSize {
                width,
                height,
                limit,
            });
        }
        Ok(Texture::cached(
            &mut self.target,
            &self.gpu,
            "offscreen",
            UVec2::new(width, height),
            self.format,
        ))
    }

    fn read(&self, target: &Texture) -> Result<Image, RenderError> {
        let [width, height] = target.size().to_array();
        let row = width * 4;
        let pitch = row.next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let buffer = self.gpu.buffer(
            "picture",
            u64::from(pitch * height),
            Usage::MAP_READ | Usage::COPY_DST,
        );
        let layout = wgpu::TexelCopyBufferLayout {
            bytes_per_row: Some(pitch),
            ..Default::default()
        };
        let destination = wgpu::TexelCopyBufferInfo {
            buffer: &buffer,
            layout,
        };
        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        encoder.copy_texture_to_buffer(target.raw.as_image_copy(), destination, target.raw.size());
        self.gpu.queue.submit([encoder.finish()]);
        // A failure to map shows below, as a range that cannot be had.
        buffer.map_async(wgpu::MapMode::Read, .., drop);
        self.gpu.wait()?;
        let bytes = buffer
            .get_mapped_range(..)
            .map_err(|error| RenderError::Device(error.to_string()))?;
        let rows: Vec<_> = bytes
            .chunks(pitch as usize)
            .map(|padded| &padded[..row as usize])
            .collect();
        Ok(Image {
            width,
            height,
            rgba: rows.concat(),
        })
    }
}

/// The first of `adapters` that opens. Failing that, the last error, which so far is `error`.
fn open_next(
    adapters: impl Iterator<Item = wgpu::Adapter>,
    mut error: RenderError,
) -> Result<Gpu, RenderError> {
    for adapter in adapters {
        match Gpu::open(adapter) {
            Ok(gpu) => return Ok(gpu),
            Err(refusal) => error = refusal,
        }
    }
    Err(error)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lost_device_gives_way_to_the_next_before_the_first_frame_and_is_an_error_after_it() {
        let mut renderer = match OffscreenRenderer::new() {
            Ok(renderer) => renderer,
            Err(error) if std::env::var_os("CI").is_none() => return eprintln!("not run: {error}"),
            Err(error) => panic!("{error}"),
        };
        let (frame, first) = (
            Frame::new(glam::Vec2::splat(8.0)),
            renderer.adapter().clone(),
        );
        let has_spare = renderer.spares.len() > 0;
        renderer.gpu.device.destroy();
        assert_eq!(renderer.render(&frame, [8, 8]).is_ok(), has_spare);
        assert_eq!(*renderer.adapter() != first, has_spare);
        renderer.gpu.device.destroy();
        let outcome = renderer.render(&frame, [8, 8]);
        assert!(matches!(outcome, Err(RenderError::Device(_))));
    }
}
