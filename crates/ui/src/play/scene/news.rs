//! What the run's own events look and sound like: quotas, rewards, trades and endings.

use pomona_canvas::{Cue, Vec2, fruit_color, vec2};
use pomona_rules::effects::{Grant, Tier};
use pomona_rules::{CardId, Event, Outcome, Run};

use super::Scene;
use super::sparks::{CONFETTI, TWINKLE};
use crate::emblem;
use crate::kit::count;
use crate::kit::theme::{CYAN, DANGER, DIM, GOLD, LIME, VIOLET};
use crate::play::hud::Banner;
use crate::play::units::real;

/// The open air in the bucket's upper half, where news is told.
pub(super) fn air(run: &Run) -> Vec2 {
    vec2(0.0, 0.72 * real(run.bucket().rim()))
}

impl Scene {
    pub(super) fn react(&mut self, run: &Run, event: &Event) {
        match event {
            Event::Bucket(happening) => self.react_in_bucket(run, happening),
            Event::QuotaMet => {
                self.hud.announce(Banner::new("Quota met!", "", LIME));
                self.sparks
                    .spray(TWINKLE.count(18).speed(520.0), air(run), 30.0, LIME);
                self.cue(Cue::RoundWon);
            }
            Event::RoundCleared(payout) => {
                self.hud.announce(
                    Banner::new(
                        "Round cleared!",
                        format!("+{}", count(payout.total(), "coin")),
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
            Event::Bought { card, .. } => self.report_trade(run, "Bought", *card, Cue::Buy),
            Event::Sold { card, .. } => self.report_trade(run, "Sold", *card, Cue::Sell),
            Event::Fused(fusion) => self.report_trade(run, "Fused", fusion.card, Cue::Discover),
            Event::RitualHeld(ritual) => {
                self.report_trade(run, "Summoned", ritual.card, Cue::Discover)
            }
            Event::Rerolled => self.cue(Cue::Reroll),
            _ => {}
        }
    }

    fn spend(&mut self, run: &Run, card: CardId) {
        let (def, at) = (run.content().card(card), air(run));
        let colour = emblem::colour(def);
        self.signs
            .say(def.name.clone(), at + vec2(0.0, 10.0), 32.0, colour);
        self.signs.stamp(card, at);
        self.sparks
            .spray(TWINKLE.count(16).speed(420.0), at, 24.0, colour);
        self.cue(Cue::Discover);
    }

    pub(super) fn grant(&mut self, run: &Run, grant: Grant) {
        let (amount, noun, colour) = match grant {
            Grant::Coins(coins) => (coins, "coin", GOLD),
            Grant::Drops(drops) => (drops, "drop", CYAN),
            Grant::Rerolls(rerolls) => (rerolls, "reroll", VIOLET),
        };
        // Classic has no use for any of them.
        if run.round().is_some() && amount != 0 {
            let (sign, colour, cue) = if amount > 0 {
                ('+', colour, Cue::Coin)
            } else {
                ('-', DANGER, Cue::Sell)
            };
            self.signs.say(
                format!("{sign}{}", count(amount.unsigned_abs(), noun)),
                self.last_deed,
                22.0,
                colour,
            );
            self.cue(cue);
        }
    }

    /// A drop came too soon, and broke a chain `depth` links long.
    pub(super) fn rush(&mut self, run: &Run, depth: u32) {
        let words = if depth > 1 {
            "Rushed! Chain lost"
        } else {
            "Rushed!"
        };
        self.signs.say(words.to_owned(), air(run), 24.0, DANGER);
        self.cue(Cue::Denied);
    }

    fn report_trade(&mut self, run: &Run, verb: &str, card: CardId, cue: Cue) {
        let def = run.content().card(card);
        self.hud
            .announce(Banner::new(verb, &def.name, emblem::colour(def)));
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
        let (banner, cue) = match outcome {
            Outcome::Won => (
                Banner::new("Harvest home!", "Every quota met", GOLD),
                Cue::RunWon,
            ),
            Outcome::Quota => (
                Banner::new("Out of drops", "The quota was not met", DANGER),
                Cue::GameOver,
            ),
            Outcome::Overflow => (
                Banner::new("Overflow!", "The pile stayed above the line", DANGER),
                Cue::GameOver,
            ),
            Outcome::Stopped => (Banner::new("Run abandoned", "", DIM), Cue::Back),
        };
        if outcome == Outcome::Won {
            self.celebrate(run);
        }
        self.hud.announce(banner.lasting());
        self.cue(cue);
    }
}
