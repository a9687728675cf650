//! Physics scenes for the lab, the testbed, the tests and the benchmarks.
//!
//! This crate is part of the game's insides, and its interface may change.

mod error;
mod json;
mod overlap;
mod playback;
mod preset;

use pomona_physics::{Blast, BodyDef, Settings, WallDef};

pub use error::SceneError;
pub use json::MAX_SCENE_BYTES;
pub use overlap::{Overlap, overlap};
pub use playback::Playback;
pub use preset::{Preset, UnknownPreset};

/// A world to build, and things to do to it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scene {
    pub settings: Settings,
    pub walls: Vec<WallDef>,
    pub bodies: Vec<BodyDef>,
    pub script: Vec<Cue>,
}

/// Something done once `step` steps have been taken. Cues of one step run in the script's order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cue {
    pub step: u64,
    pub action: Action,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Blast(Blast),
    /// Removes the body at this place in the scene's list.
    Remove(usize),
}
