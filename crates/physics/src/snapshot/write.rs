//! Writes the parts of a snapshot. [`super::read`] mirrors it.

use bytemuck::cast;

use super::sink::Sink;
use super::{PACKED_BITS, Part, contact, flag};
use crate::arena::Arena;
use crate::bodies::Bodies;
use crate::pair::Lookup;
use crate::state::State;
use crate::wall::WallState;
use crate::{Field, Fx, Groups, PairRule, Push, Region, Vec2};

pub(super) fn part(state: &State, part: Part, bytes: &mut impl Sink) {
    let mut out = Writer(bytes);
    match part {
        Part::Settings => {
            let settings = &state.settings;
            out.0.put(&state.steps.to_le_bytes());
            out.vector(settings.gravity);
            out.scalar(settings.damping);
            out.scalar(settings.impact_speed);
            let slowing = Vec2::new(settings.angular_damping, settings.ground_friction);
            let is_slowing = slowing != Vec2::ZERO;
            out.counts([
                settings.substeps,
                u32::from(settings.sleep) | (flag::SLOWING * u32::from(is_slowing)),
            ]);
            if is_slowing {
                out.vector(slowing);
            }
        }
        Part::Bodies => out.bodies(&state.bodies),
        Part::Walls => out.arena(&state.walls, wall_flags, Writer::wall),
        Part::Forces => {
            out.arena(&state.fields, |_| 0, Writer::field);
            out.arena(&state.rules, |_| 0, Writer::rule);
            // A vacant slot counts too, since it decides later ids.
            let has_attachments = state.joints.slots().len() + state.sensors.slots().len() > 0;
            out.counts(
                [state.near.len() as u32 | (flag::ATTACHMENTS * u32::from(has_attachments))],
            );
            state
                .near
                .iter()
                .for_each(|near| out.counts([near.a, near.b, near.rule]));
            if has_attachments {
                out.attachments(state);
            }
        }
        Part::Contacts => out.contacts(&state.bodies),
    }
}

fn wall_flags(wall: &WallState) -> u32 {
    flag::WALL_GROUPS * u32::from(wall.collides_with != Groups::ALL)
}

pub(super) struct Writer<'a, S>(&'a mut S);

