//! What each event in the bucket looks and sounds like.

use pomona_canvas::{Color, Cue, Face, ParticleKind, Vec2, fruit_color, vec2};
use pomona_rules::Run;
use pomona_rules::bucket::{Event as Happening, FruitId};
use pomona_rules::effects::{Mark, Origin, SourceId, Tier};

use super::news::air;
use super::signs::Wave;
use super::sparks::{DUST, EMBERS, JUICE, LEAVES, Spray, TWINKLE};
use super::{Scene, marks};

use crate::kit::number;
use crate::kit::theme::{CYAN, DANGER, LIME, VIOLET};
use crate::play::hud::{Banner, heat};
use crate::play::units::{half_width, point, real};

/// Impact speeds, in world pixels a second: below the first nothing shows, at the second all does.
const SOFTEST_IMPACT: f32 = 50.0;
const HARDEST_IMPACT: f32 = 900.0;
const FIRE: Color = Color::hex(0xffa04d);
const CHAFF: Color = Color::hex(0xb9c2e8);

/// Where a place in the bucket is heard, from -1 to 1.
fn pan(run: &Run, at: Vec2) -> f32 {
    at.x / half_width(run.bucket())
}

fn radius_of(run: &Run, tier: Tier) -> f32 {
    run.content().fruit().of(tier).radius.milli() as f32 / 1000.0
}

impl Scene {
    pub(super) fn react_in_bucket(&mut self, run: &Run, happening: &Happening) {
        match *happening {
            Happening::Dropped { tier, at, .. } => {
                self.vine.release(point(at).x);
                let stalk = point(at) + vec2(0.0, radius_of(run, tier));
                self.sparks.spray(
                    Spray {
                        count: 2,
                        radius: 6.0,
                        ..LEAVES
                    },
                    stalk,
                    4.0,
                    LIME.darken(0.2),
                );
                self.cue(Cue::Drop { tier: tier.get() });
            }
            Happening::Spawned { tier, at, .. } => {
                self.sparks.bloom(
                    ParticleKind::Ring,
                    point(at),
                    1.8 * radius_of(run, tier),
                    fruit_color(tier.get()),
                );
                self.cue(Cue::Drop { tier: tier.get() });
            }
            Happening::Impact {
                fruit,
                other,
                tier,
                at,
                speed,
                glow,
            } => {
                let force = (real(speed) - SOFTEST_IMPACT) / (HARDEST_IMPACT - SOFTEST_IMPACT);
                if force > 0.0 {
                    self.bump(run, [Some(fruit), other], point(at), force.min(1.0), glow);
                    self.cue(Cue::Impact {
                        tier: tier.get(),
                        force: force.min(1.0),
                        pan: pan(run, point(at)),
                    });
                }
            }
            Happening::Merged {
                parents,
                made,
                tier,
                at,
                points,
                chain,
                ..
            } => {
                let at = point(at);
                self.join(parents, made, at);
                self.burst(run, tier, at, made.is_none());
                // Above the new fruit, so that its face shows.
                self.score(at + vec2(0.0, 0.5 * radius_of(run, tier)), points, chain);
                self.cue(Cue::Merge {
                    tier: tier.get(),
                    chain: chain.min(99) as u8,
                    pan: pan(run, at),
                });
            }
            Happening::Popped {
                fruit,
                tier,
                at,
                points,
            } => {
                self.dismiss(fruit, point(at));
                self.burst(run, tier, point(at), false);
                self.score(point(at), points, 1);
                self.cue(Cue::Splat {
                    pan: pan(run, point(at)),
                });
            }
            Happening::Scored { at, points } => {
                self.score(point(at), points, 1);
                self.cue(Cue::Tally { progress: 0.7 });
            }
            Happening::Removed { fruit, tier, at } => {
                self.dismiss(fruit, point(at));
                self.sparks.spray(
                    DUST,
                    point(at),
                    0.5 * radius_of(run, tier),
                    fruit_color(tier.get()).alpha(0.6),
                );
                self.cue(Cue::Splat {
                    pan: pan(run, point(at)),
                });
            }
            Happening::Blast { at, radius, inward } => {
                self.blast(run, point(at), real(radius), inward)
            }
            Happening::Shaken { speed } => {
                self.signs.shake(0.5 + real(speed).abs() / 900.0);
                self.sparks.spray(
                    Spray { count: 12, ..DUST },
                    Vec2::ZERO,
                    110.0,
                    CHAFF.alpha(0.4),
                );
                self.cast
                    .actors()
                    .for_each(|actor| actor.feel(Face::Surprised, 0.6));
                self.cue(Cue::Rumble);
            }
            Happening::Marked { fruit, mark, at } => {
                let (spray, cue) = marks::arrival(mark, pan(run, point(at)));
                self.touch(fruit, spray, marks::colour(mark));
                self.cue(cue);
            }
            Happening::Changed { fruit, tier, at } => {
                self.touch(fruit, TWINKLE, fruit_color(tier.get()).lighten(0.3));
                self.cue(Cue::Sparkle {
                    pan: pan(run, point(at)),
                });
            }
            Happening::Moved { fruit, from, to } => {
                self.signs.beam(point(from), point(to), CYAN);
                self.touch(fruit, TWINKLE, CYAN);
                self.cue(Cue::Whoosh);
            }
            Happening::Fired { ref source, at } => self.fire(run, source, at.map(point)),
            Happening::Swapped => {
                self.vine.regrow();
                self.cue(Cue::Page);
            }
            Happening::Overflowed { fruit } => {
                self.touch(fruit, EMBERS, DANGER);
                self.signs.shake(0.9);
            }
            Happening::Granted(grant) => self.grant(run, grant),
            // The run reports a spent snare as its own event, and danger is drawn from the bucket's state.
            Happening::Spent { .. }
            | Happening::DangerStarted
            | Happening::DangerEnded
            | Happening::ChainBroken { .. } => {}
        }
    }

