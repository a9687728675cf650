//! The state of mouse, fingers, keys and pads: raw events in, intents out.

use std::collections::BTreeMap;

use pomona_canvas::{Vec2, vec2};

use super::{
    Action, Input, Key, MouseButton, PadButton, PadEvent, PadFamily, PadId, Shortcut, TouchPhase,
};
use crate::Settings;

/// Seconds between the steps of a held direction.
const REPEAT: f32 = 0.2;
/// A stick inside this is at rest. Worn sticks rest at up to about 0.2.
const DEAD_ZONE: f32 = 0.25;
/// A stick counts as a pressed direction past the first figure, until it falls under the second.
const STICK_PRESS: f32 = 0.55;
const STICK_RELEASE: f32 = 0.4;

/// What the player last touched.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Device {
    #[default]
    Mouse,
    Keyboard,
    Pad,
    Touch,
}

impl Device {
    /// Whether it moves a focus, where the others point.
    pub(crate) fn has_keys(self) -> bool {
        matches!(self, Device::Keyboard | Device::Pad)
    }
}

/// The left mouse button or the first finger. A mouse also moves with no button down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Gesture {
    Press(Vec2),
    Move(Vec2),
    Release(Vec2),
    Cancel,
}

/// Anything that is either down or up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Switch {
    Key(Key),
    Pad(PadButton),
    /// The stick, or the right mouse button, standing for an action that cannot be rebound.
    Fixed(Action),
}

impl Switch {
    pub(crate) fn means(self, action: Action, settings: &Settings) -> bool {
        match self {
            Switch::Key(key) => settings.keys.means(key, action),
            Switch::Pad(button) => settings.pad.means(button, action),
            Switch::Fixed(fixed) => fixed == action,
        }
    }
}

/// A switch with the pad that it is on, so that one pad cannot release what another holds.
type OwnedSwitch = (Option<PadId>, Switch);

/// One thing for a screen to react to.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Intent {
    Gesture(Gesture),
    Switch(Switch),
    /// Whole notches; positive is down the page.
    Scroll(i32),
    Text(String),
    Shortcut(Shortcut),
}

#[derive(Default)]
pub(crate) struct Devices {
    pub(crate) in_use: Device,
    /// In units. `None` outside the window, and between touches.
    pub(crate) pointer: Option<Vec2>,
    pressing: bool,
    finger: Option<u64>,
    down: Vec<OwnedSwitch>,
    sticks: BTreeMap<PadId, Vec2>,
    last_pad: Option<PadId>,
    families: BTreeMap<PadId, PadFamily>,
    wheel: f32,
    /// The direction pressed last, and the seconds until it repeats.
    repeating: Option<(OwnedSwitch, f32)>,
}

impl Devices {
    /// Takes note of `input`. `unit` is the physical pixels to a unit.
    pub(crate) fn translate(
        &mut self,
        input: Input,
        unit: f32,
        settings: &Settings,
    ) -> Option<Intent> {
        match input {
            Input::PointerMoved { x, y } => self.mouse_moved(vec2(x, y) / unit),
            Input::PointerLeft if self.finger.is_none() => self.release_all(),
            Input::PointerLeft | Input::KeyRepeat(_) | Input::Focus(true) => None,
            Input::Mouse { button, down } => self.mouse_button(button, down),
            Input::Wheel { lines } => self.scrolled(lines),
            Input::Touch { id, phase, x, y } => self.touched(id, phase, vec2(x, y) / unit),
            Input::Key { key, down } => self.switch((None, Switch::Key(key)), down, settings),
            Input::Shortcut(shortcut) => Some(Intent::Shortcut(shortcut)),
            Input::Text(text) => Some(Intent::Text(text)),
            Input::Pad(pad, event) => self.pad_event(pad, event, settings),
            Input::Focus(false) => {
                // The releases will go to another window.
                self.down.clear();
                self.sticks.clear();
                self.release_all()
            }
        }
    }

    /// The held direction again, each time it is due. A stall repeats it only once.
    pub(crate) fn repeat(&mut self, dt: f32) -> Option<Intent> {
        let (switch, wait) = self
            .repeating
            .take()
            .filter(|(switch, _)| self.down.contains(switch))?;
        let wait = wait - dt;
        // Twelve sixtieths of a second must count as 200 ms, however they round.
        let due = wait < 1e-4;
        self.repeating = Some((
            switch,
            if due {
                (wait + REPEAT).max(REPEAT / 2.0)
            } else {
                wait
            },
        ));
        due.then_some(Intent::Switch(switch.1))
    }

    pub(crate) fn is_repeating(&self) -> bool {
        self.repeating.is_some()
    }

    /// Whether `pad` is what the player last touched.
    pub(crate) fn is_using(&self, pad: PadId) -> bool {
        self.in_use == Device::Pad && self.last_pad == Some(pad)
    }

    /// That of the pad used last, or else of any that is plugged in.
    pub(crate) fn pad_family(&self) -> PadFamily {
        let last = self.last_pad.and_then(|pad| self.families.get(&pad));
        let family = last.or_else(|| self.families.values().next());
        family.copied().unwrap_or_default()
    }

    pub(crate) fn holds(&self, action: Action, settings: &Settings) -> bool {
        self.down
            .iter()
            .any(|(_, switch)| switch.means(action, settings))
    }

