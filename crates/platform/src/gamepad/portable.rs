//! Gamepads on Windows and macOS, through gilrs. It applies its own copy of SDL's controller
//! database, and `SDL_GAMECONTROLLERCONFIG`.

use std::collections::HashMap;
use std::thread;

use gilrs::{Axis, Button, EventType, Gamepad, Gilrs};
use pomona_input::{Input, PadButton, PadEvent, PadId};

use super::model::Model;
use super::roster::Roster;
use super::steam::Steam;
use super::{Pad, StickAxis};

/// Sends the input of every pad, present or plugged in later, for as long as the process lives.
pub fn watch(send: impl Fn(Input) + Send + 'static) {
    thread::spawn(move || {
        let Ok(mut gilrs) = Gilrs::new() else { return };
        let mut roster = Roster::new(Steam::from_environment(), send);
        let mut pads = HashMap::<_, Pad>::new();
        for (id, gamepad) in gilrs.gamepads() {
            roster.plug(PadId(id.into()), &model(gamepad));
        }
        loop {
            let Some(event) = gilrs.next_event_blocking(None) else {
                continue;
            };
            let id = PadId(event.id.into());
            match event.event {
                EventType::Connected => roster.plug(id, &model(gilrs.gamepad(event.id))),
                EventType::Disconnected => {
                    pads.remove(&event.id);
                    roster.unplug(id);
                }
                other => {
                    if let Some(change) = translate(pads.entry(event.id).or_default(), other) {
                        roster.report(id, change);
                    }
                }
            }
        }
    });
}

fn model(gamepad: Gamepad) -> Model {
    Model {
        vendor: gamepad.vendor_id().unwrap_or(0),
        product: gamepad.product_id().unwrap_or(0),
        name: gamepad.name().to_owned(),
    }
}

fn translate(pad: &mut Pad, event: EventType) -> Option<PadEvent> {
    match event {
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
