//! Stores the result of a step.

use super::batches::{Batches, NOWHERE, split};
use super::islands::STILL_STEPS;
use super::measure::TOUCHING_GAP;
use super::rows::Rows;
use super::select::Selected;
use crate::body::BodyState;
use crate::lanes::Row;
use crate::math::whole;
use crate::pair::{Pair, Response};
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
const CREEP_SPEED: crate::Fx = whole(12);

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
            & (velocity.dot(velocity) <= before.dot(before));
        spin -= spin / 2 * i64::from(creeps);
        body.velocity = [narrow(velocity.x), narrow(velocity.y), narrow(spin)];
        advance(body, travel);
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

#[inline]
fn advance(body: &mut BodyState, travel: Row) {
    for (axis, &travelled) in travel[..2].iter().enumerate() {
        let position = i64::from(body.position[axis]) + round_shift(travelled.into(), FINE_BITS);
        body.position[axis] = narrow(position.clamp(-EDGE, EDGE));
        if position.abs() > EDGE {
            body.velocity[axis] = 0;
        }
    }
    // Truncating drops the whole turns.
    body.angle = body
        .angle
        .wrapping_add((i64::from(travel[2]) * TURN_SCALE / i64::from(body.radius)) as i32);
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

/// Stores which pairs touch and their impulses, and reports the changes. Call once the bodies have been moved.
pub(super) fn contacts(
    state: &mut State,
    selected: &Selected,
    batches: &Batches,
    events: &mut Vec<ContactEvent>,
) {
    profiling::scope!("store contacts");
    for (&index, &place) in selected.solid.iter().zip(&batches.places) {
        let (touching, impulse) = if place == NOWHERE {
            (false, [0; 2])
        } else {
            let (batch, lane) = split(place);
            let (notes, impulse) = (&batches.notes[batch], &batches.solved[batch].impulse);
            let touching = (notes.pushed[lane] > 0) | (notes.end_gap[lane] < TOUCHING_GAP);
            (
                touching,
                [impulse[0][lane], impulse[1][lane]].map(|part| part * i32::from(touching)),
            )
        };
        store(state, index, touching, impulse, events);
    }
    for &index in &selected.inert {
        let pair = &state.pairs[index as usize];
        let touching = pair.response == Response::Immovable && is_touching(state, pair);
        store(state, index, touching, [0; 2], events);
    }
}

#[inline]
fn store(
    state: &mut State,
    index: u32,
    touching: bool,
    impulse: [i32; 2],
    events: &mut Vec<ContactEvent>,
) {
    let pair = &mut state.pairs[index as usize];
    pair.impulse = impulse;
    if std::mem::replace(&mut pair.touching, touching) != touching {
        let (body, other) = state.members(&state.pairs[index as usize]);
        events.push(ContactEvent {
            body,
            other,
            began: touching,
        });
    }
}

fn is_touching(state: &State, pair: &Pair) -> bool {
    let (offset, radii) = state.offset_and_radii(pair);
    offset.length() < radii + i64::from(TOUCHING_GAP >> FINE_BITS)
}
