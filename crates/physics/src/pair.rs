//! A body and something near it, with what the solver remembers of them.

use std::mem::offset_of;
use std::ops::Index;

use bytemuck::{Pod, Zeroable};

use crate::arena::Arena;
use crate::body::{BodyState, Traits};
use crate::lanes::Row;
use crate::units::{ONE, Rate, UNIT, Wide, narrow};
use crate::wall::WallState;

/// Bodies by slot, or those of a patch by row.
pub(crate) trait Lookup: Index<u32, Output = BodyState> {
    fn traits(&self, index: u32) -> &Traits;
}

/// Marks the second member of a pair as a wall, so that walls sort after bodies.
pub(crate) const WALL: u32 = 1 << 31;

/// Orders pairs by their first member, then their second.
pub(crate) const fn pair_key(a: u32, b: u32) -> u64 {
    (a as u64) << 32 | b as u64
}

pub(crate) const fn key_members(key: u64) -> (u32, u32) {
    ((key >> 32) as u32, key as u32)
}

/// A body and a later body or a wall. Only touching pairs are state; the rest are a cache.
///
/// The lanes fetch a pair as two rows.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Pair {
    /// The normal and the tangent impulse of the last substep; zero unless touching.
    pub impulse: [i32; 2],
    /// The part of an impulse that `a` takes, with 30 fractional bits.
    pub share: i32,
    /// The flags below, then most of the restitution, and rolling resistance in the upper half.
    flags: u32,
    pub a: u32,
    /// A body's row or slot, as `a` is, or a wall's slot with [`WALL`] set.
    pub b: u32,
    /// Friction, above the rest of the restitution. A bounce then has no need to fetch the bodies.
    grip: i32,
    /// The greatest pulling impulse.
    pub adhesion: i32,
}

impl Pair {
    pub(crate) const TOUCHING: u32 = 1;
    /// Their groups collide.
    const COLLIDES: u32 = 1 << 1;
    /// They collide, and one of them can move.
    pub(crate) const SOLID: u32 = 1 << 2;
    const FLAG_BITS: u32 = 4;
    /// How many of the restitution's bits are kept under the friction.
    const LOW_BITS: u32 = 6;
    /// The friction's part of its word.
    pub(crate) const FRICTION: i32 = -1 << Self::LOW_BITS;

    /// A pair that does not touch and is yet to be mixed.
    pub(crate) const fn new(a: u32, b: u32) -> Self {
        Self {
            impulse: [0; 2],
            share: 0,
            flags: 0,
            a,
            b,
            grip: 0,
            adhesion: 0,
        }
    }

    pub(crate) const fn is_touching(&self) -> bool {
        self.flags & Self::TOUCHING != 0
    }

    pub(crate) const fn set_contact(&mut self, touching: bool, impulse: [i32; 2]) {
        self.flags = self.flags & !Self::TOUCHING | touching as u32;
        self.impulse = impulse;
    }

    pub(crate) const fn is_solid(&self) -> bool {
        self.flags & Self::SOLID != 0
    }

    /// With 28 fractional bits.
    pub(crate) const fn friction(&self) -> i32 {
        self.grip & Self::FRICTION
    }

    /// With 16 fractional bits.
    pub(crate) const fn restitution(&self) -> i32 {
        let high = (self.flags as u16 >> Self::FLAG_BITS) as i32;
        high << Self::LOW_BITS | self.grip & !Self::FRICTION
    }

    pub(crate) const fn is_bouncy(&self) -> bool {
        self.restitution() > ONE / 4
    }

    /// Whether neither member can move, so that they can touch but not push.
    pub(crate) const fn is_immovable(&self) -> bool {
        self.flags & (Self::COLLIDES | Self::SOLID) == Self::COLLIDES
    }

    /// Lets the members pass through each other, until the pair is next mixed.
    pub(crate) const fn disable(&mut self) {
        self.flags &= !(Self::COLLIDES | Self::SOLID);
    }

    /// Of a pair with these flags, with 15 fractional bits.
    pub(crate) const fn rolling_resistance(flags: i32) -> u32 {
        flags.cast_unsigned() >> 16
    }

    pub(crate) const fn key(&self) -> u64 {
        pair_key(self.a, self.b)
    }

