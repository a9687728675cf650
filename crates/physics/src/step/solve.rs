//! The substeps: push, move, relax.
//!
//! An impulse is measured as the change that it makes to a pair's relative velocity, so masses
//! appear only as each pair's `share`. A normal impulse on a circle has no torque, and with spin
//! kept as surface speed a tangent impulse changes the slip by three times itself, whatever the discs.
//!
//! No sum here can wrap. Velocities are cut to 2²⁷ on every write, so relative ones stay under
//! 2²⁹; gaps stay under 2²⁹, normal impulses within 2²⁹, and tangent ones within 2²⁸.

use bytemuck::{cast_slice, cast_slice_mut};

use super::batches::{Batch, Batches, Notes};
use super::prefetch::{ahead, prefetch_rows};
use super::rows::Rows;
use crate::Settings;
use crate::lanes::{Column, Lanes, Row, kernel};
use crate::math::whole;
use crate::units::{FINE_PIXEL, UNIT, narrow};

/// Over seven times the greatest speed, which leaves room for passing errors under a heavy load.
pub(super) const MAX_VELOCITY: i32 = 1 << 27;
pub(crate) const MAX_IMPULSE: i32 = 1 << 29;
pub(crate) const MAX_FRICTION_IMPULSE: i32 = 1 << 28;
/// Overlap is undone no faster than this, in pixels a second.
const PARTING_SPEED: crate::Fx = whole(180);
/// A pair that ends a step nearer than this has met.
const MEETING_GAP: i32 = FINE_PIXEL / 32;
/// Overlap under this is left alone. Pushing at it for ever would let rounding add up to a drift.
const SLOP: i32 = FINE_PIXEL / 1024;
/// Rounds the packed travel to nearest.
pub(super) const HALF_PACKED_UNIT: i32 = 1 << 11;

pub(super) fn substeps<L: Lanes>(
    cpu: L::Cpu,
    settings: &Settings,
    rows: &mut Rows,
    batches: &mut Batches,
) {
    profiling::scope!("substeps");
    let rate = settings.rate();
    let parting_speed = narrow(rate.speed_in(PARTING_SPEED));
    batches.joints.begin(rate, rows);
    for substep in 0..settings.substeps {
        if substep == 0 {
            accelerate::<L, true>(cpu, rows);
        } else {
            accelerate::<L, false>(cpu, rows);
        }
        batches.joints.warm_start(rows);
        batches.ground.hold(rate, rows);
        batches.joints.pull(rate, rows);
        push::<L>(cpu, &mut rows.velocities, batches, parting_speed);
        advance::<L>(cpu, rows, narrow(rate.max_speed()));
        batches.joints.relax(rate, rows);
        // After the last move there is no next one to look ahead to, so a pair that is still apart
        // is left alone, and meets in the next step.
        let horizon = if substep + 1 == settings.substeps {
            MEETING_GAP
        } else {
            i32::MAX
        };
        relax::<L>(cpu, &mut rows.velocities, batches, horizon);
    }
}

/// Applies a substep's acceleration, and each body's contact impulses of the substep before.
/// Those are just how far its velocity is from the free one, which saves a pass over the contacts.
fn accelerate<L: Lanes, const IS_FIRST: bool>(cpu: L::Cpu, rows: &mut Rows) {
    kernel!(L, cpu, {
        let (zero, most) = (L::splat(cpu, 0), L::splat(cpu, MAX_VELOCITY));
        let motion = L::load(cpu, &[-1, -1, -1, 0, -1, -1, -1, 0]);
        for range in rows.in_use() {
            let rolls = rows.any_rolling && range.start < rows.slots;
            let rolling: &[Column] = if rolls {
                cast_slice(&rows.rolling[range.clone()])
            } else {
                &[]
            };
            let starts: &[Column] = cast_slice(&rows.starts[range.clone()]);
            let accelerations: &[Column] = cast_slice(&rows.accelerations[range.clone()]);
            let velocities: &mut [Column] = cast_slice_mut(&mut rows.velocities[range.clone()]);
            let frees: &mut [Column] = cast_slice_mut(&mut rows.frees[range.clone()]);
            let travels: &mut [Column] = cast_slice_mut(&mut rows.travels[range]);
            for at in 0..velocities.len() {
                let now = L::load(cpu, &velocities[at]) & motion;
                let (before, contacts) = if IS_FIRST {
                    travels[at] = zero.column();
                    (L::load(cpu, &starts[at]), now)
                } else {
                    (now, now - L::load(cpu, &frees[at]))
                };
                let mut free = before + L::load(cpu, &accelerations[at]);
                if let Some(resistance) = rolling.get(at) {
                    let resistance = L::load(cpu, resistance);
                    free = free - (free + contacts).clamp(zero - resistance, resistance);
                }
                frees[at] = free.column();
                let travel = L::load(cpu, &travels[at]) + L::splat(cpu, HALF_PACKED_UNIT);
                velocities[at] = (free + contacts)
                    .clamp(zero - most, most)
                    .with_travel(travel)
                    .column();
            }
        }
    });
}

