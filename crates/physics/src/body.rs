//! A circle: how it is described and kept.

use bytemuck::{Pod, Zeroable};

use crate::limits::{self, check, check_both};
use crate::material::Surface;
use crate::units::{ONE, Rate, Wide, from_q16, narrow, round_shift, to_q16};
use crate::{Fx, Groups, Material, Result, Vec2};

/// Fractional bits of a steady force, which needs more whole ones than a position.
pub(crate) const FORCE_BITS: u32 = 10;
/// Turns a surface's travel over its radius into 2³² parts of a turn: 2²⁸ / 2π.
const TURN_SCALE: i64 = 42_722_830;
/// The most fractional bits with which the smallest body's rate of turning fits.
pub(crate) const TURN_RATE_BITS: u32 = 22;

/// Describes a body. Start from [`BodyDef::new`] and assign fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BodyDef {
    /// The centre, in pixels.
    pub position: Vec2,
    /// In pixels.
    pub radius: Fx,
    /// By default 1. A body turns as a uniform disc.
    pub mass: Fx,
    /// In pixels a second.
    pub velocity: Vec2,
    /// In radians, anticlockwise.
    pub angle: Fx,
    /// In radians a second, anticlockwise.
    pub spin: Fx,
    /// How its surface behaves.
    pub material: Material,
    /// Its multiple of gravity, by default 1. Below 0 it floats.
    pub gravity_scale: Fx,
    /// Added to the world's damping.
    pub damping: Fx,
    /// A force that acts on every step, in mass × pixels a second squared.
    pub force: Vec2,
    /// A pinned body collides but neither moves nor turns.
    pub pinned: bool,
    /// The groups that it is in, by default [`Groups::DEFAULT`].
    pub groups: Groups,
    /// Two bodies collide if each is in a group that the other lists here.
    /// A wall goes by [its own list](crate::WallDef::collides_with) alone.
    pub collides_with: Groups,
    /// Added to the world's angular damping.
    pub angular_damping: Fx,
    /// Added to the world's ground friction.
    pub ground_friction: Fx,
}

impl BodyDef {
    /// A body at rest, of mass 1 and the default material, that collides with all others.
    pub fn new(position: Vec2, radius: Fx) -> Self {
        Self {
            position,
            radius,
            mass: Fx::ONE,
            velocity: Vec2::ZERO,
            angle: Fx::ZERO,
            spin: Fx::ZERO,
            material: Material::default(),
            gravity_scale: Fx::ONE,
            damping: Fx::ZERO,
            force: Vec2::ZERO,
            pinned: false,
            groups: Groups::DEFAULT,
            collides_with: Groups::ALL,
            angular_damping: Fx::ZERO,
            ground_friction: Fx::ZERO,
        }
    }
}

/// The properties that many bodies tend to share, which a snapshot writes only when they change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Traits {
    pub surface: Surface,
    pub gravity_scale: i32,
    pub damping: i32,
    pub force: [i32; 2],
    pub groups: u32,
    pub collides_with: u32,
    pub angular_damping: i32,
    pub ground_friction: i32,
}

impl Traits {
    pub(crate) fn new(def: &BodyDef) -> Result<Self> {
        check("gravity scale", def.gravity_scale, limits::GRAVITY_SCALE)?;
        check("damping", def.damping, limits::DAMPING)?;
        check("angular damping", def.angular_damping, limits::DAMPING)?;
        check(
            "ground friction",
            def.ground_friction,
            limits::GROUND_FRICTION,
        )?;
        check_both("force", def.force, limits::FORCE)?;
        Ok(Self {
            surface: Surface::new(def.material)?,
            gravity_scale: to_q16(def.gravity_scale),
            damping: to_q16(def.damping),
            force: [def.force.x, def.force.y]
                .map(|part| narrow(round_shift(part.to_bits(), 32 - FORCE_BITS))),
            groups: def.groups.0,
            collides_with: def.collides_with.0,
            angular_damping: to_q16(def.angular_damping),
            ground_friction: to_q16(def.ground_friction),
        })
    }

    /// Writes these traits into a description.
    pub(crate) fn describe(&self, def: &mut BodyDef) {
        def.material = self.surface.material();
        def.gravity_scale = from_q16(self.gravity_scale);
        def.damping = from_q16(self.damping);
        def.force = Wide::of(self.force).to_vec2(FORCE_BITS);
        def.groups = Groups(self.groups);
        def.collides_with = Groups(self.collides_with);
        def.angular_damping = from_q16(self.angular_damping);
        def.ground_friction = from_q16(self.ground_friction);
    }

    pub(crate) fn collides(&self, other: &Self) -> bool {
        self.groups & other.collides_with != 0 && other.groups & self.collides_with != 0
    }
}

/// How deep a pile a body is in, which decides what it takes to bring that to rest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Depth {
    #[default]
    Shallow,
    /// Its swaying is damped.
    Tall,
    /// Its contacts also keep their load when they tremble.
    Taller,
    /// It also takes half as many substeps again.
    Deep,
    /// It takes twice the substeps.
    Deeper,
    /// It takes four times the substeps.
    Deepest,
}

impl Depth {
    pub(crate) const ALL: [Self; 6] = [
        Self::Shallow,
        Self::Tall,
        Self::Taller,
        Self::Deep,
        Self::Deeper,
        Self::Deepest,
    ];

    /// How many substeps it takes, where the settings ask for so many.
    pub(crate) const fn substeps(self, usual: u32) -> u32 {
        match self {
            Self::Shallow | Self::Tall | Self::Taller => usual,
            Self::Deep => usual + usual.div_ceil(2),
            Self::Deeper => 2 * usual,
            Self::Deepest => 4 * usual,
        }
    }
}

