//! Between the solver's fixed point and the screen's floats.

use pomona_canvas::{Vec2, vec2};
use pomona_physics::{self as physics, Fx, limits};

pub(crate) fn to_float(vector: physics::Vec2) -> Vec2 {
    vec2(vector.x.to_num(), vector.y.to_num())
}

/// The nearest point that the solver accepts.
pub(crate) fn to_position(point: Vec2) -> physics::Vec2 {
    let within = |part: f32| {
        Fx::saturating_from_num(part).clamp(*limits::POSITION.start(), *limits::POSITION.end())
    };
    physics::Vec2::new(within(point.x), within(point.y))
}
