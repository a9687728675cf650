//! The shop's panel of what the last round paid and what the next one asks.

use std::cmp::Ordering;

use pomona_canvas::{Rect, Shape, TextStyle};
use pomona_describe::{Describer, Named};
use pomona_locale::t;
use pomona_rules::{Payout, RoundView, Run};

use crate::emblem;
use crate::kit::Ui;
use crate::kit::layout::Cut;
use crate::kit::theme::{CYAN, DIM, GOLD, INK};

pub(super) fn show(ui: &mut Ui, run: &Run, payout: &Payout, panel: Rect) {
    let Some(round) = run.round() else { return };
    ui.panel(panel, GOLD);
    let mut inside = panel.inset(12.0);
    let line = (inside.height() / 15.0).min(28.0);
    ui.caption(
        &t!(ui.locale, "ledger-paid", round = payout.round),
        inside.cut_top(20.0),
        GOLD,
    );
    let spare = t!(ui.locale, "ledger-spare-drops", count = payout.unused_drops);
    for (name, coins) in [
        (t!(ui.locale, "ledger-wage"), payout.wage),
        (spare, payout.for_drops),
        (t!(ui.locale, "ledger-interest"), payout.interest),
    ] {
        ui.entry(
            &name,
            &format!("+{coins}"),
            inside.cut_top(line),
            if coins > 0 { GOLD } else { DIM },
        );
    }
    ui.rule(inside.cut_top(line * 0.7), DIM);
    let next = if round.endless {
        t!(ui.locale, "ledger-round", round = round.number)
    } else {
        t!(
            ui.locale,
            "ledger-round-of",
            round = round.number,
            last = round.last
        )
    };
    ui.caption(&next, inside.cut_top(20.0), CYAN);
    ui.text(
        &ui.locale.number(round.quota),
        inside.cut_top(line * 1.7),
        TextStyle::display(line * 1.35, INK).min_size(10.0),
    );
    ui.text(
        &t!(ui.locale, "ledger-drops", count = round.drops),
        inside.cut_top(line * 0.8),
        TextStyle::body(16.0, DIM),
    );
    ui.rule(inside.cut_top(line * 0.7), DIM);
    if !round.endless {
        calendar(ui, run, &round, inside.cut_bottom(20.0));
    }
    forecast(ui, run, &round, inside);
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
            .column(index / a_month, months, row.width() * 0.2 / months as f32)
            .column(index % a_month, a_month, 0.0);
        let dot =
            |size: f32, color| Shape::circle(cell.center(), cell.width().min(12.0) * size, color);
        ui.push(match index.cmp(&next) {
            Ordering::Less => dot(0.34, GOLD),
            Ordering::Equal => dot(0.44, INK).glow(6.0, CYAN),
            Ordering::Greater => dot(0.26, DIM.alpha(0.4)),
        });
    }
}

fn forecast(ui: &mut Ui, run: &Run, round: &RoundView, mut area: Rect) {
    let coming = round
        .weather
        .map(|weather| (round.number, weather))
        .or(round.forecast);
    let Some((when, weather)) = coming else {
        return ui.text(
            &t!(ui.locale, "ledger-no-weather"),
            area.cut_top(24.0),
            TextStyle::body(16.0, DIM),
        );
    };
    let weather = run.content().weather(weather);
    let (motif, color) = emblem::weather(weather.look);
    let effect = Describer::new(ui.locale, run.content()).weather(weather);
    ui.explain("ledger-weather", &weather.name_in(ui.locale), area, &effect);
    let mut row = area.cut_top(42.0);
    emblem::motif(ui, motif, row.cut_left(42.0).center(), 16.0, color);
    ui.text(
        &weather.name_in(ui.locale),
        row.cut_top(24.0),
        TextStyle::display(19.0, color.lighten(0.3)),
    );
    let when = if when == round.number {
        t!(ui.locale, "ledger-weather-next")
    } else {
        t!(ui.locale, "ledger-weather-later", round = when)
    };
    ui.text(&when, row, TextStyle::body(14.0, DIM));
    area.cut_top(4.0);
    let size = if ui.tall() { 19.0 } else { 16.0 };
    ui.text(
        &effect,
        area,
        TextStyle::body(size, DIM).wrapped().top().min_size(9.0),
    );
}
