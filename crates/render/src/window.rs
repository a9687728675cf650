//! Drawing in a window, on whichever adapter will do it.

use std::fmt::Debug;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Instant;

use pomona_canvas::Frame;
use wgpu::rwh::{HasDisplayHandle, HasWindowHandle};

use crate::adapters::{self, Attempts};
use crate::gpu::{self, Gpu};
use crate::presenter::{Presenter, Wishes};
use crate::{AdapterSummary, FrameStats, RenderError};

/// What became of a frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drawn {
    Presented,
    /// Presented, but with portraits still to come. Draw again soon.
    Partly,
    /// The window is minimised or hidden, or the renderer is not [ready](WindowRenderer::get_ready).
    /// Draw again later.
    Skipped,
}

/// What wgpu asks of a window.
trait Handles: HasWindowHandle + HasDisplayHandle + Debug + Send + Sync + 'static {}
impl<W: HasWindowHandle + HasDisplayHandle + Debug + Send + Sync + 'static> Handles for W {}

type Window = Arc<dyn Handles>;

/// Draws frames in a window. When its surface or device fails it starts afresh, so an error means
/// that no adapter is left to try.
pub struct WindowRenderer {
    /// Absent between a failure and the next try.
    presenter: Option<Presenter>,
    window: Window,
    announce: Rc<dyn Fn()>,
    /// The one in use, or tried last.
    adapter: AdapterSummary,
    attempts: Attempts,
    next_try: Instant,
    wishes: Wishes,
    timing: bool,
    no_stats: FrameStats,
}

impl WindowRenderer {
    /// `size` is the window's, in physical pixels. `announce` is called just before each
    /// presentation that makes the next one wait for the screen.
    pub fn new<W>(
        window: Arc<W>,
        size: [u32; 2],
        announce: impl Fn() + 'static,
    ) -> Result<Self, RenderError>
    where
        W: HasWindowHandle + HasDisplayHandle + Debug + Send + Sync + 'static,
    {
        let (window, attempts): (Window, _) = (window, Attempts::default());
        let (surface, adapter) = find_adapter(&window, &attempts)?;
        let mut renderer = Self {
            presenter: None,
            window,
            announce: Rc::new(announce),
            adapter: adapters::summary(&adapter),
            attempts,
            next_try: Instant::now(),
            wishes: Wishes {
                size: size.into(),
                vsync: true,
            },
            timing: false,
            no_stats: FrameStats::default(),
        };
        renderer.open(surface, adapter);
        Ok(renderer)
    }

    pub fn resize(&mut self, size: [u32; 2]) {
        self.wishes.size = size.into();
    }

    pub fn set_vsync(&mut self, on: bool) {
        self.wishes.vsync = on;
    }

    /// Turns the timing of passes on or off.
    pub fn set_timing(&mut self, on: bool) {
        self.timing = on;
    }

    pub fn adapter(&self) -> &AdapterSummary {
        &self.adapter
    }

    pub fn stats(&self) -> &FrameStats {
        (self.presenter.as_ref()).map_or(&self.no_stats, |presenter| presenter.renderer.stats())
    }

    /// Loses the device, as a reset of its driver would, so that recovery can be tested.
    pub fn destroy_device(&self) {
        if let Some(presenter) = &self.presenter {
            presenter.gpu.device.destroy();
        }
    }

    /// False while pipelines are being built or a device is being replaced.
    pub fn is_ready(&self) -> bool {
        (self.presenter.as_ref()).is_some_and(|presenter| !presenter.holds_frame())
    }

    /// Takes a short step towards being [ready](Self::is_ready). Call it every so often until then.
    pub fn get_ready(&mut self) -> Result<(), RenderError> {
        match &mut self.presenter {
            Some(presenter) => {
                let outcome = presenter.release_frame();
                self.note(outcome);
            }
            None if Instant::now() < self.next_try => {}
            None => match find_adapter(&self.window, &self.attempts) {
                Ok((surface, adapter)) => self.open(surface, adapter),
                Err(error) => self.next_try = Instant::now() + self.attempts.found_none(error)?,
            },
        }
        Ok(())
    }

    /// Draws and presents `frame`, if the renderer is ready.
    pub fn draw(&mut self, frame: &Frame) -> Drawn {
        let Some(presenter) = self.presenter.as_mut().filter(|it| !it.holds_frame()) else {
            return Drawn::Skipped;
        };
        presenter.renderer.set_timing(self.timing);
        let outcome = presenter.draw(frame, self.wishes);
        self.note(outcome)
    }

    fn open(&mut self, surface: wgpu::Surface<'static>, adapter: wgpu::Adapter) {
        self.adapter = adapters::summary(&adapter);
        let opened = Gpu::open(adapter).and_then(|gpu| {
            let mut presenter = Presenter::new(gpu, surface, self.announce.clone());
            presenter.clear(self.wishes).map(|()| presenter)
        });
        match opened {
            Ok(presenter) => self.presenter = Some(presenter),
            Err(error) => self.fail(error),
        }
    }

    fn note(&mut self, outcome: Result<Drawn, RenderError>) -> Drawn {
        match outcome {
            Ok(Drawn::Skipped) => {}
            Ok(drawn) => {
                self.attempts.succeeded(&self.adapter);
                return drawn;
            }
            Err(error) => self.fail(error),
        }
        Drawn::Skipped
    }

    /// Everything goes before the next try: a window has one surface at a time, and DX12 hands out
    /// the removed device again for as long as anything holds it.
    fn fail(&mut self, error: RenderError) {
        self.presenter = None;
        self.next_try = Instant::now() + self.attempts.failed(&self.adapter, error);
    }
}

/// The best adapter that is worth a try. The instance is new, since an old one may list stale adapters.
fn find_adapter(
    window: &Window,
    attempts: &Attempts,
) -> Result<(wgpu::Surface<'static>, wgpu::Adapter), RenderError> {
    // OpenGL finds no adapter for a window unless the instance knows the display.
    let descriptor = gpu::instance_descriptor().with_display_handle(Box::new(window.clone()));
    let instance = wgpu::Instance::new(descriptor);
    let surface = instance.create_surface(window.clone());
    let ranked = adapters::ranked(&instance)?;
    let surface = surface.map_err(|error| RenderError::NoSurface(error.to_string()))?;
    let adapter = ranked
        .into_iter()
        .find(|it| attempts.allow(&adapters::summary(it)) && it.is_surface_supported(&surface))
        .ok_or_else(|| RenderError::NoSurface("none supports its surface".into()))?;
    Ok((surface, adapter))
}
