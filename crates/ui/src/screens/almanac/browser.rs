//! A tab of entries: shelves, search and a grid, with the chosen one's sheet beside them.

use pomona_canvas::{Cue, Rect, Shape};
use pomona_locale::{Locale, Message, msg, t};

use super::entry::{Entry, Piece};
use super::search::Search;
use super::sheet::Sheet;
use super::shelves::Shelves;
use super::{letters, tile};
use crate::game::Game;
use crate::kit::layout::Cut;
use crate::kit::theme::{DIM, GOLD, INK, VIOLET};
use crate::kit::{Id, Ui};
use crate::screens::gallery::{GAP, Grid, TILE, label, sentence};

/// What tells one tab from another.
pub(super) struct Topic {
    pub(super) entry: Id,
    /// Takes `found` and `total`.
    pub(super) tally: Message,
}

/// What can be searched for, in one language.
struct Index {
    locale: Locale,
    /// By entry.
    words: Vec<String>,
    /// Those on offer after the query that is listed.
    letters: Vec<char>,
}

pub(super) struct Browser {
    topic: Topic,
    search: Search,
    shelves: Shelves,
    index: Option<Index>,
    /// The entries that the search and the shelf leave, and the query that they are for.
    listed: Option<(Vec<usize>, String)>,
    /// The entry on the sheet. The page is whichever holds it.
    chosen: usize,
    sheet: Sheet,
}

impl Browser {
    /// Opens on the first entry that has been found.
    pub(super) fn new(topic: Topic, game: &Game, entries: &[Entry]) -> Browser {
        Browser {
            topic,
            search: Search::default(),
            shelves: Shelves::new(&game.content, entries),
            index: None,
            listed: None,
            chosen: entries.iter().position(Entry::is_found).unwrap_or(0),
            sheet: Sheet::default(),
        }
    }

    /// To be called before anything else can take the keys.
    pub(super) fn read_keys(&mut self, ui: &mut Ui) {
        if self.search.read_keys(ui) {
            ui.focus(self.topic.entry.nth(self.chosen));
        }
    }

    pub(super) fn leave(&mut self) {
        self.search.stop_typing();
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        game: &Game,
        entries: &[Entry],
        evolutions: &[Entry],
        mut area: Rect,
    ) {
        if entries.is_empty() {
            let (note, room) = (
                t!(ui.locale, "almanac-no-fusions"),
                area.middle(560.0, 200.0),
            );
            ui.soft_shadow(room, 0.7);
            return ui.prose(&note, room, sentence(22.0, INK).centered());
        }
        let sheet = if ui.tall() {
            area.cut_top(400.0).split_bottom(14.0).1
        } else {
            area = area.middle(f32::MAX, 780.0);
            let width = (0.325 * area.width()).max(280.0);
            area.cut_right(width).split_left(14.0).1
        };
        let shelves = area.cut_left((0.18 * area.width()).clamp(120.0, 150.0));
        area.cut_left(10.0);
        if self.shelves.show(ui, shelves) {
            self.listed = None;
            self.search.stop_typing();
        }
        self.search.show_field(ui, area.cut_top(42.0));
        self.refresh(ui.locale, game, entries);
        let has_any = self.show_grid(ui, game, entries, area.split_top(GAP).1);
        match &self.index {
            Some(index) if self.search.needs_letters(ui) => {
                self.search.show_letters(ui, &index.letters, sheet);
            }
            _ if has_any => {
                let entry = &entries[self.chosen];
                let was_open = self.sheet.is_open;
                self.sheet.show(ui, &game.content, entry, evolutions, sheet);
                if was_open && !self.sheet.is_open {
                    ui.focus(self.topic.entry.nth(self.chosen));
                }
            }
            _ => ui.panel(sheet, DIM),
        }
    }

    /// Lists the entries again if the query, the shelf or the language has changed.
    fn refresh(&mut self, locale: Locale, game: &Game, entries: &[Entry]) {
        let (content, query) = (&game.content, self.search.query());
        if self.index.as_ref().is_none_or(|it| it.locale != locale) {
            let words = entries.iter().map(|it| it.search_words(locale, content));
            let words: Vec<_> = words.collect();
            self.index = Some(Index {
                locale,
                words,
                letters: Vec::new(),
            });
            self.listed = None;
        }
        if let Some(index) = &mut self.index
            && self.listed.as_ref().is_none_or(|(_, was)| was != query)
        {
            index.letters = letters::offered(&index.words, query);
            let fits = |&at: &usize| {
                self.shelves.holds(content, &entries[at]) && self.search.finds(&index.words[at])
            };
            let listed: Vec<_> = (0..entries.len()).filter(fits).collect();
            if !listed.contains(&self.chosen) {
                let found = listed.iter().find(|&&at| entries[at].is_found());
                self.chosen = *found.or(listed.first()).unwrap_or(&self.chosen);
            }
            self.listed = Some((listed, query.to_owned()));
        }
    }

    /// Says whether anything is listed.
    fn show_grid(&mut self, ui: &mut Ui, game: &Game, entries: &[Entry], mut area: Rect) -> bool {
        let listed = self.listed.as_ref().map_or(&[][..], |(listed, _)| listed);
        let mut footer = area.cut_bottom(46.0).split_bottom(40.0).0;
        let pager = footer.cut_right((0.62 * footer.width()).min(250.0));
        let found = entries.iter().filter(|entry| entry.is_found()).count();
        let counts = [("found", found.into()), ("total", entries.len().into())];
        let tally = ui.locale.format(self.topic.tally, &counts);
        ui.text(&tally, footer, label(19.0, GOLD).wrapped());
        let Some(place) = listed.iter().position(|&at| at == self.chosen) else {
            ui.soft_shadow(area, 0.6);
            let note = t!(ui.locale, "almanac-no-match");
            ui.text(&note, area.inset(20.0), sentence(20.0, INK).centered());
            return false;
        };
        let are_sums = !entries[self.chosen].inputs.is_empty();
        let grid = Grid::new(area, if are_sums { tile::SUM } else { TILE });
        let (before, a_page) = (self.chosen, grid.capacity());
        let mut page = place / a_page;
        for (index, &at) in listed.iter().skip(page * a_page).take(a_page).enumerate() {
            let (entry, rect) = (&entries[at], grid.cell(index));
            let title = entry.title(ui.locale, &game.content);
            let response = ui.control(self.topic.entry.nth(at), &title, rect);
            tile::draw(ui, &game.content, entry, rect);
            if at == before {
                ui.push(Shape::rounded(rect, 14.0, INK).stroke(3.0));
            }
            ui.focus_ring(rect.inset(-2.0), 16.0, response.glow, VIOLET);
            // A mouse chooses by a click, so that it can cross the grid to read the sheet.
            if response.activated || (response.focused && ui.device().has_keys()) {
                self.chosen = at;
            }
            if response.activated {
                self.search.stop_typing();
                self.sheet.is_open = at == before && !self.sheet.is_open;
                ui.cue(Cue::Page);
                // Keys would choose every entry on their way to the sheet, so they jump to it.
                if self.sheet.is_open && matches!(entry.card, Piece::Shown(_)) {
                    ui.focus(msg!("almanac-details"));
                }
            }
        }
        if ui.pager(&mut page, listed.len().div_ceil(a_page), pager, VIOLET) {
            self.chosen = listed[page * a_page];
        }
        self.sheet.is_open &= self.chosen == before;
        true
    }
}
