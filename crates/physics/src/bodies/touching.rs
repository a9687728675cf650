//! Reads the pairs that touch out of the patches, named by slot.

use super::{Bodies, MAX_PATCHES};
use crate::pair::{Pair, WALL};

impl Bodies {
    /// In the order of their keys.
    pub(crate) fn touching(&self) -> impl Iterator<Item = Pair> {
        // In a world of one patch, rows are slots.
        let (whole, merged) = match &self.patches[..] {
            [only] => (&only.pairs[..], None),
            _ => (&[][..], Some(Merged::of(self))),
        };
        let pairs = whole.iter().copied().chain(merged.into_iter().flatten());
        pairs.filter(Pair::is_touching)
    }

    /// Wakes the bodies that touch a body or a wall, named as a member of a pair.
    pub(crate) fn wake_touching(&mut self, member: u32) {
        let other = |pair: &Pair, member: u32| {
            let other = if pair.a == member { pair.b } else { pair.a };
            (pair.is_touching() && pair.has(member) && other < WALL).then_some(other)
        };
        let (patches, own) = if member < WALL {
            let home = self.home(member);
            (home.patch()..home.patch() + 1, home.row())
        } else {
            (0..self.patches.len(), member)
        };
        for patch in &mut self.patches[patches] {
            for index in 0..patch.pairs.len() {
                if let Some(row) = other(&patch.pairs[index], own) {
                    patch.body_mut(row).wake();
                }
            }
        }
        for index in 0..self.bridges.len() {
            if let Some(slot) = other(&self.bridges[index], member) {
                self[slot].wake();
            }
        }
    }
}

/// Goes through the slots, and takes each one's pairs from its patch and from the bridges.
struct Merged<'a> {
    bodies: &'a Bodies,
    slot: u32,
    /// How many pairs of each patch have been taken.
    taken: [u32; MAX_PATCHES],
    bridges: &'a [Pair],
}

impl<'a> Merged<'a> {
    fn of(bodies: &'a Bodies) -> Self {
        Self {
            bodies,
            slot: 0,
            taken: [0; _],
            bridges: &bodies.bridges,
        }
    }
}

impl Iterator for Merged<'_> {
    type Item = Pair;

    fn next(&mut self) -> Option<Pair> {
        loop {
            let home = self.bodies.slots.get(self.slot as usize)?.home;
            let (patch, taken) = (
                &self.bodies.patches[home.patch()],
                &mut self.taken[home.patch()],
            );
            let own = patch.pairs.get(*taken as usize);
            let own = own
                .filter(|pair| pair.a == home.row())
                .map(|&pair| patch.by_slot(pair));
            let is_next =
                |bridge: &Pair| bridge.a == self.slot && own.is_none_or(|own| bridge.b < own.b);
            if self.bridges.first().is_some_and(is_next) {
                return self.bridges.split_off_first().copied();
            }
            if own.is_some() {
                *taken += 1;
                return own;
            }
            self.slot += 1;
        }
    }
}
