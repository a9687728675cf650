//! Everything that acts on a body apart from its contacts.

use super::rows::Rows;
use crate::STEPS_PER_SECOND;
use crate::body::{BodyState, Depth, FORCE_BITS};
use crate::lanes::{Lanes, Row};
use crate::state::State;
use crate::units::{ONE, Rate, UNIT, Wide, narrow, round_shift, to_q16};

/// Each component of a body's summed acceleration is cut to this: 16 times the greatest gravity.
const MAX_ACCELERATION: i64 = 320_000 * ONE as i64;

/// Fills the rows with each body's shape, damped velocity and acceleration.
#[inline(never)]
pub(super) fn load<L: Lanes>(cpu: L::Cpu, state: &State, rows: &mut Rows) {
    profiling::scope!("forces");
    let settings = &state.settings;
    let gravity = Wide::from_point(settings.gravity);
    let plain = Load::new(
        gravity,
        [settings.damping, settings.angular_damping].map(|damping| to_q16(damping).into()),
        settings.rate(),
    );
    let (slots, has_fields) = (state.bodies.slots(), state.fields.count() > 0);
    rows.any_ground_friction = false;
    rows.reset(slots.len());
    let (mut sleepers, mut any_deep) = (0, false);
    let motions = rows.starts.iter_mut().zip(&mut rows.accelerations);
    let outputs = rows.shapes.iter_mut().zip(motions);
    for (index, (slot, (shape, (start, acceleration)))) in slots.iter().zip(outputs).enumerate() {
        L::prefetch(cpu, slots, index + 32);
        let Some(body) = &slot.value else {
            (*shape, *start, *acceleration) = Default::default();
            continue;
        };
        *shape = [body.position[0], body.position[1], body.radius, 0];
        sleepers += usize::from(body.asleep);
        any_deep |= body.depth >= Depth::Deep;
        let traits = &body.traits;
        let overrides =
            (traits.gravity_scale ^ ONE) | traits.damping | traits.force[0] | traits.force[1];
        if overrides | traits.angular_damping | traits.ground_friction == 0
            && !body.pinned
            && !has_fields
        {
            plain.apply(body, start, acceleration);
        } else {
            rows.any_ground_friction |= traits.ground_friction != 0;
            Load::on(body, state).apply(body, start, acceleration);
        }
    }
    (rows.sleepers, rows.any_deep) = (sleepers, any_deep);
    attract(state, rows);
    rows.find_reaches::<L>(cpu, settings.substeps);
}

#[derive(Clone, Copy)]
struct Load {
    acceleration: Row,
    /// The shares of its velocity and of its spin that a body keeps over a step.
    kept: [i64; 2],
}

impl Load {
    /// All are by the second. Damping, of velocity and then of spin, is implicit,
    /// `v / (1 + c·dt)`, and so never overshoots.
    fn new(acceleration: Wide, dampings: [i64; 2], rate: Rate) -> Self {
        let limited = acceleration.map(|part| part.clamp(-MAX_ACCELERATION, MAX_ACCELERATION));
        let [x, y] = limited.map(|part| rate.acceleration_in(part)).narrow();
        let second = i64::from(ONE) * i64::from(STEPS_PER_SECOND);
        Self {
            acceleration: [x, y, 0, 0],
            kept: dampings.map(|damping| (second << 30) / (second + damping)),
        }
    }

    #[inline(never)]
    fn on(body: &BodyState, state: &State) -> Self {
        let (traits, settings) = (&body.traits, &state.settings);
        if body.pinned {
            return Self::new(Wide::ZERO, [0; 2], settings.rate());
        }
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
        let angular_damping = to_q16(settings.angular_damping) + traits.angular_damping;
        Self::new(
            acceleration,
            [damping, angular_damping.into()],
            settings.rate(),
        )
    }

    #[inline(always)]
    fn apply(&self, body: &BodyState, start: &mut Row, acceleration: &mut Row) {
        let [x, y, spin] = body.velocity;
        (*start, *acceleration) = ([x, y, spin, 0], self.acceleration);
        if self.kept != [i64::from(UNIT); 2] {
            let [linear, angular] = self.kept;
            for (part, kept) in start.iter_mut().zip([linear, linear, angular]) {
                *part = narrow(i64::from(*part) * kept / i64::from(UNIT));
            }
        }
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
        }
    }
}
