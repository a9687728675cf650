//! How surfaces meet, and which do.

use std::ops::BitOr;

use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};

use crate::limits::{self, check};
use crate::units::{from_q16, to_q16};
use crate::{Fx, Result};

/// How a surface behaves in a contact. Start from [`Material::default`] and assign fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Material {
    /// By default 0.6. A pair uses the geometric mean.
    pub friction: Fx,
    /// The share of its closing speed at which a pair parts. By default 0.15. A pair uses the larger.
    pub restitution: Fx,
    /// The torque against rolling, over load × radius. By default 0. A pair uses the larger.
    pub rolling_resistance: Fx,
    /// The pull that a touching pair withstands, in pixels a second squared: more than gravity
    /// hangs a body from a ceiling. By default 0. A pair uses the larger.
    pub adhesion: Fx,
}

impl Default for Material {
    fn default() -> Self {
        Self {
            friction: const { Fx::lit("0.6") },
            restitution: const { Fx::lit("0.15") },
            rolling_resistance: Fx::ZERO,
            adhesion: Fx::ZERO,
        }
    }
}

/// A material as the solver keeps it, with 16 fractional bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Surface {
    pub friction: i32,
    pub restitution: i32,
    pub rolling_resistance: i32,
    pub adhesion: i32,
}

impl Surface {
    pub(crate) fn new(material: Material) -> Result<Self> {
        check("friction", material.friction, limits::FRICTION)?;
        check("restitution", material.restitution, limits::RESTITUTION)?;
        check(
            "rolling resistance",
            material.rolling_resistance,
            limits::ROLLING_RESISTANCE,
        )?;
        check("adhesion", material.adhesion, limits::ADHESION)?;
        Ok(Self {
            friction: to_q16(material.friction),
            restitution: to_q16(material.restitution),
            rolling_resistance: to_q16(material.rolling_resistance),
            adhesion: to_q16(material.adhesion),
        })
    }

    pub(crate) fn material(self) -> Material {
        Material {
            friction: from_q16(self.friction),
            restitution: from_q16(self.restitution),
            rolling_resistance: from_q16(self.rolling_resistance),
            adhesion: from_q16(self.adhesion),
        }
    }

    /// The surface of a contact between this one and another.
    pub(crate) fn against(self, other: Self) -> Self {
        let friction = if self.friction == other.friction {
            self.friction
        } else {
            (i64::from(self.friction) * i64::from(other.friction)).isqrt() as i32
        };
        Self {
            friction,
            restitution: self.restitution.max(other.restitution),
            rolling_resistance: self.rolling_resistance.max(other.rolling_resistance),
            adhesion: self.adhesion.max(other.adhesion),
        }
    }
}

/// A set of up to 32 groups, one to a bit. Groups decide which bodies collide, and which ones a
/// wall, a field, a pair rule, a sensor, a blast or a cast applies to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Groups(pub u32);

impl Groups {
    /// Every group.
    pub const ALL: Self = Self(u32::MAX);
    /// No group.
    pub const NONE: Self = Self(0);
    /// The group that a body is in unless told otherwise.
    pub const DEFAULT: Self = Self::bit(0);

    /// The group numbered `number`, from 0 to 31. Any other number gives no group.
    pub const fn bit(number: u32) -> Self {
        Self(1_u32.unbounded_shl(number))
    }

    /// Whether the two sets share a group.
    pub const fn intersects(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

impl BitOr for Groups {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}
