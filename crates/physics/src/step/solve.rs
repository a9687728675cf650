//! The substeps: push, move, relax.

use super::batches::Batches;
use super::contact_rules::{Dropping, Push, Relax, WarmStart};
use super::passes::pass;
use super::rows::Rows;
use super::table::{lines, lines_mut};
use super::work::Shared;
use crate::body::Depth;
use crate::lanes::{Lanes, Row, Width, kernel};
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
    keeps_loads: bool,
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
            keeps_loads: depth >= Depth::Taller,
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
    match (substep == 0, rows.any_rolling) {
        (true, false) => accelerate_from::<L, true, false>(cpu, tempo, rows),
        (true, true) => accelerate_from::<L, true, true>(cpu, tempo, rows),
        (false, false) => accelerate_from::<L, false, false>(cpu, tempo, rows),
        (false, true) => accelerate_from::<L, false, true>(cpu, tempo, rows),
    }
}

fn accelerate_from<L: Lanes, const IS_FIRST: bool, const ROLLS: bool>(
    cpu: L::Cpu,
    tempo: Tempo,
    rows: &mut Rows,
) {
    kernel!(L, cpu, {
        let (zero, most) = (L::splat(cpu, 0), L::splat(cpu, MAX_VELOCITY));
        let [starts, accelerations] = if tempo.is_refined() {
            rows.refined.each_ref()
        } else {
            [&rows.starts, &rows.accelerations]
        };
        let others = rows.others();
        let [velocities, travels, frees] = Rows::motion(&mut rows.velocities, rows.count);
        let motion = L::load(cpu, &[-1, -1, -1, 0, -1, -1, -1, 0]);
        for range in rows.spans.iter().cloned().chain([others]) {
            let rolls = ROLLS && range.start < rows.blank;
            let rolling = if rolls {
                lines(&rows.rolling[range.clone()])
            } else {
                &[]
            };
            let velocities = lines_mut(&mut velocities[range.clone()]);
            let count = velocities.len();
            let starts = &lines(&starts[range.clone()])[..count];
            let accelerations = &lines(&accelerations[range.clone()])[..count];
            let frees = &mut lines_mut(&mut frees[range.clone()])[..count];
            let travels = &mut lines_mut(&mut travels[range])[..count];
            for line in 0..count {
                for half in 0..2 {
                    let now = L::load(cpu, &velocities[line][half]) & motion;
                    let (before, contacts) = if IS_FIRST {
                        travels[line][half] = zero.column();
                        (L::load(cpu, &starts[line][half]) & motion, now)
                    } else {
                        (now, now - L::load(cpu, &frees[line][half]))
                    };
                    let mut free = before + L::load(cpu, &accelerations[line][half]);
                    if let Some(resistance) = rolling.get(line) {
                        let resistance = L::load(cpu, &resistance[half]);
                        free = free - (free + contacts).clamp(zero - resistance, resistance);
                    }
                    frees[line][half] = free.column();
                    velocities[line][half] = (free + contacts).clamp(zero - most, most).column();
                }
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
        let others = rows.others();
        let [velocities, travels, _] = Rows::motion(&mut rows.velocities, rows.count);
        for range in rows.spans.iter().cloned().chain([others]) {
            let velocities = lines_mut(&mut velocities[range.clone()]);
            for (velocities, travels) in velocities.iter_mut().zip(lines_mut(&mut travels[range])) {
                for (velocity, travel) in velocities.iter_mut().zip(travels) {
                    let now = L::load(cpu, velocity);
                    let travelled = L::load(cpu, travel) + now.clamp(least, most);
                    *travel = travelled.column();
                    *velocity = now
                        .with_travel(travelled + L::splat(cpu, HALF_PACKED_UNIT))
                        .column();
                }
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
    pass::<L, _>(cpu, width, rows, batches, WarmStart);
}

pub(super) fn push<L: Lanes>(cpu: L::Cpu, tempo: Tempo, rows: &mut Rows, batches: &mut Batches) {
    pass::<L, _>(
        cpu,
        tempo.width,
        rows,
        batches,
        Push {
            parting_speed: tempo.parting_speed,
            dropping: match (tempo.keeps_loads, batches.any_lopsided) {
                (false, _) => Dropping::All,
                (true, true) => Dropping::Lopsided,
                (true, false) => Dropping::None,
            },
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
    pass::<L, _>(cpu, tempo.width, rows, batches, Relax { horizon });
}
