//! The column of buttons on the left, and the look that it shares with the readout.

use pomona_canvas::{Color, Layer, Rect, Shape, Text, TextStyle, Vec2};
use pomona_input::Key;

use crate::action::{Action, Control};

pub(crate) const WIDTH: f32 = 184.0;
pub(crate) const PADDING: f32 = 12.0;
pub(crate) const BACKGROUND: Color = Color::hex(0x060917).alpha(0.92);
pub(crate) const ACCENT: Color = Color::hex(0x5fe3ff);
pub(crate) const TEXT: Color = Color::hex(0xe6ecff);
pub(crate) const FAINT: Color = Color::hex(0x8e9bc8);
pub(crate) const HEADING: TextStyle = TextStyle::display(12.0, ACCENT).tracking(0.1).bottom();

const TALLEST_ROW: f32 = 28.0;

enum Row<'a> {
    Heading(&'static str),
    Button(Control<'a>),
}

pub(crate) struct Panel<'a> {
    area: Rect,
    rows: Vec<Row<'a>>,
}

impl<'a> Panel<'a> {
    pub(crate) fn new(area: Rect, sections: [(&'static str, &[Control<'a>]); 3]) -> Self {
        let rows = sections.into_iter().flat_map(|(heading, controls)| {
            std::iter::once(Row::Heading(heading)).chain(controls.iter().copied().map(Row::Button))
        });
        Self {
            area,
            rows: rows.collect(),
        }
    }

    pub(crate) fn action_for(&self, key: Key) -> Option<Action> {
        self.buttons()
            .find(|(_, control)| control.key == key)
            .map(|(_, control)| control.action)
    }

    pub(crate) fn action_at(&self, point: Vec2) -> Option<Action> {
        self.buttons()
            .find(|(rect, _)| rect.contains(point))
            .map(|(_, control)| control.action)
    }

    pub(crate) fn draw(&self, layer: &mut Layer, pointer: Vec2, is_on: impl Fn(Action) -> bool) {
        layer.push(Shape::rect(self.area, BACKGROUND));
        for (rect, control) in self.buttons() {
            let fill = if is_on(control.action) { 0.3 } else { 0.06 }
                + if rect.contains(pointer) { 0.1 } else { 0.0 };
            layer.push(Shape::rounded(
                rect.inset_xy(0.0, 1.5),
                5.0,
                ACCENT.alpha(fill),
            ));
        }
        for (rect, row) in self.placed() {
            match row {
                Row::Heading(heading) => layer.push(Text::fit(heading, rect.inset(2.0), HEADING)),
                Row::Button(control) => {
                    let (key, label) = rect.inset_xy(8.0, 1.0).split_right(40.0);
                    layer.push(Text::fit(control.label, label, TextStyle::body(14.0, TEXT)));
                    layer.push(Text::fit(
                        &key_name(control.key),
                        key,
                        TextStyle::mono(12.0, FAINT).right(),
                    ));
                }
            }
        }
    }

    fn placed(&self) -> impl Iterator<Item = (Rect, &Row<'a>)> {
        let count = self.rows.len();
        let (column, _) = self
            .area
            .inset_xy(PADDING, PADDING / 2.0)
            .split_top(TALLEST_ROW * count as f32);
        self.rows
            .iter()
            .enumerate()
            .map(move |(index, row)| (column.row(index, count, 0.0), row))
    }

    fn buttons(&self) -> impl Iterator<Item = (Rect, &Control<'a>)> {
        self.placed().filter_map(|(rect, row)| match row {
            Row::Button(control) => Some((rect, control)),
            Row::Heading(_) => None,
        })
    }
}

fn key_name(key: Key) -> String {
    match key {
        Key::Left => "←".into(),
        Key::Right => "→".into(),
        Key::Up => "↑".into(),
        Key::Down => "↓".into(),
        other => other.to_string(),
    }
}
