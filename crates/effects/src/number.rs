//! Exact decimals.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Mul, Neg};

use serde::de::{self, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

/// The largest size of a number in content.
const LIMIT: i64 = 1_000_000;

/// A decimal in exact thousandths, so that `0.15 + 0.5` is `0.65` in play and in card text.
/// Arithmetic saturates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Dec(i64);

impl Dec {
    pub const ZERO: Self = Self(0);
    pub const ONE: Self = Self(1000);

    pub const fn whole(value: i32) -> Self {
        Self(value as i64 * 1000)
    }

    pub const fn from_milli(thousandths: i32) -> Self {
        Self(thousandths as i64)
    }

    pub(crate) const fn from_stored(thousandths: i64) -> Self {
        Self(thousandths)
    }

    /// In thousandths.
    pub const fn milli(self) -> i64 {
        self.0
    }

    pub fn floor(self) -> i32 {
        self.0
            .div_euclid(1000)
            .clamp(i32::MIN.into(), i32::MAX.into()) as i32
    }

    /// Rounded down, and 0 if negative.
    pub fn count(self) -> u32 {
        self.floor().max(0).unsigned_abs()
    }

    /// `n` times this, rounded towards zero.
    pub fn of(self, n: i64) -> i64 {
        let product = i128::from(self.0) * i128::from(n) / 1000;
        product.clamp(i64::MIN.into(), i64::MAX.into()) as i64
    }

    pub fn times(self, n: u32) -> Self {
        Self(self.0.saturating_mul(n.into()))
    }

    /// This divided by a positive number, to the nearest thousandth.
    pub(crate) fn over(self, divisor: Self) -> Self {
        let (dividend, divisor) = (i128::from(self.0) * 1000, i128::from(divisor.0.max(1)));
        Self(i64::try_from((dividend + divisor / 2) / divisor).unwrap_or(i64::MAX))
    }

    pub fn abs(self) -> Self {
        Self(self.0.saturating_abs())
    }

    pub fn is_positive(self) -> bool {
        self.0 > 0
    }
}

impl Add for Dec {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl AddAssign for Dec {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Mul for Dec {
    type Output = Self;
    fn mul(self, other: Self) -> Self {
        Self(self.of(other.0))
    }
}

impl Neg for Dec {
    type Output = Self;
    fn neg(self) -> Self {
        Self(self.0.saturating_neg())
    }
}

impl Sum for Dec {
    fn sum<I: Iterator<Item = Self>>(values: I) -> Self {
        values.fold(Self::ZERO, Add::add)
    }
}

/// With no trailing zeros. `{:+}` shows the sign of a positive value.
impl fmt::Display for Dec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.0.unsigned_abs();
        let digits = format!("{}.{:03}", size / 1000, size % 1000);
        f.pad_integral(
            self.0 >= 0,
            "",
            digits.trim_end_matches('0').trim_end_matches('.'),
        )
    }
}

pub(crate) struct DecVisitor;

impl Visitor<'_> for DecVisitor {
    type Value = Dec;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a number between -{LIMIT} and {LIMIT}")
    }

    fn visit_i64<E: de::Error>(self, value: i64) -> Result<Dec, E> {
        if !(-LIMIT..=LIMIT).contains(&value) {
            return Err(E::invalid_value(de::Unexpected::Signed(value), &self));
        }
        Ok(Dec(value * 1000))
    }

    fn visit_u64<E: de::Error>(self, value: u64) -> Result<Dec, E> {
        self.visit_i64(value.try_into().unwrap_or(i64::MAX))
    }

    #[expect(
        clippy::float_arithmetic,
        clippy::disallowed_types,
        reason = "the one place where a decimal is converted; one IEEE product is the same everywhere"
    )]
    fn visit_f64<E: de::Error>(self, value: f64) -> Result<Dec, E> {
        if value.is_nan() || value.abs() > LIMIT as f64 {
            return Err(E::invalid_value(de::Unexpected::Float(value), &self));
        }
        let thousandths = value * 1000.0;
        if (thousandths - thousandths.round()).abs() > 1e-4 {
            return Err(E::custom(format_args!(
                "{value} has more than three decimal places"
            )));
        }
        Ok(Dec(thousandths.round() as i64))
    }
}

impl<'de> Deserialize<'de> for Dec {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(DecVisitor)
    }
}
