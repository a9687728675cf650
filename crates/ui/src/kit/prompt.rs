//! Prompts that show the key or button of the device in use.

use pomona_canvas::{Color, Rect, Shape, TextStyle, Vec2, vec2};

use super::pad_sign::{PadSign, button_color};
use super::theme::{DIM, INK, NIGHT};
use super::{Action, Button, Device, Ui};
use crate::input::{Bindable, Key, PadButton};

const MORE_POCKETS: Action = Action::PreviousGroup;
const CAP_HEIGHT: f32 = 24.0;
const CAP_TEXT: TextStyle = TextStyle::mono(16.0, INK).centered();

impl Ui {
    /// What a key is called, or a button on the pad in hand.
    pub(crate) fn name_of(&self, switch: impl Bindable) -> String {
        switch.name(self.locale, self.devices.pad_family())
    }

    /// The name of what to press for `action`. A finger has nothing to press.
    pub(crate) fn prompt(&self, action: Action) -> Option<String> {
        match self.device() {
            Device::Mouse | Device::Keyboard => Some(self.name_of(self.settings.keys.get(action))),
            Device::Pad => Some(self.name_of(self.settings.pad.get(action))),
            Device::Touch => None,
        }
    }

    /// Gives `button` a shortcut on a pad alone, for where the keyboard's keys are typing.
    pub(crate) fn with_pad_key(&self, button: Button, action: Action) -> Button {
        match self.device() {
            Device::Pad => button.key(action),
            _ => button,
        }
    }

    fn cap(&self, action: Action) -> Option<Cap> {
        let name = self.prompt(action)?;
        if self.device() != Device::Pad {
            return Some(Cap::key(name));
        }
        let (family, button) = (self.devices.pad_family(), self.settings.pad.get(action));
        Some(Cap {
            legend: PadSign::on(family, button).map_or(Legend::Words(name), Legend::Sign),
            corner: CAP_HEIGHT / 2.0,
            color: button_color(family, button),
        })
    }

    pub(crate) fn key_cap_width(&self, action: Action) -> f32 {
        self.cap(action).map_or(0.0, |cap| cap.width())
    }

    /// Draws the key or button for `action`, and returns its width.
    pub(crate) fn key_cap(&mut self, action: Action, left_middle: Vec2) -> f32 {
        self.cap(action)
            .map_or(0.0, |cap| cap.draw(self, left_middle))
    }

    /// Draws the key or button that uses one of so many `pockets`, and says whether it was pressed.
    /// A kit can fill more than there are actions for. Those go by their digit while it is unbound,
    /// and on a pad they take over the buttons of the first while [`MORE_POCKETS`] is held.
    pub(crate) fn pocket_shortcut(
        &mut self,
        pocket: usize,
        pockets: usize,
        right_middle: Vec2,
    ) -> bool {
        let draw = |ui: &mut Ui, cap: Option<Cap>| {
            if let Some(cap) = cap {
                cap.draw(ui, right_middle - vec2(cap.width(), 0.0));
            }
        };
        let a_row = Action::POCKETS.len();
        let on_pad = self.device() == Device::Pad;
        let is_turned =
            on_pad && pockets > a_row && self.devices.holds(MORE_POCKETS, &self.settings);
        if pocket / a_row == usize::from(is_turned) {
            let action = Action::POCKETS[pocket % a_row];
            let mut cap = self.cap(action);
            if let Some(cap) = cap.as_mut().filter(|_| on_pad && pockets > a_row) {
                cap.shorten(self.settings.pad.get(action));
            }
            draw(self, cap);
            return self.pressed(action);
        }
        if on_pad {
            draw(self, self.cap(MORE_POCKETS).filter(|_| pocket / a_row == 1));
            return false;
        }
        let digit = char::from_digit(pocket as u32 + 1, 10).map(Key::Char);
        let Some(key) = digit.filter(|&key| self.settings.keys.is_free(key)) else {
            return false;
        };
        if self.device() != Device::Touch {
            draw(self, Some(Cap::key(self.name_of(key))));
        }
        self.key_pressed(key)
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

/// The picture of a key or of a pad's button.
struct Cap {
    legend: Legend,
    corner: f32,
    color: Color,
}

enum Legend {
    Words(String),
    Sign(PadSign),
}

impl Cap {
    fn key(name: String) -> Cap {
        Cap {
            legend: Legend::Words(name),
            corner: 6.0,
            color: INK,
        }
    }

    /// Where there is no room for "Select" or "Start", the signs of newer Xbox pads stand for them.
    fn shorten(&mut self, button: PadButton) {
        match (&self.legend, button) {
            (Legend::Words(_), PadButton::Select) => self.legend = Legend::Sign(PadSign::View),
            (Legend::Words(_), PadButton::Start) => self.legend = Legend::Sign(PadSign::Menu),
            _ => {}
        }
    }

    fn width(&self) -> f32 {
        match &self.legend {
            Legend::Words(name) => (CAP_TEXT.measure(name).x + 13.0).max(CAP_HEIGHT),
            Legend::Sign(_) => CAP_HEIGHT,
        }
    }

    /// Returns its width.
    fn draw(&self, ui: &mut Ui, left_middle: Vec2) -> f32 {
        let width = self.width();
        let middle = left_middle + vec2(width / 2.0, 0.0);
        let rect = Rect::from_center(middle, vec2(width, CAP_HEIGHT));
        ui.push(Shape::rounded(rect, self.corner, NIGHT.alpha(0.85)));
        ui.push(Shape::rounded(rect, self.corner, self.color.alpha(0.55)).stroke(1.2));
        match &self.legend {
            Legend::Words(name) => ui.text(name, rect, CAP_TEXT.color(self.color)),
            Legend::Sign(sign) => sign.draw(ui, middle, self.color),
        }
        width
    }
}
