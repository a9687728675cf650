//! The score against its goal, and the two tiles of counts.

use pomona_canvas::{Color, Rect, TextStyle, Transform};
use pomona_locale::{Message, msg, t};
use pomona_rules::effects::Motif;
use pomona_rules::{LastCall, RoundView, Run};

use super::{ChangePulse, last_call, lazy, titled_panel};
use crate::kit::layout::Cut;
use crate::kit::theme::{AMBER, CYAN, DANGER, DIM, GOLD, INK, LIME, PINK};
use crate::kit::{Icon, Ui};
use crate::play::View;
use crate::play::units::damp;
use crate::{emblem, figures};

/// How long what has just landed stays beside the heading.
const GAIN_SECONDS: f32 = 1.4;
/// With this many drops left and the quota unmet, the count turns red.
const FEW_DROPS: u32 = 5;
/// Widths in a tile. In less than the last, the icon gives its room to last call's badge.
const ICON: f32 = 28.0;
const FIGURE: f32 = 42.0;
const ICON_AND_BADGE: f32 = 150.0;
/// A tile this high has the badge under its figure.
const TWO_ROWS: f32 = 74.0;

#[derive(Default)]
pub(super) struct Goal {
    /// The score on show, which rolls up to the real one.
    rolling: Option<u64>,
    score: ChangePulse,
    /// What has landed of late, and the seconds for which that still shows.
    gain: (u64, f32),
    counts: [ChangePulse; 2],
}

struct Tile {
    title: Message,
    count: u32,
    motif: Motif,
    colour: Color,
    help: Message,
    last_call: Option<LastCall>,
}

