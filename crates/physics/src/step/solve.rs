//! The substeps: push, move, relax.
//!
//! An impulse is measured as the change that it makes to a pair's relative velocity, so masses
//! appear only as each pair's `share`. A normal impulse on a circle has no torque, and with spin
//! kept as surface speed a tangent impulse changes the slip by three times itself, whatever the discs.
//!
//! No sum here can wrap. Velocities are cut to 2²⁷ on every write, so relative ones stay under
//! 2²⁹; gaps stay under 2²⁹, normal impulses within 2²⁹, and tangent ones within 2²⁸.

use bytemuck::{cast_slice, cast_slice_mut};

use super::batches::{Batch, Batches};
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
    for substep in 0..settings.substeps {
        accelerate::<L>(cpu, rows, substep == 0);
        push::<L>(
            cpu,
            &mut rows.velocities,
            &mut batches.solved,
            parting_speed,
        );
        advance::<L>(cpu, rows, narrow(rate.max_speed()));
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
fn accelerate<L: Lanes>(cpu: L::Cpu, rows: &mut Rows, is_first: bool) {
    let velocities: &mut [Column] = cast_slice_mut(&mut rows.velocities);
    let frees: &mut [Column] = cast_slice_mut(&mut rows.frees);
    let (starts, accelerations): (&[Column], &[Column]) =
        (cast_slice(&rows.starts), cast_slice(&rows.accelerations));
    let (travels, rolling): (&[Column], &[Column]) =
        (cast_slice(&rows.travels), cast_slice(&rows.rolling));
    kernel!(L, cpu, {
        let (zero, most) = (L::splat(cpu, 0), L::splat(cpu, MAX_VELOCITY));
        let motion = L::load(cpu, &[-1, -1, -1, 0, -1, -1, -1, 0]);
        for (at, (velocity, free)) in velocities.iter_mut().zip(frees).enumerate() {
            let now = L::load(cpu, velocity) & motion;
            let contacts = now - L::load(cpu, free);
            let before = if is_first {
                L::load(cpu, &starts[at])
            } else {
                now
            };
            let mut unhindered = before + L::load(cpu, &accelerations[at]);
            if let Some(resistance) = rolling.get(at) {
                let resistance = L::load(cpu, resistance);
                unhindered =
                    unhindered - (unhindered + contacts).clamp(zero - resistance, resistance);
            }
            *free = unhindered.column();
            let travel = L::load(cpu, &travels[at]) + L::splat(cpu, HALF_PACKED_UNIT);
            *velocity = (unhindered + contacts)
                .clamp(zero - most, most)
                .with_travel(travel)
                .column();
        }
    });
}

/// Moves each body by its velocity.
fn advance<L: Lanes>(cpu: L::Cpu, rows: &mut Rows, max_speed: i32) {
    let velocities: &mut [Column] = cast_slice_mut(&mut rows.velocities);
    let travels: &mut [Column] = cast_slice_mut(&mut rows.travels);
    kernel!(L, cpu, {
        let most = L::load(
            cpu,
            &[
                max_speed, max_speed, max_speed, 0, max_speed, max_speed, max_speed, 0,
            ],
        );
        let least = L::splat(cpu, 0) - most;
        for (velocity, travel) in velocities.iter_mut().zip(travels) {
            let now = L::load(cpu, velocity);
            let travelled = L::load(cpu, travel) + now.clamp(least, most);
            *travel = travelled.column();
            *velocity = now
                .with_travel(travelled + L::splat(cpu, HALF_PACKED_UNIT))
                .column();
        }
    });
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
fn push<L: Lanes>(cpu: L::Cpu, velocities: &mut [Row], batches: &mut [Batch], parting_speed: i32) {
    kernel!(L, cpu, {
        let zero = L::splat(cpu, 0);
        for batch in batches {
            let (a, b) = (
                L::gather(cpu, velocities, &batch.a),
                L::gather(cpu, velocities, &batch.b),
            );
            let normal = [
                L::load(cpu, &batch.normal[0]),
                L::load(cpu, &batch.normal[1]),
            ];
            let relative = [b[0] - a[0], b[1] - a[1]];
            let gap = current_gap(cpu, batch, a[3], b[3]);
            // A pair that is apart may close its gap, and no more.
            let is_sunk = L::splat(cpu, -SLOP).gt(gap);
            let allowed =
                (gap.max(zero) + (gap.shr::<4>() & is_sunk)).max(L::splat(cpu, -parting_speed));
            let before = L::load(cpu, &batch.impulse[0]);
            let parting = L::dot(relative, normal);
            let rigid = before - allowed - parting;
            let give = (rigid.shr::<6>() - rigid.shr::<8>())
                .min(zero - L::load(cpu, &batch.deep_gap).shr::<7>());
            let leak = ((rigid.shr::<8>() + give) & is_sunk)
                + stale(cpu, before, parting + allowed.min(zero));
            let pressing = (rigid - leak).clamp(
                zero - L::load(cpu, &batch.adhesion),
                L::splat(cpu, MAX_IMPULSE),
            );
            batch.impulse[0] = pressing.column();
            let change = pressing - before;
            let impulse = [change.mul(normal[0]), change.mul(normal[1]), zero];
            share_out::<L, false>(
                cpu,
                batch,
                [a, b],
                impulse,
                L::splat(cpu, MAX_VELOCITY),
                velocities,
            );
        }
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
        for (batch, notes) in batches.solved.iter_mut().zip(&mut batches.notes) {
            let (a, b) = (
                L::gather(cpu, velocities, &batch.a),
                L::gather(cpu, velocities, &batch.b),
            );
            let normal = [
                L::load(cpu, &batch.normal[0]),
                L::load(cpu, &batch.normal[1]),
            ];
            let relative = [b[0] - a[0], b[1] - a[1]];
            let gap = current_gap(cpu, batch, a[3], b[3]);
            let is_free =
                gap.gt(L::splat(cpu, horizon)) & L::splat(cpu, 1).gt(L::load(cpu, &batch.adhesion));
            let allowed = gap.max(is_free & L::splat(cpu, UNIT));
            let rigid = L::load(cpu, &batch.impulse[0]) - allowed - L::dot(relative, normal);
            let change = settle(cpu, batch, rigid, a[2] + b[2], L::cross(normal, relative));
            apply_impulse(
                cpu,
                batch,
                [a, b],
                change,
                L::splat(cpu, MAX_VELOCITY),
                velocities,
            );
            notes.end_gap = gap.column();
            notes.pushed =
                (L::load(cpu, &notes.pushed) + L::load(cpu, &batch.impulse[0]).shr::<4>()).column();
        }
    });
}

/// Stores the wanted normal impulse and the friction against the slip, each within its limits.
/// Returns how much they changed.
#[inline(always)]
fn settle<L: Lanes>(cpu: L::Cpu, batch: &mut Batch, wanted: L, spins: L, sliding: L) -> [L; 2] {
    let zero = L::splat(cpu, 0);
    let before = [
        L::load(cpu, &batch.impulse[0]),
        L::load(cpu, &batch.impulse[1]),
    ];
    let adhesion = L::load(cpu, &batch.adhesion);
    let pressing = wanted.clamp(zero - adhesion, L::splat(cpu, MAX_IMPULSE));
    let quarter_grip = (pressing + adhesion).mul(L::load(cpu, &batch.friction));
    let grip = quarter_grip
        .min(L::splat(cpu, MAX_FRICTION_IMPULSE / 4))
        .shl(L::splat(cpu, 2));
    let rubbing =
        (before[1] - (sliding - spins).mul(L::splat(cpu, UNIT / 3))).clamp(zero - grip, grip);
    batch.impulse = [pressing.column(), rubbing.column()];
    [pressing - before[0], rubbing - before[1]]
}

/// Shares a normal and a tangent impulse between the two bodies, and stores them within `most`.
#[inline(always)]
pub(super) fn apply_impulse<L: Lanes>(
    cpu: L::Cpu,
    batch: &Batch,
    [a, b]: [[L; 4]; 2],
    impulse: [L; 2],
    most: L,
    velocities: &mut [Row],
) {
    let flipped = [
        L::load(cpu, &batch.normal[1]),
        L::load(cpu, &batch.normal[0]),
    ];
    let impulse = [
        L::cross(impulse, flipped),
        L::dot(impulse, flipped),
        impulse[1] + impulse[1],
    ];
    share_out::<L, true>(cpu, batch, [a, b], impulse, most, velocities);
}

/// The same for an impulse in x, y and, if it `TURNS`, spin.
#[inline(always)]
fn share_out<L: Lanes, const TURNS: bool>(
    cpu: L::Cpu,
    batch: &Batch,
    [mut a, mut b]: [[L; 4]; 2],
    impulse: [L; 3],
    most: L,
    velocities: &mut [Row],
) {
    let (share, least) = (L::load(cpu, &batch.share), L::splat(cpu, 0) - most);
    for axis in 0..2 {
        let for_a = impulse[axis].mul(share);
        a[axis] = (a[axis] - for_a).clamp(least, most);
        b[axis] = (b[axis] + (impulse[axis] - for_a)).clamp(least, most);
    }
    if TURNS {
        let for_a = impulse[2].mul(share);
        a[2] = (a[2] - for_a).clamp(least, most);
        b[2] = (b[2] - (impulse[2] - for_a)).clamp(least, most);
    }
    L::scatter(a, velocities, &batch.a);
    L::scatter(b, velocities, &batch.b);
}
