//! Finds the contacts that may strike within the step, and turns the normals of those that meet at a slant.

use std::array::from_fn;
use std::slice::from_ref;

use super::batches::{Batch, Batches, normals};
use super::bounce::Impacts;
use super::colouring::split;
use super::measure::MAX_GAP;
use super::rows::Rows;
use super::speculative;
use crate::Settings;
use crate::lanes::{IN_ORDER, LANES, Lanes, Picks, kernel};
use crate::math::whole;
use crate::units::{FINE_BITS, FINE_PIXEL, Wide, narrow};

/// A pair that would end the step this near may yet meet.
const NEAR_MISS: i32 = 2 * FINE_PIXEL;

/// Call on measured batches. It takes the sums that [measuring](super::measure) left in them.
pub(super) fn expect_impacts<L: Lanes>(
    cpu: L::Cpu,
    settings: &Settings,
    rows: &mut Rows,
    batches: &mut Batches,
    impacts: &mut Impacts,
) {
    let substeps = settings.substeps;
    let fast = narrow(
        settings
            .rate()
            .speed_in(settings.impact_speed.min(whole(60))),
    );
    // Gravity may add to the closing speed before they meet; the bounce checks the true speed.
    let fast = fast - fast / 4;
    let fast_reach = (fast * substeps as i32) >> FINE_BITS;
    let Batches {
        solved, colouring, ..
    } = batches;
    let places = solved.len() * LANES;
    // The places of the contacts that may strike, and of those at a slant.
    let mut space = std::mem::take(&mut rows.velocities);
    let (striking, slanted) = bytemuck::cast_slice_mut::<_, i32>(space.words(2 * (places + LANES)))
        .split_at_mut(places + LANES);
    let (mut strikes, mut slants) = (0, 0);
    kernel!(L, cpu, {
        for (first, batch) in (0..).step_by(LANES).zip(solved.iter_mut()) {
            let radii = L::load(cpu, &std::mem::take(&mut batch.pushed));
            if L::load(cpu, &batch.end_gap)
                .gt(L::splat(cpu, fast_reach))
                .any()
            {
                let [strike, slant] = look_ahead(cpu, rows, batch, radii, substeps, fast);
                let places = L::load(cpu, &IN_ORDER) + L::splat(cpu, first);
                for (list, count, lanes) in [
                    (&mut *striking, &mut strikes, strike | slant),
                    (&mut *slanted, &mut slants, slant),
                ] {
                    list[*count..][..LANES].copy_from_slice(&places.compress(lanes));
                    *count += lanes.count_ones() as usize;
                }
            }
        }
    });
    for places in slanted[..slants].chunks(LANES) {
        predict_normals::<L>(cpu, places, solved, rows, substeps);
    }
    // A predicted normal can show that a pair only grazes.
    let mut kept = 0;
    for at in 0..strikes {
        let (batch, lane) = split(striking[at] as u32);
        let batch = &solved[batch];
        let [a, b] = batch.rows_of(lane).map(|row| Wide::of(rows.starts[row]));
        let closing = (a - b).along(batch.normal_of(lane));
        let reaches =
            closing * i64::from(substeps) + i64::from(NEAR_MISS) > i64::from(batch.gap[lane]);
        striking[kept] = striking[at];
        kept += usize::from((closing > i64::from(fast)) & reaches);
    }
    impacts.expect(striking[..kept].iter().map(|&place| {
        let (batch, lane) = split(place as u32);
        (place as u32, colouring.pair(batch, lane))
    }));
    rows.velocities = space;
}

/// The lanes that may strike faster than `fast`, and those that will meet or pass at a slant.
#[inline(always)]
fn look_ahead<L: Lanes>(
    cpu: L::Cpu,
    rows: &Rows,
    batch: &Batch,
    radii: L,
    substeps: u32,
    fast: i32,
) -> [u32; 2] {
    let [a_vx, a_vy, ..] = L::gather(cpu, &rows.starts, &batch.a);
    let [b_vx, b_vy, ..] = L::gather(cpu, &rows.starts, &batch.b);
    let (approach, normal) = ([a_vx - b_vx, a_vy - b_vy], normals(cpu, from_ref(batch)));
    let (gap, step) = (L::load(cpu, &batch.gap), L::splat(cpu, substeps as i32));
    let closing = L::dot(approach, normal);
    let may_hit = (closing.mul_whole(step) + L::splat(cpu, NEAR_MISS)).gt(gap);
    // Passing by under 1/32 of their radii hardly turns the normal.
    let is_slanted = L::cross(approach, normal)
        .abs()
        .mul_whole(step)
        .gt(radii.shr::<1>());
    // A pair that ends the step just short of its plane is stopped by it too.
    let will_cross = may_hit & gap.gt(L::splat(cpu, 0));
    let is_wall = Picks::rows::<L>(cpu, [&batch.b; 2]).gt(L::splat(cpu, rows.blank as i32));
    [
        (closing.gt(L::splat(cpu, fast)) & may_hit).bits(),
        (is_slanted & will_cross).bits() & !is_wall.bits(),
    ]
}

/// Turns the normals of up to eight pairs of circles that are apart and will pass or meet at a slant.
fn predict_normals<L: Lanes>(
    cpu: L::Cpu,
    places: &[i32],
    batches: &mut [Batch],
    rows: &Rows,
    substeps: u32,
) {
    let ends: [_; LANES] = from_fn(|at| {
        let (batch, lane) = split(places[at.min(places.len() - 1)] as u32);
        batches[batch].rows_of(lane)
    });
    let [[travel_x, travel_y], [x, y], [radii, times]] = kernel!(L, cpu, {
        let [mut shapes, mut coasting] = [[[L::splat(cpu, 0); 4]; 2]; 2];
        for end in 0..2 {
            shapes[end] = L::gather_by(
                cpu,
                #[inline(always)]
                |lane| rows.shapes[ends[lane][end]],
            );
            let start = L::gather_by(
                cpu,
                #[inline(always)]
                |lane| rows.starts[ends[lane][end]],
            );
            for axis in 0..2 {
                coasting[end][axis] = start[axis]
                    .mul_whole(L::splat(cpu, substeps as i32))
                    .shr::<{ FINE_BITS as i32 }>();
            }
        }
        let ([a, b], [own, others]) = (shapes, coasting);
        let (travel, offset) = (
            [own[0] - others[0], own[1] - others[1]],
            [b[0] - a[0], b[1] - a[1]],
        );
        let radii = a[2] + b[2];
        let times = speculative::closest_times(cpu, travel, radii, offset);
        [
            [travel[0].column(), travel[1].column()],
            [offset[0].column(), offset[1].column()],
            [radii.column(), times.column()],
        ]
    });
    for (at, &place) in places.iter().enumerate().take(LANES) {
        let (travel, offset) = (
            Wide::of([travel_x[at], travel_y[at]]),
            Wide::of([x[at], y[at]]),
        );
        if let Some((normal, distance)) =
            speculative::plane(travel, times[at].into(), |moved| offset - moved)
        {
            let (batch, lane) = split(place as u32);
            let batch = &mut batches[batch];
            [batch.normal[0][lane], batch.normal[1][lane]] = normal.narrow();
            let gap = (distance - i64::from(radii[at])).clamp((-MAX_GAP).into(), MAX_GAP.into());
            batch.gap[lane] = narrow(gap << FINE_BITS);
        }
    }
}