/// Moves each body by its velocity.
fn advance<L: Lanes>(cpu: L::Cpu, rows: &mut Rows, max_speed: i32) {
    let limit: Row = [max_speed, max_speed, max_speed, 0];
    kernel!(L, cpu, {
        let most = L::load(cpu, &bytemuck::cast([limit; 2]));
        let least = L::splat(cpu, 0) - most;
        for range in rows.in_use() {
            let velocities: &mut [Column] = cast_slice_mut(&mut rows.velocities[range.clone()]);
            let travels: &mut [Column] = cast_slice_mut(&mut rows.travels[range]);
            for (velocity, travel) in velocities.iter_mut().zip(travels) {
                let now = L::load(cpu, velocity);
                let travelled = L::load(cpu, travel) + now.clamp(least, most);
                *travel = travelled.column();
                *velocity = now
                    .with_travel(travelled + L::splat(cpu, HALF_PACKED_UNIT))
                    .column();
            }
        }
    });
}

/// How the two bodies of each contact move against each other.
#[derive(Clone, Copy)]
struct Motion<L> {
    gap: L,
    /// Along the normal.
    parting: L,
    /// Of the two surfaces, across the normal.
    slip: L,
}

/// One pass over the contacts. `solve` returns the change in the normal and the tangent impulse;
/// unless the pass has `FRICTION`, the tangent is ignored.
#[inline(always)]
fn pass<L: Lanes, const FRICTION: bool>(
    cpu: L::Cpu,
    velocities: &mut [Row],
    batches: &mut Batches,
    solve: impl Fn(&mut Batch, &mut Notes, Motion<L>) -> [L; 2],
) {
    let most = L::splat(cpu, MAX_VELOCITY);
    let count = batches.solved.len();
    let (solved, notes) = (&mut batches.solved[..], &mut batches.notes[..count]);
    let prefetched = ahead(solved, 2).len();
    for at in 0..count {
        if at < prefetched {
            L::prefetch(cpu, solved, at + 8);
            prefetch_rows::<L>(cpu, velocities, &solved[at + 2].b);
            if FRICTION {
                L::prefetch(cpu, notes, at + 8);
            }
        }
        let (batch, notes) = (&mut solved[at], &mut notes[at]);
        let ends = [batch.a, batch.b];
        let a = L::gather(cpu, velocities, &ends[0]);
        let b = L::gather(cpu, velocities, &ends[1]);
        let (normal, relative) = (batch.normals(cpu), [b[0] - a[0], b[1] - a[1]]);
        let motion = Motion {
            gap: current_gap(cpu, batch, a[3], b[3]),
            parting: L::dot(relative, normal),
            slip: L::cross(normal, relative) - (a[2] + b[2]),
        };
        let change = solve(batch, notes, motion);
        let [a, b] = apply_impulse::<L, FRICTION>(cpu, batch, [a, b], change, most);
        L::scatter(a, velocities, &ends[0]);
        L::scatter(b, velocities, &ends[1]);
    }
}

/// The gaps as they are now, from the packed travels of the two bodies.
#[inline(always)]
pub(super) fn current_gap<L: Lanes>(cpu: L::Cpu, batch: &Batch, a_travel: L, b_travel: L) -> L {
    let low = L::load(cpu, &batch.normal[0]).shr::<16>() & L::splat(cpu, 0xFFFF);
    let high = L::load(cpu, &batch.normal[1]) & L::splat(cpu, !0xFFFF);
    L::load(cpu, &batch.gap) + L::dot_halves(a_travel, b_travel, low | high).shr::<2>()
}

/// Stops contacts from closing, and pushes overlapping ones apart.
///
/// An overlap is an overdamped spring, solved implicitly: it parts at 1/16 of its depth a substep,
/// while 1/64 of the impulse leaks away. So it rests at a quarter of its load, in these units. Past a
/// twelfth of the smaller radius only 1/256 of any further load leaks, so it is four times as stiff.
///
/// Friction is left to the relaxing pass; the warm start carries it through this one.
fn push<L: Lanes>(cpu: L::Cpu, velocities: &mut [Row], batches: &mut Batches, parting_speed: i32) {
    kernel!(L, cpu, {
        let (zero, fastest) = (L::splat(cpu, 0), L::splat(cpu, -parting_speed));
        pass::<L, false>(
            cpu,
            velocities,
            batches,
            #[inline(always)]
            |batch, _, Motion { gap, parting, .. }| {
                // A pair that is apart may close its gap, and no more.
                let overlaps = L::splat(cpu, -SLOP).gt(gap);
                let allowed = (gap.max(zero) + (gap.shr::<4>() & overlaps)).max(fastest);
                let before = L::load(cpu, &batch.impulse[0]);
                let rigid = before - allowed - parting;
                let give = (rigid.shr::<6>() - rigid.shr::<8>())
                    .min(zero - L::load(cpu, &batch.deep_gap).shr::<7>());
                let leak = ((rigid.shr::<8>() + give) & overlaps)
                    + stale(cpu, before, parting + allowed.min(zero));
                let normal_impulse = (rigid - leak).clamp(
                    zero - L::load(cpu, &batch.adhesion),
                    L::splat(cpu, MAX_IMPULSE),
                );
                batch.impulse[0] = normal_impulse.column();
                [normal_impulse - before, zero]
            },
        );
    });
}

