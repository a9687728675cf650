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
    let [time] = closest_times([travel], [touch], |_, moved| offset_after(moved));
    time
}

/// The same for several pairs, whose halvings the processor can then work on together.
#[inline(always)]
pub(super) fn closest_times<const N: usize>(
    travels: [Wide; N],
    touches: [i64; N],
    offset_after: impl Fn(usize, Wide) -> Wide,
) -> [i64; N] {
    // Both shapes are convex, so "apart and closing" is true up to some time and false from then on.
    let mut times = [0; N];
    for bit in (0..HALVINGS).rev() {
        for (pair, time) in times.iter_mut().enumerate() {
            let (travel, touch) = (travels[pair], touches[pair]);
            let offset = offset_after(pair, part(travel, *time | 1 << bit));
            *time |=
                i64::from((offset.dot(offset) > touch * touch) & (offset.dot(travel) > 0)) << bit;
        }
    }
    times
}

pub(super) fn part(travel: Wide, time: i64) -> Wide {
    travel.map(|whole| (whole * time) >> HALVINGS)
}

/// The normal at a time, and how far along it that core point is from where the body starts.
pub(super) fn plane(
    travel: Wide,
    time: i64,
    offset_after: impl Fn(Wide) -> Wide,
) -> Option<(Wide, i64)> {
    let moved = part(travel, time);
    let offset = offset_after(moved);
    offset
        .normal()
        .map(|normal| (normal, (offset + moved).along(normal)))
}
