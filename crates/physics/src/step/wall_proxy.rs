//! Gives each wall contact a proxy: an infinitely heavy circle at the wall's nearest point.
//! One kernel can then solve every contact.

use super::batches::MAX_OFFSET;
use super::rows::Rows;
use super::speculative;
use crate::units::{FINE_BITS, ONE, Wide, narrow, round_div};
use crate::wall::{Nearest, WallState};

/// Adds a row that stands for the wall in its contact with a body.
#[inline(never)]
pub(super) fn add_wall_proxy(wall: &WallState, body: usize, substeps: u32, rows: &mut Rows) -> u32 {
    let shape @ [_, _, radius, reach] = rows.shapes[body];
    let center = Wide::of(shape);
    let nearest = wall.nearest(center);
    let is_near = |part: i64| part.abs() < i64::from(MAX_OFFSET / 2);
    // The common case, in which the rest would change nothing: a body resting on a wall at rest.
    if reach < ONE / 2
        && !wall.is_moving()
        && nearest.offset != Wide::ZERO
        && is_near(nearest.offset.x)
        && is_near(nearest.offset.y)
    {
        let [x, y] = (center + nearest.offset).narrow();
        return rows.push_wall([x, y, wall.radius, 0], [0; 4]);
    }
    let stride = if wall.is_moving() {
        wall.stride_at(nearest.along)
    } else {
        Wide::ZERO
    };
    let travel = rows.coasting(body, substeps) - stride;
    let [x, y] = (center + predicted_offset(wall, center, radius, nearest, travel)).narrow();
    let [vx, vy] = stride
        .map(|part| round_div(part << FINE_BITS, substeps.into()))
        .narrow();
    rows.push_wall(
        [x, y, wall.radius, narrow(stride.rough_length())],
        [vx, vy, 0, 0],
    )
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
    let radii = i64::from(radius + wall.radius);
    let faces = |along: i64| (1..wall.length).contains(&along);
    if travel.rough_length() <= i64::from(ONE)
        || offset != nearest.offset
        || nearest.is_within(radii - speculative::GRAZE)
        // A body that faces the flat of the wall throughout has the right normal already.
        || faces(nearest.along) && faces(nearest.along + travel.along(wall.axis))
    {
        return offset;
    }
    let plane = speculative::plane(travel, radii, |moved| wall.nearest(center + moved).offset);
    plane.map_or(offset, |(normal, distance)| normal.times(distance))
}
