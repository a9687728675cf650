//! An open window and what draws in it.

use std::io::Cursor;
use std::sync::Arc;

use anyhow::Context;
use pomona_canvas::Frame;
use pomona_render::{Drawn, WindowRenderer};
use pomona_ui::Viewport;
use winit::dpi::LogicalSize;
use winit::event_loop::ActiveEventLoop;
use winit::window::{Icon, Window};

use crate::cli::Size;

const ICON: &[u8] = include_bytes!("../../../../assets/desktop/pomona.png");

pub(crate) struct Display {
    pub(crate) renderer: WindowRenderer,
    pub(crate) window: Arc<Window>,
    last: Drawn,
}

impl Display {
    pub(super) fn open(events: &ActiveEventLoop, size: Size) -> anyhow::Result<Self> {
        let attributes = Window::default_attributes()
            .with_title("Pomona")
            .with_inner_size(LogicalSize::new(size.width, size.height))
            .with_window_icon(Some(icon().context("the built-in icon is broken")?));
        // The name of the desktop entry, on X11 and Wayland alike: docks find the icon by it.
        #[cfg(target_os = "linux")]
        let attributes =
            winit::platform::x11::WindowAttributesExtX11::with_name(attributes, "pomona", "pomona");
        let window = events
            .create_window(attributes)
            .context("cannot open a window")?;
        let window = Arc::new(window);
        Ok(Self {
            renderer: WindowRenderer::new(window.clone(), window.inner_size().into())?,
            window,
            last: Drawn::Presented,
        })
    }

    pub(crate) fn viewport(&self) -> Viewport {
        let size = self.window.inner_size();
        Viewport {
            width: size.width,
            height: size.height,
            scale_factor: self.window.scale_factor() as f32,
        }
    }

    pub(crate) fn draw(&mut self, frame: &Frame) -> anyhow::Result<()> {
        self.last = self.renderer.draw(frame)?;
        Ok(())
    }

    /// Whether the last frame failed to reach the screen whole.
    pub(super) fn missed_frame(&self) -> bool {
        self.last != Drawn::Presented
    }
}

fn icon() -> anyhow::Result<Icon> {
    let mut reader = png::Decoder::new(Cursor::new(ICON)).read_info()?;
    let mut rgba = vec![0; reader.output_buffer_size().context("too large")?];
    let info = reader.next_frame(&mut rgba)?;
    Ok(Icon::from_rgba(rgba, info.width, info.height)?)
}
