//! Juice, sparkles, dust and confetti.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use pomona_canvas::{Color, Particle, ParticleKind, Vec2, vec2};

use super::pool::Pool;
use crate::kit::ease::out_cubic;
use crate::play::units::noise;

const MOST_SPARKS: usize = 700;

/// How a handful of particles leaves a place. Lengths are world pixels and times are seconds.
#[derive(Clone, Copy)]
pub(super) struct Spray {
    kind: ParticleKind,
    count: u32,
    radius: f32,
    speed: f32,
    /// The angle that they fan out over, about straight up.
    fan: f32,
    gravity: f32,
    /// The rate at which they lose speed.
    drag: f32,
    life: f32,
}

impl Spray {
    pub(super) const fn count(self, count: u32) -> Self {
        Self { count, ..self }
    }

    pub(super) const fn radius(self, radius: f32) -> Self {
        Self { radius, ..self }
    }

    pub(super) const fn speed(self, speed: f32) -> Self {
        Self { speed, ..self }
    }
}

pub(super) const JUICE: Spray = Spray {
    kind: ParticleKind::Droplet,
    count: 14,
    radius: 6.0,
    speed: 400.0,
    fan: 0.8 * TAU,
    gravity: 900.0,
    drag: 2.6,
    life: 0.75,
};
pub(super) const TWINKLE: Spray = Spray {
    kind: ParticleKind::Spark,
    count: 7,
    radius: 12.0,
    speed: 170.0,
    fan: TAU,
    gravity: -40.0,
    drag: 4.0,
    life: 0.8,
};
pub(super) const DUST: Spray = Spray {
    kind: ParticleKind::Smoke,
    count: 7,
    radius: 17.0,
    speed: 150.0,
    fan: 1.2 * PI,
    drag: 5.0,
    ..TWINKLE
};
pub(super) const EMBERS: Spray = Spray {
    kind: ParticleKind::Streak,
    count: 22,
    radius: 4.0,
    speed: 800.0,
    gravity: 200.0,
    drag: 4.5,
    life: 0.5,
    ..TWINKLE
};
pub(super) const LEAVES: Spray = Spray {
    kind: ParticleKind::Leaf,
    count: 4,
    radius: 8.0,
    speed: 170.0,
    gravity: 170.0,
    life: 1.0,
    ..TWINKLE
};
pub(super) const FLAKES: Spray = Spray {
    kind: ParticleKind::Snow,
    count: 10,
    radius: 7.0,
    ..LEAVES
};
pub(super) const BUBBLES: Spray = Spray {
    kind: ParticleKind::Ring,
    radius: 7.0,
    gravity: -220.0,
    ..TWINKLE
};
pub(super) const CONFETTI: Spray = Spray {
    count: 16,
    radius: 12.0,
    speed: 1150.0,
    fan: 1.1 * PI,
    gravity: 330.0,
    drag: 2.6,
    life: 2.2,
    ..LEAVES
};

struct Spark {
    spray: Spray,
    from: Vec2,
    velocity: Vec2,
    colour: Color,
}

#[derive(Default)]
pub(super) struct Sparks {
    pool: Pool<Spark, MOST_SPARKS>,
    made: u32,
}

impl Sparks {
    /// Throws `spray` outwards from the edge of a circle.
    pub(super) fn spray(&mut self, spray: Spray, centre: Vec2, radius: f32, colour: Color) {
        for index in 0..spray.count {
            self.made = self.made.wrapping_add(1);
            let chance = |salt| noise(self.made, salt);
            let share = (index as f32 + chance(0)) / spray.count as f32;
            let heading = Vec2::from_angle(FRAC_PI_2 + (share - 0.5) * spray.fan);
            let spark = Spark {
                spray: Spray {
                    radius: spray.radius * (0.55 + 0.7 * chance(1)),
                    ..spray
                },
                from: centre + heading * radius,
                velocity: heading * spray.speed * (0.4 + 0.6 * chance(2)),
                colour: colour.lighten(0.25 * chance(3)),
            };
            self.pool.add(spray.life * (0.65 + 0.35 * chance(4)), spark);
        }
    }

    /// One still particle that swells and fades: a flash of light, or a ring.
    pub(super) fn flash(&mut self, kind: ParticleKind, centre: Vec2, radius: f32, colour: Color) {
        let spray = Spray {
            kind,
            radius,
            gravity: 0.0,
            ..TWINKLE
        };
        self.pool.add(
            0.38,
            Spark {
                spray,
                from: centre,
                velocity: Vec2::ZERO,
                colour,
            },
        );
    }

    pub(super) fn age(&mut self, seconds: f32) {
        self.pool.age(seconds);
    }

    pub(super) fn particles(&self, flashes: bool) -> impl Iterator<Item = Particle> {
        let shown = self
            .pool
            .iter()
            .filter(move |aging| flashes || aging.thing.spray.kind != ParticleKind::Glow);
        shown.map(|aging| {
            let (
                Spark {
                    spray,
                    from,
                    velocity,
                    colour,
                },
                age,
            ) = (&aging.thing, aging.age);
            // A launch that decays at the rate `drag`, plus free fall.
            let slowed = (-spray.drag * age).exp();
            let fall = vec2(0.0, -spray.gravity * age);
            let centre = from + velocity * (1.0 - slowed) / spray.drag + fall * age / 2.0;
            let heading = velocity * slowed + fall;
            let (size, alpha) = match spray.kind {
                ParticleKind::Glow | ParticleKind::Ring | ParticleKind::Smoke => {
                    (0.5 + 0.5 * out_cubic(aging.progress()), aging.fade(0.9))
                }
                _ => (aging.fade(0.55).sqrt(), aging.fade(0.2)),
            };
            let particle =
                Particle::new(spray.kind, centre, spray.radius * size, colour.faded(alpha));
            match spray.kind {
                ParticleKind::Droplet => Particle {
                    angle: heading.to_angle(),
                    stretch: 1.0 + heading.length() / 700.0,
                    ..particle
                },
                ParticleKind::Streak => Particle {
                    angle: heading.to_angle(),
                    stretch: 2.0 + heading.length() / 90.0,
                    ..particle
                },
                _ => Particle {
                    angle: velocity.x * (0.1 + 0.03 * age),
                    ..particle
                },
            }
        })
    }
}
