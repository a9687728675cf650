//! Everything that decides a world's future, and so everything that a snapshot holds.

use crate::arena::{Arena, bytes_held};
use crate::bodies::{Bodies, Patch};
use crate::joint::JointState;
use crate::pair::Pair;
use crate::pair_rule::NearPair;
use crate::reuse::clone_by_field;
use crate::sensor::Sensed;
use crate::wall::WallState;
use crate::{
    BodyId, Collider, Field, JointDef, JointId, PairRule, Result, Sensor, Settings, WallId,
};

#[derive(Debug, Default)]
pub(crate) struct State {
    pub settings: Settings,
    pub steps: u64,
    pub bodies: Bodies,
    pub walls: Arena<WallState>,
    pub fields: Arena<Field>,
    pub rules: Arena<PairRule>,
    /// Sorted.
    pub near: Vec<NearPair>,
    pub joints: Arena<JointState>,
    pub sensors: Arena<Sensor>,
    /// Sorted.
    pub sensed: Vec<Sensed>,
}

clone_by_field!(State {
    settings,
    steps,
    bodies,
    walls,
    fields,
    rules,
    near,
    joints,
    sensors,
    sensed
});

impl State {
    pub(crate) fn body_id(&self, slot: u32) -> BodyId {
        BodyId(self.bodies.key(slot))
    }

    /// The members of a pair that is named by slot, as the public knows them.
    pub(crate) fn members(&self, pair: &Pair) -> (BodyId, Collider) {
        let other = match pair.wall() {
            Some(wall) => Collider::Wall(WallId(self.walls.key(wall))),
            None => Collider::Body(self.body_id(pair.b)),
        };
        (self.body_id(pair.a), other)
    }

    /// The pairs of bodies that pull or push each other from afar.
    pub(crate) fn attracted(&self) -> impl Iterator<Item = (u32, u32)> {
        self.near
            .iter()
            .filter(|near| self.rules[near.rule].attraction != 0)
            .map(|near| (near.a, near.b))
    }

    /// The pairs of bodies that a joint holds together, lower slot first.
    pub(crate) fn joined(&self) -> impl Iterator<Item = (u32, u32)> {
        self.joints.iter().filter_map(|(_, joint)| joint.def.pair())
    }

    /// Removes a joint and wakes its bodies.
    pub(crate) fn remove_joint(&mut self, id: JointId) -> Result<JointDef> {
        let def = self.joints.remove(id.0)?.def;
        self.disturb_ends(&def);
        Ok(def)
    }

    pub(crate) fn disturb_ends(&mut self, def: &JointDef) {
        for slot in def.slots() {
            self.bodies[slot].wake();
            self.bodies.mix_again(slot);
        }
    }

    pub(crate) fn any_wall_moves(&self) -> bool {
        self.walls.iter().any(|(_, wall)| wall.is_moving())
    }

    pub(crate) fn all_asleep(&self) -> bool {
        self.bodies.patches.iter().all(Patch::all_asleep)
    }

    pub(crate) fn memory_bytes(&self) -> usize {
        let arenas =
            self.bodies.memory_bytes() + self.walls.memory_bytes() + self.fields.memory_bytes();
        let attachments =
            self.joints.memory_bytes() + self.sensors.memory_bytes() + bytes_held(&self.sensed);
        arenas + attachments + self.rules.memory_bytes() + bytes_held(&self.near)
    }
}
