//! What a pest's doings look and sound like.

use pomona_canvas::{Color, Cue, ParticleKind, Vec2, vec2};
use pomona_locale::t;
use pomona_rules::Run;

use super::{LUNGE, SMARTING};
use crate::kit::theme::{DANGER, GOLD, LIME};
use crate::omen::{self, Omen};
use crate::play::hud::Banner;
use crate::play::scene::Scene;
use crate::play::scene::feedback::Wave;
use crate::play::scene::sparks::{CONFETTI, DUST, TWINKLE};
use crate::play::units::{pan, point};

/// Words about a pest start this far under it, clear of its tag.
const UNDER: Vec2 = vec2(0.0, -70.0);

impl Scene {
    /// A round's own banner tells of its first pest, and this of each later phase.
    pub(in crate::play::scene) fn greet_pest(&mut self, run: &Run, at: Vec2) {
        self.sparks
            .spray(DUST.count(10), at, 30.0, Color::WHITE.alpha(0.4));
        if let Some(pest) = run.bucket().pest()
            && let Some(finale) = run.finale().filter(|it| it.beaten > 0 && run.boss_stands())
        {
            let (locale, omen) = (self.locale, Omen::Pest(&pest.def));
            let (phase, percent) = (finale.phase(), omen::relief(run.content()));
            let lines = [
                t!(locale, "finale-next-phase", phase, percent),
                omen.line(locale, run.content()),
            ];
            let banner = Banner::new(omen.name(locale), lines.join("\n"), omen.colour());
            self.hud.announce(banner.clear_of(run.bucket()));
            self.cue(Cue::PestArrives);
        }
    }

    pub(in crate::play::scene) fn pest_acts(
        &mut self,
        run: &Run,
        at: Vec2,
        prey: &[pomona_rules::bucket::Vec2],
        is_foiled: bool,
    ) {
        if is_foiled {
            let words = t!(self.locale, "pest-foiled");
            self.feedback.popups.raise(words, at + UNDER, 24.0, LIME);
            return self.cue(Cue::Sparkle { pan: pan(run, at) });
        }
        if let Some(figure) = &mut self.pests.present {
            figure.lunge = LUNGE;
        }
        for &fruit in prey {
            self.feedback.beam(point(fruit), at, DANGER);
        }
        self.cue(Cue::PestStrikes { pan: pan(run, at) });
    }

    pub(in crate::play::scene) fn hurt_pest(&mut self, run: &Run, at: Vec2, from: Vec2, left: u32) {
        if let Some(figure) = &mut self.pests.present {
            figure.smarting = SMARTING;
        }
        if left > 0 {
            let words = t!(self.locale, "pest-hit");
            self.feedback.popups.raise(words, at + UNDER, 26.0, GOLD);
        }
        self.last_action_at = at;
        self.feedback.beam(from, at, GOLD);
        self.feedback.shake(0.45);
        self.sparks
            .spray(TWINKLE.count(10).speed(380.0), at, 24.0, GOLD);
        self.sparks
            .flash(ParticleKind::Ring, at, 80.0, Color::WHITE);
        self.cue(Cue::PestHit { pan: pan(run, at) });
    }

    pub(in crate::play::scene) fn beat_pest(&mut self, run: &Run, at: Vec2) {
        self.pests.see_off(true);
        let ends_finale = run.round().is_some_and(|it| it.number == it.last)
            && run.finale().is_some_and(|it| it.is_beaten());
        if ends_finale {
            let percent = omen::relief(run.content());
            let detail = t!(self.locale, "finale-beaten-detail", percent);
            let title = t!(self.locale, "finale-beaten");
            self.hud.announce(Banner::new(title, detail, GOLD));
            self.celebrate(run);
            self.drama.quota_falls();
        } else if !run.boss_stands() {
            let words = t!(self.locale, "pest-beaten");
            self.feedback.popups.raise(words, at + UNDER, 32.0, LIME);
        }
        self.feedback.shake(0.7);
        self.feedback.wave(Wave {
            at,
            radius: 170.0,
            inward: false,
            strength: 0.5,
            colour: GOLD,
        });
        self.sparks.spray(CONFETTI.speed(620.0), at, 20.0, GOLD);
        self.cue(Cue::PestBeaten);
    }

    pub(in crate::play::scene) fn see_pest_off(&mut self) {
        self.pests.see_off(false);
    }

    /// Says once why the finale has not ended with its quota.
    pub(in crate::play::scene) fn urge_to_finish(&mut self, run: &Run) {
        let fights_on = run.boss_stands() && run.round().is_some_and(|it| !it.settling);
        if fights_on
            && run.boss().is_some()
            && self.hud.has_reached_quota()
            && !self.hud.is_announcing()
            && !std::mem::replace(&mut self.pests.is_told_to_finish, true)
        {
            let title = t!(self.locale, "banner-quota-met");
            let detail = t!(self.locale, "finale-fights-on");
            self.hud
                .announce(Banner::new(title, detail, LIME).clear_of(run.bucket()));
        }
    }
}