    fn bump(&mut self, run: &Run, fruits: [Option<FruitId>; 2], at: Vec2, force: f32, glow: bool) {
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
            self.sparks.spray(
                Spray {
                    count: 3,
                    radius: 10.0,
                    ..DUST
                },
                at,
                6.0,
                CHAFF.alpha(0.3),
            );
        }
    }

    fn join(&mut self, parents: [FruitId; 2], made: Option<FruitId>, at: Vec2) {
        for parent in parents {
            self.dismiss(parent, at);
        }
        if let Some(actor) = made.and_then(|id| self.cast.actor(id)) {
            actor.flash(0.5).squash(-0.3, Vec2::Y).feel(Face::Joy, 1.1);
        }
    }

    /// Draws a fruit that has gone shrinking into `towards`, with a trail if that is far off.
    fn dismiss(&mut self, fruit: FruitId, towards: Vec2) {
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

    fn burst(&mut self, run: &Run, tier: Tier, at: Vec2, jackpot: bool) {
        let (radius, colour, size) = (
            radius_of(run, tier),
            fruit_color(tier.get()),
            f32::from(tier.get()),
        );
        let count = 10 + 2 * u32::from(tier.get());
        let juice = Spray {
            count,
            radius: 5.0 + 0.4 * size,
            speed: 340.0 + 36.0 * size,
            ..JUICE
        };
        self.sparks
            .bloom(ParticleKind::Glow, at, 2.4 * radius, colour.alpha(0.3));
        self.sparks.bloom(
            ParticleKind::Ring,
            at,
            1.6 * radius + 14.0,
            colour.lighten(0.2).alpha(0.8),
        );
        self.sparks.spray(juice, at, 0.9 * radius, colour);
        self.sparks.spray(
            Spray {
                count: count / 4,
                ..TWINKLE
            },
            at,
            radius,
            colour.lighten(0.6),
        );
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

    fn score(&mut self, at: Vec2, points: u64, chain: u32) {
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

    fn blast(&mut self, run: &Run, at: Vec2, radius: f32, inward: bool) {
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
            self.sparks.spray(
                Spray {
                    speed: -4.0 * radius,
                    ..EMBERS
                },
                at,
                radius,
                colour,
            );
            self.cue(Cue::Implode { pan });
        } else {
            self.sparks.spray(
                Spray {
                    speed: 4.5 * radius,
                    ..EMBERS
                },
                at,
                12.0,
                colour,
            );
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
    fn touch(&mut self, fruit: FruitId, spray: Spray, colour: Color) {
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

    fn fire(&mut self, run: &Run, source: &SourceId, at: Option<Vec2>) {
        self.last_deed = at.unwrap_or_else(|| air(run));
        match source.origin {
            Origin::Weather => self.hud.stir_weather(),
            Origin::Twist => self.swarm.send(source, self.last_deed),
            Origin::Sprite | Origin::Tonic | Origin::Snare => {
                let Ok(card) = run.content().find_card(&source.id) else {
                    return;
                };
                if let Some(at) = at {
                    self.signs.stamp(card, at);
                }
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
