//! Asking what is at a place or in the way.

use super::World;
use crate::limits::{self, check, check_both};
use crate::units::{UNIT, Wide, to_q16};
use crate::wall::WallState;
use crate::{BodyId, CastHit, Collider, Fx, Groups, Result, Vec2, WallId};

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

    /// Slides a circle from `from` to `to`, and returns the first wall or body in `groups` that
    /// it meets. A radius of 0 casts a ray.
    ///
    /// # Errors
    /// If a point is outside [`limits::POSITION`], or the radius outside [`limits::WALL_RADIUS`].
    pub fn cast_circle(
        &self,
        from: Vec2,
        to: Vec2,
        radius: Fx,
        groups: Groups,
    ) -> Result<Option<CastHit>> {
        check_both("cast start", from, limits::POSITION)?;
        check_both("cast end", to, limits::POSITION)?;
        check("cast radius", radius, limits::WALL_RADIUS)?;
        let ray = Ray::new(Wide::from_point(from), Wide::from_point(to));
        let radius = i64::from(to_q16(radius));
        let bodies = self
            .state
            .bodies
            .iter()
            .filter(|(_, body)| body.traits.is_in(groups))
            .filter_map(|(slot, body)| {
                let distance = ray.to_circle(body.center(), radius + i64::from(body.radius))?;
                Some((
                    distance,
                    Collider::Body(self.state.body_id(slot)),
                    body.center() - ray.at(distance),
                ))
            });
        let walls = self.state.walls.iter().filter_map(|(slot, wall)| {
            let distance = ray.to_wall(wall, radius + i64::from(wall.radius))?;
            Some((
                distance,
                Collider::Wall(WallId(self.state.walls.key(slot))),
                wall.nearest(ray.at(distance)).offset,
            ))
        });
        let first = bodies
            .chain(walls)
            .filter(|hit| hit.0 <= ray.length)
            .min_by_key(|hit| hit.0);
        Ok(first.map(|(distance, collider, offset)| CastHit {
            collider,
            center: ray.at(distance).to_vec2(16),
            normal: (-offset.normal().unwrap_or(ray.direction)).to_vec2(30),
            distance: Fx::from_bits(distance << 16),
        }))
    }
}

fn squared_distance(a: Vec2, b: Vec2) -> Fx {
    Vec2::new(a.x.saturating_sub(b.x), a.y.saturating_sub(b.y)).length_squared()
}

struct Ray {
    start: Wide,
    direction: Wide,
    length: i64,
}

impl Ray {
    fn new(start: Wide, end: Wide) -> Self {
        let direction = (end - start).normal().unwrap_or(Wide::of([UNIT, 0]));
        Self {
            start,
            direction,
            length: (end - start).along(direction),
        }
    }

    fn at(&self, distance: i64) -> Wide {
        self.start + self.direction.times(distance)
    }

    /// How far the ray goes to come within `reach` of a point.
    fn to_circle(&self, center: Wide, reach: i64) -> Option<i64> {
        let offset = center - self.start;
        let (ahead, aside) = (
            offset.along(self.direction),
            offset.along(self.direction.perp()),
        );
        let half_chord = (aside.abs() < reach).then(|| (reach * reach - aside * aside).isqrt())?;
        (ahead + half_chord > 0)
            .then(|| (ahead - half_chord).max(0))
            .filter(|&distance| distance <= self.length)
    }

    /// How far the ray goes to come within `reach` of a wall's segment.
    fn to_wall(&self, wall: &WallState, reach: i64) -> Option<i64> {
        if wall.nearest(self.start).is_within(reach) {
            return Some(0);
        }
        let across = wall.axis.perp();
        let height = (self.start - wall.ends[0]).along(across);
        let descent = -height.signum() * self.direction.along(across);
        let face = (height.abs() >= reach && descent > 0)
            .then(|| ((height.abs() - reach) << 30) / descent)
            .filter(|&distance| {
                distance <= self.length
                    && (0..=wall.length)
                        .contains(&(self.at(distance) - wall.ends[0]).along(wall.axis))
            });
        wall.ends
            .iter()
            .filter_map(|&end| self.to_circle(end, reach))
            .chain(face)
            .min()
    }
}
