//! Chooses the normal of a speculative contact: one that is still apart and closing fast.
//!
//! The solver treats a contact as a flat plane for the whole step. Taken from where the pair
//! starts, that plane would stop a body that was only going to fly past, and bounce a glancing one
//! the wrong way. Taken from where they will meet, or come nearest, it does neither.

use crate::units::{ONE, Wide};

/// A graze shallower than this is a miss, so that a ball rolls over the seam of two walls.
pub(super) const GRAZE: i64 = ONE as i64 / 8;
const HALVINGS: u32 = 16;

/// `offset_after(moved)` is the offset from the body's centre to the other's nearest core point
/// once the body has moved by that much. They touch at the distance `radii`.
///
/// Returns the normal, and how far along it that core point is from where the body starts.
pub(super) fn plane(
    travel: Wide,
    radii: i64,
    offset_after: impl Fn(Wide) -> Wide,
) -> Option<(Wide, i64)> {
    let part = |time: i64| travel.map(|whole| (whole * time) >> HALVINGS);
    let touch = (radii - GRAZE).pow(2);
    // Both shapes are convex, so "apart and closing" is true up to some time and false from then on.
    let mut time = 0;
    for bit in (0..HALVINGS).rev() {
        let offset = offset_after(part(time | 1 << bit));
        time |= i64::from((offset.dot(offset) > touch) & (offset.dot(travel) > 0)) << bit;
    }
    let offset = offset_after(part(time));
    offset
        .normal()
        .map(|normal| (normal, (offset + part(time)).along(normal)))
}
