//! The dialog of the figures behind a result, with what each one means.

use pomona_canvas::{Color, Rect};
use pomona_describe::{Describer, Localized, Named};
use pomona_locale::{Locale, Thousandths, msg, t};
use pomona_rules::fusion::{Reason, Score, Target};
use pomona_rules::{CardDef, Content, HeldCard, Run};

use super::picks::{Picks, Plan};
use super::reason;
use crate::cards::Face;
use crate::kit::layout::Cut;
use crate::kit::theme::{DANGER, DIM, GOLD, INK, LIME, VIOLET};
use crate::kit::{Action, Id, Ui};
use crate::screens::gallery::{label, sentence};

/// Family, power, guard, level, element and star. A player knows level as complexity and star as sign,
/// since both of those words would be taken for a card's rank.
const ROWS: usize = 6;
/// The rows that mean something in play. The rest show only where they have chosen the result.
const TELLING_ROWS: usize = 3;

/// One fusion or ritual, laid open.
struct Sheet {
    inputs: Vec<HeldCard>,
    result: HeldCard,
    reason: Option<Reason>,
    said: String,
}

enum Head {
    Card(HeldCard),
    Words(String),
}

struct Column {
    head: Head,
    cells: [(String, Color); ROWS],
}

/// A chain has a page for each `step`. Returns whether the dialog was closed.
pub(super) fn show(ui: &mut Ui, run: &Run, picks: &Picks, step: &mut usize) -> bool {
    let (locale, content) = (ui.locale, run.content());
    let Some(sheet) = Sheet::new(locale, run, picks, *step) else {
        return true;
    };
    let height = if ui.tall() { 900.0 } else { 700.0 };
    let mut body = ui.dialog(&t!(locale, "bench-figures-title"), 1040.0, height, VIOLET);
    let mut buttons = body.cut_bottom(44.0);
    let close = ui.labelled(msg!("close"), buttons.cut_right(170.0));
    let closed = ui.button(close.key(Action::Back).primary());
    if let Plan::Fusion(fusion) = &picks.plan {
        ui.pager(step, fusion.steps.len(), buttons.cut_left(250.0), VIOLET);
    }
    let prose = 0.085 * body.height();
    ui.prose(
        &sheet.said,
        body.cut_top(prose),
        sentence(18.0, INK).centered().top(),
    );
    let worth = sheet.worth(locale, content);
    ui.prose(
        &worth,
        body.cut_bottom(prose),
        sentence(17.0, INK).centered(),
    );

    let columns = sheet.columns(locale, content);
    let heads = body.cut_top(0.2 * body.height());
    let cell = |row: Rect, index: usize| row.column(index + 1, columns.len() + 1, 4.0);
    for (index, column) in columns.iter().enumerate() {
        show_head(ui, run, &column.head, index, cell(heads, index));
    }
    let (rows, blend) = (rows(locale, content, sheet.blend()), sheet.blend());
    let count = if blend.is_some() { ROWS } else { TELLING_ROWS };
    let note = blend.map_or(0.0, |_| (0.08 * body.height()).min(30.0));
    let height = (body.height() - note) / count as f32;
    for (index, (name, meaning)) in rows.iter().take(count).enumerate() {
        ui.rule(body.cut_top(4.0), DIM);
        if index == TELLING_ROWS {
            let style = label(17.0, VIOLET.lighten(0.6)).centered();
            ui.text(&t!(locale, "bench-traits"), body.cut_top(note), style);
        }
        let mut row = body.cut_top(height - 4.0);
        let top = row.cut_top((0.5 * row.height()).min(28.0));
        let title = top.column(0, columns.len() + 1, 4.0);
        ui.text(name, title, label(18.0, VIOLET.lighten(0.4)));
        ui.text(meaning, row, sentence(16.0, DIM).top());
        for (place, column) in columns.iter().enumerate() {
            let (value, color) = &column.cells[index];
            ui.text(value, cell(top, place), label(18.0, *color).centered());
        }
    }
    closed
}

/// A card's tooltip has its exact rule and its keywords.
fn show_head(ui: &mut Ui, run: &Run, head: &Head, index: usize, rect: Rect) {
    let style = label(16.0, INK).centered().wrapped();
    let held = match head {
        Head::Card(held) => held,
        Head::Words(words) => return ui.text(words, rect.inset(3.0), style.bottom()),
    };
    let face = Face::apart(run, held.card, held.rank, held.graft);
    let name = face.name(ui.locale);
    let response = ui.control(Id::new("bench-figures-card").nth(index), &name, rect);
    let (words, picture) = rect.inset(3.0).split_bottom(24.0);
    face.likeness(ui, picture);
    ui.text(&name, words, style);
    ui.focus_ring(rect, 12.0, response.glow, face.accent());
    if response.hot {
        ui.tooltip(rect, face.tip(ui.locale));
    }
}

