//! Position correction. It keeps a light body that is crushed by a heavy one from being driven through anything.
//!
//! A few passes cannot carry a wall's resistance up through a body a thousand times lighter than
//! its load. So after the substeps, contacts that have sunk deeper than half the smaller radius
//! are corrected by geometry alone, without regard to mass, and lose their closing speed.

use super::batches::{Batch, Batches};
use super::passes::current_gap;
use super::rows::Rows;
use super::solve::HALF_PACKED_UNIT;
use crate::lanes::{Gang, LANES, Lanes, kernel, pack_travel, set_lanes};
use crate::math::whole;
use crate::units::{FINE_PIXEL, ONE, Rate, UNIT, Wide, narrow};

pub(super) const MAX_PASSES: u32 = 12;
/// The packed travel has room for no more.
const MAX_TRAVEL: i64 = 100 * FINE_PIXEL as i64;
/// Bodies that began deep may sink this much more before they are corrected.
const TOLERANCE: i64 = FINE_PIXEL as i64 / 64;

/// A pair is lopsided if one body has less than this part of their mass.
const LOPSIDED: i32 = 16;
/// Ten times the usual gravity, in pixels a second squared.
const HEAVY_LOAD: i64 = 10_000 * ONE as i64;
/// In pixels a second.
const BOBBING_SPEED: crate::Fx = whole(120);

/// Goes over the contacts once. Returns whether any needed correcting.
pub(super) fn pass<L: Lanes>(cpu: L::Cpu, pass: u32, rows: &mut Rows, batches: &Batches) -> bool {
    kernel!(L, cpu, {
        let mut changed = false;
        for batch in &batches.solved {
            let gap = if pass == 0 {
                L::load(cpu, &batch.end_gap)
            } else {
                let (a, b) = (
                    L::gather(cpu, &rows.velocities, &batch.a),
                    L::gather(cpu, &rows.velocities, &batch.b),
                );
                current_gap(cpu, std::slice::from_ref(batch), a[3], b[3])
            };
            for lane in set_lanes(L::load(cpu, &batch.deep_gap).gt(gap).bits()) {
                changed |= correct(batch, lane, rows);
            }
        }
        changed
    })
}

/// Whether the first pass would look at any contact.
pub(super) fn any_ended_deep<L: Lanes>(cpu: L::Cpu, batches: &Batches) -> bool {
    kernel!(L, cpu, {
        let mut deep = 0;
        for batch in &batches.solved {
            deep |= L::load(cpu, &batch.deep_gap)
                .gt(L::load(cpu, &batch.end_gap))
                .bits();
        }
        deep != 0
    })
}

/// A contact's gap now, and the least that it may be: no deeper than it began, or than is deep.
fn gap_and_floor(batch: &Batch, lane: usize, rows: &Rows) -> (i64, i64) {
    let [a, b] = batch.rows_of(lane);
    let parted =
        (Wide::of(rows.travels()[b]) - Wide::of(rows.travels()[a])).along(batch.normal_of(lane));
    (
        i64::from(batch.gap[lane]) + parted,
        batch.gap[lane].min(batch.deep_gap[lane]).into(),
    )
}

/// Returns whether the contact needed correcting.
#[inline(never)]
fn correct(batch: &Batch, lane: usize, rows: &mut Rows) -> bool {
    let (gap, floor) = gap_and_floor(batch, lane, rows);
    let tolerance = if rows.is_wall(batch.b.row(lane)) {
        0
    } else {
        TOLERANCE
    };
    if gap >= floor - tolerance {
        return false;
    }
    // Going a little further than needed lets a chain of contacts finish in a few passes.
    let target = i64::from(batch.gap[lane].min(batch.deep_gap[lane] / 4 * 3)) + 4;
    let ([a, b], normal) = (batch.rows_of(lane), batch.normal_of(lane));
    let missing = target - gap;
    let for_a = match batch.share[lane] {
        0 => 0,
        UNIT => missing,
        _ => missing / 2,
    };
    shift(rows, a, -normal.times(for_a));
    shift(rows, b, normal.times(missing - for_a));

    // Each gives up speed only toward the other, so that no energy is added.
    let toward = [
        Wide::of(rows.velocities[a]).along(normal),
        -Wide::of(rows.velocities[b]).along(normal),
    ];
    let closing = toward[0] + toward[1];
    let spare = [
        toward[0].max(0),
        if for_a == missing {
            0
        } else {
            toward[1].max(0)
        },
    ];
    if closing > 0 && spare != [0; 2] {
        for (row, direction, own) in [(a, -normal, spare[0]), (b, normal, spare[1])] {
            let lost = (closing * own / (spare[0] + spare[1])).min(own);
            let velocity = &mut rows.velocities[row];
            [velocity[0], velocity[1]] = (Wide::of(*velocity) + direction.times(lost)).narrow();
        }
    }
    true
}

