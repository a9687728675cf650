//! Gives each wall contact a proxy: an infinitely heavy circle at the wall's nearest point.
//! One kernel can then solve every contact.
//!
//! The solver sees a proxy as a plane. At a seam, the rounded end of one wall lies flush with the
//! next, and its plane would be a ghost: a slope that is not there. So a body's walls are taken
//! in the order in which it meets them, and what lies behind an earlier plane is ignored.

use super::batches::MAX_OFFSET;
use super::rows::Rows;
use super::solve::{MAX_FRICTION_IMPULSE, MAX_IMPULSE};
use super::speculative::{self, GRAZE};
use crate::arena::bytes_held;
use crate::pair::WALL;
use crate::state::State;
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

/// The proxies of one body that are yet to be added, the next last.
#[derive(Default)]
pub(super) struct Proxies(Vec<Proxy>);

impl Proxies {
    /// Call once for each wall contact, with the contacts from it on. Returns one of its body's wall
    /// pairs, the first met first, with the row added for it. A wall hidden behind another has none.
    #[inline(never)]
    pub(super) fn next(
        &mut self,
        contacts: &[u32],
        state: &mut State,
        rows: &mut Rows,
    ) -> (u32, Option<u32>) {
        let first = &state.pairs[contacts[0] as usize];
        let body = first.a;
        if self.0.is_empty() {
            // A body's walls are the last of its pairs.
            let is_own = |&&index: &&u32| state.pairs[index as usize].a == body;
            let count = 1 + contacts[1..].iter().take_while(is_own).count();
            if count == 1
                && let Some(row) =
                    add_if_resting(&state.walls[first.b & !WALL], body as usize, rows)
            {
                return (contacts[0], Some(row));
            }
            self.plan(&contacts[..count], state, rows);
        }
        let proxy = self.0.pop().expect("a proxy is planned for each contact");
        let row = (!proxy.is_hidden).then(|| {
            let [x, y] = (Wide::of(rows.shapes[body as usize]) + proxy.offset).narrow();
            let [vx, vy] = proxy
                .stride
                .map(|part| round_div(part << FINE_BITS, state.settings.substeps.into()))
                .narrow();
            let reach = narrow(proxy.stride.rough_length());
            rows.push_wall(
                [x, y, state.walls[proxy.wall].radius, reach],
                [vx, vy, 0, 0],
            )
        });
        (proxy.pair, row)
    }

    #[inline(never)]
    fn plan(&mut self, contacts: &[u32], state: &mut State, rows: &Rows) {
        let (body, substeps) = (
            state.pairs[contacts[0] as usize].a as usize,
            state.settings.substeps,
        );
        let shape @ [_, _, radius, reach] = rows.shapes[body];
        let (center, coasting) = (Wide::of(shape), rows.coasting(body, substeps));
        let mut is_near_an_end = false;
        for &pair in contacts {
            let index = state.pairs[pair as usize].b & !WALL;
            let wall = &state.walls[index];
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
            self.0.push(Proxy {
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
            self.hide_seams(state, center, radius.into(), coasting);
        }
        self.0.reverse();
    }

    #[inline(never)]
    fn hide_seams(&mut self, state: &mut State, center: Wide, radius: i64, coasting: Wide) {
        for proxy in &mut self.0 {
            let wall = &state.walls[proxy.wall];
            proxy.normal = proxy.offset.normal().unwrap_or(wall.axis.perp());
            proxy.rank = Rank::of(wall, center, radius, coasting - proxy.stride);
        }
        self.0
            .sort_unstable_by_key(|proxy| (proxy.rank, proxy.pair));
        for later in 1..self.0.len() {
            let (earlier, rest) = self.0.split_at_mut(later);
            let proxy = &mut rest[0];
            let wall = &state.walls[proxy.wall];
            for plane in earlier.iter().filter(|plane| !plane.is_hidden) {
                let surface =
                    plane.offset.along(plane.normal) - i64::from(state.walls[plane.wall].radius);
                let depth = |end: Wide| {
                    (end - center).along(plane.normal) - i64::from(wall.radius) - surface
                };
                let is_behind = wall.ends.map(|end| depth(end) >= -FLUSH);
                let stays_behind = |(end, stride)| depth(end + stride - plane.stride) >= -FLUSH;
                if is_behind == [true; 2]
                    && wall.ends.into_iter().zip(wall.strides()).all(stays_behind)
                {
                    proxy.is_hidden = true;
                    pass_load(state, proxy.pair, plane.pair);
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
        bytes_held(&self.0)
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
fn add_if_resting(wall: &WallState, body: usize, rows: &mut Rows) -> Option<u32> {
    let shape @ [.., reach] = rows.shapes[body];
    let nearest = wall.nearest(Wide::of(shape));
    is_resting(wall, reach, nearest).then(|| {
        let [x, y] = (Wide::of(shape) + nearest.offset).narrow();
        rows.push_wall([x, y, wall.radius, 0], [0; 4])
    })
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
fn pass_load(state: &mut State, from: u32, to: u32) {
    let [normal, tangent] = std::mem::take(&mut state.pairs[from as usize].impulse);
    let impulse = &mut state.pairs[to as usize].impulse;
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
    let plane = speculative::plane(travel, touch, |moved| wall.nearest(center + moved).offset);
    plane.map_or(offset, |(normal, distance)| normal.times(distance))
}
