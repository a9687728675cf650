//! The effects that events are shown with: bumps, bursts, blasts and the like.

use pomona_canvas::{Color, Cue, Face, ParticleKind, Vec2, fruit_color, vec2};
use pomona_locale::t;
use pomona_rules::Run;
use pomona_rules::bucket::FruitId;
use pomona_rules::effects::{Mark, Origin, SourceId, Tier};

use super::Scene;
use super::feedback::Wave;
use super::run_events::air;
use super::sparks::{DUST, EMBERS, JUICE, LEAVES, Spray, TWINKLE};
use crate::kit::theme::{AMBER, DANGER, GOLD, LIME, VIOLET};
use crate::play::hud::Banner;
use crate::play::units::{pan, radius_of};

const FIRE: Color = Color::hex(0xffa04d);
const CHAFF: Color = Color::hex(0xb9c2e8);

impl Scene {
    /// The vine twangs and sheds a leaf or two.
    pub(super) fn let_go(&mut self, stalk: Vec2) {
        self.vine.release(stalk.x);
        self.sparks
            .spray(LEAVES.count(2).radius(6.0), stalk, 4.0, LIME.darken(0.2));
    }

    /// The whole bucket is shaken, at `speed` world pixels a second.
    pub(super) fn rumble(&mut self, speed: f32) {
        self.feedback.shake(0.5 + speed.abs() / 900.0);
        self.sparks
            .spray(DUST.count(12), Vec2::ZERO, 110.0, CHAFF.alpha(0.4));
        for animated in self.fruits.iter_mut() {
            animated.feel(Face::Surprised, 0.6);
        }
        self.cue(Cue::Rumble);
    }

    pub(super) fn bump(
        &mut self,
        run: &Run,
        fruits: [Option<FruitId>; 2],
        at: Vec2,
        force: f32,
        glow: bool,
    ) {
        for (index, id) in fruits.into_iter().flatten().enumerate() {
            let (Some(animated), Some(fruit)) = (self.fruits.get_mut(id), run.bucket().fruit(id))
            else {
                continue;
            };
            animated.squash(0.05 + 0.24 * force, at - animated.at());
            if force > 0.2 {
                animated.feel(Face::Wince, 0.25 + 0.3 * force);
            }
            if fruit.glow || (glow && index == 0) {
                animated.flash(0.5 + force);
            }
            if fruit.marks.has(Mark::Heavy) && force > 0.4 {
                self.feedback.shake(0.6 * force);
                self.sparks.spray(DUST, at, 14.0, CHAFF.alpha(0.5));
            }
        }
        if force > 0.55 {
            self.sparks
                .spray(DUST.count(3).radius(10.0), at, 6.0, CHAFF.alpha(0.3));
        }
    }

    /// Two fruits shrink into the one that they make.
    pub(super) fn join(&mut self, parents: [FruitId; 2], made: Option<FruitId>, at: Vec2) {
        for parent in parents {
            self.dismiss(parent, at);
        }
        if let Some(animated) = made.and_then(|id| self.fruits.get_mut(id)) {
            animated
                .flash(0.5)
                .squash(-0.3, Vec2::Y)
                .feel(Face::Joy, 1.1);
        }
    }

    /// Draws a fruit that has gone shrinking into `towards`, with a trail if that is far off.
    pub(super) fn dismiss(&mut self, fruit: FruitId, towards: Vec2) {
        let Some(animated) = self.fruits.get_mut(fruit) else {
            return;
        };
        let plain_look = animated.plain_look();
        if plain_look.center.distance(towards) > 1.5 * plain_look.radius {
            self.feedback.beam(
                plain_look.center,
                towards,
                fruit_color(plain_look.tier).lighten(0.4),
            );
        }
        self.feedback.shrink_away(plain_look, towards);
    }

    pub(super) fn burst(&mut self, run: &Run, tier: Tier, at: Vec2, jackpot: bool) {
        let (radius, colour, size) = (
            radius_of(run, tier),
            fruit_color(tier.get()),
            f32::from(tier.get()),
        );
        let count = 10 + 2 * u32::from(tier.get());
        let juice = JUICE
            .count(count)
            .radius(5.0 + 0.4 * size)
            .speed(340.0 + 36.0 * size);
        self.sparks
            .flash(ParticleKind::Glow, at, 2.4 * radius, colour.alpha(0.3));
        self.sparks.flash(
            ParticleKind::Ring,
            at,
            1.6 * radius + 14.0,
            colour.lighten(0.2).alpha(0.8),
        );
        self.sparks.spray(juice, at, 0.9 * radius, colour);
        self.sparks
            .spray(TWINKLE.count(count / 4), at, radius, colour.lighten(0.6));
        if size >= 5.0 {
            self.feedback.shake(0.12 * size - 0.2);
            self.feedback.wave(Wave {
                at,
                radius: 2.2 * radius,
                inward: false,
                strength: 0.35,
                colour,
            });
        }
        if jackpot {
            let title = t!(self.locale, "banner-jackpot");
            self.hud.announce(Banner::new(title, "", LIME));
            self.feedback.shake(1.0);
            self.celebrate(run);
            self.cue(Cue::Jackpot);
        }
    }

