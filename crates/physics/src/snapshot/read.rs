//! Reads the parts of a snapshot, and checks every value that the solver relies on.

use std::ops::RangeInclusive;

use bytemuck::cast;

use super::{PACKED_BITS, Version, contact, flag};
use crate::arena::{Arena, Slot};
use crate::body::{BodyState, Depth, Disc, Traits};
use crate::material::Surface;
use crate::pair::{Pair, WALL, key_members};
use crate::pair_rule::NearPair;
use crate::state::State;
use crate::step::{MAX_DRIFT, MAX_FRICTION_IMPULSE, MAX_IMPULSE};
use crate::units::{Wide, from_q16};
use crate::wall::WallState;
use crate::{
    BodyDef, Error, Field, Fx, Groups, PairRule, Push, Region, Result, Settings, Vec2, WallDef,
    limits,
};

/// Overwrites `state`, which after an error is in no usable condition.
pub(super) fn state(bytes: &[u8], version: Version, state: &mut State) -> Result<()> {
    read_parts(&mut Reader(bytes), version, state).map_err(|error| match error {
        Error::OutOfRange { .. } => Error::BadSnapshot {
            reason: "it holds a value that is out of range",
        },
        other => other,
    })
}

fn read_parts(input: &mut Reader<'_>, version: Version, state: &mut State) -> Result<()> {
    state.steps = u64::from_le_bytes(input.bytes()?);
    state.settings = input.settings()?;
    input.bodies(version, state)?;
    input.arena(&mut state.walls, limits::MAX_WALLS, Reader::wall)?;
    input.arena(&mut state.fields, limits::MAX_FIELDS, |input, _| {
        input.field()
    })?;
    input.arena(&mut state.rules, limits::MAX_PAIR_RULES, |input, _| {
        input.rule()
    })?;
    let [count] = input.counts()?;
    input.near_pairs(count & !flag::ATTACHMENTS, state)?;
    state.joints.reset(0);
    state.sensors.reset(0);
    state.sensed.clear();
    if count & flag::ATTACHMENTS != 0 {
        input.attachments(state)?;
    }
    input.touching_pairs(version, state)
}

pub(super) fn require(holds: bool, reason: &'static str) -> Result<()> {
    if holds {
        Ok(())
    } else {
        Err(Error::BadSnapshot { reason })
    }
}

fn within(bits: i32, range: RangeInclusive<Fx>) -> bool {
    range.contains(&from_q16(bits))
}

