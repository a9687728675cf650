//! Restitution in piles, applied once the substeps have stopped the pairs that struck,
//! and the record of every impact.

use super::batches::Batches;
use super::buffers::make_room;
use super::colouring::split;
use super::measure::MAX_GAP;
use super::rows::Rows;
use super::solve::MAX_VELOCITY;
use crate::Settings;
use crate::arena::bytes_held;
use crate::lanes::Row;
use crate::pair::Pair;
use crate::root::root;
use crate::units::{FINE_BITS, FINE_PIXEL, UNIT, Wide, narrow, round_shift};

/// Each bounce gives up this much height, so that rounding never lifts an apex.
const LOST_HEIGHT: i64 = FINE_PIXEL as i64 / 24;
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

/// An impact to report.
pub(super) struct Landed {
    pub pair: u32,
    pub point: [i32; 2],
    pub normal: [i32; 2],
    pub speed: i32,
}

#[derive(Default)]
pub(super) struct Impacts {
    expected: Vec<Strike>,
    pub landed: Vec<Landed>,
}

impl Impacts {
    /// Takes the place and the pair of each contact that may strike, in the order of their places.
    pub(super) fn expect(&mut self, contacts: impl ExactSizeIterator<Item = (u32, u32)>) {
        self.landed.clear();
        self.expected.clear();
        make_room(&mut self.expected, contacts.len());
        self.expected.extend(contacts.map(|(place, pair)| Strike {
            place,
            pair,
            speed: 0,
            absorbed: 0,
        }));
    }

    /// The place and the pair of each contact that may strike.
    pub(super) fn expected(&self) -> impl Iterator<Item = (u32, u32)> + Clone {
        self.expected
            .iter()
            .map(|strike| (strike.place, strike.pair))
    }

    /// Bounces the impacts that landed, in the order of their pairs.
    pub(super) fn bounce(
        &mut self,
        settings: &Settings,
        pairs: &[Pair],
        rows: &mut Rows,
        batches: &mut Batches,
    ) {
        profiling::scope!("bounce");
        let least_speed = settings.rate().speed_in(settings.impact_speed);
        self.expected.retain_mut(|strike| {
            weigh(strike, settings.substeps, rows, batches) && strike.speed >= least_speed
        });
        self.expected.sort_unstable_by_key(|strike| strike.pair);
        let landed = self.landed.len();
        make_room(&mut self.landed, landed + self.expected.len());
        for strike in &self.expected {
            rebound(strike, &pairs[strike.pair as usize], rows, batches);
            let (batch, lane) = split(strike.place);
            self.landed.push(Landed {
                pair: strike.pair,
                point: meeting_point(strike, settings.substeps, rows, batches).narrow(),
                normal: batches.solved[batch].normal_of(lane).narrow(),
                speed: narrow(strike.speed),
            });
        }
    }

    /// A pair that met several times is reported once.
    pub(super) fn keep_hardest(&mut self) {
        self.landed
            .sort_unstable_by_key(|it| (it.pair, -it.speed, it.point, it.normal));
        self.landed.dedup_by_key(|landed| landed.pair);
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
    let pushed = i64::from(batches.solved[batch].pushed[lane]) << FINE_BITS;
    // A timed impact has been bounced already.
    if pushed <= 0 || batches.solved[batch].gap[lane] == MAX_GAP << FINE_BITS {
        return false;
    }
    let (ends, normal) = (
        batches.solved[batch].rows_of(lane),
        batches.solved[batch].normal_of(lane),
    );
    // A stored velocity is half a substep behind its position. From there, v² = u² + 2as.
    let acceleration = closing(&rows.accelerations, ends, normal);
    let start = closing(&rows.starts, ends, normal) + acceleration / 2;
    let gained = 2 * acceleration * closing(rows.travels(), ends, normal);
    strike.speed = root(start * start + gained);
    // Alone, the contact would have had to make the whole change in closing speed, and would
    // have taken all the energy that went with it. It took a share in proportion to its push.
    let end = closing(&rows.velocities, ends, normal);
    let alone = closing(&rows.starts, ends, normal) + acceleration * i64::from(substeps) - end;
    let share = (((pushed + PUSH_ROUNDING) << 16) / alone.max(1)).min(1 << 20);
    strike.absorbed = ((strike.speed.pow(2) - end * end).max(0) >> 16) * share;
    true
}

fn rebound(strike: &Strike, pair: &Pair, rows: &mut Rows, batches: &mut Batches) {
    let (index, lane) = split(strike.place);
    let batch = &mut batches.solved[index];
    let restitution = pair.restitution();
    let (ends, normal) = (batch.rows_of(lane), batch.normal_of(lane));
    // A blow is no guess at the next step's load.
    (batch.impulse[0][lane], batch.impulse[1][lane]) = (0, 0);
    let acceleration = closing(&rows.accelerations, ends, normal);
    let parting = -closing(&rows.velocities, ends, normal) - acceleration / 2;

    // Contacts that shared a blow each give back no more than they took.
    let speed = root(strike.speed.pow(2).min(parting * parting + strike.absorbed));
    let rebound = rebound_speed(speed, restitution, acceleration, pair.adhesion);
    let change = rebound - parting;
    if rebound == 0 || change <= 0 {
        return;
    }
    let [a, b] = ends.map(|row| rows.velocities[row]);
    let slip = (Wide::of(b) - Wide::of(a)).along(normal.perp()) - i64::from(a[2] + b[2]);
    let rub = friction_impulse(slip, change, pair.friction());
    let (impulse, share) = (
        normal.times(change) + normal.perp().times(rub),
        i64::from(pair.share),
    );
    let most = i64::from(MAX_VELOCITY);
    for (row, share) in [(ends[0], -share), (ends[1], i64::from(UNIT) - share)] {
        let velocity = &mut rows.velocities[row];
        [velocity[0], velocity[1]] = (Wide::of(*velocity) + impulse.times(share))
            .limited(most)
            .narrow();
        let spin = i64::from(velocity[2]) - round_shift(2 * rub * share.abs(), 30);
        velocity[2] = narrow(spin.clamp(-most, most));
    }
}

/// The speed at which a pair parts, given that at which it met and its acceleration along the normal.
pub(super) fn rebound_speed(speed: i64, restitution: i32, acceleration: i64, adhesion: i32) -> i64 {
    let full = (speed * i64::from(restitution)) >> 16;
    let lost = 2 * (acceleration.abs() * LOST_HEIGHT + i64::from(adhesion) * STICKY_DISTANCE);
    root(full * full - lost)
}

/// The tangent impulse that stops a slip, or as much of it as friction allows under a normal impulse.
pub(super) fn friction_impulse(slip: i64, normal_impulse: i64, friction: i32) -> i64 {
    let most = (normal_impulse * i64::from(friction)) >> 28;
    (-slip / 3).clamp(-most, most)
}

/// Where the first body's surface was as it crossed the contact's gap.
fn meeting_point(strike: &Strike, substeps: u32, rows: &Rows, batches: &Batches) -> Wide {
    let (index, lane) = split(strike.place);
    let batch = &batches.solved[index];
    let (ends, normal) = (batch.rows_of(lane), batch.normal_of(lane));
    let whole = (closing(&rows.starts, ends, normal) * i64::from(substeps)).max(1);
    let gap = i64::from(batch.gap[lane]).clamp(0, whole);
    let shape = rows.shapes[ends[0]];
    Wide::of(shape)
        + rows
            .coasting(ends[0], substeps)
            .map(|part| part * gap / whole)
        + normal.times(shape[2].into())
}
