//! Drives an [`App`] as a player would, and reads what it shows.

use std::time::Duration;

use pomona_canvas::{Rect, Vec2};
use pomona_rules::{Content, Profile, Recorder, Run};
use pomona_ui::{
    App, Control, Input, Key, Locale, MouseButton, PadButton, PadEvent, PadId, ScreenId, Settings,
    Start, TouchPhase, Viewport,
};

pub(crate) const PAD: PadId = PadId(0);
pub(crate) const DEFAULT_SIZE: Viewport = viewport(1280, 720, 1.0);
/// The smallest, the default, portrait, ultrawide, and a scale factor of 2.
pub(crate) const SIZES: [Viewport; 5] = [
    viewport(800, 600, 1.0),
    DEFAULT_SIZE,
    viewport(720, 1280, 1.0),
    viewport(3440, 1440, 1.0),
    viewport(2560, 1440, 2.0),
];

/// Every language with an interface scale to try it at: English the usual, and the rest the largest.
pub(crate) fn languages_and_scales() -> impl Iterator<Item = (Locale, u8)> {
    Locale::all().map(|it| (it, if it == Locale::ENGLISH { 100 } else { 120 }))
}

pub(crate) const fn viewport(width: u32, height: u32, scale_factor: f32) -> Viewport {
    Viewport {
        width,
        height,
        scale_factor,
    }
}

/// A fresh player at the default window, who has switched the tips off.
pub(crate) fn start() -> Start {
    Start {
        content: Content::built_in(),
        profile: Profile::default(),
        settings: Settings {
            tips: false,
            ..Settings::default()
        },
        saved: None,
        now: 1_800_000_000,
        entropy: 1,
        viewport: DEFAULT_SIZE,
    }
}

pub(crate) struct Driver {
    pub(crate) app: App,
    viewport: Viewport,
    locale: Locale,
}

/// How each device chooses a control: the mouse, a finger, the keys and a pad.
pub(crate) const CHOOSERS: [fn(&mut Driver, &str); 4] = [
    Driver::click,
    Driver::tap,
    |driver, name| {
        driver.reach(name, Driver::arrow);
        driver.key(Key::Space);
    },
    |driver, name| {
        driver.reach(name, Driver::d_pad);
        driver.pad(PadButton::South);
    },
];

impl Driver {
    pub(crate) fn new(start: Start) -> Driver {
        let mut driver = Driver {
            viewport: start.viewport,
            locale: Locale::ENGLISH,
            app: App::new(start),
        };
        driver.settle();
        driver
    }

    pub(crate) fn speaking(mut self, locale: Locale) -> Driver {
        self.locale = locale;
        self.app.set_locale(locale);
        self
    }

    /// A fresh player on `screen`, at rest.
    pub(crate) fn on(screen: ScreenId, session: Option<Recorder>) -> Driver {
        let mut driver = Driver::new(start());
        driver.open(screen, session);
        driver
    }

    pub(crate) fn open(&mut self, screen: ScreenId, session: Option<Recorder>) {
        self.app.open(screen, session.map(Into::into));
        self.settle();
        assert_eq!(self.app.screen(), screen);
    }

    pub(crate) fn resize(&mut self, viewport: Viewport) {
        self.viewport = viewport;
        self.app.resize(viewport);
    }

    pub(crate) fn run(&self) -> &Run {
        self.app.session().expect("there is a run").run()
    }

    /// Handles `input` with no time passing.
    pub(crate) fn send(&mut self, input: Input) {
        self.app.input(input);
        self.app.advance(Duration::ZERO);
    }

    /// Lets time pass in frames of a tenth of a second at most.
    pub(crate) fn wait(&mut self, seconds: f32) {
        let frames = (seconds * 10.0).ceil();
        for _ in 0..frames as u32 {
            self.app.advance(Duration::from_secs_f32(seconds / frames));
        }
    }

    /// Waits out any glide or transition.
    pub(crate) fn settle(&mut self) {
        for _ in 0..2 {
            self.app.advance(Duration::from_millis(250));
        }
    }

    pub(crate) fn key(&mut self, key: Key) {
        self.app.input(Input::Key { key, down: true });
        self.send(Input::Key { key, down: false });
    }

    pub(crate) fn pad(&mut self, button: PadButton) {
        self.app
            .input(Input::Pad(PAD, PadEvent::Button { button, down: true }));
        self.send(Input::Pad(
            PAD,
            PadEvent::Button {
                button,
                down: false,
            },
        ));
    }

    /// Left, right, up or down, from 0.
    pub(crate) fn arrow(&mut self, direction: usize) {
        self.key([Key::Left, Key::Right, Key::Up, Key::Down][direction]);
    }

    pub(crate) fn d_pad(&mut self, direction: usize) {
        self.pad(
            [
                PadButton::Left,
                PadButton::Right,
                PadButton::Up,
                PadButton::Down,
            ][direction],
        );
    }

    /// Wanders over the screen with `press` until the control called `name` has the focus.
    #[track_caller]
    pub(crate) fn reach(&mut self, name: &str, press: fn(&mut Driver, usize)) {
        let mut dice = 1u32;
        for _ in 0..2000 {
            if self.find(name).is_some_and(|control| control.focused) {
                return;
            }
            dice = dice.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            press(self, (dice >> 30) as usize);
        }
        panic!("`{name}` cannot be reached among {:?}", self.labels());
    }

