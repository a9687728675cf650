//! A Daily's result, as a few lines to paste anywhere. They give nothing of the day away.

use pomona_canvas::{Fruit, Rect, Shape, TextStyle, vec2};
use pomona_describe::Named;
use pomona_locale::{Locale, msg, t};
use pomona_rules::{Mode, Run};

use crate::kit::layout::Cut;
use crate::kit::theme::{DANGER, DIM, GOLD, INK, LIME, PINK};
use crate::kit::{Action, Ui};

/// A month's fruit, as its tier and its emoji. They start again in a longer Harvest.
const MONTHS: [(u8, char); 6] = [
    (2, '🍒'),
    (3, '🍓'),
    (4, '🍊'),
    (5, '🍎'),
    (6, '🍐'),
    (7, '🍉'),
];
/// A mod's longer Harvest shows only its first rounds.
const MOST_MARKS: u32 = 24;

#[derive(Clone, Copy)]
enum Mark {
    Cleared(u8, char),
    Lost,
    Unplayed,
}

pub(super) struct DailyResult {
    heading: String,
    standing: String,
    figures: String,
    /// A mark for each round, by month.
    months: Vec<Vec<Mark>>,
}

impl DailyResult {
    /// `None` for a run of another mode.
    pub(super) fn of(locale: Locale, run: &Run) -> Option<DailyResult> {
        let (summary, rules) = (run.summary(), run.content().harvest());
        let Mode::Daily(date) = summary.mode else {
            return None;
        };
        let (round, rounds) = (summary.round, rules.months * rules.rounds_a_month);
        let mark = |index: u32| {
            let (tier, emoji) = MONTHS[(index / rules.rounds_a_month) as usize % MONTHS.len()];
            match index.cmp(&summary.rounds_cleared) {
                std::cmp::Ordering::Less => Mark::Cleared(tier, emoji),
                std::cmp::Ordering::Equal => Mark::Lost,
                std::cmp::Ordering::Greater => Mark::Unplayed,
            }
        };
        let marks: Vec<_> = (0..rounds.min(MOST_MARKS)).map(mark).collect();
        let kit = (summary.kit.as_deref()).and_then(|id| run.content().find_kit(id).ok());
        let mut standing = Vec::from_iter(kit.map(|kit| kit.name_in(locale).into_owned()));
        standing.push(match summary.won {
            true if summary.rounds_cleared > rounds => t!(locale, "daily-share-endless", round),
            true => t!(locale, "daily-share-won", rounds),
            false => t!(locale, "daily-share-reached", round, rounds),
        });
        standing.extend(summary.practice.then(|| t!(locale, "menu-practice")));
        let (score, chain) = (summary.score, summary.best_chain);
        Some(DailyResult {
            heading: t!(locale, "daily-share-heading", date = date.to_string()),
            standing: standing.join(" · "),
            figures: t!(locale, "daily-share-figures", score, chain),
            months: marks
                .chunks(rules.rounds_a_month as usize)
                .map(Vec::from)
                .collect(),
        })
    }

    pub(super) fn text(&self) -> String {
        let sign = |mark: &Mark| match *mark {
            Mark::Cleared(_, emoji) => emoji,
            Mark::Lost => '❌',
            Mark::Unplayed => '⬛',
        };
        let month = |marks: &Vec<Mark>| marks.iter().map(sign).collect::<String>();
        let row = |months: &[Vec<Mark>]| months.iter().map(month).collect::<Vec<_>>().join(" ");
        let rows = self.months.chunks(3).map(row);
        let lines = [self.heading.clone(), self.standing.clone()].into_iter();
        Vec::from_iter(lines.chain(rows).chain([self.figures.clone()])).join("\n")
    }

    /// Shows what has been copied. Says whether the player has closed it.
    pub(super) fn show(&self, ui: &mut Ui) -> bool {
        let mut body = ui.dialog(&self.heading, 600.0, 400.0, PINK);
        let close = body.cut_bottom(50.0).middle(220.0, 50.0);
        let style = TextStyle::body(18.0, LIME).centered();
        ui.text(
            &t!(ui.locale, "daily-share-copied"),
            body.cut_bottom(46.0),
            style,
        );
        ui.text(
            &self.standing,
            body.cut_top(34.0),
            style.color(INK).size(20.0),
        );
        let style = TextStyle::display(24.0, GOLD).centered().min_size(11.0);
        ui.text(&self.figures, body.cut_bottom(40.0), style);
        let rows = self.months.len().div_ceil(3);
        for (index, marks) in self.months.iter().enumerate() {
            let month = body.row(index / 3, rows, 0.0).column(index % 3, 3, 22.0);
            for (round, &mark) in marks.iter().enumerate() {
                draw_mark(ui, mark, month.column(round, marks.len(), 0.0));
            }
        }
        ui.button(
            ui.labelled(msg!("close"), close)
                .key(Action::Back)
                .primary(),
        )
    }
}

fn draw_mark(ui: &mut Ui, mark: Mark, cell: Rect) {
    let (centre, radius) = (cell.center(), 0.4 * cell.size().min_element());
    match mark {
        Mark::Cleared(tier, _) => ui.push(Fruit::new(tier, centre, radius)),
        Mark::Lost => {
            for arm in [vec2(0.7, 0.7), vec2(0.7, -0.7)].map(|arm| arm * radius) {
                ui.push(Shape::line(
                    centre - arm,
                    centre + arm,
                    0.34 * radius,
                    DANGER,
                ));
            }
        }
        Mark::Unplayed => {
            let square = cell.middle(1.5 * radius, 1.5 * radius);
            ui.push(Shape::rounded(square, 0.3 * radius, DIM.alpha(0.18)));
        }
    }
}
