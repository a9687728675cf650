//! Reading what touches and what happened.

use super::World;
use crate::step::Islands;
use crate::units::{UNIT, Wide, from_q16, narrow};
use crate::{BodyId, Collider, Contact, ContactEvent, Impact, PairRuleId, ProximityEvent};

/// # Contacts and events
///
/// Everything comes in an order that the state alone decides. Events are those of the last step,
/// and are not state: a restored world has none until it steps.
impl World {
    /// The impacts, by the slots of the body and then of the other, with walls after bodies.
    pub fn impacts(&self) -> &[Impact] {
        &self.report.impacts
    }

    /// The contacts that began or ended.
    pub fn contact_events(&self) -> &[ContactEvent] {
        &self.report.contact_events
    }

    /// The pairs that came within the range of a rule that reports, by slot.
    pub fn proximity_events(&self) -> &[ProximityEvent] {
        &self.report.proximity_events
    }

    /// Each pair that pushed in the last step or ended it within half a pixel, sleepers too,
    /// in the same order as [`impacts`](Self::impacts).
    pub fn touching(&self) -> impl Iterator<Item = (BodyId, Collider)> {
        self.state
            .bodies
            .touching()
            .map(|pair| self.state.members(&pair))
    }

    /// What a body touches. This takes one pass over the pairs.
    pub fn touching_body(&self, id: BodyId) -> impl Iterator<Item = Collider> {
        let own = self
            .state
            .bodies
            .touching()
            .filter(move |pair| pair.has(id.index()));
        own.filter_map(move |pair| match self.state.members(&pair) {
            (body, other) if body == id => Some(other),
            (body, other) => (other == Collider::Body(id)).then_some(Collider::Body(body)),
        })
    }

    /// The pairs that were within a rule's range as the last step began, sleepers too, by slot.
    pub fn near_pairs(&self, rule: PairRuleId) -> impl Iterator<Item = (BodyId, BodyId)> {
        let exists = self.state.rules.get(rule.0).is_some();
        let pairs = self
            .state
            .near
            .iter()
            .filter(move |near| exists && near.rule == rule.index());
        pairs.map(|near| (self.state.body_id(near.a), self.state.body_id(near.b)))
    }

    /// The [touching](Self::touching) pairs with their geometry.
    pub fn contacts(&self) -> impl Iterator<Item = Contact> {
        self.state.bodies.touching().map(|pair| {
            let (offset, radii) = pair.offset_and_radii(&self.state.bodies, &self.state.walls);
            let normal = offset.normal().unwrap_or(Wide::of([UNIT, 0]));
            let gap = offset.length() - radii;
            let first = &self.state.bodies[pair.a];
            let (body, other) = self.state.members(&pair);
            Contact {
                body,
                other,
                point: (first.center() + normal.times(i64::from(first.disc.radius) + gap / 2))
                    .to_vec2(16),
                normal: normal.to_vec2(30),
                gap: from_q16(narrow(gap.min(i32::MAX.into()))),
                load: self
                    .state
                    .settings
                    .rate()
                    .acceleration_out(pair.impulse[0].into()),
            }
        })
    }

    /// Every body with the number of its island: the lowest slot among the bodies that it is
    /// joined to by touch, attraction or a joint.
    pub fn islands(&self) -> Vec<(BodyId, u32)> {
        let touching = self
            .state
            .bodies
            .touching()
            .filter(|pair| pair.wall().is_none())
            .map(|pair| (pair.a, pair.b));
        let mut islands = Islands::default();
        let all = 0..self.state.bodies.slot_count();
        islands.build(
            &[all],
            touching
                .chain(self.state.attracted())
                .chain(self.state.joined()),
        );
        self.bodies()
            .map(|body| (body.id, islands.root(body.id.index())))
            .collect()
    }
}
