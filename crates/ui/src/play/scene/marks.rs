//! How each mark that a card can put on a fruit looks and sounds.

use pomona_canvas::{
    Color, Cue, Face, Frame, Fruit, Outline, Particle, ParticleKind, Skin, Vec2, vec2,
};
use pomona_rules::effects::{Mark, Marks};

use super::sparks::{BUBBLES, DUST, EMBERS, FLAKES, JUICE, LEAVES, Spray, TWINKLE};

/// Turns of the wild outline's rainbow a second.
const RAINBOW_HERTZ: f32 = 0.8;
pub(super) const BOUNCE_GLOW: Color = Color::hex(0xa6fff0);

pub(crate) fn colour(mark: Mark) -> Color {
    Color::hex(match mark {
        Mark::Wild => 0xffffff,
        Mark::Heavy => 0x8d93b8,
        Mark::Frozen => 0xbfeaff,
        Mark::Stone => 0xb4aca0,
        Mark::Rotten => 0x9aa848,
        Mark::Sticky => 0xffb52e,
        Mark::Golden => 0xffd84d,
        Mark::Floating => 0xa8dcff,
        Mark::Lit => 0xff7a2e,
        Mark::Charged => 0x8fd0ff,
        Mark::Ghost => 0xd7ccff,
        Mark::Ripe => 0xff8fb8,
        Mark::Rooted => 0x62d04c,
        Mark::Rubber => 0x7dffb0,
        Mark::Target => 0xff4d5e,
        Mark::Tied => 0xe8c98a,
    })
}

/// What flies off a fruit, and what is heard, as it gains the mark.
pub(super) fn arrival(mark: Mark, pan: f32) -> (Spray, Cue) {
    match mark {
        Mark::Wild => (TWINKLE, Cue::Wild),
        Mark::Heavy | Mark::Stone => (
            DUST,
            Cue::Impact {
                tier: 7,
                force: 0.6,
                pan,
            },
        ),
        Mark::Frozen => (FLAKES, Cue::Freeze { pan }),
        Mark::Rotten => (DUST, Cue::Splat { pan }),
        Mark::Sticky => (JUICE.speed(160.0), Cue::Splat { pan }),
        Mark::Golden | Mark::Ripe | Mark::Rubber | Mark::Target => (TWINKLE, Cue::Sparkle { pan }),
        Mark::Tied => (DUST, Cue::Whoosh),
        Mark::Floating | Mark::Ghost => (BUBBLES, Cue::Whoosh),
        Mark::Lit | Mark::Charged => (EMBERS.count(10).speed(380.0), Cue::Zap { pan }),
        Mark::Rooted => (LEAVES.count(8), Cue::Splat { pan }),
    }
}

/// The coating that marks give a fruit. Of several, the one that hides most wins.
fn skin(marks: Marks) -> Skin {
    const COATS: [(Mark, Skin); 8] = [
        (Mark::Stone, Skin::Stone),
        (Mark::Frozen, Skin::Frozen),
        (Mark::Ghost, Skin::Ghost),
        (Mark::Golden, Skin::Gold),
        (Mark::Rotten, Skin::Rotten),
        (Mark::Floating, Skin::Bubble),
        (Mark::Sticky, Skin::Sticky),
        (Mark::Lit, Skin::Burning),
    ];
    COATS
        .into_iter()
        .find(|coat| marks.has(coat.0))
        .map_or(Skin::Plain, |coat| coat.1)
}

