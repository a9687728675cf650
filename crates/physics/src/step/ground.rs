//! Friction against the ground, for a table seen from above.
//!
//! It is solved within the substeps, so it also holds a body against the pull of a joint or the
//! push of another body.

use super::rows::{Rows, rows_in};
use super::solve::MAX_VELOCITY;
use super::work::Local;
use crate::arena::bytes_held;
use crate::units::{Rate, Wide, narrow, to_q16};

/// A body's hold on the ground.
struct Grip {
    row: usize,
    /// In pixels a second squared, with 16 fractional bits.
    friction: i64,
    /// The impulses of the substep before, which the body carries over.
    sliding: Wide,
    turning: i64,
}

/// The grips of a patch.
#[derive(Default)]
pub(super) struct Ground(Vec<Grip>);

impl Ground {
    pub(super) fn gather(&mut self, local: &Local<'_>, rows: &Rows) {
        self.0.clear();
        let shared = to_q16(local.settings.ground_friction);
        if shared == 0 && !rows.any_ground_friction {
            return;
        }
        self.0.extend(rows_in(&rows.spans).filter_map(|row| {
            let body = &local.bodies[row];
            let friction =
                i64::from(shared) + i64::from(local.bodies.traits[row as usize].ground_friction);
            (friction > 0 && !body.asleep && !body.pinned).then_some(Grip {
                row: row as usize,
                friction,
                sliding: Wide::ZERO,
                turning: 0,
            })
        }));
    }

    /// Stops each body, or slows it by as much as its friction can in a substep.
    pub(super) fn hold(&mut self, rate: Rate, rows: &mut Rows) {
        let bounded = |part: i64| narrow(part.clamp((-MAX_VELOCITY).into(), MAX_VELOCITY.into()));
        for grip in &mut self.0 {
            let (velocity, most) = (
                &mut rows.velocities[grip.row],
                rate.acceleration_in(grip.friction).max(2),
            );
            let (free, free_spin) = (
                Wide::of(*velocity) - grip.sliding,
                i64::from(velocity[2]) - grip.turning,
            );
            grip.sliding = -free.limited(most);
            // Friction acts on a turning disc at two thirds of its radius, on half the inertia of a ring.
            grip.turning = -free_spin.clamp(-most * 4 / 3, most * 4 / 3);
            let slowed = free + grip.sliding;
            velocity[..3]
                .copy_from_slice(&[slowed.x, slowed.y, free_spin + grip.turning].map(bounded));
        }
    }

    pub(super) fn memory_bytes(&self) -> usize {
        bytes_held(&self.0)
    }
}
