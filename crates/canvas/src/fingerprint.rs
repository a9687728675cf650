//! Fingerprints, by which the renderer knows what it has drawn before without keeping a copy.

use std::hash::{Hash, Hasher};

use glam::Vec2;
use pomona_portraits::{Portrait, Pose};
use rustc_hash::FxHasher;

use crate::{
    Color, Face, Form, Fruit, Item, Outline, OutlinePaint, Picture, Rect, Shape, Skin, Typeface,
};

pub trait Fingerprint {
    fn feed(&self, hasher: &mut FxHasher);

    /// Two things with the same fingerprint look the same.
    fn fingerprint(&self) -> u64 {
        let mut hasher = FxHasher::default();
        self.feed(&mut hasher);
        hasher.finish()
    }
}

/// The nearest multiple of `step`. Low draws only what changes, so slow motion in steps that are too
/// fine to see costs it nothing on most frames.
pub fn stepped(value: f32, step: f32) -> f32 {
    (value / step).round() * step
}

macro_rules! feed {
    ($hasher:ident: $($value:expr),+) => {{ $($value.feed($hasher);)+ }};
}
pub(crate) use feed;

macro_rules! by_hash {
    ($($type:ty),+) => {$(
        impl Fingerprint for $type {
            fn feed(&self, hasher: &mut FxHasher) {
                self.hash(hasher);
            }
        }
    )+};
}
by_hash!(bool, u8, u16, u64, usize);
by_hash!(Face, Skin, Pose, Portrait, Typeface);

/// Every field must be named, so a new one cannot be forgotten.
macro_rules! by_fields {
    ($($type:ident: $($field:ident),+;)+) => {$(
        impl Fingerprint for $type {
            fn feed(&self, hasher: &mut FxHasher) {
                let Self { $($field),+ } = self;
                feed!(hasher: $($field),+);
            }
        }
    )+};
}
by_fields! {
    Vec2: x, y;
    Rect: min, max;
    Color: r, g, b, a;
    Shape: form, center, rotation, color, color_bottom, stroke, border, border_color, glow,
        glow_color, blur, additive;
    Picture: portrait, pose, rect, wash, alpha;
    Outline: center, radius, thickness, paint, alpha;
    Fruit: tier, center, radius, angle, squash, squash_angle, face, blink, flash, glow, dark, skin,
        tint, alpha;
}

impl Fingerprint for f32 {
    fn feed(&self, hasher: &mut FxHasher) {
        // The sum turns a negative zero into a positive one.
        hasher.write_u32((self + 0.0).to_bits());
    }
}

impl<T: Fingerprint> Fingerprint for Option<T> {
    fn feed(&self, hasher: &mut FxHasher) {
        self.is_some().feed(hasher);
        self.iter().for_each(|value| value.feed(hasher));
    }
}

impl Fingerprint for OutlinePaint {
    fn feed(&self, hasher: &mut FxHasher) {
        match self {
            Self::Rainbow { phase } => feed!(hasher: true, phase),
            Self::Plain(color) => feed!(hasher: false, color),
        }
    }
}

impl Fingerprint for Form {
    fn feed(&self, hasher: &mut FxHasher) {
        std::mem::discriminant(self).hash(hasher);
        match self {
            Self::Rect { half, corner } => feed!(hasher: half, corner),
            Self::Circle { radius } => feed!(hasher: radius),
            Self::Ellipse { radii } => feed!(hasher: radii),
            Self::Arc {
                radius,
                thickness,
                sweep,
            } => feed!(hasher: radius, thickness, sweep),
            Self::Line {
                half_length,
                thickness,
            } => feed!(hasher: half_length, thickness),
            Self::Triangle { points: [a, b, c] } => feed!(hasher: a, b, c),
            Self::Star {
                radius,
                inner,
                points,
            } => feed!(hasher: radius, inner, points),
            Self::Polygon { radius, sides } => feed!(hasher: radius, sides),
        }
    }
}

impl Fingerprint for Item {
    fn feed(&self, hasher: &mut FxHasher) {
        std::mem::discriminant(self).hash(hasher);
        match self {
            Self::Shape(shape) => shape.feed(hasher),
            Self::Text(text) => text.feed(hasher),
            Self::Picture(picture) => picture.feed(hasher),
            Self::Fruit(fruit) => fruit.feed(hasher),
            Self::Outline(outline) => outline.feed(hasher),
        }
    }
}
