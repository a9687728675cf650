//! The badge on the count of drops, which says which of them are last call and lights up for it.

use pomona_canvas::{Rect, Shape, TextStyle};
use pomona_locale::{Locale, t};
use pomona_rules::LastCall;

use crate::figures;
use crate::kit::Ui;
use crate::kit::theme::{AMBER, INK, NIGHT};

pub(super) fn draw_badge(
    ui: &mut Ui,
    last_call: LastCall,
    drops_left: u32,
    rect: Rect,
    scale: f32,
) {
    let locale = ui.locale;
    let factor = figures::decimal(locale, last_call.factor);
    let room = rect.inset_xy(3.0 * scale, 0.0);
    let (words, style) = match last_call.drops_until {
        0 => {
            ui.push(Shape::rounded(rect, 9.0 * scale, AMBER));
            let style = TextStyle::display(24.0 * scale, NIGHT);
            (t!(locale, "last-call-on", factor), style)
        }
        until => {
            ui.push(Shape::rounded(rect, 9.0 * scale, AMBER.alpha(0.6)).stroke(1.5));
            let style = TextStyle::display(16.0 * scale, AMBER.mix(INK, 0.4));
            let drops = until - 1;
            let last = drops_left - drops;
            let mut words = t!(locale, "last-call-last", factor = &factor, last);
            if drops == 0 || style.measure(&words).x > room.width() {
                words = t!(locale, "last-call-in", factor, drops);
            }
            (words, style)
        }
    };
    ui.text(&words, room, style.centered().min_size(6.0));
}

pub(super) fn help(locale: Locale, last_call: LastCall) -> String {
    let factor = figures::decimal(locale, last_call.factor);
    if last_call.is_on() {
        return t!(locale, "last-call-on-help", factor);
    }
    let drops = last_call.drops_until - 1;
    let when = t!(locale, "last-call-help", factor, drops);
    format!("{when}\n{}", t!(locale, "last-call-why"))
}

/// What the drops before it are for, as a round of so many `drops` begins. `None` if there are none.
pub(super) fn plan(locale: Locale, last_call: LastCall, drops: u32) -> Option<String> {
    let factor = figures::decimal(locale, last_call.factor);
    let is_ahead = (2..=drops).contains(&last_call.drops_until);
    is_ahead.then(|| {
        let last = drops + 1 - last_call.drops_until;
        t!(locale, "banner-last-call", factor, last)
    })
}
