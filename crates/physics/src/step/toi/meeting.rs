//! When a circle that moves in a straight line meets a point or a wall.

use super::path::{TIME_BITS, during};
use crate::step::batches::MAX_OFFSET;
use crate::units::{ONE, Wide};
use crate::wall::WallState;

/// A wall's end lies in another wall if it sticks out by no more than this.
const FLUSH: i64 = ONE as i64 / 64;
/// Two points of a wall that are nearer than this differ only by rounding.
const SAME_POINT: i64 = 8;

#[derive(Clone, Copy, Default)]
pub(super) struct Meeting {
    /// From now.
    pub after: i64,
    /// From the circle to what it meets.
    pub normal: Wide,
    /// Below 0 if they overlap already.
    pub gap: i64,
}

/// A circle's motion against something that is taken to stand still.
#[derive(Clone, Copy)]
pub(super) struct Approach {
    pub center: Wide,
    /// In pixels a step.
    pub stride: Wide,
    /// The distance at which they touch.
    pub radii: i64,
    pub time_left: i64,
}

impl Approach {
    pub(super) fn to_point(self, point: Wide) -> Option<Meeting> {
        let offset = point - self.center;
        if offset.rough_length() > 2 * i64::from(MAX_OFFSET) || offset.dot(self.stride) <= 0 {
            return None;
        }
        let direction = self.stride.normal()?;
        let aside = offset.along(direction.perp());
        let half_chord = (self.radii.pow(2) - aside.pow(2)).checked_isqrt()?;
        let after = self.time_to(
            offset.along(direction) - half_chord,
            self.stride.along(direction),
        )?;
        let offset = offset - during(self.stride, after);
        let normal = offset.normal()?;
        Some(Meeting {
            after,
            normal,
            gap: offset.along(normal) - self.radii,
        })
    }

    /// `neighbours` are the other walls near the circle that move as this one does. Where one of
    /// them goes on from this wall's end, the end is no corner, and is met as the face would be.
    pub(super) fn to_wall<'a>(
        self,
        wall: &WallState,
        neighbours: impl Iterator<Item = &'a WallState> + Clone,
    ) -> Option<Meeting> {
        let height = (wall.ends[0] - self.center).along(wall.axis.perp());
        let facing = if height < 0 {
            -wall.axis.perp()
        } else {
            wall.axis.perp()
        };
        let center_after = |after| self.center + during(self.stride, after);
        let along = |after| (center_after(after) - wall.ends[0]).along(wall.axis);

        let gap = height.abs() - self.radii;
        let face = self.time_to(gap, self.stride.along(facing));
        if let Some(after) = face.filter(|&after| (1..wall.length).contains(&along(after))) {
            return Some(Meeting {
                after,
                normal: facing,
                gap: gap.min(0),
            });
        }
        let ends = wall.ends.into_iter().zip([-1, 1]);
        let meetings = ends.filter_map(|(end, outward)| {
            let meeting = self.to_point(end)?;
            let center = center_after(meeting.after);
            let is_beyond = (center - end).along(wall.axis) * outward >= -SAME_POINT;
            let is_seam = neighbours.clone().any(|other| {
                let joint = other.nearest(end);
                joint.is_within(i64::from(other.radius - wall.radius) + FLUSH)
                    && (other.nearest(center).along - joint.along).abs() > SAME_POINT
            });
            let normal = if is_seam { facing } else { meeting.normal };
            is_beyond.then_some(Meeting { normal, ..meeting })
        });
        meetings.min_by_key(|meeting| meeting.after)
    }

    /// How long a distance takes at a speed, if that is within the step.
    fn time_to(&self, distance: i64, speed: i64) -> Option<i64> {
        (speed > 0)
            .then(|| (distance.max(0) << TIME_BITS) / speed)
            .filter(|&time| time <= self.time_left)
    }
}
