//! Why a fusion gives what it gives, in words.

use pomona_canvas::{Rect, TextStyle};
use pomona_rules::effects::capitalised;
use pomona_rules::fusion::{Reason, Score, Side, Target};
use pomona_rules::{CardId, Content, FusionPreview, FusionStep, Run};

use super::Plan;
use crate::emblem;
use crate::kit::layout::Cut;
use crate::kit::theme::{DANGER, DIM, GOLD, INK, LIME, VIOLET};
use crate::kit::{Icon, Ui};

const PROSE: TextStyle = TextStyle::body(17.0, INK).wrapped().top().min_size(9.0);

pub(super) fn draw(ui: &mut Ui, run: &Run, plan: &Plan, panel: Rect) {
    let content = run.content();
    ui.panel(panel, VIOLET);
    let mut inside = panel.inset(16.0);
    let heading = inside.cut_top(26.0).split_top(18.0).0;
    match plan {
        Plan::Wanting(advice) => {
            ui.caption("How it works", heading, VIOLET);
            let rule = "Fusing frees a slot and keeps the cards' value as rank. Nothing is spent until you confirm.";
            ui.text(&format!("{advice}\n\n{rule}"), inside, PROSE);
        }
        Plan::Ritual(_, ritual) => {
            ui.caption("Why", heading, VIOLET);
            let said = format!(
                "The ritual takes three sprites and itself, and calls up {}.",
                content.card(ritual.card).name
            );
            ui.text(&said, inside, PROSE);
        }
        Plan::Fusion(fusion) => {
            ui.caption(
                if fusion.steps.len() > 1 {
                    "A chain, step by step"
                } else {
                    "Why"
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
        None => (format!("{} short", fusion.fee - run.coins()), DANGER),
    };
    ui.entry("Coins after the fee", &left, area.cut_bottom(line), color);
    ui.entry(
        "Slots freed",
        &fusion.steps.len().to_string(),
        area.cut_bottom(line),
        INK,
    );
    ui.entry(
        "Rank, by the cards' value",
        &fusion.rank.to_string(),
        area.cut_bottom(line),
        INK,
    );
    ui.rule(area.cut_bottom(12.0), DIM);
}

fn draw_one(ui: &mut Ui, content: &Content, step: &FusionStep, mut area: Rect) {
    let (title, said) = explain(content, step);
    ui.text(
        title,
        area.cut_top(32.0).split_top(28.0).0,
        TextStyle::display(24.0, GOLD),
    );
    if let Reason::General { target, score, .. } = &step.hint.reason {
        let parts = score_parts(content, target, score);
        let mut table =
            area.cut_bottom((area.height() * 0.64).min(26.0 * (parts.len() + 1) as f32));
        let line = table.height() / (parts.len() + 1) as f32;
        for (name, hundredths) in parts {
            ui.entry(
                &name,
                &points(hundredths),
                table.cut_top(line),
                if hundredths < 0 { DANGER } else { LIME },
            );
        }
        ui.entry("Match", &points(score.total()), table, INK);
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
        emblem::draw(ui, content.card(card), row.at(along, 0.5), radius);
    }
    ui.icon(Icon::Plus, row.at(0.31, 0.5), radius * 0.26, DIM);
    ui.icon(Icon::Right, row.at(0.68, 0.5), radius * 0.3, GOLD);
}

fn draw_chain(ui: &mut Ui, content: &Content, steps: &[FusionStep], mut area: Rect) {
    let height = (area.height() / steps.len() as f32).min(130.0);
    let name = |card: CardId| &content.card(card).name;
    for (index, step) in steps.iter().enumerate() {
        let mut row = area.cut_top(height).split_bottom(6.0).1;
        let sum = format!(
            "{}. {} + {} = {} (rank\u{a0}{})",
            index + 1,
            name(step.left),
            name(step.right),
            name(step.card),
            step.rank
        );
        let style = TextStyle::display(16.0, INK).wrapped().top().min_size(8.0);
        let room = (style.measure_wrapped(&sum, row.width()).y + 2.0).min(row.height() * 0.6);
        ui.text(&sum, row.cut_top(room), style);
        let (title, said) = explain(content, step);
        ui.text(
            if row.height() > 44.0 { &said } else { title },
            row,
            PROSE.size(15.0).color(DIM),
        );
    }
}

/// The rule that chose the result, as a title and a sentence.
fn explain(content: &Content, step: &FusionStep) -> (&'static str, String) {
    let table = content.fusion();
    let side = |side: Side| match side {
        Side::Card(card) => content.card(card).name.clone(),
        family => format!("any {} sprite", capitalised(table.side_name(family))),
    };
    match &step.hint.reason {
        Reason::Same => (
            "Twins",
            "Two of the same card give that card, with their ranks added.".to_owned(),
        ),
        Reason::Recipe(recipe) => {
            let [a, b] = recipe.inputs.map(side);
            (
                "A recipe",
                format!("The book has a recipe for {a} with {b}."),
            )
        }
        Reason::General { target, .. } => (
            "The nearest match",
            format!(
                "No recipe fits. This is the sprite nearest to {}.",
                blend(content, target)
            ),
        ),
        Reason::Fallback { target, .. } => (
            "A fizzle",
            format!(
                "No sprite comes near {}, so a weak one answers.",
                blend(content, target)
            ),
        ),
        other => ("Fused", format!("Chosen by the {} rule.", other.name())),
    }
}

fn blend(content: &Content, target: &Target) -> String {
    let family = capitalised(content.fusion().family_name(target.family));
    format!(
        "a level {} {family} with {} power and {} guard",
        target.level, target.power, target.guard
    )
}

/// The parts of the score that count, in hundredths.
fn score_parts(content: &Content, target: &Target, score: &Score) -> Vec<(String, i64)> {
    let table = content.fusion();
    let element = target.element.map_or("No".to_owned(), |element| {
        capitalised(table.element_name(element))
    });
    let star = target
        .star
        .map(|star| capitalised(table.star_name(star)))
        .unwrap_or_default();
    let parts = [
        (
            format!("{} family", capitalised(table.family_name(target.family))),
            score.family,
        ),
        (format!("{element} element"), score.element),
        (format!("{star} star wins"), score.star),
        ("Enough power".to_owned(), score.enough_power),
        ("Power gap".to_owned(), score.power_gap),
        ("Guard gap".to_owned(), score.guard_gap),
        ("Level gap".to_owned(), score.level_gap),
    ];
    parts
        .into_iter()
        .filter(|&(_, hundredths)| hundredths != 0)
        .collect()
}

fn points(hundredths: i64) -> String {
    format!("{:+}", hundredths as f64 / 100.0)
}
