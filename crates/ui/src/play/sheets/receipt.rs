//! The receipts of the last merge and of the best: each step, and the points × mult after it.

use pomona_canvas::{Color, Fruit, Rect, Shape, TextStyle};
use pomona_describe::Describer;
use pomona_locale::{Locale, msg, t};
use pomona_rules::effects::{Credit, Motif, Origin, Step};
use pomona_rules::{Run, ScoredMerge};

use super::BUTTON_HEIGHT;
use crate::kit::layout::Cut;
use crate::kit::theme::{AMBER, DIM, GOLD, INK, MULT, VIOLET};
use crate::kit::{Id, Tip, Ui};
use crate::play::product::{self, Product};
use crate::play::scene::{draw_sight, mark_colour};
use crate::{emblem, figures, portrait};

const WIDTH: f32 = 780.0;
/// Without the rows.
const HEIGHT: f32 = 296.0;
const TALLEST_ROW: f32 = 48.0;
const SHORTEST_ROW: f32 = 32.0;
const TOTAL_HEIGHT: f32 = 56.0;
const BEST: usize = 1;

pub(in crate::play) struct Receipts {
    tab: usize,
    page: usize,
}

/// One line of a receipt. The first has no step.
struct Line {
    step: Option<Step>,
    so_far: Product,
}

impl Receipts {
    /// A run that has just been resumed has only its best.
    pub(super) fn new(run: &Run) -> Self {
        let only_best = run.last_merge().is_none() && run.best_merge().is_some();
        Self {
            tab: if only_best { BEST } else { 0 },
            page: 0,
        }
    }

    /// Returns the row for its button.
    pub(super) fn show(&mut self, ui: &mut Ui, run: &Run) -> Rect {
        let (locale, merges) = (ui.locale, [run.last_merge(), run.best_merge()]);
        let mut receipts = merges.map(|merge| merge.map(lines).unwrap_or_default());
        // One size for both, so that the tabs stay under the pointer.
        let most = receipts.iter().map(Vec::len).fold(2, usize::max);
        let height = HEIGHT + TALLEST_ROW * most as f32;
        let mut body = ui.dialog(&t!(locale, "receipt-title"), WIDTH, height, MULT);
        let mut foot = body.cut_bottom(BUTTON_HEIGHT);
        let tabs = [msg!("receipt-last"), msg!("receipt-best")];
        if ui.tabs(&tabs, &mut self.tab, body.cut_top(40.0), MULT) {
            self.page = 0;
        }
        body = body.inset_xy(0.0, 8.0);
        let Some(merge) = merges[self.tab] else {
            let style = TextStyle::body(20.0, INK).centered().wrapped();
            ui.text(&t!(locale, "receipt-empty"), body, style);
            return foot;
        };
        let lines = std::mem::take(&mut receipts[self.tab]);
        draw_total(ui, merge, body.cut_bottom(TOTAL_HEIGHT));
        draw_headings(ui, body.cut_top(24.0));
        body.cut_bottom(6.0);

        let most_rows = ((body.height() / SHORTEST_ROW) as usize).max(1);
        let pages = lines.len().div_ceil(most_rows);
        let rows = lines.len().div_ceil(pages);
        self.page = self.page.min(pages - 1);
        ui.pager(&mut self.page, pages, foot.cut_left(250.0), MULT);
        let height = (body.height() / rows as f32).min(TALLEST_ROW);
        for (index, line) in lines.iter().enumerate().skip(self.page * rows).take(rows) {
            let row = body.cut_top(height);
            if index % 2 == 0 {
                ui.push(Shape::rounded(row, 8.0, Color::WHITE.alpha(0.03)));
            }
            line.show(ui, run, merge, Id::new("receipt-step").nth(index), row);
        }
        foot
    }
}

fn lines(merge: &ScoredMerge) -> Vec<Line> {
    let mut so_far = Product::START;
    let mut lines = vec![Line { step: None, so_far }];
    for step in merge.receipt.steps() {
        so_far = so_far.after(step.change);
        let step = Some(step);
        lines.push(Line { step, so_far });
    }
    lines
}

/// The places for the name, the step and the running product.
fn columns(row: Rect) -> [Rect; 3] {
    let mut row = row.inset_xy(6.0, 0.0);
    let so_far = row.cut_right(0.33 * row.width());
    row.cut_right(14.0);
    let step = row.cut_right(0.4 * row.width());
    [row, step, so_far]
}

fn draw_headings(ui: &mut Ui, row: Rect) {
    let [name, _, so_far] = columns(row);
    let style = TextStyle::display(16.0, DIM);
    ui.text(&t!(ui.locale, "receipt-in-order"), name, style);
    ui.text(&t!(ui.locale, "receipt-so-far"), so_far, style.centered());
}

