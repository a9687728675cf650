//! What each held card did for the run, in rows that can be compared.

use pomona_canvas::{Color, Rect, Shape, TextStyle};
use pomona_locale::{Locale, t};
use pomona_rules::effects::Takings;
use pomona_rules::{CardId, HeldCard, Holding, Run};

use crate::cards::Face;
use crate::figures;
use crate::kit::Ui;
use crate::kit::layout::Cut;
use crate::kit::theme::{DIM, GOLD, INK, PINK};
use crate::screens::hand;

const LOWEST_ROW: f32 = 46.0;
const TALLEST_ROW: f32 = 104.0;
const GAP: f32 = 4.0;
const TALLEST_CREDIT: f32 = 28.0;
const SMALL_PRINT: TextStyle = TextStyle::body(16.0, DIM).min_size(8.0);

/// What one card or graft is credited with.
enum Credit {
    /// The points that the score would have lost without its steps.
    Share(u64),
    /// It adds no step to a score.
    Deeds(Takings),
    /// Neither does it fire: it holds for as long as it is held.
    Standing,
    /// Copies share their earnings, which stand at the first of them.
    CountedIn {
        slot: usize,
    },
    Unused,
}

impl Credit {
    /// `place` is 0 for the card in `holding`, and 1 for its graft.
    fn of(run: &Run, card: CardId, holding: Holding, place: usize) -> Credit {
        let Holding::Slot(slot) = holding else {
            return Credit::Unused;
        };
        let mut slots = run.slots().iter().enumerate();
        let first = slots.find_map(|(slot, held)| {
            Some((slot, held.effects().position(|(other, _)| other == card)?))
        });
        let card = run.content().card(card);
        let takings = run.hand().earnings(&card.id).run;
        match first {
            Some(first) if first != (slot.into(), place) => Credit::CountedIn { slot: first.0 },
            _ if card.effect.scores() => Credit::Share(takings.points),
            _ if card.effect.rules().next().is_some() => Credit::Deeds(takings),
            _ => Credit::Standing,
        }
    }
}

#[derive(Default)]
pub(super) struct Shares {
    page: usize,
}

impl Shares {
    /// `tallied` is how far the bars have grown.
    pub(super) fn show(&mut self, ui: &mut Ui, run: &Run, tallied: f32, panel: Rect) {
        let locale = ui.locale;
        ui.panel(panel, PINK);
        let mut inside = panel.inset_xy(16.0, 12.0);
        let (caption, label) = inside.cut_top(26.0).split_left(0.4 * inside.width());
        ui.caption(&t!(locale, "summary-cards"), caption, PINK);
        let style = SMALL_PRINT.color(GOLD).right();
        ui.text(&t!(locale, "summary-share"), label, style);
        let help = t!(locale, "summary-share-help");
        let height = SMALL_PRINT.measure_wrapped(&help, inside.width()).y + 1.0;
        ui.text(&help, inside.cut_bottom(height), SMALL_PRINT.wrapped());
        inside = inside.inset_xy(0.0, 4.0);

        let slots = (0..=u8::MAX).map(Holding::Slot).zip(run.slots());
        let pockets = (0..=u8::MAX).map(Holding::Pocket).zip(run.pockets());
        let held: Vec<_> = slots.chain(pockets).collect();
        let rows_in = |area: Rect| (((area.height() + GAP) / (LOWEST_ROW + GAP)) as usize).max(1);
        let pager = (held.len() > rows_in(inside)).then(|| inside.cut_bottom(38.0));
        let rows = rows_in(inside).min(held.len());
        let area = inside.split_top(rows as f32 * (TALLEST_ROW + GAP)).0;
        let pages = held.len().div_ceil(rows);
        self.page = self.page.min(pages - 1);
        let shown = held.iter().skip(self.page * rows).take(rows);
        let shown: Vec<_> = (0..rows)
            .zip(shown)
            .map(|(row, &(holding, held))| Row::new(run, holding, held, area.row(row, rows, GAP)))
            .collect();
        // The lines are in the tooltips too, so they are written out only if all of them fit.
        let with_lines = shown.iter().all(|row| row.has_room_for_line(locale));
        for row in shown {
            row.show(ui, run, tallied, with_lines);
        }
        if let Some(row) = pager {
            ui.pager(&mut self.page, pages, row.split_top(GAP).1, PINK);
        }
    }
}

