//! Sizes the buffers that a step reuses.

use crate::lanes::Row;

/// Makes room for `count` items with a thirty-second and a few to spare, where a vector left alone would double.
#[inline]
pub(super) fn make_room<T>(vector: &mut Vec<T>, count: usize) {
    if vector.capacity() < count {
        let spare = count / 32 + (256 / size_of::<T>()).clamp(2, 16);
        vector.reserve_exact(count + spare - vector.len());
    }
}

/// Sets a buffer to `count` copies of a value.
pub(super) fn refill<T: Clone>(vector: &mut Vec<T>, count: usize, value: T) {
    vector.clear();
    set_length(vector, count, value);
}

/// Sets a buffer's length, keeping whatever it held.
pub(super) fn set_length<T: Clone>(vector: &mut Vec<T>, count: usize, value: T) {
    make_room(vector, count);
    vector.resize(count, value);
}

/// The first `count` rows of a buffer that never shrinks, holding whatever they held.
pub(super) fn at_least(rows: &mut Vec<Row>, count: usize) -> &mut [Row] {
    if rows.len() < count {
        set_length(rows, count, [0; 4]);
    }
    &mut rows[..count]
}

/// Room for `count` keys in such a buffer.
pub(super) fn keys_in(rows: &mut Vec<Row>, count: usize) -> &mut [u64] {
    // A row may lie on any multiple of four bytes, and a key needs one of eight.
    &mut bytemuck::pod_align_to_mut(at_least(rows, count / 2 + 2)).1[..count]
}

/// Room for `count` words in such a buffer.
pub(super) fn words_in(rows: &mut Vec<Row>, count: usize) -> &mut [u32] {
    &mut bytemuck::cast_slice_mut(at_least(rows, count.div_ceil(4)))[..count]
}
