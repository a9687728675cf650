//! Physics scenes for the lab, the testbed, the tests and the benchmarks.
//!
//! This crate is part of the game's insides, and its interface may change.

mod demo;
mod error;
mod json;
mod overlap;
mod playback;
mod preset;
#[cfg(feature = "threads")]
mod threads;

use pomona_physics::{Blast, BodyDef, Cast, Fx, JointKind, Sensor, Settings, Vec2, WallDef};

pub use demo::Demo;
pub use error::SceneError;
pub use json::MAX_SCENE_BYTES;
pub use overlap::{Overlap, overlap};
pub use playback::Playback;
pub use preset::{Preset, UnknownPreset};
#[cfg(feature = "threads")]
pub use threads::{Threads, ThreadsError};

/// A world to build, and things to do to it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scene {
    pub settings: Settings,
    pub walls: Vec<WallDef>,
    /// How fast all the walls turn about the origin, in radians a second anticlockwise.
    pub wall_spin: Fx,
    pub bodies: Vec<BodyDef>,
    pub joints: Vec<Joint>,
    pub sensors: Vec<Sensor>,
    /// To be asked of the world whenever it is shown.
    pub casts: Vec<Cast>,
    pub script: Vec<Cue>,
}

/// A [`JointDef`](pomona_physics::JointDef) that names bodies by their places in the scene's list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Joint {
    pub a: usize,
    pub b: JointEnd,
    pub length: Fx,
    pub kind: JointKind,
    pub break_force: Option<Fx>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JointEnd {
    Body(usize),
    Point(Vec2),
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