/// What a step reads and writes of every body. The lanes fetch it as two rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Disc {
    pub position: [i32; 2],
    pub radius: i32,
    /// The angle that a unit of the surface's travel turns it by, with [`TURN_RATE_BITS`].
    pub turn_rate: i32,
    /// x, y, and spin as the speed of the surface.
    pub velocity: [i32; 3],
    /// A whole turn is 2³², so this wraps by design.
    pub angle: i32,
}

/// A body in the solver's units. Its [`Traits`] are kept apart, so that it fits one cache line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C, align(64))]
pub(crate) struct BodyState {
    pub disc: Disc,
    /// Whether it is free, and has no gravity, damping, force or friction of its own.
    pub is_plain: bool,
    pub asleep: bool,
    pub pinned: bool,
    pub depth: Depth,
    /// Steps since it last counted as moving.
    pub still_steps: u8,
    /// Steps in a row on which it has not slowed.
    pub gaining_steps: u8,
    /// Travel since the body last counted as moving.
    pub drift: [i32; 3],
    pub slot: u32,
    pub mass: i32,
    /// A copy of its traits' groups.
    pub groups: u32,
}

const _: () = assert!(size_of::<BodyState>() == 64);

impl BodyState {
    /// Fills a row that has no body. It has no size, and never wakes.
    pub(crate) const VACANT: Self = Self {
        disc: bytemuck::zeroed(),
        is_plain: false,
        asleep: true,
        pinned: false,
        depth: Depth::Shallow,
        still_steps: 0,
        gaining_steps: 0,
        drift: [0; 3],
        slot: 0,
        mass: 0,
        groups: 0,
    };

    pub(crate) fn new(def: &BodyDef, rate: Rate) -> Result<(Self, Traits)> {
        check_both("position", def.position, limits::POSITION)?;
        check("radius", def.radius, limits::RADIUS)?;
        check("mass", def.mass, limits::MASS)?;
        let traits = Traits::new(def)?;
        let mut body = Self {
            disc: Disc {
                position: Wide::from_point(def.position).narrow(),
                radius: to_q16(def.radius),
                angle: turns(def.angle),
                ..Disc::zeroed()
            },
            mass: to_q16(def.mass),
            asleep: false,
            pinned: def.pinned,
            ..Self::VACANT
        };
        body.derive(&traits);
        body.set_velocity(rate.velocity_in(def.velocity), rate);
        body.set_spin(def.spin, rate);
        Ok((body, traits))
    }

    /// Works out what follows from its radius, its pin and its traits.
    pub(crate) fn derive(&mut self, traits: &Traits) {
        let Traits {
            gravity_scale,
            damping,
            force,
            angular_damping,
            ground_friction,
            ..
        } = *traits;
        self.groups = traits.groups;
        self.is_plain = !self.pinned
            && gravity_scale == ONE
            && damping | force[0] | force[1] | angular_damping | ground_friction == 0;
        self.disc.turn_rate = narrow((TURN_SCALE << TURN_RATE_BITS) / i64::from(self.disc.radius));
    }

    pub(crate) fn is_in(&self, groups: Groups) -> bool {
        groups.intersects(Groups(self.groups))
    }

    pub(crate) const fn is_vacant(&self) -> bool {
        self.disc.radius == 0
    }

    pub(crate) fn center(&self) -> Wide {
        Wide::of(self.disc.position)
    }

    pub(crate) fn set_velocity(&mut self, velocity: Wide, rate: Rate) {
        if !self.pinned {
            let [x, y] = velocity.limited(rate.max_speed()).narrow();
            self.disc.velocity = [x, y, self.disc.velocity[2]];
        }
    }

    pub(crate) fn set_spin(&mut self, spin: Fx, rate: Rate) {
        if !self.pinned {
            let surface_speed = rate.speed_in(spin.saturating_mul(from_q16(self.disc.radius)));
            self.disc.velocity[2] =
                narrow(surface_speed.clamp(-rate.max_speed(), rate.max_speed()));
        }
    }

    /// Applies a range-checked impulse.
    pub(crate) fn push(&mut self, impulse: Vec2, rate: Rate) {
        let change = rate
            .velocity_in(impulse)
            .map(|part| part * i64::from(ONE) / i64::from(self.mass));
        self.set_velocity(Wide::of(self.disc.velocity) + change, rate);
    }

    /// Wakes the body and restarts its wait for sleep. Its island follows in the next step.
    pub(crate) fn wake(&mut self) {
        self.asleep = false;
        self.still_steps = 0;
        self.drift = [0; 3];
    }

    /// The share of a change in relative velocity that falls to this body, with 30 fractional
    /// bits: `m_other / (m + m_other)`, where a pinned body is infinitely heavy.
    pub(crate) fn share_against(&self, other: &Self) -> i32 {
        let (own, others) = (i64::from(self.mass), i64::from(other.mass));
        match (self.pinned, other.pinned) {
            (true, _) => 0,
            (false, true) => crate::units::UNIT,
            (false, false) => narrow((others << 30) / (own + others)),
        }
    }
}

/// Radians as 2³² parts of a turn, rounded to nearest. Truncating drops the whole turns.
fn turns(angle: Fx) -> i32 {
    let turn = i128::from(Fx::TAU.to_bits());
    ((i128::from(angle.to_bits()) << 32) + turn / 2).div_euclid(turn) as i32
}
