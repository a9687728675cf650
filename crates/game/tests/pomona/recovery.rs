//! A window's renderer whose device and surface are really taken from it, under Xvfb.

use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{env, thread};

use pomona_canvas::{Color, Frame, Shape, vec2};
use pomona_render::{Drawn, WindowRenderer};
use winit::dpi::{PhysicalPosition, PhysicalSize};
use winit::event_loop::EventLoop;
use winit::platform::x11::EventLoopBuilderExtX11;
use winit::raw_window_handle::{
    DisplayHandle, HandleError, HasDisplayHandle, HasWindowHandle, WindowHandle,
};
use winit::window::Window;
use x11rb::protocol::xproto::{ConnectionExt, ImageFormat};
use x11rb::rust_connection::RustConnection;

const SIDE: u32 = 64;
/// Set in the child process, which has a display of its own.
const OWN_DISPLAY: &str = "POMONA_OWN_DISPLAY";

/// A window that a spare stands in for. The driver reports a lost surface only once its window has
/// been destroyed, and a new surface then needs another.
#[derive(Debug)]
struct Understudied {
    windows: [Window; 2],
    replaced: AtomicBool,
}

impl Understudied {
    fn current(&self) -> &Window {
        &self.windows[usize::from(self.replaced.load(Ordering::Relaxed))]
    }

    fn x11_id(&self) -> u32 {
        u64::from(self.current().id()) as u32
    }
}

impl HasWindowHandle for Understudied {
    fn window_handle(&self) -> Result<WindowHandle<'_>, HandleError> {
        self.current().window_handle()
    }
}

impl HasDisplayHandle for Understudied {
    fn display_handle(&self) -> Result<DisplayHandle<'_>, HandleError> {
        self.current().display_handle()
    }
}

struct Stage {
    renderer: WindowRenderer,
    window: Arc<Understudied>,
    server: RustConnection,
    _events: EventLoop<()>,
}

impl Stage {
    fn open() -> Self {
        let events = EventLoop::builder()
            .with_x11()
            .with_any_thread(true)
            .build()
            .unwrap();
        let windows = [0, SIDE].map(|x| {
            let attributes = Window::default_attributes()
                .with_inner_size(PhysicalSize::new(SIDE, SIDE))
                .with_position(PhysicalPosition::new(x, 0));
            #[expect(deprecated, reason = "no loop runs here to make them in")]
            events.create_window(attributes).unwrap()
        });
        let window = Arc::new(Understudied {
            windows,
            replaced: AtomicBool::new(false),
        });
        Self {
            renderer: WindowRenderer::new(window.clone(), [SIDE; 2]).unwrap(),
            window,
            server: x11rb::connect(None).unwrap().0,
            _events: events,
        }
    }

    fn destroy_window(&self) {
        let destroyed = self.server.destroy_window(self.window.x11_id());
        destroyed.unwrap().check().unwrap();
        self.window.replaced.store(true, Ordering::Relaxed);
    }

    /// Draws one colour until the server has it in the window.
    #[track_caller]
    fn assert_comes_to_show(&mut self, rgb: u32) {
        let mut frame = Frame::new(vec2(SIDE as f32, SIDE as f32));
        frame
            .ui
            .push(Shape::rect(frame.viewport(), Color::hex(rgb)));
        let shown = (0..100).any(|_| {
            self.renderer.draw(&frame).unwrap() == Drawn::Presented && self.middle_pixel() == rgb
        });
        assert!(shown, "{rgb:06x} never showed");
    }

    fn middle_pixel(&self) -> u32 {
        let (window, middle) = (self.window.x11_id(), SIDE as i16 / 2);
        let image = self.server.get_image(
            ImageFormat::Z_PIXMAP,
            window,
            middle,
            middle,
            1,
            1,
            0xff_ffff,
        );
        u32::from_le_bytes(image.unwrap().reply().unwrap().data.try_into().unwrap())
    }
}

/// Runs `test` in a child process under Xvfb, once on each of `backends`. A machine that lacks Xvfb
/// or an adapter is passed over, unless it is CI.
fn under_xvfb(backends: &[&str], test: fn(Stage)) {
    if env::var_os(OWN_DISPLAY).is_some() {
        return test(Stage::open());
    }
    for backend in backends {
        let child = Command::new("xvfb-run")
            .args(["-a", "-s", "-screen 0 640x480x24 -noreset"])
            .arg(env::current_exe().unwrap())
            .args([thread::current().name().unwrap(), "--exact"])
            .envs([(OWN_DISPLAY, "1"), ("WGPU_BACKEND", backend)])
            .output();
        let (passed, said) = match &child {
            Ok(child) => (
                child.status.success(),
                String::from_utf8_lossy(&[&child.stdout[..], &child.stderr].concat()).into_owned(),
            ),
            Err(error) => (false, format!("xvfb-run: {error}")),
        };
        if (child.is_err() || said.contains("NoAdapter")) && env::var_os("CI").is_none() {
            eprintln!("not tested on {backend}: {said}");
        } else {
            assert!(passed && said.contains(" 1 passed"), "on {backend}: {said}");
        }
    }
}

#[test]
fn a_lost_device_is_rebuilt_each_time() {
    under_xvfb(&["vulkan", "gl"], |mut stage| {
        for rgb in [0xff0000, 0x00ff00, 0x0000ff, 0xffff00, 0xff00ff] {
            stage.assert_comes_to_show(rgb);
            stage.renderer.destroy_device();
        }
    });
}

#[test]
fn a_lost_surface_is_made_anew() {
    under_xvfb(&["vulkan"], |mut stage| {
        stage.assert_comes_to_show(0xff0000);
        stage.destroy_window();
        stage.assert_comes_to_show(0x00ff00);
    });
}
