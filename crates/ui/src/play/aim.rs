//! Aiming and letting go, by any device.

use pomona_canvas::Vec2;
use pomona_rules::bucket::{Bucket, Fx};

use super::layout::Layout;
use super::units::real;
use crate::kit::{Action, Device, Gesture, Ui};

/// World pixels that a tap moves the aim.
const NUDGE: f32 = 2.0;
/// World pixels a second. Holding a key crosses the bucket in about a second.
const SLOWEST: f32 = 60.0;
const FASTEST: f32 = 520.0;
const SECONDS_TO_FASTEST: f32 = 0.35;

#[derive(Default)]
pub(super) struct Aim {
    /// In world pixels from the bucket's middle. It is clamped only when read, so a small fruit
    /// after a large one still goes right up to the wall that the pointer is at.
    x: f32,
    /// For how long a direction has been held.
    held: f32,
    pointer: Option<Vec2>,
    finger_down: bool,
}

impl Aim {
    pub(super) fn x(&self, bucket: &Bucket) -> f32 {
        real(bucket.clamp_x(Fx::from_num(self.x.round())))
    }

    /// Follows the mouse or a finger. True when it asks for a drop: the mouse as its button goes
    /// down, a finger as it lifts, so that it can slide into place first.
    pub(super) fn point(&mut self, ui: &Ui, layout: &Layout) -> bool {
        let touch = ui.device() == Device::Touch;
        let pointer = ui.pointer();
        let (at, drop) = match ui.gesture() {
            Some(Gesture::Press(at)) => {
                self.finger_down = touch;
                (Some(at), !touch)
            }
            Some(Gesture::Move(at)) => (Some(at), false),
            Some(Gesture::Release(at)) => (Some(at), std::mem::take(&mut self.finger_down)),
            Some(Gesture::Cancel) => {
                self.finger_down = false;
                (None, false)
            }
            None => (pointer.filter(|_| !touch && pointer != self.pointer), false),
        };
        self.pointer = pointer;
        if let Some(at) = at {
            self.x = layout
                .camera
                .to_world(at)
                .x
                .clamp(f32::from(i16::MIN), f32::from(i16::MAX));
        }
        drop
    }

    /// Follows the keys or the stick. True when they ask for a drop.
    pub(super) fn steer(&mut self, ui: &mut Ui, bucket: &Bucket) -> bool {
        // A tap can begin and end between two frames, and must still move the fruit.
        let tap = ui
            .stepped(Action::Left, Action::Right)
            .filter(|_| self.held == 0.0);
        if let Some(direction) = tap {
            self.x = self.x(bucket) + direction as f32 * NUDGE;
        }
        let axis = ui.axis();
        if axis == 0.0 {
            self.held = 0.0;
        } else {
            self.held += ui.dt();
            let speed = SLOWEST + (FASTEST - SLOWEST) * (self.held / SECONDS_TO_FASTEST).min(1.0);
            self.x = real(bucket.clamp_x(Fx::from_num(self.x))) + axis * speed * ui.dt();
        }
        ui.pressed(Action::Confirm)
    }
}
