//! The mouse, the wheel and fingers as plain input.

use pomona_input::{Input, MouseButton, TouchPhase};
use winit::event::{self, MouseScrollDelta, WindowEvent};

/// How far a touchpad scrolls for one notch of a wheel, in pixels.
const PIXELS_A_LINE: f32 = 48.0;

/// Positions stay in physical pixels, so they hold at any scale factor.
pub(super) fn translate(event: WindowEvent) -> Option<Input> {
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
        assert_eq!(translate(WindowEvent::Touch(touch)), Some(expected));
    }

    #[test]
    fn a_touchpad_scrolls_in_lines() {
        let delta = MouseScrollDelta::PixelDelta(PhysicalPosition::new(0.0, -96.0));
        let event = WindowEvent::MouseWheel {
            device_id: DeviceId::dummy(),
            delta,
            phase: event::TouchPhase::Moved,
        };
        assert_eq!(translate(event), Some(Input::Wheel { lines: -2.0 }));
    }
}
