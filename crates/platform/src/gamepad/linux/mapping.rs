//! Which of a device's keys and axes is which control.

use evdev::{AbsoluteAxisCode as Axis, KeyCode};
use pomona_input::PadButton;

use super::description::Description;
use super::wiring::{Control, Source, Span, Wire};
use crate::gamepad::StickAxis;
use crate::gamepad::model::{NINTENDO, SONY};

/// A line with this field names the face buttons by Nintendo's letters, and not by their places.
const BY_LETTER: &str = "hint:SDL_GAMECONTROLLER_USE_BUTTON_LABELS";

/// Reads the fields of a line of SDL's database, such as `a:b0,dpup:h0.1,lefty:a1~`. What the game
/// has no use for, such as a grip or the right stick, is wired to nothing.
pub(super) fn from_entry(fields: &str, device: &Description) -> Vec<Wire> {
    let by_letter = fields.contains(BY_LETTER);
    let wire = |field: &str| {
        let (name, value) = field.trim().split_once(':')?;
        Some((control(name, by_letter)?, source(value, device)?))
    };
    fields.split(',').filter_map(wire).collect()
}

fn control(name: &str, by_letter: bool) -> Option<Control> {
    let (span, name) = split_sign(name);
    let face = |by_place, nintendo| if by_letter { nintendo } else { by_place };
    Some(Control::Button(match name {
        "leftx" => return Some(Control::Stick(StickAxis::Right, span)),
        "lefty" => return Some(Control::Stick(StickAxis::Up, span)),
        "a" => face(PadButton::South, PadButton::East),
        "b" => face(PadButton::East, PadButton::South),
        "x" => face(PadButton::West, PadButton::North),
        "y" => face(PadButton::North, PadButton::West),
        "leftshoulder" => PadButton::LeftShoulder,
        "rightshoulder" => PadButton::RightShoulder,
        "lefttrigger" => PadButton::LeftTrigger,
        "righttrigger" => PadButton::RightTrigger,
        "back" => PadButton::Select,
        "start" => PadButton::Start,
        "dpup" => PadButton::Up,
        "dpdown" => PadButton::Down,
        "dpleft" => PadButton::Left,
        "dpright" => PadButton::Right,
        _ => return None,
    }))
}

/// `b3` is a button, `h0.4` a side of a hat, `a1` an axis, `-a1` half of it and `a1~` its reverse.
fn source(value: &str, device: &Description) -> Option<Source> {
    let (span, value) = split_sign(value);
    match value.split_at_checked(1)? {
        ("b", index) => device.button(index.parse().ok()?).map(Source::key),
        ("a", index) => {
            let axis = device.axis(index.trim_end_matches('~').parse().ok()?)?;
            let source = axis_source(device, axis, span)?;
            Some(if index.ends_with('~') {
                source.reversed()
            } else {
                source
            })
        }
        ("h", place) => {
            let (index, side) = place.split_once('.')?;
            let [x, y] = device.hats().nth(index.parse().ok()?)?;
            match side {
                "1" => axis_source(device, y, Span::Negative),
                "2" => axis_source(device, x, Span::Positive),
                "4" => axis_source(device, y, Span::Positive),
                "8" => axis_source(device, x, Span::Negative),
                _ => None,
            }
        }
        _ => None,
    }
}

fn split_sign(text: &str) -> (Span, &str) {
    match text.split_at_checked(1) {
        Some(("+", rest)) => (Span::Positive, rest),
        Some(("-", rest)) => (Span::Negative, rest),
        _ => (Span::Whole, text),
    }
}

fn axis_source(device: &Description, axis: Axis, span: Span) -> Option<Source> {
    Source::axis(axis, device.range(axis)?, span)
}

/// For a gamepad that the database lacks, takes the kernel's names at their word, as SDL does.
pub(super) fn from_key_names(device: &Description) -> Option<Vec<Wire>> {
    let key = |key| device.keys.contains(&key).then(|| Source::key(key));
    let axis = |axis, span| axis_source(device, axis, span);
    let cross = |button, hat, span| key(button).or_else(|| axis(hat, span));
    // Z and RZ are as often the right stick, which rests in the middle or leaves RX unused.
    let trigger = |own: [Axis; 2], shared, button| {
        let is_at_rest = |range: evdev::AbsInfo| range.value() == range.minimum();
        let is_trigger =
            device.range(Axis::ABS_RX).is_some() && device.range(shared).is_some_and(is_at_rest);
        let mut axes = own.into_iter().chain(is_trigger.then_some(shared));
        axes.find_map(|it| axis(it, Span::Whole)).or(key(button))
    };
    // `BTN_X` is the same code as `BTN_NORTH`. Sony's and Nintendo's drivers go by place, but
    // those for Xbox-style pads go by the letter, and their X is on the left.
    let [west, north] = match device.model.vendor {
        SONY | NINTENDO => [KeyCode::BTN_WEST, KeyCode::BTN_NORTH],
        _ => [KeyCode::BTN_NORTH, KeyCode::BTN_WEST],
    };
    let named = [
        ("a", Some(key(KeyCode::BTN_SOUTH)?)),
        ("b", key(KeyCode::BTN_EAST)),
        ("x", key(west)),
        ("y", key(north)),
        ("leftshoulder", key(KeyCode::BTN_TL)),
        ("rightshoulder", key(KeyCode::BTN_TR)),
        (
            "lefttrigger",
            trigger(
                [Axis::ABS_HAT2Y, Axis::ABS_BRAKE],
                Axis::ABS_Z,
                KeyCode::BTN_TL2,
            ),
        ),
        (
            "righttrigger",
            trigger(
                [Axis::ABS_HAT2X, Axis::ABS_GAS],
                Axis::ABS_RZ,
                KeyCode::BTN_TR2,
            ),
        ),
        ("back", key(KeyCode::BTN_SELECT)),
        ("back", key(KeyCode::KEY_BACK)),
        ("start", key(KeyCode::BTN_START)),
        (
            "dpup",
            cross(KeyCode::BTN_DPAD_UP, Axis::ABS_HAT0Y, Span::Negative),
        ),
        (
            "dpdown",
            cross(KeyCode::BTN_DPAD_DOWN, Axis::ABS_HAT0Y, Span::Positive),
        ),
        (
            "dpleft",
            cross(KeyCode::BTN_DPAD_LEFT, Axis::ABS_HAT0X, Span::Negative),
        ),
        (
            "dpright",
            cross(KeyCode::BTN_DPAD_RIGHT, Axis::ABS_HAT0X, Span::Positive),
        ),
        ("leftx", axis(Axis::ABS_X, Span::Whole)),
        ("lefty", axis(Axis::ABS_Y, Span::Whole)),
    ];
    let wire = |(name, source): (&str, Option<Source>)| control(name, false).zip(source);
    Some(named.into_iter().filter_map(wire).collect())
}
