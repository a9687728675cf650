//! Builds a scene's world and runs its script.

use pomona_physics::{BodyId, World};

use crate::{Action, Cue, Scene, SceneError};

/// A scene under way.
#[derive(Clone, Debug)]
pub struct Playback {
    world: World,
    ids: Vec<BodyId>,
    /// Sorted by step.
    script: Vec<Cue>,
    next_cue: usize,
}

impl Scene {
    /// Builds the world. An error names the wall, body or cue at fault.
    pub fn start(&self) -> Result<Playback, SceneError> {
        let mut world =
            World::new(self.settings).map_err(|cause| SceneError::of("settings", cause))?;
        for (index, wall) in self.walls.iter().enumerate() {
            world
                .add_wall(wall)
                .map_err(|cause| SceneError::at("walls", index, cause))?;
        }
        let bodies = self.bodies.iter().enumerate();
        let ids = bodies.map(|(index, body)| {
            world
                .add_body(body)
                .map_err(|cause| SceneError::at("bodies", index, cause))
        });
        let ids = ids.collect::<Result<_, _>>()?;
        self.check_script()?;
        let mut script = self.script.clone();
        script.sort_by_key(|cue| cue.step);
        Ok(Playback {
            world,
            ids,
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

    /// Runs the cues that are due, then steps.
    pub fn step(&mut self) {
        self.run_script();
        self.world.step();
    }

    /// Runs the cues that are due before the next step. Call it apart to time stepping alone.
    pub fn run_script(&mut self) {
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

    /// Keeps the backend.
    fn replace_world(&mut self, snapshot: &[u8]) -> Result<(), SceneError> {
        let backend = self.world.backend();
        self.world = World::restore(snapshot).map_err(|cause| SceneError::of("snapshot", cause))?;
        self.world.set_backend(backend);
        Ok(())
    }
}
