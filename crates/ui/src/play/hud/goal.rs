//! The score against its goal, and the two tiles of counts.

use pomona_canvas::{Color, Cue, Rect, TextStyle, Transform};
use pomona_locale::{Message, msg, t};
use pomona_rules::effects::Motif;
use pomona_rules::{RoundView, Run};

use super::{ChangePulse, lazy, titled_panel};
use crate::emblem;
use crate::kit::theme::{CYAN, DANGER, DIM, GOLD, INK, LIME, PINK};
use crate::kit::{Icon, Ui};
use crate::play::View;
use crate::play::units::damp;

const SECONDS_BETWEEN_TALLIES: f32 = 0.06;
/// With this many drops left and the quota unmet, the count turns red.
const FEW_DROPS: u32 = 5;

#[derive(Default)]
pub(super) struct Goal {
    /// The score on show, which rolls up to the real one.
    rolling: Option<u64>,
    score: ChangePulse,
    until_tally: f32,
    counts: [ChangePulse; 2],
}

struct Tile {
    title: Message,
    count: u32,
    motif: Motif,
    colour: Color,
    help: Message,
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

        let locale = ui.locale;
        let title = t!(locale, "hud-score");
        let inside = titled_panel(ui, rect, &title, colour, scale);
        let (caption, rest) = inside.split_bottom(22.0 * scale);
        let (bar, figure) = rest.split_bottom(if goal > 0 { 16.0 * scale } else { 0.0 });
        let style = TextStyle::display(50.0 * scale, colour.lighten(0.8))
            .gradient(colour)
            .min_size(10.0);
        let mark = ui.frame().ui.mark();
        ui.text(
            &locale.number(shown),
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
            (Some(_), true) => t!(locale, "hud-quota-met", quota = goal),
            (Some(_), false) => t!(locale, "hud-quota", quota = goal),
            (None, true) => t!(locale, "hud-new-best"),
            (None, false) if view.best.is_none() => t!(
                locale,
                "hud-longest-chain",
                links = run.bucket().best_chain()
            ),
            (None, false) if goal == 0 => t!(locale, "hud-no-best"),
            (None, false) => t!(locale, "hud-best", score = goal),
        };
        ui.text(
            &words,
            caption,
            TextStyle::body(16.0 * scale, if met { LIME } else { INK }).min_size(7.0),
        );
        let help = lazy(|| match round {
            Some(_) => t!(locale, "hud-quota-help", score = run.score()),
            None => t!(locale, "hud-score-help"),
        });
        ui.explain("hud-score", &title, rect, help);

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
        let step = (behind as f32 * damp(0.0, 1.0, 7.0, view.seconds)).ceil() as u64;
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
            [
                tile(
                    msg!("hud-drops-left"),
                    round.drops_left,
                    Motif::Droplet,
                    if short { DANGER } else { CYAN },
                    msg!("hud-drops-left-help"),
                ),
                tile(
                    msg!("hud-coins"),
                    run.coins(),
                    Motif::Coin,
                    GOLD,
                    msg!("hud-coins-help"),
                ),
            ]
        }
        None => [
            tile(
                msg!("hud-drops"),
                run.bucket().drops(),
                Motif::Droplet,
                CYAN,
                msg!("hud-drops-help"),
            ),
            tile(
                msg!("hud-merges"),
                run.bucket().merges(),
                Motif::Cherry,
                PINK,
                msg!("hud-merges-help"),
            ),
        ],
    }
}

impl Tile {
    fn show(&self, ui: &mut Ui, rect: Rect, hop: f32, scale: f32) {
        let locale = ui.locale;
        let title = locale.text(self.title);
        let inside = titled_panel(ui, rect, &title, self.colour.mix(DIM, 0.3), scale);
        let (icon, figure) = inside.split_left(33.0 * scale);
        let (centre, radius) = (icon.at(0.4, 0.5), (12.0 + 4.0 * hop) * scale);
        match self.motif {
            // The shop's own coin, so that it is known for the same money.
            Motif::Coin => ui.icon(Icon::Coin, centre, radius, self.colour),
            motif => emblem::motif(ui, motif, centre, radius, self.colour),
        }
        let style =
            TextStyle::display(36.0 * scale, self.colour.lighten(0.55 + 0.45 * hop)).min_size(8.0);
        ui.text(&locale.number(self.count), figure, style);
        ui.explain(self.title, &title, rect, lazy(|| locale.text(self.help)));
    }
}