struct Row<'a> {
    face: Face<'a>,
    holding: Holding,
    held: &'a HeldCard,
    rect: Rect,
    picture: Rect,
    words: Rect,
}

impl<'a> Row<'a> {
    fn new(run: &'a Run, holding: Holding, held: &'a HeldCard, rect: Rect) -> Row<'a> {
        let mut inside = rect.inset_xy(6.0, 1.0);
        Row {
            face: Face::held(run, held, holding),
            holding,
            held,
            rect,
            picture: inside.cut_left((1.3 * inside.height()).min(0.17 * inside.width())),
            words: inside.inset_xy(8.0, 0.0),
        }
    }

    /// The height of the names and credits of the card and its graft.
    fn credits_height(&self) -> f32 {
        (TALLEST_CREDIT * self.held.effects().count() as f32).min(self.words.height())
    }

    fn line_height(&self, locale: Locale) -> f32 {
        let line = self.face.line(locale);
        SMALL_PRINT.measure_wrapped(&line, self.words.width()).y + 1.0
    }

    fn has_room_for_line(&self, locale: Locale) -> bool {
        self.credits_height() + self.line_height(locale) <= self.words.height()
    }

    fn show(&self, ui: &mut Ui, run: &Run, tallied: f32, with_line: bool) {
        let (locale, face, rect) = (ui.locale, &self.face, self.rect);
        let response = ui.control(hand::id(self.holding), &face.name(locale), rect);
        ui.push(Shape::rounded(rect, 12.0, face.accent().alpha(0.08)));
        ui.focus_ring(rect, 12.0, response.glow, face.accent());
        if response.hot {
            ui.tooltip(rect, face.tip(locale));
        }
        face.likeness(ui, self.picture);

        let line_height = with_line.then(|| self.line_height(locale));
        let height = self.credits_height() + line_height.unwrap_or(0.0);
        let mut block = self.words.middle(f32::MAX, height);
        for (place, (card, _)) in self.held.effects().enumerate() {
            let own = Face::of(run.content(), card);
            let mut row = block.cut_top(self.credits_height() / self.held.effects().count() as f32);
            let (name, size) = match place {
                0 => (own.name(locale).into_owned(), 18.0),
                _ => (t!(locale, "summary-graft", name = own.name(locale)), 16.0),
            };
            let style = TextStyle::display(size, own.accent().lighten(0.45)).min_size(8.0);
            ui.text(&name, row.cut_left(0.39 * row.width()), style);
            let credit = Credit::of(run, card, self.holding, place);
            draw_credit(ui, &credit, run.score(), own.accent(), tallied, row);
            if let Some(height) = line_height.filter(|_| place == 0) {
                ui.prose(
                    &face.line(locale),
                    block.cut_top(height),
                    SMALL_PRINT.wrapped(),
                );
            }
        }
    }
}

fn draw_credit(
    ui: &mut Ui,
    credit: &Credit,
    score: u64,
    color: Color,
    tallied: f32,
    mut line: Rect,
) {
    let locale = ui.locale;
    let words = match *credit {
        Credit::Share(points) => {
            let share = (points as f64 / score.max(1) as f64).min(1.0) as f32;
            let style = TextStyle::display(18.0, GOLD).right().min_size(8.0);
            let (figure, lost) = (line.cut_right(54.0), line.cut_right(76.0));
            ui.text(&percent(locale, share), figure, style);
            ui.text(&figures::short(locale, points), lost, SMALL_PRINT.right());
            let bar = line.middle(line.width() - 8.0, 12.0);
            return ui.bar(bar, share * tallied, color);
        }
        Credit::Deeds(Takings { firings: 0, .. }) => t!(locale, "summary-never-fired"),
        Credit::Deeds(Takings {
            firings, merges: 0, ..
        }) => t!(locale, "summary-fired", firings),
        Credit::Deeds(Takings {
            firings, merges, ..
        }) => t!(locale, "summary-led-to", firings, merges),
        Credit::Standing => t!(locale, "summary-standing"),
        Credit::CountedIn { slot } => t!(locale, "summary-counted-in", number = slot + 1),
        Credit::Unused => t!(locale, "summary-unused"),
    };
    ui.text(&words, line, SMALL_PRINT.color(INK).right());
}

fn percent(locale: Locale, share: f32) -> String {
    match (100.0 * share).round() as u32 {
        0 if share > 0.0 => t!(locale, "summary-under-a-percent"),
        percent => t!(locale, "summary-percent", percent),
    }
}
