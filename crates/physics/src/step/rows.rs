//! The bodies of a step, laid out for the lanes to fetch.

use std::ops::Range;

use super::table::{LINE, Table};
use crate::arena::bytes_held;
use crate::body::Depth;
use crate::lanes::{LANES, Lanes, Row, SHORT_WINDOW, kernel, set_lanes};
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
    /// The number of rows in all.
    pub count: usize,
    /// The rows to work on, in order. Each begins and ends on a multiple of eight.
    pub spans: Vec<Range<usize>>,
    /// No body is in a deeper pile.
    pub deepest: Depth,
    /// Whether any body may be pinned.
    pub any_pinned: bool,
    /// x, y, radius, and reach: how far the body is expected to travel in this step.
    pub shapes: Table,
    /// x, y and spin at the start of the step.
    pub starts: Table,
    /// x and y.
    pub accelerations: Table,
    /// The starts and the accelerations, in the units of a deep pile's shorter substeps.
    pub refined: [Table; 2],
    /// x, y, spin, and the packed travel. The [travels](Self::motion) and the free velocities follow,
    /// and so fill the passes' window. Until the contacts are solved, it is lent out as space to work in.
    pub velocities: Table,
    /// Whether the step's last velocities and travels stand in place of the starts and the accelerations.
    pub is_parked: bool,
    /// The most spin that rolling resistance takes in a substep.
    pub rolling: Table,
    /// Whether a contact has any. If none has, `rolling` is left unfilled.
    pub any_rolling: bool,
    /// Whether any body may have ground friction of its own.
    pub any_ground_friction: bool,
}

/// Gives eight bodies their reaches: at least as far as each gets from its start at any time in the
/// step, if it meets nothing.
#[inline(always)]
pub(super) fn find_reaches<L: Lanes>(
    cpu: L::Cpu,
    substeps: u32,
    shapes: &mut [Row; LANES],
    [starts, accelerations]: [&[Row; LANES]; 2],
) {
    // Under the greatest speed and acceleration, coasting is under 2²⁷ and the gain under 2²⁷.
    let substeps = substeps as i32;
    let [vx, vy, ..] = L::columns(cpu, starts);
    let [ax, ay, ..] = L::columns(cpu, accelerations);
    let far = L::rough_length(cpu, [vx, vy]).mul_whole(L::splat(cpu, substeps))
        + L::rough_length(cpu, [ax, ay]).mul_whole(L::splat(cpu, substeps * (substeps + 1) / 2));
    let reaches = far
        .shr::<{ FINE_BITS as i32 }>()
        .min(L::splat(cpu, MAX_REACH as i32));
    for (shape, reach) in shapes.iter_mut().zip(reaches.column()) {
        shape[3] = reach;
    }
}

/// The rows in these spans. `for_each` goes over them quicker than a loop does.
pub(super) fn rows_in(spans: &[Range<usize>]) -> impl Iterator<Item = u32> {
    spans
        .iter()
        .flat_map(|span| span.start as u32..span.end as u32)
}

/// How far a body may overrun its reach and still cross no centre and no wall.
fn slack([_, _, radius, _]: Row) -> i64 {
    i64::from((radius - radius / 4).min(MOST_SLACK))
}

/// That of the smallest body.
const LEAST_SLACK: i32 = 3 * ONE / 2;
const MOST_SLACK: i32 = 16 * ONE;
/// Under so many rows, the short window is not worth its memory.
const FEW: usize = 64;

impl Rows {
    /// Spans so many bodies. Leaves their rows for the caller to fill, and blanks those after them.
    pub(super) fn reset(&mut self, bodies: usize) {
        self.blank = bodies.next_multiple_of(LANES);
        for rows in [&mut self.shapes, &mut self.starts, &mut self.accelerations] {
            rows.first(self.blank + 1)[bodies..].fill([0; 4]);
        }
        self.count = self.blank + 1;
        self.spans.clear();
        self.spans.push(0..self.blank);
        (self.deepest, self.any_pinned, self.any_ground_friction) = (Depth::Shallow, false, false);
    }

    /// The velocities; x, y and spin, summed over the substeps so far; and the velocities as they
    /// would be without this substep's contacts.
    #[inline(always)]
    pub(super) fn motion(velocities: &mut Table, count: usize) -> [&mut [Row]; 3] {
        let (velocities, rest) = velocities.split_at_mut(count);
        let (travels, frees) = rest.split_at_mut(count);
        [velocities, travels, frees]
    }

    /// Keeps the results in rows that the next step fills anyway.
    pub(super) fn park(&mut self) {
        let [velocities, travels, _] = Self::motion(&mut self.velocities, self.count);
        for span in &self.spans {
            self.starts[span.clone()].copy_from_slice(&velocities[span.clone()]);
            self.accelerations[span.clone()].copy_from_slice(&travels[span.clone()]);
        }
        self.is_parked = true;
    }

    pub(super) fn travels(&self) -> &[Row] {
        &self.velocities[self.count..]
    }

    pub(super) fn travels_mut(&mut self) -> &mut [Row] {
        &mut self.velocities[self.count..]
    }

    pub(super) fn has_short_window(&self) -> bool {
        (FEW..SHORT_WINDOW).contains(&self.count)
    }

    pub(super) fn find_reaches<L: Lanes>(&mut self, cpu: L::Cpu, substeps: u32) {
        kernel!(L, cpu, {
            for span in &self.spans {
                let shapes = self.shapes[span.clone()].as_chunks_mut().0;
                let starts = self.starts[span.clone()].as_chunks().0;
                let motions = starts
                    .iter()
                    .zip(self.accelerations[span.clone()].as_chunks().0);
                for (shapes, motions) in shapes.iter_mut().zip(motions) {
                    find_reaches::<L>(cpu, substeps, shapes, motions.into());
                }
            }
        });
    }

    /// The blank row and the walls'.
    pub(super) fn others(&self) -> Range<usize> {
        self.blank..self.count
    }

    /// Readies `rolling` to be added to.
    pub(super) fn begin_rolling(&mut self) {
        if !std::mem::replace(&mut self.any_rolling, true) {
            let rolling = self.rolling.first(self.blank);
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

    /// Drops the walls' rows, and makes room for so many.
    pub(super) fn begin_walls(&mut self, most: usize) {
        self.count = self.blank + 1;
        for rows in [&mut self.shapes, &mut self.starts, &mut self.accelerations] {
            rows.first(self.count + most);
        }
    }

    #[inline(always)]
    pub(super) fn push_wall(&mut self, shape: Row, velocity: Row) {
        let row = self.count;
        (self.shapes[row], self.starts[row], self.accelerations[row]) = (shape, velocity, [0; 4]);
        self.count += 1;
    }

    pub(super) fn is_wall(&self, row: u32) -> bool {
        row as usize > self.blank
    }

    /// Makes room for the substeps, and clears the velocities, in which the warm start is summed.
    pub(super) fn begin_solving(&mut self) {
        while !self.count.is_multiple_of(LINE) {
            self.push_wall([0; 4], [0; 4]);
        }
        let window = if self.has_short_window() {
            SHORT_WINDOW
        } else {
            0
        };
        self.velocities.first(window.max(3 * self.count));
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
                let travels = self.velocities[self.count..][span.clone()].as_chunks().0;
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
            let (shape, travel) = (self.shapes[row], &mut self.velocities[self.count + row]);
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
            &self.rolling,
            &self.refined[0],
            &self.refined[1],
        ]
        .map(Table::memory_bytes)
        .iter()
        .sum::<usize>()
            + bytes_held(&self.spans)
    }
}
