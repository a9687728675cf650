//! The flourishes that events are shown with: bumps, bursts, blasts and the like.

use pomona_canvas::{Color, Cue, Face, ParticleKind, Vec2, fruit_color, vec2};
use pomona_rules::Run;
use pomona_rules::bucket::FruitId;
use pomona_rules::effects::{Mark, Origin, SourceId, Tier};

use super::Scene;
use super::news::air;
use super::signs::Wave;
use super::sparks::{DUST, EMBERS, JUICE, LEAVES, Spray, TWINKLE};
use crate::kit::number;
use crate::kit::theme::{LIME, VIOLET};
use crate::play::hud::{Banner, heat};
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
        self.signs.shake(0.5 + speed.abs() / 900.0);
        self.sparks
            .spray(DUST.count(12), Vec2::ZERO, 110.0, CHAFF.alpha(0.4));
        for actor in self.cast.actors() {
            actor.feel(Face::Surprised, 0.6);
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
            let (Some(actor), Some(fruit)) = (self.cast.actor(id), run.bucket().fruit(id)) else {
                continue;
            };
            actor.squash(0.05 + 0.24 * force, at - actor.at());
            if force > 0.2 {
                actor.feel(Face::Wince, 0.25 + 0.3 * force);
            }
            if fruit.glow || (glow && index == 0) {
                actor.flash(0.5 + force);
            }
            if fruit.marks.has(Mark::Heavy) && force > 0.4 {
                self.signs.shake(0.6 * force);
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
        if let Some(actor) = made.and_then(|id| self.cast.actor(id)) {
            actor.flash(0.5).squash(-0.3, Vec2::Y).feel(Face::Joy, 1.1);
        }
    }

    /// Draws a fruit that has gone shrinking into `towards`, with a trail if that is far off.
    pub(super) fn dismiss(&mut self, fruit: FruitId, towards: Vec2) {
        let Some(actor) = self.cast.actor(fruit) else {
            return;
        };
        let likeness = actor.likeness();
        if likeness.center.distance(towards) > 1.5 * likeness.radius {
            self.signs.beam(
                likeness.center,
                towards,
                fruit_color(likeness.tier).lighten(0.4),
            );
        }
        self.signs.see_off(likeness, towards);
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
            .bloom(ParticleKind::Glow, at, 2.4 * radius, colour.alpha(0.3));
        self.sparks.bloom(
            ParticleKind::Ring,
            at,
            1.6 * radius + 14.0,
            colour.lighten(0.2).alpha(0.8),
        );
        self.sparks.spray(juice, at, 0.9 * radius, colour);
        self.sparks
            .spray(TWINKLE.count(count / 4), at, radius, colour.lighten(0.6));
        if size >= 5.0 {
            self.signs.shake(0.12 * size - 0.2);
            self.signs.wave(Wave {
                at,
                radius: 2.2 * radius,
                inward: false,
                strength: 0.35,
                colour,
            });
        }
        if jackpot {
            self.hud.announce(Banner::new("Melon jackpot!", "", LIME));
            self.signs.shake(1.0);
            self.celebrate(run);
            self.cue(Cue::Jackpot);
        }
    }

    pub(super) fn score(&mut self, at: Vec2, points: u64, chain: u32) {
        self.last_deed = at;
        if points > 0 {
            let size = (14.0 + 6.5 * (points as f32).log10()).clamp(22.0, 44.0);
            self.signs.say(
                format!("+{}", number(points)),
                at + vec2(0.0, 16.0),
                size,
                heat(chain),
            );
            self.signs.send_points(at, heat(chain));
        }
    }

    pub(super) fn blast(&mut self, run: &Run, at: Vec2, radius: f32, inward: bool) {
        let (colour, pan) = (if inward { VIOLET } else { FIRE }, pan(run, at));
        self.signs.wave(Wave {
            at,
            radius,
            inward,
            strength: 1.0,
            colour: colour.lighten(0.4),
        });
        self.signs.shake(0.4 + radius / 450.0);
        self.sparks
            .bloom(ParticleKind::Glow, at, 0.9 * radius, colour.alpha(0.5));
        if inward {
            self.sparks
                .spray(EMBERS.speed(-4.0 * radius), at, radius, colour);
            self.cue(Cue::Implode { pan });
        } else {
            self.sparks
                .spray(EMBERS.speed(4.5 * radius), at, 12.0, colour);
            self.cue(Cue::Blast { pan });
        }
        for actor in self
            .cast
            .actors()
            .filter(|actor| actor.at().distance(at) < radius)
        {
            actor
                .squash(0.2, actor.at() - at)
                .feel(Face::Surprised, 0.7);
        }
    }

    /// Shows that a card has done something to one fruit.
    pub(super) fn touch(&mut self, fruit: FruitId, spray: Spray, colour: Color) {
        let Some(actor) = self.cast.actor(fruit) else {
            return;
        };
        actor
            .flash(0.7)
            .squash(-0.18, Vec2::Y)
            .feel(Face::Surprised, 0.5);
        self.sparks
            .spray(spray, actor.at(), 0.8 * actor.radius(), colour);
        self.sparks.bloom(
            ParticleKind::Ring,
            actor.at(),
            1.4 * actor.radius() + 10.0,
            colour,
        );
    }

    /// Shows whose work something was.
    pub(super) fn fire(&mut self, run: &Run, source: &SourceId, at: Option<Vec2>) {
        self.last_deed = at.unwrap_or_else(|| air(run));
        match source.origin {
            Origin::Weather => self.hud.stir_weather(),
            Origin::Twist => self.swarm.send(source, self.last_deed),
            Origin::Sprite | Origin::Tonic | Origin::Snare => {
                let Ok(card) = run.content().find_card(&source.id) else {
                    return;
                };
                self.signs.stamp(card, self.last_deed);
                let slot = run
                    .slots()
                    .iter()
                    .position(|held| held.card == card)
                    .unwrap_or_default();
                if self.hud.jolt(card) {
                    self.cue(Cue::CardFired { slot: slot as u8 });
                }
            }
        }
    }
}
