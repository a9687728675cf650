//! The kinds of row in the options: a name and a note on the left, a control on the right.

use pomona_canvas::{Cue, Rect, Shape, TextStyle, Vec2};
use pomona_locale::{Message, msg};

use crate::Percent;
use crate::kit::layout::Cut;
use crate::kit::theme::{CYAN, DIM, INK, LIME, NIGHT};
use crate::kit::{Action, Icon, Ui, wrapped_index};
use crate::screens::scenery::living_fruit;

const CONTROL_WIDTH: f32 = 320.0;
const VALUE: TextStyle = TextStyle::display(19.0, INK);

pub(super) struct Rows<'a> {
    ui: &'a mut Ui,
    left: Rect,
    height: f32,
}

impl<'a> Rows<'a> {
    pub(super) fn new(ui: &'a mut Ui, area: Rect, count: u8) -> Rows<'a> {
        Rows {
            ui,
            left: area,
            height: area.height() / f32::from(count),
        }
    }

    pub(super) fn percent<const MIN: u8, const MAX: u8>(
        &mut self,
        name: Message,
        note: Message,
        value: &mut Percent<MIN, MAX>,
        step: u8,
    ) {
        let rect = self.next(name, note);
        let figure = Rect::new(rect.min.x - 70.0, rect.min.y, 62.0, rect.height());
        self.ui
            .text(&value.text(self.ui.locale), figure, VALUE.right());
        let moved = self.ui.slider(
            name,
            &self.ui.locale.text(name),
            rect,
            value.position(),
            f32::from(step) / f32::from(MAX - MIN),
        );
        if let Some(position) = moved {
            self.set(value, Percent::at(position, step));
        }
    }

    pub(super) fn toggle(&mut self, name: Message, note: Message, on: &mut bool) {
        let rect = self.next(name, note);
        let response = self.ui.control(name, &self.ui.locale.text(name), rect);
        self.ui.focus_ring(rect, 13.0, response.glow * 0.7, CYAN);
        let mut inside = rect.inset_xy(12.0, 0.0);
        let track = inside.cut_right(60.0).middle(60.0, 30.0);
        let (word, color, side) = if *on {
            (msg!("option-on"), LIME, 0.75)
        } else {
            (msg!("option-off"), DIM, 0.25)
        };
        self.ui.push(Shape::pill(
            track,
            if *on { LIME.darken(0.3) } else { NIGHT },
        ));
        self.ui
            .push(Shape::pill(track, color.alpha(0.7)).stroke(1.5));
        self.ui.push(Shape::circle(
            track.at(side, 0.5),
            11.0,
            if *on { INK } else { DIM },
        ));
        self.ui.text(
            &self.ui.locale.text(word),
            inside.split_right(12.0).1,
            VALUE.color(color).right(),
        );
        if response.activated
            || (response.focused && self.ui.stepped(Action::Left, Action::Right).is_some())
        {
            self.set(on, !*on);
        }
    }

    pub(super) fn choice<T: Copy + PartialEq>(
        &mut self,
        name: Message,
        note: Message,
        value: &mut T,
        choices: &[(Message, T)],
    ) {
        let current = choices
            .iter()
            .position(|choice| choice.1 == *value)
            .unwrap_or(0);
        let step = self.spinner(name, note, &self.ui.locale.text(choices[current].0));
        if step != 0 {
            self.set(
                value,
                choices[wrapped_index(current, step, choices.len())].1,
            );
        }
    }

    /// For a value that moves the controls themselves, and so cannot be dragged.
    pub(super) fn steps<const MIN: u8, const MAX: u8>(
        &mut self,
        name: Message,
        note: Message,
        value: &mut Percent<MIN, MAX>,
        step: u8,
    ) {
        let turn = self.spinner(name, note, &value.text(self.ui.locale));
        if turn != 0 {
            let position = value.position() + turn as f32 * f32::from(step) / f32::from(MAX - MIN);
            self.set(value, Percent::at(position, step));
        }
    }

    /// A button that says `caption`. Says whether it was used.
    pub(super) fn action(
        &mut self,
        name: Message,
        note: Message,
        caption: Message,
        enabled: bool,
    ) -> bool {
        let rect = self.next(name, note);
        let (button, caption) = (self.ui.labelled(name, rect), self.ui.locale.text(caption));
        self.ui.button(button.caption(caption).enabled(enabled))
    }

    /// The eight fruits in the room that is left, as the options make them look.
    pub(super) fn sample_fruit(&mut self, numbered: bool) {
        let row = self.left.middle(720.0, 120.0);
        for tier in 0..8u8 {
            let cell = row.column(tier.into(), 8, 0.0);
            let radius = cell.size().min_element() * (0.22 + 0.03 * f32::from(tier));
            self.ui.push(living_fruit(
                self.ui,
                tier,
                cell.center(),
                radius,
                usize::from(tier) * 7,
            ));
            if numbered {
                let style = TextStyle::display(20.0, INK).centered().outline(NIGHT);
                self.ui.text(
                    &(tier + 1).to_string(),
                    Rect::from_center(cell.center(), Vec2::splat(30.0)),
                    style,
                );
            }
        }
    }

    /// A value between two arrows. Returns the step asked for: a click on its left half goes back.
    pub(super) fn spinner(&mut self, name: Message, note: Message, shown: &str) -> i32 {
        let rect = self.next(name, note);
        let response = self.ui.control(name, &self.ui.locale.text(name), rect);
        self.ui.push(Shape::rounded(rect, 13.0, NIGHT.alpha(0.6)));
        self.ui.focus_ring(rect, 13.0, response.glow * 0.7, CYAN);
        self.ui.icon(Icon::Left, rect.at(0.08, 0.5), 9.0, CYAN);
        self.ui.icon(Icon::Right, rect.at(0.92, 0.5), 9.0, CYAN);
        self.ui.text(shown, rect, VALUE.centered());
        match response.released {
            Some(at) if response.activated && at.x < rect.center().x - 1.0 => -1,
            _ if response.activated => 1,
            _ if response.focused => self.ui.stepped(Action::Left, Action::Right).unwrap_or(0),
            _ => 0,
        }
    }

    /// Writes the next row's words, and returns the place for its control.
    fn next(&mut self, name: Message, note: Message) -> Rect {
        let mut row = self
            .left
            .cut_top(self.height)
            .inset_xy(12.0, 0.0)
            .middle(f32::MAX, 48.0);
        let width = CONTROL_WIDTH.min(0.4 * row.width());
        let control = row.cut_right(width).middle(width, 44.0);
        row.cut_right(72.0);
        self.ui.text(
            &self.ui.locale.text(name),
            row.cut_top(27.0),
            TextStyle::display(21.0, INK),
        );
        self.ui
            .text(&self.ui.locale.text(note), row, TextStyle::body(16.0, DIM));
        control
    }

    pub(super) fn set<T: PartialEq>(&mut self, value: &mut T, to: T) {
        if *value != to {
            *value = to;
            self.ui.cue(Cue::Page);
        }
    }
}
