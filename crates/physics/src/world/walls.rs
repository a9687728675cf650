//! Adding, moving and removing walls.

use super::World;
use crate::material::Surface;
use crate::pair::WALL;
use crate::units::ONE;
use crate::wall::WallState;
use crate::{Groups, Material, Result, Vec2, WallDef, WallId, limits};

/// # Walls
///
/// These fail as the calls for bodies do.
impl World {
    /// Adds a wall, and wakes the bodies that it touches.
    pub fn add_wall(&mut self, def: &WallDef) -> Result<WallId> {
        let wall = WallState::new(def)?;
        let key = self.state.walls.insert(wall, "walls", limits::MAX_WALLS)?;
        self.wake_beside(&wall);
        self.wall_bounds.forget();
        Ok(WallId(key))
    }

    /// Removes a wall, and wakes whatever it touched.
    pub fn remove_wall(&mut self, id: WallId) -> Result<()> {
        self.state.walls.remove(id.0)?;
        self.wake_touching(WALL | id.index());
        for patch in &mut self.state.bodies.patches {
            patch.forget(WALL | id.index());
        }
        self.wall_bounds.forget();
        Ok(())
    }

    /// A wall as it now stands, unless it has been removed.
    pub fn wall(&self, id: WallId) -> Option<WallDef> {
        self.state.walls.get(id.0).map(WallState::def)
    }

    /// Every wall, in slot order.
    pub fn walls(&self) -> impl Iterator<Item = (WallId, WallDef)> {
        self.state
            .walls
            .iter()
            .map(|(slot, wall)| (WallId(self.state.walls.key(slot)), wall.def()))
    }

    /// Sets how a wall's surface behaves.
    pub fn set_wall_material(&mut self, id: WallId, material: Material) -> Result<()> {
        let surface = Surface::new(material)?;
        if std::mem::replace(&mut self.state.walls.get_mut(id.0)?.surface, surface) != surface {
            self.wake_touching(WALL | id.index());
            self.state.bodies.mix_all_again();
        }
        Ok(())
    }

    /// Sets the groups that a wall stops.
    pub fn set_wall_groups(&mut self, id: WallId, collides_with: Groups) -> Result<()> {
        let wall = self.state.walls.get_mut(id.0)?;
        if std::mem::replace(&mut wall.collides_with, collides_with) != collides_with {
            let wall = *wall;
            self.wake_touching(WALL | id.index());
            self.wake_beside(&wall);
            self.state.bodies.mix_all_again();
        }
        Ok(())
    }

    fn wake_beside(&mut self, wall: &WallState) {
        self.wake_where(|body| {
            wall.stops(body)
                && wall
                    .nearest(body.center())
                    .is_within((wall.radius + body.disc.radius + ONE).into())
        });
    }

    /// Sends a wall's ends to `a` and `b` during the next step, pushing and dragging the bodies
    /// that it meets. An end goes no faster than [`limits::MAX_SPEED`], and takes more steps if it must.
    pub fn move_wall(&mut self, id: WallId, a: Vec2, b: Vec2) -> Result<()> {
        let targets = WallState::checked_ends(a, b)?;
        let wall = self.state.walls.get_mut(id.0)?;
        wall.targets = targets;
        self.is_settled &= !wall.is_moving();
        Ok(())
    }
}
