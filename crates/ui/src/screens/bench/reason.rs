//! Why a fusion gives what it gives, in words.

use pomona_canvas::{Rect, TextStyle};
use pomona_describe::{Describer, Named};
use pomona_locale::{Locale, Thousandths, msg, t};
use pomona_rules::fusion::{Reason, Score, Target};
use pomona_rules::{CardId, Content, FusionPreview, FusionStep, Run};

use super::Plan;
use crate::kit::layout::Cut;
use crate::kit::theme::{DANGER, DIM, GOLD, INK, LIME, VIOLET};
use crate::kit::{Icon, Ui};
use crate::portrait;

const PROSE: TextStyle = TextStyle::body(17.0, INK).wrapped().top().min_size(9.0);

pub(super) fn draw(ui: &mut Ui, run: &Run, plan: &Plan, panel: Rect) {
    let content = run.content();
    ui.panel(panel, VIOLET);
    let mut inside = panel.inset(16.0);
    let heading = inside.cut_top(26.0).split_top(18.0).0;
    match plan {
        Plan::Incomplete(advice) => {
            ui.caption(&t!(ui.locale, "bench-how"), heading, VIOLET);
            let rule = t!(ui.locale, "bench-rule");
            ui.text(&format!("{advice}\n\n{rule}"), inside, PROSE);
        }
        Plan::Ritual(_, ritual) => {
            ui.caption(&t!(ui.locale, "bench-why"), heading, VIOLET);
            let said = t!(
                ui.locale,
                "bench-ritual-reason",
                card = content.card(ritual.card).name_in(ui.locale)
            );
            ui.text(&said, inside, PROSE);
        }
        Plan::Fusion(fusion) => {
            ui.caption(
                &if fusion.steps.len() > 1 {
                    t!(ui.locale, "bench-chain")
                } else {
                    t!(ui.locale, "bench-why")
                },
                heading,
                VIOLET,
            );
            draw_account(ui, run, fusion, &mut inside);
            match &fusion.steps[..] {
                [step] => draw_one(ui, content, step, inside),
                steps => draw_chain(ui, content, steps, inside),
            }
        }
    }
}

/// What the player is left with, at the foot of `area`.
fn draw_account(ui: &mut Ui, run: &Run, fusion: &FusionPreview, area: &mut Rect) {
    let line = (area.height() / 14.0).min(28.0);
    let (left, color) = match run.coins().checked_sub(fusion.fee) {
        Some(left) => (left.to_string(), GOLD),
        None => (
            t!(ui.locale, "bench-short", count = fusion.fee - run.coins()),
            DANGER,
        ),
    };
    if run.setup().mode.has_rounds() {
        let name = t!(ui.locale, "bench-coins-left");
        ui.entry(&name, &left, area.cut_bottom(line), color);
    }
    ui.entry(
        &t!(ui.locale, "bench-slots-freed"),
        &fusion.steps.len().to_string(),
        area.cut_bottom(line),
        INK,
    );
    ui.entry(
        &t!(ui.locale, "bench-rank"),
        &fusion.rank.to_string(),
        area.cut_bottom(line),
        INK,
    );
    ui.rule(area.cut_bottom(12.0), DIM);
}

fn draw_one(ui: &mut Ui, content: &Content, step: &FusionStep, mut area: Rect) {
    let (title, said) = explain(ui.locale, content, step);
    ui.text(
        &title,
        area.cut_top(32.0).split_top(28.0).0,
        TextStyle::display(24.0, GOLD),
    );
    if let Reason::General { target, score, .. } = &step.hint.reason {
        let parts = score_parts(ui.locale, content, target, score);
        let mut table =
            area.cut_bottom((area.height() * 0.64).min(26.0 * (parts.len() + 1) as f32));
        let line = table.height() / (parts.len() + 1) as f32;
        for (name, hundredths) in parts {
            ui.entry(
                &name,
                &points(ui.locale, hundredths),
                table.cut_top(line),
                if hundredths < 0 { DANGER } else { LIME },
            );
        }
        ui.entry(
            &t!(ui.locale, "bench-match"),
            &points(ui.locale, score.total()),
            table,
            INK,
        );
    } else {
        let picture = area.cut_bottom(area.height() * 0.5);
        draw_sum(ui, content, step, picture.middle(300.0, 80.0));
    }
    let size = if ui.tall() { 21.0 } else { PROSE.size };
    ui.text(&said, area, TextStyle { size, ..PROSE });
}

