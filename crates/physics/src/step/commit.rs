//! Stores where the bodies have got to.

use std::array::from_fn;

use super::rows::Rows;
use super::sleep::{STILL_STEPS, may_rest};
use super::table::AHEAD;
use super::work::Local;
use crate::body::{BodyState, Depth, TURN_RATE_BITS};
use crate::lanes::{LANES, Lanes, Row, kernel, set_lanes};
use crate::limits;
use crate::math::whole;
use crate::units::{FINE_BITS, FINE_PIXEL, Wide, narrow, to_q16};

const EDGE: i32 = to_q16(*limits::POSITION.end());
/// A body that strays no farther than this, at its centre or its surface, is still.
pub(crate) const MAX_DRIFT: i32 = FINE_PIXEL / 2;
/// With under two contacts nothing holds a body, so it is still only if it travels less than this a step.
const MAX_LOOSE_TRAVEL: i32 = FINE_PIXEL / 1024;
/// A roll slower than this that is not gathering speed dies away, as on any real surface.
const CREEP_SPEED: crate::Fx = whole(24);
/// Only motion slower than this is damped as sway.
const SWAY_SPEED: crate::Fx = whole(60);

/// In the rows' units.
#[derive(Clone, Copy)]
struct Speeds {
    most: i32,
    creep: i32,
    sway: i32,
}

/// Moves the bodies, given how many contacts each is in. Returns whether one is ready to sleep.
pub(super) fn bodies<L: Lanes>(
    cpu: L::Cpu,
    local: &mut Local<'_>,
    rows: &mut Rows,
    contacts: &[u8],
) -> bool {
    profiling::scope!("store bodies");
    let (rate, may_sleep) = (local.settings.rate(), local.settings.sleep);
    let [most, creep, sway] = [
        rate.max_speed(),
        rate.speed_in(CREEP_SPEED),
        rate.speed_in(SWAY_SPEED),
    ]
    .map(narrow);
    let speeds = Speeds { most, creep, sway };
    kernel!(L, cpu, {
        let mut any_may_sleep = false;
        let [velocities, travels] = if std::mem::take(&mut rows.is_parked) {
            [&mut *rows.starts, &mut *rows.accelerations]
        } else {
            let [velocities, travels, _] = Rows::motion(&mut rows.velocities, rows.count);
            [velocities, travels]
        };
        for span in &rows.spans {
            let mut first = span.start;
            let bodies = local.bodies.rows[span.clone()].as_chunks_mut::<LANES>().0;
            let velocities = velocities[span.clone()].as_chunks_mut().0;
            let results = velocities
                .iter_mut()
                .zip(travels[span.clone()].as_chunks_mut().0);
            let results = results.zip(contacts[span.clone()].as_chunks::<LANES>().0);
            for (bodies, ((velocities, travels), contacts)) in bodies.iter_mut().zip(results) {
                if local.is_large {
                    L::prefetch::<_, LANES>(cpu, bodies, AHEAD);
                    L::prefetch::<_, LANES>(cpu, velocities, AHEAD);
                    L::prefetch::<_, LANES>(cpu, travels, AHEAD);
                    // The next step's rows are loaded next.
                    L::prefetch::<_, LANES>(cpu, &rows.shapes, first);
                    first += LANES;
                }
                let part = |lane: usize, part: usize| {
                    bytemuck::cast_ref::<_, [Row; 2]>(&bodies[lane].disc)[part]
                };
                let [x, y, radius, turn_rate] = L::gather_by(
                    cpu,
                    #[inline(always)]
                    |lane| part(lane, 0),
                );
                let [vx, vy, _, angle] = L::gather_by(
                    cpu,
                    #[inline(always)]
                    |lane| part(lane, 1),
                );
                let is_tall = L::load(cpu, &from_fn(|lane| bodies[lane].depth as i32))
                    .gt(L::splat(cpu, Depth::Shallow as i32));
                let held = L::load(cpu, &contacts.map(i32::from));
                let mut velocity = settle(cpu, velocities, [vx, vy], held, is_tall, speeds);
                let [x, y] = advance(cpu, [x, y], &mut velocity, travels);
                let angle = turn(cpu, angle, L::columns(cpu, travels)[2], turn_rate);
                let places = L::rows([x, y, radius, turn_rate]);
                let motions = L::rows([velocity[0], velocity[1], velocity[2], angle]);
                if may_sleep {
                    for lane in 0..LANES {
                        let body = &mut bodies[lane];
                        if !body.asleep {
                            watch_stillness(body, motions[lane], travels[lane], contacts[lane]);
                            any_may_sleep |= may_rest(body);
                        }
                    }
                }
                for lane in 0..LANES {
                    if !bodies[lane].asleep {
                        bodies[lane].disc = bytemuck::cast([places[lane], motions[lane]]);
                    }
                }
            }
        }
        any_may_sleep
    })
}

