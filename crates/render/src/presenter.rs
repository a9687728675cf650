//! One device drawing on a window's surface. After any error it is fit only to be dropped.

use std::rc::Rc;
use std::time::Duration;

use glam::UVec2;
use pomona_canvas::Frame;

use crate::gpu::{Building, Gpu, Texture};
use crate::renderer::Renderer;
use crate::{Drawn, RenderError, surface};

/// The longest that one call waits for pipelines.
const PATIENCE: Duration = Duration::from_millis(10);

/// What a surface is configured for.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Wishes {
    pub size: UVec2,
    pub vsync: bool,
}

/// The fields drop in order, and the device goes last.
pub(crate) struct Presenter {
    /// A frame that is planned, and waits for its pipelines.
    held: Option<(Building, wgpu::SurfaceTexture)>,
    pub renderer: Renderer,
    surface: wgpu::Surface<'static>,
    pub gpu: Gpu,
    /// `None` while the surface is out of date.
    configured: Option<Wishes>,
    waits_for_screen: bool,
    announce: Rc<dyn Fn()>,
}

impl Presenter {
    pub(crate) fn new(gpu: Gpu, surface: wgpu::Surface<'static>, announce: Rc<dyn Fn()>) -> Self {
        Self {
            held: None,
            renderer: Renderer::new(&gpu),
            surface,
            gpu,
            configured: None,
            waits_for_screen: true,
            announce,
        }
    }

    /// Shows a black window, which needs no pipeline.
    pub(crate) fn clear(&mut self, wishes: Wishes) -> Result<(), RenderError> {
        if let Some(texture) = self.acquire(wishes)? {
            self.renderer.clear(&Texture::wrap(texture.texture.clone()));
            self.present(texture)?;
        }
        Ok(())
    }

    /// Call it only while no frame [is held](Self::holds_frame).
    pub(crate) fn draw(&mut self, frame: &Frame, wishes: Wishes) -> Result<Drawn, RenderError> {
        let Some(texture) = self.acquire(wishes)? else {
            return Ok(Drawn::Skipped);
        };
        self.renderer.collect_times();
        let target = Texture::wrap(texture.texture.clone());
        match self.renderer.start(frame, &target) {
            None => self.present(texture),
            Some(building) => {
                self.held = Some((building, texture));
                Ok(Drawn::Skipped)
            }
        }
    }

    pub(crate) fn holds_frame(&self) -> bool {
        self.held.is_some()
    }

    /// Presents the held frame, if its pipelines have been built.
    pub(crate) fn release_frame(&mut self) -> Result<Drawn, RenderError> {
        let done = (self.held).take_if(|(building, _)| building.is_done_within(PATIENCE));
        let Some((building, texture)) = done else {
            return Ok(Drawn::Skipped);
        };
        self.renderer.finish(building);
        // A driver may refuse a pipeline only once it is used. `present` reports the fault.
        let _ = self.gpu.wait();
        self.present(texture)
    }

    fn acquire(&mut self, wishes: Wishes) -> Result<Option<wgpu::SurfaceTexture>, RenderError> {
        self.gpu.check()?;
        if self.configured != Some(wishes) {
            let offered = self.surface.get_capabilities(&self.gpu.adapter);
            let limit = self.gpu.size_limit();
            let Some(chosen) = surface::configuration(&offered, wishes.size, limit, wishes.vsync)?
            else {
                return Ok(None);
            };
            self.surface.configure(&self.gpu.device, &chosen);
            // `configure` returns no error, and asking for a texture after it has failed panics.
            self.gpu.wait()?;
            self.configured = Some(wishes);
            self.waits_for_screen = chosen.present_mode == wgpu::PresentMode::Fifo;
        }
        let acquired = self.surface.get_current_texture();
        self.configured.take_if(|_| surface::is_outdated(&acquired));
        surface::texture(acquired)
    }

    fn present(&mut self, texture: wgpu::SurfaceTexture) -> Result<Drawn, RenderError> {
        let raw = texture.texture.clone();
        if self.gpu.check().is_ok() {
            if self.waits_for_screen {
                (self.announce)();
            }
            self.gpu.queue.present(texture);
        }
        // A lost device does not take its texture back, and Vulkan's swapchain panics if it is
        // dropped while one is out. This does nothing to one that has been presented.
        raw.destroy();
        self.gpu.check()?;
        Ok(if self.renderer.awaits_portraits() {
            Drawn::Partly
        } else {
            Drawn::Presented
        })
    }
}
