//! Lanes as a plain array: the definition of every operation. Debug builds panic on overflow.

use std::array::from_fn;

use super::{Column, LANES, Lanes, Row, Sums, operators, pack_travel};
use crate::units::{narrow, round_shift};

#[derive(Clone, Copy)]
pub(super) struct Scalar(Column);

macro_rules! zip {
    ($a:expr, $b:expr, $operator:tt) => {
        Scalar(from_fn(|lane| $a.0[lane] $operator $b.0[lane]))
    };
}

operators!(Scalar: Add add +, Sub sub -, BitAnd bitand &, BitOr bitor |);

impl Scalar {
    #[inline(always)]
    fn product(self, other: Self, lane: usize) -> i64 {
        i64::from(self.0[lane]) * i64::from(other.0[lane])
    }

    #[inline(always)]
    fn rounded(product: impl Fn(usize) -> i64) -> Self {
        Self(from_fn(|lane| narrow(round_shift(product(lane), 30))))
    }
}

impl Sums for Scalar {
    type Cpu = ();

    #[inline(never)]
    fn enter<R>((): (), work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(always)]
    fn splat((): (), value: i32) -> Self {
        Self::load((), &[value; LANES])
    }

    #[inline]
    fn min(self, other: Self) -> Self {
        Self(from_fn(|lane| self.0[lane].min(other.0[lane])))
    }

    #[inline]
    fn max(self, other: Self) -> Self {
        Self(from_fn(|lane| self.0[lane].max(other.0[lane])))
    }

    #[inline]
    fn abs(self) -> Self {
        Self(self.0.map(i32::abs))
    }

    #[inline]
    fn shr<const BITS: i32>(self) -> Self {
        Self(self.0.map(|value| value >> BITS))
    }

    #[inline]
    fn shl(self, bits: Self) -> Self {
        Self(from_fn(|lane| {
            narrow(i64::from(self.0[lane]) << bits.0[lane])
        }))
    }

    #[inline]
    fn gt(self, other: Self) -> Self {
        Self(from_fn(|lane| -i32::from(self.0[lane] > other.0[lane])))
    }

    #[inline]
    fn any(self) -> bool {
        self.bits() != 0
    }

    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        Self::rounded(|lane| self.product(other, lane))
    }

    #[inline]
    fn dot(a: [Self; 2], b: [Self; 2]) -> Self {
        Self::rounded(|lane| a[0].product(b[0], lane) + a[1].product(b[1], lane))
    }

    #[inline]
    fn cross(a: [Self; 2], b: [Self; 2]) -> Self {
        Self::rounded(|lane| a[0].product(b[1], lane) - a[1].product(b[0], lane))
    }

    #[inline]
    fn dot_halves(from: Self, to: Self, direction: Self) -> Self {
        Self(from_fn(|lane| {
            let term = |shift: u32| {
                let half = |lanes: Self| (lanes.0[lane] >> shift) as i16;
                i32::from(half(to).saturating_sub(half(from))) * i32::from(half(direction))
            };
            term(0) + term(16)
        }))
    }
}

impl Lanes for Scalar {
    const NAME: &'static str = "scalar";

    #[inline]
    fn load((): (), column: &Column) -> Self {
        Self(*column)
    }

    #[inline]
    fn column(self) -> Column {
        self.0
    }

    #[inline(always)]
    fn gather_by((): (), row: impl Fn(usize) -> Row) -> [Self; 4] {
        let rows: [Row; LANES] = from_fn(row);
        from_fn(|column| Self(from_fn(|lane| rows[lane][column])))
    }

    #[inline(always)]
    fn scatter_by(columns: [Self; 4], mut store: impl FnMut(usize, Row)) {
        (0..LANES).for_each(|lane| store(lane, from_fn(|column| columns[column].0[lane])));
    }

    #[inline]
    fn bits(self) -> u32 {
        (0..LANES).fold(0, |bits, lane| bits | u32::from(self.0[lane] < 0) << lane)
    }

    #[inline]
    fn eq(self, other: Self) -> Self {
        Self(from_fn(|lane| -i32::from(self.0[lane] == other.0[lane])))
    }

    #[inline(always)]
    fn mul_whole(self, other: Self) -> Self {
        zip!(self, other, *)
    }

    #[inline]
    fn is_longer(a: [Self; 2], b: [Self; 2]) -> Self {
        let square = |[x, y]: [Self; 2], lane| x.product(x, lane) + y.product(y, lane);
        Self(from_fn(|lane| {
            -i32::from(square(a, lane) > square(b, lane))
        }))
    }

    #[inline]
    fn wrapping_add(self, other: Self) -> Self {
        Self(from_fn(|lane| self.0[lane].wrapping_add(other.0[lane])))
    }

    #[inline]
    fn with_travel(mut self, travel: Self) -> Self {
        let [first, second]: [Row; 2] = bytemuck::cast(travel.0);
        self.0[3] = pack_travel(first);
        self.0[7] = pack_travel(second);
        self
    }
}
