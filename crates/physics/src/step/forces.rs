//! Everything that acts on a body apart from its contacts.

use super::crew::each;
use super::rows::Rows;
use crate::arena::Arena;
use crate::bodies::{Bodies, Members, Patch};
use crate::body::{BodyState, FORCE_BITS};
use crate::lanes::{Lanes, Row};
use crate::state::State;
use crate::units::{ONE, Rate, UNIT, Wide, narrow, round_shift, to_q16};
use crate::{Field, Pool, STEPS_PER_SECOND, Settings};

/// Each component of a body's summed acceleration is cut to this: 16 times the greatest gravity.
const MAX_ACCELERATION: i64 = 320_000 * ONE as i64;

/// Fills the rows with each body's shape, damped velocity, acceleration and reach, and leaves each
/// patch that has work to do unsolved.
pub(super) fn load<L: Lanes>(cpu: L::Cpu, state: &mut State, pool: Option<&dyn Pool>) {
    profiling::scope!("forces");
    let State {
        bodies,
        settings,
        fields,
        near,
        rules,
        ..
    } = state;
    let pulls = near
        .iter()
        .map(|near| ([near.a, near.b], to_q16(rules[near.rule].attraction)));
    let pulls = pulls.filter(|&(_, attraction)| attraction != 0);
    // A pull is added to the rows of sleepers too, so those must start afresh.
    let mut any_pull = false;
    for slot in pulls.clone().flat_map(|(slots, _)| slots) {
        bodies.patch_of(slot).work.stir();
        any_pull = true;
    }
    for Patch { work, cache, .. } in &mut bodies.patches {
        work.is_unsolved = work.activity.is_busy() || cache.is_stale();
        work.toi.begin_step();
    }
    let find_reaches =
        |patch: &mut Patch| patch.work.rows.find_reaches::<L>(cpu, settings.substeps);
    each(pool, &mut bodies.patches, &Patch::is_unsolved, &|patch| {
        let Patch { bodies, work, .. } = patch;
        if work.activity.is_stirred()
            || work.activity.sleepers == 0 && work.rows.spans == [0..bodies.len(); 1]
        {
            work.rows.reset(bodies.len());
        }
        load_spans(bodies, settings, fields, &mut work.rows);
        if !any_pull {
            find_reaches(patch);
        }
    });
    if any_pull {
        pulls.for_each(|(slots, attraction)| attract(bodies, slots, attraction, settings.rate()));
        each(
            pool,
            &mut bodies.patches,
            &Patch::is_unsolved,
            &find_reaches,
        );
    }
}

#[inline(never)]
fn load_spans(bodies: &Members, settings: &Settings, fields: &Arena<Field>, rows: &mut Rows) {
    let plain = Load::new(
        Wide::from_point(settings.gravity),
        [settings.damping, settings.angular_damping].map(|damping| to_q16(damping).into()),
        settings.rate(),
    );
    let (has_fields, mut deepest) = (fields.count() > 0, rows.deepest);
    for span in &rows.spans {
        let motions = rows.starts[span.clone()]
            .iter_mut()
            .zip(&mut rows.accelerations[span.clone()]);
        let outputs = rows.shapes[span.clone()].iter_mut().zip(motions);
        for (body, (shape, (start, acceleration))) in bodies.rows[span.clone()].iter().zip(outputs)
        {
            // The last word of a shape is replaced by its reach.
            [*shape, *start] = bytemuck::cast(body.disc);
            start[3] = 0;
            deepest = deepest.max(body.depth);
            if body.is_plain && !has_fields {
                plain.apply(start, acceleration);
            } else if body.is_vacant() {
                *acceleration = [0; 4];
            } else {
                rows.any_ground_friction |= body.traits.ground_friction != 0;
                rows.any_pinned |= body.pinned;
                Load::on(body, settings, fields).apply(start, acceleration);
            }
        }
    }
    rows.deepest = deepest;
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
    fn on(body: &BodyState, settings: &Settings, fields: &Arena<Field>) -> Self {
        let traits = &body.traits;
        if body.pinned {
            return Self::new(Wide::ZERO, [0; 2], settings.rate());
        }
        let weight = Wide::from_point(settings.gravity)
            .map(|part| round_shift(part * i64::from(traits.gravity_scale), 16));
        let pushed =
            Wide::of(traits.force).map(|part| (part << (32 - FORCE_BITS)) / i64::from(body.mass));
        let mut acceleration = weight + pushed;
        let mut damping = i64::from(to_q16(settings.damping) + traits.damping);
        for (_, field) in fields.iter().filter(|(_, field)| field.acts_on(body)) {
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
    fn apply(&self, start: &mut Row, acceleration: &mut Row) {
        *acceleration = self.acceleration;
        if self.kept != [i64::from(UNIT); 2] {
            let [linear, angular] = self.kept;
            for (part, kept) in start.iter_mut().zip([linear, linear, angular]) {
                *part = narrow(i64::from(*part) * kept / i64::from(UNIT));
            }
        }
    }
}

fn attract(bodies: &mut Bodies, slots: [u32; 2], attraction: i32, rate: Rate) {
    let most = rate.acceleration_in(MAX_ACCELERATION);
    let [a, b] = slots.map(|slot| &bodies[slot]);
    let direction = (b.center() - a.center()).normal().unwrap_or_default();
    let pull = direction.times(rate.acceleration_in(attraction.into()));
    let pulls = [
        pull.times(a.share_against(b).into()),
        -pull.times(b.share_against(a).into()),
    ];
    for (slot, pull) in slots.into_iter().zip(pulls) {
        let row = bodies.home(slot).row() as usize;
        let acceleration = &mut bodies.patch_of(slot).work.rows.accelerations[row];
        let sum = Wide::of(*acceleration) + pull;
        [acceleration[0], acceleration[1]] = sum.map(|part| part.clamp(-most, most)).narrow();
    }
}
