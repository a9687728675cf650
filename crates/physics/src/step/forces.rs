//! Everything that acts on a body apart from its contacts.

use super::rows::{Rows, reach};
use super::sweep::{Sweep, pair_budget};
use crate::arena::bytes_held;
use crate::body::{BodyState, FORCE_BITS};
use crate::lanes::{Lanes, Row};
use crate::pair::key_members;
use crate::pair_rule::NearPair;
use crate::state::State;
use crate::units::{ONE, Rate, UNIT, Wide, narrow, round_shift, to_q16};
use crate::{PairRuleId, ProximityEvent, STEPS_PER_SECOND};

/// Each component of a body's summed acceleration is cut to this: 16 times the greatest gravity.
const MAX_ACCELERATION: i64 = 320_000 * ONE as i64;

/// Fills the rows with each body's shape, damped velocity and acceleration.
pub(super) fn load(state: &State, rows: &mut Rows) {
    profiling::scope!("forces");
    let settings = &state.settings;
    let gravity = Wide::from_point(settings.gravity);
    let plain = Load::new(gravity, to_q16(settings.damping).into(), settings.rate());
    rows.reset(state.bodies.slots().len());
    rows.sleepers = 0;
    for (slot, body) in state.bodies.iter() {
        let traits = &body.traits;
        let is_plain = traits.gravity_scale == ONE && traits.damping == 0 && traits.force == [0; 2];
        let load = match (body.pinned, is_plain && state.fields.count() == 0) {
            (true, _) => Load {
                acceleration: [0; 4],
                kept: UNIT.into(),
            },
            (false, true) => plain,
            (false, false) => Load::on(body, state),
        };
        let velocity = load.damp(body.velocity);
        let slot = slot as usize;
        rows.starts[slot] = velocity;
        rows.accelerations[slot] = load.acceleration;
        let reach = reach(velocity, load.acceleration, settings.substeps);
        rows.shapes[slot] = [body.position[0], body.position[1], body.radius, reach];
        rows.sleepers += usize::from(body.asleep);
    }
    attract(state, rows);
}

#[derive(Clone, Copy)]
struct Load {
    acceleration: Row,
    /// The share of its velocity that a body keeps over a step.
    kept: i64,
}

impl Load {
    /// Both are by the second. Damping is implicit, `v / (1 + c·dt)`, and so never overshoots.
    fn new(acceleration: Wide, damping: i64, rate: Rate) -> Self {
        let limited = acceleration.map(|part| part.clamp(-MAX_ACCELERATION, MAX_ACCELERATION));
        let [x, y] = limited.map(|part| rate.acceleration_in(part)).narrow();
        let second = i64::from(ONE) * i64::from(STEPS_PER_SECOND);
        Self {
            acceleration: [x, y, 0, 0],
            kept: (second << 30) / (second + damping),
        }
    }

    fn on(body: &BodyState, state: &State) -> Self {
        let (traits, settings) = (&body.traits, &state.settings);
        let weight = Wide::from_point(settings.gravity)
            .map(|part| round_shift(part * i64::from(traits.gravity_scale), 16));
        let pushed =
            Wide::of(traits.force).map(|part| (part << (32 - FORCE_BITS)) / i64::from(body.mass));
        let mut acceleration = weight + pushed;
        let mut damping = i64::from(to_q16(settings.damping) + traits.damping);
        for (_, field) in state.fields.iter().filter(|(_, field)| field.acts_on(body)) {
            let (push, drag) = field.push.on(body);
            acceleration = acceleration + push;
            damping += drag;
        }
        Self::new(acceleration, damping, settings.rate())
    }

    fn damp(&self, [x, y, spin]: [i32; 3]) -> Row {
        let damped = |part: i32| narrow(i64::from(part) * self.kept / i64::from(UNIT));
        [damped(x), damped(y), spin, 0]
    }
}

fn attract(state: &State, rows: &mut Rows) {
    let rate = state.settings.rate();
    let most = rate.acceleration_in(MAX_ACCELERATION);
    for near in &state.near {
        let attraction = state.rules[near.rule].attraction;
        let (a, b) = (&state.bodies[near.a], &state.bodies[near.b]);
        if attraction == 0 {
            continue;
        }
        let direction = (b.center() - a.center()).normal().unwrap_or_default();
        let pull = direction.times(rate.acceleration_in(to_q16(attraction).into()));
        for (slot, pull) in [
            (near.a, pull.times(a.share_against(b).into())),
            (near.b, -pull.times(b.share_against(a).into())),
        ] {
            let slot = slot as usize;
            let [x, y] = (Wide::of(rows.accelerations[slot]) + pull)
                .map(|part| part.clamp(-most, most))
                .narrow();
            rows.accelerations[slot] = [x, y, 0, 0];
            rows.shapes[slot][3] = reach(
                rows.starts[slot],
                rows.accelerations[slot],
                state.settings.substeps,
            );
        }
    }
}

/// Finds the pairs for which a pair rule holds.
#[derive(Default)]
pub(super) struct NearSearch {
    circles: Vec<Row>,
    before: Vec<NearPair>,
}

impl NearSearch {
    pub(super) fn update<L: Lanes>(
        &mut self,
        cpu: L::Cpu,
        state: &mut State,
        sweep: &mut Sweep,
        events: &mut Vec<ProximityEvent>,
    ) {
        if state.rules.count() == 0 {
            return;
        }
        profiling::scope!("pair rules");
        self.collect_circles(state);
        sweep.found.clear();
        sweep.find::<L>(cpu, &self.circles, pair_budget(self.circles.len()));
        sweep.sort_found(state.bodies.slots().len(), 0);
        self.test_rules(state, &sweep.found);
        self.announce_changes(state, events);
    }

    fn collect_circles(&mut self, state: &State) {
        self.circles.clear();
        self.circles
            .extend(state.bodies.iter().filter_map(|(slot, body)| {
                let rules = state.rules.iter().filter(|(_, rule)| rule.concerns(body));
                let range = rules.map(|(_, rule)| to_q16(rule.range)).max()?;
                Some([
                    body.position[0],
                    body.position[1],
                    body.radius + range / 2 + 1,
                    slot as i32,
                ])
            }));
    }

    fn test_rules(&mut self, state: &mut State, candidates: &[u64]) {
        std::mem::swap(&mut self.before, &mut state.near);
        state.near.clear();
        for &key in candidates {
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
        bytes_held(&self.circles) + bytes_held(&self.before)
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
