//! Memory that separate crowds work in by turns, so that it is still in the processor's cache.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::batches::Batch;
use super::sweep::Sweep;
use super::table::Table;
use super::work::Work;
use crate::arena::bytes_held;

/// What one patch needs only while it is searched or solved.
#[derive(Default)]
pub(super) struct Spare {
    batches: Vec<Batch>,
    velocities: Table,
    sweep: Sweep,
}

/// The last one given back is the first to be lent.
#[derive(Default)]
pub(super) struct Spares(Mutex<Vec<Spare>>);

impl Spares {
    pub(super) fn lend(&self, work: &mut Work) {
        let mut spare = self.stack().pop().unwrap_or_default();
        spare.swap(work);
        work.set_aside = Some(spare);
    }

    /// Takes back what it lent, if anything.
    pub(super) fn take_back(&self, work: &mut Work) {
        if let Some(mut spare) = work.set_aside.take() {
            spare.swap(work);
            self.stack().push(spare);
        }
    }

    pub(super) fn memory_bytes(&self) -> usize {
        let stack = self.stack();
        let held = |spare: &Spare| {
            bytes_held(&spare.batches)
                + spare.velocities.memory_bytes()
                + spare.sweep.memory_bytes()
        };
        bytes_held(&stack) + stack.iter().map(held).sum::<usize>()
    }

    fn stack(&self) -> MutexGuard<'_, Vec<Spare>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Spare {
    fn swap(&mut self, work: &mut Work) {
        work.batches.swap_memory(&mut self.batches);
        std::mem::swap(&mut work.rows.velocities, &mut self.velocities);
        std::mem::swap(&mut work.sweep, &mut self.sweep);
    }
}
