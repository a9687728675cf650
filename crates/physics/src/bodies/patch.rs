//! Neighbouring bodies, with the pairs among them and with walls.

use std::ops::{Deref, DerefMut, Index, IndexMut};

use crate::arena::bytes_held;
use crate::body::{BodyState, Traits};
use crate::lanes::LANES;
use crate::pair::{Lookup, Pair};
use crate::reuse::clone_by_field;
use crate::step::{PairCache, Work};

/// Bodies by row.
#[derive(Debug, Default)]
pub(crate) struct Members {
    pub rows: Vec<BodyState>,
    pub traits: Vec<Traits>,
}

clone_by_field!(Members { rows, traits });

#[derive(Debug, Default)]
pub(crate) struct Patch {
    /// In the order of their slots, and filled up with vacant ones to a multiple of eight.
    pub bodies: Members,
    /// How many of those rows have a slot.
    used: u32,
    /// Named by row, and sorted by key.
    pub pairs: Vec<Pair>,
    pub cache: PairCache,
    pub work: Work,
}

clone_by_field!(Patch {
    bodies,
    used,
    pairs,
    cache,
    work
});

impl Patch {
    pub(super) fn with_room(rows: usize) -> Self {
        let mut patch = Self::default();
        let room = rows.next_multiple_of(LANES);
        patch.bodies.rows.reserve_exact(room);
        patch.bodies.traits.reserve_exact(room);
        patch
    }

    pub(super) fn clear(&mut self) {
        self.bodies.rows.clear();
        self.bodies.traits.clear();
        self.pairs.clear();
        self.used = 0;
    }

    pub(super) fn is_empty(&self) -> bool {
        self.used == 0
    }

    /// Returns the body's row.
    pub(super) fn add(&mut self, body: BodyState, traits: Traits) -> u32 {
        let row = self.used;
        if row as usize == self.bodies.len() {
            self.bodies.rows.extend([BodyState::VACANT; LANES]);
            self.bodies.traits.extend([traits; LANES]);
        }
        *self.body_mut(row) = body;
        self.bodies.traits[row as usize] = traits;
        self.used += 1;
        row
    }

    /// A body to change. A step looks at a sleeper again only if it was changed through this.
    pub(crate) fn body_mut(&mut self, row: u32) -> &mut BodyState {
        let body = &mut self.bodies[row];
        if body.asleep {
            self.work.stir();
        }
        self.work.load_again();
        body
    }

    /// Drops the pairs of a row, or of a wall named as a member of a pair.
    pub(crate) fn forget(&mut self, member: u32) {
        self.pairs.retain(|pair| !pair.has(member));
        self.cache.search_again();
        self.work.stir();
    }

    /// One of its pairs, named by slot.
    pub(crate) fn by_slot(&self, mut pair: Pair) -> Pair {
        let [a, b] = [pair.a, pair.last_body()].map(|row| self.bodies[row].slot);
        pair.renumber(a, b);
        pair
    }

    pub(super) fn memory_bytes(&self) -> usize {
        let state = bytes_held(&self.bodies.rows)
            + bytes_held(&self.bodies.traits)
            + bytes_held(&self.pairs);
        state + self.cache.memory_bytes() + self.work.memory_bytes()
    }
}

impl Deref for Members {
    type Target = [BodyState];
    fn deref(&self) -> &[BodyState] {
        &self.rows
    }
}

impl DerefMut for Members {
    fn deref_mut(&mut self) -> &mut [BodyState] {
        &mut self.rows
    }
}

impl Lookup for Members {
    #[inline]
    fn traits(&self, row: u32) -> &Traits {
        &self.traits[row as usize]
    }
}

impl Index<u32> for Members {
    type Output = BodyState;
    #[inline]
    fn index(&self, row: u32) -> &BodyState {
        &self.rows[row as usize]
    }
}

impl IndexMut<u32> for Members {
    #[inline]
    fn index_mut(&mut self, row: u32) -> &mut BodyState {
        &mut self.rows[row as usize]
    }
}