/// The step in emblems: one and another give a third.
fn draw_sum(ui: &mut Ui, content: &Content, step: &FusionStep, row: Rect) {
    let radius = (row.height() * 0.48).min(row.width() / 8.5);
    for (card, along) in [(step.left, 0.13), (step.right, 0.49), (step.card, 0.87)] {
        portrait::draw(ui, content.card(card), row.at(along, 0.5), radius);
    }
    ui.icon(Icon::Plus, row.at(0.31, 0.5), radius * 0.26, DIM);
    ui.icon(Icon::Right, row.at(0.68, 0.5), radius * 0.3, GOLD);
}

fn draw_chain(ui: &mut Ui, content: &Content, steps: &[FusionStep], mut area: Rect) {
    let height = (area.height() / steps.len() as f32).min(130.0);
    let locale = ui.locale;
    let name = |card: CardId| content.card(card).name_in(locale);
    for (index, step) in steps.iter().enumerate() {
        let mut row = area.cut_top(height).split_bottom(6.0).1;
        let sum = t!(
            ui.locale,
            "bench-step",
            step = index + 1,
            left = name(step.left),
            right = name(step.right),
            result = name(step.card),
            rank = step.rank
        );
        let style = TextStyle::display(16.0, INK).wrapped().top().min_size(8.0);
        let room = (style.measure_wrapped(&sum, row.width()).y + 2.0).min(row.height() * 0.6);
        ui.text(&sum, row.cut_top(room), style);
        let (title, said) = explain(ui.locale, content, step);
        ui.text(
            if row.height() > 44.0 { &said } else { &title },
            row,
            PROSE.size(15.0).color(DIM),
        );
    }
}

/// The rule that chose the result, as a title and a sentence.
fn explain(locale: Locale, content: &Content, step: &FusionStep) -> (String, String) {
    let words = Describer::new(locale, content);
    let about_target = |message, target: &Target| {
        let family = words.family(target.family);
        locale.format(
            message,
            &[
                ("level", target.level.into()),
                ("family", family.into()),
                ("power", target.power.into()),
                ("guard", target.guard.into()),
            ],
        )
    };
    match &step.hint.reason {
        Reason::Same => (t!(locale, "bench-twins"), t!(locale, "bench-twins-reason")),
        Reason::Recipe(recipe) => {
            let [a, b] = recipe.inputs.map(|side| words.side(side));
            (
                t!(locale, "bench-recipe"),
                t!(locale, "bench-recipe-reason", a, b),
            )
        }
        Reason::General { target, .. } => (
            t!(locale, "bench-nearest"),
            about_target(msg!("bench-nearest-reason"), target),
        ),
        Reason::Fallback { target, .. } => (
            t!(locale, "bench-fizzle"),
            about_target(msg!("bench-fizzle-reason"), target),
        ),
        other => (
            t!(locale, "bench-other"),
            t!(locale, "bench-other-reason", rule = other.name()),
        ),
    }
}

/// The parts of the score that count, in hundredths.
fn score_parts(
    locale: Locale,
    content: &Content,
    target: &Target,
    score: &Score,
) -> Vec<(String, i64)> {
    let words = Describer::new(locale, content);
    let element = target
        .element
        .map_or(t!(locale, "bench-no-element"), |element| {
            t!(locale, "bench-element", element = words.element(element))
        });
    let star = target.star.map(|star| words.star(star)).unwrap_or_default();
    let parts = [
        (
            t!(locale, "bench-family", family = words.family(target.family)),
            score.family,
        ),
        (element, score.element),
        (t!(locale, "bench-star", star), score.star),
        (t!(locale, "bench-enough-power"), score.enough_power),
        (t!(locale, "bench-power-gap"), score.power_gap),
        (t!(locale, "bench-guard-gap"), score.guard_gap),
        (t!(locale, "bench-level-gap"), score.level_gap),
    ];
    parts
        .into_iter()
        .filter(|&(_, hundredths)| hundredths != 0)
        .collect()
}

fn points(locale: Locale, hundredths: i64) -> String {
    let points = Thousandths(hundredths.abs() * 10);
    if hundredths < 0 {
        t!(locale, "bench-penalty", points)
    } else {
        t!(locale, "bench-bonus", points)
    }
}
