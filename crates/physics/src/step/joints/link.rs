//! One joint, as the substeps solve it.
//!
//! As for a contact, an impulse is the change that it makes to the relative velocity of the two
//! ends. Here it is above 0 when the joint pulls.

use crate::bodies::Bodies;
use crate::joint::JointState;
use crate::math::whole;
use crate::step::rows::Rows;
use crate::step::solve::MAX_VELOCITY;
use crate::units::{FINE_BITS, Rate, UNIT, Wide, round_div, round_shift, to_q16};
use crate::{Anchor, Fx, JointKind};

/// One, with the 30 fractional bits of a normal or a share.
pub(super) const WHOLE: i64 = UNIT as i64;
const MAX_IMPULSE: i64 = 1 << 28;
/// A wrong length is undone no faster than this, in pixels a second.
const RETURN_SPEED: Fx = whole(600);
/// A rigid joint is a stiff, overdamped spring: it undoes a quarter of its stretch in a substep,
/// while this share of its impulse leaks away. So it rests at 1/64 of its load, in these units, and
/// a rope that is pulled dead straight has a finite tension.
pub(super) const LEAK: i64 = WHOLE / 256;
/// Where chains meet, each is solved in turn and their impulses lag. That feeds an oscillation
/// unless the leak is at least half the share of stretch that is undone.
const JUNCTION_LEAK: i64 = WHOLE / 8;

/// `value × factor / 2³⁰`, rounded alike on both sides of zero so that no momentum builds up.
pub(super) fn scale(value: i64, factor: i64) -> i64 {
    let product = i128::from(value) * i128::from(factor);
    ((product + (1 << 29) - i128::from(product < 0)) >> 30) as i64
}

#[derive(Clone, Copy)]
pub(super) struct End {
    /// A fixed point has the blank row.
    pub row: usize,
    /// Where it is as the step begins.
    start: Wide,
    pub share: i64,
}

/// What a pass asks of a joint: `gain × speed + bias = leak × impulse`, where `speed` is how fast
/// its ends part afterwards. The factors have 30 fractional bits.
#[derive(Clone, Copy, Default)]
pub(super) struct Equation {
    pub gain: i64,
    pub bias: i64,
    pub leak: i64,
}

impl Equation {
    pub(super) const fn fixed_at(impulse: i64) -> Self {
        Self {
            gain: 0,
            bias: impulse,
            leak: WHOLE,
        }
    }

    /// Above 0 if the joint should pull harder.
    pub(super) fn residual(self, speed: i64, impulse: i64) -> i64 {
        scale(speed, self.gain) + self.bias - scale(impulse, self.leak)
    }
}

/// A spring's impulse is `stiffness × stretch + damping × speed`. Both have 30 fractional bits.
#[derive(Clone, Copy, Default)]
struct Spring {
    stiffness: i64,
    damping: i64,
}

