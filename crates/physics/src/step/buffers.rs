//! Sizes the buffers that a step reuses.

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
