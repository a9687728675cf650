//! What a step reports, gathered from its patches and seams.

use super::borders::Borders;
use super::bounce::Landed;
use super::buffers::make_room;
use super::touches::keep_unsolved;
use crate::arena::bytes_held;
use crate::bodies::Patch;
use crate::pair::{Pair, WALL};
use crate::reuse::clone_by_field;
use crate::state::State;
use crate::units::Wide;
use crate::{
    BodyId, BrokenJoint, Collider, ContactEvent, Impact, ProximityEvent, SensorEvent, StepStats,
};

/// What the last step reported.
#[derive(Debug, Default)]
pub(crate) struct Report {
    pub impacts: Vec<Impact>,
    pub contact_events: Vec<ContactEvent>,
    pub proximity_events: Vec<ProximityEvent>,
    pub sensor_events: Vec<SensorEvent>,
    pub broken_joints: Vec<BrokenJoint>,
    pub stats: StepStats,
}

clone_by_field!(Report {
    impacts,
    contact_events,
    proximity_events,
    sensor_events,
    broken_joints,
    stats
});

impl Report {
    pub(crate) fn clear(&mut self) {
        self.impacts.clear();
        self.contact_events.clear();
        self.proximity_events.clear();
        self.sensor_events.clear();
        self.broken_joints.clear();
        self.stats = StepStats::default();
    }

    /// Call once the bodies and the walls have moved. It also brings the bridges, and the pairs that
    /// were not solved, up to date.
    pub(super) fn collect(&mut self, state: &mut State, borders: &Borders) {
        profiling::scope!("report");
        for patch in 0..state.bodies.patches.len() {
            self.collect_patch(state, patch);
            self.collect_seam(state, patch);
        }
        for &index in &borders.inert {
            let mut pair = state.bodies.bridges[index as usize];
            if keep_unsolved(&mut pair, &state.bodies, &state.walls) {
                self.add_change(state, &pair);
            }
            state.bodies.bridges[index as usize] = pair;
        }
        self.stats.pairs += state.bodies.bridges.len() as u32;
        self.stats.contacts += borders.contacts() as u32;
        self.stats.patches = state.bodies.patches.len() as u32;
        self.stats.impacts = self.impacts.len() as u32;
        self.contact_events
            .sort_unstable_by_key(|event| order(event.body, event.other));
        self.impacts
            .sort_unstable_by_key(|impact| order(impact.body, impact.other));
    }

    fn collect_patch(&mut self, state: &mut State, at: usize) {
        let Patch {
            bodies,
            pairs,
            work,
            ..
        } = &mut state.bodies.patches[at];
        self.stats.pairs += pairs.len() as u32;
        self.stats.pair_searches += std::mem::take(&mut work.searches);
        if !work.activity.any_awake() {
            return;
        }
        self.stats.awake_bodies += work.activity.awake;
        self.stats.contacts += work.selected.solid.len() as u32;
        self.stats.batches += work.batches.colouring.batches();
        for &index in work.selected.inert.iter().chain(&work.batches.left_out) {
            if keep_unsolved(&mut pairs[index as usize], bodies, &state.walls) {
                work.touches.changed.push(index);
            }
        }
        let patch = &state.bodies.patches[at];
        let pair = |index: u32| patch.by_slot(patch.pairs[index as usize]);
        for &index in &patch.work.touches.changed {
            self.add_change(state, &pair(index));
        }
        for landed in &patch.work.impacts.landed {
            self.add_impact(state, &pair(landed.pair), landed);
        }
    }

    fn collect_seam(&mut self, state: &mut State, at: usize) {
        let seam = &mut state.bodies.patches[at].work.seam;
        let Some(seam) = seam.take_if(|seam| !seam.is_empty()) else {
            return;
        };
        self.stats.batches += seam.batches.colouring.batches();
        let pair = |index: u32| seam.by_slot(index);
        for (index, bridge) in (0..).zip(seam.bridges()) {
            state.bodies.bridges[bridge as usize] = pair(index);
        }
        for &index in &seam.touches.changed {
            self.add_change(state, &pair(index));
        }
        for landed in &seam.impacts.landed {
            self.add_impact(state, &pair(landed.pair), landed);
        }
        state.bodies.patches[at].work.seam = Some(seam);
    }

    fn add_change(&mut self, state: &State, pair: &Pair) {
        let (body, other) = state.members(pair);
        let count = self.contact_events.len();
        make_room(&mut self.contact_events, count + 1);
        self.contact_events.push(ContactEvent {
            body,
            other,
            began: pair.is_touching(),
        });
    }

    fn add_impact(&mut self, state: &State, pair: &Pair, landed: &Landed) {
        let (body, other) = state.members(pair);
        let count = self.impacts.len();
        make_room(&mut self.impacts, count + 1);
        self.impacts.push(Impact {
            body,
            other,
            point: Wide::of(landed.point).to_vec2(16),
            normal: Wide::of(landed.normal).to_vec2(30),
            speed: state.settings.rate().speed_out(landed.speed.into()),
        });
    }

    pub(crate) fn memory_bytes(&self) -> usize {
        bytes_held(&self.impacts)
            + bytes_held(&self.contact_events)
            + bytes_held(&self.proximity_events)
            + bytes_held(&self.sensor_events)
            + bytes_held(&self.broken_joints)
    }
}

/// By the slots of the body and then of the other, with walls after bodies.
fn order(body: BodyId, other: Collider) -> (u32, u32) {
    match other {
        Collider::Body(other) => (body.index(), other.index()),
        Collider::Wall(wall) => (body.index(), WALL | wall.index()),
    }
}
