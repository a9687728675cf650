//! A window's renderer whose device and surface are really taken from it, under Xvfb.

use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{env, thread};

use pomona_canvas::{Color, Frame, Shape, vec2};
use pomona_render::{Drawn, RenderError, WindowRenderer};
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
            window,
            server: x11rb::connect(None).unwrap().0,
            _events: events,
        }
    }

    fn renderer(&self, side: u32) -> WindowRenderer {
        WindowRenderer::new(self.window.clone(), [side; 2], || {}).unwrap()
    }

    fn destroy_window(&self) {
        let destroyed = self.server.destroy_window(self.window.x11_id());
        destroyed.unwrap().check().unwrap();
    }

    /// Draws one colour until the server has it in the window, or the renderer gives up.
    #[track_caller]
    fn show(&self, renderer: &mut WindowRenderer, rgb: u32) -> Result<(), RenderError> {
        for _ in 0..5000 {
            renderer.get_ready()?;
            if renderer.draw(&filled(rgb)) == Drawn::Presented && self.middle_pixel() == rgb {
                return Ok(());
            }
            thread::sleep(Duration::from_millis(10));
        }
        panic!("{rgb:06x} never showed");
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

fn filled(rgb: u32) -> Frame {
    let mut frame = Frame::new(vec2(SIDE as f32, SIDE as f32));
    let whole = frame.viewport();
    frame.ui.push(Shape::rect(whole, Color::hex(rgb)));
    frame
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
    under_xvfb(&["vulkan", "gl"], |stage| {
        let mut renderer = stage.renderer(SIDE);
        for rgb in [0xff0000, 0x00ff00, 0x0000ff, 0xffff00, 0xff00ff, 0x00ffff] {
            stage.show(&mut renderer, rgb).unwrap();
            renderer.destroy_device();
        }
    });
}

#[test]
fn a_renderer_can_be_dropped_while_its_pipelines_are_built() {
    under_xvfb(&["vulkan", "gl"], |stage| {
        let mut renderer = stage.renderer(SIDE);
        renderer.draw(&filled(0xff0000));
        assert!(!renderer.is_ready());
        drop(renderer);
        stage.show(&mut stage.renderer(SIDE), 0x00ff00).unwrap();
    });
}

#[test]
fn a_lost_surface_is_made_anew() {
    under_xvfb(&["vulkan"], |stage| {
        let mut renderer = stage.renderer(SIDE);
        stage.show(&mut renderer, 0xff0000).unwrap();
        stage.destroy_window();
        stage.window.replaced.store(true, Ordering::Relaxed);
        stage.show(&mut renderer, 0x00ff00).unwrap();
    });
}

#[test]
fn a_first_configure_that_fails_is_an_error() {
    under_xvfb(&["vulkan", "gl"], |stage| {
        // With no area there is nothing to configure yet.
        let mut renderer = stage.renderer(0);
        let error = loop {
            renderer.destroy_device();
            renderer.resize([SIDE; 2]);
            assert_eq!(renderer.draw(&filled(0xff0000)), Drawn::Skipped);
            renderer.resize([0; 2]);
            if let Err(error) = renderer.get_ready() {
                break error.to_string();
            }
        };
        assert!(error.contains(&renderer.adapter().name), "{error}");
    });
}

#[test]
fn an_adapter_that_fails_while_its_pipelines_are_built_gives_way_to_the_next() {
    under_xvfb(&["vulkan,gl"], |stage| {
        let mut renderer = stage.renderer(SIDE);
        let first = renderer.adapter().clone();
        assert_eq!(renderer.draw(&filled(0xff0000)), Drawn::Skipped);
        assert!(!renderer.is_ready());
        renderer.destroy_device();
        stage.show(&mut renderer, 0x00ff00).unwrap();
        assert_ne!(*renderer.adapter(), first);
    });
}
