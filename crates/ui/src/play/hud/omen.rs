//! The panel for the weather or the pest of this round, or else for the next to come.

use pomona_canvas::{Rect, TextStyle, vec2};
use pomona_describe::Describer;
use pomona_locale::t;
use pomona_rules::{Phase, RoundView, Run};

use super::{Pulse, heading, lazy};
use crate::kit::Ui;
use crate::kit::layout::Cut;
use crate::kit::theme::{DIM, INK};
use crate::omen::Omen;
use crate::play::View;

/// In less height than this it has one row.
const SLIM: f32 = 40.0;

pub(super) fn show(ui: &mut Ui, run: &Run, round: Option<&RoundView>, pulse: Pulse, view: &View) {
    let (rect, scale, locale) = (view.layout.weather, view.layout.scale, ui.locale);
    let Some(round) = round else { return };
    let Some((when, omen)) = Omen::nearest(round, run.content()) else {
        return;
    };
    let (has_pest, is_now) = (run.bucket().has_pest(), when == round.number);
    // The finale's pest changes within its round.
    let boss = run.boss().filter(|_| is_now && round.number == round.last);
    let omen = boss.map_or(omen, Omen::Pest);
    let is_beaten = !has_pest && run.phase() == Phase::Playing;
    let title = match omen {
        _ if !is_now => t!(locale, "hud-weather-due", round = when),
        Omen::Weather(_) => t!(locale, "hud-weather"),
        Omen::Pest(pest) if pest.phase.is_some() => match run.finale() {
            Some(finale) if finale.is_beaten() => t!(locale, "pest-heading-boss-beaten"),
            _ => t!(locale, "pest-heading-boss"),
        },
        Omen::Pest(_) if is_beaten => t!(locale, "pest-heading-beaten"),
        Omen::Pest(_) => t!(locale, "pest-heading"),
    };
    let name = omen.name(locale);
    let colour = DIM.mix(omen.colour(), if is_now { 1.0 } else { 0.55 });
    let style = TextStyle::display(25.0 * scale, colour.lighten(0.4)).min_size(7.0);
    ui.panel(rect, colour);
    if rect.height() < SLIM * scale {
        let (icon, words) = rect.inset_xy(8.0 * scale, 0.0).split_left(30.0 * scale);
        omen.draw(ui, icon.at(0.4, 0.5), 10.0 * scale, colour);
        let row = t!(locale, "omen-row", name = &name, round = when);
        ui.text(&row, words, style.size(16.0 * scale));
    } else {
        let inside = rect.inset_xy(12.0 * scale, 7.0 * scale);
        let ((icon, words), hop) = (inside.split_left(50.0 * scale), pulse.hop(view));
        let centre = icon.at(0.4, 0.5) - vec2(0.0, 4.0 * hop);
        omen.draw(ui, centre, (19.0 + 5.0 * hop) * scale, colour);
        let two_rows = words.middle(f32::MAX, 54.0 * scale);
        let is_told = match omen {
            Omen::Weather(_) if is_now => {
                let line = omen.line(locale, run.content());
                show_line(ui, &name, &line, words, style.size(18.0 * scale), scale)
            }
            _ => show_remedy(ui, run, &name, words, scale),
        };
        if !is_told {
            let room = heading(ui, two_rows, &title, scale);
            ui.text(&name, room, style);
        }
    }
    let id = if has_pest { "hud-pest" } else { "hud-weather" };
    ui.explain(id, &name, rect, lazy(|| omen.help(locale, run.content())));
}

/// What the weather does, under its name. False if there is no room to read that.
fn show_line(
    ui: &mut Ui,
    name: &str,
    line: &str,
    rect: Rect,
    name_style: TextStyle,
    scale: f32,
) -> bool {
    let style = TextStyle::body(16.0 * scale, INK).wrapped().min_size(7.0);
    let (top, room) = rect.split_top(23.0 * scale);
    let fits = style.measure_wrapped(line, room.width()).y <= room.height();
    if fits {
        ui.text(name, top, name_style);
        ui.text(line, room, style);
    }
    fits
}

/// How to wound the pest in the bucket. False if there is none, or no room to read that.
fn show_remedy(ui: &mut Ui, run: &Run, name: &str, rect: Rect, scale: f32) -> bool {
    let Some(pest) = run.bucket().pest() else {
        return false;
    };
    let remedy = Describer::new(ui.locale, run.content()).remedy(&pest.def);
    let style = TextStyle::body(18.0 * scale, INK).min_size(7.0);
    let small = style.size(16.0 * scale);
    let (style, height) = if small.measure(&remedy).x <= rect.width() {
        (style, 54.0 * scale)
    } else {
        let lines = small.wrapped().measure_wrapped(&remedy, rect.width()).y;
        let height = lines + 22.0 * scale;
        if height > rect.height() {
            return false;
        }
        (small.wrapped(), height)
    };
    let rect = rect.middle(f32::MAX, height);
    let title = match run.finale().filter(|_| run.boss_stands()) {
        Some(it) => t!(
            ui.locale,
            "pest-heading-phase",
            phase = it.phase(),
            phases = it.phases
        ),
        None => name.to_owned(),
    };
    let room = heading(ui, rect, &title, scale);
    ui.text(&remedy, room, style);
    true
}
