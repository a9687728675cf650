//! Eight 32-bit integers at a time.
//!
//! Every kernel is written once, over [`Lanes`]. [`scalar`] defines what each operation means,
//! and checks for overflow in debug builds; the vector forms give the same bits.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "aarch64")]
mod neon;
mod scalar;

use std::ops::{Add, BitAnd, BitOr, Sub};

/// The same on every target, since the batches decide the order of solving.
pub(crate) const LANES: usize = 8;

/// One value for each lane.
pub(crate) type Column = [i32; LANES];
/// Four values of one body, which are fetched together.
pub(crate) type Row = [i32; 4];

/// Which instructions a world steps with. The results are the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Backend {
    /// AVX2 or NEON if the processor has it, and otherwise scalar.
    #[default]
    Auto,
    /// Plain integer code.
    Scalar,
}

/// Eight integers. A mask has all bits set in the lanes where it is true.
pub(crate) trait Lanes:
    Copy + Add<Output = Self> + Sub<Output = Self> + BitAnd<Output = Self> + BitOr<Output = Self>
{
    const NAME: &'static str;
    /// Proof that the processor has the instructions.
    type Cpu: Copy;

    /// Runs `work`, which must be inlined, as a function of its own that may use the instructions.
    fn enter<R>(cpu: Self::Cpu, work: impl FnOnce() -> R) -> R;

    fn load(cpu: Self::Cpu, column: &Column) -> Self;
    fn column(self) -> Column;
    /// The four columns of the rows at these indices.
    fn gather(cpu: Self::Cpu, rows: &[Row], at: &[u32; LANES]) -> [Self; 4];
    fn scatter(columns: [Self; 4], rows: &mut [Row], at: &[u32; LANES]);

    fn min(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
    fn abs(self) -> Self;
    fn shr<const BITS: i32>(self) -> Self;
    /// Shifts each lane by its own count, from 0 to 31.
    fn shl(self, bits: Self) -> Self;
    /// The mask of lanes that are greater.
    fn gt(self, other: Self) -> Self;
    /// Of a mask: one bit for each lane, the first lowest.
    fn bits(self) -> u32;

    /// The plain product, which must fit.
    fn mul_whole(self, other: Self) -> Self;
    /// `self × other / 2³⁰`, rounded to nearest.
    fn mul(self, other: Self) -> Self;
    /// `(a[0] × b[0] + a[1] × b[1]) / 2³⁰`, rounded once.
    fn dot(a: [Self; 2], b: [Self; 2]) -> Self;
    /// `(a[0] × b[1] − a[1] × b[0]) / 2³⁰`, rounded once.
    fn cross(a: [Self; 2], b: [Self; 2]) -> Self;

    /// Treats each lane as two 16-bit halves: `(to − from) · direction`, the difference saturating.
    fn dot_halves(from: Self, to: Self, direction: Self) -> Self;
    /// Treats both as two rows. Replaces the last value of each with [`pack_travel`] of `travel`'s row.
    fn with_travel(self, travel: Self) -> Self;

    /// The four columns of eight rows in a row.
    #[inline(always)]
    fn columns(cpu: Self::Cpu, rows: &[Row; LANES]) -> [Self; 4] {
        Self::gather(cpu, rows, &[0, 1, 2, 3, 4, 5, 6, 7])
    }

    /// [`Wide::rough_length`](crate::units::Wide::rough_length), with each part cut to 2²⁹.
    #[inline(always)]
    fn rough_length(cpu: Self::Cpu, [x, y]: [Self; 2]) -> Self {
        let most = Self::splat(cpu, 1 << 29);
        let (x, y) = (x.abs().min(most), y.abs().min(most));
        x.max(y) + (x.min(y) + Self::splat(cpu, 1)).shr::<1>()
    }

    /// Hints that an item will soon be used. An index past the end is harmless.
    #[inline(always)]
    fn prefetch<T>(_: Self::Cpu, _items: &[T], _index: usize) {}

    #[inline(always)]
    fn splat(cpu: Self::Cpu, value: i32) -> Self {
        Self::load(cpu, &[value; LANES])
    }

    #[inline(always)]
    fn clamp(self, least: Self, most: Self) -> Self {
        self.max(least).min(most)
    }
}

/// The x and y of a body's travel as two 16-bit halves with 8 fractional bits. It is kept in the
/// spare place of a velocity row, so that a contact learns its gap from the fetch that it makes anyway.
pub(crate) const fn pack_travel(travel: Row) -> i32 {
    debug_assert!(
        travel[0].abs() < 1 << 27 && travel[1].abs() < 1 << 27,
        "travel left its 16 bits"
    );
    (travel[0] >> 12) & 0xFFFF | (travel[1] >> 12) << 16
}

/// The lanes whose bits are set, lowest first.
#[inline(always)]
pub(crate) fn set_lanes(mut bits: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (bits != 0).then(|| bits.trailing_zeros() as usize % LANES);
        bits &= bits.wrapping_sub(1);
        lane
    })
}

/// Work that can be done with any lanes.
pub(crate) trait Job {
    type Output;
    fn run<L: Lanes>(self, cpu: L::Cpu) -> Self::Output;
}

impl Backend {
    pub(crate) fn run<J: Job>(self, job: J) -> J::Output {
        if self == Self::Auto {
            #[cfg(target_arch = "x86_64")]
            if let Some(cpu) = pulp::x86::V3::try_new() {
                return job.run::<avx2::Avx2>(cpu);
            }
            #[cfg(target_arch = "aarch64")]
            if let Some(cpu) = pulp::aarch64::Neon::try_new() {
                return job.run::<neon::Neon>(cpu);
            }
        }
        job.run::<scalar::Scalar>(())
    }

    pub(crate) fn name(self) -> &'static str {
        struct Name;
        impl Job for Name {
            type Output = &'static str;
            fn run<L: Lanes>(self, _: L::Cpu) -> &'static str {
                L::NAME
            }
        }
        self.run(Name)
    }
}

/// Runs a block as a kernel: a function compiled for the lanes' instructions.
macro_rules! kernel {
    ($lanes:ty, $cpu:expr, $body:block) => {
        <$lanes as $crate::lanes::Lanes>::enter(
            $cpu,
            #[inline(always)]
            || $body,
        )
    };
}
pub(crate) use kernel;

/// Implements an operator, or a method of two lanes, by a function of the lanes' own `zip`.
macro_rules! operators {
    ($lanes:ty: $($operator:ident $method:ident $function:tt),+) => {$(
        impl std::ops::$operator for $lanes {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                zip!(self, other, $function)
            }
        }
    )+};
}
use operators;
