//! Regions that report the bodies that enter and leave them.

use crate::limits::{self, check, check_both};
use crate::{Fx, Groups, Result, Vec2};

/// All points within `radius` of the segment from `a` to `b`: a line to cross, or a disc if the two
/// are one point. It reports the bodies that overlap it and does nothing to them.
/// Start from [`Sensor::new`] and assign fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sensor {
    /// One end.
    pub a: Vec2,
    /// The other end.
    pub b: Vec2,
    /// Half the thickness, which may be 0.
    pub radius: Fx,
    /// The groups that it senses. By default all.
    pub groups: Groups,
}

impl Sensor {
    /// A sensor for every group.
    pub fn new(a: Vec2, b: Vec2, radius: Fx) -> Self {
        Self {
            a,
            b,
            radius,
            groups: Groups::ALL,
        }
    }

    pub(crate) fn check(&self) -> Result<()> {
        check_both("sensor end", self.a, limits::POSITION)?;
        check_both("sensor end", self.b, limits::POSITION)?;
        check("sensor radius", self.radius, limits::RANGE)
    }
}

/// The slots of a sensor and of a body that overlaps it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Sensed {
    pub sensor: u32,
    pub body: u32,
}
