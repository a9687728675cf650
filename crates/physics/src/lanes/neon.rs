//! Lanes as two NEON registers.

use std::arch::aarch64::{int32x4_t, int64x2_t, uint32x4_t};

use bytemuck::cast;
use pulp::aarch64::Neon as Cpu;

use super::{Column, LANES, Lanes, Row, Sums, operators, pack_travel};

#[derive(Clone, Copy)]
pub(super) struct Neon([int32x4_t; 2], Cpu);

macro_rules! zip {
    ($a:expr, $b:expr, $instruction:ident) => {
        Neon(
            cast([
                $a.1.neon.$instruction($a.0[0], $b.0[0]),
                $a.1.neon.$instruction($a.0[1], $b.0[1]),
            ]),
            $a.1,
        )
    };
}

operators!(Neon: Add add vaddq_s32, Sub sub vsubq_s32, BitAnd bitand vandq_s32, BitOr bitor vorrq_s32);

impl Neon {
    #[inline(always)]
    fn by_half(cpu: Cpu, half: impl Fn(usize) -> int32x4_t) -> Self {
        Self([half(0), half(1)], cpu)
    }

    /// The 64-bit products of one half.
    #[inline(always)]
    fn products(self, other: Self, half: usize) -> [int64x2_t; 2] {
        let (neon, a, b) = (self.1.neon, self.0[half], other.0[half]);
        [
            neon.vmull_s32(neon.vget_low_s32(a), neon.vget_low_s32(b)),
            neon.vmull_high_s32(a, b),
        ]
    }
}

#[inline(always)]
fn rounded(cpu: Cpu, [low, high]: [int64x2_t; 2]) -> int32x4_t {
    cpu.neon.vcombine_s32(
        cpu.neon.vrshrn_n_s64::<30>(low),
        cpu.neon.vrshrn_n_s64::<30>(high),
    )
}

#[inline(always)]
fn transposed(cpu: Cpu, [a, b, c, d]: [int32x4_t; 4]) -> [int32x4_t; 4] {
    let neon = cpu.neon;
    let (ac_low, ac_high) = (neon.vzip1q_s32(a, c), neon.vzip2q_s32(a, c));
    let (bd_low, bd_high) = (neon.vzip1q_s32(b, d), neon.vzip2q_s32(b, d));
    [
        neon.vzip1q_s32(ac_low, bd_low),
        neon.vzip2q_s32(ac_low, bd_low),
        neon.vzip1q_s32(ac_high, bd_high),
        neon.vzip2q_s32(ac_high, bd_high),
    ]
}

impl Sums for Neon {
    type Cpu = Cpu;

    // NEON is part of every 64-bit Arm target, so any function may use it.
    #[inline(never)]
    fn enter<R>(_: Cpu, work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(always)]
    fn splat(cpu: Cpu, value: i32) -> Self {
        Self::load(cpu, &[value; LANES])
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        zip!(self, other, vminq_s32)
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        zip!(self, other, vmaxq_s32)
    }

    #[inline(always)]
    fn abs(self) -> Self {
        Self::by_half(self.1, |half| self.1.neon.vabsq_s32(self.0[half]))
    }

    #[inline(always)]
    fn shr<const BITS: i32>(self) -> Self {
        Self::by_half(self.1, |half| self.1.neon.vshrq_n_s32::<BITS>(self.0[half]))
    }

    #[inline(always)]
    fn shl(self, bits: Self) -> Self {
        zip!(self, bits, vshlq_s32)
    }

    #[inline(always)]
    fn gt(self, other: Self) -> Self {
        zip!(self, other, vcgtq_s32)
    }

