//! Pushes that act on every body in a region: steady fields and sudden blasts.

use crate::body::BodyState;
use crate::limits::{self, check, check_both};
use crate::units::{ONE, Wide, to_q16};
use crate::{BodyId, Fx, Groups, Result, Vec2};

/// A steady push on the bodies of some groups in a region. Start from [`Field::new`].
///
/// A body at rest in a field sleeps, and wakes when the field changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Field {
    /// What it does.
    pub push: Push,
    /// Where a body's centre must be. By default anywhere.
    pub region: Region,
    /// The groups that feel it. By default all.
    pub groups: Groups,
}

/// What a field does to a body. Accelerations are in pixels a second squared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Push {
    /// The same acceleration whatever the mass, like gravity.
    Acceleration(Vec2),
    /// The same force whatever the mass, like wind: light bodies are moved most.
    Force(Vec2),
    /// An acceleration away from a point.
    Radial {
        /// The point.
        center: Vec2,
        /// Below 0 it pulls inward.
        acceleration: Fx,
    },
    /// An acceleration around a point.
    Vortex {
        /// The point.
        center: Vec2,
        /// Anticlockwise; below 0, clockwise.
        acceleration: Fx,
    },
    /// More damping, a second, like a liquid.
    Drag(Fx),
}

/// Where a field acts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Region {
    /// The whole world.
    Everywhere,
    /// A disc.
    Circle {
        /// Its centre.
        center: Vec2,
        /// Its radius.
        radius: Fx,
    },
    /// An upright rectangle.
    Rect {
        /// The bottom left corner.
        min: Vec2,
        /// The top right corner.
        max: Vec2,
    },
}

impl Field {
    /// A field that acts on every body, everywhere.
    pub fn new(push: Push) -> Self {
        Self {
            push,
            region: Region::Everywhere,
            groups: Groups::ALL,
        }
    }

    pub(crate) fn check(&self) -> Result<()> {
        match self.push {
            Push::Acceleration(acceleration) => {
                check_both("acceleration", acceleration, limits::ACCELERATION)?
            }
            Push::Force(force) => check_both("force", force, limits::FORCE)?,
            Push::Radial {
                center,
                acceleration,
            }
            | Push::Vortex {
                center,
                acceleration,
            } => {
                check_both("field centre", center, limits::POSITION)?;
                check("acceleration", acceleration, limits::ACCELERATION)?;
            }
            Push::Drag(drag) => check("drag", drag, limits::DAMPING)?,
        }
        match self.region {
            Region::Everywhere => Ok(()),
            Region::Circle { center, radius } => {
                check_both("region centre", center, limits::POSITION)?;
                check("region radius", radius, limits::EXTENT)
            }
            Region::Rect { min, max } => {
                check_both("region corner", min, limits::POSITION)?;
                check_both("region corner", max, limits::POSITION)
            }
        }
    }

    pub(crate) fn acts_on(&self, body: &BodyState) -> bool {
        body.is_in(self.groups) && self.region.contains(body.center().to_vec2(16))
    }
}

impl Region {
    fn contains(self, point: Vec2) -> bool {
        match self {
            Self::Everywhere => true,
            Self::Circle { center, radius } => (point - center).length_squared() <= radius * radius,
            Self::Rect { min, max } => {
                (min.x..=max.x).contains(&point.x) && (min.y..=max.y).contains(&point.y)
            }
        }
    }
}

impl Push {
    /// The acceleration and the damping of a body, by the second and with 16 fractional bits.
    pub(crate) fn on(self, body: &BodyState) -> (Wide, i64) {
        let outward = |center, acceleration| {
            let direction = (body.center() - Wide::from_point(center)).normal();
            direction
                .unwrap_or_default()
                .times(to_q16(acceleration).into())
        };
        match self {
            Self::Acceleration(acceleration) => (Wide::from_point(acceleration), 0),
            Self::Force(force) => {
                let force = Wide {
                    x: force.x.to_bits(),
                    y: force.y.to_bits(),
                };
                (force.map(|part| part / i64::from(body.mass)), 0)
            }
            Self::Radial {
                center,
                acceleration,
            } => (outward(center, acceleration), 0),
            Self::Vortex {
                center,
                acceleration,
            } => (outward(center, acceleration).perp(), 0),
            Self::Drag(drag) => (Wide::ZERO, to_q16(drag).into()),
        }
    }
}

/// An impulse away from a point. Start from [`Blast::new`] and assign fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Blast {
    /// The point. A body centred exactly on it is thrown upward.
    pub center: Vec2,
    /// Bodies whose centres are nearer than this are pushed.
    pub radius: Fx,
    /// The impulse at the centre, which falls linearly to nothing at `radius`. Below 0 it implodes.
    pub impulse: Fx,
    /// The groups that feel it. By default all.
    pub groups: Groups,
    /// A body that does not.
    pub spare: Option<BodyId>,
}

impl Blast {
    /// A blast that spares nothing.
    pub fn new(center: Vec2, radius: Fx, impulse: Fx) -> Self {
        Self {
            center,
            radius,
            impulse,
            groups: Groups::ALL,
            spare: None,
        }
    }

    pub(crate) fn check(&self) -> Result<()> {
        check_both("blast centre", self.center, limits::POSITION)?;
        check("blast radius", self.radius, limits::EXTENT)?;
        check("blast impulse", self.impulse, limits::IMPULSE)
    }

    pub(crate) fn impulse_on(&self, body: &BodyState) -> Option<Vec2> {
        let offset = body.center().to_vec2(16) - self.center;
        if !body.is_in(self.groups) || offset.length_squared() >= self.radius * self.radius {
            return None;
        }
        let direction = offset
            .normalized()
            .unwrap_or(Wide::of([0, ONE]).to_vec2(16));
        Some(direction * (self.impulse * (Fx::ONE - offset.length() / self.radius)))
    }
}
