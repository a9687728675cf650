//! The score against its goal, and the two tiles of counts.

use std::fmt;

use pomona_canvas::{Color, Cue, Rect, TextStyle, Transform};
use pomona_rules::effects::Motif;
use pomona_rules::{RoundView, Run};

use super::{Watched, titled_panel};
use crate::emblem;
use crate::kit::theme::{CYAN, DANGER, DIM, GOLD, INK, LIME, PINK};
use crate::kit::{Icon, Ui, count, number};
use crate::play::View;
use crate::play::units::settle;

const SECONDS_BETWEEN_TALLIES: f32 = 0.06;
/// With this many drops left and the quota unmet, the count turns red.
const FEW_DROPS: u32 = 5;

#[derive(Default)]
pub(super) struct Goal {
    /// The score on show, which rolls up to the real one.
    rolling: Option<u64>,
    score: Watched,
    until_tally: f32,
    counts: [Watched; 2],
}

struct Tile {
    title: &'static str,
    count: u32,
    motif: Motif,
    colour: Color,
    help: &'static str,
}

impl Goal {
    pub(super) fn show(&mut self, ui: &mut Ui, run: &Run, round: Option<&RoundView>, view: &View) {
        let (score, goal) = round.map_or((run.score(), view.best.unwrap_or(0)), |round| {
            (round.score, round.quota)
        });
        let shown = self.roll(ui, score, goal, view);
        let hop = self.score.watch(score, view).hop(view);
        let (rect, scale) = (view.layout.score, view.layout.scale);
        let met = goal > 0 && shown >= goal;
        let colour = if met { LIME } else { GOLD };

        let inside = titled_panel(ui, rect, "Score", colour, scale);
        let (caption, rest) = inside.split_bottom(22.0 * scale);
        let (bar, figure) = rest.split_bottom(if goal > 0 { 16.0 * scale } else { 0.0 });
        let style = TextStyle::display(50.0 * scale, colour.lighten(0.8))
            .gradient(colour)
            .min_size(10.0);
        let mark = ui.frame().ui.mark();
        ui.text(
            &number(shown),
            figure.split_left(0.92 * figure.width()).0,
            style,
        );
        ui.frame().ui.transform_from(
            mark,
            Transform::scale_about(figure.at(0.0, 0.5), 1.0 + 0.08 * hop),
        );
        if goal > 0 {
            ui.bar(
                bar.inset_xy(0.0, 2.0 * scale),
                progress(shown, goal),
                colour,
            );
        }
        let words = match (round, met) {
            (Some(_), true) => format!("Quota of {} met", number(goal)),
            (Some(_), false) => format!("Quota {}", number(goal)),
            (None, true) => "A new best!".into(),
            (None, false) if view.best.is_none() => format!(
                "Longest chain: {}",
                count(run.bucket().best_chain(), "link")
            ),
            (None, false) if goal == 0 => "Set your first record".into(),
            (None, false) => format!("Best {}", number(goal)),
        };
        ui.text(
            &words,
            caption,
            TextStyle::body(16.0 * scale, if met { LIME } else { INK }).min_size(7.0),
        );
        let help = fmt::from_fn(|f| match round {
            Some(_) => write!(
                f,
                "Reach the quota before the drops run out; the surplus is not kept. The whole run has scored {}.",
                number(run.score())
            ),
            None => f.write_str("Bigger fruit and longer chains score more."),
        });
        ui.explain("hud-score", "Score", rect, help);

        for ((tile, watched), rect) in tiles(run, round)
            .iter()
            .zip(&mut self.counts)
            .zip(view.layout.tiles)
        {
            tile.show(ui, rect, watched.watch(tile.count, view).hop(view), scale);
        }
    }

    fn roll(&mut self, ui: &mut Ui, score: u64, goal: u64, view: &View) -> u64 {
        let shown = self.rolling.get_or_insert(score);
        let behind = score.saturating_sub(*shown);
        let step = (behind as f32 * settle(0.0, 1.0, 7.0, view.seconds)).ceil() as u64;
        *shown = shown.saturating_add(step).min(score);
        self.until_tally -= view.seconds;
        if step > 1 && self.until_tally <= 0.0 {
            self.until_tally = SECONDS_BETWEEN_TALLIES;
            ui.cue(Cue::Tally {
                progress: progress(*shown, goal),
            });
        }
        *shown
    }
}

fn progress(score: u64, goal: u64) -> f32 {
    if goal == 0 {
        0.0
    } else {
        (score as f32 / goal as f32).min(1.0)
    }
}

fn tiles(run: &Run, round: Option<&RoundView>) -> [Tile; 2] {
    let tile = |title, count, motif, colour, help| Tile {
        title,
        count,
        motif,
        colour,
        help,
    };
    match round {
        Some(round) => {
            let short = round.drops_left <= FEW_DROPS && round.score < round.quota;
            let drops = "The fruit left to drop this round. Drops that you do not need are paid for in coins.";
            [
                tile(
                    "Drops left",
                    round.drops_left,
                    Motif::Droplet,
                    if short { DANGER } else { CYAN },
                    drops,
                ),
                tile(
                    "Coins",
                    run.coins(),
                    Motif::Coin,
                    GOLD,
                    "Spent in the shop between rounds. Savings earn a little interest.",
                ),
            ]
        }
        None => [
            tile(
                "Drops",
                run.bucket().drops(),
                Motif::Droplet,
                CYAN,
                "The fruit dropped so far. Classic has no limit.",
            ),
            tile(
                "Merges",
                run.bucket().merges(),
                Motif::Cherry,
                PINK,
                "The pairs merged so far.",
            ),
        ],
    }
}

impl Tile {
    fn show(&self, ui: &mut Ui, rect: Rect, hop: f32, scale: f32) {
        let inside = titled_panel(ui, rect, self.title, self.colour.mix(DIM, 0.3), scale);
        let (icon, figure) = inside.split_left(33.0 * scale);
        let (centre, radius) = (icon.at(0.4, 0.5), (12.0 + 4.0 * hop) * scale);
        match self.motif {
            // The shop's own coin, so that it is known for the same money.
            Motif::Coin => ui.icon(Icon::Coin, centre, radius, self.colour),
            motif => emblem::motif(ui, motif, centre, radius, self.colour),
        }
        let style =
            TextStyle::display(36.0 * scale, self.colour.lighten(0.55 + 0.45 * hop)).min_size(8.0);
        ui.text(&number(self.count.into()), figure, style);
        ui.explain(self.title, self.title, rect, self.help);
    }
}