fn draw_total(ui: &mut Ui, merge: &ScoredMerge, row: Rect) {
    ui.panel(row, GOLD);
    let (factors, total) = row.inset_xy(12.0, 7.0).split_left(0.48 * row.width());
    Product::of(&merge.receipt).draw(ui, factors, 28.0);
    let total_text = figures::long(ui.locale, merge.receipt.total());
    let style = TextStyle::display(34.0, GOLD.lighten(0.7)).gradient(GOLD);
    let words = t!(ui.locale, "preview-total", total = total_text);
    ui.text(&words, total.split_left(14.0).1, style.min_size(10.0));
}

impl Line {
    fn show(&self, ui: &mut Ui, run: &Run, merge: &ScoredMerge, id: Id, row: Rect) {
        let locale = ui.locale;
        let [mut label, change, so_far] = columns(row);
        let seat = label.cut_left(TALLEST_ROW + 6.0);
        let style = TextStyle::display(20.0, INK).min_size(9.0);
        let name = match &self.step {
            Some(step) => name(&step.source, merge, run, locale),
            None => t!(locale, "receipt-start"),
        };
        ui.text(&name, label, style);
        match &self.step {
            Some(step) => {
                let colour = product::colour(step.change).lighten(0.2);
                let words = product::in_full(step.change, locale);
                ui.text(&words, change, style.color(colour).right());
                draw_sign(
                    ui,
                    step,
                    merge,
                    run,
                    seat.middle(row.height(), row.height()),
                );
            }
            None => ui.text(
                &t!(locale, "receipt-start-mult"),
                change,
                style.color(DIM).right(),
            ),
        }
        self.so_far.draw(ui, so_far.middle(f32::MAX, 28.0), 19.0);
        let response = ui.control(id, &name, row);
        ui.focus_ring(row, 8.0, 0.6 * response.glow, MULT);
        if response.hot {
            let help = match &self.step {
                Some(step) => help(&step.source, run, ui),
                None => t!(locale, "receipt-help"),
            };
            ui.tooltip(row, Tip::new(name, help).accent(MULT));
        }
    }
}

fn name(credit: &Credit, merge: &ScoredMerge, run: &Run, locale: Locale) -> String {
    let describer = Describer::new(locale, run.content());
    match credit {
        Credit::Fruit => describer.fruit(merge.tier),
        Credit::Chain => t!(locale, "receipt-link", link = merge.link),
        Credit::Power => t!(locale, "receipt-power"),
        Credit::Streak if merge.bullseye => t!(locale, "receipt-bullseye"),
        _ => describer.credit(credit),
    }
}

/// A card's words are those that it has now, which may have grown since.
fn help(credit: &Credit, run: &Run, ui: &Ui) -> String {
    let (locale, content, hand) = (ui.locale, run.content(), run.hand());
    let describer = Describer::new(locale, content);
    match (credit, product::card_of(credit, content)) {
        (Credit::Source(source), Some(card)) => {
            describer.card_line(card, hand.rank(&source.id), hand.tally(&source.id))
        }
        (Credit::Source(source), None) => {
            let weather = content.weathers().iter().find(|it| it.id == source.id);
            match weather.filter(|_| source.origin == Origin::Weather) {
                Some(weather) => describer.weather(weather),
                None => t!(locale, "receipt-twist-help"),
            }
        }
        (&Credit::Mark(mark), _) => ui.keywords.of_mark(mark).to_owned(),
        (Credit::Fruit, _) => t!(locale, "receipt-fruit-help"),
        (Credit::Chain, _) => {
            let ladder = content.fruit().chain_multipliers.iter();
            let factors = Vec::from_iter(ladder.map(|it| format!("×{it}"))).join(" ");
            t!(locale, "receipt-link-help", factors)
        }
        (Credit::Power, _) => {
            let power = content.fruit().power_per_point;
            t!(locale, "receipt-power-help", power)
        }
        (Credit::LastCall, _) => t!(locale, "receipt-last-call-help"),
        (Credit::Streak, _) => t!(locale, "receipt-streak-help"),
    }
}

fn draw_sign(ui: &mut Ui, step: &Step, merge: &ScoredMerge, run: &Run, seat: Rect) {
    let (centre, radius) = (seat.center(), 0.5 * seat.height());
    if let Some(card) = product::card_of(&step.source, run.content()) {
        return portrait::draw(ui, run.content().card(card), centre, radius);
    }
    let small = 0.68 * radius;
    let fruit = Fruit::new(merge.tier.get(), centre, small);
    match step.source {
        Credit::Fruit => ui.push(fruit),
        Credit::Mark(mark) => ui.push(Fruit {
            tint: mark_colour(mark).alpha(0.6),
            ..fruit
        }),
        Credit::Streak => draw_sight(&mut ui.frame().ui, centre, 0.7 * small, 0.15 * small, GOLD),
        Credit::LastCall => emblem::motif(ui, Motif::Hourglass, centre, small, AMBER),
        Credit::Chain => ui.push(Shape::star(centre, small, 0.72 * small, 12, AMBER)),
        Credit::Power | Credit::Source(_) => {
            ui.push(Shape::star(centre, small, 0.36 * small, 4, VIOLET));
        }
    }
}
