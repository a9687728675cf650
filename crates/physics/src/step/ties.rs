//! Tells each patch which of its bodies act on each other from afar.

use crate::arena::bytes_held;
use crate::bodies::Patch;
use crate::pair::{Pair, pair_key};
use crate::state::State;

/// Pairs of rows.
#[derive(Default)]
pub(super) struct Ties {
    /// By a joint or by attraction.
    pub links: Vec<(u32, u32)>,
    /// The keys of those whose contact a joint replaces.
    joined: Vec<u64>,
}

impl Ties {
    pub(super) fn disable_joined_pairs(&self, pairs: &mut [Pair]) {
        for key in &self.joined {
            if let Ok(index) = pairs.binary_search_by_key(key, Pair::key) {
                pairs[index].disable();
            }
        }
    }

    pub(super) fn memory_bytes(&self) -> usize {
        bytes_held(&self.links) + bytes_held(&self.joined)
    }
}

/// Gives each patch its ties. Fails with the slots of any joints that span two patches.
pub(super) fn tie(state: &mut State) -> Result<(), Vec<(u32, u32)>> {
    let State {
        bodies,
        joints,
        near,
        rules,
        ..
    } = state;
    for Patch { work, .. } in &mut bodies.patches {
        work.ties.links.clear();
        work.ties.joined.clear();
    }
    let joined = joints
        .iter()
        .filter_map(|(_, joint)| Some((joint.def.pair()?, Some(&joint.def))));
    let attracted = near.iter().filter(|near| rules[near.rule].attraction != 0);
    let mut spans = Vec::new();
    for ((a, b), joint) in joined.chain(attracted.map(|near| ((near.a, near.b), None))) {
        let (first, second) = (bodies.home(a), bodies.home(b));
        if first.patch() == second.patch() {
            let replaces_contact = joint.is_some_and(|joint| joint.replaces_contact(bodies));
            let ties = &mut bodies.patches[first.patch()].work.ties;
            ties.links.push((first.row(), second.row()));
            if replaces_contact {
                ties.joined.push(pair_key(first.row(), second.row()));
            }
        } else if joint.is_some() {
            spans.push((a, b));
        }
    }
    if spans.is_empty() { Ok(()) } else { Err(spans) }
}
