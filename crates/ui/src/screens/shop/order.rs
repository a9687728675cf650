//! The order of the round to come.

use pomona_canvas::{Pose, Rect, TextStyle};
use pomona_describe::{Describer, Named};
use pomona_locale::t;
use pomona_rules::{Order, Run};

use crate::goals::order::{help, stallholder};
use crate::kit::Ui;
use crate::kit::layout::Cut;
use crate::kit::theme::{AMBER, INK};

const GAP: f32 = 8.0;
const SHARE: f32 = 0.62;

/// Takes its part of `row`, if there is an order, and returns the rest.
pub(super) fn show(ui: &mut Ui, run: &Run, mut row: Rect) -> Rect {
    if let Some(view) = run.order() {
        draw(ui, run, view.order, row.cut_left(SHARE * row.width() - GAP));
        row.cut_left(GAP);
    }
    row
}

fn draw(ui: &mut Ui, run: &Run, order: &Order, rect: Rect) {
    let (locale, content) = (ui.locale, run.content());
    let describer = Describer::new(locale, content);
    ui.panel(rect, AMBER);
    let mut inside = rect.inset_xy(6.0, 3.0);
    let seat = inside.cut_left(inside.height());
    stallholder(ui, order, seat.center(), seat.width() / 2.0, Pose::Idle);
    inside = inside.inset_xy(5.0, 0.0);
    let (reward, line) = (describer.reward(&order.pays), describer.order(order));
    let words = TextStyle::body(16.0, INK).min_size(8.0);
    let title = TextStyle::display(16.0, AMBER.lighten(0.3)).min_size(8.0);
    let full = t!(locale, "order-next-pays", reward = &reward);
    let pays = t!(locale, "order-pays", reward);
    // Where it does not fit, it is a point or a touch away.
    let (first, second) = if words.measure(&line).x > inside.width() {
        (t!(locale, "order-next"), pays)
    } else if title.measure(&full).x > inside.width() {
        (pays, line)
    } else {
        (full, line)
    };
    ui.text(&first, inside.row(0, 2, 0.0), title);
    ui.prose(&second, inside.row(1, 2, 0.0), words);
    let terms = help(locale, content, order);
    ui.explain("ledger-order", &order.name_in(locale), rect, terms);
}
