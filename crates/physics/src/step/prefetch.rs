//! Asks for memory before it is needed, in worlds that outgrow the processor's cache.
//! None of this changes a result. Each loop looks far enough ahead for a line to arrive in time.

use crate::lanes::{LANES, Lanes, Row};

/// A buffer up to this size is likely to be in the cache already.
const CACHED_BYTES: usize = 128 << 10;
const ROWS_A_CACHE_LINE: usize = 4;

/// The items from `distance` on, whose needs a loop can prefetch. None if the items are few.
#[inline(always)]
pub(super) fn ahead<T>(items: &[T], distance: usize) -> &[T] {
    if size_of_val(items) > CACHED_BYTES {
        &items[distance..]
    } else {
        &[]
    }
}

#[inline(always)]
pub(super) fn prefetch_rows<L: Lanes>(cpu: L::Cpu, rows: &[Row], at: &[u32; LANES]) {
    for &row in at {
        L::prefetch(cpu, rows, row as usize);
    }
}

/// Draws rows in from first to last, which is several times as quick as missing them at random.
pub(super) fn preload(rows: &[Row]) {
    let firsts = ahead(rows, 0).iter().step_by(ROWS_A_CACHE_LINE);
    std::hint::black_box(firsts.fold(0, |all, row| all | row[0]));
}
