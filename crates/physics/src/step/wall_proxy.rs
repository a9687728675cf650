//! Gives each wall contact a proxy: an infinitely heavy circle at the wall's nearest point.
//! One kernel can then solve every contact.
//!
//! The solver sees a proxy as a plane. At a seam, the rounded end of one wall lies flush with the
//! next, and its plane would be a ghost: a slope that is not there. So a body's walls are taken
//! in the order in which it meets them, and what lies behind an earlier plane is ignored.

use super::batches::MAX_OFFSET;
use super::rows::Rows;
use super::select::Selected;
use super::solve::{MAX_FRICTION_IMPULSE, MAX_IMPULSE};
use super::speculative::{self, GRAZE};
use super::work::Local;
use crate::arena::bytes_held;
use crate::pair::WALL;
use crate::units::{FINE_BITS, ONE, Wide, narrow, round_div};
use crate::wall::{Nearest, WallState};

/// A wall is behind a plane if it sticks out by no more than this.
const FLUSH: i64 = ONE as i64 / 64;

#[derive(Clone, Copy)]
struct Proxy {
    pair: u32,
    wall: u32,
    /// From the body's centre.
    offset: Wide,
    /// How far it goes in the step.
    stride: Wide,
    /// These are filled in only near a wall's end.
    normal: Wide,
    rank: Rank,
    is_hidden: bool,
}

/// How soon a body meets a wall. A gap is a difference of squares, which keeps near ties apart.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Hits { time: i64, gap: i64 },
    Misses { gap: i64 },
}

#[derive(Default)]
pub(super) struct Proxies {
    /// Of one body.
    own: Vec<Proxy>,
    /// The contacts to solve, if they are not just those selected.
    reordered: Vec<u32>,
}

impl Proxies {
    /// Adds a row for each wall contact, and returns the contacts to solve. Each body's walls are
    /// in the order in which it meets them, and one that is hidden behind another is left out.
    #[inline(never)]
    pub(super) fn pose<'a>(
        &'a mut self,
        local: &mut Local<'_>,
        rows: &mut Rows,
        selected: &'a Selected,
        left_out: &mut Vec<u32>,
    ) -> &'a [u32] {
        let Selected {
            solid, at_walls, ..
        } = selected;
        rows.begin_walls(at_walls.len());
        self.reordered.clear();
        let (mut rest, mut copied) = (&at_walls[..], 0);
        while let Some(&index) = rest.first() {
            let first = &local.pairs[index as usize];
            let is_own = |&&index: &&u32| local.pairs[index as usize].a == first.a;
            let (body, own) = (
                first.a as usize,
                &rest[..1 + rest[1..].iter().take_while(is_own).count()],
            );
            rest = &rest[own.len()..];
            if own.len() == 1 && add_if_resting(&local.walls[first.b & !WALL], body, rows) {
                continue;
            }
            self.plan(own, local, rows);
            let shown = self
                .own
                .iter()
                .filter(|proxy| !proxy.is_hidden)
                .map(|proxy| proxy.pair);
            if !shown.clone().eq(own.iter().copied()) {
                // A body's walls are the last of its pairs.
                let place = solid.partition_point(|&other| other < index);
                self.reordered.extend(&solid[copied..place]);
                self.reordered.extend(shown);
                copied = place + own.len();
            }
            for proxy in self.own.drain(..) {
                if proxy.is_hidden {
                    left_out.push(proxy.pair);
                } else {
                    proxy.add_row(body, local, rows);
                }
            }
        }
        if copied == 0 {
            return solid;
        }
        self.reordered.extend(&solid[copied..]);
        &self.reordered
    }

    #[inline(never)]
    fn plan(&mut self, contacts: &[u32], local: &mut Local<'_>, rows: &Rows) {
        let (body, substeps) = (
            local.pairs[contacts[0] as usize].a as usize,
            local.settings.substeps,
        );
        let shape @ [_, _, radius, reach] = rows.shapes[body];
        let (center, coasting) = (Wide::of(shape), rows.coasting(body, substeps));
        let mut is_near_an_end = false;
        for &pair in contacts {
            let index = local.pairs[pair as usize].b & !WALL;
            let wall = &local.walls[index];
            let nearest = wall.nearest(center);
            let stride = if wall.is_moving() {
                wall.stride_at(nearest.along)
            } else {
                Wide::ZERO
            };
            let offset = if is_resting(wall, reach, nearest) {
                nearest.offset
            } else {
                predicted_offset(wall, center, radius, nearest, coasting - stride)
            };
            is_near_an_end |=
                offset != nearest.offset || !(1..wall.length).contains(&nearest.along);
            self.own.push(Proxy {
                pair,
                wall: index,
                offset,
                stride,
                normal: Wide::ZERO,
                rank: Rank::Misses { gap: 0 },
                is_hidden: false,
            });
        }
        if is_near_an_end && contacts.len() > 1 {
            self.hide_seams(local, center, radius.into(), coasting);
        }
    }

    #[inline(never)]
    fn hide_seams(&mut self, local: &mut Local<'_>, center: Wide, radius: i64, coasting: Wide) {
        for proxy in &mut self.own {
            let wall = &local.walls[proxy.wall];
            proxy.normal = proxy.offset.normal().unwrap_or(wall.axis.perp());
            proxy.rank = Rank::of(wall, center, radius, coasting - proxy.stride);
        }
        self.own
            .sort_unstable_by_key(|proxy| (proxy.rank, proxy.pair));
        for later in 1..self.own.len() {
            let (earlier, rest) = self.own.split_at_mut(later);
            let proxy = &mut rest[0];
            let wall = &local.walls[proxy.wall];
            for plane in earlier.iter().filter(|plane| !plane.is_hidden) {
                let surface =
                    plane.offset.along(plane.normal) - i64::from(local.walls[plane.wall].radius);
                let depth = |end: Wide| {
                    (end - center).along(plane.normal) - i64::from(wall.radius) - surface
                };
                let is_behind = wall.ends.map(|end| depth(end) >= -FLUSH);
                let stays_behind = |(end, stride)| depth(end + stride - plane.stride) >= -FLUSH;
                if is_behind == [true; 2]
                    && wall.ends.into_iter().zip(wall.strides()).all(stays_behind)
                {
                    proxy.is_hidden = true;
                    pass_load(local, proxy.pair, plane.pair);
                    break;
                }
                // A wall that rises from behind the plane is met on its face, never on that end.
                let inward = proxy.normal.along(wall.axis);
                if is_behind[usize::from(inward < 0)] && inward != 0 && wall.length > 0 {
                    let across = wall.axis.perp();
                    let height = (wall.ends[0] - center).along(across);
                    let clearance = height.abs() - i64::from(wall.radius);
                    if clearance >= surface.min(radius) - FLUSH
                        && clearance > 0
                        && height.abs() < i64::from(MAX_OFFSET)
                    {
                        proxy.offset = across.times(height);
                        proxy.normal = across.map(|part| part * height.signum());
                    }
                }
            }
        }
    }

    pub(super) fn memory_bytes(&self) -> usize {
        bytes_held(&self.own) + bytes_held(&self.reordered)
    }
}

