//! Points × mult, written and drawn alike wherever they appear.

use pomona_canvas::{Color, Rect, Shape, TextStyle};
use pomona_locale::{Locale, Thousandths, t};
use pomona_rules::effects::{Change, Credit, Dec, Origin, Receipt};
use pomona_rules::{CardId, Content};

use crate::figures;
use crate::kit::Ui;
use crate::kit::layout::Cut;
use crate::kit::theme::{AMBER, INK, MULT, NIGHT, POINTS};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Product {
    pub(super) points: Dec,
    pub(super) mult: Dec,
}

impl Product {
    /// Before a receipt's first step.
    pub(super) const START: Self = Self {
        points: Dec::ZERO,
        mult: Dec::ONE,
    };

    pub(super) fn of(receipt: &Receipt) -> Self {
        Self {
            points: receipt.points(),
            mult: receipt.mult(),
        }
    }

    pub(super) fn after(mut self, change: Change) -> Self {
        match change {
            Change::Points(added) => self.points += added,
            Change::Mult(added) => self.mult += added,
            Change::Times(factor) => self.mult = self.mult * factor,
        }
        self
    }

    /// The points and then the mult, each with its colour.
    pub(super) fn written(self, locale: Locale) -> [(String, Color); 2] {
        [(self.points, POINTS), (self.mult, MULT)]
            .map(|(value, colour)| (factor(value, locale), colour))
    }

    /// Two plates that fill `room`, with figures of this `size`.
    pub(super) fn draw(self, ui: &mut Ui, room: Rect, size: f32) {
        let style = TextStyle::display(size, INK).centered().min_size(5.0);
        let sign = 0.8 * size;
        for (index, (figure, colour)) in self.written(ui.locale).into_iter().enumerate() {
            let plate = room.column(index, 2, sign);
            ui.push(Shape::rounded(plate, 0.35 * size, NIGHT.mix(colour, 0.28)));
            ui.text(
                &figure,
                plate.inset_xy(3.0, 0.0),
                style.color(colour.lighten(0.6)),
            );
            if index == 0 {
                ui.text("×", room.middle(sign, f32::MAX), style);
            }
        }
    }
}

/// It keeps its decimals for longer than other figures, so that the product can be checked.
fn factor(value: Dec, locale: Locale) -> String {
    match value.milli() {
        milli @ 100_000..10_000_000 => {
            let unit = if milli < 1_000_000 { 10 } else { 100 };
            let value = Thousandths((milli + unit / 2) / unit * unit);
            t!(locale, "score-figure", value)
        }
        _ => figures::decimal(locale, value),
    }
}

pub(super) fn colour(change: Change) -> Color {
    match change {
        Change::Points(_) => POINTS,
        Change::Mult(_) => MULT,
        Change::Times(_) => AMBER,
    }
}

/// `+45`, `+3 mult` or `×3`.
pub(super) fn briefly(change: Change, locale: Locale) -> String {
    let (sign, value) = signed(change, locale);
    match change {
        Change::Points(_) => t!(locale, "step-points", sign, value),
        Change::Mult(_) => t!(locale, "receipt-mult", sign, value),
        Change::Times(_) => t!(locale, "step-times", value),
    }
}

/// `+45 points`, `+3 mult` or `×3 mult`.
pub(super) fn in_full(change: Change, locale: Locale) -> String {
    let (sign, value) = signed(change, locale);
    match change {
        Change::Points(_) => t!(locale, "receipt-points", sign, value),
        Change::Mult(_) => t!(locale, "receipt-mult", sign, value),
        Change::Times(_) => t!(locale, "receipt-times", value),
    }
}

fn signed(change: Change, locale: Locale) -> (&'static str, String) {
    let (Change::Points(value) | Change::Mult(value) | Change::Times(value)) = change;
    let sign = if value < Dec::ZERO { "-" } else { "+" };
    (sign, figures::decimal(locale, value.abs()))
}

/// The card that a step is owed to, if it is owed to one.
pub(super) fn card_of(credit: &Credit, content: &Content) -> Option<CardId> {
    match credit {
        Credit::Source(source) if !matches!(source.origin, Origin::Weather | Origin::Twist) => {
            content.find_card(&source.id).ok()
        }
        _ => None,
    }
}