impl<S: Sink> Writer<'_, S> {
    fn words<const N: usize>(&mut self, words: [i32; N]) {
        self.0.put(words.map(i32::to_le_bytes).as_flattened());
    }

    pub(super) fn counts<const N: usize>(&mut self, counts: [u32; N]) {
        self.words(counts.map(u32::cast_signed));
    }

    pub(super) fn scalar(&mut self, value: Fx) {
        self.0.put(&value.to_le_bytes());
    }

    pub(super) fn vector(&mut self, value: Vec2) {
        self.scalar(value.x);
        self.scalar(value.y);
    }

    pub(super) fn arena<T>(
        &mut self,
        arena: &Arena<T>,
        flags: impl Fn(&T) -> u32,
        write: impl Fn(&mut Self, &T),
    ) {
        self.counts([arena.slots().len() as u32]);
        for slot in arena.slots() {
            self.counts([
                slot.generation,
                slot.value.as_ref().map_or(0, |value| 1 | flags(value)),
            ]);
            slot.value.iter().for_each(|value| write(self, value));
        }
    }

    fn packed(&mut self, parts: [i32; 3]) {
        let field = |part: i32| u64::from(part.cast_unsigned()) & ((1 << PACKED_BITS) - 1);
        let bits = parts
            .iter()
            .rev()
            .fold(0, |bits, &part| bits << PACKED_BITS | field(part));
        self.0.put(&bits.to_le_bytes());
    }

    fn contacts(&mut self, bodies: &Bodies) {
        let mut last = 0;
        bodies.touching().for_each(|pair| {
            let skip = (pair.a - std::mem::replace(&mut last, pair.a)).min(contact::FAR);
            let other = pair.wall().map_or(pair.b, |wall| contact::WALL | wall);
            let members = skip << contact::SKIP_SHIFT | other;
            self.words([members.cast_signed(), pair.impulse[0], pair.impulse[1]]);
            if skip == contact::FAR {
                self.counts([pair.a]);
            }
        });
    }

    fn bodies(&mut self, bodies: &Bodies) {
        let is_cut = bodies.patches.len() > 1;
        self.counts([bodies.slot_count() as u32 | (flag::PATCHES * u32::from(is_cut))]);
        let mut last_traits = None;
        for body in bodies.all() {
            let (disc, generation) = (&body.disc, bodies.key(body.slot).generation);
            let (is_present, is_awake) = (!body.is_vacant(), !body.asleep);
            let traits = bodies.traits(body.slot);
            let own_traits = is_present && last_traits.replace(traits) != Some(traits);
            let own_slowing = own_traits && traits.angular_damping | traits.ground_friction != 0;
            let fits = |part: &i32| part.abs() < 1 << (PACKED_BITS - 1);
            let is_slow = is_awake && disc.velocity.iter().all(fits);
            let drifts = body.drift != [0; 3];
            let flags = (flag::PRESENT * u8::from(is_present))
                | (flag::ASLEEP * u8::from(body.asleep))
                | (flag::PINNED * u8::from(body.pinned))
                | (flag::OWN_TRAITS * u8::from(own_traits))
                | (flag::OWN_SLOWING * u8::from(own_slowing))
                | (flag::SLOW * u8::from(is_slow))
                | (flag::DRIFTS * u8::from(drifts))
                | (flag::REUSED * u8::from(generation != 0));
            self.0.put(&[
                flags,
                body.still_steps,
                body.gaining_steps,
                body.depth as u8,
            ]);
            if is_cut {
                self.0.put(&[bodies.home(body.slot).patch() as u8]);
            }
            if generation != 0 {
                self.counts([generation]);
            }
            if !is_present {
                continue;
            }
            let [x, y] = disc.position;
            self.words([x, y, disc.radius, body.mass, disc.angle]);
            if is_slow {
                self.packed(disc.velocity);
            } else if is_awake {
                self.words(disc.velocity);
            }
            if drifts {
                self.packed(body.drift);
            }
            if own_traits {
                let [common @ .., angular_damping, ground_friction]: [i32; 12] = cast(*traits);
                self.words(common);
                if own_slowing {
                    self.words([angular_damping, ground_friction]);
                }
            }
        }
    }

    fn wall(&mut self, wall: &WallState) {
        wall.ends
            .iter()
            .chain(&wall.targets)
            .for_each(|point| self.words(point.narrow()));
        self.words([wall.radius]);
        self.words::<4>(cast(wall.surface));
        if wall_flags(wall) != 0 {
            self.counts([wall.collides_with.0]);
        }
    }

    fn field(&mut self, field: &Field) {
        let (push, vector, scalar) = match field.push {
            Push::Acceleration(acceleration) => (0, acceleration, Fx::ZERO),
            Push::Force(force) => (1, force, Fx::ZERO),
            Push::Radial {
                center,
                acceleration,
            } => (2, center, acceleration),
            Push::Vortex {
                center,
                acceleration,
            } => (3, center, acceleration),
            Push::Drag(drag) => (4, Vec2::ZERO, drag),
        };
        let (region, first, second) = match field.region {
            Region::Everywhere => (0, Vec2::ZERO, Vec2::ZERO),
            Region::Circle { center, radius } => (1, center, Vec2::new(radius, Fx::ZERO)),
            Region::Rect { min, max } => (2, min, max),
        };
        self.counts([push, region, field.groups.0]);
        self.scalar(scalar);
        [vector, first, second]
            .into_iter()
            .for_each(|vector| self.vector(vector));
    }

    fn rule(&mut self, rule: &PairRule) {
        self.counts([rule.a.0, rule.b.0, rule.report.into()]);
        self.scalar(rule.range);
        self.scalar(rule.attraction);
    }
}
