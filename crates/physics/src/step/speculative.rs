//! Chooses the normal of a speculative contact: one that is still apart and closing fast.
//!
//! The solver treats a contact as a flat plane for the whole step. Taken from where the pair
//! starts, that plane would stop a body that was only going to fly past, and bounce a glancing one
//! the wrong way. Taken from where they will meet, or come nearest, it does neither.

use crate::units::{ONE, Wide};

/// A graze of a wall shallower than this is a miss, since a resting body sinks about as far.
pub(super) const GRAZE: i64 = ONE as i64 / 8;
const HALVINGS: u32 = 16;

/// When in a step a body meets something, or comes nearest to it, with 16 fractional bits.
///
/// `offset_after(moved)` is the offset from the body's centre to the other's nearest core point
/// once the body has moved by that much. They touch at the distance `touch`.
pub(super) fn closest_time(travel: Wide, touch: i64, offset_after: impl Fn(Wide) -> Wide) -> i64 {
    // Both shapes are convex, so "apart and closing" is true up to some time and false from then on.
    let mut time = 0;
    for bit in (0..HALVINGS).rev() {
        let offset = offset_after(part(travel, time | 1 << bit));
        time |= i64::from((offset.dot(offset) > touch * touch) & (offset.dot(travel) > 0)) << bit;
    }
    time
}

pub(super) fn part(travel: Wide, time: i64) -> Wide {
    travel.map(|whole| (whole * time) >> HALVINGS)
}

/// The normal at [`closest_time`], and how far along it that core point is from where the body starts.
pub(super) fn plane(
    travel: Wide,
    touch: i64,
    offset_after: impl Fn(Wide) -> Wide,
) -> Option<(Wide, i64)> {
    let moved = part(travel, closest_time(travel, touch, &offset_after));
    let offset = offset_after(moved);
    offset
        .normal()
        .map(|normal| (normal, (offset + moved).along(normal)))
}
