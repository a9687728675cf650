//! Short paragraphs about a card, set one under another.

use pomona_canvas::{Color, Rect, TextStyle};
use pomona_locale::t;

use crate::keywords;
use crate::kit::Ui;
use crate::kit::layout::Cut;
use crate::kit::theme::DIM;

pub(super) const LEAST_SIZE: f32 = 16.0;
/// Between two notes, in ems.
const GAP: f32 = 0.35;

pub(super) struct Note {
    pub(super) text: String,
    colour: Color,
}

impl Note {
    pub(super) fn new(text: String, colour: Color) -> Note {
        Note { text, colour }
    }

    fn style(&self, size: f32) -> TextStyle {
        TextStyle::body(size, self.colour)
            .wrapped()
            .top()
            .min_size(8.0)
    }

    /// With the gap under it.
    fn height(&self, size: f32, width: f32) -> f32 {
        self.style(size).measure_wrapped(&self.text, width).y + GAP * size
    }
}

/// What each keyword of `text` means.
pub(super) fn glossary(ui: &Ui, text: &str) -> Vec<Note> {
    let entries = keywords::glossary(ui, text).into_iter();
    entries
        .map(|(term, meaning)| Note::new(t!(ui.locale, "keyword-entry", term, meaning), DIM))
        .collect()
}

pub(super) fn height(notes: &[Note], size: f32, width: f32) -> f32 {
    notes.iter().map(|note| note.height(size, width)).sum()
}

/// Leaves out those that `room` cannot hold at the least size. The first always stays.
pub(super) fn keep_what_fits(notes: &mut Vec<Note>, room: Rect) {
    let mut used = 0.0;
    notes.retain(|note| {
        let height = note.height(LEAST_SIZE, room.width());
        let stays = used == 0.0 || used + height <= room.height();
        used += if stays { height } else { 0.0 };
        stays
    });
}

/// Draws all of `notes`, as large as they fit up to `size`.
pub(super) fn draw(ui: &mut Ui, notes: &[Note], mut room: Rect, mut size: f32) {
    let width = room.width();
    while size > 8.0 && height(notes, size, width) > room.height() + 0.01 {
        size -= 1.0;
    }
    for note in notes {
        let place = room.cut_top(note.height(size, width));
        ui.prose(&note.text, place, note.style(size));
    }
}
