//! `pomona testbed`: the physics testbed in the game's window.

use std::time::Duration;

use anyhow::anyhow;
use pomona_canvas::vec2;
use pomona_input::{Input, Key, Shortcut};
use pomona_scenes::Scene;
use pomona_testbed::Testbed;
use pomona_ui::WindowShape;

use crate::cli::TestbedOptions;
use crate::window::{self, Display, Next, Opening, Program};

pub(crate) fn open(options: &TestbedOptions) -> anyhow::Result<()> {
    let testbed = match &options.scene {
        None => Testbed::new(),
        Some(path) => Testbed::with_scene(
            &path.file_stem().unwrap_or_default().to_string_lossy(),
            Scene::read(path)?,
        )
        .map_err(|error| anyhow!("{}: {error}", path.display()))?,
    };
    window::run(
        window::connect()?,
        Opening::new(options.size, WindowShape::default()),
        &mut TestbedWindow {
            testbed: testbed.on(options.threads.clone()),
            fullscreen: false,
            closed: false,
        },
    )
}

struct TestbedWindow {
    testbed: Testbed,
    fullscreen: bool,
    closed: bool,
}

impl Program for TestbedWindow {
    fn input(&mut self, input: Input) {
        let presses = |key| input == Input::Key { key, down: true };
        self.closed |= presses(Key::Escape);
        self.fullscreen ^= presses(Key::F11) || input == Input::Shortcut(Shortcut::Fullscreen);
        self.testbed.input(input);
    }

    fn frame(&mut self, elapsed: Duration, display: &mut Display) -> anyhow::Result<Next> {
        let viewport = display.viewport();
        self.testbed.set_scale_factor(viewport.scale_factor);
        let size = vec2(viewport.width as f32, viewport.height as f32) / viewport.scale_factor;
        let mut frame = self.testbed.frame(elapsed, size);
        frame.quality = display.renderer.adapter().default_quality();
        display.draw(&frame);
        display.set_fullscreen(self.fullscreen);
        Ok(match (self.closed, self.testbed.is_idle()) {
            (true, _) => Next::Exit,
            (_, true) => Next::Rest,
            (_, false) => Next::Frame,
        })
    }
}
