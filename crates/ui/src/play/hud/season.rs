//! Where the run stands in its season: the round, and the weather now or to come.

use pomona_canvas::{Shape, TextStyle, vec2};
use pomona_describe::{Describer, Named};
use pomona_locale::{msg, t};
use pomona_rules::{Mode, RoundView, Run};

use super::{Pulse, heading, lazy, titled_panel};
use crate::emblem;
use crate::kit::Ui;
use crate::kit::theme::{CYAN, DIM, INK, LIME};
use crate::play::View;

pub(super) fn show_round(ui: &mut Ui, run: &Run, round: Option<&RoundView>, view: &View) {
    let (rect, scale) = (view.layout.round, view.layout.scale);
    let locale = ui.locale;
    let mode = match run.setup().mode {
        Mode::Classic => msg!("menu-classic"),
        Mode::Harvest if run.challenge().is_some() => msg!("menu-challenge"),
        Mode::Harvest => msg!("menu-harvest"),
        Mode::Daily(_) => msg!("menu-daily"),
        Mode::Sandbox => msg!("menu-sandbox"),
    };
    let practice_or = |ranked| {
        locale.text(if run.is_practice() {
            msg!("menu-practice")
        } else {
            ranked
        })
    };
    let style = TextStyle::display(27.0 * scale, INK).min_size(12.0);
    let seed = || run.setup().seed.to_string();
    let Some(round) = round else {
        let inside = titled_panel(ui, rect, &practice_or(msg!("hud-mode")), CYAN, scale);
        let mode = locale.text(mode);
        ui.text(&mode, inside, style);
        let help = lazy(|| t!(locale, "hud-mode-help", seed = seed()));
        ui.explain("hud-mode", &mode, rect, help);
        return;
    };

    let month = t!(
        locale,
        "hud-month",
        mode = practice_or(mode),
        month = round.month
    );
    let inside = titled_panel(ui, rect, &month, CYAN, scale);
    let rounds = run.content().harvest().rounds_a_month;
    let (pips, title) =
        inside.split_right((18.0 * scale * rounds as f32).min(0.3 * inside.width()));
    let words = if round.endless {
        t!(locale, "hud-round-number", round = round.number)
    } else {
        t!(
            locale,
            "hud-round-of",
            round = round.number,
            last = round.last
        )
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
    let help = lazy(|| {
        let usual = t!(locale, "hud-round-help", seed = seed());
        Vec::from_iter(
            super::challenge_rule(locale, run)
                .into_iter()
                .chain([usual]),
        )
        .join("\n")
    });
    ui.explain("hud-round", &t!(locale, "hud-round"), rect, help);
}

pub(super) fn show_weather(
    ui: &mut Ui,
    run: &Run,
    round: Option<&RoundView>,
    pulse: Pulse,
    view: &View,
) {
    let (rect, scale) = (view.layout.weather, view.layout.scale);
    let locale = ui.locale;
    let (id, title, strength) = match round.map(|round| (round.weather, round.forecast)) {
        Some((Some(id), _)) => (id, t!(locale, "hud-weather"), 1.0),
        Some((None, Some((round, id)))) => (id, t!(locale, "hud-weather-due", round), 0.55),
        _ => return,
    };
    let weather = run.content().weather(id);
    let (motif, colour) = emblem::weather(weather.look);
    let colour = DIM.mix(colour, strength);
    ui.panel(rect, colour);
    let name = weather.name_in(locale);
    let help = lazy(|| Describer::new(locale, run.content()).weather(weather));
    if rect.height() < 40.0 * scale {
        let (icon, words) = rect.inset_xy(8.0 * scale, 0.0).split_left(30.0 * scale);
        emblem::motif(ui, motif, icon.at(0.4, 0.5), 10.0 * scale, colour);
        let style = TextStyle::display(16.0 * scale, colour.lighten(0.4)).min_size(7.0);
        ui.text(&format!("{name} · {title}"), words, style);
        ui.explain("hud-weather", &name, rect, help);
        return;
    }
    let (icon, words) = rect
        .inset_xy(12.0 * scale, 7.0 * scale)
        .split_left(50.0 * scale);
    let hop = pulse.hop(view);
    emblem::motif(
        ui,
        motif,
        icon.at(0.4, 0.5) - vec2(0.0, 4.0 * hop),
        (19.0 + 5.0 * hop) * scale,
        colour,
    );
    let room = heading(ui, words, &title, scale);
    ui.text(
        &name,
        room,
        TextStyle::display(25.0 * scale, colour.lighten(0.4)).min_size(9.0),
    );
    ui.explain("hud-weather", &name, rect, help);
}
