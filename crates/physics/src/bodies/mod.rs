//! Where the bodies and their pairs are kept.
//!
//! A large world is cut into patches of neighbouring bodies. A patch fits the processor's cache
//! whatever order its bodies were added in, and is one thread's work. A small world is one patch.

mod cut;
mod patch;
mod touching;

use std::ops::{Index, IndexMut};

pub(crate) use patch::{Members, Patch};

use crate::arena::{Key, bytes_held};
use crate::body::{BodyState, Traits};
use crate::pair::{Lookup, Pair};
use crate::reuse::clone_by_field;
use crate::{Error, Result, limits};

/// A patch's number is a byte.
pub(crate) const MAX_PATCHES: usize = 256;

/// A patch, and a row of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Home(u32);

impl Home {
    const ROW_BITS: u32 = 24;

    const fn new(patch: u8, row: u32) -> Self {
        Self((patch as u32) << Self::ROW_BITS | row)
    }

    pub(crate) const fn patch(self) -> usize {
        (self.0 >> Self::ROW_BITS) as usize
    }

    pub(crate) const fn row(self) -> u32 {
        self.0 & ((1 << Self::ROW_BITS) - 1)
    }
}

/// A slot keeps its home while it is vacant.
#[derive(Clone, Copy, Debug)]
struct Slot {
    generation: u32,
    home: Home,
}

/// The bodies by slot. As in an arena, the lowest vacant slot is filled first.
#[derive(Debug, Default)]
pub(crate) struct Bodies {
    slots: Vec<Slot>,
    /// No slot below this one is vacant.
    search_from: u32,
    count: u32,
    pub patches: Vec<Patch>,
    /// The pairs of bodies in different patches, named by slot and sorted by key.
    pub bridges: Vec<Pair>,
    /// Whether the bridges' constants agree with their members.
    pub bridges_are_mixed: bool,
}

clone_by_field!(Bodies {
    slots,
    search_from,
    count,
    patches,
    bridges,
    bridges_are_mixed
});

impl Bodies {
    /// Drops every slot and every pair, and makes room for so many slots to be pushed.
    /// Call [`Self::drop_spare_patches`] once they have been.
    pub(crate) fn reset(&mut self, room: usize) {
        self.slots.clear();
        self.slots.reserve_exact(room);
        self.patches.iter_mut().for_each(Patch::clear);
        self.bridges.clear();
        (self.search_from, self.count, self.bridges_are_mixed) = (0, 0, false);
    }

    pub(crate) fn drop_spare_patches(&mut self) {
        while self.patches.pop_if(|patch| patch.is_empty()).is_some() {}
    }

    /// Adds a slot, whose body may be [`BodyState::VACANT`].
    pub(crate) fn push(&mut self, generation: u32, patch: u8, mut body: BodyState, traits: Traits) {
        if self.patches.len() <= usize::from(patch) {
            self.patches
                .reserve_exact(usize::from(patch) + 1 - self.patches.len());
            self.patches
                .resize_with(usize::from(patch) + 1, Patch::default);
        }
        body.slot = self.slots.len() as u32;
        self.count += u32::from(!body.is_vacant());
        let row = self.patches[usize::from(patch)].add(body, traits);
        self.slots.push(Slot {
            generation,
            home: Home::new(patch, row),
        });
    }

    /// Adds a pair that is named by slot. Pairs must come in the order of their keys.
    pub(crate) fn push_pair(&mut self, mut pair: Pair) {
        let (a, b) = (self.home(pair.a), self.home(pair.last_body()));
        if a.patch() != b.patch() {
            return self.bridges.push(pair);
        }
        pair.renumber(a.row(), b.row());
        self.patches[a.patch()].pairs.push(pair);
    }

    /// A new slot is in the last patch until the world is next cut.
    pub(crate) fn insert(&mut self, body: BodyState, traits: Traits) -> Result<Key> {
        let most = limits::MAX_BODIES;
        if self.count >= most {
            return Err(Error::Full {
                what: "bodies",
                most,
            });
        }
        let end = self.slot_count() as u32;
        let vacant = (self.search_from..end).find(|&slot| self.at(slot).is_none());
        if let Some(slot) = vacant {
            self.set(slot, body, traits);
            self.count += 1;
        } else {
            self.push(0, self.patches.len().saturating_sub(1) as u8, body, traits);
        }
        let slot = vacant.unwrap_or(end);
        self.patch_of(slot).cache.search_again();
        self.search_from = slot + 1;
        Ok(self.key(slot))
    }

