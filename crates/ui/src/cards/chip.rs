//! A card at the size of a slot, and the figure under it of what it has earned.

use pomona_canvas::{Rect, TextStyle};
use pomona_locale::t;

use super::Face;
use crate::figures;
use crate::kit::Ui;
use crate::kit::layout::Cut;
use crate::kit::theme::{DIM, GOLD, INK, NIGHT};

/// The width of a long word of a name, in ems. Chips are sized for it, so that a row of them matches.
const LONGEST_WORD: f32 = 6.4;
/// A chip has no room for a name if it is narrower than this, or lower and not much wider.
const NARROWEST_NAMED: f32 = 56.0;
/// With less height for its words, a chip has no room for a second line.
const TWO_LINES: f32 = 26.0;
const SMALLEST_TEXT: f32 = 9.0;

impl Face<'_> {
    /// Portrait, name, rank, graft and status, side by side in a wide `rect` and stacked in a square one.
    pub(crate) fn chip(&self, ui: &mut Ui, rect: Rect) {
        ui.panel(rect, self.accent());
        let mut inside = rect.inset(5.0);
        let is_low = rect.height() < NARROWEST_NAMED;
        if rect.width() < NARROWEST_NAMED * if is_low { 1.7 } else { 1.0 } {
            return self.likeness(ui, inside);
        }
        let wide = rect.width() > rect.height() * 1.9;
        let style = if wide {
            let share = inside.height() * if self.graft.is_some() { 1.3 } else { 1.0 };
            self.likeness(ui, inside.cut_left(share.min(inside.width() * 0.38)));
            let size = (rect.height() * 0.34).min(inside.width() / LONGEST_WORD);
            inside.cut_left(6.0);
            TextStyle::display(size.clamp(16.0, 20.0), INK)
        } else {
            self.likeness(ui, inside.cut_top(inside.height() * 0.58));
            TextStyle::display((rect.width() * 0.15).clamp(16.0, 19.0), INK).centered()
        };
        let style = style.min_size(SMALLEST_TEXT);
        let name = self.name(ui.locale);
        let fits = |text: &str| style.size(SMALLEST_TEXT + 1.0).measure(text).x < inside.width();
        let has_room = wide && inside.height() >= TWO_LINES && fits(&name);
        let mut lines = self.second_lines(ui).into_iter();
        if let Some(line) = lines.find(|line| has_room && !line.is_empty() && fits(line)) {
            let colour = self.accent().lighten(0.3);
            let small = style.size(16.0).color(colour);
            let room = inside.cut_bottom(inside.height() * 0.45);
            ui.text(&line, room, small.min_size(SMALLEST_TEXT));
        }
        ui.text(&name, inside, style.wrapped());
    }

    /// What may stand under the name, from the fullest to the shortest.
    fn second_lines(&self, ui: &Ui) -> Vec<String> {
        let locale = ui.locale;
        let status = self.status(locale);
        let Some(graft) = &self.graft else {
            return vec![status];
        };
        let (name, its) = (graft.name(locale), graft.status(locale));
        let named = t!(locale, "face-graft-chip", own = &status, name, status = its);
        vec![named.trim().to_owned(), status]
    }

    /// What it and its graft have earned in the run. A later copy has no figure of its own.
    pub(crate) fn earned(&self, ui: &mut Ui, strip: Rect) {
        let faces = std::iter::once(self).chain(self.graft.as_deref());
        let sums: Vec<_> = faces
            .filter(|face| face.fires_from().is_none())
            .filter_map(|face| Some((face, face.work.as_ref()?.earnings.run.points)))
            .collect();
        for (index, &(face, points)) in sums.iter().enumerate() {
            let colour = match points {
                0 => DIM,
                _ if index > 0 => face.accent().lighten(0.4),
                _ => GOLD,
            };
            let points = figures::short(ui.locale, points);
            ui.text(
                &t!(ui.locale, "face-earned", points),
                strip.column(index, sums.len(), 4.0),
                TextStyle::display(16.0, colour)
                    .centered()
                    .outline(NIGHT)
                    .min_size(6.0),
            );
        }
    }
}
