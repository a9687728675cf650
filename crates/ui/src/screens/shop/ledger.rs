//! The strip over the offers: what the last round paid, what the next asks, and what lies ahead.

use std::cmp::Ordering;

use pomona_canvas::{Color, Rect, Shape, TextStyle};
use pomona_locale::{Thousandths, t};
use pomona_rules::{Payout, RoundView, Run};

use super::layout::Layout;
use crate::kit::Ui;
use crate::kit::layout::Cut;
use crate::kit::theme::{CYAN, DIM, GOLD, INK};
use crate::omen::Omen;

const SMALL: TextStyle = TextStyle::body(16.0, DIM).min_size(8.0);

const fn title(colour: Color) -> TextStyle {
    TextStyle::display(17.0, colour).min_size(8.0)
}

pub(super) fn show(ui: &mut Ui, run: &Run, payout: &Payout, layout: &Layout) {
    let Some(round) = run.round() else { return };
    show_payout(ui, run, payout, layout.paid);
    draw_quota(ui, run, &round, layout.quota);
    let rest = super::order::show(ui, run, layout.weather);
    show_forecast(ui, run, &round, rest);
}

/// Draws a pane, and returns its two lines.
fn pane(ui: &mut Ui, rect: Rect, accent: Color) -> [Rect; 2] {
    ui.panel(rect, accent);
    [0, 1].map(|index| rect.inset_xy(12.0, 3.0).row(index, 2, 0.0))
}

fn show_payout(ui: &mut Ui, run: &Run, payout: &Payout, rect: Rect) {
    let [mut first, second] = pane(ui, rect, GOLD);
    let Payout {
        round,
        wage,
        unused_drops,
        for_drops,
        interest,
        overshoot_percent: percent,
        for_overshoot,
    } = *payout;
    let paid = t!(ui.locale, "ledger-paid", round, count = payout.total());
    let cap = run.overshoot_cap();
    if cap > 0 {
        let over = t!(ui.locale, "ledger-over", for_overshoot);
        let room = (SMALL.measure(&over).x + 4.0).min(0.42 * first.width());
        ui.text(&over, first.cut_right(room), SMALL.right());
    }
    ui.text(&paid, first, title(GOLD));
    let parts = t!(ui.locale, "ledger-parts", wage, for_drops, interest);
    ui.text(&parts, second, SMALL);
    if cap > 0 {
        let step = Thousandths(
            run.content()
                .harvest()
                .overshoot_a_coin()
                .times(100)
                .milli(),
        );
        let help = t!(
            ui.locale,
            "ledger-overshoot-help",
            percent,
            unused_drops,
            step,
            cap
        );
        ui.explain("ledger-paid", &paid, rect, help);
    }
}

fn draw_quota(ui: &mut Ui, run: &Run, round: &RoundView, rect: Rect) {
    let [mut first, mut second] = pane(ui, rect, CYAN);
    let next = if round.endless {
        t!(ui.locale, "ledger-round", round = round.number)
    } else {
        calendar(ui, run, round, first.cut_right(0.52 * first.width()));
        t!(
            ui.locale,
            "ledger-round-of",
            round = round.number,
            last = round.last
        )
    };
    ui.text(&next, first, title(CYAN));
    let quota = ui.locale.number(round.quota);
    let room = (title(INK).measure(&quota).x + 6.0).min(0.5 * second.width());
    ui.text(&quota, second.cut_left(room), title(INK));
    ui.text(
        &t!(ui.locale, "ledger-drops", count = round.drops),
        second,
        SMALL,
    );
}

/// A dot for each round, grouped by month, lit up to the next one.
fn calendar(ui: &mut Ui, run: &Run, round: &RoundView, row: Rect) {
    let a_month = run.content().harvest().rounds_a_month as usize;
    let (months, next) = (
        (round.last as usize).div_ceil(a_month),
        round.number as usize - 1,
    );
    for index in 0..round.last as usize {
        let cell = row
            .column(index / a_month, months, row.width() * 0.15 / months as f32)
            .column(index % a_month, a_month, 0.0);
        let dot =
            |size: f32, color| Shape::circle(cell.center(), cell.width().min(12.0) * size, color);
        ui.push(match index.cmp(&next) {
            Ordering::Less => dot(0.4, GOLD),
            Ordering::Equal => dot(0.56, INK).glow(6.0, CYAN),
            Ordering::Greater => dot(0.3, DIM.alpha(0.4)),
        });
    }
}

fn show_forecast(ui: &mut Ui, run: &Run, round: &RoundView, rect: Rect) {
    let Some((when, omen)) = Omen::nearest(round, run.content()) else {
        ui.panel(rect, DIM);
        let clear = t!(ui.locale, "ledger-no-weather");
        return ui.text(&clear, rect.inset(8.0), SMALL.centered());
    };
    let (name, colour) = (omen.name(ui.locale), omen.colour());
    let effect = omen.line(ui.locale, run.content());
    let when = if when == round.number {
        t!(ui.locale, "ledger-weather-next")
    } else {
        t!(ui.locale, "ledger-weather-later", round = when)
    };
    ui.panel(rect, colour);
    let mut inside = rect.inset_xy(8.0, 3.0);
    omen.draw(ui, inside.cut_left(40.0).at(0.4, 0.5), 15.0, colour);
    let width = title(INK).measure(&name).x.max(SMALL.measure(&when).x);
    let names = inside.cut_left(width + 14.0);
    ui.text(&name, names.row(0, 2, 0.0), title(colour.lighten(0.3)));
    ui.text(&when, names.row(1, 2, 0.0), SMALL);
    let needed = SMALL.measure_wrapped(&effect, inside.width());
    // Where it does not fit, it is a point or a touch away.
    if needed.cmple(inside.size()).all() {
        ui.prose(&effect, inside, SMALL.color(INK).wrapped());
    }
    ui.explain(
        "ledger-weather",
        &name,
        rect,
        omen.help(ui.locale, run.content()),
    );
}
