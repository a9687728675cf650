//! Weather that can be seen. Each particle's place is a function of the idle clock alone,
//! so there is nothing to store, and with reduced motion it all stands still.

use std::f32::consts::TAU;

use pomona_canvas::ParticleKind::{self, Droplet, Glow, Leaf, Ring, Smoke, Snow, Spark, Streak};
use pomona_canvas::{Color, Frame, Particle, Rect, Shape, Vec2, vec2};
use pomona_rules::bucket::Bucket;
use pomona_rules::effects::WeatherLook;

use super::skies;
use super::vessel::span_at;
use crate::emblem;
use crate::play::units::{half_width, noise, real};

const MOON_SHADE: Color = Color::hex(0x7f8fe0);

/// Particles of one kind drifting across the whole screen. Lengths are world pixels.
struct Drift {
    kind: ParticleKind,
    count: u32,
    radius: f32,
    velocity: Vec2,
    /// How far each weaves about its path.
    sway: f32,
    alpha: f32,
}

const fn drift(
    kind: ParticleKind,
    count: u32,
    radius: f32,
    (x, y): (f32, f32),
    sway: f32,
    alpha: f32,
) -> Drift {
    Drift {
        kind,
        count,
        radius,
        velocity: vec2(x, y),
        sway,
        alpha,
    }
}

/// `downwind` is 1 or -1.
fn drifts(look: WeatherLook, downwind: f32) -> Vec<Drift> {
    match look {
        WeatherLook::Gale => vec![
            drift(Streak, 44, 3.6, (900.0 * downwind, -30.0), 10.0, 0.6),
            drift(Leaf, 36, 13.0, (430.0 * downwind, -60.0), 34.0, 1.0),
        ],
        WeatherLook::Frost => vec![drift(Snow, 120, 10.0, (-14.0, -55.0), 18.0, 0.95)],
        WeatherLook::Hail => vec![drift(Droplet, 90, 6.0, (-130.0, -700.0), 0.0, 0.9)],
        WeatherLook::Quake => vec![drift(Droplet, 80, 4.0, (0.0, -240.0), 2.0, 0.9)],
        WeatherLook::Drought => vec![
            drift(Glow, 60, 9.0, (60.0, 8.0), 16.0, 0.9),
            drift(Leaf, 20, 12.0, (110.0, -30.0), 28.0, 0.9),
        ],
        WeatherLook::Fog => vec![drift(Smoke, 18, 150.0, (22.0, 0.0), 14.0, 0.45)],
        WeatherLook::Rain => vec![drift(Streak, 170, 3.2, (-90.0, -880.0), 0.0, 0.85)],
        WeatherLook::Heat => vec![drift(Spark, 90, 11.0, (10.0, 85.0), 16.0, 1.0)],
        WeatherLook::Storm => vec![drift(Streak, 190, 3.4, (-380.0, -1000.0), 0.0, 0.85)],
        WeatherLook::Moon => vec![drift(Spark, 70, 11.0, (0.0, 14.0), 8.0, 0.85)],
        WeatherLook::Spores => vec![drift(Glow, 100, 16.0, (12.0, 20.0), 30.0, 0.9)],
        WeatherLook::Tide => vec![drift(Ring, 54, 11.0, (0.0, 75.0), 12.0, 0.8)],
        WeatherLook::Whirl => vec![
            drift(Leaf, 40, 11.0, (20.0, 90.0), 110.0, 0.9),
            drift(Glow, 70, 7.0, (30.0, 120.0), 130.0, 0.8),
        ],
        WeatherLook::Gossamer => vec![drift(Streak, 46, 3.0, (34.0, -22.0), 22.0, 0.55)],
        WeatherLook::Eclipse => vec![drift(Spark, 50, 8.0, (0.0, 3.0), 2.0, 0.7)],
        WeatherLook::Aurora => vec![drift(Spark, 50, 9.0, (10.0, 6.0), 10.0, 0.7)],
        WeatherLook::Dew => vec![drift(Droplet, 44, 8.0, (0.0, -48.0), 1.0, 0.9)],
        WeatherLook::Thermal => vec![
            drift(Streak, 40, 3.2, (0.0, 420.0), 8.0, 0.5),
            drift(Leaf, 28, 11.0, (12.0, 170.0), 30.0, 0.9),
        ],
    }
}

