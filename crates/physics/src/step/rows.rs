//! The bodies of a step, laid out for the lanes to fetch.

use std::ops::Range;

use super::buffers::{at_least, make_room, set_length};
use crate::arena::bytes_held;
use crate::body::Depth;
use crate::lanes::{LANES, Lanes, Row, kernel, set_lanes};
use crate::units::{FINE_BITS, ONE, Wide, narrow};

/// No reach is longer: a step at the greatest speed along both axes.
pub(super) const MAX_REACH: i64 = 102 * ONE as i64;
/// Pairs this much farther apart than their reaches are solved too, as resting bodies get nudged.
pub(super) const SPECULATIVE_DISTANCE: i32 = ONE;

/// One row for each of a patch's bodies, then a blank row for unused lanes, then one for each wall
/// contact: the nearest point of the wall, which stands for it as an infinitely heavy circle.
///
/// A sleeper keeps its shape, start and acceleration from step to step. One that shares a span with
/// a body that is awake is moved like any other, but is in no contact, and its results are dropped.
#[derive(Default)]
pub(super) struct Rows {
    /// The number of rows for bodies, a multiple of eight, which is also the index of the blank row.
    pub blank: usize,
    /// The rows to work on, in order. Each begins and ends on a multiple of eight.
    pub spans: Vec<Range<usize>>,
    /// No body is in a deeper pile.
    pub deepest: Depth,
    /// Whether any body may be pinned.
    pub any_pinned: bool,
    /// x, y, radius, and reach: how far the body is expected to travel in this step.
    pub shapes: Vec<Row>,
    /// x, y and spin at the start of the step.
    pub starts: Vec<Row>,
    /// x and y.
    pub accelerations: Vec<Row>,
    /// The starts and the accelerations, in the units of a deep pile's shorter substeps.
    pub refined: [Vec<Row>; 2],
    /// x, y, spin, and the packed travel. As many rows again follow, with the velocities as they would
    /// be without this substep's contacts, so the passes find a power of two of rows here.
    pub velocities: Vec<Row>,
    /// x, y and spin, summed over the substeps so far.
    pub travels: Vec<Row>,
    /// The most spin that rolling resistance takes in a substep.
    pub rolling: Vec<Row>,
    /// Whether a contact has any. If none has, `rolling` is left unfilled.
    pub any_rolling: bool,
    /// Whether any body may have ground friction of its own.
    pub any_ground_friction: bool,
}

/// How far a body may overrun its reach and still cross no centre and no wall.
fn slack([_, _, radius, _]: Row) -> i64 {
    i64::from((radius - radius / 4).min(MOST_SLACK))
}

/// That of the smallest body.
const LEAST_SLACK: i32 = 3 * ONE / 2;
const MOST_SLACK: i32 = 16 * ONE;

impl Rows {
    /// Spans so many bodies. Leaves their rows for the caller to fill, and blanks those after them.
    pub(super) fn reset(&mut self, bodies: usize) {
        self.blank = bodies.next_multiple_of(LANES);
        for rows in [&mut self.shapes, &mut self.starts, &mut self.accelerations] {
            set_length(rows, self.blank + 1, [0; 4]);
            rows[bodies..].fill([0; 4]);
        }
        self.spans.clear();
        self.spans.push(0..self.blank);
        (self.deepest, self.any_pinned, self.any_ground_friction) = (Depth::Shallow, false, false);
    }

    /// The rows in the spans.
    pub(super) fn bodies(&self) -> impl Iterator<Item = u32> {
        self.spans
            .iter()
            .flat_map(|span| span.start as u32..span.end as u32)
    }

    /// Goes over those rows in plain loops, which are quicker than an iterator over spans.
    #[inline(always)]
    pub(super) fn each_body(spans: &[Range<usize>], mut work: impl FnMut(u32)) {
        for span in spans {
            for row in span.clone() {
                work(row as u32);
            }
        }
    }

    /// Lends out the rows that mean nothing until the contacts are solved.
    pub(super) fn space(&mut self) -> [&mut Vec<Row>; 2] {
        [&mut self.velocities, &mut self.travels]
    }

