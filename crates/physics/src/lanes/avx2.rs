//! Lanes as one AVX2 register.

use std::arch::x86_64::{__m128i, __m256i, _MM_HINT_T0};

use bytemuck::cast;
use pulp::x86::V3;

use super::{Column, LANES, Lanes, Row, operators};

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
    fn load_rows(cpu: V3, rows: &[Row], low: u32, high: u32) -> Self {
        Self(
            cpu.avx
                ._mm256_set_m128i(cast(rows[high as usize]), cast(rows[low as usize])),
            cpu,
        )
    }

    #[inline(always)]
    fn store_rows(self, rows: &mut [Row], low: u32, high: u32) {
        rows[low as usize] = cast::<__m128i, Row>(self.1.avx._mm256_castsi256_si128(self.0));
        rows[high as usize] =
            cast::<__m128i, Row>(self.1.avx2._mm256_extracti128_si256::<1>(self.0));
    }
}

impl Lanes for Avx2 {
    const NAME: &'static str = "avx2";
    type Cpu = V3;

    #[inline(always)]
    fn enter<R>(cpu: V3, work: impl FnOnce() -> R) -> R {
        cpu.vectorize(work)
    }

    #[inline(always)]
    fn load(cpu: V3, column: &Column) -> Self {
        Self(cast(*column), cpu)
    }

    #[inline(always)]
    fn column(self) -> Column {
        cast(self.0)
    }

    #[inline(always)]
    fn gather(cpu: V3, rows: &[Row], at: &[u32; LANES]) -> [Self; 4] {
        Self::transposed([
            Self::load_rows(cpu, rows, at[0], at[4]),
            Self::load_rows(cpu, rows, at[1], at[5]),
            Self::load_rows(cpu, rows, at[2], at[6]),
            Self::load_rows(cpu, rows, at[3], at[7]),
        ])
    }

    #[inline(always)]
    fn scatter(columns: [Self; 4], rows: &mut [Row], at: &[u32; LANES]) {
        let [a, b, c, d] = Self::transposed(columns);
        a.store_rows(rows, at[0], at[4]);
        b.store_rows(rows, at[1], at[5]);
        c.store_rows(rows, at[2], at[6]);
        d.store_rows(rows, at[3], at[7]);
    }

    #[inline(always)]
    fn prefetch<T>(cpu: V3, items: &[T], index: usize) {
        const CACHE_LINE: usize = 64;
        let start = items.as_ptr().wrapping_add(index).cast::<i8>();
        for line in 0..size_of::<T>().div_ceil(CACHE_LINE) {
            cpu.sse
                ._mm_prefetch::<_MM_HINT_T0>(start.wrapping_add(line * CACHE_LINE));
        }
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
    fn bits(self) -> u32 {
        self.1.avx._mm256_movemask_ps(cast(self.0)) as u32
    }

    #[inline(always)]
    fn mul_whole(self, other: Self) -> Self {
        zip!(self, other, _mm256_mullo_epi32)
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
