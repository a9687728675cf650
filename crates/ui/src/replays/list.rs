//! The recorded runs, a page at a time, over the rule that says which are kept.

use pomona_canvas::{Color, Cue, Face, Fruit, Rect, TextStyle};
use pomona_locale::{Message, msg, t};
use pomona_rules::{Date, Mode, Outcome, ReplayHeader};

use super::ReplayEntry;
use crate::figures::clock_time;
use crate::game::Game;
use crate::kit::layout::Cut;
use crate::kit::theme::{AMBER, CYAN, DANGER, DIM, GOLD, INK, LIME};
use crate::kit::{Id, Ui};
use crate::{Request, ScreenId};

const ROW: Id = Id::new("replays-row");
const ROW_HEIGHT: f32 = 64.0;
const GAP: f32 = 8.0;
const WIDEST: f32 = 920.0;

#[derive(Default)]
pub(super) struct List {
    entries: Vec<ReplayEntry>,
    rule: String,
    page: usize,
    /// The entries arrive after the screen has opened, when the focus is already on CLOSE.
    wants_focus: bool,
}

impl List {
    pub(super) fn set(&mut self, entries: Vec<ReplayEntry>, rule: &str) {
        self.wants_focus = !entries.is_empty();
        (self.entries, self.rule) = (entries, rule.to_owned());
    }

    pub(super) fn show(&mut self, ui: &mut Ui, game: &mut Game) {
        let mut body = ui.body().middle(WIDEST, f32::MAX);
        if !self.rule.is_empty() {
            ui.text(
                &self.rule,
                body.cut_bottom(44.0),
                TextStyle::body(16.0, DIM).centered().wrapped(),
            );
        }
        let pager = body.cut_bottom(42.0);
        let rows = ((body.height() / (ROW_HEIGHT + GAP)) as usize).max(1);
        let pages = self.entries.len().div_ceil(rows);
        self.page = self.page.min(pages.saturating_sub(1));

        if std::mem::take(&mut self.wants_focus) {
            ui.focus(ROW.nth(self.page * rows));
        }
        if self.entries.is_empty() {
            show_empty(ui, body);
        }
        for (index, entry) in self
            .entries
            .iter()
            .enumerate()
            .skip(self.page * rows)
            .take(rows)
        {
            let row = body.cut_top(ROW_HEIGHT);
            body.cut_top(GAP);
            if show_row(ui, index, &entry.header, row) {
                ui.cue(Cue::Confirm);
                game.request(Request::LoadReplay(entry.id.clone()));
            }
        }
        if ui.pager(&mut self.page, pages, pager, CYAN) {
            ui.request_frame();
        }
        if ui.header(&t!(ui.locale, "replays-title"), CYAN, msg!("close")) {
            game.go(ScreenId::Title);
        }
    }
}

fn show_empty(ui: &mut Ui, body: Rect) {
    let mut block = body.middle(520.0, 230.0);
    let centre = block.cut_top(140.0).center();
    ui.push(Fruit {
        face: Face::Asleep,
        ..Fruit::new(7, centre, 58.0)
    });
    ui.text(
        &t!(ui.locale, "replays-empty"),
        block.cut_top(44.0),
        TextStyle::display(30.0, INK).centered(),
    );
    ui.text(
        &t!(ui.locale, "replays-empty-help"),
        block,
        TextStyle::body(18.0, DIM).centered().wrapped(),
    );
}

fn verdict(outcome: Option<Outcome>) -> (Message, Color) {
    match outcome {
        Some(Outcome::Won) => (msg!("replays-won"), LIME),
        Some(Outcome::Quota) => (msg!("replays-quota-missed"), AMBER),
        Some(Outcome::Overflow) => (msg!("replays-overflow"), DANGER),
        Some(Outcome::Stopped) => (msg!("replays-abandoned"), DIM),
        None => (msg!("replays-unfinished"), DIM),
    }
}

/// Says whether it was chosen.
fn show_row(ui: &mut Ui, index: usize, header: &ReplayHeader, rect: Rect) -> bool {
    let locale = ui.locale;
    let label = t!(locale, "replays-row", number = index + 1);
    let response = ui.control(ROW.nth(index), &label, rect);
    let (outcome, colour) = verdict(header.outcome);
    ui.panel(rect, colour);
    ui.focus_ring(rect, 14.0, response.glow, CYAN);

    let with_round = |mode: String| t!(locale, "replays-mode-round", mode, round = header.round);
    let (tier, mode) = match header.mode {
        Mode::Classic => (2, t!(locale, "menu-classic")),
        Mode::Sandbox => (3, t!(locale, "menu-sandbox")),
        Mode::Harvest if header.challenge.is_some() => {
            (6, with_round(t!(locale, "menu-challenge")))
        }
        Mode::Harvest => (5, with_round(t!(locale, "menu-harvest"))),
        Mode::Daily(_) => (4, with_round(t!(locale, "menu-daily"))),
    };
    let mut inside = rect.inset_xy(14.0, 7.0);
    let picture = inside.cut_left(56.0);
    ui.push(Fruit::new(tier, picture.at(0.38, 0.56), 19.0));
    let score = inside.cut_right(0.26 * inside.width());
    ui.text(
        &locale.number(header.score),
        score,
        TextStyle::display(28.0, GOLD).right().min_size(9.0),
    );
    let ending = inside.cut_right(0.26 * inside.width());
    let mut pair = |rect: Rect, (main, colour): (&str, Color), small: &str| {
        let (above, below) = rect.split_top(0.56 * rect.height());
        ui.text(main, above, TextStyle::display(20.0, colour));
        ui.text(small, below, TextStyle::body(16.0, DIM));
    };
    // A bot's run is recorded with no clock.
    let date = match header.id.started {
        0 => t!(locale, "replays-undated"),
        started => Date::from_unix_seconds(started).to_string(),
    };
    let seed = header.seed.to_string();
    let origin = if header.practice {
        t!(locale, "replays-origin-practice", date, seed)
    } else {
        t!(locale, "replays-origin", date, seed)
    };
    pair(inside, (&mode, INK), &origin);
    pair(
        ending,
        (&locale.text(outcome), colour),
        &clock_time(header.time_played()),
    );
    response.activated
}