impl Spring {
    fn new(frequency: Fx, damping_ratio: Fx, crowding: i64, rate: Rate) -> Self {
        // The stretch is taken before the move, which keeps a spring's energy. That is stable only
        // while the stiffnesses on a body add up to little, so crowded springs are made softer.
        let most = (3 * WHOLE / 2 * WHOLE / crowding * WHOLE).isqrt();
        // Radians a substep.
        let turn = ((frequency * Fx::TAU).to_bits() / (4 * rate.per_second())).min(most);
        Self {
            stiffness: scale(turn, turn),
            damping: scale(2 * turn, damping_ratio.to_bits() / 4),
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Link {
    pub slot: u32,
    /// In the order of its chain.
    pub ends: [End; 2],
    /// One of its bodies is also held by another chain.
    pub is_at_junction: bool,
    /// How many joints each of its bodies has, averaged by their shares.
    pub crowding: i64,
    kind: JointKind,
    length: i64,
    /// The load that breaks it, in pixels a second squared with 16 fractional bits.
    strength: Option<i64>,
    pub is_broken: bool,
    /// As in [`JointState`].
    pub load: i64,
    spring: Spring,
    /// The greatest impulse either way.
    pub limit: i64,
    /// From the first end to the second.
    pub normal: Wide,
    distance: i64,
    /// Of the current substep.
    pub impulse: i64,
    /// The same as a vector, as it has been given to the bodies. Each substep gives it to them again.
    applied: Wide,
}

impl Link {
    pub(super) fn new(
        slot: u32,
        JointState { def, load }: &JointState,
        bodies: &Bodies,
        blank_row: usize,
    ) -> Self {
        let body = |slot: u32| (bodies.home(slot).row() as usize, bodies[slot].center());
        let other = match def.b {
            Anchor::Body(b) => body(b.index()),
            Anchor::Point(point) => (blank_row, Wide::from_point(point)),
        };
        let [first, second] = def.shares(bodies);
        let end = |(row, start), share: i32| End {
            row,
            start,
            share: share.into(),
        };
        Self {
            slot,
            ends: [end(body(def.a.index()), first), end(other, second)],
            is_at_junction: false,
            crowding: WHOLE,
            kind: def.kind,
            length: to_q16(def.length).into(),
            strength: def
                .break_force
                .map(|force| def.acceleration(force, bodies).min(JointState::MAX_LOAD)),
            is_broken: false,
            load: *load,
            spring: Spring::default(),
            limit: 0,
            // Ends that coincide have no direction, and keep this one.
            normal: Wide::of([0, UNIT]),
            distance: 0,
            impulse: 0,
            applied: Wide::ZERO,
        }
    }

    /// Takes on the units of a substep.
    pub(super) fn begin(&mut self, rate: Rate) {
        let strength = self.strength.map(|strength| rate.acceleration_in(strength));
        self.limit = strength.unwrap_or(MAX_IMPULSE).clamp(1, MAX_IMPULSE);
        self.impulse = self.bounded(round_div(self.load, rate.per_second().pow(2)));
        if let JointKind::Spring {
            frequency,
            damping_ratio,
        } = self.kind
        {
            self.spring = Spring::new(frequency, damping_ratio, self.crowding, rate);
        }
    }

    /// Breaks it if it has ended a substep at its strength, and notes its load.
    pub(super) fn end_substep(&mut self, rate: Rate) {
        if self.impulse.abs() == self.limit && (1..MAX_IMPULSE).contains(&self.limit) {
            (self.is_broken, self.limit, self.impulse) = (true, 0, 0);
        }
        self.load = self.impulse * rate.per_second().pow(2);
    }

    /// The nearest impulse that it can give.
    pub(super) fn bounded(&self, impulse: i64) -> i64 {
        let least = if self.kind == JointKind::Rope {
            0
        } else {
            -self.limit
        };
        impulse.clamp(least, self.limit)
    }

    /// Finds its direction and distance, once its ends have travelled so far.
    pub(super) fn measure(&mut self, travel_of: impl Fn(usize) -> Wide) {
        let [first, second] = self.ends;
        let moved =
            (travel_of(second.row) - travel_of(first.row)).map(|part| round_shift(part, FINE_BITS));
        let offset = second.start - first.start + moved;
        self.normal = offset.normal().unwrap_or(self.normal);
        self.distance = offset.along(self.normal);
    }

    fn relative_velocity(&self, rows: &Rows) -> Wide {
        let [first, second] = self.ends.map(|end| Wide::of(rows.velocities[end.row]));
        second - first
    }

    /// How fast its ends part.
    pub(super) fn speed(&self, rows: &Rows) -> i64 {
        self.relative_velocity(rows).along(self.normal)
    }

    fn stretch(&self) -> i64 {
        (self.distance - self.length) << FINE_BITS
    }

    /// How much farther a rope's ends may part, or 0.
    pub(super) fn slack(&self) -> i64 {
        if self.kind == JointKind::Rope {
            -self.stretch().min(0)
        } else {
            0
        }
    }

    /// The equation of the pass before the bodies move.
    pub(super) fn pulling(&self, rate: Rate, rows: &Rows) -> Equation {
        if matches!(self.kind, JointKind::Spring { .. }) {
            // Dividing through keeps every factor under 1.
            let leak = (WHOLE << 30) / (WHOLE + self.spring.damping);
            let bias = scale(scale(self.stretch(), self.spring.stiffness), leak);
            return Equation {
                gain: WHOLE - leak,
                bias,
                leak,
            };
        }
        // A move of `across` at right angles adds `across² / 2d` to the distance. Allowing for that
        // beforehand, as the RATTLE integrator does, lets a pendulum keep its energy.
        let across = self.relative_velocity(rows).along(self.normal.perp()).abs();
        let curving = (across * across / (self.distance << (FINE_BITS + 1)).max(1)).min(across);
        let fastest = rate.speed_in(RETURN_SPEED);
        let error = match self.slack() {
            0 => (self.stretch() / 4).clamp(-fastest, fastest),
            slack => -slack,
        };
        Equation {
            gain: WHOLE,
            bias: error + curving,
            leak: if self.is_at_junction {
                JUNCTION_LEAK
            } else {
                LEAK
            },
        }
    }

    /// The equation of the pass after they move, which takes back the speed that undoing stretch gave.
    /// Only the change of impulse leaks.
    pub(super) fn relaxing(&self) -> Equation {
        if matches!(self.kind, JointKind::Spring { .. }) {
            return Equation::fixed_at(self.impulse);
        }
        Equation {
            gain: WHOLE,
            bias: scale(self.impulse, LEAK) - self.slack(),
            leak: LEAK,
        }
    }

    /// Turns the impulse that the bodies carry over from the substep before to the present direction.
    pub(super) fn warm_start(&mut self, rows: &mut Rows) {
        let wanted = self.normal.map(|part| scale(part, self.impulse));
        self.apply(wanted - self.applied, rows);
    }

    pub(super) fn pull_harder(&mut self, change: i64, rows: &mut Rows) {
        self.impulse += change;
        self.apply(self.normal.map(|part| scale(part, change)), rows);
    }

    /// A taut chain is also a spring across its length, of stiffness `impulse / distance`. Under a
    /// great load that outruns the substep, and the links would zigzag ever wider. So stiffness past
    /// a quarter is taken implicitly, which damps them.
    pub(super) fn damp_zigzag(&mut self, rows: &mut Rows) {
        let distance = self.distance.max(self.length) << FINE_BITS;
        let excess = self.impulse - distance / 4;
        if excess > 0 {
            let across = self.normal.perp();
            let lost = self.relative_velocity(rows).along(across) * excess / (distance + excess);
            self.apply(across.map(|part| scale(part, lost)), rows);
        }
    }

    fn apply(&mut self, impulse: Wide, rows: &mut Rows) {
        self.applied = self.applied + impulse;
        let most = i64::from(MAX_VELOCITY);
        for (end, impulse) in self.ends.into_iter().zip([impulse, -impulse]) {
            let velocity = &mut rows.velocities[end.row];
            let changed = Wide::of(*velocity) + impulse.map(|part| scale(part, end.share));
            [velocity[0], velocity[1]] = changed.map(|part| part.clamp(-most, most)).narrow();
        }
    }
}
