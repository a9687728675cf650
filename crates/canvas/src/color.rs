//! Colours.

/// An sRGB colour with straight alpha, each part from 0 to 1. The default is [`Color::CLEAR`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Color {
    pub r: f32,
    pub g: f32,
    pub b: f32,
    pub a: f32,
}

impl Color {
    pub const WHITE: Self = Self::rgb(1.0, 1.0, 1.0);
    pub const BLACK: Self = Self::rgb(0.0, 0.0, 0.0);
    pub const CLEAR: Self = Self::rgba(0.0, 0.0, 0.0, 0.0);

    const fn rgb(r: f32, g: f32, b: f32) -> Self {
        Self::rgba(r, g, b, 1.0)
    }

    pub const fn rgba(r: f32, g: f32, b: f32, a: f32) -> Self {
        Self { r, g, b, a }
    }

    /// An opaque colour from `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        let [_, r, g, b] = rgb.to_be_bytes();
        Self::rgb(r as f32 / 255.0, g as f32 / 255.0, b as f32 / 255.0)
    }

    /// An opaque colour whose `hue` is in turns, and wraps.
    pub fn hsv(hue: f32, saturation: f32, value: f32) -> Self {
        let channel = |offset: f32| {
            let ramp = ((hue + offset).rem_euclid(1.0) * 6.0 - 3.0).abs() - 1.0;
            value * (1.0 + saturation * (ramp.clamp(0.0, 1.0) - 1.0))
        };
        Self::rgb(channel(0.0), channel(2.0 / 3.0), channel(1.0 / 3.0))
    }

    /// The same colour with its alpha replaced.
    pub const fn alpha(self, a: f32) -> Self {
        Self { a, ..self }
    }

    /// The same colour with its alpha multiplied.
    pub const fn faded(self, factor: f32) -> Self {
        self.alpha(self.a * factor)
    }

    /// This colour at `t = 0`, `other` at `t = 1`.
    pub const fn mix(self, other: Self, t: f32) -> Self {
        let t = t.clamp(0.0, 1.0);
        Self::rgba(
            self.r + (other.r - self.r) * t,
            self.g + (other.g - self.g) * t,
            self.b + (other.b - self.b) * t,
            self.a + (other.a - self.a) * t,
        )
    }

    /// Moves towards white, keeping alpha.
    pub const fn lighten(self, t: f32) -> Self {
        self.mix(Self::WHITE.alpha(self.a), t)
    }

    /// Moves towards black, keeping alpha.
    pub const fn darken(self, t: f32) -> Self {
        self.mix(Self::BLACK.alpha(self.a), t)
    }

    pub const fn to_array(self) -> [f32; 4] {
        [self.r, self.g, self.b, self.a]
    }
}