    pub(crate) fn set(&mut self, slot: u32, body: BodyState, traits: Traits) {
        self[slot] = BodyState { slot, ..body };
        let row = self.home(slot).row();
        self.patch_of(slot).bodies.traits[row as usize] = traits;
    }

    /// Vacates an occupied slot, and forgets its pairs.
    pub(crate) fn remove(&mut self, slot: u32) {
        self[slot] = BodyState {
            slot,
            ..BodyState::VACANT
        };
        let row = self.home(slot).row();
        self.patch_of(slot).forget(row);
        self.bridges.retain(|pair| !pair.has(slot));
        let generation = &mut self.slots[slot as usize].generation;
        *generation = generation.wrapping_add(1);
        self.search_from = self.search_from.min(slot);
        self.count -= 1;
    }

    pub(crate) fn count(&self) -> u32 {
        self.count
    }

    pub(crate) fn slot_count(&self) -> usize {
        self.slots.len()
    }

    pub(crate) fn home(&self, slot: u32) -> Home {
        self.slots[slot as usize].home
    }

    pub(crate) fn patch_of(&mut self, slot: u32) -> &mut Patch {
        let patch = self.home(slot).patch();
        &mut self.patches[patch]
    }

    pub(crate) fn key(&self, index: u32) -> Key {
        Key {
            index,
            generation: self.slots[index as usize].generation,
        }
    }

    pub(crate) fn get(&self, key: Key) -> Option<&BodyState> {
        self.at(key.index).filter(|_| self.key(key.index) == key)
    }

    /// The occupant of a slot, whatever its generation.
    pub(crate) fn at(&self, slot: u32) -> Option<&BodyState> {
        let home = self.slots.get(slot as usize)?.home;
        Some(&self.patches[home.patch()].bodies[home.row()]).filter(|body| !body.is_vacant())
    }

    /// Every slot's body, vacant or not.
    pub(crate) fn all(&self) -> impl Iterator<Item = &BodyState> {
        let homes = self.slots.iter().map(|slot| slot.home);
        homes.map(|home| &self.patches[home.patch()].bodies[home.row()])
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (u32, &BodyState)> {
        let present = self.all().filter(|body| !body.is_vacant());
        present.map(|body| (body.slot, body))
    }

    /// Wakes the bodies that something concerns.
    pub(crate) fn wake_where(&mut self, concerns: impl Fn(&BodyState) -> bool) {
        for patch in &mut self.patches {
            for row in 0..patch.bodies.len() as u32 {
                if !patch.bodies[row].is_vacant() && concerns(&patch.bodies[row]) {
                    patch.body_mut(row).wake();
                }
            }
        }
    }

    /// Call when something that pairs take their constants from changes for every body.
    pub(crate) fn mix_all_again(&mut self) {
        self.bridges_are_mixed = false;
        for patch in &mut self.patches {
            patch.cache.mix_again();
        }
    }

    /// Call when a body's mass, material, groups, pin or joints change.
    pub(crate) fn mix_again(&mut self, slot: u32) {
        self.bridges_are_mixed = false;
        self.patch_of(slot).cache.mix_again();
    }

    pub(crate) fn memory_bytes(&self) -> usize {
        let patches: usize = self.patches.iter().map(Patch::memory_bytes).sum();
        patches + bytes_held(&self.patches) + bytes_held(&self.slots) + bytes_held(&self.bridges)
    }
}

impl Lookup for Bodies {
    fn traits(&self, slot: u32) -> &Traits {
        let home = self.home(slot);
        self.patches[home.patch()].bodies.traits(home.row())
    }
}

impl Index<u32> for Bodies {
    type Output = BodyState;
    fn index(&self, slot: u32) -> &BodyState {
        let home = self.home(slot);
        &self.patches[home.patch()].bodies[home.row()]
    }
}

impl IndexMut<u32> for Bodies {
    fn index_mut(&mut self, slot: u32) -> &mut BodyState {
        let home = self.home(slot);
        self.patches[home.patch()].body_mut(home.row())
    }
}