/// The common case, with nothing to predict: a body that hardly moves, beside a wall at rest.
#[inline(always)]
fn is_resting(wall: &WallState, reach: i32, nearest: Nearest) -> bool {
    reach < ONE / 2
        && !wall.is_moving()
        && (1..i64::from(MAX_OFFSET)).contains(&nearest.offset.rough_length())
}

/// A short cut for a body that has no other wall: adds the row, if the body is resting.
#[inline(always)]
fn add_if_resting(wall: &WallState, body: usize, rows: &mut Rows) -> bool {
    let shape @ [.., reach] = rows.shapes[body];
    let nearest = wall.nearest(Wide::of(shape));
    let rests = is_resting(wall, reach, nearest);
    if rests {
        let [x, y] = (Wide::of(shape) + nearest.offset).narrow();
        rows.push_wall([x, y, wall.radius, 0], [0; 4]);
    }
    rests
}

impl Proxy {
    fn add_row(&self, body: usize, local: &Local<'_>, rows: &mut Rows) {
        let [x, y] = (Wide::of(rows.shapes[body]) + self.offset).narrow();
        let speed = |part| round_div(part << FINE_BITS, local.settings.substeps.into());
        let [vx, vy] = self.stride.map(speed).narrow();
        let reach = narrow(self.stride.rough_length());
        rows.push_wall([x, y, local.walls[self.wall].radius, reach], [vx, vy, 0, 0]);
    }
}

impl Rank {
    fn of(wall: &WallState, center: Wide, radius: i64, travel: Wide) -> Self {
        let touch = radius + i64::from(wall.radius) - GRAZE;
        let offset_after = |moved| {
            wall.nearest(center + moved)
                .offset
                .limited(MAX_OFFSET.into())
        };
        let gap_at = |time| {
            let offset = offset_after(speculative::part(travel, time));
            offset.dot(offset) - touch * touch
        };
        let is_slow = travel.rough_length() <= i64::from(ONE);
        let time = if is_slow {
            0
        } else {
            speculative::closest_time(travel, touch, offset_after)
        };
        let gap = gap_at(time);
        if gap.min(gap_at(time + 1)) <= 0 {
            Self::Hits { time, gap }
        } else {
            Self::Misses { gap }
        }
    }
}

/// Hands a hidden wall's warm start to the wall that hides it, so that a load crosses a seam whole.
fn pass_load(local: &mut Local<'_>, from: u32, to: u32) {
    let [normal, tangent] = std::mem::take(&mut local.pairs[from as usize].impulse);
    let impulse = &mut local.pairs[to as usize].impulse;
    *impulse = [
        (impulse[0] + normal.max(0)).min(MAX_IMPULSE),
        (impulse[1] + tangent).clamp(-MAX_FRICTION_IMPULSE, MAX_FRICTION_IMPULSE),
    ];
}

/// From a body's centre to the wall's proxy, given the body's travel against it.
#[inline(never)]
fn predicted_offset(
    wall: &WallState,
    center: Wide,
    radius: i32,
    nearest: Nearest,
    travel: Wide,
) -> Wide {
    let offset = nearest.offset.limited(MAX_OFFSET.into());
    if offset == Wide::ZERO {
        return -wall.axis.perp().times(64);
    }
    let touch = i64::from(radius + wall.radius) - GRAZE;
    let faces = |along: i64| (1..wall.length).contains(&along);
    if travel.rough_length() <= i64::from(ONE)
        || offset != nearest.offset
        || nearest.is_within(touch)
        // A body that faces the flat of the wall throughout has the right normal already.
        || faces(nearest.along) && faces(nearest.along + travel.along(wall.axis))
    {
        return offset;
    }
    let offset_after = |moved| wall.nearest(center + moved).offset;
    let plane = speculative::plane(
        travel,
        speculative::closest_time(travel, touch, offset_after),
        offset_after,
    );
    plane.map_or(offset, |(normal, distance)| normal.times(distance))
}
