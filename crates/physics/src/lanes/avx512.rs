//! Two batches as one AVX-512 register.

use std::arch::x86_64::{__m256i, __m512i};

use bytemuck::cast;
use pulp::x86::V4;

use super::{Column, Gang, Row, Sums, operators};

#[derive(Clone, Copy)]
pub(super) struct Avx512(__m512i, V4);

macro_rules! zip {
    ($a:expr, $b:expr, $instruction:ident) => {
        Avx512($a.1.avx512f.$instruction($a.0, $b.0), $a.1)
    };
}

operators!(Avx512: Add add _mm512_add_epi32, Sub sub _mm512_sub_epi32, BitAnd bitand _mm512_and_si512, BitOr bitor _mm512_or_si512);

impl Avx512 {
    /// Moves the odd lanes to where the widening multiply reads.
    #[inline(always)]
    fn odd(self) -> Self {
        Self(
            self.1.avx512f._mm512_shuffle_epi32::<0b1111_0101>(self.0),
            self.1,
        )
    }

    /// The 64-bit products of the even lanes and of the odd ones.
    #[inline(always)]
    fn products(self, other: Self) -> [Self; 2] {
        [
            zip!(self, other, _mm512_mul_epi32),
            zip!(self.odd(), other.odd(), _mm512_mul_epi32),
        ]
    }

    /// Bits 30 to 61 of each product, rounded, back in their lanes.
    #[inline(always)]
    fn rounded([even, odd]: [Self; 2]) -> Self {
        let cpu = even.1.avx512f;
        let half = cpu._mm512_set1_epi64(1 << 29);
        let low = cpu._mm512_srli_epi64::<30>(cpu._mm512_add_epi64(even.0, half));
        let high = cpu._mm512_slli_epi64::<2>(cpu._mm512_add_epi64(odd.0, half));
        Self(cpu._mm512_mask_blend_epi32(0xAAAA, low, high), even.1)
    }

    /// Transposes the 4 × 4 block in each quarter.
    #[inline(always)]
    fn transposed([a, b, c, d]: [Self; 4]) -> [Self; 4] {
        let (ab_low, ab_high) = (
            zip!(a, b, _mm512_unpacklo_epi32),
            zip!(a, b, _mm512_unpackhi_epi32),
        );
        let (cd_low, cd_high) = (
            zip!(c, d, _mm512_unpacklo_epi32),
            zip!(c, d, _mm512_unpackhi_epi32),
        );
        [
            zip!(ab_low, cd_low, _mm512_unpacklo_epi64),
            zip!(ab_low, cd_low, _mm512_unpackhi_epi64),
            zip!(ab_high, cd_high, _mm512_unpacklo_epi64),
            zip!(ab_high, cd_high, _mm512_unpackhi_epi64),
        ]
    }

    #[inline(always)]
    fn of_rows(cpu: V4, row: &impl Fn(usize, usize) -> Row, lane: usize) -> Self {
        let wide = cpu.avx512f;
        let mut all = wide._mm512_broadcast_i32x4(cast(row(0, lane)));
        all = wide._mm512_inserti32x4::<1>(all, cast(row(0, lane + 4)));
        all = wide._mm512_inserti32x4::<2>(all, cast(row(1, lane)));
        Self(
            wide._mm512_inserti32x4::<3>(all, cast(row(1, lane + 4))),
            cpu,
        )
    }
}

impl Sums for Avx512 {
    type Cpu = V4;

    #[inline(always)]
    fn enter<R>(cpu: V4, work: impl FnOnce() -> R) -> R {
        cpu.vectorize(work)
    }

    #[inline(always)]
    fn splat(cpu: V4, value: i32) -> Self {
        Self(cpu.avx512f._mm512_set1_epi32(value), cpu)
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        zip!(self, other, _mm512_min_epi32)
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        zip!(self, other, _mm512_max_epi32)
    }

    #[inline(always)]
    fn abs(self) -> Self {
        Self(self.1.avx512f._mm512_abs_epi32(self.0), self.1)
    }

    #[inline(always)]
    fn shr<const BITS: i32>(self) -> Self {
        zip!(self, Self::splat(self.1, BITS), _mm512_srav_epi32)
    }

    #[inline(always)]
    fn shl(self, bits: Self) -> Self {
        zip!(self, bits, _mm512_sllv_epi32)
    }

    #[inline(always)]
    fn gt(self, other: Self) -> Self {
        let mask = self.1.avx512f._mm512_cmpgt_epi32_mask(self.0, other.0);
        Self(self.1.avx512f._mm512_maskz_set1_epi32(mask, -1), self.1)
    }

    #[inline(always)]
    fn any(self) -> bool {
        self.1.avx512f._mm512_test_epi32_mask(self.0, self.0) != 0
    }

    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        Self::rounded(self.products(other))
    }

    #[inline(always)]
    fn dot(a: [Self; 2], b: [Self; 2]) -> Self {
        let (first, second) = (a[0].products(b[0]), a[1].products(b[1]));
        Self::rounded([
            zip!(first[0], second[0], _mm512_add_epi64),
            zip!(first[1], second[1], _mm512_add_epi64),
        ])
    }

    #[inline(always)]
    fn cross(a: [Self; 2], b: [Self; 2]) -> Self {
        let (first, second) = (a[0].products(b[1]), a[1].products(b[0]));
        Self::rounded([
            zip!(first[0], second[0], _mm512_sub_epi64),
            zip!(first[1], second[1], _mm512_sub_epi64),
        ])
    }

    #[inline(always)]
    fn dot_halves(from: Self, to: Self, direction: Self) -> Self {
        let halves = from.1.avx512bw;
        let moved = halves._mm512_subs_epi16(to.0, from.0);
        Self(halves._mm512_madd_epi16(moved, direction.0), from.1)
    }
}

impl Gang for Avx512 {
    const BATCHES: usize = 2;

    #[inline(always)]
    fn joined(cpu: V4, [first, last]: [&Column; 2]) -> Self {
        let low = cpu.avx512f._mm512_broadcast_i64x4(cast(*first));
        Self(cpu.avx512f._mm512_inserti64x4::<1>(low, cast(*last)), cpu)
    }

    #[inline(always)]
    fn parted(self) -> [Column; 2] {
        let wide = self.1.avx512f;
        cast::<[__m256i; 2], _>([
            wide._mm512_castsi512_si256(self.0),
            wide._mm512_extracti64x4_epi64::<1>(self.0),
        ])
    }

    #[inline(always)]
    fn gather_both(cpu: V4, row: impl Fn(usize, usize) -> Row) -> [Self; 4] {
        Self::transposed([
            Self::of_rows(cpu, &row, 0),
            Self::of_rows(cpu, &row, 1),
            Self::of_rows(cpu, &row, 2),
            Self::of_rows(cpu, &row, 3),
        ])
    }

    #[inline(always)]
    fn scatter_both(columns: [Self; 4], mut store: impl FnMut(usize, usize, Row)) {
        for (lane, Self(rows, V4 { avx512f, .. })) in
            Self::transposed(columns).into_iter().enumerate()
        {
            store(0, lane, cast(avx512f._mm512_castsi512_si128(rows)));
            store(
                0,
                lane + 4,
                cast(avx512f._mm512_extracti32x4_epi32::<1>(rows)),
            );
            store(1, lane, cast(avx512f._mm512_extracti32x4_epi32::<2>(rows)));
            store(
                1,
                lane + 4,
                cast(avx512f._mm512_extracti32x4_epi32::<3>(rows)),
            );
        }
    }
}
