//! Prompts that show the key or button of the device in use.

use pomona_canvas::{Color, Rect, Shape, TextStyle, Vec2, vec2};

use super::theme::{CYAN, DANGER, DIM, GOLD, INK, LIME, NIGHT};
use super::{Action, Device, Ui};
use crate::input::{Bindable, Key, PadButton};

const CAP_HEIGHT: f32 = 24.0;
const CAP_TEXT: TextStyle = TextStyle::mono(16.0, INK).centered();

impl Ui {
    /// The name of what to press for `action`. A finger has nothing to press.
    pub(crate) fn prompt(&self, action: Action) -> Option<String> {
        match self.device() {
            Device::Mouse | Device::Keyboard => {
                Some(self.settings.keys.get(action).name(self.locale))
            }
            Device::Pad => Some(self.settings.pad.get(action).name(self.locale)),
            Device::Touch => None,
        }
    }

    pub(crate) fn key_cap_width(&self, action: Action) -> f32 {
        self.prompt(action).map_or(0.0, |name| cap_width(&name))
    }

    /// Draws the key or button for `action`, and returns its width.
    pub(crate) fn key_cap(&mut self, action: Action, left_middle: Vec2) -> f32 {
        if let Some(name) = self.prompt(action) {
            let button = (self.device() == Device::Pad).then(|| self.settings.pad.get(action));
            self.draw_cap(&name, button, left_middle);
        }
        self.key_cap_width(action)
    }

    /// Draws the key or button that uses a pocket, and says whether it was pressed. A kit can fill
    /// more pockets than there are actions for, and those go by their digit while it is unbound.
    pub(crate) fn pocket_shortcut(&mut self, pocket: usize, right_middle: Vec2) -> bool {
        if let Some(&action) = Action::POCKETS.get(pocket) {
            self.key_cap(action, right_middle - vec2(self.key_cap_width(action), 0.0));
            return self.pressed(action);
        }
        let digit = char::from_digit(pocket as u32 + 1, 10).map(Key::Char);
        let Some(key) = digit.filter(|&key| self.settings.keys.is_free(key)) else {
            return false;
        };
        if matches!(self.device(), Device::Mouse | Device::Keyboard) {
            let name = key.name(self.locale);
            self.draw_cap(&name, None, right_middle - vec2(cap_width(&name), 0.0));
        }
        self.key_pressed(key)
    }

    fn draw_cap(&mut self, name: &str, button: Option<PadButton>, left_middle: Vec2) {
        let width = cap_width(name);
        let cap = Rect::from_center(
            left_middle + vec2(width / 2.0, 0.0),
            vec2(width, CAP_HEIGHT),
        );
        let (corner, color) = button.map_or((6.0, INK), |it| (CAP_HEIGHT / 2.0, button_color(it)));
        self.push(Shape::rounded(cap, corner, NIGHT.alpha(0.85)));
        self.push(Shape::rounded(cap, corner, color.alpha(0.55)).stroke(1.2));
        self.text(name, cap, CAP_TEXT.color(color));
    }

    /// A centred row of keys, each with what it does. A mouse and a finger need none.
    pub(crate) fn key_hints(&mut self, middle: Vec2, hints: &[(Action, &str)]) {
        const STYLE: TextStyle = TextStyle::body(16.0, DIM);
        const GAP: f32 = 8.0;
        if !self.device().has_keys() {
            return;
        }
        let room = |text: &str| {
            if text.is_empty() {
                0.0
            } else {
                STYLE.measure(text).x + 2.0 * GAP
            }
        };
        let width: f32 = hints
            .iter()
            .map(|&(action, text)| self.key_cap_width(action) + GAP + room(text))
            .sum();
        let mut left = middle - vec2(width / 2.0 - GAP, 0.0);
        for &(action, text) in hints {
            left.x += self.key_cap(action, left) + GAP;
            if !text.is_empty() {
                self.text(
                    text,
                    Rect::new(left.x, left.y - 12.0, room(text), 24.0),
                    STYLE,
                );
            }
            left.x += room(text);
        }
    }
}

fn cap_width(name: &str) -> f32 {
    (CAP_TEXT.measure(name).x + 13.0).max(CAP_HEIGHT)
}

fn button_color(button: PadButton) -> Color {
    match button {
        PadButton::South => LIME,
        PadButton::East => DANGER,
        PadButton::West => CYAN,
        PadButton::North => GOLD,
        _ => INK,
    }
}
