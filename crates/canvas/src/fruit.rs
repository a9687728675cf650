//! How one fruit looks.

use std::f32::consts::FRAC_PI_2;

use glam::Vec2;

use crate::Color;

/// A fruit in the world, or an icon of one in a [`Layer`](crate::Layer).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fruit {
    /// From 0, the blueberry, to 7, the watermelon. Higher tiers repeat the looks.
    pub tier: u8,
    pub center: Vec2,
    pub radius: f32,
    pub angle: f32,
    /// From -0.5 to 0.5. Above 0 it flattens the fruit along `squash_angle`, keeping its area.
    pub squash: f32,
    pub squash_angle: f32,
    pub face: Face,
    pub blink: bool,
    /// From 0 to 1, all white.
    pub flash: f32,
    /// A halo. Alpha is its strength.
    pub glow: Color,
    /// From 0 to 1, dark and heavy.
    pub dark: f32,
    pub skin: Skin,
    /// Dyes the fruit. Alpha is its strength.
    pub tint: Color,
    pub alpha: f32,
}

impl Fruit {
    pub const fn new(tier: u8, center: Vec2, radius: f32) -> Self {
        Self {
            tier,
            center,
            radius,
            angle: 0.0,
            squash: 0.0,
            squash_angle: FRAC_PI_2,
            face: Face::Happy,
            blink: false,
            flash: 0.0,
            glow: Color::CLEAR,
            dark: 0.0,
            skin: Skin::Plain,
            tint: Color::CLEAR,
            alpha: 1.0,
        }
    }
}

/// An expression. The shaders number these in this order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Face {
    #[default]
    Happy,
    Wince,
    Asleep,
    Worried,
    Joy,
    Surprised,
    Stern,
    None,
}

impl Face {
    pub const ALL: [Self; 8] = [
        Self::Happy,
        Self::Wince,
        Self::Asleep,
        Self::Worried,
        Self::Joy,
        Self::Surprised,
        Self::Stern,
        Self::None,
    ];
}

/// A coating. The shaders number these in this order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Skin {
    #[default]
    Plain,
    Frozen,
    Stone,
    Rotten,
    Sticky,
    Bubble,
    Gold,
    Burning,
    Ghost,
}

impl Skin {
    pub const ALL: [Self; 9] = [
        Self::Plain,
        Self::Frozen,
        Self::Stone,
        Self::Rotten,
        Self::Sticky,
        Self::Bubble,
        Self::Gold,
        Self::Burning,
        Self::Ghost,
    ];
}

/// The colour of a tier's juice.
pub fn fruit_color(tier: u8) -> Color {
    const JUICES: [u32; 8] = [
        0x5b82ff, 0xb56bf2, 0xf0305a, 0xff6482, 0xffa028, 0x9be046, 0xffdf5e, 0x3fce6e,
    ];
    Color::hex(JUICES[usize::from(tier) % JUICES.len()])
}