    /// Rings spread from a drop that merged with the first fruit that it touched.
    pub(super) fn bullseye(&mut self, run: &Run, tier: Tier, at: Vec2) {
        let streak = run.bucket().streak();
        // In Classic it is worth nothing unless a card pays for it.
        if streak.is_none() && run.slots().is_empty() {
            return;
        }
        for (reach, colour) in [(22.0, Color::WHITE), (50.0, GOLD), (78.0, AMBER)] {
            let reach = radius_of(run, tier) + reach;
            self.sparks.flash(ParticleKind::Ring, at, reach, colour);
        }
        let words = t!(self.locale, "popup-bullseye");
        let above = at + vec2(0.0, 0.5 * radius_of(run, tier) + 16.0);
        self.feedback.popups.raise(words, above, 24.0, GOLD);
        let progress = streak.map_or(0.0, |it| it.level as f32 / it.most as f32);
        self.cue(Cue::Bullseye { progress });
    }

    pub(super) fn lose_streak(&mut self, run: &Run, from: u32, to: u32) {
        let words = match to {
            0 => t!(self.locale, "popup-streak-lost"),
            _ => t!(self.locale, "popup-streak-down", count = from - to),
        };
        self.feedback.popups.raise(words, air(run), 22.0, DANGER);
        self.cue(Cue::StreakDown);
    }

    pub(super) fn blast(&mut self, run: &Run, at: Vec2, radius: f32, inward: bool) {
        let (colour, pan) = (if inward { VIOLET } else { FIRE }, pan(run, at));
        self.feedback.wave(Wave {
            at,
            radius,
            inward,
            strength: 1.0,
            colour: colour.lighten(0.4),
        });
        self.feedback.shake(0.4 + radius / 450.0);
        self.sparks
            .flash(ParticleKind::Glow, at, 0.9 * radius, colour.alpha(0.5));
        if inward {
            self.sparks
                .spray(EMBERS.speed(-4.0 * radius), at, radius, colour);
            self.cue(Cue::Implode { pan });
        } else {
            self.sparks
                .spray(EMBERS.speed(4.5 * radius), at, 12.0, colour);
            self.cue(Cue::Blast { pan });
        }
        for animated in self
            .fruits
            .iter_mut()
            .filter(|animated| animated.at().distance(at) < radius)
        {
            animated
                .squash(0.2, animated.at() - at)
                .feel(Face::Surprised, 0.7);
        }
    }

    /// Shows that a card has done something to one fruit.
    pub(super) fn touch(&mut self, fruit: FruitId, spray: Spray, colour: Color) {
        let Some(animated) = self.fruits.get_mut(fruit) else {
            return;
        };
        animated
            .flash(0.7)
            .squash(-0.18, Vec2::Y)
            .feel(Face::Surprised, 0.5);
        self.sparks
            .spray(spray, animated.at(), 0.8 * animated.radius(), colour);
        self.sparks.flash(
            ParticleKind::Ring,
            animated.at(),
            1.4 * animated.radius() + 10.0,
            colour,
        );
    }

    /// Shows whose work something was.
    pub(super) fn fire(&mut self, run: &Run, source: &SourceId, at: Option<Vec2>) {
        self.last_action_at = at.unwrap_or_else(|| air(run));
        match source.origin {
            Origin::Weather => self.hud.pulse_weather(),
            Origin::Twist => match run.content().tool_behind(source) {
                Some(tool) => self.hud.pulse_tool(tool),
                None => self.swarm.send(source, self.last_action_at),
            },
            Origin::Sprite | Origin::Tonic | Origin::Snare => {
                let Ok(card) = run.content().find_card(&source.id) else {
                    return;
                };
                self.feedback.stamp(card, self.last_action_at);
                let slot = run
                    .slots()
                    .iter()
                    .position(|held| held.effects().any(|(it, _)| it == card))
                    .unwrap_or_default();
                if !self.show.awaits(source) && self.hud.jolt(card) {
                    self.cue(Cue::CardFired { slot: slot as u8 });
                }
            }
        }
    }
}