impl Sheet {
    fn new(locale: Locale, run: &Run, picks: &Picks, index: usize) -> Option<Sheet> {
        let (content, held, result) = (run.content(), picks.inputs(run), picks.result()?);
        let Plan::Fusion(fusion) = &picks.plan else {
            return Some(Sheet {
                // The first is the ritual's own tonic.
                inputs: held[1..].to_vec(),
                result,
                reason: None,
                said: reason::of_plan(locale, content, &picks.plan),
            });
        };
        let step = fusion.steps.get(index)?;
        let left = match index {
            0 => held[0],
            _ => HeldCard::new(step.left, step.hint.inputs[0].rank, 0),
        };
        Some(Sheet {
            inputs: vec![left, held[index + 1]],
            result: HeldCard::new(step.card, step.rank, 0),
            reason: Some(step.hint.reason),
            said: reason::of_step(locale, content, step),
        })
    }

    /// What the result was matched to, if no recipe or twin gave it.
    fn blend(&self) -> Option<&Target> {
        match self.reason.as_ref()? {
            Reason::General { target, .. } | Reason::Fallback { target, .. } => Some(target),
            _ => None,
        }
    }

    /// Why the result has its rank.
    fn worth(&self, locale: Locale, content: &Content) -> String {
        let price = |held: &HeldCard| u64::from(content.card(held.card).price);
        let inputs = self.inputs.iter();
        t!(
            locale,
            "bench-worth",
            worth = inputs.map(|it| price(it) * u64::from(it.rank)).sum::<u64>(),
            result = content.card(self.result.card).name_in(locale),
            price = price(&self.result),
            rank = self.result.rank
        )
    }

    fn columns(&self, locale: Locale, content: &Content) -> Vec<Column> {
        let of_card = |held: HeldCard, color| Column {
            head: Head::Card(held),
            cells: card_figures(locale, content.card(held.card)).map(|text| (text, color)),
        };
        let mut columns: Vec<_> = self.inputs.iter().map(|&it| of_card(it, INK)).collect();
        if let Some(target) = self.blend() {
            columns.push(Column {
                head: Head::Words(t!(locale, "bench-blend")),
                cells: blend_figures(locale, content, target).map(|text| (text, INK)),
            });
        }
        columns.push(of_card(self.result, GOLD));
        if let Some(Reason::General { score, .. }) = &self.reason {
            let total = points(locale, score.total()).0;
            columns.push(Column {
                head: Head::Words(t!(locale, "bench-likeness", total)),
                cells: likeness(score).map(|hundredths| points(locale, hundredths)),
            });
        }
        columns
    }
}

/// Each row's name and meaning.
fn rows(locale: Locale, content: &Content, blend: Option<&Target>) -> [(String, String); ROWS] {
    let star_help = match blend.and_then(|it| it.star) {
        Some(star) => {
            let star = Describer::new(locale, content).star(star);
            t!(locale, "bench-star-wins", star)
        }
        None => t!(locale, "bench-star-help"),
    };
    let (power, guard) = (
        content.fruit().power_per_point,
        content.fruit().guard_per_pixel,
    );
    [
        (t!(locale, "bench-family"), t!(locale, "bench-family-help")),
        (
            t!(locale, "bench-power"),
            t!(locale, "bench-power-help", power),
        ),
        (
            t!(locale, "bench-guard"),
            t!(locale, "bench-guard-help", guard),
        ),
        (t!(locale, "bench-level"), t!(locale, "bench-level-help")),
        (
            t!(locale, "bench-element"),
            t!(locale, "bench-element-help"),
        ),
        (t!(locale, "bench-star"), star_help),
    ]
}

fn or_none(locale: Locale, name: Option<String>) -> String {
    name.unwrap_or_else(|| t!(locale, "bench-none"))
}

fn card_figures(locale: Locale, card: &CardDef) -> [String; ROWS] {
    [
        or_none(locale, card.family.map(|it| it.localized(locale))),
        locale.number(card.power),
        locale.number(card.guard),
        locale.number(card.level),
        or_none(locale, card.element.map(|it| it.localized(locale))),
        or_none(locale, card.star.map(|it| it.localized(locale))),
    ]
}

fn blend_figures(locale: Locale, content: &Content, target: &Target) -> [String; ROWS] {
    let words = Describer::new(locale, content);
    [
        words.family(target.family),
        locale.number(target.power),
        locale.number(target.guard),
        locale.number(target.level),
        or_none(locale, target.element.map(|it| words.element(it))),
        or_none(locale, target.star.map(|it| words.star(it))),
    ]
}

/// In hundredths.
fn likeness(score: &Score) -> [i64; ROWS] {
    [
        score.family,
        score.power_gap + score.enough_power,
        score.guard_gap,
        score.level_gap,
        score.element,
        score.star,
    ]
}

fn points(locale: Locale, hundredths: i64) -> (String, Color) {
    let points = Thousandths(hundredths.abs() * 10);
    match hundredths {
        ..0 => (t!(locale, "bench-penalty", points), DANGER),
        0 => (locale.number(0), DIM),
        1.. => (t!(locale, "bench-bonus", points), LIME),
    }
}