    /// The wall's slot, if the second member is one.
    pub(crate) const fn wall(&self) -> Option<u32> {
        self.b.checked_sub(WALL)
    }

    /// Its flags, `a`, `b` and its friction, which lie together for the lanes to fetch.
    #[inline(always)]
    pub(crate) fn flags_and_members(&self) -> Row {
        bytemuck::pod_read_unaligned(
            &bytemuck::bytes_of(self)[offset_of!(Self, flags)..][..size_of::<Row>()],
        )
    }

    pub(crate) const fn has(&self, member: u32) -> bool {
        self.a == member || self.b == member
    }

    /// Names its first and its last body anew.
    pub(crate) const fn renumber(&mut self, first: u32, last: u32) {
        self.a = first;
        if self.b < WALL {
            self.b = last;
        }
    }

    /// From the centre of its body to the other's core, and the distance at which they touch.
    pub(crate) fn offset_and_radii(
        &self,
        bodies: &impl Lookup,
        walls: &Arena<WallState>,
    ) -> (Wide, i64) {
        let body = &bodies[self.a];
        let (offset, radius) = match self.wall().map(|wall| &walls[wall]) {
            Some(wall) => (wall.nearest(body.center()).offset, wall.radius),
            None => (
                bodies[self.b].center() - body.center(),
                bodies[self.b].disc.radius,
            ),
        };
        (offset, (body.disc.radius + radius).into())
    }

    /// The second member if that is a body, and otherwise the first.
    pub(crate) const fn last_body(&self) -> u32 {
        if self.b < WALL { self.b } else { self.a }
    }

    /// Works out the pair's constants from its members.
    pub(crate) fn mix(&mut self, bodies: &impl Lookup, walls: &Arena<WallState>, rate: Rate) {
        let a = &bodies[self.a];
        let b = self.wall().is_none().then(|| &bodies[self.b]);
        let own = bodies.traits(self.a);
        let (collides, other) = match self.wall().map(|wall| &walls[wall]) {
            Some(wall) => (wall.stops(a), wall.surface),
            None => {
                let others = bodies.traits(self.b);
                (own.collides(others), others.surface)
            }
        };
        let is_solid = collides && !(a.pinned && b.is_none_or(|b| b.pinned));
        let surface = own.surface.against(other);
        self.flags = self.flags & Self::TOUCHING
            | (Self::COLLIDES * u32::from(collides))
            | (Self::SOLID * u32::from(is_solid))
            | (surface.restitution as u32 >> Self::LOW_BITS) << Self::FLAG_BITS
            | (surface.rolling_resistance as u32 >> 1) << 16;
        self.share = b.map_or(UNIT, |b| a.share_against(b));
        self.grip = surface.friction << 12 | surface.restitution & !Self::FRICTION;
        self.adhesion = if surface.adhesion == 0 {
            0
        } else {
            narrow(rate.acceleration_in(surface.adhesion.into()))
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bodies::Members;
    use crate::units::{from_q16, to_q16};
    use crate::{BodyDef, Fx, Vec2, limits};

    #[test]
    fn a_pair_gives_back_the_surface_that_it_packed() {
        let most = [
            limits::FRICTION,
            limits::RESTITUTION,
            limits::ROLLING_RESISTANCE,
        ]
        .map(|range| to_q16(*range.end()));
        for part in [0, 1, 333, 999, 1000] {
            let [friction, restitution, rolling] = most.map(|most| most * part / 1000);
            let mut def = BodyDef::new(Vec2::ZERO, Fx::from_num(5));
            def.material.friction = from_q16(friction);
            def.material.restitution = from_q16(restitution);
            def.material.rolling_resistance = from_q16(rolling);
            let (body, traits) = BodyState::new(&def, Rate::new(4)).unwrap();
            let bodies = Members {
                rows: vec![body; 2],
                traits: vec![traits; 2],
            };
            let mut pair = Pair::new(0, 1);
            pair.mix(&bodies, &Arena::default(), Rate::new(4));
            assert_eq!(
                (pair.friction(), pair.restitution()),
                (friction << 12, restitution)
            );
            assert_eq!(
                Pair::rolling_resistance(pair.flags as i32),
                rolling as u32 / 2
            );
            assert!(pair.is_solid() && !pair.is_touching());
        }
    }
}