/// `pulse` runs from 1 down to 0 after the weather has acted on the bucket.
pub(super) fn draw(
    frame: &mut Frame,
    bucket: &Bucket,
    look: Option<WeatherLook>,
    pulse: f32,
    time: f32,
) {
    let wind = real(bucket.wind());
    let camera = frame.camera;
    let sky = Rect {
        min: camera.to_world(vec2(0.0, frame.size.y)),
        max: camera.to_world(vec2(frame.size.x, 0.0)),
    };
    if let Some(look) = look {
        let (_, colour) = emblem::weather(look);
        frame.backdrop.tint = colour.alpha(0.4);
        for (salt, drift) in (0..).step_by(8).zip(drifts(look, 1f32.copysign(wind))) {
            drift.draw(frame, sky, colour, salt, time);
        }
        draw_sky(frame, bucket, look, colour, pulse, time);
    }
}

impl Drift {
    fn draw(&self, frame: &mut Frame, area: Rect, colour: Color, salt: u32, time: f32) {
        frame.particles.extend((0..self.count).map(|index| {
            let chance = |which| noise(index, salt + which);
            // Nearer ones are larger and faster.
            let nearness = 0.55 + 0.65 * chance(0);
            let phase = 1.4 * time * nearness + TAU * chance(1);
            let travelled =
                vec2(chance(2), chance(3)) * area.size() + self.velocity * nearness * time;
            let within = travelled.rem_euclid(area.size());
            let at = area.min + within + self.sway * vec2(phase.sin(), (1.3 * phase).cos());
            let from_edge = within.min(area.size() - within).min_element();
            let alpha = self.alpha * (from_edge / (30.0 + self.radius)).min(1.0);
            let particle =
                Particle::new(self.kind, at, self.radius * nearness, colour.alpha(alpha));
            match self.kind {
                Streak => Particle {
                    angle: self.velocity.to_angle(),
                    stretch: 11.0,
                    ..particle
                },
                Leaf | Snow => Particle {
                    angle: 2.0 * phase,
                    ..particle
                },
                _ => particle,
            }
        }));
    }
}

/// What some kinds of weather put behind the bucket.
fn draw_sky(
    frame: &mut Frame,
    bucket: &Bucket,
    look: WeatherLook,
    colour: Color,
    pulse: f32,
    time: f32,
) {
    let rim = real(bucket.rim());
    match look {
        WeatherLook::Drought | WeatherLook::Heat => draw_sun(frame, bucket, colour, time),
        WeatherLook::Moon => draw_moon(frame, bucket, colour),
        WeatherLook::Frost => draw_icicles(frame, bucket, colour),
        WeatherLook::Fog => draw_clouds(frame, bucket, rim - 110.0, colour.alpha(0.2), 60.0, time),
        WeatherLook::Quake => draw_clouds(frame, bucket, 10.0, colour.alpha(0.16), 44.0, time),
        WeatherLook::Rain | WeatherLook::Hail => draw_clouds(
            frame,
            bucket,
            rim + 150.0,
            colour.darken(0.45).alpha(0.5),
            16.0,
            time,
        ),
        WeatherLook::Storm => {
            draw_clouds(
                frame,
                bucket,
                rim + 150.0,
                colour.darken(0.5 - 0.4 * pulse).alpha(0.55),
                16.0,
                time,
            );
            draw_lightning(frame, bucket, colour, pulse);
        }
        WeatherLook::Whirl => skies::draw_funnel(frame, bucket, colour, pulse, time),
        WeatherLook::Gossamer => skies::draw_webs(frame, bucket, colour),
        WeatherLook::Eclipse => skies::draw_eclipse(frame, bucket, colour, time),
        WeatherLook::Aurora => skies::draw_aurora(frame, colour, time),
        WeatherLook::Dew => skies::draw_drips(frame, bucket, colour, time),
        WeatherLook::Thermal => skies::draw_thermals(frame, bucket, colour, time),
        WeatherLook::Gale | WeatherLook::Spores | WeatherLook::Tide => {}
    }
}

/// Where the sun or the moon hangs on the screen, and its radius. It is larger than any
/// fruit that is dropped past it, so as not to be taken for one.
pub(super) fn orb(frame: &Frame, bucket: &Bucket) -> (Vec2, f32) {
    let at = vec2(0.56 * half_width(bucket), real(bucket.rim()) + 72.0);
    (frame.camera.to_screen(at), 54.0 * frame.camera.zoom)
}

