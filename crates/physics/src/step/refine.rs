//! Turns a patch's motion into the units of a deep pile's shorter substeps, and back.
//!
//! Velocities go as the substep, and accelerations and impulses as its square.

use bytemuck::{cast_slice, cast_slice_mut};

use super::batches::Batches;
use super::rows::Rows;
use super::solve::{MAX_FRICTION_IMPULSE, MAX_IMPULSE, MAX_VELOCITY, Tempo};
use crate::lanes::{Column, Lanes, Row, kernel};
use crate::units::{UNIT, narrow};

/// How much larger a quantity is in the usual units than in the finer ones: `over / under`.
#[derive(Clone, Copy)]
struct Ratio {
    /// `under / over`, with 30 fractional bits.
    down: i32,
    /// The ratio is `up × 2^bits`, with `up` no more than 1.
    up: i32,
    bits: i32,
}

impl Ratio {
    /// For velocities, and for accelerations and impulses. None if the substeps are the usual ones.
    fn of(tempo: Tempo) -> Option<[Self; 2]> {
        let ratio = |power: u32| {
            let [over, under] = [tempo.substeps, tempo.usual].map(|substeps| substeps.pow(power));
            let bits = over.div_ceil(under).next_power_of_two().ilog2();
            let part = |over: u32, under: u32| {
                narrow(i64::from(UNIT) * i64::from(over) / i64::from(under))
            };
            Self {
                down: part(under, over),
                up: part(over, under << bits),
                bits: bits as i32,
            }
        };
        (tempo.is_refined()).then(|| [1, 2].map(ratio))
    }

    #[inline(always)]
    fn finer<L: Lanes>(self, cpu: L::Cpu, values: &mut Column) {
        *values = L::load(cpu, values).mul(L::splat(cpu, self.down)).column();
    }

    #[inline(always)]
    fn coarser<L: Lanes>(self, cpu: L::Cpu, values: L, most: i32) -> L {
        let most = L::splat(cpu, most >> self.bits);
        let bounded = values.clamp(L::splat(cpu, 0) - most, most);
        bounded
            .shl(L::splat(cpu, self.bits))
            .mul(L::splat(cpu, self.up))
    }
}

/// Call once the velocities hold the warm start.
pub(super) fn refine<L: Lanes>(cpu: L::Cpu, tempo: Tempo, rows: &mut Rows, batches: &mut Batches) {
    let Some([speed, impulse]) = Ratio::of(tempo) else {
        return;
    };
    let finer = |rows: &mut [Row], ratio: Ratio| {
        kernel!(L, cpu, {
            for values in cast_slice_mut(rows) {
                ratio.finer::<L>(cpu, values);
            }
        });
    };
    for span in rows.spans.iter().cloned().chain([rows.others()]) {
        finer(&mut rows.velocities[span.clone()], impulse);
        if rows.any_rolling && span.start < rows.blank {
            finer(&mut rows.rolling[span.clone()], impulse);
        }
        let sources = [(&rows.starts, speed), (&rows.accelerations, impulse)];
        for ((usual, ratio), refined) in sources.into_iter().zip(&mut rows.refined) {
            let refined = cast_slice_mut(&mut refined.first(rows.count)[span.clone()]);
            kernel!(L, cpu, {
                for (refined, usual) in refined.iter_mut().zip(cast_slice(&usual[span.clone()])) {
                    *refined = *usual;
                    ratio.finer::<L>(cpu, refined);
                }
            });
        }
    }
    refine_batches::<L>(cpu, tempo, batches);
}

pub(super) fn coarsen<L: Lanes>(cpu: L::Cpu, tempo: Tempo, rows: &mut Rows, batches: &mut Batches) {
    let Some([speed, _]) = Ratio::of(tempo) else {
        return;
    };
    for span in rows.spans.iter().cloned().chain([rows.others()]) {
        let velocities: &mut [Column] = cast_slice_mut(&mut rows.velocities[span]);
        kernel!(L, cpu, {
            let is_motion = L::load(cpu, &[-1, -1, -1, 0, -1, -1, -1, 0]);
            for velocity in velocities {
                let before = L::load(cpu, velocity);
                *velocity = is_motion
                    .choose(cpu, speed.coarser(cpu, before, MAX_VELOCITY), before)
                    .column();
            }
        });
    }
    coarsen_batches::<L>(cpu, tempo, batches);
}

pub(super) fn refine_batches<L: Lanes>(cpu: L::Cpu, tempo: Tempo, batches: &mut Batches) {
    if let Some([_, impulse]) = Ratio::of(tempo) {
        kernel!(L, cpu, {
            for batch in &mut batches.solved {
                impulse.finer::<L>(cpu, &mut batch.impulse[0]);
                impulse.finer::<L>(cpu, &mut batch.impulse[1]);
                impulse.finer::<L>(cpu, &mut batch.adhesion);
            }
        });
    }
}

pub(super) fn coarsen_batches<L: Lanes>(cpu: L::Cpu, tempo: Tempo, batches: &mut Batches) {
    if let Some([speed, impulse]) = Ratio::of(tempo) {
        kernel!(L, cpu, {
            for batch in &mut batches.solved {
                let [normal, tangent] = &mut batch.impulse;
                *normal = impulse
                    .coarser(cpu, L::load(cpu, normal), MAX_IMPULSE)
                    .column();
                *tangent = impulse
                    .coarser(cpu, L::load(cpu, tangent), MAX_FRICTION_IMPULSE)
                    .column();
                batch.pushed = speed
                    .coarser(cpu, L::load(cpu, &batch.pushed), MAX_IMPULSE)
                    .column();
            }
        });
    }
}
