//! The substeps: push, move, relax.

use bytemuck::{cast_slice, cast_slice_mut};

use super::batches::Batches;
use super::passes::{Push, Relax, WarmStart, pass};
use super::rows::Rows;
use super::work::Shared;
use crate::body::Depth;
use crate::lanes::{Column, Lanes, Row, Width, kernel};
use crate::limits;
use crate::math::whole;
use crate::units::{FINE_PIXEL, Rate, narrow};

/// Over seven times the greatest speed, which leaves room for passing errors under a heavy load.
pub(super) const MAX_VELOCITY: i32 = 1 << 27;
pub(crate) const MAX_IMPULSE: i32 = 1 << 29;
pub(crate) const MAX_FRICTION_IMPULSE: i32 = 1 << 28;
/// Overlap is undone no faster than this, in pixels a second.
const PARTING_SPEED: crate::Fx = whole(180);
/// A pair that ends a step nearer than this has met.
const MEETING_GAP: i32 = FINE_PIXEL / 32;
/// Rounds the packed travel to nearest.
pub(super) const HALF_PACKED_UNIT: i32 = 1 << 11;

/// How a crowd's step is divided.
#[derive(Clone, Copy)]
pub(super) struct Tempo {
    pub substeps: u32,
    /// The substeps of the settings. A deep pile takes more.
    pub usual: u32,
    pub rate: Rate,
    width: Width,
    parting_speed: i32,
    max_speed: i32,
}

impl Tempo {
    pub(super) fn new(
        Shared {
            settings, width, ..
        }: Shared<'_>,
        depth: Depth,
    ) -> Self {
        let substeps = depth
            .substeps(settings.substeps)
            .min(*limits::SUBSTEPS.end());
        let rate = Rate::new(substeps);
        Self {
            substeps,
            usual: settings.substeps,
            rate,
            width,
            parting_speed: narrow(rate.speed_in(PARTING_SPEED)),
            max_speed: narrow(rate.max_speed()),
        }
    }

    pub(super) const fn is_refined(self) -> bool {
        self.substeps != self.usual
    }
}

/// Applies a substep's acceleration, and each body's contact impulses of the substep before.
/// Those are just how far its velocity is from the free one, which saves a pass over the contacts.
pub(super) fn accelerate<L: Lanes>(cpu: L::Cpu, tempo: Tempo, rows: &mut Rows, substep: u32) {
    if substep == 0 {
        accelerate_from::<L, true>(cpu, tempo, rows);
    } else {
        accelerate_from::<L, false>(cpu, tempo, rows);
    }
}

fn accelerate_from<L: Lanes, const IS_FIRST: bool>(cpu: L::Cpu, tempo: Tempo, rows: &mut Rows) {
    kernel!(L, cpu, {
        let (zero, most) = (L::splat(cpu, 0), L::splat(cpu, MAX_VELOCITY));
        let [starts, accelerations] = if tempo.is_refined() {
            rows.refined.each_ref()
        } else {
            [&rows.starts, &rows.accelerations]
        };
        let others = rows.others();
        let (velocities, frees) = rows.velocities.split_at_mut(rows.shapes.len());
        let motion = L::load(cpu, &[-1, -1, -1, 0, -1, -1, -1, 0]);
        for range in rows.spans.iter().cloned().chain([others]) {
            let rolls = rows.any_rolling && range.start < rows.blank;
            let rolling: &[Column] = if rolls {
                cast_slice(&rows.rolling[range.clone()])
            } else {
                &[]
            };
            let starts: &[Column] = cast_slice(&starts[range.clone()]);
            let accelerations: &[Column] = cast_slice(&accelerations[range.clone()]);
            let velocities: &mut [Column] = cast_slice_mut(&mut velocities[range.clone()]);
            let frees: &mut [Column] = cast_slice_mut(&mut frees[range.clone()]);
            let travels: &mut [Column] = cast_slice_mut(&mut rows.travels[range]);
            let count = velocities.len();
            let (starts, accelerations) = (&starts[..count], &accelerations[..count]);
            let (frees, travels) = (&mut frees[..count], &mut travels[..count]);
            for at in 0..count {
                let row = L::load(cpu, &velocities[at]);
                let now = row & motion;
                let (before, contacts, travel) = if IS_FIRST {
                    travels[at] = zero.column();
                    (L::load(cpu, &starts[at]), now, zero)
                } else {
                    (now, now - L::load(cpu, &frees[at]), row)
                };
                let mut free = before + L::load(cpu, &accelerations[at]);
                if let Some(resistance) = rolling.get(at) {
                    let resistance = L::load(cpu, resistance);
                    free = free - (free + contacts).clamp(zero - resistance, resistance);
                }
                frees[at] = free.column();
                let velocity = (free + contacts).clamp(zero - most, most);
                velocities[at] = motion.choose(cpu, velocity, travel).column();
            }
        }
    });
}

/// Moves each body by its velocity.
pub(super) fn advance<L: Lanes>(cpu: L::Cpu, tempo: Tempo, rows: &mut Rows) {
    let limit: Row = [tempo.max_speed, tempo.max_speed, tempo.max_speed, 0];
    kernel!(L, cpu, {
        let most = L::load(cpu, &bytemuck::cast([limit; 2]));
        let least = L::splat(cpu, 0) - most;
        for range in rows.spans.iter().cloned().chain([rows.others()]) {
            let velocities: &mut [Column] = cast_slice_mut(&mut rows.velocities[range.clone()]);
            let travels: &mut [Column] = cast_slice_mut(&mut rows.travels[range]);
            for (velocity, travel) in velocities.iter_mut().zip(travels) {
                let now = L::load(cpu, velocity);
                let travelled = L::load(cpu, travel) + now.clamp(least, most);
                *travel = travelled.column();
                *velocity = now
                    .with_travel(travelled + L::splat(cpu, HALF_PACKED_UNIT))
                    .column();
            }
        }
    });
}

/// Sums each body's impulses of the last step into its velocity row, which the patch starts at zero.
pub(super) fn warm_start<L: Lanes>(
    cpu: L::Cpu,
    width: Width,
    rows: &mut Rows,
    batches: &mut Batches,
) {
    pass::<L>(cpu, width, rows, batches, WarmStart);
}

pub(super) fn push<L: Lanes>(cpu: L::Cpu, tempo: Tempo, rows: &mut Rows, batches: &mut Batches) {
    pass::<L>(
        cpu,
        tempo.width,
        rows,
        batches,
        Push {
            parting_speed: tempo.parting_speed,
        },
    );
}

pub(super) fn relax<L: Lanes>(
    cpu: L::Cpu,
    tempo: Tempo,
    substep: u32,
    rows: &mut Rows,
    batches: &mut Batches,
) {
    // After the last move there is no next one to look ahead to, so a pair that is still apart
    // is left alone, and meets in the next step.
    let horizon = if substep + 1 == tempo.substeps {
        MEETING_GAP
    } else {
        i32::MAX
    };
    pass::<L>(cpu, tempo.width, rows, batches, Relax { horizon });
}
