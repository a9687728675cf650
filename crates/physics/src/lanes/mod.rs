//! Eight 32-bit integers at a time.
//!
//! Every kernel is written once, over [`Lanes`]. [`scalar`] defines what each operation means,
//! and checks for overflow in debug builds; the vector forms give the same bits.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod gang;
#[cfg(target_arch = "aarch64")]
mod neon;
mod picks;
mod scalar;

use std::ops::{Add, BitAnd, BitOr, Sub};

pub(crate) use gang::{Gang, GangJob, Width};
pub(crate) use picks::{Picks, SHORT_WINDOW, Window};

/// The contacts in a batch, and the bodies in a block.
pub(crate) const LANES: usize = 8;

/// One value for each lane.
pub(crate) type Column = [i32; LANES];
/// Four values of one body, which are fetched together.
pub(crate) type Row = [i32; 4];

pub(crate) const IN_ORDER: Column = [0, 1, 2, 3, 4, 5, 6, 7];

/// For each byte, the numbers of its set bits, lowest first.
static SET_LANES: [[u8; LANES]; 256] = {
    let (mut table, mut place) = ([[0; LANES]; 256], 0);
    while place < 256 * LANES {
        let (bits, lane) = (place / LANES, place % LANES);
        if bits >> lane & 1 == 1 {
            table[bits][(bits & ((1 << lane) - 1)).count_ones() as usize] = lane as u8;
        }
        place += 1;
    }
    table
};

/// Which instructions a world steps with. The results are the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Backend {
    /// AVX-512, AVX2 or NEON if the processor has it, and otherwise scalar.
    #[default]
    Auto,
    /// Plain integer code.
    Scalar,
    /// As `Auto`, but never AVX-512.
    EightLanes,
}

