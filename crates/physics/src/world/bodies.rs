//! Adding, changing and removing bodies.

use super::World;
use crate::body::{BodyState, Traits};
use crate::limits::{self, check, check_both};
use crate::pair::Lookup;
use crate::state::State;
use crate::units::{Rate, Wide, to_q16};
use crate::{Blast, Body, BodyDef, BodyId, Error, Fx, Groups, Material, Result, Vec2};

/// # Bodies
///
/// Each call that takes an id fails with [`Error::StaleId`] if the body is gone, and each that
/// takes a value fails with [`Error::OutOfRange`] if it is outside its [`limits`]. Changing a
/// body wakes it at once, and its island in the next step.
impl World {
    /// Adds a body. It may overlap others; they part at a bounded speed.
    pub fn add_body(&mut self, def: &BodyDef) -> Result<BodyId> {
        let (body, traits) = BodyState::new(def, self.state.settings.rate())?;
        let key = self.state.bodies.insert(body, traits)?;
        self.grid.invalidate();
        self.is_settled = false;
        Ok(BodyId(key))
    }

    /// Removes a body and its joints, and wakes whatever it touched or was joined to. This takes one
    /// pass over the pairs and the joints.
    pub fn remove_body(&mut self, id: BodyId) -> Result<()> {
        self.state.bodies.get(id.0).ok_or(Error::StaleId)?;
        let slot = id.index();
        self.remove_joints_of(slot);
        self.wake_touching(slot);
        let State {
            bodies,
            near,
            rules,
            sensed,
            ..
        } = &mut self.state;
        for near in near.extract_if(.., |near| near.a == slot || near.b == slot) {
            if rules[near.rule].attraction != 0 {
                bodies[if near.a == slot { near.b } else { near.a }].wake();
            }
        }
        sensed.retain(|sensed| sensed.body != slot);
        bodies.remove(slot);
        self.grid.invalidate();
        Ok(())
    }

