//! How a run ended, and what it earned.

use pomona_canvas::{Color, Cue, Mood, Rect, TextStyle};
use pomona_describe::Describer;
use pomona_locale::{Locale, Message, msg, t};
use pomona_rules::effects::Tier;
use pomona_rules::{Banked, Command, Mode, Outcome, Run, TICKS_PER_SECOND};

use super::scenery::rays;
use super::{attempt, bucket_preview, hand, run_name};
use crate::ScreenId;
use crate::game::Game;
use crate::kit::layout::Cut;
use crate::kit::theme::{AMBER, CYAN, DANGER, DIM, GOLD, INK, LIME, VIOLET};
use crate::kit::{Action, Icon, Ui, ease};

/// Seconds over which the score counts up.
const TALLY: f32 = 1.0;
const TALLY_SOUNDS: f32 = 14.0;

#[derive(Default)]
pub(crate) struct Summary {
    shown_for: f32,
}

impl Summary {
    pub(crate) fn show(&mut self, ui: &mut Ui, game: &mut Game) {
        let Some(run) = game.run() else { return };
        let tallied = self.tally(ui);
        let summary = run.summary();
        let (headline, cause, color) = verdict(ui.locale, run, &summary);
        if summary.won {
            ui.frame().backdrop.mood = Mood::Dawn;
        }
        let tall = ui.tall();
        let mut page = ui.page().middle(1060.0, if tall { 1500.0 } else { 700.0 });
        let title = page.cut_top(page.height().min(700.0) * 0.095);
        let subtitle = page.cut_top(36.0).split_top(24.0).0;
        let buttons = page
            .cut_bottom(if tall { 146.0 } else { 66.0 })
            .split_top(14.0)
            .1;
        let has_cards = hand::first(run).is_some();
        let cards = has_cards.then(|| {
            page.cut_bottom((page.height() * 0.22).min(160.0))
                .split_top(8.0)
                .1
        });
        let picture = if tall {
            page.cut_top(page.height() * 0.55)
        } else {
            page.cut_left(page.width() * 0.36)
        };
        if summary.won {
            rays(ui, picture.center(), 420.0, GOLD);
        }
        bucket_preview::draw(ui, run.bucket(), picture.inset_xy(14.0, 4.0));
        ui.heading(&ui.locale.text(headline), title, 54.0, color);
        ui.text(
            &format!("{cause} · {}", run_name(ui.locale, run)),
            subtitle,
            TextStyle::body(19.0, DIM).centered(),
        );
        figures(ui, run, &summary, game.career.banked(), tallied, page);
        if let Some(cards) = cards {
            hand::show(ui, run, cards, Some(|earnings| earnings.run));
        }
        show_buttons(ui, game, &summary, buttons);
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

fn figures(
    ui: &mut Ui,
    run: &Run,
    summary: &pomona_rules::Summary,
    banked: Option<Banked>,
    tallied: f32,
    panel: Rect,
) {
    ui.panel(panel, CYAN);
    let mut inside = panel.inset_xy(24.0, 14.0);
    let unit = inside.height() / 10.0;
    let banked = banked.unwrap_or_default();
    let mut top = inside.cut_top(unit * 0.8);
    let achievement = match banked {
        Banked {
            stake_unlocked: Some(stake),
            ..
        } => t!(ui.locale, "summary-stake-unlocked", number = stake + 1),
        Banked { new_best: true, .. } => t!(ui.locale, "summary-new-best"),
        Banked {
            daily_record: true, ..
        } => t!(ui.locale, "summary-daily-record"),
        _ => String::new(),
    };
    ui.caption(&t!(ui.locale, "summary-score"), top.cut_left(100.0), CYAN);
    ui.text(
        &achievement.to_uppercase(),
        top,
        TextStyle::display(16.0, LIME)
            .right()
            .tracking(0.12)
            .glow(LIME.alpha(0.4)),
    );
    let score = if tallied < 1.0 {
        (summary.score as f64 * f64::from(tallied)) as u64
    } else {
        summary.score
    };
    ui.heading(
        &ui.locale.number(score),
        inside.cut_top(unit * 2.4),
        (unit * 1.9).min(84.0),
        GOLD,
    );
    reward(ui, summary, tallied, inside.cut_bottom(unit * 1.3));
    ui.rule(inside.cut_top(unit * 0.4), DIM);
    ui.rule(inside.cut_bottom(unit * 0.4), DIM);

    let seconds = summary.ticks / TICKS_PER_SECOND;
    let mut entries = vec![
        (msg!("figure-merges"), ui.locale.number(summary.merges)),
        (msg!("figure-drops"), ui.locale.number(summary.drops)),
        (
            msg!("figure-longest-chain"),
            ui.locale.number(summary.best_chain),
        ),
        (
            msg!("figure-best-merge"),
            ui.locale.number(summary.best_merge),
        ),
        (
            msg!("figure-largest-fruit"),
            Tier::new(summary.best_tier)
                .map(|tier| Describer::new(ui.locale, run.content()).fruit(tier))
                .unwrap_or_default(),
        ),
        (
            msg!("figure-time"),
            format!("{}:{:02}", seconds / 60, seconds % 60),
        ),
    ];
    if summary.mode.has_rounds() {
        entries.extend([
            (
                msg!("figure-rounds-cleared"),
                summary.rounds_cleared.to_string(),
            ),
            (msg!("figure-fusions"), summary.fusions.len().to_string()),
        ]);
    }
    for (index, (name, value)) in entries.iter().enumerate() {
        ui.entry(
            &ui.locale.text(*name),
            value,
            inside
                .row(index / 2, entries.len() / 2, 0.0)
                .column(index % 2, 2, 36.0),
            INK,
        );
    }
}

fn reward(ui: &mut Ui, summary: &pomona_rules::Summary, tallied: f32, row: Rect) {
    if summary.practice || summary.mode == Mode::Classic {
        let note = if summary.practice {
            t!(ui.locale, "summary-practice")
        } else {
            t!(ui.locale, "summary-classic")
        };
        return ui.text(&note, row, TextStyle::body(17.0, DIM).centered());
    }
    let (said, style) = (
        t!(
            ui.locale,
            "summary-gold",
            gold = (summary.gold as f32 * tallied).round() as u32
        ),
        TextStyle::display(24.0, GOLD),
    );
    let mut row = row.middle(style.measure(&said).x + 42.0, row.height());
    ui.icon(Icon::Gold, row.cut_left(40.0).at(0.35, 0.5), 13.0, GOLD);
    ui.text(&said, row, style);
}

fn show_buttons(ui: &mut Ui, game: &mut Game, summary: &pomona_rules::Summary, row: Rect) {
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
    if ui.button(
        ui.labelled(msg!("menu-copy-seed"), cell(1))
            .tip(summary.seed.to_string()),
    ) {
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
}
