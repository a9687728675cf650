//! What the run's own events look and sound like: quotas, rewards, trades and endings.

use pomona_canvas::{Cue, Vec2, fruit_color, vec2};
use pomona_describe::Named;
use pomona_locale::{Message, msg, t};
use pomona_rules::effects::{Grant, Tier};
use pomona_rules::{CardId, Choice, Event, Outcome, Run, Ware};

use super::sparks::{CONFETTI, TWINKLE};
use super::{Scene, drama};
use crate::kit::theme::{AMBER, CYAN, DANGER, DIM, GOLD, VIOLET};
use crate::play::hud::Banner;
use crate::play::units::real;
use crate::{emblem, figures};

/// The open air in the bucket's upper half, where popups with no place of their own appear.
pub(super) fn air(run: &Run) -> Vec2 {
    vec2(0.0, 0.72 * real(run.bucket().rim()))
}

impl Scene {
    pub(super) fn on_run_event(&mut self, run: &Run, event: &Event) {
        let locale = self.locale;
        match event {
            Event::Bucket(event) => self.on_bucket_event(run, event),
            // It is announced once the score on show has got there too.
            Event::QuotaMet => {
                self.is_quota_due = true;
                self.drama.quota_falls();
            }
            Event::LastCall { factor } => {
                let factor = figures::decimal(locale, *factor);
                let words = t!(locale, "popup-last-call", factor);
                self.feedback.popups.raise(words, air(run), 36.0, AMBER);
                self.cue(Cue::LastCall);
            }
            Event::OrderFilled => {
                self.hud.fill_order();
                let words = t!(locale, "popup-order-filled");
                self.feedback.popups.raise(words, air(run), 32.0, GOLD);
                self.sparks
                    .spray(TWINKLE.count(14).speed(420.0), air(run), 24.0, GOLD);
                self.cue(Cue::OrderFilled);
            }
            Event::RoundCleared(payout) => {
                if std::mem::take(&mut self.is_quota_due) {
                    self.cue(Cue::RoundWon);
                }
                self.verdict = Some(
                    Banner::new(
                        t!(locale, "banner-round-cleared"),
                        t!(locale, "popup-coins", sign = "+", count = payout.total()),
                        GOLD,
                    )
                    .lasting(),
                );
                self.celebrate(run);
                self.cue(Cue::Buy);
            }
            Event::Ended(outcome) => self.end(run, *outcome),
            Event::TonicUsed { card } | Event::SnareSprung { card } => self.spend(run, *card),
            // Only a replay shows the shop's business here.
            Event::Bought { card, .. } => {
                self.report_trade(run, msg!("banner-bought"), *card, Cue::Buy)
            }
            Event::Sold { card, .. } => {
                self.report_trade(run, msg!("banner-sold"), *card, Cue::Sell)
            }
            Event::Fused(fusion) => {
                self.report_trade(run, msg!("banner-fused"), fusion.card, Cue::Discover)
            }
            Event::RitualHeld(ritual) => {
                self.report_trade(run, msg!("banner-summoned"), ritual.card, Cue::Discover)
            }
            Event::WareBought { ware, .. } => self.report_ware(run, msg!("banner-bought"), *ware),
            Event::Picked { choice, .. } => match *choice {
                Choice::Card(card) => self.report_trade(run, msg!("banner-picked"), card, Cue::Buy),
                Choice::Edit(edit) => {
                    self.report_ware(run, msg!("banner-picked"), Ware::Edit(edit))
                }
            },
            Event::RankBought { slot, .. } => {
                if let Some(held) = run.slots().get(usize::from(*slot)) {
                    self.report_trade(run, msg!("banner-ranked-up"), held.card, Cue::Buy)
                }
            }
            Event::Rerolled => self.cue(Cue::Reroll),
            _ => {}
        }
    }

