#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]
#![deny(clippy::float_arithmetic)]
#![warn(missing_docs)]

mod arena;
mod bodies;
mod body;
mod body_view;
mod error;
mod events;
mod field;
mod grid;
mod joint;
mod lanes;
pub mod limits;
mod material;
mod math;
mod pair;
mod pair_rule;
mod pool;
mod ray;
mod reuse;
mod root;
mod sensor;
mod settings;
mod snapshot;
mod state;
mod stats;
mod step;
mod units;
mod wall;
mod world;

pub use arena::{BodyId, FieldId, JointId, PairRuleId, SensorId, WallId};
pub use body::BodyDef;
pub use body_view::Body;
pub use error::{Error, Result};
pub use events::{
    BrokenJoint, CastHit, Collider, Contact, ContactEvent, Impact, ProximityEvent, SensorEvent,
};
pub use field::{Blast, Field, Push, Region};
pub use joint::{Anchor, JointDef, JointKind};
pub use lanes::Backend;
pub use material::{Groups, Material};
pub use math::{Fx, Vec2};
pub use pair_rule::PairRule;
pub use pool::Pool;
pub use sensor::Sensor;
pub use settings::{STEPS_PER_SECOND, Settings};
pub use snapshot::Part;
pub use stats::{Phase, StepStats};
pub use wall::WallDef;
pub use world::{Cast, World};
