//! The solver's own number formats, and the way in and out of them.
//!
//! | Quantity | Fractional bits | Unit |
//! |---|---|---|
//! | Position, radius, mass, material | 16 | pixels, or none |
//! | Velocity, spin (as surface speed), impulse | 20 | pixels a substep |
//! | Acceleration | 20 | pixels a substep, each substep |
//! | Travel and gaps within a step | 20 | pixels |
//! | Normals and mass shares | 30 | none |
//!
//! State is 32 bits wide so that it fills vector lanes. Scalar code widens to 64 bits for products.

use std::ops::{Add, Neg, Sub};

use crate::root::root;
use crate::{Fx, STEPS_PER_SECOND, Vec2, limits};

/// One, with 16 fractional bits: a pixel of position.
pub(crate) const ONE: i32 = 1 << 16;
/// A pixel of travel or gap.
pub(crate) const FINE_PIXEL: i32 = 1 << 20;
/// The bits that travel has over position.
pub(crate) const FINE_BITS: u32 = 4;
/// The length of a normal.
pub(crate) const UNIT: i32 = 1 << 30;

/// Divides by `2^bits`, rounding to nearest.
pub(crate) const fn round_shift(value: i64, bits: u32) -> i64 {
    (value + (1 << (bits - 1))) >> bits
}

/// Divides by a positive number, rounding to nearest and alike on both sides of zero.
pub(crate) const fn round_div(value: i64, divisor: i64) -> i64 {
    (value + value.signum() * (divisor / 2)) / divisor
}

/// Narrows a value that the caller has bounded. Debug builds check the claim.
pub(crate) const fn narrow(value: i64) -> i32 {
    debug_assert!(value as i32 as i64 == value, "a value left its 32 bits");
    value as i32
}

/// Rounds a range-checked scalar to 16 fractional bits.
pub(crate) const fn to_q16(value: Fx) -> i32 {
    narrow(round_shift(value.to_bits(), 16))
}

pub(crate) const fn from_q16(bits: i32) -> Fx {
    Fx::from_bits((bits as i64) << 16)
}

/// A vector in one of the solver's formats, widened for arithmetic.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Wide {
    pub x: i64,
    pub y: i64,
}

impl Wide {
    pub(crate) const ZERO: Self = Self { x: 0, y: 0 };

    /// The first two values of a row.
    pub(crate) const fn of<const N: usize>(row: [i32; N]) -> Self {
        Self {
            x: row[0] as i64,
            y: row[1] as i64,
        }
    }

    pub(crate) const fn from_point(point: Vec2) -> Self {
        Self::of([to_q16(point.x), to_q16(point.y)])
    }

    pub(crate) const fn narrow(self) -> [i32; 2] {
        [narrow(self.x), narrow(self.y)]
    }

    /// The public form of a vector with this many fractional bits.
    pub(crate) const fn to_vec2(self, bits: u32) -> Vec2 {
        Vec2::new(
            Fx::from_bits(self.x << (32 - bits)),
            Fx::from_bits(self.y << (32 - bits)),
        )
    }

    pub(crate) fn map(self, change: impl Fn(i64) -> i64) -> Self {
        Self {
            x: change(self.x),
            y: change(self.y),
        }
    }

    pub(crate) const fn dot(self, other: Self) -> i64 {
        self.x * other.x + self.y * other.y
    }

    pub(crate) const fn perp(self) -> Self {
        Self {
            x: -self.y,
            y: self.x,
        }
    }

    /// The component along a normal, in this vector's format.
    pub(crate) const fn along(self, normal: Self) -> i64 {
        round_shift(self.dot(normal), 30)
    }

    /// The product with a number, less 30 fractional bits: one of the two is a normal or a share.
    pub(crate) fn times(self, factor: i64) -> Self {
        self.map(|value| round_shift(value * factor, 30))
    }

    pub(crate) fn length(self) -> i64 {
        root(self.dot(self))
    }

    /// At least the length, and at most 12% more.
    pub(crate) fn rough_length(self) -> i64 {
        let (x, y) = (self.x.abs(), self.y.abs());
        x.max(y) + (x.min(y) + 1) / 2
    }

    /// The direction as a normal, or `None` for the zero vector.
    pub(crate) fn normal(self) -> Option<Self> {
        let largest = self.x.abs().max(self.y.abs());
        let bits = largest.checked_ilog2()?;
        let scaled = self.map(|v| {
            if bits < 30 {
                v << (30 - bits)
            } else {
                v >> (bits - 30)
            }
        });
        let length = scaled.length();
        Some(scaled.map(|value| (value << 30) / length))
    }

    /// The same direction, no longer than `most`.
    #[inline]
    pub(crate) fn limited(self, most: i64) -> Self {
        if self.rough_length() <= most {
            self
        } else {
            self.shortened(most)
        }
    }

    #[cold]
    fn shortened(self, most: i64) -> Self {
        let fits = self.rough_length() < 1 << 31 && self.dot(self) <= most * most;
        match self.normal() {
            // Two short of the limit, so that rounding cannot carry it back over.
            Some(direction) if !fits => direction.times(most - 2),
            _ => self,
        }
    }
}

impl Add for Wide {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self {
            x: self.x + other.x,
            y: self.y + other.y,
        }
    }
}

impl Sub for Wide {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self {
            x: self.x - other.x,
            y: self.y - other.y,
        }
    }
}

impl Neg for Wide {
    type Output = Self;
    fn neg(self) -> Self {
        Self::ZERO - self
    }
}

/// Substeps a second, which turns rates by the second into rates by the substep and back.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rate(i64);

impl Rate {
    pub(crate) const fn new(substeps: u32) -> Self {
        Self((substeps * STEPS_PER_SECOND) as i64)
    }

    pub(crate) const fn per_second(self) -> i64 {
        self.0
    }

    pub(crate) const fn speed_in(self, per_second: Fx) -> i64 {
        // Dropping bits first keeps the rounding clear of the ends of the range.
        round_div(per_second.to_bits() / 4, self.0 << 10)
    }

    pub(crate) const fn speed_out(self, per_substep: i64) -> Fx {
        Fx::from_bits((per_substep * self.0) << 12)
    }

    pub(crate) const fn velocity_in(self, per_second: Vec2) -> Wide {
        Wide {
            x: self.speed_in(per_second.x),
            y: self.speed_in(per_second.y),
        }
    }

    pub(crate) const fn velocity_out(self, per_substep: Wide) -> Vec2 {
        Vec2::new(self.speed_out(per_substep.x), self.speed_out(per_substep.y))
    }

    /// From pixels a second squared with 16 fractional bits.
    pub(crate) const fn acceleration_in(self, per_second: i64) -> i64 {
        round_div(per_second << FINE_BITS, self.0 * self.0)
    }

    pub(crate) const fn acceleration_out(self, per_substep: i64) -> Fx {
        Fx::from_bits((per_substep * self.0 * self.0).saturating_mul(1 << 12))
    }

    pub(crate) const fn max_speed(self) -> i64 {
        (limits::MAX_SPEED.to_bits() >> 12) / self.0
    }
}
