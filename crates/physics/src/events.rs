//! What a world reports.

use serde::{Deserialize, Serialize};

use crate::{BodyId, Fx, JointDef, JointId, PairRuleId, SensorId, Vec2, WallId};

/// Something that a body can touch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Collider {
    /// Another body.
    Body(BodyId),
    /// A wall.
    Wall(WallId),
}

/// A body hit something faster than [`Settings::impact_speed`](crate::Settings::impact_speed).
/// The bounce has already happened. Of a pair's impacts in one step, the hardest is reported.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Impact {
    /// The body; of two, the one in the lower slot.
    pub body: BodyId,
    /// What it hit.
    pub other: Collider,
    /// Where the two surfaces met.
    pub point: Vec2,
    /// The direction from `body` to `other`.
    pub normal: Vec2,
    /// How fast they closed, in pixels a second.
    pub speed: Fx,
}

/// A pair began or ceased to touch. Removing a body or a wall ends its contacts with no event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ContactEvent {
    /// The body; of two, the one in the lower slot.
    pub body: BodyId,
    /// What it touches or touched.
    pub other: Collider,
    /// Whether the contact began, rather than ended.
    pub began: bool,
}

/// Two bodies came within the range of a rule that reports.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ProximityEvent {
    /// The rule.
    pub rule: PairRuleId,
    /// The body in the lower slot.
    pub a: BodyId,
    /// The body in the higher slot.
    pub b: BodyId,
}

/// A body entered or left a sensor. Removing either makes no event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SensorEvent {
    /// The sensor.
    pub sensor: SensorId,
    /// The body.
    pub body: BodyId,
    /// Whether it entered, rather than left.
    pub entered: bool,
}

/// A joint reached its [`break_force`](JointDef::break_force), and is gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BrokenJoint {
    /// Its id, which is stale.
    pub joint: JointId,
    /// What it was.
    pub def: JointDef,
}

/// A touching pair, measured where it now stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Contact {
    /// The body; of two, the one in the lower slot.
    pub body: BodyId,
    /// What it touches.
    pub other: Collider,
    /// Half way between the two surfaces.
    pub point: Vec2,
    /// The direction from `body` to `other`.
    pub normal: Vec2,
    /// The distance between the surfaces, below 0 where they overlap.
    pub gap: Fx,
    /// The relative acceleration that the contact holds back, in pixels a second squared:
    /// gravity, for a lone body on a floor.
    pub load: Fx,
}

/// The first thing in the way of a cast circle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CastHit {
    /// What it hit.
    pub collider: Collider,
    /// The circle's centre as it touches.
    pub center: Vec2,
    /// The direction from what it hit to that centre.
    pub normal: Vec2,
    /// How far it went; 0 if it overlapped from the start.
    pub distance: Fx,
}
