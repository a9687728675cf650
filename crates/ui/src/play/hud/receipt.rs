//! The last score as points × mult, and its receipt step by step.

use pomona_canvas::{Color, Rect, Shape, TextStyle};
use pomona_describe::Describer;
use pomona_locale::{Locale, t};
use pomona_rules::Run;
use pomona_rules::effects::{Change, Dec, Receipt};

use super::{Pulse, titled_panel};
use crate::figures;
use crate::kit::layout::Cut;
use crate::kit::theme::{AMBER, DIM, GOLD, INK, MULT, NIGHT, POINTS};
use crate::kit::{Tip, Ui};
use crate::play::View;

/// As many steps as the smallest window has room for.
const MOST_STEPS: usize = 18;

#[derive(Default)]
pub(super) struct LastScore {
    receipt: Option<Receipt>,
    pulse: Pulse,
}

impl LastScore {
    pub(super) fn file(&mut self, receipt: &Receipt) {
        self.receipt = Some(receipt.clone());
        self.pulse.strike();
    }

    pub(super) fn show(&mut self, ui: &mut Ui, run: &Run, view: &View) {
        self.pulse.fade(view);
        let (locale, rect, scale) = (ui.locale, view.layout.receipt, view.layout.scale);
        let title = t!(locale, "receipt-title");
        let inside = titled_panel(ui, rect, &title, MULT.mix(DIM, 0.3), scale);
        match &self.receipt {
            Some(receipt) => draw_product(ui, receipt, inside, scale, self.pulse.hop(view)),
            None => {
                let style = TextStyle::body(16.0 * scale, DIM).min_size(7.0);
                ui.text(&t!(locale, "receipt-none"), inside, style);
            }
        }
        let response = ui.control("hud-receipt", &title, rect);
        ui.focus_ring(rect, 12.0, response.glow * 0.6, MULT);
        if response.hot {
            let tip = match &self.receipt {
                Some(receipt) => itemise(Tip::new(title, ""), receipt, run, locale),
                None => Tip::new(title, t!(locale, "receipt-help")),
            };
            ui.tooltip(rect, tip.accent(MULT));
        }
    }
}

/// The total goes under the two factors, or beside them in a low panel.
fn draw_product(ui: &mut Ui, receipt: &Receipt, mut room: Rect, scale: f32, hop: f32) {
    room.cut_top(2.0 * scale);
    let total = if room.height() > 56.0 * scale {
        room.cut_bottom(0.52 * room.height())
    } else {
        room.cut_right(0.38 * room.width())
            .split_left(4.0 * scale)
            .1
    };
    let style = |size: f32, colour| {
        TextStyle::display(size * scale, colour)
            .centered()
            .min_size(5.0)
    };
    let sum = format!("= {}", figures::short(ui.locale, receipt.total()));
    ui.text(&sum, total.inset_xy(2.0, 0.0), style(24.0, GOLD));
    let sign = 16.0 * scale;
    ui.text("×", room.middle(sign, f32::MAX), style(18.0, INK));
    let factors = [(receipt.points(), POINTS), (receipt.mult(), MULT)];
    for (index, (value, colour)) in factors.into_iter().enumerate() {
        let plate = room.column(index, 2, sign);
        let fill = NIGHT.mix(colour, 0.26 + 0.3 * hop);
        ui.push(Shape::rounded(plate, 7.0 * scale, fill));
        ui.text(
            &figures::decimal(ui.locale, value),
            plate.inset_xy(3.0, 0.0),
            style(20.0, colour.lighten(0.6)),
        );
    }
}

/// Adds a row for each step and one for the total. A long receipt keeps its first and last steps.
fn itemise(mut tip: Tip, receipt: &Receipt, run: &Run, locale: Locale) -> Tip {
    let (describer, steps) = (Describer::new(locale, run.content()), receipt.steps());
    let left_out = match steps.len() {
        count if count > MOST_STEPS => MOST_STEPS - 2..count - 1,
        _ => 0..0,
    };
    for (index, step) in steps.iter().enumerate() {
        if !left_out.contains(&index) {
            let (change, colour) = describe(step.change, locale);
            tip = tip.row(describer.credit(&step.source), change, colour);
        } else if index == left_out.start {
            tip = tip.note(t!(locale, "receipt-more", count = left_out.len()));
        }
    }
    let [points, mult] = [receipt.points(), receipt.mult()].map(|it| figures::decimal(locale, it));
    let product = t!(locale, "receipt-product", points, mult);
    tip.rule()
        .row(product, locale.number(receipt.total()), GOLD)
}

fn describe(change: Change, locale: Locale) -> (String, Color) {
    let signed = |value: Dec| {
        let sign = if value.is_positive() { "+" } else { "-" };
        (sign, figures::decimal(locale, value.abs()))
    };
    match change {
        Change::Points(added) => {
            let (sign, value) = signed(added);
            (t!(locale, "receipt-points", sign, value), POINTS)
        }
        Change::Mult(added) => {
            let (sign, value) = signed(added);
            (t!(locale, "receipt-mult", sign, value), MULT)
        }
        Change::Times(factor) => {
            let value = figures::decimal(locale, factor);
            (t!(locale, "receipt-times", value), AMBER)
        }
    }
}
