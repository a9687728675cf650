//! Generational ids and the slots that they name.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::reuse::clone_by_field;
use crate::{Error, Result};

/// A slot, and which of its occupants is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct Key {
    pub index: u32,
    pub generation: u32,
}

macro_rules! id {
    ($name:ident, $what:literal) => {
        #[doc = concat!("Names ", $what, ". Once that is removed the id is stale for good, even if its slot is reused.")]
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(transparent)]
        pub struct $name(pub(crate) Key);

        impl $name {
            /// The slot, for indexing tables of your own. The lowest vacant slot is always filled first.
            pub const fn index(self) -> u32 {
                self.0.index
            }
        }
    };
}

id!(BodyId, "a body");
id!(WallId, "a wall");
id!(FieldId, "a field");
id!(PairRuleId, "a pair rule");
id!(JointId, "a joint");
id!(SensorId, "a sensor");

#[derive(Clone, Debug)]
pub(crate) struct Slot<T> {
    pub generation: u32,
    pub value: Option<T>,
}

/// Slots filled lowest first, so that the slots alone decide every later id.
#[derive(Debug)]
pub(crate) struct Arena<T> {
    slots: Vec<Slot<T>>,
    /// No slot below this one is vacant.
    search_from: u32,
    count: u32,
}

clone_by_field!(Arena<T> { slots, search_from, count });

impl<T> Default for Arena<T> {
    fn default() -> Self {
        Self {
            slots: Vec::new(),
            search_from: 0,
            count: 0,
        }
    }
}

impl<T> Arena<T> {
    /// Drops every slot, and makes room for so many to be pushed.
    pub(crate) fn reset(&mut self, room: usize) {
        self.slots.clear();
        self.slots.reserve_exact(room);
        (self.search_from, self.count) = (0, 0);
    }

    pub(crate) fn push(&mut self, slot: Slot<T>) {
        self.count += u32::from(slot.value.is_some());
        self.slots.push(slot);
    }

    pub(crate) fn slots(&self) -> &[Slot<T>] {
        &self.slots
    }

    pub(crate) fn count(&self) -> u32 {
        self.count
    }

    pub(crate) fn insert(&mut self, value: T, what: &'static str, most: u32) -> Result<Key> {
        if self.count >= most {
            return Err(Error::Full { what, most });
        }
        let end = self.slots.len() as u32;
        let index = (self.search_from..end)
            .find(|&index| self.at(index).is_none())
            .unwrap_or(end);
        if index == end {
            self.slots.push(Slot {
                generation: 0,
                value: None,
            });
        }
        self.slots[index as usize].value = Some(value);
        self.search_from = index + 1;
        self.count += 1;
        Ok(self.key(index))
    }

    pub(crate) fn remove(&mut self, key: Key) -> Result<T> {
        let slot = self.slot_mut(key)?;
        let value = slot.value.take().ok_or(Error::StaleId)?;
        slot.generation = slot.generation.wrapping_add(1);
        self.search_from = self.search_from.min(key.index);
        self.count -= 1;
        Ok(value)
    }

    fn slot_mut(&mut self, key: Key) -> Result<&mut Slot<T>> {
        let slot = self.slots.get_mut(key.index as usize);
        slot.filter(|slot| slot.generation == key.generation)
            .ok_or(Error::StaleId)
    }

    pub(crate) fn get(&self, key: Key) -> Option<&T> {
        let slot = self.slots.get(key.index as usize)?;
        slot.value
            .as_ref()
            .filter(|_| slot.generation == key.generation)
    }

    pub(crate) fn get_mut(&mut self, key: Key) -> Result<&mut T> {
        self.slot_mut(key)?.value.as_mut().ok_or(Error::StaleId)
    }

    /// The occupant of a slot, whatever its generation.
    pub(crate) fn at(&self, index: u32) -> Option<&T> {
        self.slots.get(index as usize)?.value.as_ref()
    }

    pub(crate) fn at_mut(&mut self, index: u32) -> Option<&mut T> {
        self.slots.get_mut(index as usize)?.value.as_mut()
    }

    pub(crate) fn key(&self, index: u32) -> Key {
        Key {
            index,
            generation: self.slots[index as usize].generation,
        }
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (u32, &T)> {
        let slots = self.slots.iter().enumerate();
        slots.filter_map(|(index, slot)| Some((index as u32, slot.value.as_ref()?)))
    }

    pub(crate) fn iter_mut(&mut self) -> impl Iterator<Item = (u32, &mut T)> {
        let slots = self.slots.iter_mut().enumerate();
        slots.filter_map(|(index, slot)| Some((index as u32, slot.value.as_mut()?)))
    }

    pub(crate) fn memory_bytes(&self) -> usize {
        bytes_held(&self.slots)
    }
}

impl<T> Index<u32> for Arena<T> {
    type Output = T;
    fn index(&self, index: u32) -> &T {
        self.at(index).expect("pairs name only occupied slots")
    }
}

impl<T> IndexMut<u32> for Arena<T> {
    fn index_mut(&mut self, index: u32) -> &mut T {
        self.at_mut(index).expect("pairs name only occupied slots")
    }
}

/// The heap that a vector holds, used or not.
pub(crate) fn bytes_held<T>(vector: &Vec<T>) -> usize {
    vector.capacity() * size_of::<T>()
}
