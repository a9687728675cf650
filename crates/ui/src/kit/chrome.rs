//! The parts that many screens share: header, purse, tabs, pager and dialog.

use pomona_canvas::{Color, Cue, Rect, TextStyle};
use pomona_locale::{Message, msg, t};

use super::layout::Cut;
use super::theme::{DIM, GOLD, INK};
use super::{Action, Icon, Ui};

/// However wide the window, a page is no wider.
const WIDEST_PAGE: f32 = 1280.0;
const MARGIN: f32 = 18.0;
const HEADER: f32 = 44.0;
const TITLE: f32 = 34.0;
const CORNER_WIDTH: f32 = 142.0;

impl Ui {
    /// The part of the screen that a menu uses.
    pub(crate) fn page(&self) -> Rect {
        self.screen()
            .middle(WIDEST_PAGE, f32::MAX)
            .inset_xy(MARGIN, 14.0)
    }

    /// The page under its header.
    pub(crate) fn body(&self) -> Rect {
        self.page().split_top(HEADER + 12.0).1
    }

    /// Draws the title, and the button that leaves, whose label is `leave`. Says whether it was used.
    pub(crate) fn header(&mut self, title: &str, accent: Color, leave: Message) -> bool {
        let row = self.page().split_top(HEADER).0;
        self.title = Some(self.frame.ui.mark());
        self.heading(title, row.inset_xy(CORNER_WIDTH + 16.0, 0.0), TITLE, accent);
        self.button(
            self.labelled(leave, row.split_left(CORNER_WIDTH).0)
                .key(Action::Back)
                .accent(accent),
        )
    }

    /// What a header with this title leaves free to the left of the purse.
    pub(crate) fn beside_the_purse(&self, title: &str) -> Rect {
        let row = self
            .page()
            .split_top(HEADER)
            .0
            .inset_xy(CORNER_WIDTH + 8.0, 0.0);
        let title = TextStyle::display(TITLE, INK)
            .tracking(0.02)
            .measure(title)
            .x;
        row.split_right((row.width() - title) / 2.0 - 8.0).0
    }

    /// Centred neon lettering.
    pub(crate) fn heading(&mut self, text: &str, rect: Rect, size: f32, accent: Color) {
        let style = TextStyle::display(size, INK).centered().tracking(0.02);
        self.text(
            text,
            rect,
            style
                .gradient(accent.lighten(0.35))
                .glow(accent.alpha(0.55)),
        );
    }

    /// A small spaced-out label over a group.
    pub(crate) fn caption(&mut self, text: &str, rect: Rect, color: Color) {
        self.text(
            &text.to_uppercase(),
            rect,
            TextStyle::display(16.0, color).tracking(0.06).min_size(8.0),
        );
    }

    /// A name on the left and its value on the right.
    pub(crate) fn entry(&mut self, name: &str, value: &str, mut row: Rect, color: Color) {
        let size = (row.height() * 0.68).min(19.0);
        let style = TextStyle::display(size, color).right();
        let room = (style.measure(value).x + 8.0).min(row.width() * 0.65);
        self.text(value, row.cut_right(room), style);
        self.text(name, row, TextStyle::body(size * 0.92, DIM));
    }

    /// The player's money, in the header's right corner.
    pub(crate) fn purse(&mut self, icon: Icon, amount: u32) {
        let rect = self.page().split_top(HEADER).0.split_right(CORNER_WIDTH).0;
        let (amount, style) = (
            self.locale.number(amount),
            TextStyle::display(26.0, GOLD).right(),
        );
        self.panel(rect, GOLD);
        let mut row = rect
            .inset_xy(10.0, 0.0)
            .middle(style.measure(&amount).x + 36.0, HEADER);
        self.icon(icon, row.cut_left(26.0).center(), 13.0, GOLD);
        self.text(&amount, row, style);
    }

    /// A row of tabs that the group keys also turn. Says whether `current` changed.
    pub(crate) fn tabs(
        &mut self,
        names: &[Message],
        current: &mut usize,
        row: Rect,
        accent: Color,
    ) -> bool {
        let before = *current;
        let mut row = row.middle(names.len() as f32 * 170.0 + 120.0, row.height());
        let (left, right) = (row.cut_left(60.0), row.cut_right(60.0));
        let width = self.key_cap_width(Action::PreviousGroup);
        self.key_cap(
            Action::PreviousGroup,
            left.split_right(width + 10.0).0.at(0.0, 0.5),
        );
        self.key_cap(Action::NextGroup, right.split_left(10.0).1.at(0.0, 0.5));
        for (index, &name) in names.iter().enumerate() {
            if self.button(
                self.labelled(name, row.column(index, names.len(), 8.0))
                    .accent(accent)
                    .lit(index == before),
            ) {
                *current = index;
            }
        }
        if let Some(step) = self.stepped(Action::PreviousGroup, Action::NextGroup) {
            *current = wrapped_index(before, step, names.len());
            self.focus(names[*current]);
            self.cue(Cue::Page);
        }
        *current != before
    }

    /// Arrows round a page number, which the wheel also turns. Says whether `page` changed.
    pub(crate) fn pager(
        &mut self,
        page: &mut usize,
        pages: usize,
        row: Rect,
        accent: Color,
    ) -> bool {
        let before = *page;
        if pages > 1 {
            let mut row = row.middle(250.0, row.height());
            let back = self.button(
                self.labelled(msg!("previous-page"), row.cut_left(64.0))
                    .icon(Icon::Left)
                    .accent(accent),
            );
            let on = self.button(
                self.labelled(msg!("next-page"), row.cut_right(64.0))
                    .icon(Icon::Right)
                    .accent(accent),
            );
            self.text(
                &t!(self.locale, "page-number", page = before + 1, pages),
                row,
                TextStyle::display(19.0, DIM).centered(),
            );
            *page = wrapped_index(
                before,
                self.scrolled().unwrap_or(i32::from(on) - i32::from(back)),
                pages,
            );
        }
        *page != before
    }

    /// Dims the screen and opens a titled pane in its middle. Returns the room under the title.
    pub(crate) fn dialog(&mut self, title: &str, width: f32, height: f32, accent: Color) -> Rect {
        let rect = self.page().middle(width, height);
        self.scrim(0.72);
        self.solid_panel(rect, accent);
        let mut inside = rect.inset_xy(26.0, 22.0);
        self.heading(title, inside.cut_top(42.0), 32.0, accent);
        inside.cut_top(10.0);
        inside
    }
}

/// `index` moved by `step` round a ring of `count`.
pub(crate) fn wrapped_index(index: usize, step: i32, count: usize) -> usize {
    (index as i64 + i64::from(step)).rem_euclid(count.max(1) as i64) as usize
}
