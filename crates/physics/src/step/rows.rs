//! The bodies of a step, laid out for the lanes to fetch.

use super::refill;
use crate::arena::bytes_held;
use crate::lanes::Row;
use crate::units::{FINE_BITS, ONE, Wide, narrow};

/// No reach is longer: a step at the greatest speed along both axes.
pub(super) const MAX_REACH: i64 = 102 * ONE as i64;
/// Pairs this much farther apart than their reaches are solved too, as resting bodies get nudged.
pub(super) const MARGIN: i32 = ONE;

/// One row for each body slot, then a blank row for unused lanes, then one for each wall contact:
/// the nearest point of the wall, posing as an infinitely heavy circle.
///
/// Sleepers have rows like any other. They are in no contact, and their results are dropped.
#[derive(Default)]
pub(super) struct Rows {
    /// The number of body slots, which is also the index of the blank row.
    pub slots: usize,
    /// How many bodies sleep.
    pub sleepers: usize,
    /// x, y, radius, and reach: how far the body is expected to travel in this step.
    pub shapes: Vec<Row>,
    /// x, y and spin at the start of the step.
    pub starts: Vec<Row>,
    /// x and y.
    pub accelerations: Vec<Row>,
    /// x, y, spin, and the packed travel.
    pub velocities: Vec<Row>,
    /// The velocities as they would be without this substep's contacts.
    pub frees: Vec<Row>,
    /// x, y and spin, summed over the substeps so far.
    pub travels: Vec<Row>,
    /// The most spin that rolling resistance takes in a substep. Empty if no contact has any.
    pub rolling: Vec<Row>,
}

/// How far a body may overrun its reach and still cross no centre and no wall.
fn slack([_, _, radius, _]: Row) -> i64 {
    i64::from((radius - radius / 4).min(16 * ONE))
}

impl Rows {
    pub(super) fn reset(&mut self, slots: usize) {
        self.slots = slots;
        for rows in [&mut self.shapes, &mut self.starts, &mut self.accelerations] {
            refill(rows, slots + 1, [0; 4]);
        }
    }

    /// Drops the wall rows of an earlier attempt.
    pub(super) fn drop_walls(&mut self) {
        for rows in [&mut self.shapes, &mut self.starts, &mut self.accelerations] {
            rows.truncate(self.slots + 1);
        }
        self.rolling.clear();
    }

    pub(super) fn push_wall(&mut self, shape: Row, velocity: Row) -> u32 {
        self.shapes.push(shape);
        self.starts.push(velocity);
        self.accelerations.push([0; 4]);
        self.shapes.len() as u32 - 1
    }

    pub(super) fn is_wall(&self, row: u32) -> bool {
        row as usize > self.slots
    }

    /// Clears the rows that the substeps work in. The lanes take rows two at a time.
    pub(super) fn begin_solving(&mut self) {
        if self.shapes.len() % 2 == 1 {
            self.push_wall([0; 4], [0; 4]);
        }
        for rows in [&mut self.velocities, &mut self.frees, &mut self.travels] {
            refill(rows, self.shapes.len(), [0; 4]);
        }
        if !self.rolling.is_empty() {
            self.rolling.resize(self.shapes.len(), [0; 4]);
        }
    }

    /// How far a row would get in the step at the velocity that it starts with. Acceleration is
    /// left out, because a body that rolls along one wall toward the next does not fall.
    pub(super) fn coasting(&self, row: usize, substeps: u32) -> Wide {
        Wide::of(self.starts[row]).map(|part| (part * i64::from(substeps)) >> FINE_BITS)
    }

    /// Lengthens the reach of each body that was struck so hard that it may have met something
    /// with which it had no contact. Returns whether there was one.
    pub(super) fn extend_outrun_reaches(&mut self) -> bool {
        let mut any = false;
        for (shape, &travel) in self.shapes[..self.slots].iter_mut().zip(&self.travels) {
            let travelled = Wide::of(travel).rough_length() >> FINE_BITS;
            if travelled > i64::from(shape[3]) + slack(*shape) {
                shape[3] = narrow((travelled + travelled / 2).min(2 * MAX_REACH));
                any = true;
            }
        }
        any
    }

    /// The last resort: shortens the travel of such bodies. They keep their speed.
    pub(super) fn hold_within_reach(&mut self) {
        for (&shape, travel) in self.shapes[..self.slots].iter().zip(&mut self.travels) {
            let most = (i64::from(shape[3]) + slack(shape)) << FINE_BITS;
            [travel[0], travel[1]] = Wide::of(*travel).limited(most.max(2)).narrow();
        }
    }

    pub(super) fn memory_bytes(&self) -> usize {
        [
            &self.shapes,
            &self.starts,
            &self.accelerations,
            &self.velocities,
            &self.frees,
            &self.travels,
            &self.rolling,
        ]
        .map(bytes_held)
        .iter()
        .sum()
    }
}

/// At least as far as a body gets from its start at any time in the step, if it meets nothing.
pub(super) fn reach(velocity: Row, acceleration: Row, substeps: u32) -> i32 {
    let substeps = i64::from(substeps);
    let coasting = Wide::of(velocity).rough_length() * substeps;
    let gained = Wide::of(acceleration).rough_length() * (substeps * (substeps + 1) / 2);
    narrow(((coasting + gained) >> FINE_BITS).min(MAX_REACH))
}
