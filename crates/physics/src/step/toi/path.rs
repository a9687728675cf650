//! A body's course through a step: straight lines between its impacts.

use crate::lanes::Row;
use crate::root::root;
use crate::step::rows::Rows;
use crate::units::{FINE_BITS, ONE, Wide, narrow, round_shift};

/// Times are parts of a step, with this many fractional bits.
pub(super) const TIME_BITS: u32 = 20;
pub(super) const WHOLE_STEP: i64 = 1 << TIME_BITS;
/// A step at the greatest speed, rounded up.
const MAX_STRIDE: i64 = 67 * ONE as i64;

/// The part of something that happens in `time`, given what happens in a whole step.
pub(super) fn during(whole: Wide, time: i64) -> Wide {
    whole.map(|part| round_shift(part * time, TIME_BITS))
}

/// Positions have 16 fractional bits, and velocities are in the rows' units.
#[derive(Clone, Copy, Default)]
pub(super) struct Path {
    pub row: u32,
    /// How many impacts it has had.
    pub hits: u32,
    /// When the present line began, and where.
    time: i64,
    position: Wide,
    /// The mean velocity from then to the end of the step, in pixels a step.
    pub stride: Wide,
    /// The velocity at `time`.
    pub velocity: Wide,
    /// The velocity gained over a whole step.
    pub gain: Wide,
    /// As the speed of the surface.
    pub spin: i64,
    /// The surface's travel over the whole step.
    turning: i64,
    /// Whether no resting contact pushed it, so that it flies under its own acceleration.
    is_free: bool,
    /// The square of the farthest that it has been from its start.
    farthest: i64,
}

impl Path {
    /// The course that the substeps gave a body, which took no impact into account.
    pub(super) fn new(body: u32, rows: &Rows, substeps: i64) -> Self {
        let row = body as usize;
        let (end, acceleration) = (
            Wide::of(rows.velocities[row]),
            Wide::of(rows.accelerations[row]),
        );
        let (start, gain) = (
            Wide::of(rows.starts[row]),
            acceleration.map(|part| part * substeps),
        );
        let is_free = start + gain == end;
        // A stored velocity is half a substep behind its position.
        let (velocity, gain) = if is_free {
            (start + acceleration.map(|part| part / 2), gain)
        } else {
            (end, Wide::ZERO)
        };
        Self {
            row: body,
            position: Wide::of(rows.shapes[row]),
            stride: to_position(rows.travels()[row]),
            velocity,
            gain,
            spin: rows.velocities[row][2].into(),
            turning: rows.travels()[row][2].into(),
            is_free,
            ..Self::default()
        }
    }

    /// The course of something that nothing can deflect.
    pub(super) fn steady(stride: Wide, substeps: i64) -> Self {
        Self {
            stride,
            velocity: stride.map(|part| (part << FINE_BITS) / substeps),
            ..Self::default()
        }
    }

    pub(super) fn at(&self, time: i64) -> Wide {
        self.position + during(self.stride, time - self.time)
    }

    /// Begins a new line. The old one lay on the low side of the parabola, so this adds no energy.
    pub(super) fn advance(&mut self, time: i64, rows: &Rows, substeps: i64) {
        let gained = during(self.gain, time - self.time);
        self.position = self.at(time);
        self.time = time;
        self.velocity = self.velocity + gained;
        self.stride = self.stride + to_stride(gained, substeps).map(|part| part / 2);
        let offset = self.position - Wide::of(rows.shapes[self.row as usize]);
        self.farthest = self.farthest.max(offset.dot(offset));
    }

    /// Changes the velocity and the spin, within the greatest speed.
    pub(super) fn kick(&mut self, change: Wide, spin: i64, substeps: i64, max_speed: i64) {
        let velocity = (self.velocity + change).limited(max_speed);
        let spin = (self.spin + spin).clamp(-max_speed, max_speed);
        self.stride =
            (self.stride + to_stride(velocity - self.velocity, substeps)).limited(MAX_STRIDE);
        self.turning += ((spin - self.spin) * substeps * (WHOLE_STEP - self.time)) >> TIME_BITS;
        (self.velocity, self.spin) = (velocity, spin);
    }

    /// Stores the body's travel and velocity at the end of the step.
    /// Returns the farthest that it got from its start.
    pub(super) fn finish(&mut self, rows: &mut Rows, substeps: i64) -> i64 {
        self.advance(WHOLE_STEP, rows, substeps);
        let row = self.row as usize;
        let travel = self.position - Wide::of(rows.shapes[row]);
        let acceleration = Wide::of(rows.accelerations[row]);
        let velocity = if self.is_free {
            self.velocity - acceleration.map(|part| part / 2)
        } else {
            // Its support did not follow it, so it pays for any climb: v² = u² + 2as.
            let climb = -acceleration.dot(travel - to_position(rows.travels()[row]));
            let left = self.velocity.dot(self.velocity) - (climb << (FINE_BITS + 1));
            match self.velocity.normal() {
                Some(direction) if climb > 0 => direction.times(root(left)),
                _ => self.velocity,
            }
        };
        let ([vx, vy], [x, y]) = (
            velocity.narrow(),
            travel.map(|part| part << FINE_BITS).narrow(),
        );
        rows.velocities[row] = [vx, vy, narrow(self.spin), 0];
        rows.travels_mut()[row] = [x, y, narrow(self.turning), 0];
        root(self.farthest)
    }
}

fn to_position(travel: Row) -> Wide {
    Wide::of(travel).map(|part| round_shift(part, FINE_BITS))
}

fn to_stride(velocity: Wide, substeps: i64) -> Wide {
    velocity.map(|part| round_shift(part * substeps, FINE_BITS))
}
