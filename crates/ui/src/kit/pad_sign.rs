//! The pad buttons that bear a picture and not a letter, and the colour of each button.

use pomona_canvas::{Color, Shape, Vec2, vec2};

use super::Ui;
use super::theme::{CYAN, DANGER, GOLD, INK, LIME, PINK};
use crate::input::{PadButton, PadFamily};

const STROKE: f32 = 1.9;

#[derive(Clone, Copy)]
pub(super) enum PadSign {
    Cross,
    Circle,
    Square,
    Triangle,
    Minus,
    Plus,
    /// Two windows, one behind the other.
    View,
    /// Three lines.
    Menu,
    /// Three rays.
    Create,
}

impl PadSign {
    pub(super) fn on(family: PadFamily, button: PadButton) -> Option<Self> {
        Some(match (family, button) {
            (PadFamily::PlayStation, PadButton::South) => Self::Cross,
            (PadFamily::PlayStation, PadButton::East) => Self::Circle,
            (PadFamily::PlayStation, PadButton::West) => Self::Square,
            (PadFamily::PlayStation, PadButton::North) => Self::Triangle,
            (PadFamily::PlayStation, PadButton::Select) => Self::Create,
            (PadFamily::Switch, PadButton::Select) => Self::Minus,
            (PadFamily::Switch, PadButton::Start) => Self::Plus,
            (PadFamily::SteamDeck, PadButton::Select) => Self::View,
            (PadFamily::SteamDeck | PadFamily::PlayStation, PadButton::Start) => Self::Menu,
            _ => return None,
        })
    }

    /// Each from one point to the next, in units from the middle of the button.
    fn lines(self) -> &'static [&'static [[f32; 2]]] {
        match self {
            Self::Cross => &[&[[-4.8, -4.8], [4.8, 4.8]], &[[-4.8, 4.8], [4.8, -4.8]]],
            Self::Circle => &[],
            Self::Square => &[&[
                [-5.0, -5.0],
                [5.0, -5.0],
                [5.0, 5.0],
                [-5.0, 5.0],
                [-5.0, -5.0],
            ]],
            Self::Triangle => &[&[[0.0, -6.6], [6.0, 3.8], [-6.0, 3.8], [0.0, -6.6]]],
            Self::Minus => &[&[[-5.5, 0.0], [5.5, 0.0]]],
            Self::Plus => &[&[[-5.5, 0.0], [5.5, 0.0]], &[[0.0, -5.5], [0.0, 5.5]]],
            Self::View => &[
                &[
                    [-2.0, -1.0],
                    [6.0, -1.0],
                    [6.0, 5.0],
                    [-2.0, 5.0],
                    [-2.0, -1.0],
                ],
                &[[-6.0, 1.0], [-6.0, -5.0], [2.0, -5.0]],
            ],
            Self::Menu => &[
                &[[-5.0, -4.2], [5.0, -4.2]],
                &[[-5.0, 0.0], [5.0, 0.0]],
                &[[-5.0, 4.2], [5.0, 4.2]],
            ],
            Self::Create => &[
                &[[0.0, -5.5], [0.0, 4.5]],
                &[[-6.5, -2.5], [-3.8, 4.5]],
                &[[6.5, -2.5], [3.8, 4.5]],
            ],
        }
    }

    pub(super) fn draw(self, ui: &mut Ui, middle: Vec2, color: Color) {
        if matches!(self, Self::Circle) {
            ui.push(Shape::ring(middle, 5.8, STROKE, color));
        }
        let at = |[x, y]: [f32; 2]| middle + vec2(x, y);
        for ends in self.lines().iter().flat_map(|line| line.windows(2)) {
            ui.push(Shape::line(at(ends[0]), at(ends[1]), STROKE, color));
        }
    }
}

pub(super) fn button_color(family: PadFamily, button: PadButton) -> Color {
    match (family, button) {
        (PadFamily::Xbox, PadButton::South) | (PadFamily::PlayStation, PadButton::North) => LIME,
        (PadFamily::Xbox | PadFamily::PlayStation, PadButton::East) => DANGER,
        (PadFamily::Xbox, PadButton::West) | (PadFamily::PlayStation, PadButton::South) => CYAN,
        (PadFamily::Xbox, PadButton::North) => GOLD,
        (PadFamily::PlayStation, PadButton::West) => PINK,
        _ => INK,
    }
}
