//! winit's events as plain input.

use pomona_input::{Input, Key, MouseButton, TouchPhase};
use winit::event::{self, KeyEvent, MouseScrollDelta, WindowEvent};
use winit::keyboard::{self, KeyCode, NamedKey, PhysicalKey};
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;

/// How far a touchpad scrolls for one notch of a wheel, in pixels.
const PIXELS_A_LINE: f32 = 48.0;

/// A key press may also be typing, so an event is up to two inputs.
pub(super) fn translate(event: WindowEvent) -> [Option<Input>; 2] {
    match event {
        // A synthetic press is a key that was already down when the window gained the focus.
        WindowEvent::KeyboardInput {
            event,
            is_synthetic: true,
            ..
        } if event.state.is_pressed() => [None, None],
        WindowEvent::KeyboardInput { event, .. } if event.repeat => {
            [key_of(&event).map(Input::KeyRepeat), typing(&event)]
        }
        WindowEvent::KeyboardInput { event, .. } => [key_input(&event), typing(&event)],
        event => [pointing(event), None],
    }
}

fn key_input(event: &KeyEvent) -> Option<Input> {
    Some(Input::Key {
        key: key_of(event)?,
        down: event.state.is_pressed(),
    })
}

fn key_of(event: &KeyEvent) -> Option<Key> {
    let named = key(&event.key_without_modifiers())?;
    Some(by_position(named, event.physical_key).unwrap_or(named))
}

/// The default bindings are digits and Latin letters. Where a layout needs Shift for its digits, as
/// French does, or has another alphabet, a key goes by what a US keyboard has in its place.
fn by_position(named: Key, place: PhysicalKey) -> Option<Key> {
    use KeyCode::*;
    const DIGITS: [KeyCode; 10] = [
        Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9,
    ];
    const LETTERS: [KeyCode; 26] = [
        KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM, KeyN, KeyO,
        KeyP, KeyQ, KeyR, KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ,
    ];
    let foreign = matches!(named, Key::Char(sign) if !sign.is_ascii());
    let letters = LETTERS.into_iter().zip('a'..).filter(|_| foreign);
    let mut keys = DIGITS.into_iter().zip('0'..).chain(letters);
    keys.find(|(code, _)| *code == place)
        .map(|(_, sign)| Key::Char(sign))
}

fn typing(event: &KeyEvent) -> Option<Input> {
    let text = event
        .text_with_all_modifiers()
        .filter(|_| event.state.is_pressed())?;
    (!text.contains(char::is_control)).then(|| Input::Text(text.to_owned()))
}

fn key(key: &keyboard::Key) -> Option<Key> {
    let named = match key {
        keyboard::Key::Character(text) => return text.to_lowercase().chars().next().map(Key::Char),
        keyboard::Key::Named(named) => named,
        _ => return None,
    };
    Some(match named {
        NamedKey::ArrowLeft => Key::Left,
        NamedKey::ArrowRight => Key::Right,
        NamedKey::ArrowUp => Key::Up,
        NamedKey::ArrowDown => Key::Down,
        NamedKey::Enter => Key::Enter,
        NamedKey::Space => Key::Space,
        NamedKey::Escape => Key::Escape,
        NamedKey::Tab => Key::Tab,
        NamedKey::Backspace => Key::Backspace,
        NamedKey::Delete => Key::Delete,
        NamedKey::Shift => Key::Shift,
        NamedKey::Control => Key::Control,
        // Command copies and pastes on a Mac.
        NamedKey::Super if cfg!(target_os = "macos") => Key::Control,
        NamedKey::F3 => Key::F3,
        NamedKey::F11 => Key::F11,
        _ => return None,
    })
}

/// Positions stay in physical pixels, so they hold at any scale factor.
fn pointing(event: WindowEvent) -> Option<Input> {
    Some(match event {
        WindowEvent::CursorMoved { position, .. } => Input::PointerMoved {
            x: position.x as f32,
            y: position.y as f32,
        },
        WindowEvent::CursorLeft { .. } => Input::PointerLeft,
        WindowEvent::MouseInput { state, button, .. } => {
            let button = match button {
                event::MouseButton::Left => MouseButton::Left,
                event::MouseButton::Middle => MouseButton::Middle,
                event::MouseButton::Right => MouseButton::Right,
                _ => return None,
            };
            Input::Mouse {
                button,
                down: state.is_pressed(),
            }
        }
        WindowEvent::MouseWheel { delta, .. } => Input::Wheel {
            lines: match delta {
                MouseScrollDelta::LineDelta(_, lines) => lines,
                MouseScrollDelta::PixelDelta(pixels) => pixels.y as f32 / PIXELS_A_LINE,
            },
        },
        WindowEvent::Touch(touch) => {
            let phase = match touch.phase {
                event::TouchPhase::Started => TouchPhase::Start,
                event::TouchPhase::Moved => TouchPhase::Move,
                event::TouchPhase::Ended => TouchPhase::End,
                event::TouchPhase::Cancelled => TouchPhase::Cancel,
            };
            Input::Touch {
                id: touch.id,
                phase,
                x: touch.location.x as f32,
                y: touch.location.y as f32,
            }
        }
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use winit::dpi::PhysicalPosition;
    use winit::event::{DeviceId, Touch};

    use super::*;

    #[test]
    fn a_letter_is_the_same_key_with_caps_lock_on() {
        assert_eq!(
            key(&keyboard::Key::Character("R".into())),
            Some(Key::Char('r'))
        );
        assert_eq!(key(&keyboard::Key::Named(NamedKey::MediaPlay)), None);
    }

    #[test]
    fn the_default_keys_work_in_french_and_russian_layouts() {
        let placed = |sign, code| by_position(Key::Char(sign), PhysicalKey::Code(code));
        assert_eq!(placed('&', KeyCode::Digit1), Some(Key::Char('1')));
        assert_eq!(placed('к', KeyCode::KeyR), Some(Key::Char('r')));
        assert_eq!(
            placed('a', KeyCode::KeyQ),
            None,
            "a Latin letter is what it says"
        );
    }

    #[test]
    fn a_touch_keeps_its_finger_and_its_physical_place() {
        let touch = Touch {
            device_id: DeviceId::dummy(),
            phase: event::TouchPhase::Cancelled,
            location: PhysicalPosition::new(300.0, 40.5),
            force: None,
            id: 7,
        };
        let expected = Input::Touch {
            id: 7,
            phase: TouchPhase::Cancel,
            x: 300.0,
            y: 40.5,
        };
        assert_eq!(translate(WindowEvent::Touch(touch)), [Some(expected), None]);
    }

    #[test]
    fn a_touchpad_scrolls_in_lines() {
        let delta = MouseScrollDelta::PixelDelta(PhysicalPosition::new(0.0, -96.0));
        let event = WindowEvent::MouseWheel {
            device_id: DeviceId::dummy(),
            delta,
            phase: event::TouchPhase::Moved,
        };
        assert_eq!(pointing(event), Some(Input::Wheel { lines: -2.0 }));
    }
}
