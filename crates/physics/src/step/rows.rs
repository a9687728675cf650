//! The bodies of a step, laid out for the lanes to fetch.

use std::ops::Range;

use super::buffers::{make_room, set_length};
use crate::arena::bytes_held;
use crate::lanes::{LANES, Lanes, Row, kernel, set_lanes};
use crate::units::{FINE_BITS, ONE, Wide, narrow};

/// No reach is longer: a step at the greatest speed along both axes.
pub(super) const MAX_REACH: i64 = 102 * ONE as i64;
/// Pairs this much farther apart than their reaches are solved too, as resting bodies get nudged.
pub(super) const SPECULATIVE_DISTANCE: i32 = ONE;

/// One row for each body slot, then a blank row for unused lanes, then one for each wall contact:
/// the nearest point of the wall, which stands for it as an infinitely heavy circle.
///
/// Sleepers have rows like any other. They are in no contact, and their results are dropped.
#[derive(Default)]
pub(super) struct Rows {
    /// The number of body slots, made a multiple of eight, which is also the index of the blank row.
    pub slots: usize,
    /// The slots being solved. The wall rows are those of their contacts.
    pub region: Range<usize>,
    /// How many bodies sleep.
    pub sleepers: usize,
    /// Whether any body is in an island that needs shorter substeps.
    pub any_deep: bool,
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
    /// The most spin that rolling resistance takes in a substep.
    pub rolling: Vec<Row>,
    /// Whether a contact of the region has any. If none has, `rolling` is left unfilled.
    pub any_rolling: bool,
    /// Whether any body has ground friction of its own.
    pub any_ground_friction: bool,
}

/// How far a body may overrun its reach and still cross no centre and no wall.
fn slack([_, _, radius, _]: Row) -> i64 {
    i64::from((radius - radius / 4).min(16 * ONE))
}

/// That of the smallest body.
const LEAST_SLACK: i32 = 3 * ONE / 2;

impl Rows {
    /// Leaves the rows of the slots for the caller to fill, and blanks those after them.
    pub(super) fn reset(&mut self, slots: usize) {
        self.slots = slots.next_multiple_of(LANES);
        for rows in [&mut self.shapes, &mut self.starts, &mut self.accelerations] {
            set_length(rows, self.slots + 1, [0; 4]);
            rows[slots..].fill([0; 4]);
        }
    }

    /// Gives each body a reach: at least as far as it gets from its start at any time in the step,
    /// if it meets nothing.
    pub(super) fn find_reaches<L: Lanes>(&mut self, cpu: L::Cpu, substeps: u32) {
        let shapes = self.shapes.as_chunks_mut::<LANES>().0;
        let motions = self
            .starts
            .as_chunks()
            .0
            .iter()
            .zip(self.accelerations.as_chunks().0);
        // Under the greatest speed and acceleration, coasting is under 2²⁷ and the gain under 2²⁷.
        let substeps = substeps as i32;
        kernel!(L, cpu, {
            let coasts = L::splat(cpu, substeps);
            let gains = L::splat(cpu, substeps * (substeps + 1) / 2);
            for (shapes, (starts, accelerations)) in shapes.iter_mut().zip(motions) {
                let [vx, vy, ..] = L::columns(cpu, starts);
                let [ax, ay, ..] = L::columns(cpu, accelerations);
                let far = L::rough_length(cpu, [vx, vy]).mul_whole(coasts)
                    + L::rough_length(cpu, [ax, ay]).mul_whole(gains);
                let reaches = far
                    .shr::<{ FINE_BITS as i32 }>()
                    .min(L::splat(cpu, MAX_REACH as i32));
                for (shape, reach) in shapes.iter_mut().zip(reaches.column()) {
                    shape[3] = reach;
                }
            }
        });
    }

    /// Turns to a region, and drops the wall rows of the one before.
    pub(super) fn enter(&mut self, region: Range<usize>) {
        self.region = region;
        for rows in [&mut self.shapes, &mut self.starts, &mut self.accelerations] {
            rows.truncate(self.slots + 1);
        }
        self.any_rolling = false;
    }

    /// The rows being solved: the region's, then the blank row and the walls'.
    pub(super) fn in_use(&self) -> [Range<usize>; 2] {
        [self.region.clone(), self.slots..self.shapes.len()]
    }

    /// A body's rolling resistance, to add to.
    pub(super) fn rolling_of(&mut self, slot: u32) -> &mut i32 {
        if !std::mem::replace(&mut self.any_rolling, true) {
            set_length(&mut self.rolling, self.slots, [0; 4]);
            self.rolling[self.region.clone()].fill([0; 4]);
        }
        &mut self.rolling[slot as usize][2]
    }

    pub(super) fn push_wall(&mut self, shape: Row, velocity: Row) -> u32 {
        let row = self.shapes.len();
        for (rows, value) in [
            (&mut self.shapes, shape),
            (&mut self.starts, velocity),
            (&mut self.accelerations, [0; 4]),
        ] {
            make_room(rows, row + 1);
            rows.push(value);
        }
        row as u32
    }

    pub(super) fn is_wall(&self, row: u32) -> bool {
        row as usize > self.slots
    }

    /// Makes room for the substeps, and clears the velocities, in which the warm start is summed.
    pub(super) fn begin_solving(&mut self) {
        // The lanes take rows two at a time.
        if self.shapes.len() % 2 == 1 {
            self.push_wall([0; 4], [0; 4]);
        }
        for rows in [&mut self.velocities, &mut self.frees, &mut self.travels] {
            set_length(rows, self.shapes.len(), [0; 4]);
        }
        for range in self.in_use() {
            self.velocities[range].fill([0; 4]);
        }
    }

    /// How far a row would get in the step at the velocity that it starts with. Acceleration is
    /// left out, because a body that rolls along one wall toward the next does not fall.
    pub(super) fn coasting(&self, row: usize, substeps: u32) -> Wide {
        Wide::of(self.starts[row]).map(|part| (part * i64::from(substeps)) >> FINE_BITS)
    }

    /// Lengthens the reach of each body that was struck so hard that it may have met something
    /// with which it had no contact. Returns whether there was one.
    pub(super) fn extend_outrun_reaches<L: Lanes>(&mut self, cpu: L::Cpu) -> bool {
        let shapes = self.shapes[self.region.clone()].as_chunks_mut::<LANES>().0;
        let travels = self.travels[self.region.clone()].as_chunks().0;
        kernel!(L, cpu, {
            let mut any = false;
            for (shapes, travels) in shapes.iter_mut().zip(travels) {
                let [x, y, ..] = L::columns(cpu, travels);
                let travelled = L::rough_length(cpu, [x, y]).shr::<{ FINE_BITS as i32 }>();
                for lane in set_lanes(travelled.gt(L::splat(cpu, LEAST_SLACK)).bits()) {
                    let (shape, travelled) =
                        (&mut shapes[lane], i64::from(travelled.column()[lane]));
                    if travelled > i64::from(shape[3]) + slack(*shape) {
                        shape[3] = narrow((travelled + travelled / 2).min(2 * MAX_REACH));
                        any = true;
                    }
                }
            }
            any
        })
    }

    /// The last resort: shortens the travel of such bodies. They keep their speed.
    pub(super) fn hold_within_reach(&mut self) {
        for (&shape, travel) in self.shapes[self.region.clone()]
            .iter()
            .zip(&mut self.travels[self.region.start..])
        {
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
