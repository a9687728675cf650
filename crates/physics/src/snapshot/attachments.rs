//! Writes and reads the joints and the sensors.

use super::read::{Reader, require};
use super::sink::Sink;
use super::write::Writer;
use crate::bodies::Bodies;
use crate::joint::JointState;
use crate::sensor::Sensed;
use crate::state::State;
use crate::{Anchor, BodyId, Error, Fx, Groups, JointDef, JointKind, Result, Sensor, Vec2, limits};

/// Stands for the slot of a joint's second body when it ends at a point.
const NO_BODY: u32 = u32::MAX;

impl<S: Sink> Writer<'_, S> {
    pub(super) fn attachments(&mut self, state: &State) {
        self.arena(&state.joints, |_| 0, Self::joint);
        self.arena(&state.sensors, |_| 0, Self::sensor);
        self.counts([state.sensed.len() as u32]);
        state
            .sensed
            .iter()
            .for_each(|sensed| self.counts([sensed.sensor, sensed.body]));
    }

    fn joint(&mut self, JointState { def, load }: &JointState) {
        let (b, point) = match def.b {
            Anchor::Body(b) => (b.index(), Vec2::ZERO),
            Anchor::Point(point) => (NO_BODY, point),
        };
        let (kind, spring) = match def.kind {
            JointKind::Rigid => (0, Vec2::ZERO),
            JointKind::Rope => (1, Vec2::ZERO),
            JointKind::Spring {
                frequency,
                damping_ratio,
            } => (2, Vec2::new(frequency, damping_ratio)),
        };
        self.counts([def.a.index(), b, kind, def.break_force.is_some().into()]);
        self.vector(point);
        self.vector(spring);
        self.scalar(def.length);
        self.scalar(def.break_force.unwrap_or_default());
        self.scalar(Fx::from_bits(*load));
    }

    fn sensor(&mut self, sensor: &Sensor) {
        self.vector(sensor.a);
        self.vector(sensor.b);
        self.scalar(sensor.radius);
        self.counts([sensor.groups.0]);
    }
}

impl Reader<'_> {
    pub(super) fn attachments(&mut self, state: &mut State) -> Result<()> {
        self.arena(&mut state.joints, limits::MAX_JOINTS, |input, _| {
            input.joint(&state.bodies)
        })?;
        self.arena(&mut state.sensors, limits::MAX_SENSORS, |input, _| {
            input.sensor()
        })?;
        for _ in 0..self.length(u32::MAX, 8)? {
            let [sensor, body] = self.counts()?;
            let sensed = Sensed { sensor, body };
            let exists = state.sensors.at(sensor).is_some() && state.bodies.at(body).is_some();
            require(
                exists && state.sensed.last() < Some(&sensed),
                "it holds a sensed body that cannot be",
            )?;
            state.sensed.push(sensed);
        }
        Ok(())
    }

    fn joint(&mut self, bodies: &Bodies) -> Result<JointState> {
        const IMPOSSIBLE: Error = Error::BadSnapshot {
            reason: "it holds a joint that cannot be",
        };
        let id = |slot: u32| {
            bodies
                .at(slot)
                .map(|_| BodyId(bodies.key(slot)))
                .ok_or(IMPOSSIBLE)
        };
        let [a, b, kind, can_break] = self.counts()?;
        let (point, spring) = (self.vector()?, self.vector()?);
        let (length, break_force, load) =
            (self.scalar()?, self.scalar()?, self.scalar()?.to_bits());
        let def = JointDef {
            a: id(a)?,
            b: if b == NO_BODY {
                Anchor::Point(point)
            } else {
                Anchor::Body(id(b)?)
            },
            length,
            kind: match kind {
                0 => JointKind::Rigid,
                1 => JointKind::Rope,
                2 => JointKind::Spring {
                    frequency: spring.x,
                    damping_ratio: spring.y,
                },
                _ => return Err(IMPOSSIBLE),
            },
            break_force: (can_break != 0).then_some(break_force),
        };
        let can_be =
            def.check(bodies).is_ok() && load.unsigned_abs() <= JointState::MAX_LOAD as u64;
        can_be.then_some(JointState { def, load }).ok_or(IMPOSSIBLE)
    }

    fn sensor(&mut self) -> Result<Sensor> {
        let (a, b, radius, [groups]) = (
            self.vector()?,
            self.vector()?,
            self.scalar()?,
            self.counts()?,
        );
        let sensor = Sensor {
            a,
            b,
            radius,
            groups: Groups(groups),
        };
        sensor.check().map(|()| sensor)
    }
}
