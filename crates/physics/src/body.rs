//! A circle: how it is described, kept and read.

use bytemuck::{Pod, Zeroable};

use crate::limits::{self, check, check_both};
use crate::material::Surface;
use crate::units::{ONE, Rate, Wide, from_q16, narrow, round_shift, to_q16};
use crate::{BodyId, Fx, Groups, Material, Result, Vec2};

/// Fractional bits of a steady force, which needs more whole ones than a position.
pub(crate) const FORCE_BITS: u32 = 10;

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

    pub(crate) fn is_in(&self, groups: Groups) -> bool {
        groups.intersects(Groups(self.groups))
    }

    pub(crate) fn collides(&self, other: &Self) -> bool {
        self.groups & other.collides_with != 0 && other.groups & self.collides_with != 0
    }
}

/// How deep a pile a body is in, which decides what it takes to bring that to rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Depth {
    Shallow,
    /// Its swaying is damped.
    Tall,
    /// It also takes twice the substeps.
    Deep,
    /// It takes four times the substeps.
    VeryDeep,
}

impl Depth {
    pub(crate) const ALL: [Self; 4] = [Self::Shallow, Self::Tall, Self::Deep, Self::VeryDeep];

    /// How many times the substep is halved.
    pub(crate) const fn halvings(self) -> u32 {
        (self as u32).saturating_sub(1)
    }
}

/// A body in the solver's units.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct BodyState {
    pub position: [i32; 2],
    pub radius: i32,
    pub mass: i32,
    /// x, y, and spin as the speed of the surface.
    pub velocity: [i32; 3],
    /// A whole turn is 2³², so this wraps by design.
    pub angle: i32,
    /// Travel since the body last counted as moving.
    pub drift: [i32; 3],
    /// Steps since it last counted as moving.
    pub still_steps: u8,
    /// Steps in a row on which it has not slowed.
    pub gaining_steps: u8,
    pub depth: Depth,
    pub asleep: bool,
    pub pinned: bool,
    pub traits: Traits,
}

impl BodyState {
    pub(crate) fn new(def: &BodyDef, rate: Rate) -> Result<Self> {
        check_both("position", def.position, limits::POSITION)?;
        check("radius", def.radius, limits::RADIUS)?;
        check("mass", def.mass, limits::MASS)?;
        let mut body = Self {
            position: Wide::from_point(def.position).narrow(),
            radius: to_q16(def.radius),
            mass: to_q16(def.mass),
            velocity: [0; 3],
            angle: turns(def.angle),
            drift: [0; 3],
            still_steps: 0,
            gaining_steps: 0,
            depth: Depth::Shallow,
            asleep: false,
            pinned: def.pinned,
            traits: Traits::new(def)?,
        };
        body.set_velocity(rate.velocity_in(def.velocity), rate);
        body.set_spin(def.spin, rate);
        Ok(body)
    }

    pub(crate) fn center(&self) -> Wide {
        Wide::of(self.position)
    }

    pub(crate) fn set_velocity(&mut self, velocity: Wide, rate: Rate) {
        if !self.pinned {
            let [x, y] = velocity.limited(rate.max_speed()).narrow();
            self.velocity = [x, y, self.velocity[2]];
        }
    }

    pub(crate) fn set_spin(&mut self, spin: Fx, rate: Rate) {
        if !self.pinned {
            let surface_speed = rate.speed_in(spin.saturating_mul(from_q16(self.radius)));
            self.velocity[2] = narrow(surface_speed.clamp(-rate.max_speed(), rate.max_speed()));
        }
    }

    /// Applies a range-checked impulse.
    pub(crate) fn push(&mut self, impulse: Vec2, rate: Rate) {
        let change = rate
            .velocity_in(impulse)
            .map(|part| part * i64::from(ONE) / i64::from(self.mass));
        self.set_velocity(Wide::of(self.velocity) + change, rate);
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

/// A view of a body in a world.
#[derive(Clone, Copy, Debug)]
pub struct Body<'world> {
    pub(crate) id: BodyId,
    pub(crate) state: &'world BodyState,
    pub(crate) rate: Rate,
}

impl Body<'_> {
    /// Its id.
    pub fn id(&self) -> BodyId {
        self.id
    }

    /// The centre, in pixels.
    pub fn position(&self) -> Vec2 {
        self.state.center().to_vec2(16)
    }

    /// In pixels a second.
    pub fn velocity(&self) -> Vec2 {
        self.rate.velocity_out(Wide::of(self.state.velocity))
    }

    /// In radians anticlockwise, from −π to π.
    pub fn angle(&self) -> Fx {
        Fx::from_bits(self.state.angle.into()) * Fx::TAU
    }

    /// In radians a second, anticlockwise.
    pub fn spin(&self) -> Fx {
        self.rate.speed_out(self.state.velocity[2].into()) / self.radius()
    }

    /// In pixels.
    pub fn radius(&self) -> Fx {
        from_q16(self.state.radius)
    }

    /// Its mass.
    pub fn mass(&self) -> Fx {
        from_q16(self.state.mass)
    }

    /// How its surface behaves.
    pub fn material(&self) -> Material {
        self.state.traits.surface.material()
    }

    /// Its multiple of gravity.
    pub fn gravity_scale(&self) -> Fx {
        from_q16(self.state.traits.gravity_scale)
    }

    /// Its own damping, without the world's.
    pub fn damping(&self) -> Fx {
        from_q16(self.state.traits.damping)
    }

    /// Its own angular damping, without the world's.
    pub fn angular_damping(&self) -> Fx {
        from_q16(self.state.traits.angular_damping)
    }

    /// Its own ground friction, without the world's.
    pub fn ground_friction(&self) -> Fx {
        from_q16(self.state.traits.ground_friction)
    }

    /// The steady force on it, without fields.
    pub fn force(&self) -> Vec2 {
        Wide::of(self.state.traits.force).to_vec2(FORCE_BITS)
    }

    /// The groups that it is in.
    pub fn groups(&self) -> Groups {
        Groups(self.state.traits.groups)
    }

    /// The groups that it collides with.
    pub fn collides_with(&self) -> Groups {
        Groups(self.state.traits.collides_with)
    }

    /// Whether it is held in place.
    pub fn is_pinned(&self) -> bool {
        self.state.pinned
    }

    /// Whether it sleeps.
    pub fn is_asleep(&self) -> bool {
        self.state.asleep
    }

    /// A description that makes this body again as it is now, in any world.
    pub fn def(&self) -> BodyDef {
        let mut def = BodyDef {
            mass: self.mass(),
            velocity: self.velocity(),
            angle: self.angle(),
            spin: self.spin(),
            pinned: self.is_pinned(),
            ..BodyDef::new(self.position(), self.radius())
        };
        self.state.traits.describe(&mut def);
        def
    }
}
