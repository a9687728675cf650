//! Which card or ware the player is looking at.

use pomona_rules::Holding;

use crate::kit::{Device, Response, Ui};

/// Seconds that the mouse must rest on a card, so that it can cross others on its way to the reader.
const DWELL: f32 = 0.22;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Subject {
    /// A card on sale or, while a pack is open, one of the things in it.
    Offer(u8),
    Ware(u8),
    Held(Holding),
}

pub(super) struct Attention {
    pub(super) subject: Subject,
    pub(super) wants_details: bool,
    /// The card under the mouse, and for how many seconds.
    resting: Option<(Subject, f32)>,
    /// Whether the mouse has been found on any card in this pass.
    is_on_a_card: bool,
}

impl Attention {
    pub(super) fn new() -> Attention {
        Attention {
            subject: Subject::Offer(0),
            wants_details: false,
            resting: None,
            is_on_a_card: false,
        }
    }

    /// Call before any card of a pass.
    pub(super) fn begin(&mut self) {
        if !std::mem::take(&mut self.is_on_a_card) {
            self.resting = None;
        }
    }

    pub(super) fn notice(&mut self, ui: &mut Ui, subject: Subject, response: Response) {
        if response.grabbed {
            self.subject = subject;
        }
        self.notice_hot(ui, subject, response.hot);
    }

    pub(super) fn notice_hot(&mut self, ui: &mut Ui, subject: Subject, hot: bool) {
        if !hot {
            return;
        }
        let mut rested = DWELL;
        if ui.device() == Device::Mouse {
            let resting = self.resting.filter(|&(on, _)| on == subject);
            rested = resting.map_or(0.0, |(_, seconds)| seconds);
            ui.run_clock(&mut rested, DWELL);
            (self.resting, self.is_on_a_card) = (Some((subject, rested)), true);
        }
        if rested >= DWELL {
            self.subject = subject;
        }
    }
}
