//! Everything that acts on a body apart from its contacts.

use super::crew::each;
use super::rows::{Rows, find_reaches, rows_in};
use crate::arena::Arena;
use crate::bodies::{Bodies, Members, Patch};
use crate::body::{BodyState, FORCE_BITS, Traits};
use crate::lanes::{LANES, Lanes, Row, kernel};
use crate::state::State;
use crate::units::{ONE, Rate, UNIT, Wide, narrow, round_shift, to_q16};
use crate::{Field, Pool, STEPS_PER_SECOND, Settings};

/// Each component of a body's summed acceleration is cut to this: 16 times the greatest gravity.
const MAX_ACCELERATION: i64 = 320_000 * ONE as i64;

/// Fills the rows with each body's shape, damped velocity, acceleration and reach, and leaves each
/// patch that has work to do unsolved. Returns whether any bodies pull each other.
pub(super) fn load<L: Lanes>(cpu: L::Cpu, state: &mut State, pool: Option<&dyn Pool>) -> bool {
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
        work.is_loaded &= !any_pull && fields.count() == 0;
        work.toi.begin_step();
    }
    let is_due = |patch: &Patch| patch.is_unsolved() && !patch.work.is_loaded;
    each(pool, &mut bodies.patches, &is_due, &|patch| {
        patch.load::<L>(cpu, settings, fields)
    });
    for patch in &mut bodies.patches {
        patch.work.load_again();
    }
    if any_pull {
        pulls.for_each(|(slots, attraction)| attract(bodies, slots, attraction, settings.rate()));
        each(pool, &mut bodies.patches, &Patch::is_unsolved, &|patch| {
            patch.work.rows.find_reaches::<L>(cpu, settings.substeps)
        });
    }
    any_pull
}

impl Patch {
    /// Loads the next step's rows now, while the bodies are in the processor's cache. That step uses
    /// them unless something changes first.
    pub(super) fn load_ahead<L: Lanes>(
        &mut self,
        cpu: L::Cpu,
        settings: &Settings,
        fields: &Arena<Field>,
    ) {
        if fields.count() == 0 {
            self.load::<L>(cpu, settings, fields);
            self.work.is_loaded = true;
        }
    }

    fn load<L: Lanes>(&mut self, cpu: L::Cpu, settings: &Settings, fields: &Arena<Field>) {
        let Self { bodies, work, .. } = self;
        if work.activity.is_stirred()
            || work.activity.sleepers == 0 && work.rows.spans == [0..bodies.len(); 1]
        {
            work.rows.reset(bodies.len());
        }
        load_spans::<L>(cpu, bodies, &Loads::new(settings, fields), &mut work.rows);
    }

    /// Brings back the starts and the accelerations, if results have been parked over them.
    pub(super) fn unpark(&mut self, settings: &Settings, fields: &Arena<Field>) {
        let (bodies, rows) = (&self.bodies, &mut self.work.rows);
        if std::mem::take(&mut rows.is_parked) {
            let loads = Loads::new(settings, fields);
            for row in rows_in(&rows.spans).map(|row| row as usize) {
                loads.apply(
                    &bodies.rows[row],
                    &bodies.traits[row],
                    [&mut rows.starts[row], &mut rows.accelerations[row]],
                );
            }
        }
    }
}

/// What acts on the bodies of a world.
struct Loads<'a> {
    settings: &'a Settings,
    fields: &'a Arena<Field>,
    /// On a plain body, if that is the same everywhere.
    plain: Option<Load>,
}

impl<'a> Loads<'a> {
    fn new(settings: &'a Settings, fields: &'a Arena<Field>) -> Self {
        let dampings =
            [settings.damping, settings.angular_damping].map(|damping| to_q16(damping).into());
        let plain = || {
            Load::new(
                Wide::from_point(settings.gravity),
                dampings,
                settings.rate(),
            )
        };
        Self {
            settings,
            fields,
            plain: (fields.count() == 0).then(plain),
        }
    }

    /// Fills in a body's start and acceleration.
    #[inline(always)]
    fn apply(&self, body: &BodyState, traits: &Traits, [start, acceleration]: [&mut Row; 2]) {
        [_, *start] = bytemuck::cast::<_, [Row; 2]>(body.disc);
        match self.plain {
            Some(plain) if body.is_plain => plain.apply(start, acceleration),
            _ if body.is_vacant() => *acceleration = [0; 4],
            _ => Load::on(body, traits, self.settings, self.fields).apply(start, acceleration),
        }
    }
}

fn load_spans<L: Lanes>(cpu: L::Cpu, bodies: &Members, loads: &Loads<'_>, rows: &mut Rows) {
    let (undamped, mut deepest) = (loads.plain.filter(|plain| !plain.damps()), rows.deepest);
    kernel!(L, cpu, {
        for span in &rows.spans {
            let starts = rows.starts[span.clone()].as_chunks_mut::<LANES>().0;
            let motions = starts
                .iter_mut()
                .zip(rows.accelerations[span.clone()].as_chunks_mut().0);
            let shapes = rows.shapes[span.clone()].as_chunks_mut::<LANES>().0;
            let traits = bodies.traits[span.clone()].as_chunks::<LANES>().0;
            let blocks = bodies.rows[span.clone()]
                .as_chunks::<LANES>()
                .0
                .iter()
                .zip(traits);
            for (((bodies, traits), shapes), (starts, accelerations)) in
                blocks.zip(shapes).zip(motions)
            {
                let mut are_plain = true;
                for (lane, body) in bodies.iter().enumerate() {
                    // The last word of a shape is replaced by its reach, and that of a start is not used.
                    [shapes[lane], starts[lane]] = bytemuck::cast(body.disc);
                    deepest = deepest.max(body.depth);
                    are_plain &= body.is_plain;
                }
                if let Some(plain) = undamped.filter(|_| are_plain) {
                    *accelerations = [plain.acceleration; LANES];
                } else {
                    for (lane, (body, traits)) in bodies.iter().zip(traits).enumerate() {
                        if !body.is_plain && !body.is_vacant() {
                            rows.any_ground_friction |= traits.ground_friction != 0;
                            rows.any_pinned |= body.pinned;
                        }
                        loads.apply(body, traits, [&mut starts[lane], &mut accelerations[lane]]);
                    }
                }
                find_reaches::<L>(
                    cpu,
                    loads.settings.substeps,
                    shapes,
                    [starts, accelerations],
                );
            }
        }
    });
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
    fn on(body: &BodyState, traits: &Traits, settings: &Settings, fields: &Arena<Field>) -> Self {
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
    fn damps(&self) -> bool {
        self.kept != [i64::from(UNIT); 2]
    }

    #[inline(always)]
    fn apply(&self, start: &mut Row, acceleration: &mut Row) {
        *acceleration = self.acceleration;
        if self.damps() {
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
