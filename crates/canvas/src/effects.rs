//! Outlines, particles and shockwaves, all in world units.

use glam::Vec2;

use crate::Color;

/// A lit band round a fruit, as thick on a small one as on a large one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outline {
    pub center: Vec2,
    /// The fruit's radius.
    pub radius: f32,
    pub thickness: f32,
    pub paint: OutlinePaint,
    pub alpha: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum OutlinePaint {
    /// Every hue round the band, turned by `phase` turns.
    Rainbow {
        phase: f32,
    },
    Plain(Color),
}

impl Outline {
    pub const fn rainbow(center: Vec2, radius: f32, phase: f32) -> Self {
        Self::new(center, radius, OutlinePaint::Rainbow { phase })
    }

    pub const fn plain(center: Vec2, radius: f32, color: Color) -> Self {
        Self::new(center, radius, OutlinePaint::Plain(color))
    }

    const fn new(center: Vec2, radius: f32, paint: OutlinePaint) -> Self {
        Self {
            center,
            radius,
            thickness: 4.0,
            paint,
            alpha: 1.0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Particle {
    pub kind: ParticleKind,
    pub center: Vec2,
    pub radius: f32,
    pub angle: f32,
    /// How many times longer than wide it is, along `angle`.
    pub stretch: f32,
    pub color: Color,
}

/// A particle's look. The shaders number these in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ParticleKind {
    Droplet,
    /// A four-pointed twinkle.
    Spark,
    Glow,
    Leaf,
    Ring,
    Smoke,
    Snow,
    Streak,
}

impl Particle {
    pub const fn new(kind: ParticleKind, center: Vec2, radius: f32, color: Color) -> Self {
        Self {
            kind,
            center,
            radius,
            angle: 0.0,
            stretch: 1.0,
            color,
        }
    }
}

/// A ring that distorts the picture behind it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shockwave {
    pub center: Vec2,
    /// Where the bright leading edge is now.
    pub radius: f32,
    /// How far the wake trails inside the edge.
    pub width: f32,
    /// From 0, unseen, to 1.
    pub strength: f32,
    pub color: Color,
}

impl Shockwave {
    pub const fn new(center: Vec2, radius: f32, strength: f32) -> Self {
        Self {
            center,
            radius,
            width: 44.0,
            strength,
            color: Color::hex(0xffb070),
        }
    }
}
