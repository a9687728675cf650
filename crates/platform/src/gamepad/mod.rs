//! Gamepads, read on threads of their own so that a resting game need not poll them.

#[cfg(target_os = "linux")]
mod linux;
mod model;
#[cfg(not(target_os = "linux"))]
mod portable;
mod roster;
mod steam;

#[cfg(target_os = "linux")]
pub use linux::watch;
use pomona_input::{PadButton, PadEvent};
#[cfg(not(target_os = "linux"))]
pub use portable::watch;

/// The stick moves in steps of this many to a side, so a trembling sensor wakes nothing.
const STICK_STEPS: f32 = 32.0;

/// What one pad is holding. It turns a driver's readings into changes.
#[derive(Debug, Default)]
struct Pad {
    held: Vec<PadButton>,
    stick: [f32; 2],
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum StickAxis {
    Right,
    Up,
}

impl Pad {
    fn set_button(&mut self, button: PadButton, down: bool) -> Option<PadEvent> {
        let changed = self.held.contains(&button) != down;
        self.held.retain(|&held| held != button);
        self.held.extend(down.then_some(button));
        changed.then_some(PadEvent::Button { button, down })
    }

    /// `value` runs from -1 to 1. The dead zone is the interface's.
    fn set_stick(&mut self, axis: StickAxis, value: f32) -> Option<PadEvent> {
        let before = self.stick;
        self.stick[axis as usize] = (value.clamp(-1.0, 1.0) * STICK_STEPS).round() / STICK_STEPS;
        let [x, y] = self.stick;
        (self.stick != before).then_some(PadEvent::Stick { x, y })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_trembling_stick_says_nothing_new() {
        let mut pad = Pad::default();
        assert_eq!(
            pad.set_stick(StickAxis::Right, 0.15),
            Some(PadEvent::Stick {
                x: 5.0 / 32.0,
                y: 0.0
            })
        );
        assert_eq!(pad.set_stick(StickAxis::Right, 0.155), None);
    }
}
