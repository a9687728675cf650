//! How large a window opens, and where, so that all of it is on the screen.

use pomona_ui::WindowShape;
use winit::dpi::{LogicalSize, PhysicalPosition};
use winit::event_loop::ActiveEventLoop;
use winit::monitor::MonitorHandle;

use crate::cli::Size;

/// Logical pixels left for a title bar and a task bar. Windows 11's take 32 and 48.
const BARS: f64 = 80.0;
/// A stored size is raised to this, and a screen under it is taken for a misreport.
const SMALLEST: LogicalSize<u32> = LogicalSize::new(320, 240);

/// The size that a window is to open at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Opening {
    /// Asked for by `--size`.
    Exactly(Size),
    /// As much of this as the screen has room for.
    Fitted(WindowShape),
}

impl Opening {
    pub(crate) fn new(asked: Option<Size>, otherwise: WindowShape) -> Self {
        asked.map_or(Self::Fitted(otherwise), Self::Exactly)
    }

    pub(super) fn shape(self, screen: Option<Screen>) -> WindowShape {
        match self {
            Self::Exactly(Size { width, height }) => WindowShape {
                width,
                height,
                maximised: false,
            },
            Self::Fitted(stored) => {
                let shape = WindowShape {
                    width: stored.width.clamp(SMALLEST.width, Size::MAX),
                    height: stored.height.clamp(SMALLEST.height, Size::MAX),
                    ..stored
                };
                screen.map_or(shape, |screen| screen.fit(shape))
            }
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Screen {
    corner: PhysicalPosition<i32>,
    size: LogicalSize<f64>,
    scale_factor: f64,
}

impl Screen {
    /// The screen for a new window. Wayland tells of none until the window is on it.
    pub(super) fn primary(events: &ActiveEventLoop) -> Option<Self> {
        // Where X11 has no primary monitor, winit makes one up.
        let primary = events.primary_monitor()?;
        let monitor = events
            .available_monitors()
            .min_by_key(|it| *it != primary)?;
        Self::of(&monitor, monitor.scale_factor())
    }

    pub(super) fn of(monitor: &MonitorHandle, scale_factor: f64) -> Option<Self> {
        let size = monitor.size().to_logical::<f64>(scale_factor);
        let is_real =
            size.width >= f64::from(SMALLEST.width) && size.height >= f64::from(SMALLEST.height);
        is_real.then_some(Self {
            corner: monitor.position(),
            size,
            scale_factor,
        })
    }

    /// Wayland gives a panel's own size, and a handheld's is mounted on its side.
    pub(super) fn lying(self) -> Self {
        let LogicalSize { width, height } = self.size;
        let size = LogicalSize::new(width.max(height), width.min(height));
        Self { size, ..self }
    }

    /// Shrinks `shape` if need be, keeping its proportions.
    pub(super) fn fit(self, shape: WindowShape) -> WindowShape {
        let (width, height) = (f64::from(shape.width), f64::from(shape.height));
        let room = (self.size.width / width).min((self.size.height - BARS) / height);
        let side = |length: f64| (length * room.min(1.0)).round() as u32;
        WindowShape {
            width: side(width),
            height: side(height),
            ..shape
        }
    }

    /// The corner of a centred window's frame. Left to itself, Windows steps each one further down.
    pub(super) fn place(self, shape: WindowShape) -> PhysicalPosition<i32> {
        let half = |spare: f64| (spare / 2.0 * self.scale_factor) as i32;
        PhysicalPosition::new(
            self.corner.x + half(self.size.width - f64::from(shape.width)),
            self.corner.y + half(self.size.height - BARS - f64::from(shape.height)),
        )
    }
}

#[cfg(test)]
mod tests {
    use winit::dpi::PhysicalSize;

    use super::*;

    fn screen(width: u32, height: u32, scale_factor: f64) -> Screen {
        Screen {
            corner: PhysicalPosition::new(100, 0),
            size: PhysicalSize::new(width, height).to_logical(scale_factor),
            scale_factor,
        }
    }

    fn size_on(screen: Screen, opening: Opening) -> [u32; 2] {
        let shape = opening.shape(Some(screen));
        [shape.width, shape.height]
    }

    #[test]
    fn the_usual_window_shrinks_only_where_it_would_not_fit() {
        let usual = |screen| size_on(screen, Opening::new(None, WindowShape::default()));
        assert_eq!(usual(screen(1920, 1080, 1.0)), [1280, 720]);
        assert_eq!(usual(screen(1280, 800, 1.0)), [1280, 720]);
        assert_eq!(usual(screen(800, 1280, 1.0).lying()), [1280, 720]);
        assert_eq!(usual(screen(1920, 1080, 1.5)), [1138, 640]);
        assert_eq!(usual(screen(1366, 768, 1.0)), [1223, 688]);
        assert_eq!(usual(screen(1080, 1920, 1.0)), [1080, 608]);
    }

    #[test]
    fn a_stored_size_is_brought_within_bounds_and_the_flag_is_not() {
        let small = screen(1280, 720, 1.0);
        let stored = |width, height| {
            let shape = WindowShape {
                width,
                height,
                maximised: false,
            };
            size_on(small, Opening::new(None, shape))
        };
        assert_eq!(stored(900, 600), [900, 600]);
        assert_eq!(stored(0, 0), [320, 240]);
        assert_eq!(stored(u32::MAX, u32::MAX), [640, 640]);
        let flag = Opening::new("1920x1080".parse().ok(), WindowShape::default());
        assert_eq!(size_on(small, flag), [1920, 1080]);
    }

    #[test]
    fn a_window_is_centred_in_the_room_that_the_bars_leave() {
        let screen = screen(1920, 1080, 1.5);
        let corner = screen.place(screen.fit(WindowShape::default()));
        assert_eq!(corner, PhysicalPosition::new(100 + 106, 0));
    }
}
