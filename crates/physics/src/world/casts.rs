//! Asking what is in the way.

use super::World;
use crate::limits::{self, check, check_both};
use crate::ray::Ray;
use crate::units::{ONE, UNIT, Wide, to_q16};
use crate::{BodyId, CastHit, Collider, Fx, Groups, Result, Vec2, WallId};

/// Up to this many bodies, testing them all beats making a grid.
const FEW: u32 = 128;
/// A path that leads into something at less than this slope runs along it.
const LEAST_SLOPE: i64 = UNIT as i64 / 1024;

/// A circle to slide along a straight path. Start from [`Cast::new`] and assign fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cast {
    /// Where its centre starts.
    pub from: Vec2,
    /// Where its centre ends.
    pub to: Vec2,
    /// In pixels. At 0 it is a ray.
    pub radius: Fx,
    /// It meets the bodies in these groups. By default all.
    pub groups: Groups,
    /// It meets the walls that collide with any of these groups. By default all.
    pub walls: Groups,
    /// A body that it passes through, such as the one that it stands for.
    pub spare: Option<BodyId>,
}

impl Cast {
    /// A cast that meets everything.
    pub fn new(from: Vec2, to: Vec2, radius: Fx) -> Self {
        Self {
            from,
            to,
            radius,
            groups: Groups::ALL,
            walls: Groups::ALL,
            spare: None,
        }
    }
}

/// # Casts
///
/// Each fails if a point is outside [`limits::POSITION`], or the radius outside [`limits::WALL_RADIUS`].
///
/// A cast tests only the bodies near its path. The first after a body has moved takes one pass
/// over them all, to list them by place.
impl World {
    /// The first thing in a cast's way. What the circle overlaps from the start is in its way only if
    /// the path leads farther in, so a ball that rests on a floor is free to rise or roll.
    pub fn cast(&self, cast: &Cast) -> Result<Option<CastHit>> {
        self.cast_where(cast, |_| true)
    }

    /// Like [`cast`](Self::cast), but passes through whatever `accepts` refuses. That may be asked
    /// about the same thing more than once, and in any order.
    pub fn cast_where(
        &self,
        cast: &Cast,
        accepts: impl Fn(Collider) -> bool,
    ) -> Result<Option<CastHit>> {
        self.first_hit(cast, &|collider, is_leaving| {
            !is_leaving && accepts(collider)
        })
    }

    /// Slides a circle from `from` to `to`, and returns the first wall or body in `groups` that
    /// it meets. A radius of 0 casts a ray. Whatever it overlaps from the start is met at once.
    pub fn cast_circle(
        &self,
        from: Vec2,
        to: Vec2,
        radius: Fx,
        groups: Groups,
    ) -> Result<Option<CastHit>> {
        self.first_hit(
            &Cast {
                groups,
                ..Cast::new(from, to, radius)
            },
            &|_, _| true,
        )
    }

    fn first_hit(
        &self,
        cast: &Cast,
        accepts: &dyn Fn(Collider, bool) -> bool,
    ) -> Result<Option<CastHit>> {
        check_both("cast start", cast.from, limits::POSITION)?;
        check_both("cast end", cast.to, limits::POSITION)?;
        check("cast radius", cast.radius, limits::WALL_RADIUS)?;
        let mut search = Search {
            world: self,
            cast,
            accepts,
            ray: Ray::new(Wide::from_point(cast.from), Wide::from_point(cast.to)),
            radius: to_q16(cast.radius).into(),
            first: None,
        };
        search.test_walls();
        if self.state.bodies.count() <= FEW || !search.walk_grid() {
            self.state
                .bodies
                .iter()
                .for_each(|(slot, _)| search.test_body(slot));
        }
        let Search { ray, first, .. } = search;
        Ok(first.map(|(distance, collider, offset)| CastHit {
            collider,
            center: ray.at(distance).to_vec2(16),
            normal: (-offset.normal().unwrap_or(ray.direction)).to_vec2(30),
            distance: Fx::from_bits(distance << 16),
        }))
    }
}

struct Search<'a> {
    world: &'a World,
    cast: &'a Cast,
    /// Is also told whether the circle starts in the thing and goes no farther in.
    accepts: &'a dyn Fn(Collider, bool) -> bool,
    ray: Ray,
    radius: i64,
    /// The distance, what is hit there, and the offset from the circle's centre to its core.
    first: Option<(i64, Collider, Wide)>,
}

impl Search<'_> {
    fn test_walls(&mut self) {
        let walls = &self.world.state.walls;
        let path = [self.cast.from, self.cast.to].map(Wide::from_point);
        for (slot, wall) in walls.iter() {
            let reach = self.radius + i64::from(wall.radius);
            if wall.collides_with.intersects(self.cast.walls)
                && wall.box_meets(path, reach)
                && let Some(distance) = self.ray.to_wall(wall, reach)
            {
                let offset = wall.nearest(self.ray.at(distance)).offset;
                self.consider(distance, Collider::Wall(WallId(walls.key(slot))), offset);
            }
        }
    }

    fn test_body(&mut self, slot: u32) {
        let state = &self.world.state;
        let (id, body) = (state.body_id(slot), &state.bodies[slot]);
        if body.is_in(self.cast.groups)
            && self.cast.spare != Some(id)
            && let Some(distance) = self
                .ray
                .to_circle(body.center(), self.radius + i64::from(body.disc.radius))
        {
            self.consider(
                distance,
                Collider::Body(id),
                body.center() - self.ray.at(distance),
            );
        }
    }

    /// Of hits at one distance, bodies come before walls, and lower slots first.
    fn consider(&mut self, distance: i64, collider: Collider, offset: Wide) {
        if self
            .first
            .is_some_and(|first| (first.0, first.1) <= (distance, collider))
        {
            return;
        }
        let is_leaving = distance == 0
            && offset
                .normal()
                .unwrap_or_default()
                .along(self.ray.direction)
                < LEAST_SLOPE;
        if (self.accepts)(collider, is_leaving) {
            self.first = Some((distance, collider, offset));
        }
    }

    /// Tests the bodies near the path, a stretch at a time, up to the first hit. Gives up, and
    /// returns false, once it has been through more cells than there are bodies.
    fn walk_grid(&mut self) -> bool {
        let world = self.world;
        let grid = world.grid.of(&world.state.bodies);
        let (stride, mut budget) = (grid.cell_width().max(self.radius), world.body_count());
        let mut covered = 0;
        loop {
            let next = (covered + stride).min(self.ray.length);
            let stretch = [covered, next].map(|distance| self.ray.at(distance));
            // A pixel more covers the rounding.
            for slots in grid.cells(stretch, self.radius + i64::from(ONE)) {
                if budget == 0 {
                    return false;
                }
                budget -= 1;
                slots.iter().for_each(|&slot| self.test_body(slot));
            }
            if next == self.ray.length || self.first.is_some_and(|first| first.0 < next) {
                return true;
            }
            covered = next;
        }
    }
}
