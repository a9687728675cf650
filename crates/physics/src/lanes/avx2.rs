//! Lanes as one AVX2 register.

use std::arch::x86_64::{__m256i, _MM_HINT_T1};

use bytemuck::cast;
use pulp::x86::V3;

use super::{Column, LANES, Lanes, Row, SET_LANES, Sums, operators};

#[derive(Clone, Copy)]
pub(super) struct Avx2(__m256i, V3);

macro_rules! zip {
    ($a:expr, $b:expr, $instruction:ident) => {
        Avx2($a.1.avx2.$instruction($a.0, $b.0), $a.1)
    };
}

operators!(Avx2: Add add _mm256_add_epi32, Sub sub _mm256_sub_epi32, BitAnd bitand _mm256_and_si256, BitOr bitor _mm256_or_si256);

impl Avx2 {
    /// Moves the odd lanes to where the widening multiply reads.
    #[inline(always)]
    fn odd(self) -> Self {
        Self(
            self.1.avx2._mm256_shuffle_epi32::<0b1111_0101>(self.0),
            self.1,
        )
    }

    /// The 64-bit products of the even lanes and of the odd ones.
    #[inline(always)]
    fn products(self, other: Self) -> [Self; 2] {
        [
            zip!(self, other, _mm256_mul_epi32),
            zip!(self.odd(), other.odd(), _mm256_mul_epi32),
        ]
    }

    /// The 64-bit squared lengths of the even lanes and of the odd ones.
    #[inline(always)]
    fn squares([x, y]: [Self; 2]) -> [Self; 2] {
        let (x, y) = (x.products(x), y.products(y));
        [
            zip!(x[0], y[0], _mm256_add_epi64),
            zip!(x[1], y[1], _mm256_add_epi64),
        ]
    }

    /// Bits 30 to 61 of each product, rounded, back in their lanes.
    #[inline(always)]
    fn rounded([even, odd]: [Self; 2]) -> Self {
        let V3 { avx, avx2, .. } = even.1;
        let half = avx._mm256_set1_epi64x(1 << 29);
        let low = avx2._mm256_srli_epi64::<30>(avx2._mm256_add_epi64(even.0, half));
        let high = avx2._mm256_slli_epi64::<2>(avx2._mm256_add_epi64(odd.0, half));
        Self(avx2._mm256_blend_epi32::<0b1010_1010>(low, high), even.1)
    }

    /// Transposes the 4 × 4 block in each half.
    #[inline(always)]
    fn transposed([a, b, c, d]: [Self; 4]) -> [Self; 4] {
        let (ab_low, ab_high) = (
            zip!(a, b, _mm256_unpacklo_epi32),
            zip!(a, b, _mm256_unpackhi_epi32),
        );
        let (cd_low, cd_high) = (
            zip!(c, d, _mm256_unpacklo_epi32),
            zip!(c, d, _mm256_unpackhi_epi32),
        );
        [
            zip!(ab_low, cd_low, _mm256_unpacklo_epi64),
            zip!(ab_low, cd_low, _mm256_unpackhi_epi64),
            zip!(ab_high, cd_high, _mm256_unpacklo_epi64),
            zip!(ab_high, cd_high, _mm256_unpackhi_epi64),
        ]
    }

    #[inline(always)]
    fn of_rows(cpu: V3, low: Row, high: Row) -> Self {
        Self(cpu.avx._mm256_set_m128i(cast(high), cast(low)), cpu)
    }
}

impl Sums for Avx2 {
    type Cpu = V3;

    #[inline(always)]
    fn enter<R>(cpu: V3, work: impl FnOnce() -> R) -> R {
        cpu.vectorize(work)
    }

    #[inline(always)]
    fn splat(cpu: V3, value: i32) -> Self {
        Self::load(cpu, &[value; LANES])
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        zip!(self, other, _mm256_min_epi32)
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        zip!(self, other, _mm256_max_epi32)
    }

    #[inline(always)]
    fn abs(self) -> Self {
        Self(self.1.avx2._mm256_abs_epi32(self.0), self.1)
    }

    #[inline(always)]
    fn shr<const BITS: i32>(self) -> Self {
        Self(self.1.avx2._mm256_srai_epi32::<BITS>(self.0), self.1)
    }

    #[inline(always)]
    fn shl(self, bits: Self) -> Self {
        zip!(self, bits, _mm256_sllv_epi32)
    }

    #[inline(always)]
    fn gt(self, other: Self) -> Self {
        zip!(self, other, _mm256_cmpgt_epi32)
    }

