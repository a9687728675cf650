//! Between the units of content and those of the solver.

use std::ops::RangeInclusive;

use pomona_effects::{Dec, Facts};
use pomona_physics::{Fx, STEPS_PER_SECOND, Vec2};

/// The nearest multiple of 2^-16, which is what the solver keeps. Sizes past a million, which only
/// heaps of copies reach, are cut there so that later products fit.
pub(crate) fn fx(value: Dec) -> Fx {
    let milli = value.milli().clamp(-1_000_000_000, 1_000_000_000);
    Fx::from_bits(((milli << 16) + 500).div_euclid(1000) << 16)
}

/// As [`fx`], kept within one of the solver's ranges.
pub(crate) fn fx_within(value: Dec, range: RangeInclusive<Fx>) -> Fx {
    fx(value).clamp(*range.start(), *range.end())
}

pub(crate) const fn px(whole: i32) -> Fx {
    Fx::from_bits((whole as i64) << 32)
}

pub(crate) fn whole(value: Fx) -> i32 {
    value.round().to_num()
}

/// Seconds as the nearest number of ticks.
pub(crate) fn ticks(seconds: Dec) -> u32 {
    (seconds.times(STEPS_PER_SECOND) + Dec::from_milli(500)).count()
}

/// `base` with a fraction of itself added, never below 0.
pub(crate) fn scaled(base: Dec, fraction: Dec) -> Dec {
    base * (Dec::ONE + fraction).max(Dec::ZERO)
}

pub(crate) fn place_of(fruit: &Facts) -> Vec2 {
    Vec2::from_ints(fruit.x, fruit.y)
}

/// The outcome of a call to the solver. Every value is clamped to its range first and every id is
/// live, so a refusal is a bug: tests stop on it, and a player's game goes on without the change.
#[track_caller]
pub(crate) fn accepted<T>(result: pomona_physics::Result<T>) -> Option<T> {
    debug_assert!(
        result.is_ok(),
        "the solver refused: {:?}",
        result.as_ref().err()
    );
    result.ok()
}
