//! How a run ended, and what it earned.

mod daily_result;
mod feats;
mod figures;
mod shares;

use pomona_canvas::{Color, Cue, Mood, Rect, TextStyle};
use pomona_locale::{Locale, Message, msg, t};
use pomona_rules::{Command, Mode, Outcome, Run};

use self::daily_result::DailyResult;
use self::shares::Shares;
use super::scenery::rays;
use super::{attempt, bucket_preview, run_name};
use crate::game::Game;
use crate::kit::layout::Cut;
use crate::kit::theme::{AMBER, DANGER, DIM, GOLD, LIME, PINK, VIOLET};
use crate::kit::{Action, Ui, ease};
use crate::{Request, ScreenId, Shortcut};

/// Seconds over which the score counts up.
const TALLY: f32 = 1.0;
const TALLY_SOUNDS: f32 = 14.0;
const GAP: f32 = 12.0;
/// In less width the bucket gives its place to the cards.
const THREE_COLUMNS: f32 = 1100.0;

#[derive(Default)]
pub(crate) struct Summary {
    shown_for: f32,
    shares: Shares,
    /// Open over the page, once it has been copied.
    daily_result: Option<DailyResult>,
}

struct Layout {
    title: Rect,
    subtitle: Rect,
    bucket: Option<Rect>,
    figures: Rect,
    cards: Option<Rect>,
    feats: Rect,
    buttons: Rect,
}

impl Layout {
    fn new(ui: &Ui, has_cards: bool) -> Layout {
        let tall = ui.tall();
        let widest = if has_cards { f32::MAX } else { 1060.0 };
        let mut page = ui.page().middle(widest, if tall { 1500.0 } else { 700.0 });
        let title = page.cut_top(page.height().min(700.0) * 0.095);
        let subtitle = page.cut_top(36.0).split_top(24.0).0;
        let buttons = page.cut_bottom(if tall { 132.0 } else { 52.0 });
        page.cut_bottom(GAP);
        let feats = page.cut_bottom(feats::height(ui, page.width()));
        page.cut_bottom(GAP / 3.0);
        let (width, height) = (page.width(), page.height());
        let (cards, bucket) = match (has_cards, tall) {
            (false, true) => (None, Some(page.cut_top(0.55 * height))),
            (false, false) => (None, Some(page.cut_left(0.36 * width))),
            (true, true) => (
                Some(page.cut_bottom(0.54 * height).split_top(GAP).1),
                Some(page.cut_left(0.42 * width)),
            ),
            (true, false) if width >= THREE_COLUMNS => (
                Some(page.cut_right(0.52 * width).split_left(GAP).1),
                Some(page.cut_left(0.2 * width)),
            ),
            (true, false) => (Some(page.cut_right(0.62 * width).split_left(GAP).1), None),
        };
        Layout {
            title,
            subtitle,
            bucket,
            figures: page,
            cards,
            feats,
            buttons,
        }
    }
}

impl Summary {
    pub(crate) fn show(&mut self, ui: &mut Ui, game: &mut Game) {
        let copied = self.daily_result.take();
        ui.behind(copied.is_some(), |ui| self.show_page(ui, game));
        let Some(copied) = copied else { return };
        if copied.show(ui) {
            ui.focus(msg!("daily-share"));
        } else {
            self.daily_result = Some(copied);
        }
    }

    fn show_page(&mut self, ui: &mut Ui, game: &mut Game) {
        let Some(session) = game.career.session() else {
            return;
        };
        let (run, tallied) = (session.run(), self.tally(ui));
        let summary = run.summary();
        let (headline, cause, color) = verdict(ui.locale, run, &summary);
        let layout = Layout::new(ui, !run.slots().is_empty() || !run.pockets().is_empty());
        if summary.won {
            ui.frame().backdrop.mood = Mood::Dawn;
            rays(
                ui,
                layout.bucket.unwrap_or(layout.title).center(),
                420.0,
                GOLD,
            );
        }
        if let Some(picture) = layout.bucket {
            bucket_preview::draw(ui, run.bucket(), picture.split_right(GAP).1);
        }
        ui.heading(&ui.locale.text(headline), layout.title, 54.0, color);
        ui.text(
            &format!("{cause} · {}", run_name(ui.locale, run)),
            layout.subtitle,
            TextStyle::body(19.0, DIM).centered(),
        );
        let banked = game.career.banked().unwrap_or_default();
        figures::show(ui, session, &summary, banked, tallied, layout.figures);
        if let Some(cards) = layout.cards {
            self.shares.show(ui, run, tallied, cards);
        }
        feats::show(ui, game, layout.feats);
        self.daily_result = show_buttons(ui, game, &summary, layout.buttons);
    }

