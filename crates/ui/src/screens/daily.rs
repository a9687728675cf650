//! The dialog that gives the Daily's rules before it is started.

use std::ops::ControlFlow;

use pomona_canvas::{Rect, TextStyle};
use pomona_describe::{Describer, Localized, Named};
use pomona_locale::{msg, t};
use pomona_rules::{Date, Mode, Records, Run};

use crate::cards::Face;
use crate::game::Game;
use crate::kit::layout::Cut;
use crate::kit::theme::{DIM, GOLD, INK, PINK};
use crate::kit::{Action, Id, Tip, Ui};

const PROSE: TextStyle = TextStyle::body(18.0, INK)
    .centered()
    .wrapped()
    .min_size(10.0);

/// Today's run as it would begin, which is where the rules are read from.
pub(super) struct DailyRules(Box<Run>);

impl DailyRules {
    pub(super) fn new(game: &mut Game) -> Option<DailyRules> {
        let setup = game.setup(Mode::Daily(game.today()), None);
        let run = Run::new(game.content.clone(), setup);
        let run = run.inspect_err(|error| game.notify(error.localized(game.locale)));
        Some(DailyRules(Box::new(run.ok()?)))
    }

    /// Breaks once the player has started the run or turned back.
    pub(super) fn show(&self, ui: &mut Ui, game: &mut Game) -> ControlFlow<()> {
        let (locale, run) = (ui.locale, &self.0);
        let Mode::Daily(date) = run.setup().mode else {
            return ControlFlow::Break(());
        };
        let title = t!(locale, "menu-daily-of", date = date.to_string());
        let cards_height = if run.slots().is_empty() { 0.0 } else { 110.0 };
        let mut body = ui.dialog(&title, 640.0, 510.0 + cards_height, PINK);
        let buttons = body.cut_bottom(52.0);
        let records = game.profile().records();
        let standing = match records.scores.dailies.get(&date) {
            Some(_) => t!(locale, "daily-tried"),
            None if run.is_practice() => t!(locale, "summary-practice"),
            None => t!(locale, "daily-first"),
        };
        ui.text(&standing, body.cut_bottom(44.0), PROSE.color(GOLD));
        draw_target(ui, records, date, body.cut_bottom(98.0).split_top(12.0).1);
        ui.text(
            &t!(locale, "daily-same"),
            body.cut_top(46.0),
            PROSE.color(DIM),
        );
        self.draw_figures(ui, body.cut_bottom(64.0));
        self.draw_kit(ui, body, cards_height);

        let back = ui.labelled(msg!("back"), buttons.column(0, 2, 16.0));
        let back = ui.button(back.key(Action::Back));
        let mut start = ui.labelled(msg!("setup-start"), buttons.column(1, 2, 16.0));
        if run.is_practice() {
            start = start.caption(t!(locale, "setup-start-practice"));
        }
        // The one try that counts must not begin with the second half of a double click.
        if ui.button(start.primary().guarded()) {
            game.offer(run.setup().clone());
        } else if !back {
            return ControlFlow::Continue(());
        }
        ControlFlow::Break(())
    }

    fn draw_kit(&self, ui: &mut Ui, mut area: Rect, cards_height: f32) {
        let (content, held) = (self.0.content(), self.0.slots());
        let cards = area.cut_bottom(cards_height).inset_xy(0.0, 4.0);
        for (index, card) in held.iter().enumerate() {
            let rect = cards.column(index, held.len(), 12.0);
            let face = Face::of(content, card.card);
            let response = ui.control(
                Id::new("daily-card").nth(index),
                &face.name(ui.locale),
                rect,
            );
            face.summary(ui, rect);
            ui.focus_ring(rect, 14.0, response.glow, face.accent());
            if response.hot {
                ui.tooltip(rect, face.tip(ui.locale));
            }
        }
        let mut area = area.middle(f32::MAX, 92.0);
        let kit = self.0.setup().kit.as_deref();
        if let Some(kit) = kit.and_then(|id| content.find_kit(id).ok()) {
            let name = kit.name_in(ui.locale);
            let line = Describer::new(ui.locale, content).kit(kit);
            // Keys cannot point at a keyword, so they get all of them in a tip.
            if ui.control("daily-kit", &name, area).hot && ui.device().has_keys() {
                ui.focus_ring(area, 14.0, 1.0, GOLD);
                ui.tooltip(area, Tip::new(&*name, &line).accent(GOLD));
            }
            ui.heading(&name, area.cut_top(36.0), 26.0, GOLD);
            ui.prose(&line, area, PROSE);
        }
    }

    fn draw_figures(&self, ui: &mut Ui, area: Rect) {
        let (locale, run) = (ui.locale, &self.0);
        let Some(round) = run.round() else { return };
        let figures = [
            (msg!("daily-slots"), locale.number(run.slot_count())),
            (msg!("daily-quota"), locale.number(round.quota)),
            (msg!("daily-coins"), locale.number(run.coins())),
            (msg!("daily-drops"), locale.number(round.drops)),
        ];
        for (index, (name, value)) in figures.into_iter().enumerate() {
            let cell = area.row(index / 2, 2, 0.0).column(index % 2, 2, 40.0);
            ui.entry(&locale.text(name), &value, cell, INK);
        }
    }
}

/// Today's try if there is one, or else the best of an earlier day under the same rules.
fn draw_target(ui: &mut Ui, records: &Records, today: Date, panel: Rect) {
    let (locale, scores) = (ui.locale, &records.scores);
    let tried = scores.dailies.get(&today).filter(|it| it.score > 0);
    let (score, source) = if let Some(record) = tried {
        (
            Some(record.score),
            t!(locale, "daily-beat-today", round = record.round),
        )
    } else if let Some((date, record)) = scores.best_daily_before(today) {
        let (date, round) = (date.to_string(), record.round);
        (
            Some(record.score),
            t!(locale, "daily-beat-best", date, round),
        )
    } else if records.old_scores.dailies.is_empty() {
        (None, t!(locale, "daily-beat-none"))
    } else {
        (None, t!(locale, "daily-beat-old"))
    };
    ui.panel(panel, GOLD);
    let mut inside = panel.inset_xy(18.0, 8.0);
    let mut top = inside.cut_top(40.0);
    ui.caption(
        &t!(locale, "daily-beat"),
        top.cut_left(0.4 * top.width()),
        GOLD,
    );
    let score = score.map_or(t!(locale, "records-none"), |score| locale.number(score));
    ui.text(
        &score,
        top,
        TextStyle::display(32.0, INK)
            .right()
            .gradient(GOLD)
            .min_size(12.0),
    );
    ui.text(&source, inside, TextStyle::body(16.0, DIM).min_size(8.0));
}