    #[inline(always)]
    fn any(self) -> bool {
        self.bits() != 0
    }

    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        Self::rounded(self.products(other))
    }

    #[inline(always)]
    fn dot(a: [Self; 2], b: [Self; 2]) -> Self {
        let (first, second) = (a[0].products(b[0]), a[1].products(b[1]));
        Self::rounded([
            zip!(first[0], second[0], _mm256_add_epi64),
            zip!(first[1], second[1], _mm256_add_epi64),
        ])
    }

    #[inline(always)]
    fn cross(a: [Self; 2], b: [Self; 2]) -> Self {
        let (first, second) = (a[0].products(b[1]), a[1].products(b[0]));
        Self::rounded([
            zip!(first[0], second[0], _mm256_sub_epi64),
            zip!(first[1], second[1], _mm256_sub_epi64),
        ])
    }

    #[inline(always)]
    fn dot_halves(from: Self, to: Self, direction: Self) -> Self {
        zip!(
            zip!(to, from, _mm256_subs_epi16),
            direction,
            _mm256_madd_epi16
        )
    }
}

impl Lanes for Avx2 {
    const NAME: &'static str = "avx2";

    #[inline(always)]
    fn load(cpu: V3, column: &Column) -> Self {
        Self(cast(*column), cpu)
    }

    #[inline(always)]
    fn column(self) -> Column {
        cast(self.0)
    }

    #[inline(always)]
    fn gather_by(cpu: V3, row: impl Fn(usize) -> Row) -> [Self; 4] {
        Self::transposed([
            Self::of_rows(cpu, row(0), row(4)),
            Self::of_rows(cpu, row(1), row(5)),
            Self::of_rows(cpu, row(2), row(6)),
            Self::of_rows(cpu, row(3), row(7)),
        ])
    }

    #[inline(always)]
    fn scatter_by(columns: [Self; 4], mut store: impl FnMut(usize, Row)) {
        for (lane, Self(rows, cpu)) in Self::transposed(columns).into_iter().enumerate() {
            store(lane, cast(cpu.avx._mm256_castsi256_si128(rows)));
            store(lane + 4, cast(cpu.avx2._mm256_extracti128_si256::<1>(rows)));
        }
    }

    #[inline(always)]
    fn prefetch<T, const COUNT: usize>(cpu: V3, items: &[T], index: usize) {
        let start = items.as_ptr().wrapping_add(index).cast::<i8>();
        for byte in (0..size_of::<[T; COUNT]>()).step_by(64) {
            cpu.sse
                ._mm_prefetch::<_MM_HINT_T1>(start.wrapping_add(byte));
        }
    }

    #[inline(always)]
    fn compress(self, bits: u32) -> Column {
        let lanes = cast([SET_LANES[bits as usize % 256], [0; LANES]]);
        let lanes = Self(self.1.avx2._mm256_cvtepu8_epi32(lanes), self.1);
        zip!(self, lanes, _mm256_permutevar8x32_epi32).column()
    }

    #[inline(always)]
    fn bits(self) -> u32 {
        self.1.avx._mm256_movemask_ps(cast(self.0)) as u32
    }

    #[inline(always)]
    fn eq(self, other: Self) -> Self {
        zip!(self, other, _mm256_cmpeq_epi32)
    }

    #[inline(always)]
    fn mul_whole(self, other: Self) -> Self {
        zip!(self, other, _mm256_mullo_epi32)
    }

    #[inline(always)]
    fn is_longer(a: [Self; 2], b: [Self; 2]) -> Self {
        let (a, b) = (Self::squares(a), Self::squares(b));
        let (even, odd) = (
            zip!(a[0], b[0], _mm256_cmpgt_epi64),
            zip!(a[1], b[1], _mm256_cmpgt_epi64),
        );
        Self(
            even.1.avx2._mm256_blend_epi32::<0b1010_1010>(even.0, odd.0),
            even.1,
        )
    }

    #[inline(always)]
    fn wrapping_add(self, other: Self) -> Self {
        self + other
    }

    #[inline(always)]
    fn with_travel(self, travel: Self) -> Self {
        // After the shift, each half is the middle two bytes of x or y.
        let bytes = Self::splat(self.1, i32::from_le_bytes([1, 2, 5, 6]));
        let packed = zip!(travel.shr::<4>(), bytes, _mm256_shuffle_epi8);
        Self(
            self.1
                .avx2
                ._mm256_blend_epi32::<0b1000_1000>(self.0, packed.0),
            self.1,
        )
    }
}
