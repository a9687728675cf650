//! Adding, changing, reading and removing joints.

use super::World;
use crate::joint::JointState;
use crate::{BrokenJoint, Fx, JointDef, JointId, Result, limits};

/// # Joints
///
/// These fail as the calls for bodies do, and with [`Error::SameBody`](crate::Error::SameBody) for a
/// joint from a body to itself. Each change wakes the joint's bodies. Removing a body removes its joints.
impl World {
    /// Adds a joint. If its ends are not at its length they are brought there at a bounded speed.
    pub fn add_joint(&mut self, def: &JointDef) -> Result<JointId> {
        def.check(&self.state.bodies)?;
        let joint = JointState { def: *def, load: 0 };
        let key = self
            .state
            .joints
            .insert(joint, "joints", limits::MAX_JOINTS)?;
        self.disturb_ends(def);
        Ok(JointId(key))
    }

    /// Replaces a joint, as to wind in a rope or to move its anchor.
    pub fn set_joint(&mut self, id: JointId, def: &JointDef) -> Result<()> {
        def.check(&self.state.bodies)?;
        let before = std::mem::replace(&mut self.state.joints.get_mut(id.0)?.def, *def);
        if before != *def {
            self.disturb_ends(&before);
            self.disturb_ends(def);
        }
        Ok(())
    }

    /// Removes a joint.
    pub fn remove_joint(&mut self, id: JointId) -> Result<()> {
        self.state.remove_joint(id)?;
        self.is_settled = false;
        Ok(())
    }

    /// A joint, unless it has broken or been removed.
    pub fn joint(&self, id: JointId) -> Option<JointDef> {
        self.state.joints.get(id.0).map(|joint| joint.def)
    }

    /// Every joint, in slot order.
    pub fn joints(&self) -> impl Iterator<Item = (JointId, JointDef)> {
        let joints = &self.state.joints;
        joints
            .iter()
            .map(|(slot, joint)| (JointId(joints.key(slot)), joint.def))
    }

    /// How hard a joint pulled as the last step ended, in mass × pixels a second squared. Below 0 it pushed.
    pub fn joint_tension(&self, id: JointId) -> Option<Fx> {
        Some(self.state.joints.get(id.0)?.tension(&self.state.bodies))
    }

    /// The joints that broke in the last step, by slot. They are gone from the world.
    pub fn broken_joints(&self) -> &[BrokenJoint] {
        &self.report.broken_joints
    }

    fn disturb_ends(&mut self, def: &JointDef) {
        self.state.disturb_ends(def);
        self.is_settled = false;
    }

    /// Removes the joints of a body that is about to go.
    pub(super) fn remove_joints_of(&mut self, body: u32) {
        for slot in 0..self.state.joints.slots().len() as u32 {
            let joints = &self.state.joints;
            if joints
                .at(slot)
                .is_some_and(|joint| joint.def.slots().any(|end| end == body))
            {
                // The id was just read, so it cannot be stale.
                _ = self.remove_joint(JointId(joints.key(slot)));
            }
        }
    }
}
