//! Steady forces never fire, so they are shown for as long as they last: currents, magnetism and water.

use std::f32::consts::TAU;

use pomona_canvas::{Color, Frame, Particle, ParticleKind, Rect, Shape, Vec2, fruit_color, vec2};
use pomona_rules::bucket::Bucket;
use pomona_rules::effects::{BucketStat, WeatherLook};

use super::vessel::span_at;
use crate::emblem;
use crate::kit::theme::{CYAN, VIOLET};
use crate::play::units::{half_width, noise, point, real};

const STREAKS: u32 = 18;
/// Twins with a wider gap than this show no pull.
const WIDEST_GAP: f32 = 150.0;
const MOST_TETHERS: usize = 12;

pub(super) fn draw(frame: &mut Frame, bucket: &Bucket, time: f32) {
    let sign = |stat| bucket.stat(stat).milli().signum() as f32;
    let (reach, middle) = (half_width(bucket), vec2(0.0, 0.33 * real(bucket.rim())));
    for sideways in [sign(BucketStat::Wind), sign(BucketStat::Tilt)]
        .into_iter()
        .filter(|&sign| sign != 0.0)
    {
        current(frame, Color::WHITE, time, |lane, along| {
            vec2(
                sideways * reach * (2.0 * along - 1.0),
                (0.1 + lane) * real(bucket.rim()),
            )
        });
    }
    let (swirl, pull) = (sign(BucketStat::Swirl), sign(BucketStat::Pull));
    if swirl != 0.0 {
        current(frame, CYAN, time, |lane, along| {
            middle
                + Vec2::from_angle(swirl * 3.0 * along + 40.0 * lane) * reach * (0.25 + 0.5 * lane)
        });
    }
    if pull != 0.0 {
        current(frame, VIOLET, time, |lane, along| {
            middle + Vec2::from_angle(TAU * lane) * reach * (0.5 + pull * (0.4 - 0.8 * along))
        });
    }
    draw_tethers(frame, bucket, time);
    draw_flood(frame, bucket, time);
}

/// Streaks that fade in and out along paths. `path` takes a lane and a progress, both from 0 to 1.
fn current(frame: &mut Frame, colour: Color, time: f32, path: impl Fn(f32, f32) -> Vec2) {
    frame.particles.extend((0..STREAKS).map(|streak| {
        let lane = streak as f32 / STREAKS as f32;
        let along = (0.7 * time + noise(streak, 4)).fract();
        let (at, ahead) = (path(lane, along), path(lane, along + 0.01));
        let colour = colour.alpha(2.4 * along * (1.0 - along));
        Particle {
            angle: (ahead - at).to_angle(),
            stretch: 8.0,
            ..Particle::new(ParticleKind::Streak, at, 3.0, colour)
        }
    }));
}

/// Beads that run from each magnetic fruit's nearest twin towards it.
fn draw_tethers(frame: &mut Frame, bucket: &Bucket, time: f32) {
    let camera = frame.camera;
    let magnets: Vec<_> = bucket.fruits().filter(|fruit| fruit.magnetic).collect();
    for magnet in magnets.iter().rev().take(MOST_TETHERS) {
        let at = point(magnet.at);
        let twins = bucket
            .fruits()
            .filter(|twin| twin.tier == magnet.tier && twin.id != magnet.id);
        let nearest = twins
            .map(|twin| point(twin.at))
            .min_by(|a, b| a.distance(at).total_cmp(&b.distance(at)));
        let Some(twin) =
            nearest.filter(|twin| twin.distance(at) < WIDEST_GAP + 2.0 * real(magnet.radius))
        else {
            continue;
        };
        let colour = fruit_color(magnet.tier.get()).lighten(0.5);
        let inset = (at - twin).normalize_or_zero() * real(magnet.radius);
        frame.ui.extend((0..4u8).map(|bead| {
            let along = (0.8 * time + f32::from(bead) / 4.0).fract();
            let place = camera.to_screen((twin + inset).lerp(at - inset, along));
            Shape::circle(
                place,
                2.6 * camera.zoom,
                colour.alpha(3.6 * along * (1.0 - along)),
            )
            .glow(6.0, colour.alpha(0.4))
        }));
    }
}

/// Water in the bucket: thin slices that follow its shape, under a rippling surface.
fn draw_flood(frame: &mut Frame, bucket: &Bucket, time: f32) {
    const SLICES: u32 = 24;
    let (level, camera) = (real(bucket.flood()), frame.camera);
    if level <= 0.0 {
        return;
    }
    let (_, colour) = emblem::weather(WeatherLook::Tide);
    let height = |slice: u32| level * slice as f32 / SLICES as f32;
    for slice in 0..SLICES {
        let (left, right) = span_at(bucket, height(slice).midpoint(height(slice + 1)));
        let corner = |x, slice| camera.to_screen(vec2(x, height(slice)));
        let water = Rect {
            min: corner(left, slice + 1),
            max: corner(right, slice),
        };
        frame
            .stage
            .push(Shape::rect(water, colour.alpha(0.2)).additive());
    }
    let (left, right) = span_at(bucket, level);
    let crest = |step: u32| {
        let x = left + (right - left) * step as f32 / SLICES as f32;
        camera.to_screen(vec2(x, level + 2.5 * (x / 19.0 + 2.2 * time).sin()))
    };
    frame.ui.extend((0..SLICES).map(|step| {
        Shape::line(
            crest(step),
            crest(step + 1),
            2.5,
            colour.lighten(0.5).alpha(0.7),
        )
    }));
}
