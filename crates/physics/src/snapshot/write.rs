//! Writes the parts of a snapshot. [`super::read`] mirrors it.

use bytemuck::cast;

use super::{Part, flag};
use crate::arena::Arena;
use crate::body::BodyState;
use crate::state::State;
use crate::wall::WallState;
use crate::{Field, Fx, PairRule, Push, Region, Vec2};

pub(super) fn part(state: &State, part: Part, bytes: &mut Vec<u8>) {
    let mut out = Writer(bytes);
    match part {
        Part::Settings => {
            let settings = &state.settings;
            out.0.extend_from_slice(&state.steps.to_le_bytes());
            out.vector(settings.gravity);
            out.scalar(settings.damping);
            out.scalar(settings.impact_speed);
            out.counts([settings.substeps, settings.sleep.into()]);
        }
        Part::Bodies => out.bodies(&state.bodies),
        Part::Walls => out.arena(&state.walls, Writer::wall),
        Part::Forces => {
            out.arena(&state.fields, Writer::field);
            out.arena(&state.rules, Writer::rule);
            out.counts([state.near.len() as u32]);
            state
                .near
                .iter()
                .for_each(|near| out.counts([near.a, near.b, near.rule]));
        }
        Part::Contacts => {
            for pair in state.touching() {
                out.words([
                    pair.a as i32,
                    pair.b as i32,
                    pair.impulse[0],
                    pair.impulse[1],
                ]);
            }
        }
    }
}

struct Writer<'a>(&'a mut Vec<u8>);

impl Writer<'_> {
    fn words<const N: usize>(&mut self, words: [i32; N]) {
        self.0
            .extend_from_slice(words.map(i32::to_le_bytes).as_flattened());
    }

    fn counts<const N: usize>(&mut self, counts: [u32; N]) {
        self.words(counts.map(u32::cast_signed));
    }

    fn scalar(&mut self, value: Fx) {
        self.0.extend_from_slice(&value.to_le_bytes());
    }

    fn vector(&mut self, value: Vec2) {
        self.scalar(value.x);
        self.scalar(value.y);
    }

    fn arena<T>(&mut self, arena: &Arena<T>, write: impl Fn(&mut Self, &T)) {
        self.counts([arena.slots().len() as u32]);
        for slot in arena.slots() {
            self.counts([slot.generation, slot.value.is_some().into()]);
            slot.value.iter().for_each(|value| write(self, value));
        }
    }

    fn bodies(&mut self, bodies: &Arena<BodyState>) {
        self.counts([bodies.slots().len() as u32]);
        let mut last_traits = None;
        for slot in bodies.slots() {
            let Some(body) = &slot.value else {
                self.counts([slot.generation, 0]);
                continue;
            };
            let own_traits = last_traits.replace(&body.traits) != Some(&body.traits);
            let flags = flag::PRESENT
                | (flag::ASLEEP * u8::from(body.asleep))
                | (flag::PINNED * u8::from(body.pinned))
                | (flag::OWN_TRAITS * u8::from(own_traits));
            let header = i32::from_le_bytes([flags, body.still_steps, 0, 0]);
            let [x, y] = body.position;
            self.words([
                slot.generation.cast_signed(),
                header,
                x,
                y,
                body.radius,
                body.mass,
                body.angle,
            ]);
            if !body.asleep {
                self.words::<6>(cast([body.velocity, body.drift]));
            }
            if own_traits {
                self.words::<10>(cast(body.traits));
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
