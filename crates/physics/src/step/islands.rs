//! Groups bodies that lean on each other, so that they sleep and wake together.

use super::buffers::refill;
use super::select::Selected;
use crate::arena::bytes_held;
use crate::body::BodyState;
use crate::state::State;

/// A body that has been still for this many steps is ready to sleep.
pub(super) const STILL_STEPS: u8 = 30;
/// A body that has not slowed for this many steps is on its way somewhere.
const GAINING_STEPS: u8 = 24;
/// Islands are looked over on every so many steps.
const SLEEP_PERIOD: u64 = 4;

pub(super) fn may_rest(body: &BodyState) -> bool {
    body.still_steps >= STILL_STEPS && body.gaining_steps < GAINING_STEPS
}

/// Disjoint sets of slots. An island's root is its lowest slot.
#[derive(Default)]
pub(crate) struct Islands {
    parents: Vec<u32>,
    marked: Vec<bool>,
}

impl Islands {
    pub(crate) fn build(&mut self, slots: usize, links: impl Iterator<Item = (u32, u32)>) {
        self.parents.clear();
        self.parents.extend(0..slots as u32);
        for (a, b) in links {
            let (a, b) = (self.climb(a), self.climb(b));
            self.parents[a.max(b) as usize] = a.min(b);
        }
        // A parent is never after its child, so one pass in order points every slot at its root.
        for slot in 0..slots {
            self.parents[slot] = self.parents[self.parents[slot] as usize];
        }
        refill(&mut self.marked, slots, false);
    }

    /// Finds a root, halving the path to it.
    fn climb(&mut self, mut slot: u32) -> u32 {
        while self.parents[slot as usize] != slot {
            let grandparent = self.parents[self.parents[slot as usize] as usize];
            self.parents[slot as usize] = grandparent;
            slot = grandparent;
        }
        slot
    }

    pub(crate) fn root(&self, slot: u32) -> u32 {
        self.parents[slot as usize]
    }

    fn mark(&mut self, slot: u32) {
        self.marked[self.parents[slot as usize] as usize] = true;
    }

    fn is_marked(&self, slot: u32) -> bool {
        self.marked[self.root(slot) as usize]
    }

    /// Wakes every sleeper that is linked to a body that is awake.
    pub(super) fn spread_waking(&mut self, state: &mut State, selected: &Selected) {
        if selected
            .links(state)
            .all(|(a, b)| state.bodies[a].asleep == state.bodies[b].asleep)
        {
            return;
        }
        self.build(state.bodies.slots().len(), selected.links(state));
        state
            .bodies
            .iter()
            .filter(|(_, body)| !body.asleep)
            .for_each(|(slot, _)| self.mark(slot));
        for (slot, body) in state.bodies.iter_mut() {
            body.asleep &= !self.is_marked(slot);
        }
    }

    /// Puts to sleep each island whose bodies have all been still for long enough.
    pub(super) fn sleep_the_still(&mut self, state: &mut State, selected: &Selected) {
        profiling::scope!("islands");
        if !state.steps.is_multiple_of(SLEEP_PERIOD) {
            return;
        }
        self.build(state.bodies.slots().len(), selected.links(state));
        let restless = state.bodies.iter().filter(|(_, body)| !may_rest(body));
        restless.for_each(|(slot, _)| self.mark(slot));
        for (_, body) in state
            .bodies
            .iter_mut()
            .filter(|(slot, _)| !self.is_marked(*slot))
        {
            body.asleep = true;
            body.velocity = [0; 3];
            body.drift = [0; 3];
        }
    }

    pub(super) fn memory_bytes(&self) -> usize {
        bytes_held(&self.parents) + bytes_held(&self.marked)
    }
}
