//! Which of the kernel's codes is which control, for the pads that people own.

use std::ops::RangeInclusive;

use evdev::{AbsoluteAxisCode as Axis, EventSummary, InputEvent, KeyCode};
use pomona_input::{PadButton, PadEvent};

use crate::gamepad::{Pad, StickAxis};

const SONY: u16 = 0x054c;
const NINTENDO: u16 = 0x057e;
/// On the scale of -1 to 1. The gap between them keeps a half-pulled trigger from chattering.
const TRIGGER_PRESSED: f32 = 0.0;
const TRIGGER_RELEASED: f32 = -0.4;

pub(super) struct Layout {
    /// `BTN_X` is the same code as `BTN_NORTH`. Sony's and Nintendo's drivers go by position, but
    /// those for Xbox-style pads go by the letter, and their X is on the left.
    x_is_west: bool,
    triggers: Option<[Axis; 2]>,
    ranges: Vec<(Axis, RangeInclusive<i32>)>,
}

impl Layout {
    pub(super) fn new(vendor: u16, ranges: Vec<(Axis, RangeInclusive<i32>)>) -> Self {
        let has = |wanted| ranges.iter().any(|(axis, _)| *axis == wanted);
        // Z and RZ are the triggers only if the right stick is elsewhere.
        let triggers = if has(Axis::ABS_BRAKE) {
            Some([Axis::ABS_BRAKE, Axis::ABS_GAS])
        } else {
            has(Axis::ABS_RX).then_some([Axis::ABS_Z, Axis::ABS_RZ])
        };
        Self {
            x_is_west: ![SONY, NINTENDO].contains(&vendor),
            triggers,
            ranges,
        }
    }

    /// A hat that flips sides is a release and a press, so an event is up to two inputs.
    pub(super) fn translate(&self, pad: &mut Pad, event: InputEvent) -> [Option<PadEvent>; 2] {
        match event.destructure() {
            EventSummary::Key(_, key, value) => [
                self.button(key)
                    .and_then(|button| pad.set_button(button, value != 0)),
                None,
            ],
            EventSummary::AbsoluteAxis(_, axis, value) => self
                .normalise(axis, value)
                .map_or([None, None], |value| self.axis(pad, axis, value)),
            _ => [None, None],
        }
    }

    fn button(&self, key: KeyCode) -> Option<PadButton> {
        Some(match key {
            KeyCode::BTN_SOUTH => PadButton::South,
            KeyCode::BTN_EAST => PadButton::East,
            KeyCode::BTN_NORTH if self.x_is_west => PadButton::West,
            KeyCode::BTN_WEST if self.x_is_west => PadButton::North,
            KeyCode::BTN_NORTH => PadButton::North,
            KeyCode::BTN_WEST => PadButton::West,
            KeyCode::BTN_TL => PadButton::LeftShoulder,
            KeyCode::BTN_TR => PadButton::RightShoulder,
            // Pads that report a trigger both ways would have the two readings fight.
            KeyCode::BTN_TL2 if !self.has_analogue_triggers() => PadButton::LeftTrigger,
            KeyCode::BTN_TR2 if !self.has_analogue_triggers() => PadButton::RightTrigger,
            KeyCode::BTN_SELECT | KeyCode::KEY_BACK => PadButton::Select,
            KeyCode::BTN_START => PadButton::Start,
            // Wireless Xbox 360 pads report their cross as the first four spare buttons.
            KeyCode::BTN_DPAD_LEFT | KeyCode::BTN_TRIGGER_HAPPY1 => PadButton::Left,
            KeyCode::BTN_DPAD_RIGHT | KeyCode::BTN_TRIGGER_HAPPY2 => PadButton::Right,
            KeyCode::BTN_DPAD_UP | KeyCode::BTN_TRIGGER_HAPPY3 => PadButton::Up,
            KeyCode::BTN_DPAD_DOWN | KeyCode::BTN_TRIGGER_HAPPY4 => PadButton::Down,
            _ => return None,
        })
    }

    fn has_analogue_triggers(&self) -> bool {
        self.triggers
            .is_some_and(|[left, _]| self.normalise(left, 0).is_some())
    }

    fn axis(&self, pad: &mut Pad, axis: Axis, value: f32) -> [Option<PadEvent>; 2] {
        match axis {
            Axis::ABS_X => [pad.set_stick(StickAxis::Right, value), None],
            Axis::ABS_Y => [pad.set_stick(StickAxis::Up, -value), None],
            Axis::ABS_HAT0X => hat(pad, [PadButton::Left, PadButton::Right], value),
            Axis::ABS_HAT0Y => hat(pad, [PadButton::Up, PadButton::Down], value),
            _ => [self.trigger(pad, axis, value), None],
        }
    }

    fn trigger(&self, pad: &mut Pad, axis: Axis, value: f32) -> Option<PadEvent> {
        let side = self.triggers?.iter().position(|&trigger| trigger == axis)?;
        let button = [PadButton::LeftTrigger, PadButton::RightTrigger][side];
        let undecided = (TRIGGER_RELEASED..TRIGGER_PRESSED).contains(&value);
        if undecided {
            None
        } else {
            pad.set_button(button, value >= TRIGGER_PRESSED)
        }
    }

