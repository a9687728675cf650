//! The scalar and the vector that the public interface speaks in.

use std::ops::{Add, AddAssign, Div, Mul, Neg, Sub, SubAssign};

use serde::{Deserialize, Serialize};

/// The public scalar: 32 whole bits and 32 fractional ones, so the square of any distance fits.
///
/// The solver keeps less: positions, radii, masses and materials are rounded to 2⁻¹⁶.
pub type Fx = fixed::types::I32F32;

/// A whole number as a constant.
pub(crate) const fn whole(value: i32) -> Fx {
    Fx::from_bits((value as i64) << 32)
}

/// A point or a direction, with y up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Vec2 {
    /// To the right.
    pub x: Fx,
    /// Upward.
    pub y: Fx,
}

impl Vec2 {
    /// The origin.
    pub const ZERO: Self = Self::from_ints(0, 0);

    /// A vector from its components.
    pub const fn new(x: Fx, y: Fx) -> Self {
        Self { x, y }
    }

    /// A vector from whole numbers.
    pub const fn from_ints(x: i32, y: i32) -> Self {
        Self::new(whole(x), whole(y))
    }

    /// The dot product, saturating.
    pub fn dot(self, other: Self) -> Fx {
        self.x
            .saturating_mul(other.x)
            .saturating_add(self.y.saturating_mul(other.y))
    }

    /// The square of the length, saturating.
    pub fn length_squared(self) -> Fx {
        self.dot(self)
    }

    /// The length, rounded down and saturating.
    pub fn length(self) -> Fx {
        let square = |value: Fx| u128::from(value.to_bits().unsigned_abs()).pow(2);
        let bits = (square(self.x) + square(self.y)).isqrt();
        Fx::from_bits(i64::try_from(bits).unwrap_or(i64::MAX))
    }

    /// The distance to another point.
    pub fn distance(self, other: Self) -> Fx {
        (other - self).length()
    }

    /// The point half way to another.
    pub fn midpoint(self, other: Self) -> Self {
        Self::new(self.x.mean(other.x), self.y.mean(other.y))
    }

    /// This vector turned a quarter anticlockwise.
    pub fn perp(self) -> Self {
        Self::new(-self.y, self.x)
    }

    /// The same direction with length 1, or `None` for the zero vector.
    pub fn normalized(self) -> Option<Self> {
        let length = self.length();
        (length > 0).then(|| self / length)
    }
}

impl Add for Vec2 {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Vec2 {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl AddAssign for Vec2 {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Vec2 {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl Neg for Vec2 {
    type Output = Self;
    fn neg(self) -> Self {
        Self::new(-self.x, -self.y)
    }
}

impl Mul<Fx> for Vec2 {
    type Output = Self;
    fn mul(self, factor: Fx) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

impl Div<Fx> for Vec2 {
    type Output = Self;
    fn div(self, divisor: Fx) -> Self {
        Self::new(self.x / divisor, self.y / divisor)
    }
}
