//! Finds the pairs of bodies for which a pair rule holds.

use super::sweep::{Among, Sweep, pair_budget};
use super::table::Table;
use crate::arena::bytes_held;
use crate::lanes::{Lanes, Row};
use crate::pair::key_members;
use crate::pair_rule::NearPair;
use crate::state::State;
use crate::units::to_q16;
use crate::{PairRuleId, ProximityEvent};

#[derive(Default)]
pub(super) struct NearSearch {
    circles: Vec<Row>,
    before: Vec<NearPair>,
    sweep: Sweep,
    space: Table,
}

impl NearSearch {
    pub(super) fn update<L: Lanes>(
        &mut self,
        cpu: L::Cpu,
        state: &mut State,
        events: &mut Vec<ProximityEvent>,
    ) {
        if state.rules.count() == 0 {
            return;
        }
        profiling::scope!("pair rules");
        self.collect_circles(state);
        let Self {
            circles,
            sweep,
            space,
            ..
        } = self;
        sweep.found.clear();
        sweep.find::<L>(cpu, circles, Among::All, pair_budget(circles.len()), space);
        sweep.sort_found(state.bodies.slot_count(), 0, space);
        self.test_rules(state);
        self.announce_changes(state, events);
    }

    fn collect_circles(&mut self, state: &State) {
        self.circles.clear();
        self.circles
            .extend(state.bodies.iter().filter_map(|(slot, body)| {
                let rules = state.rules.iter().filter(|(_, rule)| rule.concerns(body));
                let range = rules.map(|(_, rule)| to_q16(rule.range)).max()?;
                Some([
                    body.disc.position[0],
                    body.disc.position[1],
                    body.disc.radius + range / 2 + 1,
                    slot as i32,
                ])
            }));
    }

    fn test_rules(&mut self, state: &mut State) {
        std::mem::swap(&mut self.before, &mut state.near);
        state.near.clear();
        for &key in &self.sweep.found {
            let (a, b) = key_members(key);
            let rules = state
                .rules
                .iter()
                .filter(|(_, rule)| rule.holds_for(&state.bodies[a], &state.bodies[b]));
            state
                .near
                .extend(rules.map(|(rule, _)| NearPair { a, b, rule }));
        }
    }

    /// Reports the pairs that came near, and wakes those between which a pull began or ended.
    fn announce_changes(&self, state: &mut State, events: &mut Vec<ProximityEvent>) {
        let State {
            near: now,
            bodies,
            rules,
            ..
        } = state;
        let came = absent_from(now, &self.before).map(|near| (near, true));
        for (near, came) in came.chain(absent_from(&self.before, now).map(|near| (near, false))) {
            let rule = &rules[near.rule];
            if rule.attraction != 0 {
                bodies[near.a].wake();
                bodies[near.b].wake();
            }
            if came && rule.report {
                let [a, b] = [near.a, near.b].map(|slot| crate::BodyId(bodies.key(slot)));
                events.push(ProximityEvent {
                    rule: PairRuleId(rules.key(near.rule)),
                    a,
                    b,
                });
            }
        }
    }

    pub(super) fn memory_bytes(&self) -> usize {
        let space = self.space.memory_bytes();
        space + self.sweep.memory_bytes() + bytes_held(&self.circles) + bytes_held(&self.before)
    }
}

/// The items of one sorted list that another lacks.
fn absent_from<'a>(
    items: &'a [NearPair],
    others: &'a [NearPair],
) -> impl Iterator<Item = &'a NearPair> {
    let mut others = others.iter().peekable();
    items.iter().filter(move |item| {
        while others.next_if(|other| other < item).is_some() {}
        others.peek() != Some(item)
    })
}
