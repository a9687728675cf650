//! Short messages that slide in at the top and go by themselves.

use std::collections::VecDeque;

use pomona_canvas::{Rect, TextStyle, Transform, vec2};

use crate::kit::theme::{GOLD, INK};
use crate::kit::{Ui, ease};

const SHOWN_AT_ONCE: usize = 2;
/// More than this many waiting are a flood, and the oldest go unread.
const MOST_WAITING: usize = 8;
const FADE: f32 = 0.25;
/// Seconds that a notice stays, and the more for each character.
const STAY: f32 = 2.0;
const STAY_A_CHARACTER: f32 = 0.05;
const STYLE: TextStyle = TextStyle::body(18.0, INK).centered().wrapped();

/// Each text, with the seconds for which it has shown.
#[derive(Default)]
pub(crate) struct Notices(VecDeque<(String, f32)>);

fn stay(text: &str) -> f32 {
    (STAY + STAY_A_CHARACTER * text.chars().count() as f32).min(15.0)
}

impl Notices {
    /// A notice that is already up stays longer instead of showing twice.
    pub(crate) fn add(&mut self, text: String) {
        match self.0.iter_mut().find(|(shown, _)| *shown == text) {
            Some((_, age)) => *age = age.min(FADE),
            None => self.0.push_back((text, 0.0)),
        }
        if self.0.len() > MOST_WAITING {
            self.0.pop_front();
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui) {
        let mut top = 12.0;
        for (text, age) in self.0.iter_mut().take(SHOWN_AT_ONCE) {
            ui.request_frame();
            *age += ui.dt();
            let shown = ease::out_cubic(age.min(stay(text) - *age) / FADE);
            let size =
                STYLE.measure_wrapped(text, 640.0).min(vec2(640.0, 200.0)) + vec2(48.0, 26.0);
            let rect = Rect::from_min_size(vec2((ui.size().x - size.x) / 2.0, top), size);
            let slide = Transform {
                alpha: shown,
                ..Transform::shift(vec2(0.0, (shown - 1.0) * 12.0))
            };
            ui.transformed(slide, |ui| {
                ui.solid_panel(rect, GOLD);
                ui.text(text, rect.inset_xy(23.0, 12.0), STYLE);
            });
            top += (size.y + 8.0) * shown;
        }
        self.0.retain(|(text, age)| *age < stay(text));
    }
}
