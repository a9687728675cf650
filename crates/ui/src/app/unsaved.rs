//! What the player sees while nothing can be saved: a strip under every screen, which gives up
//! that much of its height, and a question on the way out.

use pomona_canvas::{Shape, TextStyle};
use pomona_locale::{Locale, t};

use super::App;
use crate::ScreenId;
use crate::game::Question;
use crate::kit::Ui;
use crate::kit::layout::Cut;
use crate::kit::theme::{DANGER, INK, NIGHT};

const HEADING: TextStyle = TextStyle::display(18.0, INK);
const REASON: TextStyle = TextStyle::body(16.0, INK).wrapped().min_size(8.0);
const GAP: f32 = 16.0;
const PADDING: f32 = 6.0;
/// Three lines, which only a long path needs.
const TALLEST_REASON: f32 = 60.0;

impl App {
    /// Gives the `reason` why nothing can be saved, or `None` once saving works.
    pub fn set_unsaved(&mut self, reason: Option<String>) {
        if reason.is_none() {
            self.game.question.take_if(|it| it.is_about_saving());
        }
        self.game.unsaved = reason;
        self.ui.request_frame();
    }

    pub fn unsaved(&self) -> Option<&str> {
        self.game.unsaved.as_deref()
    }

    /// Asks whether to quit with something unsaved. A yes is [`Request::QuitUnsaved`](crate::Request).
    pub fn ask_before_quitting(&mut self) {
        if self.screen() == ScreenId::Play {
            self.open(ScreenId::Pause, None);
        }
        self.game.question = Some(Question::QuitUnsaved);
        self.ui.reset_focus();
    }
}

pub(super) struct Sign {
    heading: String,
    reason: String,
    /// Of the heading and of the reason.
    widths: [f32; 2],
    pub(super) height: f32,
}

impl Sign {
    pub(super) fn new(locale: Locale, reason: &str, width: f32) -> Sign {
        let heading = t!(locale, "app-not-saving");
        let left = HEADING.measure(&heading).x + GAP;
        let size = REASON.measure_wrapped(reason, (width - left - 2.0 * GAP).max(GAP));
        Sign {
            heading,
            reason: reason.to_owned(),
            widths: [left, size.x + 1.0],
            height: (size.y.min(TALLEST_REASON) + 2.0 * PADDING).ceil(),
        }
    }

    pub(super) fn draw(&self, ui: &mut Ui) {
        let strip = ui.drawn().viewport().split_bottom(self.height).0;
        ui.push(Shape::rect(strip, NIGHT.mix(DANGER, 0.4)));
        ui.push(Shape::rect(strip.split_top(2.0).0, DANGER));
        let mut row = strip.middle(self.widths.iter().sum(), self.height - PADDING);
        ui.text(&self.heading, row.cut_left(self.widths[0]), HEADING);
        ui.text(&self.reason, row, REASON);
    }
}