/// Integers side by side. A mask has all bits set in the lanes where it is true.
pub(crate) trait Sums:
    Copy + Add<Output = Self> + Sub<Output = Self> + BitAnd<Output = Self> + BitOr<Output = Self>
{
    /// Proof that the processor has the instructions.
    type Cpu: Copy + Send + Sync;

    /// Runs `work`, which must be inlined, as a function of its own that may use the instructions.
    fn enter<R>(cpu: Self::Cpu, work: impl FnOnce() -> R) -> R;

    fn splat(cpu: Self::Cpu, value: i32) -> Self;
    fn min(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
    fn abs(self) -> Self;
    fn shr<const BITS: i32>(self) -> Self;
    /// Shifts each lane by its own count, from 0 to 31.
    fn shl(self, bits: Self) -> Self;
    /// The mask of lanes that are greater.
    fn gt(self, other: Self) -> Self;

    /// Of a mask: whether it is true in any lane.
    fn any(self) -> bool;

    /// `self × other / 2³⁰`, rounded to nearest.
    fn mul(self, other: Self) -> Self;
    /// `(a[0] × b[0] + a[1] × b[1]) / 2³⁰`, rounded once.
    fn dot(a: [Self; 2], b: [Self; 2]) -> Self;
    /// `(a[0] × b[1] − a[1] × b[0]) / 2³⁰`, rounded once.
    fn cross(a: [Self; 2], b: [Self; 2]) -> Self;
    /// Treats each lane as two 16-bit halves: `(to − from) · direction`, the difference saturating.
    fn dot_halves(from: Self, to: Self, direction: Self) -> Self;

    #[inline(always)]
    fn clamp(self, least: Self, most: Self) -> Self {
        self.max(least).min(most)
    }
}

/// Eight integers.
pub(crate) trait Lanes: Sums {
    const NAME: &'static str;

    fn load(cpu: Self::Cpu, column: &Column) -> Self;
    fn column(self) -> Column;
    /// The four columns of the rows that `row` gives for each lane. It must be inlined.
    fn gather_by(cpu: Self::Cpu, row: impl Fn(usize) -> Row) -> [Self; 4];
    fn scatter_by(columns: [Self; 4], store: impl FnMut(usize, Row));

    /// Of a mask: one bit for each lane, the first lowest.
    fn bits(self) -> u32;
    /// The mask of lanes that are equal.
    fn eq(self, other: Self) -> Self;
    /// The plain product, which must fit.
    fn mul_whole(self, other: Self) -> Self;
    /// The mask of lanes in which `a` is the longer vector, by their exact squares.
    fn is_longer(a: [Self; 2], b: [Self; 2]) -> Self;
    fn wrapping_add(self, other: Self) -> Self;

    /// Treats both as two rows. Replaces the last value of each with [`pack_travel`] of `travel`'s row.
    fn with_travel(self, travel: Self) -> Self;

    /// Asks for `COUNT` items from an index on to be brought into the cache. They need not exist.
    #[inline(always)]
    fn prefetch<T, const COUNT: usize>(_: Self::Cpu, _items: &[T], _index: usize) {}

    #[inline(always)]
    fn gather(cpu: Self::Cpu, rows: &[Row], at: &Picks) -> [Self; 4] {
        Self::gather_by(
            cpu,
            #[inline(always)]
            |lane| at.fetch(lane, rows),
        )
    }

    /// The four columns of eight rows in a row.
    #[inline(always)]
    fn columns(cpu: Self::Cpu, rows: &[Row; LANES]) -> [Self; 4] {
        Self::gather_by(
            cpu,
            #[inline(always)]
            |lane| rows[lane],
        )
    }

    /// Eight rows from their four columns.
    #[inline(always)]
    fn rows(columns: [Self; 4]) -> [Row; LANES] {
        let mut rows = [[0; 4]; LANES];
        Self::scatter_by(
            columns,
            #[inline(always)]
            |lane, row| rows[lane] = row,
        );
        rows
    }

    /// The lanes whose bits are set, moved to the front. The rest hold any of the lanes.
    #[inline(always)]
    fn compress(self, bits: u32) -> Column {
        let column = self.column();
        SET_LANES[bits as usize % 256].map(|lane| column[usize::from(lane) % LANES])
    }

    /// Of a mask: its opposite.
    #[inline(always)]
    fn not(self, cpu: Self::Cpu) -> Self {
        Self::splat(cpu, -1) - self
    }

    /// Of a mask: `set` where it is true, and `clear` elsewhere.
    #[inline(always)]
    fn choose(self, cpu: Self::Cpu, set: Self, clear: Self) -> Self {
        set & self | clear & self.not(cpu)
    }

    /// Half, rounded toward zero.
    #[inline(always)]
    fn half(self) -> Self {
        (self - self.shr::<31>()).shr::<1>()
    }

    /// [`Wide::rough_length`](crate::units::Wide::rough_length), with each part cut to 2²⁹.
    #[inline(always)]
    fn rough_length(cpu: Self::Cpu, [x, y]: [Self; 2]) -> Self {
        let most = Self::splat(cpu, 1 << 29);
        let (x, y) = (x.abs().min(most), y.abs().min(most));
        x.max(y) + (x.min(y) + Self::splat(cpu, 1)).shr::<1>()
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

/// Asks for all of these to be brought into the cache.
pub(crate) fn prefetch_all<L: Lanes, T>(cpu: L::Cpu, items: &[T]) {
    const AT_ONCE: usize = 16;
    for first in (0..items.len()).step_by(AT_ONCE) {
        L::prefetch::<T, AT_ONCE>(cpu, items, first);
    }
}

/// Eight values in a row.
#[inline(always)]
pub(crate) fn eight(values: &[i32], from: usize) -> &Column {
    values[from..from + LANES]
        .as_array()
        .expect("the range is eight long")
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
        if self != Self::Scalar {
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

    pub(crate) fn width(self) -> Width {
        if self == Self::Auto {
            Width::widest()
        } else {
            Width::One
        }
    }

    pub(crate) fn name(self) -> &'static str {
        struct Name;
        impl Job for Name {
            type Output = &'static str;
            fn run<L: Lanes>(self, _: L::Cpu) -> &'static str {
                L::NAME
            }
        }
        if matches!(self.width(), Width::One) {
            self.run(Name)
        } else {
            "avx512"
        }
    }
}

/// Runs a block as a kernel: a function compiled for the lanes' instructions.
macro_rules! kernel {
    ($lanes:ty, $cpu:expr, $body:block) => {
        <$lanes as $crate::lanes::Sums>::enter(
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
