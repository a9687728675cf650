//! Drawing in a window.

use std::fmt::Debug;
use std::sync::Arc;

use glam::UVec2;
use pomona_canvas::Frame;
use wgpu::rwh::{HasDisplayHandle, HasWindowHandle};

use crate::gpu::{self, Gpu, Texture};
use crate::renderer::Renderer;
use crate::surface::{self, Health, Repair};
use crate::{AdapterSummary, FrameStats, RenderError};

/// What became of a frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drawn {
    Presented,
    /// Presented, but with portraits still to come. Draw again soon.
    Partly,
    /// The window is minimised, hidden or being repaired. Draw again later.
    Skipped,
}

/// Draws frames in a window, and looks after its surface.
pub struct WindowRenderer {
    window: Arc<dyn wgpu::DisplayAndWindowHandle>,
    instance: wgpu::Instance,
    /// Absent only between the loss of one surface and the making of the next.
    surface: Option<wgpu::Surface<'static>>,
    gpu: Gpu,
    renderer: Renderer,
    health: Health,
    size: UVec2,
    vsync: bool,
    timing: bool,
}

impl WindowRenderer {
    /// `size` is the window's, in physical pixels.
    pub fn new<W>(window: Arc<W>, size: [u32; 2]) -> Result<Self, RenderError>
    where
        W: HasWindowHandle + HasDisplayHandle + Debug + Send + Sync + 'static,
    {
        // OpenGL finds no adapter for a window unless the instance knows the display.
        let instance = wgpu::Instance::new(
            gpu::instance_descriptor().with_display_handle(Box::new(window.clone())),
        );
        let surface = create_surface(&instance, window.clone())?;
        let gpu = Gpu::open(&instance, Some(&surface))?;
        let mut health = Health::default();
        health.ask(Repair::Reconfigure);
        Ok(Self {
            window,
            instance,
            surface: Some(surface),
            renderer: Renderer::new(&gpu),
            gpu,
            health,
            size: size.into(),
            vsync: true,
            timing: false,
        })
    }

    pub fn resize(&mut self, size: [u32; 2]) {
        if std::mem::replace(&mut self.size, size.into()) != self.size {
            self.health.ask(Repair::Reconfigure);
        }
    }

    pub fn set_vsync(&mut self, on: bool) {
        if std::mem::replace(&mut self.vsync, on) != on {
            self.health.ask(Repair::Reconfigure);
        }
    }

    /// Turns the timing of passes on or off.
    pub fn set_timing(&mut self, on: bool) {
        self.timing = on;
    }

    pub fn adapter(&self) -> &AdapterSummary {
        &self.gpu.summary
    }

    pub fn stats(&self) -> &FrameStats {
        self.renderer.stats()
    }

    /// Loses the device, as a reset of its driver would, so that recovery can be tested.
    pub fn destroy_device(&self) {
        self.gpu.device.destroy();
    }

    /// Draws and presents `frame`. An outdated or lost surface and a lost device are repaired
    /// here, so an error means that drawing cannot go on.
    pub fn draw(&mut self, frame: &Frame) -> Result<Drawn, RenderError> {
        if self.size.min_element() == 0 {
            return Ok(Drawn::Skipped);
        }
        let acquired = self.repaired_surface()?.get_current_texture();
        let Some(texture) = self.health.accept(acquired)? else {
            return Ok(Drawn::Skipped);
        };
        self.renderer.set_timing(self.timing);
        self.renderer.collect_times();
        self.renderer
            .render(frame, &Texture::wrap(texture.texture.clone()));
        if let Err(fault) = self.gpu.check() {
            self.health.failed(Repair::NewDevice, fault)?;
            return Ok(Drawn::Skipped);
        }
        self.gpu.queue.present(texture);
        self.health.succeeded();
        Ok(if self.renderer.awaits_portraits() {
            Drawn::Partly
        } else {
            Drawn::Presented
        })
    }

    fn repaired_surface(&mut self) -> Result<&wgpu::Surface<'static>, RenderError> {
        if self.gpu.check().is_err() {
            self.health.ask(Repair::NewDevice);
        }
        let repair = self.health.take_repair();
        // A window can have one surface at a time, so the old one goes first.
        let surface = match self.surface.take().filter(|_| repair < Repair::NewSurface) {
            Some(surface) => surface,
            None => create_surface(&self.instance, self.window.clone())?,
        };
        if repair == Repair::NewDevice {
            self.gpu = Gpu::open(&self.instance, Some(&surface))?;
            self.renderer = Renderer::new(&self.gpu);
        }
        if repair >= Repair::Reconfigure {
            let offered = surface.get_capabilities(&self.gpu.adapter);
            if let Some(chosen) =
                surface::configuration(&offered, self.size, self.gpu.size_limit(), self.vsync)?
            {
                surface.configure(&self.gpu.device, &chosen);
            }
        }
        Ok(self.surface.insert(surface))
    }
}

fn create_surface(
    instance: &wgpu::Instance,
    window: Arc<dyn wgpu::DisplayAndWindowHandle>,
) -> Result<wgpu::Surface<'static>, RenderError> {
    instance
        .create_surface(window)
        .map_err(|error| RenderError::NoSurface(error.to_string()))
}
