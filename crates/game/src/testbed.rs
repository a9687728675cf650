//! `pomona testbed`: the physics testbed in the game's window.

use std::time::Duration;

use anyhow::anyhow;
use pomona_canvas::vec2;
use pomona_scenes::Scene;
use pomona_testbed::{self as testbed, Button, Testbed};
use pomona_ui::{Input, Key, MouseButton};

use crate::cli::TestbedOptions;
use crate::window::{self, Display, Next, Program};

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
        options.size,
        &mut Bench {
            testbed,
            scale_factor: 1.0,
            closed: false,
        },
    )
}

struct Bench {
    testbed: Testbed,
    /// Physical pixels to the testbed's logical ones.
    scale_factor: f32,
    closed: bool,
}

impl Program for Bench {
    fn input(&mut self, input: Input) {
        self.closed |= input
            == Input::Key {
                key: Key::Escape,
                down: true,
            };
        if let Some(input) = translate(input, self.scale_factor) {
            self.testbed.input(input);
        }
    }

    fn repeat(&mut self, key: Key) {
        if let Some(key) = translate_key(key) {
            self.testbed.input(testbed::Input::Repeat(key));
        }
    }

    fn frame(&mut self, elapsed: Duration, display: &mut Display) -> anyhow::Result<Next> {
        let viewport = display.viewport();
        self.scale_factor = viewport.scale_factor;
        let size = vec2(viewport.width as f32, viewport.height as f32) / viewport.scale_factor;
        let mut frame = self.testbed.frame(elapsed, size);
        frame.quality = display.renderer.adapter().default_quality();
        display.draw(&frame)?;
        Ok(match (self.closed, self.testbed.is_idle()) {
            (true, _) => Next::Exit,
            (_, true) => Next::Rest,
            (_, false) => Next::Frame,
        })
    }
}

fn translate(input: Input, scale_factor: f32) -> Option<testbed::Input> {
    Some(match input {
        Input::PointerMoved { x, y } => testbed::Input::PointerMoved(vec2(x, y) / scale_factor),
        Input::Mouse { button, down } => {
            let button = match button {
                MouseButton::Left => Button::Left,
                MouseButton::Middle => Button::Middle,
                MouseButton::Right => Button::Right,
            };
            if down {
                testbed::Input::Pressed(button)
            } else {
                testbed::Input::Released(button)
            }
        }
        Input::Wheel { lines } => testbed::Input::Wheel(lines),
        Input::Key { key, down: true } => testbed::Input::Key(translate_key(key)?),
        Input::Focus(false) => testbed::Input::FocusLost,
        _ => return None,
    })
}

fn translate_key(key: Key) -> Option<testbed::Key> {
    Some(match key {
        Key::Char(letter) => testbed::Key::Char(letter),
        Key::Space => testbed::Key::Char(' '),
        Key::Left => testbed::Key::Left,
        Key::Right => testbed::Key::Right,
        Key::Up => testbed::Key::Up,
        Key::Down => testbed::Key::Down,
        _ => return None,
    })
}