    /// A body, unless it has been removed.
    pub fn body(&self, id: BodyId) -> Option<Body<'_>> {
        Some(Body {
            id,
            state: self.state.bodies.get(id.0)?,
            traits: self.state.bodies.traits(id.index()),
            rate: self.state.settings.rate(),
        })
    }

    /// Every body, in slot order.
    pub fn bodies(&self) -> impl Iterator<Item = Body<'_>> {
        let rate = self.state.settings.rate();
        self.state.bodies.iter().map(move |(slot, state)| Body {
            id: self.state.body_id(slot),
            state,
            traits: self.state.bodies.traits(slot),
            rate,
        })
    }

    /// How many bodies there are.
    pub fn body_count(&self) -> usize {
        self.state.bodies.count() as usize
    }

    /// Puts a body somewhere else at once, whatever is in the way.
    pub fn set_position(&mut self, id: BodyId, position: Vec2) -> Result<()> {
        check_both("position", position, limits::POSITION)?;
        self.edit(id, |body, _| {
            body.disc.position = Wide::from_point(position).narrow()
        })
    }

    /// Sets a body's velocity, clamped to [`limits::MAX_SPEED`]. A pinned body ignores it.
    pub fn set_velocity(&mut self, id: BodyId, velocity: Vec2) -> Result<()> {
        self.edit(id, |body, rate| {
            body.set_velocity(rate.velocity_in(velocity), rate)
        })
    }

    /// Sets a body's spin, clamped so that its surface keeps to [`limits::MAX_SPEED`].
    pub fn set_spin(&mut self, id: BodyId, spin: Fx) -> Result<()> {
        self.edit(id, |body, rate| body.set_spin(spin, rate))
    }

    /// Sets a body's radius. Its mass and the speed of its surface stay as they are.
    pub fn set_radius(&mut self, id: BodyId, radius: Fx) -> Result<()> {
        check("radius", radius, limits::RADIUS)?;
        self.edit(id, |body, _| body.disc.radius = to_q16(radius))
    }

    /// Sets a body's mass. Its velocity stays as it is.
    pub fn set_mass(&mut self, id: BodyId, mass: Fx) -> Result<()> {
        check("mass", mass, limits::MASS)?;
        self.edit(id, |body, _| body.mass = to_q16(mass))
    }

    /// Sets how a body's surface behaves.
    pub fn set_material(&mut self, id: BodyId, material: Material) -> Result<()> {
        self.edit_traits(id, |def| def.material = material)
    }

    /// Sets a body's multiple of gravity.
    pub fn set_gravity_scale(&mut self, id: BodyId, scale: Fx) -> Result<()> {
        self.edit_traits(id, |def| def.gravity_scale = scale)
    }

    /// Sets a body's own damping, which is added to the world's.
    pub fn set_damping(&mut self, id: BodyId, damping: Fx) -> Result<()> {
        self.edit_traits(id, |def| def.damping = damping)
    }

    /// Sets a body's own angular damping, which is added to the world's.
    pub fn set_angular_damping(&mut self, id: BodyId, damping: Fx) -> Result<()> {
        self.edit_traits(id, |def| def.angular_damping = damping)
    }

    /// Sets a body's own ground friction, which is added to the world's.
    pub fn set_ground_friction(&mut self, id: BodyId, friction: Fx) -> Result<()> {
        self.edit_traits(id, |def| def.ground_friction = friction)
    }

    /// Sets a force that acts on a body until it is set again. The body can sleep under it.
    pub fn set_force(&mut self, id: BodyId, force: Vec2) -> Result<()> {
        self.edit_traits(id, |def| def.force = force)
    }

    /// Sets the groups that a body is in, and those that it collides with.
    pub fn set_groups(&mut self, id: BodyId, groups: Groups, collides_with: Groups) -> Result<()> {
        self.edit_traits(id, |def| {
            (def.groups, def.collides_with) = (groups, collides_with)
        })
    }

    /// Pins a body where it is, which stops it, or lets it go.
    pub fn set_pinned(&mut self, id: BodyId, pinned: bool) -> Result<()> {
        self.edit(id, |body, _| {
            body.pinned = pinned;
            if pinned {
                body.disc.velocity = [0; 3];
            }
        })
    }

    /// Changes a body's velocity by `impulse / mass`. A pinned body ignores it.
    pub fn apply_impulse(&mut self, id: BodyId, impulse: Vec2) -> Result<()> {
        check_both("impulse", impulse, limits::IMPULSE)?;
        self.edit(id, |body, rate| body.push(impulse, rate))
    }

    /// Wakes a body.
    pub fn wake(&mut self, id: BodyId) -> Result<()> {
        self.state.bodies.get(id.0).ok_or(Error::StaleId)?;
        self.state.bodies[id.index()].wake();
        self.is_settled = false;
        Ok(())
    }

    /// Pushes and wakes the bodies around a point, and returns them in slot order.
    /// Pinned bodies are among them, but do not move.
    pub fn blast(&mut self, blast: &Blast) -> Result<Vec<BodyId>> {
        blast.check()?;
        let exposed = self.bodies().filter(|body| Some(body.id) != blast.spare);
        let pushes: Vec<_> = exposed
            .filter_map(|body| Some((body.id, blast.impulse_on(body.state)?)))
            .collect();
        let rate = self.state.settings.rate();
        for &(id, impulse) in &pushes {
            self.state.bodies[id.index()].push(impulse, rate);
            self.wake(id)?;
        }
        Ok(pushes.into_iter().map(|(id, _)| id).collect())
    }

    fn edit_traits(&mut self, id: BodyId, change: impl FnOnce(&mut BodyDef)) -> Result<()> {
        let mut def = BodyDef::new(Vec2::ZERO, Fx::ZERO);
        self.body(id)
            .ok_or(Error::StaleId)?
            .traits
            .describe(&mut def);
        change(&mut def);
        let traits = Traits::new(&def)?;
        self.replace(id, self.state.bodies[id.index()], traits)
    }

    /// Changes a body, and wakes it if that made a difference.
    fn edit(&mut self, id: BodyId, change: impl FnOnce(&mut BodyState, Rate)) -> Result<()> {
        let mut body = *self.state.bodies.get(id.0).ok_or(Error::StaleId)?;
        change(&mut body, self.state.settings.rate());
        self.replace(id, body, *self.state.bodies.traits(id.index()))
    }

    /// Wakes the body, unless nothing differs.
    fn replace(&mut self, id: BodyId, mut body: BodyState, traits: Traits) -> Result<()> {
        let (before, old_traits) = (
            self.state.bodies[id.index()],
            *self.state.bodies.traits(id.index()),
        );
        if (body, traits) == (before, old_traits) {
            return Ok(());
        }
        body.derive(&traits);
        self.state.bodies.set(id.index(), body, traits);
        let is_regrouped =
            (traits.groups, traits.collides_with) != (old_traits.groups, old_traits.collides_with);
        let mixes_otherwise = is_regrouped
            || (body.mass, body.pinned, traits.surface)
                != (before.mass, before.pinned, old_traits.surface);
        // Whether joined bodies collide depends on their radii.
        let is_resized = body.disc.radius != before.disc.radius;
        if mixes_otherwise || is_resized && self.state.joints.count() > 0 {
            self.state.bodies.mix_again(id.index());
        }
        if is_resized || body.disc.position != before.disc.position {
            self.grid.invalidate();
        }
        if is_regrouped {
            // A pair that no longer collides links no island, so what the body held is woken here.
            self.wake_touching(id.index());
        }
        self.wake(id)
    }
}