    #[inline(always)]
    fn any(self) -> bool {
        self.bits() != 0
    }

    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        Self::by_half(self.1, |half| rounded(self.1, self.products(other, half)))
    }

    #[inline(always)]
    fn dot(a: [Self; 2], b: [Self; 2]) -> Self {
        let cpu = a[0].1;
        Self::by_half(cpu, |half| {
            let (first, second) = (a[0].products(b[0], half), a[1].products(b[1], half));
            rounded(
                cpu,
                [0, 1].map(|part| cpu.neon.vaddq_s64(first[part], second[part])),
            )
        })
    }

    #[inline(always)]
    fn cross(a: [Self; 2], b: [Self; 2]) -> Self {
        let cpu = a[0].1;
        Self::by_half(cpu, |half| {
            let (first, second) = (a[0].products(b[1], half), a[1].products(b[0], half));
            rounded(
                cpu,
                [0, 1].map(|part| cpu.neon.vsubq_s64(first[part], second[part])),
            )
        })
    }

    #[inline(always)]
    fn dot_halves(from: Self, to: Self, direction: Self) -> Self {
        let neon = from.1.neon;
        Self::by_half(from.1, |half| {
            let moved = neon.vqsubq_s16(cast(to.0[half]), cast(from.0[half]));
            let direction = cast(direction.0[half]);
            let low = neon.vmull_s16(neon.vget_low_s16(moved), neon.vget_low_s16(direction));
            neon.vpaddq_s32(low, neon.vmull_high_s16(moved, direction))
        })
    }
}

impl Lanes for Neon {
    const NAME: &'static str = "neon";

    #[inline(always)]
    fn load(cpu: Cpu, column: &Column) -> Self {
        Self(cast(*column), cpu)
    }

    #[inline(always)]
    fn column(self) -> Column {
        cast(self.0)
    }

    #[inline(always)]
    fn gather_by(cpu: Cpu, row: impl Fn(usize) -> Row) -> [Self; 4] {
        let low = transposed(cpu, cast([row(0), row(1), row(2), row(3)]));
        let high = transposed(cpu, cast([row(4), row(5), row(6), row(7)]));
        std::array::from_fn(|column| Self([low[column], high[column]], cpu))
    }

    #[inline(always)]
    fn scatter_by(columns: [Self; 4], mut store: impl FnMut(usize, Row)) {
        let halves =
            [0, 1].map(|half| transposed(columns[0].1, columns.map(|column| column.0[half])));
        for (lane, row) in cast::<_, [Row; LANES]>(halves).into_iter().enumerate() {
            store(lane, row);
        }
    }

    #[inline(always)]
    fn bits(self) -> u32 {
        let weighted = self & Self::load(self.1, &[1, 2, 4, 8, 16, 32, 64, 128]);
        let [low, high]: [uint32x4_t; 2] = cast(weighted.0);
        self.1.neon.vaddvq_u32(self.1.neon.vorrq_u32(low, high))
    }

    #[inline(always)]
    fn eq(self, other: Self) -> Self {
        zip!(self, other, vceqq_s32)
    }

    #[inline(always)]
    fn mul_whole(self, other: Self) -> Self {
        zip!(self, other, vmulq_s32)
    }

    #[inline(always)]
    fn is_longer(a: [Self; 2], b: [Self; 2]) -> Self {
        let neon = a[0].1.neon;
        Self::by_half(a[0].1, |half| {
            let square = |[x, y]: [Self; 2], part: usize| {
                neon.vaddq_s64(x.products(x, half)[part], y.products(y, half)[part])
            };
            let [low, high] = [0, 1].map(|part| neon.vcgtq_s64(square(a, part), square(b, part)));
            neon.vuzp1q_s32(cast(low), cast(high))
        })
    }

    #[inline(always)]
    fn wrapping_add(self, other: Self) -> Self {
        self + other
    }

    #[inline(always)]
    fn with_travel(self, travel: Self) -> Self {
        Self::by_half(self.1, |half| {
            self.1
                .neon
                .vsetq_lane_s32::<3>(pack_travel(cast(travel.0[half])), self.0[half])
        })
    }
}