/// The part of an impulse to drop because its pair parts faster than it was asked to.
///
/// A pass takes back only as much as would stop the lighter body. Under a heavy one, the impulse
/// that stopped a fall would otherwise outlast it and throw the body up again. Nothing is dropped
/// under 1/32 of a pixel a substep, and half by a quarter of a pixel more.
#[inline(always)]
fn stale<L: Lanes>(cpu: L::Cpu, impulse: L, excess: L) -> L {
    let zero = L::splat(cpu, 0);
    let excess =
        (excess - L::splat(cpu, FINE_PIXEL / 32)).clamp(zero, L::splat(cpu, FINE_PIXEL / 4));
    impulse.max(zero).mul(excess.shl(L::splat(cpu, 11)))
}

/// Solves the contacts as rigid, which takes back the speed that pushing apart gave them.
/// Pairs that do not stick, and whose gap is beyond the `horizon`, may close at any speed.
fn relax<L: Lanes>(cpu: L::Cpu, velocities: &mut [Row], batches: &mut Batches, horizon: i32) {
    kernel!(L, cpu, {
        let (zero, horizon) = (L::splat(cpu, 0), L::splat(cpu, horizon));
        pass::<L, true>(
            cpu,
            velocities,
            batches,
            #[inline(always)]
            |batch, notes, Motion { gap, parting, slip }| {
                let before = [
                    L::load(cpu, &batch.impulse[0]),
                    L::load(cpu, &batch.impulse[1]),
                ];
                let adhesion = L::load(cpu, &batch.adhesion);
                let is_free = gap.gt(horizon) & L::splat(cpu, 1).gt(adhesion);
                let allowed = gap.max(is_free & L::splat(cpu, UNIT));
                let normal_impulse = (before[0] - allowed - parting)
                    .clamp(zero - adhesion, L::splat(cpu, MAX_IMPULSE));
                let quarter_limit = (normal_impulse + adhesion).mul(L::load(cpu, &batch.friction));
                let friction_limit = quarter_limit
                    .min(L::splat(cpu, MAX_FRICTION_IMPULSE / 4))
                    .shl(L::splat(cpu, 2));
                let tangent_impulse = (before[1] - slip.mul(L::splat(cpu, UNIT / 3)))
                    .clamp(zero - friction_limit, friction_limit);
                batch.impulse = [normal_impulse.column(), tangent_impulse.column()];
                notes.end_gap = gap.column();
                notes.pushed = (L::load(cpu, &notes.pushed) + normal_impulse.shr::<4>()).column();
                [normal_impulse - before[0], tangent_impulse - before[1]]
            },
        );
    });
}

/// Shares a normal impulse, and with `FRICTION` a tangent one, between the two bodies, and returns
/// their velocities within `most`.
#[inline(always)]
pub(super) fn apply_impulse<L: Lanes, const FRICTION: bool>(
    cpu: L::Cpu,
    batch: &Batch,
    [mut a, mut b]: [[L; 4]; 2],
    impulse: [L; 2],
    most: L,
) -> [[L; 4]; 2] {
    let [x, y] = batch.normals::<L>(cpu);
    let linear = if FRICTION {
        [L::cross(impulse, [y, x]), L::dot(impulse, [y, x])]
    } else {
        [impulse[0].mul(x), impulse[0].mul(y)]
    };
    let (share, least) = (L::load(cpu, &batch.share), L::splat(cpu, 0) - most);
    for axis in 0..2 {
        let for_a = linear[axis].mul(share);
        a[axis] = (a[axis] - for_a).clamp(least, most);
        b[axis] = (b[axis] + (linear[axis] - for_a)).clamp(least, most);
    }
    if FRICTION {
        let turning = impulse[1] + impulse[1];
        let for_a = turning.mul(share);
        a[2] = (a[2] - for_a).clamp(least, most);
        b[2] = (b[2] - (turning - for_a)).clamp(least, most);
    }
    [a, b]
}
