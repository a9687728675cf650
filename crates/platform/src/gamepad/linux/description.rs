//! What the kernel says of an event device, and the numbers by which SDL knows its controls.

use evdev::{AbsInfo, AbsoluteAxisCode as Axis, Device, KeyCode};

use crate::gamepad::model::Model;

/// `BTN_JOYSTICK` in the kernel's `input-event-codes.h`, where the buttons of game controllers begin.
const FIRST_GAME_BUTTON: KeyCode = KeyCode::BTN_TRIGGER;
/// Each hat's X and Y.
const HATS: [[Axis; 2]; 4] = [
    [Axis::ABS_HAT0X, Axis::ABS_HAT0Y],
    [Axis::ABS_HAT1X, Axis::ABS_HAT1Y],
    [Axis::ABS_HAT2X, Axis::ABS_HAT2Y],
    [Axis::ABS_HAT3X, Axis::ABS_HAT3Y],
];

pub(super) struct Description {
    pub(super) model: Model,
    pub(super) bus: u16,
    pub(super) version: u16,
    /// In the order of their codes, as are the axes.
    pub(super) keys: Vec<KeyCode>,
    pub(super) axes: Vec<(Axis, AbsInfo)>,
}

impl Description {
    pub(super) fn of(device: &Device) -> Self {
        let id = device.input_id();
        let keys = device.supported_keys().into_iter();
        Self {
            model: Model {
                vendor: id.vendor(),
                product: id.product(),
                name: device.name().unwrap_or_default().to_owned(),
            },
            bus: id.bus_type().0,
            version: id.version(),
            keys: keys.flat_map(|keys| keys.iter()).collect(),
            axes: device.get_absinfo().into_iter().flatten().collect(),
        }
    }

    /// A pad's touchpad and motion sensors are devices with the pad's own ids, but none of these.
    pub(super) fn has_game_buttons(&self) -> bool {
        let codes = FIRST_GAME_BUTTON.0..=KeyCode::BTN_THUMBR.0;
        self.keys.iter().any(|key| codes.contains(&key.0))
    }

    pub(super) fn range(&self, axis: Axis) -> Option<AbsInfo> {
        let found = self.axes.iter().find(|(known, _)| *known == axis);
        found.map(|&(_, range)| range)
    }

    /// SDL's `bN`: it counts the game buttons first, and then any keys below them.
    pub(super) fn button(&self, index: usize) -> Option<KeyCode> {
        let below = self.keys.partition_point(|key| key.0 < FIRST_GAME_BUTTON.0);
        let (keys, buttons) = self.keys.split_at(below);
        buttons.iter().chain(keys).nth(index).copied()
    }

    /// SDL's `aN`, which skips the hats.
    pub(super) fn axis(&self, index: usize) -> Option<Axis> {
        let axes = self.axes.iter().map(|&(axis, _)| axis);
        axes.filter(|axis| !self.hats().any(|hat| hat.contains(axis)))
            .nth(index)
    }

    /// SDL's `h0`, `h1` and so on. Valve's trackpads and triggers have a hat's codes, and are told
    /// from a cross of switches by being filtered or measured.
    pub(super) fn hats(&self) -> impl Iterator<Item = [Axis; 2]> {
        HATS.into_iter().filter(|hat| {
            let ranges = || hat.iter().filter_map(|&axis| self.range(axis));
            ranges().next().is_some()
                && (ranges().all(|it| [it.minimum(), it.maximum()] == [-1, 1])
                    || ranges().all(|it| [it.fuzz(), it.flat(), it.resolution()] == [0; 3]))
        })
    }
}
