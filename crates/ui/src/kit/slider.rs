//! Sliders.

use pomona_canvas::{Rect, Shape};

use super::layout::Cut;
use super::theme::{CYAN, INK};
use super::{Action, Gesture, Id, Ui};
use crate::input::Intent;

const KNOB: f32 = 10.0;

impl Ui {
    /// A slider at `fraction` of its length, which left and right move by `step`. Returns where the
    /// player put it.
    pub(crate) fn slider(
        &mut self,
        id: impl Into<Id>,
        label: &str,
        rect: Rect,
        fraction: f32,
        step: f32,
    ) -> Option<f32> {
        let response = self.control(id, label, rect);
        let track = rect.middle(rect.width() - 2.0 * KNOB - 8.0, 8.0);
        let knob = track.at(fraction.clamp(0.0, 1.0), 0.5);
        self.focus_ring(rect, rect.height() * 0.3, response.glow * 0.7, CYAN);
        self.bar(track, fraction, CYAN);
        self.push(Shape::circle(knob, KNOB + response.glow, INK).glow(8.0, CYAN.alpha(0.6)));
        let wanted = match self.intent {
            Some(Intent::Gesture(Gesture::Press(at) | Gesture::Move(at))) if response.grabbed => {
                (at.x - track.min.x) / track.width()
            }
            _ if response.focused => {
                fraction + step * self.stepped(Action::Left, Action::Right)? as f32
            }
            _ => return None,
        };
        Some(wanted.clamp(0.0, 1.0))
    }
}
