//! A body and something near it, with what the solver remembers of them.

use crate::arena::Arena;
use crate::body::BodyState;
use crate::material::Surface;
use crate::units::{Rate, UNIT, narrow};
use crate::wall::WallState;

/// Marks the second member of a pair as a wall, so that walls sort after bodies.
pub(crate) const WALL: u32 = 1 << 31;

/// Orders pairs by their first member, then their second.
pub(crate) const fn pair_key(a: u32, b: u32) -> u64 {
    (a as u64) << 32 | b as u64
}

pub(crate) const fn key_members(key: u64) -> (u32, u32) {
    ((key >> 32) as u32, key as u32)
}

/// How the members of a pair treat each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Response {
    Solid,
    /// Neither can move, so they can touch but not push.
    Immovable,
    /// Their groups do not collide.
    Ignored,
}

/// A body and a later body or a wall. Only touching pairs are state; the rest are a cache.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pair {
    pub a: u32,
    /// A body's slot, or a wall's with [`WALL`] set.
    pub b: u32,
    /// The normal and the tangent impulse of the last substep; zero unless touching.
    pub impulse: [i32; 2],
    /// The part of an impulse that `a` takes, with 30 fractional bits.
    pub share: i32,
    /// With 28 fractional bits.
    pub friction: i32,
    /// The greatest pulling impulse.
    pub adhesion: i32,
    /// With 15 fractional bits.
    pub rolling_resistance: u16,
    pub response: Response,
    pub touching: bool,
}

impl Pair {
    /// A pair that does not touch and is yet to be mixed.
    pub(crate) const fn new(a: u32, b: u32) -> Self {
        Self {
            a,
            b,
            impulse: [0; 2],
            share: 0,
            friction: 0,
            adhesion: 0,
            rolling_resistance: 0,
            response: Response::Ignored,
            touching: false,
        }
    }

    pub(crate) const fn key(&self) -> u64 {
        pair_key(self.a, self.b)
    }

    /// The wall's slot, if the second member is one.
    pub(crate) const fn wall(&self) -> Option<u32> {
        self.b.checked_sub(WALL)
    }

    pub(crate) fn surface(&self, bodies: &Arena<BodyState>, walls: &Arena<WallState>) -> Surface {
        let other = self
            .wall()
            .map_or_else(|| bodies[self.b].traits.surface, |wall| walls[wall].surface);
        bodies[self.a].traits.surface.against(other)
    }

    /// Works out the pair's constants from its members.
    pub(crate) fn mix(&mut self, bodies: &Arena<BodyState>, walls: &Arena<WallState>, rate: Rate) {
        let a = &bodies[self.a];
        let b = self.wall().is_none().then(|| &bodies[self.b]);
        self.response = if b.is_some_and(|b| !a.traits.collides(&b.traits)) {
            Response::Ignored
        } else if a.pinned && b.is_none_or(|b| b.pinned) {
            Response::Immovable
        } else {
            Response::Solid
        };
        let surface = self.surface(bodies, walls);
        self.share = b.map_or(UNIT, |b| a.share_against(b));
        self.friction = surface.friction << 12;
        self.rolling_resistance = (surface.rolling_resistance >> 1) as u16;
        let sticks = surface.adhesion != 0 && self.response == Response::Solid;
        self.adhesion = if sticks {
            narrow(rate.acceleration_in(surface.adhesion.into()))
        } else {
            0
        };
    }
}
