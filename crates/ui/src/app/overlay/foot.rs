//! The strip that a full screen gives up at its foot.

use pomona_canvas::Vec2;

use super::Overlay;
use crate::ScreenId;
use crate::kit::{Device, Ui, ease};

/// Units a second.
const CLOSING_SPEED: f32 = 180.0;
/// Seconds for which a screen is still coming into view, so that nobody is aiming at it yet.
const OPENING: f32 = 0.3;

/// A screen, and the window's size in units. Room is found anew for each.
pub(in crate::app) type View = (ScreenId, Vec2);

#[derive(Default)]
pub(in crate::app) struct Foot {
    height: f32,
    /// The part of it that stays until the screen is left.
    kept: f32,
    shown_for: f32,
    view: Option<View>,
}

impl Foot {
    pub(in crate::app) fn height_in(&mut self, view: View) -> f32 {
        if self.view.replace(view) != Some(view) {
            (self.height, self.kept, self.shown_for) = (0.0, 0.0, 0.0);
        }
        self.height
    }

    /// The height that a pane which can wait may have. It is given only as a screen opens, and
    /// never under the bucket.
    pub(in crate::app) fn on_offer(&self) -> f32 {
        match self.view {
            Some((ScreenId::Play | ScreenId::Pause, _)) => 0.0,
            _ if self.shown_for < OPENING => f32::INFINITY,
            _ => self.kept,
        }
    }

    /// Opens at once, and says so, as the screen must then be laid out again. It closes gently,
    /// and never moves a control from under the mouse.
    pub(in crate::app) fn make_room(&mut self, ui: &mut Ui, overlay: &Overlay) -> bool {
        self.shown_for += ui.dt();
        self.kept = self.kept.max(overlay.foot_kept);
        let needed = overlay.foot_used.max(self.kept);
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
