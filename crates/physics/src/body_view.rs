//! A body as the public reads it.

use crate::body::{BodyState, FORCE_BITS, Traits};
use crate::units::{Rate, Wide, from_q16};
use crate::{BodyDef, BodyId, Fx, Groups, Material, Vec2};

/// A view of a body in a world.
#[derive(Clone, Copy, Debug)]
pub struct Body<'world> {
    pub(crate) id: BodyId,
    pub(crate) state: &'world BodyState,
    pub(crate) traits: &'world Traits,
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
        self.rate.velocity_out(Wide::of(self.state.disc.velocity))
    }

    /// In radians anticlockwise, from −π to π.
    pub fn angle(&self) -> Fx {
        Fx::from_bits(self.state.disc.angle.into()) * Fx::TAU
    }

    /// In radians a second, anticlockwise.
    pub fn spin(&self) -> Fx {
        self.rate.speed_out(self.state.disc.velocity[2].into()) / self.radius()
    }

    /// In pixels.
    pub fn radius(&self) -> Fx {
        from_q16(self.state.disc.radius)
    }

    /// Its mass.
    pub fn mass(&self) -> Fx {
        from_q16(self.state.mass)
    }

    /// How its surface behaves.
    pub fn material(&self) -> Material {
        self.traits.surface.material()
    }

    /// Its multiple of gravity.
    pub fn gravity_scale(&self) -> Fx {
        from_q16(self.traits.gravity_scale)
    }

    /// Its own damping, without the world's.
    pub fn damping(&self) -> Fx {
        from_q16(self.traits.damping)
    }

    /// Its own angular damping, without the world's.
    pub fn angular_damping(&self) -> Fx {
        from_q16(self.traits.angular_damping)
    }

    /// Its own ground friction, without the world's.
    pub fn ground_friction(&self) -> Fx {
        from_q16(self.traits.ground_friction)
    }

    /// The steady force on it, without fields.
    pub fn force(&self) -> Vec2 {
        Wide::of(self.traits.force).to_vec2(FORCE_BITS)
    }

    /// The groups that it is in.
    pub fn groups(&self) -> Groups {
        Groups(self.traits.groups)
    }

    /// The groups that it collides with.
    pub fn collides_with(&self) -> Groups {
        Groups(self.traits.collides_with)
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
        self.traits.describe(&mut def);
        def
    }
}
