//! Where the run stands in its season.

use pomona_canvas::{Shape, TextStyle};
use pomona_locale::{msg, t};
use pomona_rules::{Mode, RoundView, Run};

use super::{lazy, titled_panel};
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
