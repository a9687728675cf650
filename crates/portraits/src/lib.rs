//! The cards' pictures: checked when they are loaded, and turned into pixels at any size.
//!
//! This crate is part of Pomona's insides and promises no stable API. It opens no file.

mod error;
mod gallery;
mod png;
mod svg;

use std::borrow::Cow;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use resvg::tiny_skia::{Pixmap, Transform};

pub use error::PortraitError;
pub use gallery::Gallery;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pose {
    Idle,
    /// As its card fires.
    Fired,
}

/// A picture that is known to draw. Clones share it, and only they compare equal.
#[derive(Clone)]
pub struct Portrait(Arc<Source>);

/// Kept as it was written, which takes far less room than a parsed tree or pixels.
enum Source {
    Svg(Cow<'static, str>),
    Png(Vec<u8>),
}

impl Portrait {
    pub const MOST_SVG_BYTES: u64 = 256 << 10;
    pub const MOST_PNG_BYTES: u64 = 2 << 20;

    pub fn from_svg(text: String) -> Result<Self, PortraitError> {
        svg::check(&text)?;
        Ok(Self(Arc::new(Source::Svg(text.into()))))
    }

    pub fn from_png(bytes: Vec<u8>) -> Result<Self, PortraitError> {
        png::decode(&bytes)?;
        Ok(Self(Arc::new(Source::Png(bytes))))
    }

    /// The picture, centred in a square of `side` pixels, as rows of premultiplied RGBA.
    pub fn pixels(&self, pose: Pose, side: u32) -> Vec<u8> {
        let Some(mut target) = Pixmap::new(side, side) else {
            return Vec::new();
        };
        match &*self.0 {
            Source::Svg(text) => svg::draw(text, pose, &mut target),
            Source::Png(bytes) => png::draw(bytes, &mut target),
        }
        .expect("a portrait is checked when it is made, and a built-in one by a test");
        target.take()
    }
}

/// Puts a picture of this size in the middle of a square `target`, as large as fits.
fn fitted(width: f32, height: f32, target: &Pixmap) -> Transform {
    let side = target.width() as f32;
    let scale = side / width.max(height);
    let margin = |length: f32| (side - length * scale) / 2.0;
    Transform::from_scale(scale, scale).post_translate(margin(width), margin(height))
}

impl PartialEq for Portrait {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for Portrait {}

impl Hash for Portrait {
    fn hash<H: Hasher>(&self, state: &mut H) {
        Arc::as_ptr(&self.0).hash(state);
    }
}

impl fmt::Debug for Portrait {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Portrait({:p})", self.0)
    }
}
