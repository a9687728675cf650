//! The Almanac's page of records.

use pomona_canvas::{Color, Rect, TextStyle};
use pomona_locale::{Locale, msg, t};
use pomona_rules::{Records, Scores};

use crate::game::Game;
use crate::kit::Ui;
use crate::kit::layout::Cut;
use crate::kit::theme::{CYAN, DIM, GOLD, INK, PINK};
use crate::screens::scenery::living_fruit;

const GAP: f32 = 16.0;
const LINE: f32 = 46.0;

pub(super) fn show(ui: &mut Ui, game: &Game, mut area: Rect) {
    let records = game.profile().records();
    ladder(
        ui,
        records,
        area.cut_bottom(if ui.portrait() { 200.0 } else { 104.0 }),
    );
    let (locale, old) = (ui.locale, &records.old_scores);
    let mut lists = vec![
        (msg!("records-bests"), GOLD, bests(locale, records)),
        (
            msg!("records-dailies"),
            PINK,
            dailies(locale, &records.scores).collect(),
        ),
    ];
    if *old != Scores::default() {
        let bests = [
            (msg!("figure-harvest-score"), old.best_harvest),
            (msg!("figure-best-merge"), old.best_merge),
        ];
        let bests = bests.map(|(name, value)| (locale.text(name), locale.number(value)));
        let entries = bests.into_iter().chain(dailies(locale, old));
        lists.push((msg!("records-old"), DIM, entries.collect()));
        let style = TextStyle::body(17.0, DIM).centered().wrapped();
        ui.text(
            &t!(locale, "records-old-help"),
            area.cut_bottom(44.0),
            style,
        );
    } else if !ui.portrait() {
        area = area.middle(900.0, f32::MAX);
    }
    for (index, (title, color, entries)) in lists.iter().enumerate() {
        let panel = if ui.size().y > 1300.0 {
            area.row(index, lists.len(), GAP)
        } else {
            area.column(index, lists.len(), GAP)
        };
        list(ui, &ui.locale.text(*title), *color, entries, panel);
    }
}

/// The latest that a list could have room for, newest first.
fn dailies(locale: Locale, scores: &Scores) -> impl Iterator<Item = (String, String)> {
    scores
        .dailies
        .iter()
        .rev()
        .take(30)
        .map(move |(date, record)| {
            let name = t!(locale, "records-daily", date = date.to_string());
            (name, locale.number(record.score))
        })
}

fn bests(locale: Locale, records: &Records) -> Vec<(String, String)> {
    let figures = [
        (msg!("figure-harvest-score"), records.scores.best_harvest),
        (msg!("figure-classic-score"), records.best_classic),
        (msg!("figure-furthest-round"), records.best_round.into()),
        (msg!("figure-longest-chain"), records.best_chain.into()),
        (msg!("figure-best-merge"), records.scores.best_merge),
        (msg!("figure-runs"), records.runs.into()),
        (msg!("figure-wins"), records.wins.into()),
        (msg!("figure-merges"), records.merges),
        (msg!("figure-gold-earned"), records.gold_earned.into()),
    ];
    figures
        .map(|(name, value)| (locale.text(name), locale.number(value)))
        .into()
}

fn list(ui: &mut Ui, title: &str, color: Color, entries: &[(String, String)], panel: Rect) {
    ui.panel(panel, color);
    let mut inside = panel.inset(16.0);
    ui.caption(title, inside.cut_top(30.0).split_top(20.0).0, color);
    if entries.is_empty() {
        ui.text(
            &t!(ui.locale, "records-none"),
            inside,
            TextStyle::body(18.0, DIM).centered(),
        );
    }
    let line = (inside.height() / 9.0).min(LINE);
    for (name, value) in entries
        .iter()
        .take((inside.height() / line + 0.01) as usize)
    {
        ui.entry(name, value, inside.cut_top(line), INK);
    }
}

/// The eight fruits, lit up to the largest ever made.
fn ladder(ui: &mut Ui, records: &Records, area: Rect) {
    let mut row = area.split_top(GAP).1.middle(820.0, area.height());
    ui.caption(
        &t!(ui.locale, "figure-largest-fruit"),
        row.cut_left(140.0),
        CYAN,
    );
    for tier in 0..8u8 {
        let cell = row.column(tier.into(), 8, 0.0);
        let radius = cell.size().min_element() * (0.24 + 0.028 * f32::from(tier));
        let reached = records.merges > 0 && tier <= records.best_tier;
        ui.faded(if reached { 1.0 } else { 0.18 }, |ui| {
            ui.push(living_fruit(
                ui,
                tier,
                cell.center(),
                radius,
                usize::from(tier) * 7,
            ))
        });
    }
}
