//! The badge on the count of drops, which counts down to last call and lights up for it.

use pomona_canvas::{Rect, Shape, TextStyle};
use pomona_locale::{Locale, t};
use pomona_rules::LastCall;

use crate::figures;
use crate::kit::Ui;
use crate::kit::theme::{AMBER, INK, NIGHT};

pub(super) fn draw_badge(ui: &mut Ui, last_call: LastCall, rect: Rect, scale: f32) {
    let locale = ui.locale;
    let factor = figures::decimal(locale, last_call.factor);
    let (words, ink, size) = match last_call.drops_until {
        0 => {
            ui.push(Shape::rounded(rect, 9.0 * scale, AMBER));
            (t!(locale, "last-call-on", factor), NIGHT, 24.0)
        }
        until => {
            let drops = until - 1;
            ui.push(Shape::rounded(rect, 9.0 * scale, AMBER.alpha(0.6)).stroke(1.5));
            (
                t!(locale, "last-call-in", factor, drops),
                AMBER.mix(INK, 0.4),
                16.0,
            )
        }
    };
    let style = TextStyle::display(size * scale, ink)
        .centered()
        .min_size(6.0);
    ui.text(&words, rect.inset_xy(3.0 * scale, 0.0), style);
}

pub(super) fn help(locale: Locale, last_call: LastCall) -> String {
    let factor = figures::decimal(locale, last_call.factor);
    if last_call.is_on() {
        return t!(locale, "last-call-on-help", factor);
    }
    t!(
        locale,
        "last-call-help",
        factor,
        drops = last_call.drops_until - 1
    )
}
