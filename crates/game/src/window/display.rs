//! An open window and what draws in it.

use std::io::Cursor;
use std::sync::Arc;

use anyhow::Context;
use pomona_canvas::Frame;
use pomona_render::{Drawn, WindowRenderer};
use pomona_ui::{Viewport, WindowShape};
use winit::dpi::LogicalSize;
use winit::event_loop::ActiveEventLoop;
use winit::monitor::MonitorHandle;
use winit::window::{Fullscreen, Icon, Window};

use super::placement::{Opening, Screen};

const ICON: &[u8] = include_bytes!("../../../../assets/desktop/pomona.png");

pub(crate) struct Display {
    pub(crate) renderer: WindowRenderer,
    pub(crate) window: Arc<Window>,
    last: Drawn,
    monitor: Option<MonitorHandle>,
    millihertz: Option<u32>,
    /// No screen was known at the opening, so the window is fitted again to the first that it is on.
    to_be_fitted: bool,
    shape: WindowShape,
    /// The shape has changed since the program last asked.
    reshaped: bool,
    fullscreen: FullscreenState,
}

impl Display {
    pub(super) fn open(events: &ActiveEventLoop, opening: Opening) -> anyhow::Result<Self> {
        let fits = matches!(opening, Opening::Fitted(_));
        let screen = Screen::primary(events).filter(|_| fits);
        let mut shape = opening.shape(screen);
        let mut attributes = Window::default_attributes()
            .with_title("Pomona")
            .with_inner_size(LogicalSize::new(shape.width, shape.height))
            .with_maximized(shape.maximised)
            .with_window_icon(Some(icon().context("the built-in icon is broken")?));
        attributes.position = screen.map(|screen| screen.place(shape).into());
        // The name of the desktop entry, on X11 and Wayland alike: docks find the icon by it.
        #[cfg(target_os = "linux")]
        let attributes =
            winit::platform::x11::WindowAttributesExtX11::with_name(attributes, "pomona", "pomona");
        let window = events
            .create_window(attributes)
            .context("cannot open a window")?;
        let to_be_fitted = fits && screen.is_none();
        let monitors = window.available_monitors().filter(|_| to_be_fitted);
        // Before it is shown, since that is when the desktop centres it.
        if let Some(largest) = monitors.max_by_key(|monitor| monitor.size().width) {
            shape = fit(&window, shape, &largest);
        }
        let window = Arc::new(window);
        // On Wayland, winit then holds back redraws while the window is hidden. Otherwise the next
        // presentation would block until it is shown again.
        let announced = window.clone();
        let announce = move || announced.pre_present_notify();
        Ok(Self {
            renderer: WindowRenderer::new(window.clone(), window.inner_size().into(), announce)?,
            window,
            last: Drawn::Presented,
            monitor: None,
            millihertz: None,
            to_be_fitted,
            shape,
            reshaped: false,
            fullscreen: FullscreenState::default(),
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

    pub(crate) fn draw(&mut self, frame: &Frame) {
        self.last = self.renderer.draw(frame);
    }

    /// Whether the last frame failed to reach the screen whole.
    pub(crate) fn missed_frame(&self) -> bool {
        self.last != Drawn::Presented
    }

    /// The refresh rate of the window's monitor, if that is known.
    pub(crate) fn millihertz(&self) -> Option<u32> {
        self.millihertz
    }

    pub(crate) fn set_fullscreen(&mut self, on: bool) {
        if std::mem::replace(&mut self.fullscreen.wanted, on) != on {
            let mode = on.then_some(Fullscreen::Borderless(None));
            self.window.set_fullscreen(mode);
        }
    }

    /// The window's shape, once after each change to it.
    pub(crate) fn take_new_shape(&mut self) -> Option<WindowShape> {
        std::mem::take(&mut self.reshaped).then_some(self.shape)
    }

    /// Wayland sends no event when a window comes onto a monitor.
    pub(super) fn has_changed_monitor(&self) -> bool {
        self.window.current_monitor() != self.monitor
    }

    pub(super) fn follow_monitor(&mut self) {
        self.monitor = self.window.current_monitor();
        let Some(monitor) = &self.monitor else { return };
        self.millihertz = monitor.refresh_rate_millihertz().filter(|&rate| rate > 0);
        if std::mem::take(&mut self.to_be_fitted) {
            self.shape = fit(&self.window, self.shape, monitor);
        }
    }

    /// After a resize. Says whether the desktop's own controls have switched fullscreen on or off.
    pub(super) fn follow_resize(&mut self) -> bool {
        let is_fullscreen = self.window.fullscreen().is_some();
        let switched = self.fullscreen.observe(is_fullscreen);
        if !is_fullscreen && !self.fullscreen.wanted {
            let size = self.window.inner_size();
            let size = size.to_logical(self.window.scale_factor());
            let shape = reshaped(self.shape, size, self.window.is_maximized());
            self.reshaped |= std::mem::replace(&mut self.shape, shape) != shape;
        }
        switched
    }
}

/// Shrinks a Wayland window that is too large for `monitor`, whose own scale factor is rounded up.
fn fit(window: &Window, shape: WindowShape, monitor: &MonitorHandle) -> WindowShape {
    let screen = Screen::of(monitor, window.scale_factor());
    let fitted = screen.map_or(shape, |screen| screen.lying().fit(shape));
    if fitted != shape {
        // The size is read afterwards, whatever has come of this.
        let _ = window.request_inner_size(LogicalSize::new(fitted.width, fitted.height));
    }
    fitted
}

/// A maximised window keeps the size that it will go back to, and a minimised one all that it had.
fn reshaped(before: WindowShape, size: LogicalSize<u32>, maximised: bool) -> WindowShape {
    match size {
        LogicalSize { width: 0, .. } | LogicalSize { height: 0, .. } => before,
        _ if maximised => WindowShape {
            maximised,
            ..before
        },
        LogicalSize { width, height } => WindowShape {
            width,
            height,
            maximised,
        },
    }
}

/// A desktop takes its time over a request, and can also switch unasked.
#[derive(Default)]
struct FullscreenState {
    wanted: bool,
    actual: bool,
}

impl FullscreenState {
    /// Says whether this is a switch that was not asked for. It is then taken as wanted.
    fn observe(&mut self, actual: bool) -> bool {
        std::mem::replace(&mut self.actual, actual) != actual
            && std::mem::replace(&mut self.wanted, actual) != actual
    }
}

fn icon() -> anyhow::Result<Icon> {
    let mut reader = png::Decoder::new(Cursor::new(ICON)).read_info()?;
    let mut rgba = vec![0; reader.output_buffer_size().context("too large")?];
    let info = reader.next_frame(&mut rgba)?;
    Ok(Icon::from_rgba(rgba, info.width, info.height)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn maximising_or_minimising_keeps_the_size_to_go_back_to() {
        let sized = reshaped(WindowShape::default(), LogicalSize::new(900, 600), false);
        assert_eq!((sized.width, sized.height), (900, 600));
        let full = reshaped(sized, LogicalSize::new(1920, 1000), true);
        assert_eq!((full.width, full.height, full.maximised), (900, 600, true));
        assert_eq!(reshaped(full, LogicalSize::new(0, 0), false), full);
    }

    #[test]
    fn only_a_switch_that_was_not_asked_for_is_passed_on() {
        let mut state = FullscreenState {
            wanted: true,
            actual: false,
        };
        assert!(!state.observe(false), "the request is on its way");
        assert!(!state.observe(true) && state.wanted);
        assert!(state.observe(false) && !state.wanted);
    }
}