/// Puts `fruit` in the frame, wearing its marks. `time` is the idle clock.
pub(crate) fn draw_marked_fruit(frame: &mut Frame, mut fruit: Fruit, marks: Marks, time: f32) {
    let (centre, radius) = (fruit.center, fruit.radius);
    fruit.skin = skin(marks);
    for mark in marks.iter() {
        let colour = colour(mark);
        match mark {
            Mark::Wild => {
                frame
                    .outlines
                    .push(Outline::rainbow(centre, radius, time * RAINBOW_HERTZ))
            }
            Mark::Heavy => fruit.dark = fruit.dark.max(0.35),
            Mark::Frozen => (fruit.face, fruit.blink) = (Face::Surprised, false),
            Mark::Stone => fruit.face = Face::Stern,
            Mark::Rotten | Mark::Sticky | Mark::Floating | Mark::Ghost => {}
            Mark::Golden => {
                fruit.glow = colour.alpha(0.75);
                twinkle(frame, centre, radius, colour, time);
            }
            Mark::Lit => {
                fruit.glow = colour.alpha(0.7);
                smoulder(frame, centre, radius, colour, time);
            }
            Mark::Charged => {
                frame.outlines.push(Outline {
                    thickness: 2.5,
                    ..Outline::plain(centre, radius, colour)
                });
                surround(
                    frame,
                    ParticleKind::Streak,
                    &fruit,
                    4.0 * time,
                    3,
                    Color::WHITE,
                );
            }
            Mark::Ripe => {
                (fruit.tint, fruit.glow) = (colour.alpha(0.2), colour.alpha(0.6));
                twinkle(frame, centre, radius, Color::WHITE, time);
            }
            Mark::Rooted => {
                frame.outlines.push(Outline {
                    thickness: 2.5,
                    ..Outline::plain(centre, radius, colour.darken(0.3))
                });
                surround(frame, ParticleKind::Leaf, &fruit, fruit.angle, 7, colour);
            }
            Mark::Tied => surround(frame, ParticleKind::Streak, &fruit, fruit.angle, 9, colour),
            Mark::Rubber => fruit.glow = BOUNCE_GLOW.alpha(0.8),
            Mark::Target => {
                for (ring, colour) in [(0.0, colour), (4.0, Color::WHITE), (8.0, colour)] {
                    frame.outlines.push(Outline {
                        thickness: 3.0,
                        ..Outline::plain(centre, radius + ring - 3.0, colour)
                    });
                }
            }
        }
    }
    frame.fruits.push(fruit);
}

/// Two glints that take turns on the fruit's skin.
pub(super) fn twinkle(frame: &mut Frame, centre: Vec2, radius: f32, colour: Color, time: f32) {
    for (place, lag) in [(vec2(0.6, 0.62), 0.0), (vec2(-0.72, -0.3), 1.7)] {
        let size = (6.0 + 0.18 * radius) * (0.6 + 0.4 * (4.0 * time + lag + radius).sin());
        frame.particles.push(Particle::new(
            ParticleKind::Spark,
            centre + place * radius,
            size,
            colour,
        ));
    }
}

fn smoulder(frame: &mut Frame, centre: Vec2, radius: f32, colour: Color, time: f32) {
    for lane in [-0.4f32, 0.0, 0.35] {
        let rise = (1.4 * time + 1.9 * lane).rem_euclid(1.0);
        let at = centre + vec2(lane * radius, 0.85 * radius + 26.0 * rise);
        frame.particles.push(Particle::new(
            ParticleKind::Spark,
            at,
            9.0 * (1.0 - rise),
            colour.lighten(0.4),
        ));
    }
}

/// Particles that lie along the fruit's edge.
fn surround(
    frame: &mut Frame,
    kind: ParticleKind,
    fruit: &Fruit,
    turn: f32,
    count: u8,
    colour: Color,
) {
    let (size, stretch) = if kind == ParticleKind::Streak {
        (2.5, 4.0)
    } else {
        (4.0 + 0.12 * fruit.radius, 1.0)
    };
    frame.particles.extend((0..count).map(|index| {
        let angle = turn + std::f32::consts::TAU * f32::from(index) / f32::from(count);
        let at = fruit.center + Vec2::from_angle(angle) * fruit.radius;
        Particle {
            angle: angle + 1.3,
            stretch,
            ..Particle::new(kind, at, size, colour)
        }
    }));
}