pub(super) struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    #[inline]
    fn bytes<const N: usize>(&mut self) -> Result<[u8; N]> {
        let (bytes, rest) = self.0.split_first_chunk().ok_or(Error::BadSnapshot {
            reason: "it is cut short",
        })?;
        self.0 = rest;
        Ok(*bytes)
    }

    #[inline]
    fn words<const N: usize>(&mut self) -> Result<[i32; N]> {
        let (bytes, rest) = self.0.split_at_checked(4 * N).ok_or(Error::BadSnapshot {
            reason: "it is cut short",
        })?;
        self.0 = rest;
        let (words, _) = bytes.as_chunks();
        Ok(std::array::from_fn(|at| i32::from_le_bytes(words[at])))
    }

    #[inline]
    pub(super) fn counts<const N: usize>(&mut self) -> Result<[u32; N]> {
        Ok(self.words()?.map(i32::cast_unsigned))
    }

    pub(super) fn scalar(&mut self) -> Result<Fx> {
        self.bytes().map(Fx::from_le_bytes)
    }

    pub(super) fn vector(&mut self) -> Result<Vec2> {
        Ok(Vec2::new(self.scalar()?, self.scalar()?))
    }

    /// A count of items that each take at least `size` bytes, so that it is safe to allocate for.
    pub(super) fn length(&mut self, most: u32, size: usize) -> Result<usize> {
        let [count] = self.counts()?;
        self.bounded(count, most, size)
    }

    fn bounded(&self, count: u32, most: u32, size: usize) -> Result<usize> {
        require(
            count <= most && count as usize <= self.0.len() / size,
            "it counts more than it holds",
        )?;
        Ok(count as usize)
    }

    fn settings(&mut self) -> Result<Settings> {
        let (gravity, damping, impact_speed) = (self.vector()?, self.scalar()?, self.scalar()?);
        let [substeps, flags] = self.counts()?;
        let slowing = if flags & flag::SLOWING == 0 {
            Vec2::ZERO
        } else {
            self.vector()?
        };
        let settings = Settings {
            gravity,
            damping,
            substeps,
            sleep: flags & 1 != 0,
            impact_speed,
            angular_damping: slowing.x,
            ground_friction: slowing.y,
        };
        settings.check().map(|()| settings)
    }

    pub(super) fn arena<T>(
        &mut self,
        arena: &mut Arena<T>,
        most: u32,
        mut read: impl FnMut(&mut Self, u32) -> Result<T>,
    ) -> Result<()> {
        let count = self.length(most, 8)?;
        arena.reset(count);
        for _ in 0..count {
            let [generation, header] = self.counts()?;
            arena.push(Slot {
                generation,
                value: if header == 0 {
                    None
                } else {
                    Some(read(self, header)?)
                },
            });
        }
        Ok(())
    }

    #[inline]
    fn packed(&mut self) -> Result<[i32; 3]> {
        let bits = i64::from_le_bytes(self.bytes()?);
        Ok([1, 2, 3].map(|end| (bits << (64 - end * PACKED_BITS) >> (64 - PACKED_BITS)) as i32))
    }

    fn bodies(&mut self, version: Version, state: &mut State) -> Result<()> {
        let [count] = self.counts()?;
        let is_cut = count & flag::PATCHES != 0;
        let count = self.bounded(count & !flag::PATCHES, limits::MAX_BODIES, 4)?;
        let (mut last_traits, max_speed) = (None, state.settings.rate().max_speed());
        state.bodies.reset(count);
        for _ in 0..count {
            let [mut generation] = if version == Version::First {
                self.counts()?
            } else {
                [0]
            };
            let header: [u8; 4] = self.bytes()?;
            let [patch] = if is_cut { self.bytes()? } else { [0] };
            if header[0] & flag::REUSED != 0 {
                [generation] = self.counts()?;
            }
            let (body, traits) = if header[0] & flag::PRESENT == 0 {
                (BodyState::VACANT, bytemuck::zeroed())
            } else {
                self.body(header, version, &mut last_traits, max_speed)?
            };
            state.bodies.push(generation, patch, body, traits);
        }
        state.bodies.drop_spare_patches();
        Ok(())
    }

    #[inline]
    fn body(
        &mut self,
        [flags, still_steps, gaining_steps, depth]: [u8; 4],
        version: Version,
        last_traits: &mut Option<Traits>,
        max_speed: i64,
    ) -> Result<(BodyState, Traits)> {
        let (asleep, pinned) = (flags & flag::ASLEEP != 0, flags & flag::PINNED != 0);
        let [x, y, radius, mass, angle] = self.words()?;
        let (mut velocity, mut drift) = ([0; 3], [0; 3]);
        if !asleep {
            velocity = if flags & flag::SLOW == 0 {
                self.words()?
            } else {
                self.packed()?
            };
            if version == Version::First {
                drift = self.words()?;
            } else if flags & flag::DRIFTS != 0 {
                drift = self.packed()?;
            }
        }
        if flags & flag::OWN_TRAITS != 0 {
            let mut def = BodyDef::new(Vec2::ZERO, Fx::ZERO);
            let mut words = [0; 12];
            words[..10].copy_from_slice(&self.words::<10>()?);
            if flags & flag::OWN_SLOWING != 0 {
                [words[10], words[11]] = self.words()?;
            }
            cast::<_, Traits>(words).describe(&mut def);
            *last_traits = Some(Traits::new(&def)?);
        }
        let traits = last_traits.ok_or(Error::BadSnapshot {
            reason: "its first body has no material",
        })?;
        let at_most =
            |parts: [i32; 3], most: i64| parts.iter().all(|&part| i64::from(part).abs() <= most);
        let is_placed = within(x, limits::POSITION) && within(y, limits::POSITION);
        let is_sized = within(radius, limits::RADIUS) && within(mass, limits::MASS);
        let is_slow = at_most(velocity, if pinned { 0 } else { max_speed })
            && at_most(drift, MAX_DRIFT.into());
        require(
            is_placed && is_sized && is_slow && usize::from(depth) < Depth::ALL.len(),
            "it holds a body that is out of range",
        )?;
        let mut body = BodyState {
            disc: Disc {
                position: [x, y],
                radius,
                turn_rate: 0,
                velocity,
                angle,
            },
            mass,
            drift,
            still_steps,
            gaining_steps,
            depth: Depth::ALL[usize::from(depth)],
            asleep,
            pinned,
            ..BodyState::VACANT
        };
        body.derive(&traits);
        Ok((body, traits))
    }

    fn wall(&mut self, header: u32) -> Result<WallState> {
        let [a, b, a_target, b_target] =
            cast::<_, [[i32; 2]; 4]>(self.words::<8>()?).map(|point| Wide::of(point).to_vec2(16));
        let [radius] = self.words()?;
        let material = cast::<_, Surface>(self.words::<4>()?).material();
        let [groups] = if header & flag::WALL_GROUPS == 0 {
            [Groups::ALL.0]
        } else {
            self.counts()?
        };
        let wall = WallState::new(&WallDef {
            a,
            b,
            radius: from_q16(radius),
            material,
            collides_with: Groups(groups),
        })?;
        Ok(WallState {
            targets: WallState::checked_ends(a_target, b_target)?,
            ..wall
        })
    }

    fn field(&mut self) -> Result<Field> {
        let unknown = Error::BadSnapshot {
            reason: "it holds a field of an unknown kind",
        };
        let [push, region, groups] = self.counts()?;
        let (scalar, vector, first, second) = (
            self.scalar()?,
            self.vector()?,
            self.vector()?,
            self.vector()?,
        );
        let push = match push {
            0 => Push::Acceleration(vector),
            1 => Push::Force(vector),
            2 => Push::Radial {
                center: vector,
                acceleration: scalar,
            },
            3 => Push::Vortex {
                center: vector,
                acceleration: scalar,
            },
            4 => Push::Drag(scalar),
            _ => return Err(unknown),
        };
        let region = match region {
            0 => Region::Everywhere,
            1 => Region::Circle {
                center: first,
                radius: second.x,
            },
            2 => Region::Rect {
                min: first,
                max: second,
            },
            _ => return Err(unknown),
        };
        let field = Field {
            push,
            region,
            groups: Groups(groups),
        };
        field.check().map(|()| field)
    }

    fn rule(&mut self) -> Result<PairRule> {
        let [a, b, report] = self.counts()?;
        let rule = PairRule {
            a: Groups(a),
            b: Groups(b),
            range: self.scalar()?,
            attraction: self.scalar()?,
            report: report != 0,
        };
        rule.check().map(|()| rule)
    }

    fn near_pairs(&mut self, count: u32, state: &mut State) -> Result<()> {
        state.near.clear();
        for _ in 0..count {
            let [a, b, rule] = self.counts()?;
            let near = NearPair { a, b, rule };
            let exists = state
                .bodies
                .at(a)
                .and(state.bodies.at(b))
                .and(state.rules.at(rule))
                .is_some();
            require(
                exists && a < b && state.near.last() < Some(&near),
                "it holds a near pair that cannot be",
            )?;
            state.near.push(near);
        }
        Ok(())
    }

    /// A contact's members and impulses, given the slot of the last one's body.
    #[inline]
    fn contact(&mut self, version: Version, last: u32) -> Result<([u32; 2], [i32; 2])> {
        if version == Version::First {
            return Ok((self.counts()?, self.words()?));
        }
        let ([members], impulse) = (self.counts()?, self.words()?);
        let [a] = match members >> contact::SKIP_SHIFT {
            contact::FAR => self.counts()?,
            skip => [last + skip],
        };
        let wall = WALL * u32::from(members & contact::WALL != 0);
        Ok(([a, wall | (members % contact::WALL)], impulse))
    }

    /// These take up the rest of the bytes.
    fn touching_pairs(&mut self, version: Version, state: &mut State) -> Result<()> {
        let mut last_key = 0;
        while !self.0.is_empty() {
            let ([a, b], [normal_impulse, tangent_impulse]) =
                self.contact(version, key_members(last_key).0)?;
            let mut pair = Pair::new(a, b);
            pair.set_contact(true, [normal_impulse, tangent_impulse]);
            let other_exists = match pair.wall() {
                Some(wall) => state.walls.at(wall).is_some(),
                None => pair.a < pair.b && state.bodies.at(pair.b).is_some(),
            };
            let is_in_order = std::mem::replace(&mut last_key, pair.key()) < pair.key();
            // No adhesion pulls with more than a pixel a substep.
            let is_bounded = (-(1 << 20)..=MAX_IMPULSE).contains(&normal_impulse)
                && (-MAX_FRICTION_IMPULSE..=MAX_FRICTION_IMPULSE).contains(&tangent_impulse);
            let can_be =
                state.bodies.at(pair.a).is_some() && other_exists && is_in_order && is_bounded;
            require(can_be, "it holds a contact that cannot be")?;
            state.bodies.push_pair(pair);
        }
        Ok(())
    }
}