    /// How much of the score shows so far, from 0 to 1.
    fn tally(&mut self, ui: &mut Ui) -> f32 {
        let before = self.shown_for;
        ui.run_clock(&mut self.shown_for, TALLY);
        let progress = self.shown_for / TALLY;
        if (before / TALLY * TALLY_SOUNDS).floor() < (progress * TALLY_SOUNDS).floor() {
            ui.cue(Cue::Tally { progress });
        }
        ease::out_cubic(progress)
    }
}

/// The headline, the cause and their colour.
fn verdict(locale: Locale, run: &Run, summary: &pomona_rules::Summary) -> (Message, String, Color) {
    let (round, short) = run.round().map_or((0, 0), |round| {
        (round.number, round.quota.saturating_sub(round.score))
    });
    match summary.outcome {
        Some(Outcome::Won) if summary.challenge.is_some() => {
            (msg!("challenge-won"), t!(locale, "summary-won-cause"), GOLD)
        }
        Some(Outcome::Won) => (msg!("summary-won"), t!(locale, "summary-won-cause"), GOLD),
        Some(Outcome::Overflow) => (
            msg!("summary-overflow"),
            t!(locale, "summary-overflow-cause", round),
            DANGER,
        ),
        Some(Outcome::Quota) => (
            msg!("summary-quota"),
            t!(locale, "summary-quota-cause", short, round),
            AMBER,
        ),
        Some(Outcome::Stopped) | None => (
            msg!("summary-stopped"),
            t!(locale, "summary-stopped-cause", round),
            VIOLET,
        ),
    }
}

/// Returns a Daily's result, if the player has copied it.
fn show_buttons(
    ui: &mut Ui,
    game: &mut Game,
    summary: &pomona_rules::Summary,
    row: Rect,
) -> Option<DailyResult> {
    let can_go_on = game
        .run()
        .is_some_and(|run| run.check(&Command::GoOn).is_ok());
    let (ways_on, is_stacked) = (1 + usize::from(can_go_on), ui.tall());
    let cell = |index| match index {
        0..3 if is_stacked => row.row(0, 2, 12.0).column(index, 3, 12.0),
        _ if is_stacked => row.row(1, 2, 12.0).column(index - 3, ways_on, 12.0),
        _ => row.column(index, 3 + ways_on, 12.0),
    };
    if ui.button(
        ui.labelled(msg!("summary-title"), cell(0))
            .key(Action::Back),
    ) {
        game.go(ScreenId::Title);
    }
    let mut copied = None;
    if let Mode::Daily(_) = summary.mode {
        let share = ui.labelled(msg!("daily-share"), cell(1));
        if ui.button(share.accent(PINK).lit(true)) {
            copied = game.run().and_then(|run| DailyResult::of(ui.locale, run));
            game.requests
                .extend(copied.as_ref().map(|it| Request::Copy(it.text())));
            ui.reset_focus();
        }
    } else if ui.button(
        ui.labelled(msg!("menu-copy-seed"), cell(1))
            .tip(summary.seed.to_string()),
    ) || ui.shortcut(Shortcut::Copy)
    {
        game.copy_seed(summary.seed);
    }
    if ui.button(ui.labelled(msg!("menu-nursery"), cell(2)).accent(LIME)) {
        game.go(ScreenId::Nursery);
    }
    let again = ui
        .labelled(msg!("summary-again"), cell(3))
        .key(Action::Reroll)
        .guarded();
    if ui.button(if can_go_on { again } else { again.primary() }) {
        game.restart();
    }
    let go_on = ui
        .labelled(msg!("summary-go-on"), cell(4))
        .primary()
        .guarded()
        .tip(t!(ui.locale, "summary-go-on-help"));
    if can_go_on && ui.button(go_on) && attempt(ui, game, Command::GoOn, Cue::RoundStart).is_some()
    {
        game.go(ScreenId::Shop);
    }
    copied
}
