use std::time::Duration;

use pomona_canvas::{Frame, Vec2, vec2};
use pomona_input::{Input, Key, MouseButton};
use pomona_scenes::Scene;
use pomona_testbed::Testbed;

/// A stack of two on the left and a lone ball on the right. The stack's foot goes at step 200.
pub(crate) const YARD: &str = r#"{
    "rolling_resistance": 0.1,
    "walls": [{"a": [-400, -6], "b": [400, -6]}, {"a": [-400, -6], "b": [-400, 500]}, {"a": [400, -6], "b": [400, 500]}],
    "bodies": [{"x": -200, "y": 40, "radius": 30}, {"x": -200, "y": 110, "radius": 30}, {"x": 200, "y": 60, "radius": 30}],
    "script": [{"step": 200, "remove": 0}]
}"#;

pub(crate) struct Driver {
    pub testbed: Testbed,
    pub size: Vec2,
}

impl Driver {
    pub(crate) fn of(testbed: Testbed) -> Self {
        let mut driver = Self {
            testbed,
            size: vec2(1280.0, 720.0),
        };
        driver.look();
        driver
    }

    /// Times and hashes are put away, since setting their new figures on every frame is slow.
    pub(crate) fn yard() -> Self {
        let mut driver =
            Self::of(Testbed::with_scene("yard", Scene::from_json(YARD).unwrap()).unwrap());
        "th".chars().for_each(|key| driver.key(Key::Char(key)));
        driver
    }

    pub(crate) fn look(&mut self) -> Frame {
        self.testbed.frame(Duration::ZERO, self.size)
    }

    /// Lets `count` frames pass at 60 Hz.
    pub(crate) fn run(&mut self, count: u32) {
        for _ in 0..count {
            self.testbed.frame(Duration::from_micros(16_667), self.size);
        }
    }

    pub(crate) fn key(&mut self, key: Key) {
        self.testbed.input(key_down(key));
    }

    pub(crate) fn point_at(&mut self, world: Vec2) {
        let screen = self.look().camera.to_screen(world);
        self.testbed.input(moved_to(screen));
    }

    pub(crate) fn tap(&mut self, button: MouseButton) {
        self.testbed.input(pressed(button));
        self.testbed.input(released(button));
    }

    pub(crate) fn click(&mut self, label: &str) {
        let frame = self.look();
        let text = frame
            .texts()
            .find(|text| text.content() == label)
            .expect(label);
        self.testbed.input(moved_to(text.bounds().center()));
        self.tap(MouseButton::Left);
    }

    /// The figure beside `name` in the readout.
    pub(crate) fn figure(&mut self, name: &str) -> Option<String> {
        let frame = self.look();
        let mut texts = frame.texts().skip_while(|text| text.content() != name);
        texts.nth(1).map(|text| text.content().to_owned())
    }

    pub(crate) fn step(&mut self) -> u64 {
        self.figure("step").unwrap().parse().unwrap()
    }

    pub(crate) fn hash(&mut self) -> String {
        self.key(Key::Char('h'));
        let hash = self.figure("whole").unwrap();
        self.key(Key::Char('h'));
        hash
    }

    /// Where the lone ball is.
    pub(crate) fn ball(&mut self) -> Vec2 {
        self.look().fruits.last().unwrap().center
    }
}

pub(crate) fn pressed(button: MouseButton) -> Input {
    Input::Mouse { button, down: true }
}

pub(crate) fn released(button: MouseButton) -> Input {
    Input::Mouse {
        button,
        down: false,
    }
}

pub(crate) fn moved_to(Vec2 { x, y }: Vec2) -> Input {
    Input::PointerMoved { x, y }
}

pub(crate) fn key_down(key: Key) -> Input {
    Input::Key { key, down: true }
}
