//! The list that narrows a page to one family or kind, and counts what has been found of each.

use std::collections::BTreeMap;

use pomona_canvas::{Cue, Rect, Shape};
use pomona_describe::Localized;
use pomona_locale::{Locale, t};
use pomona_rules::Content;
use pomona_rules::effects::{Family, Kind};

use super::entry::Entry;
use crate::kit::layout::Cut;
use crate::kit::theme::{DIM, GOLD, INK, VIOLET};
use crate::kit::{Id, Ui};
use crate::screens::gallery::label;

const TALLEST_ROW: f32 = 52.0;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Shelf {
    All,
    Family(Family),
    Tonics,
    Snares,
}

impl Shelf {
    fn of(content: &Content, entry: &Entry) -> Option<Shelf> {
        let card = content.card(entry.card.card()?);
        match card.kind {
            Kind::Sprite => card.family.map(Shelf::Family),
            Kind::Tonic => Some(Shelf::Tonics),
            Kind::Snare => Some(Shelf::Snares),
        }
    }

    fn name(self, locale: Locale) -> String {
        match self {
            Shelf::All => t!(locale, "almanac-all"),
            Shelf::Family(family) => family.localized(locale),
            Shelf::Tonics => t!(locale, "almanac-tonics"),
            Shelf::Snares => t!(locale, "almanac-snares"),
        }
    }
}

pub(super) struct Shelves {
    /// Each shelf's entries that are found, and all of them.
    counts: BTreeMap<Shelf, (usize, usize)>,
    chosen: Shelf,
}

impl Shelves {
    pub(super) fn new(content: &Content, entries: &[Entry]) -> Shelves {
        let mut counts = BTreeMap::new();
        for entry in entries {
            for shelf in Shelf::of(content, entry).into_iter().chain([Shelf::All]) {
                let (found, total) = counts.entry(shelf).or_insert((0, 0));
                *found += usize::from(entry.is_found());
                *total += 1;
            }
        }
        Shelves {
            counts,
            chosen: Shelf::All,
        }
    }

    pub(super) fn holds(&self, content: &Content, entry: &Entry) -> bool {
        self.chosen == Shelf::All || Shelf::of(content, entry) == Some(self.chosen)
    }

    /// Says whether a shelf was chosen.
    pub(super) fn show(&mut self, ui: &mut Ui, area: Rect) -> bool {
        let count = self.counts.len();
        let area = area.split_top(count as f32 * TALLEST_ROW).0;
        let mut was_chosen = false;
        for (index, (&shelf, &(found, total))) in self.counts.iter().enumerate() {
            let (rect, name) = (area.row(index, count, 4.0), shelf.name(ui.locale));
            let response = ui.control(Id::new("almanac-shelf").nth(index), &name, rect);
            let corner = (rect.height() * 0.25).min(14.0);
            ui.panel(rect, VIOLET.darken(0.3));
            if shelf == self.chosen {
                ui.push(Shape::rounded(rect, corner, VIOLET.alpha(0.3)));
                ui.push(Shape::rounded(rect, corner, INK).stroke(2.0));
            }
            ui.focus_ring(rect, corner, response.glow, VIOLET);
            let mut row = rect.inset_xy(8.0, 2.0);
            let (share, color) = if found == total {
                (ui.locale.number(total as u64), GOLD)
            } else {
                (t!(ui.locale, "almanac-share", found, total), DIM)
            };
            let style = label(16.0, color).right();
            let width = (style.measure(&share).x + 4.0).min(0.55 * row.width());
            ui.text(&share, row.cut_right(width), style);
            ui.text(&name, row, label(17.0, INK));
            if response.activated {
                (self.chosen, was_chosen) = (shelf, true);
                ui.cue(Cue::Page);
            }
        }
        was_chosen
    }
}
