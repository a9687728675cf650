//! The ranges within which the solver keeps its promises.
//!
//! A call given a value outside its range returns [`Error::OutOfRange`] and changes nothing.
//! Velocities are the exception: they are clamped to [`MAX_SPEED`].

use std::ops::RangeInclusive;

use crate::math::whole;
use crate::{Error, Fx, Result, Vec2};

const fn either_way(most: i32) -> RangeInclusive<Fx> {
    whole(-most)..=whole(most)
}

const fn up_to(most: i32) -> RangeInclusive<Fx> {
    whole(0)..=whole(most)
}

/// Each coordinate of a point, in pixels. A body that reaches the edge stops there.
pub const POSITION: RangeInclusive<Fx> = either_way(16_300);
/// A body's radius, in pixels.
pub const RADIUS: RangeInclusive<Fx> = whole(2)..=whole(500);
/// Half a wall's thickness, in pixels.
pub const WALL_RADIUS: RangeInclusive<Fx> = up_to(500);
/// A body's mass. The promises hold while bodies that meet differ by 1,000 times at most.
pub const MASS: RangeInclusive<Fx> = Fx::from_bits(1 << 22)..=whole(30_000);
/// Restitution. Above 1 a bounce gains speed.
pub const RESTITUTION: RangeInclusive<Fx> = up_to(2);
/// The coefficient of friction.
pub const FRICTION: RangeInclusive<Fx> = up_to(4);
/// The coefficient of rolling resistance.
pub const ROLLING_RESISTANCE: RangeInclusive<Fx> = up_to(1);
/// Adhesion, in pixels a second squared.
pub const ADHESION: RangeInclusive<Fx> = up_to(20_000);
/// Damping, angular damping and drag, a second.
pub const DAMPING: RangeInclusive<Fx> = up_to(60);
/// Ground friction, in pixels a second squared.
pub const GROUND_FRICTION: RangeInclusive<Fx> = up_to(20_000);
/// A joint's length, in pixels.
pub const JOINT_LENGTH: RangeInclusive<Fx> = whole(1)..=whole(16_000);
/// A spring's oscillations a second.
pub const SPRING_FREQUENCY: RangeInclusive<Fx> = Fx::lit("0.1")..=whole(30);
/// A spring's damping ratio.
pub const DAMPING_RATIO: RangeInclusive<Fx> = up_to(10);
/// The force that breaks a joint, in mass × pixels a second squared.
pub const BREAK_FORCE: RangeInclusive<Fx> = up_to(1_000_000_000);
/// A body's multiple of gravity.
pub const GRAVITY_SCALE: RangeInclusive<Fx> = either_way(16);
/// Each component of gravity, a field or an attraction, in pixels a second squared.
pub const ACCELERATION: RangeInclusive<Fx> = either_way(20_000);
/// Each component of a steady force, in mass × pixels a second squared.
pub const FORCE: RangeInclusive<Fx> = either_way(1_000_000);
/// Each component of an impulse, in mass × pixels a second.
pub const IMPULSE: RangeInclusive<Fx> = either_way(100_000_000);
/// The range of a pair rule or the radius of a sensor, in pixels.
pub const RANGE: RangeInclusive<Fx> = up_to(2_000);
/// The radius of a blast or of a field's region, in pixels.
pub const EXTENT: RangeInclusive<Fx> = up_to(32_000);
/// The speed under which contacts neither bounce nor report, in pixels a second.
pub const IMPACT_SPEED: RangeInclusive<Fx> = whole(10)..=whole(8_000);
/// The greatest speed of a body, of its surface as it spins, and of a wall, in pixels a second.
pub const MAX_SPEED: Fx = whole(4_000);
/// Substeps in a step.
pub const SUBSTEPS: RangeInclusive<u32> = 4..=16;
/// The most bodies in a world.
pub const MAX_BODIES: u32 = 1 << 18;
/// The most walls in a world.
pub const MAX_WALLS: u32 = 1024;
/// The most fields in a world.
pub const MAX_FIELDS: u32 = 64;
/// The most pair rules in a world.
pub const MAX_PAIR_RULES: u32 = 64;
/// The most joints in a world.
pub const MAX_JOINTS: u32 = 1 << 16;
/// The most sensors in a world.
pub const MAX_SENSORS: u32 = 256;

#[inline]
pub(crate) fn check(what: &'static str, value: Fx, range: RangeInclusive<Fx>) -> Result<()> {
    if range.contains(&value) {
        return Ok(());
    }
    Err(Error::OutOfRange {
        what,
        value,
        min: *range.start(),
        max: *range.end(),
    })
}

#[inline]
pub(crate) fn check_both(what: &'static str, value: Vec2, range: RangeInclusive<Fx>) -> Result<()> {
    check(what, value.x, range.clone())?;
    check(what, value.y, range)
}