    fn spend(&mut self, run: &Run, card: CardId) {
        let (def, at) = (run.content().card(card), air(run));
        let colour = emblem::colour(def);
        self.feedback.popups.raise(
            def.name_in(self.locale).into(),
            at + vec2(0.0, 10.0),
            32.0,
            colour,
        );
        self.feedback.stamp(card, at);
        self.sparks
            .spray(TWINKLE.count(16).speed(420.0), at, 24.0, colour);
        self.cue(Cue::Discover);
    }

    pub(super) fn grant(&mut self, run: &Run, grant: Grant) {
        let (amount, message, colour) = match grant {
            Grant::Coins(coins) => (coins, msg!("popup-coins"), GOLD),
            Grant::Drops(drops) => (drops, msg!("popup-drops"), CYAN),
            Grant::Rerolls(rerolls) => (rerolls, msg!("popup-rerolls"), VIOLET),
        };
        // Classic has no use for any of them.
        if run.round().is_some() && amount != 0 {
            let (sign, colour, cue) = if amount > 0 {
                ("+", colour, Cue::Coin)
            } else {
                ("-", DANGER, Cue::Sell)
            };
            let arguments = [
                ("sign", sign.into()),
                ("count", amount.unsigned_abs().into()),
            ];
            self.feedback.popups.raise(
                self.locale.format(message, &arguments),
                self.last_action_at,
                22.0,
                colour,
            );
            self.cue(cue);
        }
    }

    pub(super) fn warn_of_the_last_drop(&mut self, run: &Run) {
        if drama::drops_to_save_the_round(run) == Some(1) {
            let words = t!(self.locale, "popup-last-drop");
            self.feedback.popups.raise(words, air(run), 34.0, GOLD);
        }
    }

    /// A drop came too soon, and broke a chain `depth` links long.
    pub(super) fn rush(&mut self, run: &Run, depth: u32) {
        let words = if depth > 1 {
            t!(self.locale, "popup-rushed-chain")
        } else {
            t!(self.locale, "popup-rushed")
        };
        self.feedback.popups.raise(words, air(run), 24.0, DANGER);
        self.cue(Cue::Denied);
    }

    fn report_trade(&mut self, run: &Run, verb: Message, card: CardId, cue: Cue) {
        let def = run.content().card(card);
        let (verb, name) = (self.locale.text(verb), def.name_in(self.locale));
        self.hud
            .announce(Banner::new(verb, name, emblem::colour(def)));
        self.hud.jolt(card);
        self.cue(cue);
    }

    pub(super) fn celebrate(&mut self, run: &Run) {
        for tier in Tier::ALL {
            self.sparks
                .spray(CONFETTI, 0.7 * air(run), 40.0, fruit_color(tier.get()));
        }
    }

    fn end(&mut self, run: &Run, outcome: Outcome) {
        let locale = self.locale;
        self.is_quota_due = false;
        let (title, detail, colour, cue) = match outcome {
            Outcome::Won if run.challenge().is_some() => (
                msg!("challenge-won"),
                t!(locale, "banner-won-detail"),
                GOLD,
                Cue::RunWon,
            ),
            Outcome::Won => (
                msg!("banner-won"),
                t!(locale, "banner-won-detail"),
                GOLD,
                Cue::RunWon,
            ),
            Outcome::Quota => (
                msg!("banner-quota-missed"),
                t!(locale, "banner-quota-missed-detail"),
                DANGER,
                Cue::GameOver,
            ),
            Outcome::Overflow => (
                msg!("banner-overflow"),
                t!(locale, "banner-overflow-detail"),
                DANGER,
                Cue::GameOver,
            ),
            Outcome::Stopped => (msg!("banner-abandoned"), String::new(), DIM, Cue::Back),
        };
        let banner = Banner::new(locale.text(title), detail, colour);
        if outcome == Outcome::Won {
            self.celebrate(run);
        }
        self.verdict = Some(banner.lasting());
        self.cue(cue);
    }
}