fn draw_sun(frame: &mut Frame, bucket: &Bucket, colour: Color, time: f32) {
    let (at, radius) = orb(frame, bucket);
    let rays = Shape::star(at, 1.6 * radius, radius, 14, colour.alpha(0.4));
    frame
        .stage
        .push(rays.rotated(0.1 * time).blur(0.06 * radius).additive());
    let disc = Shape::circle(at, 0.9 * radius, colour.lighten(0.6)).gradient(colour);
    frame.stage.push(
        disc.blur(0.08 * radius)
            .glow(1.6 * radius, colour.alpha(0.5)),
    );
}

fn draw_moon(frame: &mut Frame, bucket: &Bucket, colour: Color) {
    const CRATERS: [(Vec2, f32); 4] = [
        (vec2(-0.34, -0.3), 0.24),
        (vec2(0.38, 0.08), 0.17),
        (vec2(-0.12, 0.48), 0.12),
        (vec2(0.2, -0.56), 0.09),
    ];
    let (at, radius) = orb(frame, bucket);
    let disc = Shape::circle(at, radius, colour).gradient(colour.mix(MOON_SHADE, 0.8));
    frame
        .stage
        .push(disc.glow(1.6 * radius, MOON_SHADE.alpha(0.5)));
    frame.stage.extend(CRATERS.map(|(place, size)| {
        Shape::circle(
            at + place * radius,
            size * radius,
            MOON_SHADE.darken(0.2).alpha(0.4),
        )
        .blur(0.03 * radius)
    }));
}

/// A bolt that forks anew for each drop. `strength` runs from 1 down to 0.
fn draw_lightning(frame: &mut Frame, bucket: &Bucket, colour: Color, strength: f32) {
    let (camera, top) = (frame.camera, real(bucket.rim()) + 170.0);
    let middle = 0.9 * half_width(bucket) * (noise(bucket.drops(), 0) - 0.5);
    let joint = |step: u32| {
        let x = middle + 70.0 * (noise(step, bucket.drops()) - 0.5);
        camera.to_screen(vec2(x, top * (1.0 - step as f32 / 11.0)))
    };
    frame
        .stage
        .extend((0..9).filter(|_| strength > 0.0).map(|step| {
            Shape::line(
                joint(step),
                joint(step + 1),
                3.5,
                Color::WHITE.alpha(strength),
            )
            .glow(20.0, colour.alpha(0.7 * strength))
        }));
}

/// A bank of cloud across the bucket at `height`.
fn draw_clouds(
    frame: &mut Frame,
    bucket: &Bucket,
    height: f32,
    colour: Color,
    blur: f32,
    time: f32,
) {
    let (camera, reach) = (frame.camera, half_width(bucket));
    frame.stage.extend((0..7).map(|puff| {
        let (across, chance) = (puff as f32 / 3.0 - 1.0, noise(puff, 11));
        let at = vec2(
            1.1 * reach * across + 18.0 * (0.3 * time + TAU * chance).sin(),
            height + 30.0 * (chance - 0.5),
        );
        Shape::circle(
            camera.to_screen(at),
            (50.0 + 26.0 * chance) * camera.zoom,
            colour,
        )
        .blur(blur * camera.zoom)
    }));
}

fn draw_icicles(frame: &mut Frame, bucket: &Bucket, colour: Color) {
    const ICICLES: u32 = 22;
    let (camera, rim) = (frame.camera, real(bucket.rim()));
    let (left, right) = span_at(bucket, rim);
    frame.stage.extend((1..ICICLES).map(|icicle| {
        let along = icicle as f32 / ICICLES as f32;
        // The rim is drawn as an ellipse, whose near edge dips in the middle.
        let root = vec2(
            left + (right - left) * along,
            rim - 24.0 * (along * (1.0 - along)).sqrt(),
        );
        let corner = |x, y| camera.to_screen(root + vec2(x, y));
        let tip = corner(0.0, -12.0 - 30.0 * noise(icicle, 5));
        Shape::triangle(
            corner(-6.0, 0.0),
            corner(6.0, 0.0),
            tip,
            colour.lighten(0.5).alpha(0.85),
        )
        .gradient(colour.alpha(0.3))
    }));
}
