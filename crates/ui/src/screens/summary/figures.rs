//! The run's score, its counts and its gold.

use pomona_canvas::{Rect, TextStyle, vec2};
use pomona_describe::Describer;
use pomona_locale::{Locale, Message, msg, t};
use pomona_rules::effects::Tier;
use pomona_rules::{Banked, Mode, Summary};
use pomona_session::Session;

use crate::figures::clock_time;
use crate::kit::layout::Cut;
use crate::kit::theme::{AMBER, CYAN, DIM, GOLD, INK, LIME};
use crate::kit::{Icon, Ui};
use crate::wares::tools;

/// The least width in which the counts stand in two columns.
const TWO_COLUMNS: f32 = 520.0;

/// `tallied` is how much of the score and the gold shows so far.
pub(super) fn show(
    ui: &mut Ui,
    session: &Session,
    summary: &Summary,
    banked: Banked,
    tallied: f32,
    panel: Rect,
) {
    ui.panel(panel, CYAN);
    let mut inside = panel.inset_xy(20.0, 14.0);
    let unit = inside.height() / 10.0;
    let columns = if inside.width() < TWO_COLUMNS { 1 } else { 2 };
    let top = inside.cut_top(24.0);
    let (caption, rest) = top.split_left(80.0);
    ui.caption(&t!(ui.locale, "summary-score"), caption, CYAN);
    let style = TextStyle::display(16.0, LIME).right().tracking(0.08);
    let achievement = achievement(ui.locale, banked).to_uppercase();
    ui.text(&achievement, rest, style.glow(LIME.alpha(0.4)));
    let score = if tallied < 1.0 {
        (summary.score as f64 * f64::from(tallied)) as u64
    } else {
        summary.score
    };
    let room = inside.cut_top(unit * if columns == 1 { 1.6 } else { 2.4 });
    let style = TextStyle::display((0.8 * room.height()).min(84.0), INK).centered();
    let style = style.gradient(GOLD).glow(GOLD.alpha(0.55)).min_size(12.0);
    ui.text(&ui.locale.number(score), room, style);
    // A challenge's first win banks more than the run itself is worth.
    let gold = (summary.gold.max(banked.gold) as f32 * tallied).round() as u32;
    reward(ui, summary, gold, inside.cut_bottom(unit.max(42.0)));
    if !session.run().tools().is_empty() {
        let mut row = inside.cut_bottom(unit.clamp(34.0, 48.0));
        ui.caption(&t!(ui.locale, "summary-tools"), row.cut_left(70.0), AMBER);
        tools::show(ui, session.run(), row, vec2(1.0, 0.5), |_| 0.0);
    }
    ui.rule(inside.cut_top(unit * 0.3), DIM);
    ui.rule(inside.cut_bottom(unit * 0.3), DIM);

    let counts = counts(ui.locale, session, summary);
    for (index, (name, value)) in counts.iter().enumerate() {
        let row = inside.row(index / columns, counts.len() / columns, 0.0);
        let cell = row.column(index % columns, columns, 36.0);
        ui.entry(&ui.locale.text(*name), value, cell, INK);
    }
}

fn achievement(locale: Locale, banked: Banked) -> String {
    match banked.stake_unlocked {
        Some(stake) => t!(locale, "summary-stake-unlocked", number = stake + 1),
        None if banked.new_best => t!(locale, "summary-new-best"),
        None if banked.daily_record => t!(locale, "summary-daily-record"),
        None => String::new(),
    }
}

fn counts(locale: Locale, session: &Session, summary: &Summary) -> Vec<(Message, String)> {
    let describer = Describer::new(locale, session.run().content());
    let largest = Tier::new(summary.best_tier).map(|tier| describer.fruit(tier));
    let mut counts = vec![
        (msg!("figure-merges"), locale.number(summary.merges)),
        (msg!("figure-drops"), locale.number(summary.drops)),
        (
            msg!("figure-longest-chain"),
            locale.number(summary.best_chain),
        ),
        (msg!("figure-best-merge"), locale.number(summary.best_merge)),
        (msg!("figure-largest-fruit"), largest.unwrap_or_default()),
        (msg!("figure-time"), clock_time(session.time_played())),
    ];
    if summary.mode.has_rounds() {
        counts.extend([
            (
                msg!("figure-rounds-cleared"),
                locale.number(summary.rounds_cleared),
            ),
            (
                msg!("figure-fusions"),
                (summary.fusions.iter().filter(|it| !it.is_rank_up()).count()).to_string(),
            ),
        ]);
    }
    counts
}

fn reward(ui: &mut Ui, summary: &Summary, gold: u32, row: Rect) {
    if summary.practice || summary.mode == Mode::Classic {
        let note = if summary.practice {
            t!(ui.locale, "summary-practice")
        } else {
            t!(ui.locale, "summary-classic")
        };
        return ui.text(&note, row, TextStyle::body(17.0, DIM).centered().wrapped());
    }
    let said = t!(ui.locale, "summary-gold", gold);
    let style = TextStyle::display(22.0, GOLD);
    let mut row = row.middle(style.measure(&said).x + 36.0, row.height());
    ui.icon(Icon::Gold, row.cut_left(34.0).at(0.35, 0.5), 12.0, GOLD);
    ui.text(&said, row, style);
}
