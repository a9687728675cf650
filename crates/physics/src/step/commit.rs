//! Stores where the bodies and walls have got to.

use super::batches::Batches;
use super::islands::{STILL_STEPS, may_rest};
use super::rows::Rows;
use crate::body::{BodyState, Depth};
use crate::lanes::{Lanes, Row};
use crate::math::whole;
use crate::state::State;
use crate::units::{FINE_BITS, FINE_PIXEL, Wide, narrow, to_q16};
use crate::{StepStats, limits};

const EDGE: i32 = to_q16(*limits::POSITION.end());
/// Turns a surface's travel over its radius into 2³² parts of a turn: 2²⁸ / 2π.
const TURN_SCALE: i64 = 42_722_830;
/// A body that strays no farther than this, at its centre or its surface, is still.
pub(crate) const MAX_DRIFT: i32 = FINE_PIXEL / 2;
/// With under two contacts nothing holds a body, so it is still only if it travels less than this a step.
const MAX_LOOSE_TRAVEL: i32 = FINE_PIXEL / 1024;
/// A roll slower than this that is not gathering speed dies away, as on any real surface.
const CREEP_SPEED: crate::Fx = whole(24);
/// Only motion slower than this is damped as sway.
const SWAY_SPEED: crate::Fx = whole(60);

/// Moves the bodies and the walls. Returns whether a body is ready to sleep.
#[inline(never)]
pub(super) fn bodies<L: Lanes>(
    cpu: L::Cpu,
    state: &mut State,
    rows: &Rows,
    batches: &Batches,
    stats: &mut StepStats,
) -> bool {
    profiling::scope!("store bodies");
    let (rate, may_sleep) = (state.settings.rate(), state.settings.sleep);
    let (max_speed, creep_speed) = (rate.max_speed(), rate.speed_in(CREEP_SPEED));
    let sway_speed = rate.speed_in(SWAY_SPEED);
    let mut any_may_sleep = false;
    let results = rows.velocities.iter().zip(&rows.travels);
    let results = results.zip(batches.contact_counts());
    let mut awake = 0;
    for (slot, ((&velocity, &travel), contacts)) in (0..).zip(results) {
        L::prefetch(cpu, state.bodies.slots(), slot as usize + 32);
        let Some(body) = state.bodies.at_mut(slot).filter(|body| !body.asleep) else {
            continue;
        };
        let mut spin = i64::from(velocity[2]).min(max_speed).max(-max_speed);
        let mut velocity = Wide::of(velocity).limited(max_speed);
        let before = Wide::of(body.velocity);
        // Both are squared.
        let (speed, last_speed) = (velocity.dot(velocity), before.dot(before));
        let creeps = (contacts > 0)
            & (spin.abs() < creep_speed)
            & (speed <= last_speed.min(creep_speed * creep_speed));
        if body.depth > Depth::Shallow {
            let sways = (contacts > 1) & (speed < last_speed.min(sway_speed * sway_speed));
            velocity = damp_sway(velocity, before, sways);
        }
        spin -= spin / 2 * i64::from(creeps);
        body.velocity = [narrow(velocity.x), narrow(velocity.y), narrow(spin)];
        let travel = advance(body, travel);
        if may_sleep {
            watch_stillness(body, travel, contacts, last_speed);
            any_may_sleep |= may_rest(body);
        }
        awake += 1;
    }
    stats.awake_bodies = awake;
    state
        .walls
        .iter_mut()
        .filter(|(_, wall)| wall.is_moving())
        .for_each(|(_, wall)| wall.advance());
    any_may_sleep
}

/// A tall pile sways as a whole, which its contacts hardly feel. So a body in one that is slowing
/// slows more. One that coasts loses nothing, since the loss is in proportion to its slowing.
#[inline]
fn damp_sway(velocity: Wide, before: Wide, sways: bool) -> Wide {
    // In a pile this is true or false at random, so a factor is quicker than a branch.
    let factor = 8 * i64::from(sways);
    let damp = |now: i64, before: i64| {
        let most = factor * (now - before).abs();
        now - (now / 2).min(most).max(-most)
    };
    Wide {
        x: damp(velocity.x, before.x),
        y: damp(velocity.y, before.y),
    }
}

/// Returns the travel, less any along an axis on which the edge of the world stopped the body.
#[inline]
fn advance(body: &mut BodyState, mut travel: Row) -> Row {
    for (axis, travelled) in travel[..2].iter_mut().enumerate() {
        // Neither sum can wrap: the world ends 16,000 pixels short of the format's range.
        let position = body.position[axis] + ((*travelled + (1 << (FINE_BITS - 1))) >> FINE_BITS);
        body.position[axis] = position;
        if !(-EDGE..=EDGE).contains(&position) {
            (body.position[axis], body.velocity[axis], *travelled) =
                (position.clamp(-EDGE, EDGE), 0, 0);
        }
    }
    // Truncating drops the whole turns.
    body.angle = body
        .angle
        .wrapping_add((i64::from(travel[2]) * TURN_SCALE / i64::from(body.radius)) as i32);
    travel
}

/// `before` is the square of the body's speed as the step began.
#[inline]
fn watch_stillness(body: &mut BodyState, travel: Row, contacts: u32, before: i64) {
    let now = Wide::of(body.velocity).dot(Wide::of(body.velocity));
    let largest = |[x, y, spin]: [i32; 3]| x.abs().max(y.abs()).max(spin.abs());
    body.drift = [0, 1, 2].map(|part| body.drift[part] + travel[part]);
    let moves = largest([travel[0], travel[1], travel[2]]) > MAX_LOOSE_TRAVEL;
    // What holds a body slows it. One that gathers speed, however faintly, or coasts, is not held.
    let gains = now > before || moves && now > before - before / 256;
    body.gaining_steps = if gains {
        body.gaining_steps.saturating_add(1)
    } else {
        0
    };
    let slips_away = contacts < 2 && moves;
    if slips_away || largest(body.drift) > MAX_DRIFT {
        body.wake();
    } else {
        body.still_steps = body.still_steps.saturating_add(1).min(STILL_STEPS);
    }
}