    /// Left to right, from -1 to 1: the stick that is tilted most, past its dead zone, or else
    /// the held direction.
    pub(crate) fn axis(&self, settings: &Settings) -> f32 {
        let tilts = self.sticks.values().map(|stick| stick.x);
        let tilt = tilts
            .max_by(|a, b| a.abs().total_cmp(&b.abs()))
            .unwrap_or(0.0);
        let past = (tilt.abs() - DEAD_ZONE) / (1.0 - DEAD_ZONE);
        if past > 0.0 {
            return past.min(1.0).copysign(tilt);
        }
        f32::from(self.holds(Action::Right, settings))
            - f32::from(self.holds(Action::Left, settings))
    }

    fn mouse_moved(&mut self, to: Vec2) -> Option<Intent> {
        if self.finger.is_some() || !to.is_finite() || self.pointer == Some(to) {
            return None;
        }
        self.in_use = Device::Mouse;
        self.pointer = Some(to);
        Some(Intent::Gesture(Gesture::Move(to)))
    }

    fn mouse_button(&mut self, button: MouseButton, down: bool) -> Option<Intent> {
        let at = self.pointer.filter(|_| self.finger.is_none())?;
        self.in_use = Device::Mouse;
        match button {
            MouseButton::Left => {}
            MouseButton::Middle => return None,
            MouseButton::Right => {
                return down.then_some(Intent::Switch(Switch::Fixed(Action::Back)));
            }
        }
        let changed = std::mem::replace(&mut self.pressing, down) != down;
        changed.then_some(Intent::Gesture(if down {
            Gesture::Press(at)
        } else {
            Gesture::Release(at)
        }))
    }

    fn scrolled(&mut self, lines: f32) -> Option<Intent> {
        if lines.is_finite() {
            self.wheel -= lines;
        }
        let notches = self.wheel.trunc();
        self.wheel -= notches;
        (notches != 0.0).then_some(Intent::Scroll(notches as i32))
    }

    fn touched(&mut self, id: u64, phase: TouchPhase, at: Vec2) -> Option<Intent> {
        if phase == TouchPhase::Start && !self.pressing && at.is_finite() {
            self.finger = Some(id);
            self.pressing = true;
        }
        if self.finger != Some(id) {
            return None;
        }
        self.in_use = Device::Touch;
        if phase == TouchPhase::Cancel || !at.is_finite() {
            return self.release_all();
        }
        self.pointer = Some(at);
        Some(Intent::Gesture(match phase {
            TouchPhase::Start => Gesture::Press(at),
            TouchPhase::Move => Gesture::Move(at),
            TouchPhase::End | TouchPhase::Cancel => {
                self.release_all();
                Gesture::Release(at)
            }
        }))
    }

    fn release_all(&mut self) -> Option<Intent> {
        self.pointer = None;
        self.finger = None;
        std::mem::take(&mut self.pressing).then_some(Intent::Gesture(Gesture::Cancel))
    }

    fn switch(&mut self, owned: OwnedSwitch, down: bool, settings: &Settings) -> Option<Intent> {
        if !down {
            self.down.retain(|&held| held != owned);
            return None;
        }
        if self.down.contains(&owned) {
            return None;
        }
        self.down.push(owned);
        let (pad, switch) = owned;
        match pad {
            Some(pad) => self.use_pad(pad),
            None => self.in_use = Device::Keyboard,
        }
        let repeats = Action::DIRECTIONS
            .iter()
            .any(|&direction| switch.means(direction, settings));
        self.repeating = repeats.then_some((owned, REPEAT));
        Some(Intent::Switch(switch))
    }

    fn use_pad(&mut self, pad: PadId) {
        self.in_use = Device::Pad;
        self.last_pad = Some(pad);
    }

    fn pad_event(&mut self, pad: PadId, event: PadEvent, settings: &Settings) -> Option<Intent> {
        match event {
            PadEvent::Connected(family) => {
                self.families.insert(pad, family);
                None
            }
            PadEvent::Button { button, down } => {
                self.switch((Some(pad), Switch::Pad(button)), down, settings)
            }
            PadEvent::Stick { x, y } => self.stick_moved(pad, vec2(x, y), settings),
            PadEvent::Disconnected => {
                self.families.remove(&pad);
                self.sticks.remove(&pad);
                self.down.retain(|&(owner, _)| owner != Some(pad));
                if self.is_using(pad) {
                    self.in_use = Device::Keyboard;
                }
                None
            }
        }
    }

    fn stick_moved(&mut self, pad: PadId, stick: Vec2, settings: &Settings) -> Option<Intent> {
        let stick = if stick.is_finite() { stick } else { Vec2::ZERO };
        self.sticks.insert(pad, stick);
        if stick.length() > DEAD_ZONE {
            self.use_pad(pad);
        }
        let Vec2 { x, y } = stick;
        let leans = [
            (Action::Left, -x),
            (Action::Right, x),
            (Action::Up, y),
            (Action::Down, -y),
        ]
        .map(|(direction, lean)| ((Some(pad), Switch::Fixed(direction)), lean));
        self.down.retain(|held| {
            !leans
                .iter()
                .any(|(switch, lean)| switch == held && *lean < STICK_RELEASE)
        });
        if leans.iter().any(|(switch, _)| self.down.contains(switch)) {
            return None;
        }
        let (switch, lean) = leans.into_iter().max_by(|a, b| a.1.total_cmp(&b.1))?;
        self.switch(switch, lean > STICK_PRESS, settings)
    }
}
