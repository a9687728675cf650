//! The colours of each mood.

use pomona_canvas::{Color, Mood};

#[derive(Clone, Copy)]
pub(crate) struct Palette {
    pub zenith: Color,
    pub horizon: Color,
    /// The nearest, darkest leaves. Farther things fade from this to the horizon's colour.
    pub foliage: Color,
    /// Glows and lanterns.
    pub neon: [Color; 3],
}

impl Palette {
    pub(crate) fn of(mood: Mood) -> Self {
        let [zenith, horizon, foliage, neon @ ..] = match mood {
            Mood::Orchard => [0x070b2a, 0x2b2f80, 0x040c20, 0x2fb8ff, 0xff4fa3, 0xffa640],
            Mood::Title => [0x0a0c36, 0x53309a, 0x070a24, 0xff4fa3, 0x35c8ff, 0xffb347],
            Mood::Market => [0x0e0a2c, 0x582a6c, 0x0c0820, 0xff8a3c, 0xff4f8b, 0xffd25a],
            Mood::Fusion => [0x0a0526, 0x3b1c86, 0x08051f, 0xa05cff, 0x35e0ff, 0xff5fd2],
            Mood::Nursery => [0x04122a, 0x135a66, 0x02121a, 0x3df0a8, 0x45c4ff, 0xffe06b],
            Mood::Dusk => [0x0a0718, 0x47203f, 0x080512, 0xc2405f, 0x6a4fd0, 0xd9803c],
            Mood::Dawn => [0x161a56, 0xa8527a, 0x120e2e, 0xffb05a, 0xff6f9c, 0xffe28a],
            Mood::Plain => [0x090d20, 0x141b3c, 0x000000, 0x000000, 0x000000, 0x000000],
        }
        .map(Color::hex);
        Self {
            zenith,
            horizon,
            foliage,
            neon,
        }
    }

    /// The colour of something unlit, from 0, near, to 1, lost in the haze.
    pub(super) fn at_depth(&self, depth: f32) -> Color {
        self.foliage.mix(self.horizon, depth)
    }
}