impl Goal {
    /// `score` is as much as the show has landed.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        run: &Run,
        round: Option<&RoundView>,
        score: u64,
        view: &View,
    ) {
        let goal = round.map_or(view.best.unwrap_or(0), |round| round.quota);
        self.note_gain(score, view);
        let shown = self.roll(score, view);
        let hop = self.score.watch(score, view).hop(view);
        let (rect, scale) = (view.layout.score, view.layout.scale);
        let met = goal > 0 && shown >= goal;
        let colour = if met { LIME } else { GOLD };

        let locale = ui.locale;
        let title = t!(locale, "hud-score");
        let fights_on = met && run.boss_stands() && round.is_some_and(|it| it.drops_left > 0);
        let heading = fights_on.then(|| t!(locale, "finale-score-met"));
        let inside = titled_panel(ui, rect, heading.as_ref().unwrap_or(&title), colour, scale);
        if self.gain.1 > 0.0 {
            let line = rect
                .inset_xy(12.0 * scale, 5.0 * scale)
                .split_top(25.0 * scale)
                .0;
            let words = t!(
                locale,
                "score-gain",
                total = figures::short(locale, self.gain.0)
            );
            let style = TextStyle::display(20.0 * scale, INK.alpha((4.0 * self.gain.1).min(1.0)));
            ui.text(
                &words,
                line.split_right(0.5 * line.width()).0,
                style.right(),
            );
        }
        let (caption, rest) = inside.split_bottom(22.0 * scale);
        let (bar, figure) = rest.split_bottom(if goal > 0 { 16.0 * scale } else { 0.0 });
        let style = TextStyle::display(50.0 * scale, colour.lighten(0.8))
            .gradient(colour)
            .min_size(10.0);
        let mark = ui.frame().ui.mark();
        ui.text(
            &figures::long(locale, shown),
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
        let (has_goal, goal) = (goal > 0, figures::long(locale, goal));
        let words = match (round, met) {
            (Some(round), true) if fights_on => {
                t!(locale, "finale-to-win", drops = round.drops_left)
            }
            (Some(_), true) => t!(locale, "hud-quota-met", quota = goal),
            (Some(_), false) => t!(locale, "hud-quota", quota = goal),
            (None, true) => t!(locale, "hud-new-best"),
            (None, false) if view.best.is_none() => t!(
                locale,
                "hud-longest-chain",
                links = run.bucket().best_chain()
            ),
            (None, false) if !has_goal => t!(locale, "hud-no-best"),
            (None, false) => t!(locale, "hud-best", score = goal),
        };
        ui.text(
            &words,
            caption,
            TextStyle::body(16.0 * scale, if met { LIME } else { INK }).min_size(7.0),
        );
        let help = lazy(|| match round {
            Some(_) if fights_on => t!(locale, "finale-to-win-help"),
            Some(_) => t!(
                locale,
                "hud-quota-help",
                score = figures::long(locale, run.score())
            ),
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

    pub(super) fn shown(&self) -> u64 {
        self.rolling.unwrap_or(0)
    }

    fn note_gain(&mut self, score: u64, view: &View) {
        let (gain, left) = &mut self.gain;
        *left -= view.seconds;
        let landed = score.saturating_sub(self.score.value.unwrap_or(score));
        if landed > 0 {
            *gain = landed.saturating_add(if *left > 0.0 { *gain } else { 0 });
            *left = GAIN_SECONDS;
        }
    }

    /// The last ten-thousandth comes at once, or billions would take seconds to arrive.
    fn roll(&mut self, score: u64, view: &View) -> u64 {
        let shown = self.rolling.get_or_insert(score);
        let behind = score.saturating_sub(*shown);
        let step = (behind as f32 * damp(0.0, 1.0, 12.0, view.seconds)).ceil() as u64;
        let arrives = view.settings.reduced_motion || behind <= score / 10_000;
        *shown = shown
            .saturating_add(if arrives { behind } else { step })
            .min(score);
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
        last_call: None,
    };
    match round {
        Some(round) => {
            let short = round.drops_left <= FEW_DROPS && round.score < round.quota;
            // A cleared round stays on show after the run has readied the next, with its own last call.
            let is_current = run.round().is_some_and(|now| now.number == round.number);
            let last_call = run
                .last_call()
                .filter(|it| is_current && it.drops_until <= round.drops_left);
            let calm = if last_call.is_some_and(LastCall::is_on) {
                AMBER
            } else {
                CYAN
            };
            [
                Tile {
                    last_call,
                    ..tile(
                        msg!("hud-drops-left"),
                        round.drops_left,
                        Motif::Droplet,
                        if short { DANGER } else { calm },
                        msg!("hud-drops-left-help"),
                    )
                },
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
        let mut inside = titled_panel(ui, rect, &title, self.colour.mix(DIM, 0.3), scale);
        let mut has_icon = true;
        if let Some(last_call) = self.last_call {
            let badge = if inside.height() > TWO_ROWS * scale {
                inside.cut_bottom(34.0 * scale)
            } else {
                has_icon = inside.width() >= ICON_AND_BADGE * scale;
                let taken = FIGURE + if has_icon { ICON } else { 0.0 };
                inside.cut_right(inside.width() - taken * scale)
            };
            last_call::draw_badge(
                ui,
                last_call,
                self.count,
                badge.inset_xy(0.0, 3.0 * scale),
                scale,
            );
        }
        if has_icon {
            let centre = inside.cut_left(ICON * scale).at(0.4, 0.5);
            let radius = (12.0 + 4.0 * hop) * scale;
            match self.motif {
                // The shop's own coin, so that it is known for the same money.
                Motif::Coin => ui.icon(Icon::Coin, centre, radius, self.colour),
                motif => emblem::motif(ui, motif, centre, radius, self.colour),
            }
        }
        let style =
            TextStyle::display(32.0 * scale, self.colour.lighten(0.55 + 0.45 * hop)).min_size(8.0);
        ui.text(
            &locale.number(self.count),
            inside.split_right(3.0 * scale).1,
            style,
        );
        let help = lazy(|| match self.last_call {
            Some(it) => format!(
                "{}\n{}",
                locale.text(self.help),
                last_call::help(locale, it)
            ),
            None => locale.text(self.help),
        });
        ui.explain(self.title, &title, rect, help);
    }
}