fn shift(rows: &mut Rows, row: usize, by: Wide) {
    let travel = &mut rows.travels_mut()[row];
    [travel[0], travel[1]] = (Wide::of(*travel) + by)
        .map(|part| part.clamp(-MAX_TRAVEL, MAX_TRAVEL))
        .narrow();
    let packed = pack_travel(travel.map(|part| part + HALF_PACKED_UNIT));
    rows.velocities[row][3] = packed;
}

/// When there is not room for everything, walls win. A body wedged between walls stays where it began.
pub(super) fn favour_walls(rows: &mut Rows, batches: &Batches) {
    let blank_row = rows.blank as u32;
    let wall_contacts = || {
        let lanes = batches
            .solved
            .iter()
            .flat_map(|batch| (0..LANES).map(move |lane| (batch, lane)));
        lanes.filter(move |&(batch, lane)| batch.b.row(lane) > blank_row)
    };
    for _ in 0..MAX_PASSES {
        if wall_contacts()
            .filter(|&(batch, lane)| correct(batch, lane, rows))
            .count()
            == 0
        {
            return;
        }
    }
    for (batch, lane) in wall_contacts() {
        let (gap, floor) = gap_and_floor(batch, lane, rows);
        let [body, wall] = batch.rows_of(lane);
        if gap < floor {
            shift(
                rows,
                body,
                Wide::of(rows.travels()[wall]) - Wide::of(rows.travels()[body]),
            );
        }
    }
}

/// The mask of the lanes in which one body is much lighter than the other, and both can move.
#[inline(always)]
pub(super) fn is_lopsided<G: Gang>(cpu: G::Cpu, share: G) -> G {
    let heavy_share = share.min(G::splat(cpu, UNIT) - share);
    G::splat(cpu, UNIT / LOPSIDED).gt(heavy_share) & heavy_share.gt(G::splat(cpu, 0))
}

/// Damps the bobbing of a body that weighs on a much lighter one. Such a pair's impulse lags
/// its load by several substeps, and left alone the lag would feed the motion for ever.
pub(super) fn damp_heavy_loads<L: Lanes>(
    cpu: L::Cpu,
    rate: Rate,
    rows: &mut Rows,
    batches: &Batches,
) {
    if !batches.any_lopsided {
        return;
    }
    let heavy_load = narrow(rate.acceleration_in(HEAVY_LOAD));
    let slow = rate.speed_in(BOBBING_SPEED);
    kernel!(L, cpu, {
        for (batch, &touched) in batches.solved.iter().zip(&batches.touched) {
            let is_lopsided = is_lopsided(cpu, L::load(cpu, &batch.share));
            let is_heavy = L::load(cpu, &batch.impulse[0]).gt(L::splat(cpu, heavy_load));
            for lane in set_lanes((is_lopsided & is_heavy).bits() & u32::from(touched)) {
                let velocity = &mut rows.velocities
                    [batch.rows_of(lane)[usize::from(batch.share[lane] > UNIT / 2)]];
                let bobbing = Wide::of(*velocity).along(batch.normal_of(lane));
                let springs_back = batch.end_gap[lane] > batch.gap[lane] + FINE_PIXEL / 16;
                if bobbing.abs() < slow || springs_back {
                    [velocity[0], velocity[1]] =
                        (Wide::of(*velocity) - batch.normal_of(lane).times(bobbing / 4)).narrow();
                }
            }
        }
    });
}
