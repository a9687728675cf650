//! Maths that the whole screen shares: the rules' fixed point as floats, noise and damping.

use pomona_canvas::{Vec2, vec2};
use pomona_rules::Run;
use pomona_rules::bucket::{self, Bucket, Fx};
use pomona_rules::effects::{Mark, Tier};

pub(crate) fn real(value: Fx) -> f32 {
    value.to_num()
}

pub(crate) fn point(at: bucket::Vec2) -> Vec2 {
    vec2(real(at.x), real(at.y))
}

/// The bucket's inner face, from the left rim down and round to the right rim.
pub(crate) fn outline(bucket: &Bucket) -> impl Iterator<Item = Vec2> {
    bucket
        .shape()
        .outline
        .iter()
        .map(|&[x, y]| vec2(x as f32, y as f32))
}

/// How far the bucket reaches to either side of its middle.
pub(super) fn half_width(bucket: &Bucket) -> f32 {
    outline(bucket).fold(1.0, |widest, corner| corner.x.abs().max(widest))
}

/// The height of the highest fruit that is more or less at rest.
pub(super) fn pile_top(bucket: &Bucket) -> f32 {
    let resting = bucket
        .fruits()
        .filter(|fruit| !fruit.marks.has(Mark::Floating) && !fruit.hung)
        .filter(|fruit| fruit.landed && point(fruit.velocity).length() < 120.0);
    resting.fold(0.0, |top, fruit| real(fruit.at.y + fruit.radius).max(top))
}

/// Where a place in the bucket is heard, from -1 to 1.
pub(super) fn pan(run: &Run, at: Vec2) -> f32 {
    at.x / half_width(run.bucket())
}

pub(super) fn radius_of(run: &Run, tier: Tier) -> f32 {
    run.content().fruit().of(tier).radius.milli() as f32 / 1000.0
}

/// A number from 0 to 1 that looks unrelated to its neighbours'. It stands in for chance in all
/// that is only for show, so the same events always draw the same picture.
pub(crate) fn noise(index: u32, salt: u32) -> f32 {
    let mut bits = index.wrapping_mul(0x9e37_79b9) ^ salt.wrapping_add(1).wrapping_mul(0x85eb_ca6b);
    bits = (bits ^ (bits >> 16)).wrapping_mul(0x7feb_352d);
    bits = (bits ^ (bits >> 15)).wrapping_mul(0x846c_a68b);
    (bits >> 8) as f32 / (1 << 24) as f32
}

/// Closes the gap to `target` exponentially, by `rate` factors of e a second, alike at any frame rate.
pub(crate) fn damp(value: f32, target: f32, rate: f32, seconds: f32) -> f32 {
    target + (value - target) * (-rate * seconds).exp()
}
