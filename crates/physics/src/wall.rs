//! A capsule that bodies cannot pass.

use crate::body::BodyState;
use crate::limits::{self, check, check_both};
use crate::material::Surface;
use crate::math::whole;
use crate::units::{UNIT, Wide, from_q16, to_q16};
use crate::{Fx, Groups, Material, Result, STEPS_PER_SECOND, Vec2};

/// The farthest that an end moves in a step.
const MAX_STRIDE: i64 = (to_q16(limits::MAX_SPEED) / STEPS_PER_SECOND as i32) as i64;

/// Describes a wall: all points within `radius` of the segment from `a` to `b`.
/// Start from [`WallDef::new`] and assign fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WallDef {
    /// One end.
    pub a: Vec2,
    /// The other end. If it is the same point, the wall is a peg.
    pub b: Vec2,
    /// Half the thickness, by default 6.
    pub radius: Fx,
    /// How its surface behaves.
    pub material: Material,
    /// It stops the bodies in these groups, and lets others through. By default it is
    /// [`Groups::ALL`], which stops even a body that is in no group.
    pub collides_with: Groups,
}

impl WallDef {
    /// A wall of radius 6 and the default material.
    pub fn new(a: Vec2, b: Vec2) -> Self {
        Self {
            a,
            b,
            radius: whole(6),
            material: Material::default(),
            collides_with: Groups::ALL,
        }
    }
}

/// A wall in the solver's units.
#[derive(Clone, Copy, Debug)]
pub(crate) struct WallState {
    pub ends: [Wide; 2],
    /// Where the ends are going; the same as `ends` for a wall at rest.
    pub targets: [Wide; 2],
    pub radius: i32,
    pub surface: Surface,
    pub collides_with: Groups,
    /// The normal from the first end toward the second.
    pub axis: Wide,
    pub length: i64,
}

/// Where a point lies from a wall's segment.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Nearest {
    /// From the point to the nearest point of the segment.
    pub offset: Wide,
    /// How far from the first end that nearest point is.
    pub along: i64,
}

impl WallState {
    pub(crate) fn new(def: &WallDef) -> Result<Self> {
        let ends = Self::checked_ends(def.a, def.b)?;
        check("wall radius", def.radius, limits::WALL_RADIUS)?;
        Ok(Self {
            radius: to_q16(def.radius),
            surface: Surface::new(def.material)?,
            collides_with: def.collides_with,
            ..Self::line(ends)
        })
    }

    /// A bare segment, to measure against.
    pub(crate) fn line(ends: [Wide; 2]) -> Self {
        let mut wall = Self {
            ends,
            targets: ends,
            radius: 0,
            surface: bytemuck::Zeroable::zeroed(),
            collides_with: Groups::ALL,
            axis: Wide::ZERO,
            length: 0,
        };
        wall.place(ends);
        wall
    }

    pub(crate) fn checked_ends(a: Vec2, b: Vec2) -> Result<[Wide; 2]> {
        check_both("wall end", a, limits::POSITION)?;
        check_both("wall end", b, limits::POSITION)?;
        Ok([a, b].map(Wide::from_point))
    }

    pub(crate) fn def(&self) -> WallDef {
        let [a, b] = self.ends.map(|end| end.to_vec2(16));
        WallDef {
            a,
            b,
            radius: from_q16(self.radius),
            material: self.surface.material(),
            collides_with: self.collides_with,
        }
    }

    fn place(&mut self, ends: [Wide; 2]) {
        let span = ends[1] - ends[0];
        self.ends = ends;
        self.axis = span.normal().unwrap_or(Wide::of([UNIT, 0]));
        self.length = span.along(self.axis);
    }

    pub(crate) fn stops(&self, body: &BodyState) -> bool {
        self.collides_with == Groups::ALL || body.is_in(self.collides_with)
    }

    /// Whether the upright box around the segment comes within `reach` of that around two points.
    pub(crate) fn box_meets(&self, [a, b]: [Wide; 2], reach: i64) -> bool {
        let meets = |part: fn(Wide) -> i64| {
            let [first, second] = self.ends.map(part);
            let (a, b) = (part(a), part(b));
            a.min(b) - reach <= first.max(second) && first.min(second) <= a.max(b) + reach
        };
        meets(|point| point.x) && meets(|point| point.y)
    }

    pub(crate) fn is_moving(&self) -> bool {
        self.ends != self.targets
    }

    /// How far each end goes in the coming step.
    pub(crate) fn strides(&self) -> [Wide; 2] {
        [0, 1].map(|end| (self.targets[end] - self.ends[end]).limited(MAX_STRIDE))
    }

    /// How far the point at `along` goes in the coming step.
    pub(crate) fn stride_at(&self, along: i64) -> Wide {
        let [first, second] = self.strides();
        first + (second - first).map(|part| part * along / self.length.max(1))
    }

    /// The radius that covers the wall throughout the coming step.
    pub(crate) fn swept_radius(&self) -> i64 {
        if !self.is_moving() {
            return self.radius.into();
        }
        let [first, second] = self.strides().map(Wide::rough_length);
        i64::from(self.radius) + first.max(second)
    }

    pub(crate) fn advance(&mut self) {
        let [first, second] = self.strides();
        self.place([self.ends[0] + first, self.ends[1] + second]);
    }

    pub(crate) fn nearest(&self, point: Wide) -> Nearest {
        let from_start = point - self.ends[0];
        let along = from_start.along(self.axis);
        if along <= 0 {
            Nearest {
                offset: -from_start,
                along: 0,
            }
        } else if along >= self.length {
            Nearest {
                offset: self.ends[1] - point,
                along: self.length,
            }
        } else {
            // Going across rather than along keeps the offset exactly square to the wall.
            let across = self.axis.perp();
            Nearest {
                offset: across.times(-from_start.along(across)),
                along,
            }
        }
    }
}

impl Nearest {
    pub(crate) fn is_within(&self, distance: i64) -> bool {
        self.offset.x.abs().max(self.offset.y.abs()) < distance
            && self.offset.dot(self.offset) < distance * distance
    }
}
