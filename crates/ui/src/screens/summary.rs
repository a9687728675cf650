//! How a run ended, and what it earned.

use pomona_canvas::{Color, Cue, Mood, Rect, TextStyle};
use pomona_rules::{Banked, Command, Mode, Outcome, Run, TICKS_PER_SECOND};

use super::scenery::rays;
use super::{attempt, hand, run_name, still_life};
use crate::ScreenId;
use crate::game::Game;
use crate::kit::layout::Cut;
use crate::kit::theme::{AMBER, CYAN, DANGER, DIM, GOLD, INK, LIME, VIOLET};
use crate::kit::{Action, Button, Icon, Ui, ease, number};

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
        let (headline, cause, color) = verdict(run, &summary);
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
        still_life::draw(ui, run.bucket(), picture.inset_xy(14.0, 4.0));
        ui.heading(headline, title, 54.0, color);
        ui.text(
            &format!("{cause} · {}", run_name(run)),
            subtitle,
            TextStyle::body(19.0, DIM).centered(),
        );
        figures(ui, run, &summary, game.career.banked(), tallied, page);
        if let Some(cards) = cards {
            hand::show(ui, run, cards, &[]);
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

fn verdict(run: &Run, summary: &pomona_rules::Summary) -> (&'static str, String, Color) {
    let place = run
        .round()
        .map_or(String::new(), |round| format!(" in round {}", round.number));
    match summary.outcome {
        Some(Outcome::Won) => ("A full harvest!", "Every quota met".to_owned(), GOLD),
        Some(Outcome::Overflow) => ("Overflow!", format!("The bucket spilled{place}"), DANGER),
        Some(Outcome::Quota) => {
            let short = run
                .round()
                .map_or(0, |round| round.quota.saturating_sub(round.score));
            (
                "Quota missed",
                format!("{} short{place}", number(short)),
                AMBER,
            )
        }
        Some(Outcome::Stopped) | None => ("Run over", format!("Given up{place}"), VIOLET),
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
    let boast = match banked {
        Banked {
            stake_unlocked: Some(stake),
            ..
        } => format!("Stake {} unlocked", stake + 1),
        Banked { new_best: true, .. } => "New best".to_owned(),
        Banked {
            daily_record: true, ..
        } => "The day's record".to_owned(),
        _ => String::new(),
    };
    ui.caption("Score", top.cut_left(100.0), CYAN);
    ui.text(
        &boast.to_uppercase(),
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
        &number(score),
        inside.cut_top(unit * 2.4),
        (unit * 1.9).min(84.0),
        GOLD,
    );
    reward(ui, summary, tallied, inside.cut_bottom(unit * 1.3));
    ui.rule(inside.cut_top(unit * 0.4), DIM);
    ui.rule(inside.cut_bottom(unit * 0.4), DIM);

    let seconds = summary.ticks / TICKS_PER_SECOND;
    let tiers = &run.content().fruit().tier;
    let mut entries = vec![
        ("Merges", number(summary.merges.into())),
        ("Drops", number(summary.drops.into())),
        ("Longest chain", number(summary.best_chain.into())),
        ("Best merge", number(summary.best_merge)),
        (
            "Largest fruit",
            tiers
                .get(usize::from(summary.best_tier))
                .map(|tier| tier.name.clone())
                .unwrap_or_default(),
        ),
        ("Time", format!("{}:{:02}", seconds / 60, seconds % 60)),
    ];
    if summary.mode != Mode::Classic {
        entries.extend([
            ("Rounds cleared", summary.rounds_cleared.to_string()),
            ("Fusions", summary.fusions.len().to_string()),
        ]);
    }
    for (index, (name, value)) in entries.iter().enumerate() {
        ui.entry(
            name,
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
            "Practice banks no gold and sets no records."
        } else {
            "Play a Harvest to earn gold for the Nursery."
        };
        return ui.text(note, row, TextStyle::body(17.0, DIM).centered());
    }
    let (said, style) = (
        format!(
            "+{} gold for the Nursery",
            (summary.gold as f32 * tallied).round()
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
    if ui.button(Button::new("Title", cell(0)).key(Action::Back)) {
        game.go(ScreenId::Title);
    }
    if ui.button(Button::new("Copy seed", cell(1)).tip(&summary.seed.to_string())) {
        game.copy_seed(summary.seed);
    }
    if ui.button(Button::new("Nursery", cell(2)).accent(LIME)) {
        game.go(ScreenId::Nursery);
    }
    let again = Button::new("Play again", cell(3))
        .key(Action::Reroll)
        .guarded();
    if ui.button(if can_go_on { again } else { again.primary() }) {
        game.restart();
    }
    let go_on = Button::new("Go on", cell(4))
        .primary()
        .guarded()
        .tip("Play on without end. The win is already yours.");
    if can_go_on && ui.button(go_on) && attempt(ui, game, Command::GoOn, Cue::RoundStart).is_some()
    {
        game.go(ScreenId::Shop);
    }
}
