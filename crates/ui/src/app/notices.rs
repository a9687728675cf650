//! Short messages that show as near the top as there is room, and go by themselves.

use std::collections::VecDeque;

use pomona_canvas::{Rect, TextStyle, Vec2, vec2};
use pomona_locale::reading_length;

use super::overlay::{Berth, Overlay, Urgency};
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
const PADDING: Vec2 = vec2(18.0, 10.0);
const TALLEST_TEXT: f32 = 200.0;

#[derive(Default)]
pub(crate) struct Notices(VecDeque<Notice>);

struct Notice {
    text: String,
    /// Seconds for which it has shown.
    age: f32,
    berth: Berth,
}

impl Notice {
    fn stay(&self) -> f32 {
        (STAY + STAY_A_CHARACTER * reading_length(&self.text) as f32).min(15.0)
    }

    fn show(&mut self, ui: &mut Ui, overlay: &mut Overlay) {
        ui.request_frame();
        let size_at = |width| {
            let words = STYLE.measure_wrapped(&self.text, width);
            words.min(vec2(width, TALLEST_TEXT)) + 2.0 * PADDING + 1.0
        };
        let top = Rect::from_center(ui.screen().at(0.5, 0.0), Vec2::ZERO);
        let Some(rect) = overlay.place(ui, &mut self.berth, Urgency::Now, top, size_at) else {
            return;
        };
        self.age += ui.dt();
        let shown = ease::out_cubic(self.age.min(self.stay() - self.age) / FADE);
        ui.faded(shown, |ui| {
            ui.solid_panel(rect, GOLD);
            ui.focus_ring(rect, (0.25 * rect.height()).min(14.0), 0.7, GOLD);
            ui.text(&self.text, rect.inset_xy(PADDING.x, PADDING.y), STYLE);
        });
    }
}

impl Notices {
    /// A notice that is already up stays longer instead of showing twice.
    pub(crate) fn add(&mut self, text: String) {
        match self.0.iter_mut().find(|shown| shown.text == text) {
            Some(shown) => shown.age = shown.age.min(FADE),
            None => self.0.push_back(Notice {
                text,
                age: 0.0,
                berth: Berth::default(),
            }),
        }
        if self.0.len() > MOST_WAITING {
            self.0.pop_front();
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, overlay: &mut Overlay) {
        for notice in self.0.iter_mut().take(SHOWN_AT_ONCE) {
            notice.show(ui, overlay);
        }
        self.0.retain(|notice| notice.age < notice.stay());
    }
}
