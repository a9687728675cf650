//! A straight path, and where it first comes near a circle or a wall.

use crate::units::{UNIT, Wide};
use crate::wall::WallState;

pub(crate) struct Ray {
    pub start: Wide,
    pub direction: Wide,
    pub length: i64,
}

impl Ray {
    pub(crate) fn new(start: Wide, end: Wide) -> Self {
        let direction = (end - start).normal().unwrap_or(Wide::of([UNIT, 0]));
        Self {
            start,
            direction,
            length: (end - start).along(direction),
        }
    }

    pub(crate) fn at(&self, distance: i64) -> Wide {
        self.start + self.direction.times(distance)
    }

    /// How far the ray goes to come within `reach` of a point.
    pub(crate) fn to_circle(&self, center: Wide, reach: i64) -> Option<i64> {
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
    pub(crate) fn to_wall(&self, wall: &WallState, reach: i64) -> Option<i64> {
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
