//! Where the run stands in its season: the round, and the weather now or to come.

use std::fmt;

use pomona_canvas::{Shape, TextStyle, vec2};
use pomona_rules::{Mode, RoundView, Run};

use super::{Pulse, heading, titled_panel};
use crate::emblem;
use crate::kit::Ui;
use crate::kit::theme::{CYAN, DIM, INK, LIME};
use crate::play::View;

pub(super) fn show_round(ui: &mut Ui, run: &Run, round: Option<&RoundView>, view: &View) {
    let (rect, scale) = (view.layout.round, view.layout.scale);
    let mode = match run.setup().mode {
        Mode::Classic => "Classic",
        Mode::Harvest => "Harvest",
        Mode::Daily(_) => "Daily",
    };
    let standing = if run.is_practice() { "Practice" } else { mode };
    let style = TextStyle::display(30.0 * scale, INK);
    let seed = run.setup().seed;
    let Some(round) = round else {
        let inside = titled_panel(
            ui,
            rect,
            if run.is_practice() { standing } else { "Mode" },
            CYAN,
            scale,
        );
        ui.text(mode, inside, style);
        ui.explain(
            "hud-mode",
            mode,
            rect,
            format_args!(
                "No quota and no shop: play for score until the bucket overflows. Seed {seed}."
            ),
        );
        return;
    };

    let inside = titled_panel(
        ui,
        rect,
        &format!("{standing} · Month {}", round.month),
        CYAN,
        scale,
    );
    let rounds = run.content().harvest().rounds_a_month;
    let (pips, title) =
        inside.split_right((18.0 * scale * rounds as f32).min(0.3 * inside.width()));
    let words = if round.endless {
        format!("Round {}", round.number)
    } else {
        format!("Round {}/{}", round.number, round.last)
    };
    ui.text(&words, title.split_right(6.0 * scale).1, style);
    for number in 1..=rounds {
        let place = pips.column(number as usize - 1, rounds as usize, 0.0);
        let pip = |colour| Shape::circle(place.center(), 0.32 * place.width(), colour);
        ui.push(match number.cmp(&round.of_month) {
            std::cmp::Ordering::Less => pip(LIME),
            std::cmp::Ordering::Equal => pip(INK).glow(7.0 * scale, CYAN.alpha(0.8)),
            std::cmp::Ordering::Greater => pip(DIM).stroke(1.5),
        });
    }
    let help = format_args!(
        "Each round asks for more, and the last of every month brings weather. The bucket carries over. Seed {seed}."
    );
    ui.explain("hud-round", "Round", rect, help);
}

pub(super) fn show_weather(
    ui: &mut Ui,
    run: &Run,
    round: Option<&RoundView>,
    stirred: Pulse,
    view: &View,
) {
    let (rect, scale) = (view.layout.weather, view.layout.scale);
    let (id, title, strength) = match round.map(|round| (round.weather, round.forecast)) {
        Some((Some(id), _)) => (id, "Weather".to_owned(), 1.0),
        Some((None, Some((number, id)))) => (id, format!("Due in round {number}"), 0.55),
        _ => return,
    };
    let weather = run.content().weather(id);
    let (motif, colour) = emblem::weather(weather.look);
    let colour = DIM.mix(colour, strength);
    ui.panel(rect, colour);
    let (icon, words) = rect
        .inset_xy(13.0 * scale, 9.0 * scale)
        .split_left(56.0 * scale);
    let hop = stirred.hop(view);
    emblem::motif(
        ui,
        motif,
        icon.at(0.4, 0.5) - vec2(0.0, 4.0 * hop),
        (21.0 + 6.0 * hop) * scale,
        colour,
    );
    let name = heading(ui, words, &title, scale);
    ui.text(
        &weather.name,
        name,
        TextStyle::display(25.0 * scale, colour.lighten(0.4)).min_size(9.0),
    );
    let help = fmt::from_fn(|f| f.write_str(&weather.effect.describe(1, run.content().fruit())));
    ui.explain("hud-weather", &weather.name, rect, help);
}
