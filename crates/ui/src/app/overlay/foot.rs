//! The strip that a full screen gives up at its foot.

use pomona_canvas::Vec2;

use crate::ScreenId;
use crate::kit::{Device, Ui, ease};

/// Units a second.
const CLOSING_SPEED: f32 = 180.0;

/// A screen, and the window's size in units. Room is found anew for each.
pub(in crate::app) type View = (ScreenId, Vec2);

#[derive(Default)]
pub(in crate::app) struct Foot {
    height: f32,
    view: Option<View>,
}

impl Foot {
    pub(in crate::app) fn height_in(&mut self, view: View) -> f32 {
        if self.view.replace(view) != Some(view) {
            self.height = 0.0;
        }
        self.height
    }

    /// Opens at once, and says so, as the screen must then be laid out again. It closes gently,
    /// and never moves a control from under the mouse.
    pub(in crate::app) fn make_room(&mut self, ui: &mut Ui, needed: f32) -> bool {
        let opens = needed > self.height;
        let pointed = ui.pointer().filter(|_| ui.device() == Device::Mouse);
        let in_use = || pointed.is_some_and(|at| ui.controls().any(|it| it.rect.contains(at)));
        if opens {
            self.height = needed;
        } else if needed < self.height && !in_use() {
            let speed = if ui.reduced_motion() {
                f32::MAX
            } else {
                CLOSING_SPEED
            };
            self.height = ease::approach(self.height, needed, speed * ui.dt());
            ui.request_frame();
        }
        opens
    }
}
