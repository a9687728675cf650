//! Gamepads on Windows and macOS, through gilrs.

use std::collections::HashMap;
use std::thread;

use gilrs::{Axis, Button, EventType, GamepadId, Gilrs};
use pomona_input::{Input, PadButton, PadEvent, PadId};

use super::{Pad, StickAxis};

/// Sends the input of every pad, present or plugged in later, for as long as the process lives.
pub fn watch(send: impl Fn(Input) + Clone + Send + 'static) {
    thread::spawn(move || {
        let Ok(mut gilrs) = Gilrs::new() else { return };
        let mut pads = HashMap::<_, Pad>::new();
        let report = |id: GamepadId, event| send(Input::Pad(PadId(id.into()), event));
        for (id, _) in gilrs.gamepads() {
            report(id, PadEvent::Connected);
        }
        loop {
            let Some(event) = gilrs.next_event_blocking(None) else {
                continue;
            };
            if event.event == EventType::Disconnected {
                pads.remove(&event.id)
                    .unwrap_or_default()
                    .unplug()
                    .for_each(|change| report(event.id, change));
            } else if let Some(change) = translate(pads.entry(event.id).or_default(), event.event) {
                report(event.id, change);
            }
        }
    });
}

fn translate(pad: &mut Pad, event: EventType) -> Option<PadEvent> {
    match event {
        EventType::Connected => Some(PadEvent::Connected),
        EventType::ButtonPressed(pressed, _) => pad.set_button(button(pressed)?, true),
        EventType::ButtonReleased(released, _) => pad.set_button(button(released)?, false),
        EventType::AxisChanged(Axis::LeftStickX, value, _) => {
            pad.set_stick(StickAxis::Right, value)
        }
        EventType::AxisChanged(Axis::LeftStickY, value, _) => pad.set_stick(StickAxis::Up, value),
        _ => None,
    }
}

fn button(button: Button) -> Option<PadButton> {
    Some(match button {
        Button::South => PadButton::South,
        Button::East => PadButton::East,
        Button::West => PadButton::West,
        Button::North => PadButton::North,
        Button::LeftTrigger => PadButton::LeftShoulder,
        Button::RightTrigger => PadButton::RightShoulder,
        Button::LeftTrigger2 => PadButton::LeftTrigger,
        Button::RightTrigger2 => PadButton::RightTrigger,
        Button::Select => PadButton::Select,
        Button::Start => PadButton::Start,
        Button::DPadUp => PadButton::Up,
        Button::DPadDown => PadButton::Down,
        Button::DPadLeft => PadButton::Left,
        Button::DPadRight => PadButton::Right,
        _ => return None,
    })
}