    /// From the axis's own range to -1..=1.
    fn normalise(&self, axis: Axis, value: i32) -> Option<f32> {
        let (_, range) = self.ranges.iter().find(|(known, _)| *known == axis)?;
        let (low, high) = (*range.start() as f32, *range.end() as f32);
        (high > low).then(|| (value as f32 - low) / (high - low) * 2.0 - 1.0)
    }
}

fn hat(pad: &mut Pad, [low, high]: [PadButton; 2], value: f32) -> [Option<PadEvent>; 2] {
    [
        pad.set_button(low, value < -0.5),
        pad.set_button(high, value > 0.5),
    ]
}

#[cfg(test)]
mod tests {
    use evdev::{AbsoluteAxisEvent, KeyEvent};

    use super::*;

    const MICROSOFT: u16 = 0x045e;

    fn layout(vendor: u16, stick: RangeInclusive<i32>, others: &[Axis]) -> Layout {
        let sticks = [Axis::ABS_X, Axis::ABS_Y].map(|axis| (axis, stick.clone()));
        let others = others.iter().map(|&axis| (axis, 0..=255));
        Layout::new(
            vendor,
            sticks
                .into_iter()
                .chain(others)
                .chain([(Axis::ABS_HAT0X, -1..=1)])
                .collect(),
        )
    }

    fn wired_xbox() -> Layout {
        layout(
            MICROSOFT,
            -32768..=32767,
            &[Axis::ABS_RX, Axis::ABS_Z, Axis::ABS_RZ],
        )
    }

    fn feed(layout: &Layout, events: impl IntoIterator<Item = InputEvent>) -> Vec<PadEvent> {
        let mut pad = Pad::default();
        events
            .into_iter()
            .flat_map(|event| layout.translate(&mut pad, event))
            .flatten()
            .collect()
    }

    fn key(code: KeyCode, value: i32) -> InputEvent {
        KeyEvent::new(code, value).into()
    }

    fn axis(code: Axis, value: i32) -> InputEvent {
        AbsoluteAxisEvent::new(code, value).into()
    }

    fn button(button: PadButton, down: bool) -> PadEvent {
        PadEvent::Button { button, down }
    }

    #[test]
    fn the_left_face_button_is_west_on_every_make() {
        let west = [button(PadButton::West, true)];
        assert_eq!(feed(&wired_xbox(), [key(KeyCode::BTN_NORTH, 1)]), west);
        assert_eq!(
            feed(&layout(SONY, 0..=255, &[]), [key(KeyCode::BTN_WEST, 1)]),
            west
        );
    }

    #[test]
    fn the_kernels_repeat_is_not_a_second_press() {
        let inputs = feed(
            &wired_xbox(),
            [1, 2, 2, 0].map(|value| key(KeyCode::BTN_SOUTH, value)),
        );
        assert_eq!(
            inputs,
            [
                button(PadButton::South, true),
                button(PadButton::South, false)
            ]
        );
    }

    #[test]
    fn sticks_of_any_range_rest_at_zero_and_point_up() {
        let up = [PadEvent::Stick { x: 0.0, y: 1.0 }];
        assert_eq!(
            feed(
                &wired_xbox(),
                [axis(Axis::ABS_X, 0), axis(Axis::ABS_Y, -32768)]
            ),
            up
        );
        assert_eq!(
            feed(
                &layout(SONY, 0..=255, &[]),
                [axis(Axis::ABS_X, 128), axis(Axis::ABS_Y, 0)]
            ),
            up
        );
        assert_eq!(feed(&layout(SONY, 0..=0, &[]), [axis(Axis::ABS_X, 5)]), []);
    }

    #[test]
    fn a_hat_that_flips_sides_releases_the_first() {
        let inputs = feed(
            &wired_xbox(),
            [-1, 1, 0].map(|value| axis(Axis::ABS_HAT0X, value)),
        );
        let (left, right) = (PadButton::Left, PadButton::Right);
        assert_eq!(
            inputs,
            [
                button(left, true),
                button(left, false),
                button(right, true),
                button(right, false)
            ]
        );
    }

    #[test]
    fn a_trigger_held_halfway_presses_once() {
        let inputs = feed(
            &wired_xbox(),
            [60, 130, 125, 131, 120, 10].map(|value| axis(Axis::ABS_RZ, value)),
        );
        assert_eq!(
            inputs,
            [
                button(PadButton::RightTrigger, true),
                button(PadButton::RightTrigger, false)
            ]
        );
    }

    #[test]
    fn the_right_stick_of_a_bluetooth_pad_is_not_a_trigger() {
        let pad = layout(
            MICROSOFT,
            0..=65535,
            &[Axis::ABS_Z, Axis::ABS_RZ, Axis::ABS_BRAKE, Axis::ABS_GAS],
        );
        let inputs = feed(&pad, [axis(Axis::ABS_Z, 255), axis(Axis::ABS_GAS, 255)]);
        assert_eq!(inputs, [button(PadButton::RightTrigger, true)]);
    }

    #[test]
    fn a_pad_with_only_digital_triggers_uses_them() {
        let pad = layout(NINTENDO, -32767..=32767, &[Axis::ABS_RX]);
        assert_eq!(
            feed(&pad, [key(KeyCode::BTN_TL2, 1)]),
            [button(PadButton::LeftTrigger, true)]
        );
    }
}
