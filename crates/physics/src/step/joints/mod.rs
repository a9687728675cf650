//! Solves the joints within the substeps: they pull before the bodies move, and relax afterwards.

mod chain;
mod graph;
mod link;

use std::ops::Range;

use super::rows::Rows;
use crate::arena::bytes_held;
use crate::bodies::Patch;
use crate::state::State;
use crate::units::{Rate, Wide};
use crate::{BrokenJoint, JointId};
use chain::ChainSolver;
use graph::Graph;
use link::Link;

/// The joints of a patch in a step. The state is left alone until [`commit`], as a step may be redone.
#[derive(Default)]
pub(super) struct Joints {
    graph: Graph,
    /// Chain after chain.
    links: Vec<Link>,
    chains: Vec<Range<usize>>,
    /// The row at each end of a joint that is awake, and whether the other end is a body too.
    pub ends: Vec<(u32, bool)>,
    solver: ChainSolver,
}

/// Hands each patch the joints that are awake and have an end that can move.
pub(super) fn gather(state: &mut State) {
    let State { bodies, joints, .. } = state;
    for Patch { work, .. } in &mut bodies.patches {
        work.joints.graph.loose.clear();
        work.joints.ends.clear();
    }
    for (slot, joint) in joints.iter() {
        let first = joint.def.a.index();
        if bodies[first].asleep {
            continue;
        }
        let link = Link::new(
            slot,
            joint,
            bodies,
            bodies.patches[bodies.home(first).patch()].bodies.len(),
        );
        let own = &mut bodies.patch_of(first).work.joints;
        let is_between_bodies = joint.def.pair().is_some();
        let ends = link.ends.iter().take(joint.def.slots().count());
        own.ends
            .extend(ends.map(|end| (end.row as u32, is_between_bodies)));
        if link.ends.iter().any(|end| end.share != 0) {
            own.graph.loose.push(Some(link));
        }
    }
}

/// Stores the loads, and removes and reports the joints that broke.
pub(super) fn commit(state: &mut State, broken: &mut Vec<BrokenJoint>) {
    for patch in 0..state.bodies.patches.len() {
        while let Some(link) = state.bodies.patches[patch].work.joints.links.pop() {
            state.joints[link.slot].load = link.load;
            if link.is_broken {
                let joint = JointId(state.joints.key(link.slot));
                broken.extend(
                    state
                        .remove_joint(joint)
                        .map(|def| BrokenJoint { joint, def }),
                );
            }
        }
    }
    broken.sort_unstable_by_key(|broken| broken.joint);
}

impl Joints {
    /// Sorts the joints that it was handed into chains, to be solved at this rate.
    pub(super) fn begin(&mut self, rate: Rate, rows: &Rows) {
        self.links.clear();
        self.chains.clear();
        if !self.graph.loose.is_empty() {
            profiling::scope!("sort joints");
            self.graph
                .sort(rows.blank, &mut self.links, &mut self.chains);
        }
        for link in &mut self.links {
            link.begin(rate);
            link.measure(|_| Wide::ZERO);
        }
    }

    /// Gives the bodies each joint's impulse of the substep before.
    pub(super) fn warm_start(&mut self, rows: &mut Rows) {
        self.links.iter_mut().for_each(|link| link.warm_start(rows));
    }

    pub(super) fn pull(&mut self, rate: Rate, rows: &mut Rows) {
        for chain in &self.chains {
            let links = &mut self.links[chain.clone()];
            self.solver
                .solve(links, rows, &|link, rows| link.pulling(rate, rows));
            links.iter_mut().for_each(|link| link.damp_zigzag(rows));
        }
    }

    pub(super) fn relax(&mut self, rate: Rate, rows: &mut Rows) {
        for chain in &self.chains {
            let links = &mut self.links[chain.clone()];
            links
                .iter_mut()
                .for_each(|link| link.measure(|row| Wide::of(rows.travels()[row])));
            self.solver.solve(links, rows, &|link, _| link.relaxing());
            links.iter_mut().for_each(|link| link.end_substep(rate));
        }
    }

    pub(super) fn memory_bytes(&self) -> usize {
        let chains = bytes_held(&self.links) + bytes_held(&self.chains) + bytes_held(&self.ends);
        chains + self.graph.memory_bytes() + self.solver.memory_bytes()
    }
}
