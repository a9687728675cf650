//! Chooses the normal of a speculative contact: one that is still apart and closing fast.
//!
//! The solver treats a contact as a flat plane for the whole step. Taken from where the pair
//! starts, that plane would stop a body that was only going to fly past, and bounce a glancing one
//! the wrong way. Taken from where they will meet, or come nearest, it does neither.

use crate::lanes::Lanes;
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

/// The same for eight pairs of circles, from the offsets between their centres.
#[inline(always)]
pub(super) fn closest_times<L: Lanes>(cpu: L::Cpu, travel: [L; 2], touch: L, offset: [L; 2]) -> L {
    let zero = L::splat(cpu, 0);
    // Travel times time does not fit a lane, so each is taken as its low 12 bits and the rest.
    let low_bits = L::splat(cpu, (1 << 12) - 1);
    let parts = [
        [travel[0] & low_bits, travel[0].shr::<12>()],
        [travel[1] & low_bits, travel[1].shr::<12>()],
    ];
    let (mut time, mut products) = (zero, [[zero; 2]; 2]);
    for bit in (0..HALVINGS as i32).rev() {
        let (bit, mut left, mut more) = (L::splat(cpu, bit), offset, parts);
        for axis in 0..2 {
            let ([low, high], so_far) = (parts[axis], products[axis]);
            more[axis] = [low.shl(bit), high.shl(bit)];
            let moved = (so_far[0] + more[axis][0]).shr::<12>() + so_far[1] + more[axis][1];
            left[axis] = offset[axis] - moved.shr::<{ HALVINGS as i32 - 12 }>();
        }
        let closes = L::is_longer(
            [left[0] + travel[0], left[1] + travel[1]],
            [left[0] - travel[0], left[1] - travel[1]],
        );
        let goes_on = L::is_longer(left, [touch, zero]) & closes;
        time = time | L::splat(cpu, 1).shl(bit) & goes_on;
        for (so_far, more) in products
            .as_flattened_mut()
            .iter_mut()
            .zip(more.as_flattened())
        {
            *so_far = *so_far + (*more & goes_on);
        }
    }
    time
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
