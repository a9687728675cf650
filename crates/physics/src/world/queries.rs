//! Asking what is at a place.

use super::World;
use crate::{BodyId, Fx, Vec2};

/// # Queries
///
/// Each takes one pass over the bodies.
impl World {
    /// The body that covers a point; of several, the one whose centre is nearest.
    pub fn body_at(&self, point: Vec2) -> Option<BodyId> {
        let distance = |id: &BodyId| {
            squared_distance(self.state.bodies[id.index()].center().to_vec2(16), point)
        };
        self.bodies_within(point, Fx::ZERO).min_by_key(distance)
    }

    /// The bodies that overlap or touch a circle, in slot order.
    pub fn bodies_within(&self, center: Vec2, radius: Fx) -> impl Iterator<Item = BodyId> {
        let overlapping = self.bodies().filter(move |body| {
            let reach = body.radius().saturating_add(radius).max(Fx::ZERO);
            squared_distance(body.position(), center) <= reach.saturating_mul(reach)
        });
        overlapping.map(|body| body.id)
    }
}

fn squared_distance(a: Vec2, b: Vec2) -> Fx {
    Vec2::new(a.x.saturating_sub(b.x), a.y.saturating_sub(b.y)).length_squared()
}
