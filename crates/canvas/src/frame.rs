//! The frame itself.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::{Bucket, Camera, Color, Fruit, Layer, Outline, Particle, Rect, Shockwave, Sound, Text};

/// Everything that is seen and heard at one moment. The fields are in painting order.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Frame {
    /// The viewport in logical pixels. It is stretched over the whole target.
    pub size: Vec2,
    pub quality: Quality,
    /// Seconds, for idle movement in the shaders. Holding it still stops that movement.
    pub time: f32,
    /// Darkens the backdrop and puts a bright edge on every fruit.
    pub high_contrast: bool,
    pub camera: Camera,
    /// Moves the bucket, `stage` and the world, by this many logical pixels.
    pub shake: Vec2,
    pub backdrop: Backdrop,
    pub bucket: Option<Bucket>,
    /// Screen-space items behind the fruit, such as the aim guide.
    pub stage: Layer,
    pub fruits: Vec<Fruit>,
    pub outlines: Vec<Outline>,
    pub particles: Vec<Particle>,
    pub shockwaves: Vec<Shockwave>,
    /// Screen-space items on top, untouched by shockwaves and bloom.
    pub ui: Layer,
    pub sound: Sound,
}

impl Frame {
    /// A frame with nothing but the backdrop.
    pub fn new(size: Vec2) -> Self {
        Self {
            size,
            ..Self::default()
        }
    }

    /// Makes this a [new](Self::new) frame, but for the memory that its lists have taken.
    pub fn reset(&mut self, size: Vec2) {
        fn emptied<T>(mut list: Vec<T>) -> Vec<T> {
            list.clear();
            list
        }
        let old = std::mem::replace(self, Self::new(size));
        self.stage.items = emptied(old.stage.items);
        self.fruits = emptied(old.fruits);
        self.outlines = emptied(old.outlines);
        self.particles = emptied(old.particles);
        self.ui.items = emptied(old.ui.items);
    }

    pub fn viewport(&self) -> Rect {
        Rect::from_min_size(Vec2::ZERO, self.size)
    }

    /// All text, in painting order.
    pub fn texts(&self) -> impl Iterator<Item = &Text> {
        self.stage.texts().chain(self.ui.texts())
    }
}

/// How much work a frame may take.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Quality {
    /// A still backdrop, fruit from a sprite sheet, and no bloom.
    Low,
    /// A moving backdrop, fruit shaded procedurally at every pixel, and a tight bloom.
    Medium,
    /// As `Medium`, with a wide bloom.
    #[default]
    High,
}

impl Quality {
    pub const ALL: [Self; 3] = [Self::Low, Self::Medium, Self::High];
}

/// The scenery. On [`Quality::Low`] it is painted again only when one of these changes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Backdrop {
    pub mood: Mood,
    /// The weather's colour. Alpha is its strength.
    pub tint: Color,
    /// From 0, as painted, to 1, black.
    pub dim: f32,
}

/// The backdrop's palette.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mood {
    #[default]
    Orchard,
    Title,
    Market,
    Fusion,
    Nursery,
    Dusk,
    Dawn,
    /// A bare gradient with no scenery.
    Plain,
}
