//! Solves the joints within the substeps: they pull before the bodies move, and relax afterwards.

mod chain;
mod graph;
mod link;

use std::ops::Range;

use super::rows::Rows;
use crate::arena::bytes_held;
use crate::state::State;
use crate::units::{Rate, Wide};
use crate::{BrokenJoint, JointId};
use chain::ChainSolver;
use graph::Graph;
use link::Link;

/// The joints of a step. The state is left alone until [`commit`](Self::commit), as a step may be redone.
#[derive(Default)]
pub(super) struct Joints {
    graph: Graph,
    /// Chain after chain.
    links: Vec<Link>,
    chains: Vec<Range<usize>>,
    /// The chains of the region being solved.
    in_region: Vec<Range<usize>>,
    solver: ChainSolver,
}

impl Joints {
    /// Takes in the joints that are awake and have an end that can move.
    pub(super) fn gather(&mut self, state: &State, rows: &Rows) {
        self.links.clear();
        self.chains.clear();
        if state.joints.count() == 0 {
            return;
        }
        profiling::scope!("gather joints");
        let awake = state
            .joints
            .iter()
            .filter(|(_, joint)| !state.bodies[joint.def.a.index()].asleep);
        let links = awake.map(|(slot, joint)| Link::new(slot, joint, state, rows.slots));
        self.graph.loose.clear();
        self.graph.loose.extend(
            links
                .filter(|link| link.ends.iter().any(|end| end.share != 0))
                .map(Some),
        );
        self.graph
            .sort(rows.slots, &mut self.links, &mut self.chains);
    }

    /// Turns to the rows' region, which is to be solved at this rate.
    pub(super) fn begin(&mut self, rate: Rate, rows: &Rows) {
        self.in_region.clear();
        for chain in &self.chains {
            let links = &mut self.links[chain.clone()];
            if links[0]
                .ends
                .iter()
                .any(|end| rows.region.contains(&end.row))
            {
                self.in_region.push(chain.clone());
                for link in links {
                    link.begin(rate);
                    link.measure(|_| Wide::ZERO);
                }
            }
        }
    }

    /// Gives the bodies each joint's impulse of the substep before.
    pub(super) fn warm_start(&mut self, rows: &mut Rows) {
        for index in self.in_region.iter().cloned().flatten() {
            self.links[index].warm_start(rows);
        }
    }

    pub(super) fn pull(&mut self, rate: Rate, rows: &mut Rows) {
        for chain in &self.in_region {
            let links = &mut self.links[chain.clone()];
            self.solver
                .solve(links, rows, &|link, rows| link.pulling(rate, rows));
            links.iter_mut().for_each(|link| link.damp_zigzag(rows));
        }
    }

    pub(super) fn relax(&mut self, rate: Rate, rows: &mut Rows) {
        for chain in &self.in_region {
            let links = &mut self.links[chain.clone()];
            links
                .iter_mut()
                .for_each(|link| link.measure(|row| Wide::of(rows.travels[row])));
            self.solver.solve(links, rows, &|link, _| link.relaxing());
            links.iter_mut().for_each(|link| link.end_substep(rate));
        }
    }

    /// Stores the loads, and removes and reports the joints that broke.
    pub(super) fn commit(&self, state: &mut State, broken: &mut Vec<BrokenJoint>) {
        for link in &self.links {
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
        broken.sort_unstable_by_key(|broken| broken.joint);
    }

    pub(super) fn memory_bytes(&self) -> usize {
        let chains =
            bytes_held(&self.links) + bytes_held(&self.chains) + bytes_held(&self.in_region);
        chains + self.graph.memory_bytes() + self.solver.memory_bytes()
    }
}
