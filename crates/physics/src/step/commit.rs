//! Stores the result of a step.

use super::batches::{Batches, with_pair_rows};
use super::islands::STILL_STEPS;
use super::measure::TOUCHING_GAP;
use super::rows::Rows;

use crate::body::BodyState;
use crate::lanes::{Lanes, Row, kernel, set_lanes};
use crate::math::whole;
use crate::pair::Pair;
use crate::state::State;
use crate::units::{FINE_BITS, FINE_PIXEL, Wide, narrow, round_shift, to_q16};
use crate::{ContactEvent, StepStats, limits};

const EDGE: i64 = to_q16(*limits::POSITION.end()) as i64;
/// Turns a surface's travel over its radius into 2³² parts of a turn: 2²⁸ / 2π.
const TURN_SCALE: i64 = 42_722_830;
/// A body that strays no farther than this, at its centre or its surface, is still.
pub(crate) const MAX_DRIFT: i32 = FINE_PIXEL / 2;
/// With under two contacts nothing holds a body, so it is still only if it travels less than this a step.
const MAX_LOOSE_TRAVEL: i32 = FINE_PIXEL / 1024;
/// A roll slower than this that is not gathering speed dies away, as on any real surface.
const CREEP_SPEED: crate::Fx = whole(24);

/// Moves the bodies and the walls. Returns whether a body is ready to sleep.
pub(super) fn bodies(
    state: &mut State,
    rows: &Rows,
    batches: &Batches,
    stats: &mut StepStats,
) -> bool {
    profiling::scope!("store bodies");
    let (rate, may_sleep) = (state.settings.rate(), state.settings.sleep);
    let (max_speed, creep_speed) = (rate.max_speed(), rate.speed_in(CREEP_SPEED));
    let mut any_drowsy = false;
    for (slot, body) in state.bodies.iter_mut().filter(|(_, body)| !body.asleep) {
        let slot = slot as usize;
        let (travel, contacts) = (rows.travels[slot], batches.contacts_of(slot));
        let velocity = Wide::of(rows.velocities[slot]).limited(max_speed);
        let mut spin = i64::from(rows.velocities[slot][2]).clamp(-max_speed, max_speed);
        let before = Wide::of(body.velocity);
        let creeps = (contacts > 0)
            & (spin.abs() < creep_speed)
            & (velocity.dot(velocity) <= before.dot(before).min(creep_speed * creep_speed));
        spin -= spin / 2 * i64::from(creeps);
        body.velocity = [narrow(velocity.x), narrow(velocity.y), narrow(spin)];
        let travel = advance(body, travel);
        if may_sleep {
            watch_stillness(body, travel, contacts);
            any_drowsy |= body.still_steps >= STILL_STEPS;
        }
        stats.awake_bodies += 1;
    }
    state
        .walls
        .iter_mut()
        .filter(|(_, wall)| wall.is_moving())
        .for_each(|(_, wall)| wall.advance());
    any_drowsy
}

/// Returns the travel, less any along an axis on which the edge of the world stopped the body.
#[inline]
fn advance(body: &mut BodyState, mut travel: Row) -> Row {
    for (axis, travelled) in travel[..2].iter_mut().enumerate() {
        let position = i64::from(body.position[axis]) + round_shift((*travelled).into(), FINE_BITS);
        body.position[axis] = narrow(position.clamp(-EDGE, EDGE));
        if position.abs() > EDGE {
            (body.velocity[axis], *travelled) = (0, 0);
        }
    }
    // Truncating drops the whole turns.
    body.angle = body
        .angle
        .wrapping_add((i64::from(travel[2]) * TURN_SCALE / i64::from(body.radius)) as i32);
    travel
}

#[inline]
fn watch_stillness(body: &mut BodyState, travel: Row, contacts: u32) {
    let largest = |[x, y, spin]: [i32; 3]| x.abs().max(y.abs()).max(spin.abs());
    body.drift = [0, 1, 2].map(|part| body.drift[part] + travel[part]);
    let slips_away = contacts < 2 && largest([travel[0], travel[1], travel[2]]) > MAX_LOOSE_TRAVEL;
    if slips_away || largest(body.drift) > MAX_DRIFT {
        body.wake();
    } else {
        body.still_steps = body.still_steps.saturating_add(1).min(STILL_STEPS);
    }
}

/// Stores which pairs touch and their impulses, and lists the pairs for which that changed.
pub(super) fn solved_pairs<L: Lanes>(
    cpu: L::Cpu,
    pairs: &mut Vec<Pair>,
    blank_row: usize,
    batches: &Batches,
    changed: &mut Vec<u32>,
) {
    profiling::scope!("store contacts");
    changed.clear();
    with_pair_rows(pairs, blank_row, |pairs| {
        kernel!(L, cpu, {
            let (zero, flag) = (L::splat(cpu, 0), L::splat(cpu, Pair::TOUCHING as i32));
            for (batch, notes) in batches.solved.iter().zip(&batches.notes) {
                let is_used =
                    L::splat(cpu, blank_row as i32).gt(L::load(cpu, &bytemuck::cast(batch.a)));
                let is_close = L::splat(cpu, TOUCHING_GAP).gt(L::load(cpu, &notes.end_gap));
                let touches = (L::load(cpu, &notes.pushed).gt(zero) | is_close) & is_used;
                let flags = L::load(cpu, &notes.flags);
                let change = (touches & flag) - (flags & flag);
                let (pressing, rubbing) = (
                    L::load(cpu, &batch.impulse[0]) & touches,
                    L::load(cpu, &batch.impulse[1]) & touches,
                );
                L::scatter(
                    [
                        pressing,
                        rubbing,
                        L::load(cpu, &batch.share),
                        flags + change,
                    ],
                    pairs,
                    &notes.pair_row,
                );
                for lane in set_lanes(change.abs().gt(zero).bits()) {
                    changed.push(notes.pair(lane) as u32);
                }
            }
        });
    });
}

/// Does the same for pairs that were not solved. Call once the bodies have been moved.
pub(super) fn unsolved_pairs(state: &mut State, indices: &[u32], changed: &mut Vec<u32>) {
    for &index in indices {
        let pair = &state.pairs[index as usize];
        let touching = pair.is_immovable() && is_touching(state, pair);
        if touching != pair.is_touching() {
            changed.push(index);
        }
        state.pairs[index as usize].set_contact(touching, [0; 2]);
    }
}

pub(super) fn report_changes(state: &State, changed: &mut [u32], events: &mut Vec<ContactEvent>) {
    changed.sort_unstable();
    events.extend(changed.iter().map(|&index| {
        let pair = &state.pairs[index as usize];
        let (body, other) = state.members(pair);
        ContactEvent {
            body,
            other,
            began: pair.is_touching(),
        }
    }));
}

fn is_touching(state: &State, pair: &Pair) -> bool {
    let (offset, radii) = state.offset_and_radii(pair);
    offset.length() < radii + i64::from(TOUCHING_GAP >> FINE_BITS)
}
