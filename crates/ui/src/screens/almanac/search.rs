//! The search field. A keyboard types into it, and a pad or a finger has letters on screen.

use pomona_canvas::{Cue, Rect, Shape, vec2};
use pomona_locale::{msg, t};

use super::fold::folded;
use super::letters::A_PAGE;
use crate::input::{Key, Switch};
use crate::kit::layout::Cut;
use crate::kit::theme::{DIM, GOLD, INK, NIGHT, VIOLET};
use crate::kit::{Action, Button, Device, Id, Ui};
use crate::language::han_forms;
use crate::screens::gallery::{GAP, label};

const LONGEST_QUERY: usize = 32;
const LETTER: Id = Id::new("almanac-letter");

#[derive(Default)]
pub(super) struct Search {
    query: String,
    is_typing: bool,
    /// Of the letters on screen.
    page: usize,
    /// What the key that opened the field will type in this same frame, which is no part of the query.
    echo: Option<String>,
}

impl Search {
    pub(super) fn query(&self) -> &str {
        &self.query
    }

    /// Whether every word of the query is somewhere in `words`, which are [`folded`].
    pub(super) fn finds(&self, words: &str) -> bool {
        let query = folded(&self.query);
        query.split_whitespace().all(|word| words.contains(word))
    }

    pub(super) fn stop_typing(&mut self) {
        self.is_typing = false;
    }

    pub(super) fn needs_letters(&self, ui: &Ui) -> bool {
        // Bare keys cannot type kana or Han characters either.
        let has_keys = !matches!(ui.device(), Device::Pad | Device::Touch);
        self.is_typing && (!has_keys || han_forms(ui.locale).is_some())
    }

    /// Takes the keys while the field is open, before they can do what they are bound to. Says
    /// whether one of them closed it.
    pub(super) fn read_keys(&mut self, ui: &mut Ui) -> bool {
        if !self.is_typing {
            return false;
        }
        if ui.dt() > 0.0 {
            self.echo = None;
        }
        if let Some(text) = ui.typed()
            && self.echo.take() != Some(text.to_lowercase())
        {
            self.append(&text);
        }
        if ui.device() != Device::Keyboard {
            self.is_typing = !ui.pressed(Action::Back);
        } else if let Some(Switch::Key(key)) = ui.any_switch() {
            match key {
                Key::Backspace => _ = self.query.pop(),
                Key::Delete => self.query.clear(),
                Key::Char(_) | Key::Space | Key::Shift | Key::Control => {}
                _ => self.is_typing = false,
            }
        }
        !self.is_typing
    }

    fn append(&mut self, text: &str) {
        let letters = self.query.chars().chain(text.chars());
        let letters = letters.filter(|letter| !letter.is_control());
        let letters = letters.skip_while(|letter| letter.is_whitespace());
        self.query = letters.take(LONGEST_QUERY).collect();
        self.page = 0;
    }

    pub(super) fn show_field(&mut self, ui: &mut Ui, mut row: Rect) {
        if !self.query.is_empty() {
            let clear = ui.labelled(msg!("almanac-clear"), row.cut_right(104.0));
            row.cut_right(GAP);
            if ui.button(clear.accent(VIOLET)) {
                self.query.clear();
            }
        }
        let name = t!(ui.locale, "almanac-search");
        let response = ui.control(msg!("almanac-search"), &name, row);
        let opener = (response.activated.then_some(Action::Confirm))
            .or_else(|| ui.pressed(Action::Fuse).then_some(Action::Fuse));
        if let Some(action) = opener {
            self.is_typing ^= true;
            let key = ui
                .prompt(action)
                .filter(|_| ui.device() == Device::Keyboard);
            self.echo = key.map(|name| name.to_lowercase());
            ui.focus(match ui.device() {
                Device::Pad if self.is_typing => LETTER.nth(0),
                _ => msg!("almanac-search").into(),
            });
            ui.cue(Cue::Confirm);
        }
        self.draw_field(ui, row);
        ui.focus_ring(row, 12.0, response.glow, VIOLET);
    }

