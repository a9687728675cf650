//! A frame as plain data: fruit, shapes, measured text and sound cues.
//!
//! This crate is part of Pomona's insides and promises no stable API.
//!
//! There are two spaces. The *screen* is in logical pixels from the top left, with y down and
//! angles clockwise. The *world* is in world pixels, with y up and angles anticlockwise.
//! A [`Camera`] maps one to the other.

mod color;
mod effects;
mod fingerprint;
mod frame;
mod fruit;
mod layer;
mod picture;
mod rect;
mod shape;
mod sound;
mod text;
mod world;

pub use color::Color;
pub use cosmic_text::skrifa::outline::OutlinePen;
pub use effects::{Outline, OutlinePaint, Particle, ParticleKind, Shockwave};
pub use fingerprint::{Fingerprint, stepped};
pub use frame::{Backdrop, Frame, Mood, Quality};
pub use fruit::{Face, Fruit, Skin, fruit_color};
pub use glam::{Vec2, vec2};
pub use layer::{Item, Layer, Transform};
pub use picture::Picture;
pub use pomona_portraits::{Portrait, Pose};
pub use rect::Rect;
pub use shape::{Form, Shape};
pub use sound::{Cue, Music, Sound, Volumes};
pub use text::{Align, Font, Glyph, Han, SystemFace, Text, TextStyle, Tint, Typeface, VAlign};
pub use world::{Bucket, Camera, Wall, WallKind};
