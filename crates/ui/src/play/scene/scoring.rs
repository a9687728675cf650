//! Scores on their way through the show, and how its beats are seen and heard.

use pomona_canvas::{Cue, Vec2};
use pomona_locale::t;
use pomona_rules::Run;
use pomona_rules::effects::{Change, Credit, Origin, Receipt};

use super::run_events::air;
use super::sparks::TWINKLE;
use super::{Scene, View};
use crate::figures;
use crate::kit::theme::LIME;
use crate::play::hud::{Banner, heat};
use crate::play::product;
use crate::play::show::{Beat, Score, Show};

/// The part of a quota, or else the number of digits, at which a total sounds its fullest.
const WEIGHTY_SHARE: f32 = 0.3;
const WEIGHTY_DIGITS: f32 = 6.0;
/// How much faster scores are counted once play has stopped.
const FINAL_HASTE: f32 = 3.0;

impl Scene {
    /// `link` is the depth in its chain.
    pub(super) fn score(&mut self, run: &Run, at: Vec2, receipt: &Receipt, link: u32) {
        self.last_action_at = at;
        let score = Score::new(receipt, at, link, run.bucket().streak());
        if score.total > 0
            && let Some(skipped) = self.show.queue(score)
        {
            let total = figures::short(self.locale, skipped.total);
            let (words, colour) = (t!(self.locale, "score-gain", total), heat(skipped.link));
            self.feedback.popups.raise(words, skipped.at, 22.0, colour);
            self.feedback.send_points(skipped.at, colour);
        }
    }

    pub(super) fn play_show(&mut self, run: &Run, view: &View) {
        let hurries = self.verdict.is_some() && !self.show.has_caught_up();
        let haste = if hurries { FINAL_HASTE } else { 1.0 };
        let beats = self.show.advance(haste * view.seconds);
        if let Some(verdict) = self.verdict.take_if(|_| self.show.owed() == 0) {
            self.show = Show::default();
            self.hud.announce(verdict);
        }
        let banner = self.hud.banner_rect(view);
        self.board
            .follow(&self.show, run, banner, self.pest_tag, view);
        for beat in beats {
            match beat {
                Beat::Step { step, rung } => {
                    self.react_to_step(run, &step.source);
                    self.cue(Cue::Step {
                        rung: rung.try_into().unwrap_or(u8::MAX),
                        multiplies: matches!(step.change, Change::Times(_)),
                    });
                }
                Beat::Total { total, link } => {
                    self.feedback.send_points(self.board.place(), heat(link));
                    let weight = weight(run, total);
                    self.cue(Cue::Total { weight });
                }
            }
        }
        if self.is_quota_due && self.hud.has_reached_quota() {
            self.is_quota_due = false;
            let title = t!(self.locale, "banner-quota-met");
            self.hud.announce(Banner::new(title, "", LIME));
            self.sparks
                .spray(TWINKLE.count(18).speed(520.0), air(run), 30.0, LIME);
            self.cue(Cue::RoundWon);
        }
    }

    fn react_to_step(&mut self, run: &Run, credit: &Credit) {
        if let Some(card) = product::card_of(credit, run.content()) {
            self.hud.strike(card);
        } else if matches!(credit, Credit::Source(it) if it.origin == Origin::Weather) {
            self.hud.pulse_weather();
        }
    }
}

/// How much a total matters, from 0 to 1.
fn weight(run: &Run, total: u64) -> f32 {
    let weight = match run.round() {
        Some(round) => total as f32 / round.quota as f32 / WEIGHTY_SHARE,
        None => (total as f32).log10() / WEIGHTY_DIGITS,
    };
    weight.min(1.0)
}