    pub(crate) fn point(&mut self, at: Vec2) {
        self.send(Input::PointerMoved { x: at.x, y: at.y });
    }

    pub(crate) fn mouse(&mut self, down: bool) {
        self.send(Input::Mouse {
            button: MouseButton::Left,
            down,
        });
    }

    pub(crate) fn click_at(&mut self, at: Vec2) {
        self.point(at);
        self.mouse(true);
        self.mouse(false);
    }

    pub(crate) fn click(&mut self, label: &str) {
        self.click_at(self.rect(label).center());
    }

    pub(crate) fn drag(&mut self, from: Vec2, to: Vec2) {
        self.point(from);
        self.mouse(true);
        self.point(to);
        self.mouse(false);
    }

    pub(crate) fn touch(&mut self, id: u64, phase: TouchPhase, at: Vec2) {
        self.send(Input::Touch {
            id,
            phase,
            x: at.x,
            y: at.y,
        });
    }

    pub(crate) fn tap_at(&mut self, at: Vec2) {
        self.touch(0, TouchPhase::Start, at);
        self.touch(0, TouchPhase::End, at);
    }

    pub(crate) fn tap(&mut self, label: &str) {
        self.tap_at(self.rect(label).center());
    }

    /// The control whose id is `name`, such as `slot:0`, or else the one that a player would call so.
    pub(crate) fn find(&self, name: &str) -> Option<&Control> {
        let controls = || self.app.controls().iter();
        controls()
            .find(|control| control.id.to_string() == name)
            .or_else(|| controls().find(|control| control.label == name))
    }

    /// In physical pixels.
    pub(crate) fn rect(&self, label: &str) -> Rect {
        self.find(label)
            .unwrap_or_else(|| panic!("no `{label}` among {:?}", self.labels()))
            .rect
    }

    pub(crate) fn labels(&self) -> Vec<String> {
        self.app
            .controls()
            .iter()
            .map(|control| control.label.clone())
            .collect()
    }

    /// The label of the focused control, or of a focused carousel's centre card.
    pub(crate) fn focused(&self) -> String {
        let focused = self.app.controls().iter().find(|control| control.focused);
        focused
            .map(|control| control.label.clone())
            .unwrap_or_default()
    }

    pub(crate) fn texts(&self) -> Vec<String> {
        self.app
            .frame()
            .texts()
            .map(|text| text.content().to_owned())
            .collect()
    }

    pub(crate) fn shows(&self, part: &str) -> bool {
        self.app
            .frame()
            .texts()
            .any(|text| text.content().contains(part))
    }

    /// Physical pixels to a unit of the frame.
    pub(crate) fn unit(&self) -> f32 {
        self.viewport.width as f32 / self.app.frame().size.x
    }

    /// No text is under 16 pixels. Call it at the default size.
    #[track_caller]
    pub(crate) fn assert_legible(&self) {
        let texts = self.app.frame().texts();
        let small: Vec<_> = texts
            .filter(|text| text.size() * self.unit() < 15.95 && !text.content().is_empty())
            .map(|text| (text.content(), text.size()))
            .collect();
        assert!(small.is_empty(), "on {:?}: {small:?}", self.app.screen());
    }

    /// No text is clipped or untranslated, and no control overlaps another, shares its id or leaves
    /// the window.
    #[track_caller]
    pub(crate) fn assert_tidy(&self) {
        let place = format!(
            "{:?} at {:?}, {:?}",
            self.app.screen(),
            self.viewport,
            self.app.frame().size
        );
        let frame = self.app.frame();
        for text in frame.texts() {
            let content = text.content();
            assert!(text.fits(), "`{content}` is too small to read on {place}");
            // A mod's name and its folder are the player's own, and may be of any length.
            let is_whole = !content.contains('…') || self.app.screen() == ScreenId::Mods;
            assert!(is_whole, "`{content}` is cut short on {place}");
            if self.locale == Locale::PSEUDO
                && let Some(word) = plain_word(&content.replace("-\n", ""))
            {
                panic!("`{word}` in `{content}` is from no message on {place}");
            }
            assert!(
                !text.has_missing_glyphs() && !text.uses_system_fonts(),
                "`{content}` lacks a glyph on {place}"
            );
            assert!(
                frame.viewport().contains_rect(text.bounds()),
                "`{content}` leaves {place}"
            );
        }
        let window = Rect::new(
            0.0,
            0.0,
            self.viewport.width as f32,
            self.viewport.height as f32,
        );
        let controls = self.app.controls();
        for (index, control) in controls.iter().enumerate() {
            let label = &control.label;
            assert!(
                window.contains_rect(control.rect),
                "`{label}` leaves {place}"
            );
            for other in &controls[..index] {
                assert_ne!(control.id, other.id, "twice on {place}");
                assert!(
                    !control.rect.overlaps(other.rect),
                    "`{label}` overlaps `{}` on {place}",
                    other.label
                );
            }
        }
    }
}

/// The pseudo-locale accents every word, so a plain one was written in the code. A lone letter
/// names a key, or is part of the logo.
fn plain_word(text: &str) -> Option<&str> {
    text.split(|letter: char| !letter.is_alphabetic())
        .find(|word| word.len() > 1 && word.is_ascii())
}
