//! Restitution, applied once the substeps have stopped the pairs that struck.

use super::Report;
use super::batches::{Batches, split};
use super::rows::Rows;
use super::solve::MAX_VELOCITY;
use crate::Impact;
use crate::arena::bytes_held;
use crate::lanes::Row;
use crate::state::State;
use crate::units::{FINE_BITS, FINE_PIXEL, UNIT, Wide};

/// Each bounce gives up this much height, so that rounding never lifts an apex.
const LOST_HEIGHT: i64 = FINE_PIXEL as i64 / 16;
/// A sticky pair parts only with the energy to pull this far against its adhesion.
const STICKY_DISTANCE: i64 = 4 * FINE_PIXEL as i64;

/// The most that summing a push over the substeps rounds away.
const PUSH_ROUNDING: i64 = 256;

/// A contact that began the step closing fast.
#[derive(Clone, Copy)]
struct Strike {
    place: u32,
    pair: u32,
    /// The closing speed as they met.
    speed: i64,
    /// The energy that the contact took, as a squared speed.
    absorbed: i64,
}

/// A strike that landed.
struct Blow {
    pair: u32,
    normal: [i32; 2],
    speed: i64,
}

#[derive(Default)]
pub(super) struct Impacts {
    /// Of the region being solved.
    expected: Vec<Strike>,
    /// Of the whole step, in the order of their pairs.
    landed: Vec<Blow>,
}

impl Impacts {
    pub(super) fn clear(&mut self) {
        self.landed.clear();
    }

    pub(super) fn begin_region(&mut self) {
        self.expected.clear();
    }

    pub(super) fn expect(&mut self, place: u32, pair: u32) {
        self.expected.push(Strike {
            place,
            pair,
            speed: 0,
            absorbed: 0,
        });
    }

    /// Bounces the impacts that landed, in the order of their pairs.
    pub(super) fn bounce(&mut self, state: &State, rows: &mut Rows, batches: &mut Batches) {
        profiling::scope!("bounce");
        let least_speed = state.settings.rate().speed_in(state.settings.impact_speed);
        self.expected.retain_mut(|strike| {
            weigh(strike, state.settings.substeps, rows, batches) && strike.speed >= least_speed
        });
        self.expected.sort_unstable_by_key(|strike| strike.pair);
        for strike in &self.expected {
            rebound(strike, state, rows, batches);
            let (batch, lane) = split(strike.place);
            self.landed.push(Blow {
                pair: strike.pair,
                normal: batches.solved[batch].normal_of(lane).narrow(),
                speed: strike.speed,
            });
        }
    }

    /// Call once the bodies have been moved.
    pub(super) fn report(&self, state: &State, report: &mut Report) {
        report.stats.impacts = self.landed.len() as u32;
        report.impacts.extend(self.landed.iter().map(|blow| {
            let pair = &state.pairs[blow.pair as usize];
            let (struck, normal) = (&state.bodies[pair.a], Wide::of(blow.normal));
            let (body, other) = state.members(pair);
            Impact {
                body,
                other,
                point: (struck.center() + normal.times(struck.radius.into())).to_vec2(16),
                normal: normal.to_vec2(30),
                speed: state.settings.rate().speed_out(blow.speed),
            }
        }));
    }

    pub(super) fn memory_bytes(&self) -> usize {
        bytes_held(&self.expected) + bytes_held(&self.landed)
    }
}

fn closing(rows: &[Row], [a, b]: [usize; 2], normal: Wide) -> i64 {
    (Wide::of(rows[a]) - Wide::of(rows[b])).along(normal)
}

/// Works out a strike's speed and energy. Returns false if its contact never pushed.
fn weigh(strike: &mut Strike, substeps: u32, rows: &Rows, batches: &Batches) -> bool {
    let (batch, lane) = split(strike.place);
    let pushed = i64::from(batches.notes[batch].pushed[lane]) << FINE_BITS;
    if pushed <= 0 {
        return false;
    }
    let (ends, normal) = (
        batches.solved[batch].rows_of(lane),
        batches.solved[batch].normal_of(lane),
    );
    // A stored velocity is half a substep behind its position. From there, v² = u² + 2as.
    let acceleration = closing(&rows.accelerations, ends, normal);
    let start = closing(&rows.starts, ends, normal) + acceleration / 2;
    let gained = 2 * acceleration * closing(&rows.travels, ends, normal);
    strike.speed = (start * start + gained).max(0).isqrt();
    // Alone, the contact would have had to make the whole change in closing speed, and would
    // have taken all the energy that went with it. It took a share in proportion to its push.
    let end = closing(&rows.velocities, ends, normal);
    let alone = closing(&rows.starts, ends, normal) + acceleration * i64::from(substeps) - end;
    let share = (((pushed + PUSH_ROUNDING) << 16) / alone.max(1)).min(1 << 20);
    strike.absorbed = ((strike.speed.pow(2) - end * end).max(0) >> 16) * share;
    true
}

fn rebound(strike: &Strike, state: &State, rows: &mut Rows, batches: &mut Batches) {
    let (index, lane) = split(strike.place);
    let batch = &mut batches.solved[index];
    let pair = &state.pairs[strike.pair as usize];
    let restitution = i64::from(pair.surface(&state.bodies, &state.walls).restitution);
    let (ends, normal) = (batch.rows_of(lane), batch.normal_of(lane));
    // A blow is no guess at the next step's load.
    (batch.impulse[0][lane], batch.impulse[1][lane]) = (0, 0);
    let acceleration = closing(&rows.accelerations, ends, normal);
    let parting = -closing(&rows.velocities, ends, normal) - acceleration / 2;

    // Contacts that shared a blow each give back no more than they took.
    let full = (strike
        .speed
        .pow(2)
        .min(parting * parting + strike.absorbed)
        .isqrt()
        * restitution)
        >> 16;
    let lost = 2 * (acceleration.abs() * LOST_HEIGHT + i64::from(pair.adhesion) * STICKY_DISTANCE);
    if full * full <= lost {
        return;
    }
    let change = (full * full - lost).isqrt() - parting;
    if change <= 0 {
        return;
    }
    let share = i64::from(pair.share);
    for (row, share) in [(ends[0], -share), (ends[1], i64::from(UNIT) - share)] {
        let velocity = &mut rows.velocities[row];
        let bounced = Wide::of(*velocity) + normal.times(change).times(share);
        [velocity[0], velocity[1]] = bounced.limited(MAX_VELOCITY.into()).narrow();
    }
}