/// The velocity and the spin that each body keeps, given its velocity as the step began.
#[inline(always)]
fn settle<L: Lanes>(
    cpu: L::Cpu,
    velocities: &mut [Row; LANES],
    before: [L; 2],
    contacts: L,
    is_tall: L,
    speeds: Speeds,
) -> [L; 3] {
    let (zero, most) = (L::splat(cpu, 0), L::splat(cpu, speeds.most));
    let [mut x, mut y, spin, _] = L::columns(cpu, velocities);
    let too_fast = L::rough_length(cpu, [x, y]).gt(most).bits();
    if too_fast != 0 {
        limit(velocities, too_fast, speeds.most);
        [x, y, _, _] = L::columns(cpu, velocities);
    }
    let (now, spin, creep) = (
        [x, y],
        spin.clamp(zero - most, most),
        L::splat(cpu, speeds.creep),
    );
    let rolls_on = L::is_longer(now, before) | L::is_longer(now, [creep, zero]);
    let creeps = contacts.gt(zero) & creep.gt(spin.abs()) & rolls_on.not(cpu);
    let slows = L::is_longer(before, now) & L::is_longer([L::splat(cpu, speeds.sway), zero], now);
    let sways = is_tall & contacts.gt(L::splat(cpu, 1)) & slows;
    [
        damp_sway(cpu, x, before[0], sways),
        damp_sway(cpu, y, before[1], sways),
        spin - (spin.half() & creeps),
    ]
}

#[cold]
fn limit(velocities: &mut [Row; LANES], lanes: u32, most: i32) {
    for lane in set_lanes(lanes) {
        let velocity = &mut velocities[lane];
        [velocity[0], velocity[1]] = Wide::of(*velocity).limited(most.into()).narrow();
    }
}

/// A tall pile sways as a whole, which its contacts hardly feel. So a body in one that is slowing
/// slows more. One that coasts loses nothing, since the loss is in proportion to its slowing.
#[inline(always)]
fn damp_sway<L: Lanes>(cpu: L::Cpu, now: L, before: L, sways: L) -> L {
    let most = ((now - before).abs() & sways).shl(L::splat(cpu, 3));
    now - now.half().clamp(L::splat(cpu, 0) - most, most)
}

/// Returns the new positions. The edge of the world stops a body's velocity and travel along its axis.
#[inline(always)]
fn advance<L: Lanes>(
    cpu: L::Cpu,
    mut position: [L; 2],
    velocity: &mut [L; 3],
    travels: &mut [Row; LANES],
) -> [L; 2] {
    let (travel, edge) = (L::columns(cpu, travels), L::splat(cpu, EDGE));
    for axis in 0..2 {
        // No sum can wrap: the world ends 16,000 pixels short of the format's range.
        let rounded = travel[axis] + L::splat(cpu, 1 << (FINE_BITS - 1));
        position[axis] = position[axis] + rounded.shr::<{ FINE_BITS as i32 }>();
        let is_out = position[axis].abs().gt(edge);
        if is_out.bits() != 0 {
            position[axis] = position[axis].clamp(L::splat(cpu, -EDGE), edge);
            velocity[axis] = velocity[axis] & is_out.not(cpu);
            set_lanes(is_out.bits()).for_each(|lane| travels[lane][axis] = 0);
        }
    }
    position
}

/// The angles after the surfaces have travelled so far.
#[inline(always)]
fn turn<L: Lanes>(cpu: L::Cpu, angle: L, travel: L, rate: L) -> L {
    // The product loses this many bits too many, and what would be shifted out is whole turns.
    const LOST: u32 = 30 - TURN_RATE_BITS;
    let half = L::splat(cpu, 1 << (31 - LOST));
    let within_a_turn = ((travel.mul(rate) + half) & L::splat(cpu, (1 << (32 - LOST)) - 1)) - half;
    angle.wrapping_add(within_a_turn.shl(L::splat(cpu, LOST as i32)))
}

/// Call before the body takes on its new velocity.
#[inline(always)]
fn watch_stillness(body: &mut BodyState, velocity: Row, travel: Row, contacts: u8) {
    let [before, now] =
        [Wide::of(body.disc.velocity), Wide::of(velocity)].map(|speed| speed.dot(speed));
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