    fn draw_field(&self, ui: &mut Ui, field: Rect) {
        let edge = if self.is_typing {
            GOLD
        } else {
            VIOLET.alpha(0.6)
        };
        ui.push(Shape::rounded(field, 12.0, NIGHT.alpha(0.92)));
        ui.push(Shape::rounded(field, 12.0, edge).stroke(1.5));
        let mut row = field.inset_xy(10.0, 4.0);
        let lens = row.cut_left(28.0).center() - vec2(4.0, 2.0);
        ui.push(Shape::ring(lens, 6.5, 2.2, DIM));
        ui.push(Shape::line(lens + 5.0, lens + 10.0, 2.6, DIM));
        if !self.is_typing {
            let cap = row.cut_right(ui.key_cap_width(Action::Fuse) + 4.0);
            ui.key_cap(Action::Fuse, cap.at(0.0, 0.5) + vec2(4.0, 0.0));
        }
        let style = label(19.0, INK);
        if self.query.is_empty() {
            let hint = t!(ui.locale, "almanac-search-help");
            ui.text(&hint, row.split_left(6.0).1, label(17.0, DIM));
        } else {
            ui.text(&self.query, row, style);
        }
        if self.is_typing {
            let x = row.min.x + style.measure(&self.query).x.min(row.width()) + 1.0;
            let caret = Rect::from_center(row.center().with_x(x), vec2(2.0, 22.0));
            ui.push(Shape::rect(caret, GOLD));
        }
    }

    /// A button for each of `letters`, over those that erase and finish.
    pub(super) fn show_letters(&mut self, ui: &mut Ui, letters: &[char], panel: Rect) {
        ui.panel(panel, VIOLET);
        let mut area = panel.inset(10.0).middle(f32::MAX, 520.0);
        let tools = area.cut_bottom(48.0);
        area.cut_bottom(GAP);
        let pages = letters.len().div_ceil(A_PAGE).max(1);
        self.page %= pages;
        if pages > 1 {
            let more = ui.labelled(msg!("almanac-more-letters"), area.cut_bottom(40.0));
            area.cut_bottom(GAP);
            if ui.button(ui.with_pad_key(more.accent(DIM), Action::Pocket4)) {
                self.page = (self.page + 1) % pages;
            }
        }
        let columns = if area.width() > 500.0 { 9 } else { 5 };
        let rows = letters
            .len()
            .min(A_PAGE)
            .div_ceil(columns)
            .max(30 / columns);
        let shown = letters.iter().skip(self.page * A_PAGE).take(A_PAGE);
        // The letters may change under the focus, which must not then leave the keyboard.
        let is_here = |index| {
            ui.controls()
                .any(|it| it.focused && it.id == LETTER.nth(index))
        };
        if (shown.len()..A_PAGE).any(is_here) {
            ui.focus(if letters.is_empty() {
                msg!("almanac-done").into()
            } else {
                LETTER.nth(0)
            });
        }
        for (index, letter) in shown.enumerate() {
            let rect = (area.row(index / columns, rows, 4.0)).column(index % columns, columns, 4.0);
            let letter = letter.to_string();
            if ui.button(Button::new(LETTER.nth(index), &letter, rect).accent(VIOLET)) {
                self.append(&letter);
            }
        }
        let tool = |ui: &Ui, label, index, action| {
            ui.with_pad_key(ui.labelled(label, tools.column(index, 3, 4.0)), action)
        };
        if ui.button(tool(ui, msg!("almanac-space"), 0, Action::Sell).accent(DIM)) {
            self.append(" ");
        }
        if ui.button(tool(ui, msg!("almanac-erase"), 1, Action::Reroll).accent(DIM)) {
            self.query.pop();
        }
        if ui.button(tool(ui, msg!("almanac-done"), 2, Action::Proceed).golden()) {
            self.is_typing = false;
            ui.focus(msg!("almanac-search"));
        }
    }
}
