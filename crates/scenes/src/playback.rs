//! Builds a scene's world and runs its script.

use pomona_physics::{
    Anchor, BodyId, Cast, CastHit, Fx, JointDef, JointId, STEPS_PER_SECOND, Vec2, WallId, World,
};

use crate::{Action, Cue, Joint, JointEnd, Scene, SceneError};

/// A scene under way.
#[derive(Clone, Debug)]
pub struct Playback {
    world: World,
    ids: Vec<BodyId>,
    joints: Vec<JointId>,
    casts: Vec<Cast>,
    /// The walls that turn, and the cosine and the sine of their turn in a step.
    turning: (Vec<WallId>, Vec2),
    /// Sorted by step.
    script: Vec<Cue>,
    next_cue: usize,
}

impl Scene {
    /// Builds the world. An error names the item at fault.
    pub fn start(&self) -> Result<Playback, SceneError> {
        let mut world =
            World::new(self.settings).map_err(|cause| SceneError::of("settings", cause))?;
        let mut walls = each("walls", &self.walls, |wall| world.add_wall(wall))?;
        each("sensors", &self.sensors, |&sensor| world.add_sensor(sensor))?;
        // An empty world checks a cast's ranges as well as any.
        each("casts", &self.casts, |cast| World::default().cast(cast))?;
        let ids = each("bodies", &self.bodies, |body| world.add_body(body))?;
        let joints = each("joints", &self.joints, |joint| {
            joint.add_to(&mut world, &ids)
        })?;
        self.check_script()?;
        let mut script = self.script.clone();
        script.sort_by_key(|cue| cue.step);
        walls.retain(|_| self.wall_spin != 0);
        Ok(Playback {
            turning: (walls, turn(self.wall_spin / i64::from(STEPS_PER_SECOND))),
            world,
            ids,
            joints,
            casts: self.casts.clone(),
            script,
            next_cue: 0,
        })
    }

    fn check_script(&self) -> Result<(), SceneError> {
        let mut empty = World::default();
        let mut removed = vec![false; self.bodies.len()];
        for (index, cue) in self.script.iter().enumerate() {
            let fault = match cue.action {
                Action::Blast(blast) => empty.blast(&blast).err().map(|cause| cause.to_string()),
                Action::Remove(body) => match removed.get_mut(body) {
                    Some(removed) => std::mem::replace(removed, true)
                        .then(|| format!("body {body} is removed twice")),
                    None => Some(format!(
                        "there is no body {body} to remove; the scene has {}, counted from 0",
                        self.bodies.len()
                    )),
                },
            };
            if let Some(fault) = fault {
                return Err(SceneError::at("script", index, fault));
            }
        }
        Ok(())
    }
}

/// The cosine and the sine of a small angle, from the tangent of its half, which is nearly half of it.
fn turn(angle: Fx) -> Vec2 {
    let half = angle / 2;
    Vec2::new(Fx::ONE - half * half, angle) / (Fx::ONE + half * half)
}

/// Does something with each item of one of a scene's lists, and names the first that fails.
fn each<T, R, E: ToString>(
    list: &str,
    items: &[T],
    mut work: impl FnMut(&T) -> Result<R, E>,
) -> Result<Vec<R>, SceneError> {
    let items = items.iter().enumerate();
    items
        .map(|(index, item)| work(item).map_err(|cause| SceneError::at(list, index, cause)))
        .collect()
}

impl Joint {
    fn add_to(&self, world: &mut World, ids: &[BodyId]) -> Result<JointId, String> {
        let id = |body: usize| {
            ids.get(body).copied().ok_or_else(|| {
                format!(
                    "there is no body {body} to join; the scene has {}, counted from 0",
                    ids.len()
                )
            })
        };
        let b = match self.b {
            JointEnd::Body(body) => Anchor::Body(id(body)?),
            JointEnd::Point(point) => Anchor::Point(point),
        };
        let mut def = JointDef::new(id(self.a)?, b, self.length);
        (def.kind, def.break_force) = (self.kind, self.break_force);
        world.add_joint(&def).map_err(|cause| cause.to_string())
    }
}

impl Playback {
    pub fn world(&self) -> &World {
        &self.world
    }

    pub fn world_mut(&mut self) -> &mut World {
        &mut self.world
    }

    /// The bodies in the scene's order. The id of one that has been removed finds nothing.
    pub fn ids(&self) -> &[BodyId] {
        &self.ids
    }

    /// The joints in the scene's order. The id of one that has broken finds nothing.
    pub fn joints(&self) -> &[JointId] {
        &self.joints
    }

    /// The scene's casts, each with what is in its way at present.
    pub fn casts(&self) -> impl Iterator<Item = (Cast, Option<CastHit>)> {
        // Their ranges were checked at the start.
        self.casts
            .iter()
            .map(|cast| (*cast, self.world.cast(cast).ok().flatten()))
    }

    /// Runs the cues that are due, then steps.
    pub fn step(&mut self) {
        self.run_script();
        self.world.step();
    }

    /// Turns the walls, and runs the cues that are due before the next step. Call it apart to time
    /// stepping alone.
    pub fn run_script(&mut self) {
        let (walls, turn) = &self.turning;
        for &id in walls {
            if let Some(wall) = self.world.wall(id) {
                let [a, b] = [wall.a, wall.b].map(|end| end * turn.x + end.perp() * turn.y);
                // A wall that would leave the world stops at its edge.
                let _ = self.world.move_wall(id, a, b);
            }
        }
        while let Some(cue) = self
            .script
            .get(self.next_cue)
            .filter(|cue| cue.step <= self.world.steps())
        {
            self.next_cue += 1;
            // The script has been checked, so a cue fails only if its body is gone already.
            let _ = match cue.action {
                Action::Blast(blast) => self.world.blast(&blast).map(drop),
                Action::Remove(body) => self.world.remove_body(self.ids[body]),
            };
        }
    }

    /// Goes on from the bytes of a snapshot taken now.
    pub fn reload(&mut self) -> Result<(), SceneError> {
        self.replace_world(&self.world.snapshot())
    }

    /// Goes back to a snapshot taken after a step, and to the cues that were then to come.
    pub fn restore(&mut self, snapshot: &[u8]) -> Result<(), SceneError> {
        self.replace_world(snapshot)?;
        self.next_cue = self
            .script
            .partition_point(|cue| cue.step < self.world.steps());
        Ok(())
    }

    fn replace_world(&mut self, snapshot: &[u8]) -> Result<(), SceneError> {
        self.world
            .restore_into(snapshot)
            .map_err(|cause| SceneError::of("snapshot", cause))
    }
}