    /// Gives each body a reach: at least as far as it gets from its start at any time in the step,
    /// if it meets nothing.
    pub(super) fn find_reaches<L: Lanes>(&mut self, cpu: L::Cpu, substeps: u32) {
        // Under the greatest speed and acceleration, coasting is under 2²⁷ and the gain under 2²⁷.
        let substeps = substeps as i32;
        kernel!(L, cpu, {
            let coasts = L::splat(cpu, substeps);
            let gains = L::splat(cpu, substeps * (substeps + 1) / 2);
            for span in &self.spans {
                let shapes = self.shapes[span.clone()].as_chunks_mut::<LANES>().0;
                let starts = self.starts[span.clone()].as_chunks().0;
                let motions = starts
                    .iter()
                    .zip(self.accelerations[span.clone()].as_chunks().0);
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
            }
        });
    }

    pub(super) fn drop_walls(&mut self) {
        for rows in [&mut self.shapes, &mut self.starts, &mut self.accelerations] {
            rows.truncate(self.blank + 1);
        }
    }

    /// The blank row and the walls'.
    pub(super) fn others(&self) -> Range<usize> {
        self.blank..self.shapes.len()
    }

    /// Readies `rolling` to be added to.
    pub(super) fn begin_rolling(&mut self) {
        if !std::mem::replace(&mut self.any_rolling, true) {
            let rolling = at_least(&mut self.rolling, self.blank);
            self.spans
                .iter()
                .for_each(|span| rolling[span.clone()].fill([0; 4]));
        }
    }

    #[inline]
    pub(super) fn resist_rolling(&mut self, row: u32, more: i64) {
        let most = &mut self.rolling[row as usize][2];
        *most = narrow((i64::from(*most) + more).min(1 << 27));
    }

    #[inline]
    pub(super) fn push_wall(&mut self, shape: Row, velocity: Row) {
        let row = self.shapes.len();
        for (rows, value) in [
            (&mut self.shapes, shape),
            (&mut self.starts, velocity),
            (&mut self.accelerations, [0; 4]),
        ] {
            make_room(rows, row + 1);
            rows.push(value);
        }
    }

    pub(super) fn is_wall(&self, row: u32) -> bool {
        row as usize > self.blank
    }

    /// Makes room for the substeps, and clears the velocities, in which the warm start is summed.
    pub(super) fn begin_solving(&mut self) {
        // The lanes take rows two at a time.
        if self.shapes.len() % 2 == 1 {
            self.push_wall([0; 4], [0; 4]);
        }
        at_least(&mut self.velocities, 2 * self.shapes.len());
        at_least(&mut self.travels, self.shapes.len());
        for range in self.spans.iter().cloned().chain([self.others()]) {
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
        kernel!(L, cpu, {
            let mut any = false;
            for span in &self.spans {
                let shapes = self.shapes[span.clone()].as_chunks_mut::<LANES>().0;
                let travels = self.travels[span.clone()].as_chunks().0;
                for (shapes, travels) in shapes.iter_mut().zip(travels) {
                    let [x, y, ..] = L::columns(cpu, travels);
                    let travelled = L::rough_length(cpu, [x, y]).shr::<{ FINE_BITS as i32 }>();
                    // Most bodies are too slow for their shapes to be worth fetching.
                    if travelled.gt(L::splat(cpu, LEAST_SLACK)).bits() == 0 {
                        continue;
                    }
                    let [_, _, radius, reach] = L::columns(cpu, shapes);
                    let slack = (radius - radius.shr::<2>()).min(L::splat(cpu, MOST_SLACK));
                    for lane in set_lanes(travelled.gt(reach + slack).bits()) {
                        let travelled = i64::from(travelled.column()[lane]);
                        shapes[lane][3] = narrow((travelled + travelled / 2).min(2 * MAX_REACH));
                        any = true;
                    }
                }
            }
            any
        })
    }

    /// The last resort: shortens the travel of such bodies. They keep their speed.
    pub(super) fn hold_within_reach(&mut self) {
        for row in self.spans.iter().cloned().flatten() {
            let (shape, travel) = (self.shapes[row], &mut self.travels[row]);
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
            &self.travels,
            &self.rolling,
            &self.refined[0],
            &self.refined[1],
        ]
        .map(bytes_held)
        .iter()
        .sum::<usize>()
            + bytes_held(&self.spans)
    }
}
