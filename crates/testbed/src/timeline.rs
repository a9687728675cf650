//! A world and its past. Rewinding restores a snapshot and steps again, which the solver repeats
//! bit for bit, so only one step in many is stored.

use std::collections::VecDeque;
use std::error::Error;

use pomona_physics::{Blast, BodyId, Result, Vec2, World};
use pomona_scenes::Playback;

/// Steps between snapshots.
const INTERVAL: u64 = 15;
/// The past is forgotten from its start once its snapshots take this many bytes...
const MEMORY: usize = 256 << 20;
/// ...or reach back ten minutes.
const SNAPSHOTS: usize = 2400;

/// Something done to the world by hand, between two steps.
#[derive(Clone, Debug)]
pub(crate) enum Edit {
    Throw { body: BodyId, velocity: Vec2 },
    Place { body: BodyId, position: Vec2 },
    Blast(Blast),
    AllowSleep(bool),
}

impl Edit {
    fn apply(&self, world: &mut World) -> Result<()> {
        match *self {
            Self::Throw { body, velocity } => world.set_velocity(body, velocity),
            Self::Place { body, position } => world
                .set_position(body, position)
                .and_then(|()| world.set_velocity(body, Vec2::ZERO)),
            Self::Blast(ref blast) => world.blast(blast).map(drop),
            Self::AllowSleep(allowed) => {
                let mut settings = world.settings();
                settings.sleep = allowed;
                world.set_settings(settings)
            }
        }
    }
}

/// A snapshot, and the edits made from then until the next, each with the step that it followed.
struct Keyframe {
    start: u64,
    snapshot: Vec<u8>,
    edits: Vec<(u64, Edit)>,
}

impl Keyframe {
    fn starting_at(world: &World) -> Self {
        Self {
            start: world.steps(),
            snapshot: world.snapshot(),
            edits: Vec::new(),
        }
    }
}

pub(crate) struct Timeline {
    playback: Playback,
    current: Keyframe,
    /// Oldest first.
    earlier: VecDeque<Keyframe>,
}

impl Timeline {
    pub(crate) fn new(playback: Playback) -> Self {
        Self {
            current: Keyframe::starting_at(playback.world()),
            earlier: VecDeque::new(),
            playback,
        }
    }

    pub(crate) fn playback(&self) -> &Playback {
        &self.playback
    }

    pub(crate) fn world(&self) -> &World {
        self.playback.world()
    }

    /// The earliest step that can be rewound to.
    pub(crate) fn earliest(&self) -> u64 {
        self.earlier.front().unwrap_or(&self.current).start
    }

    pub(crate) fn edit(&mut self, edit: Edit) -> Result<()> {
        edit.apply(self.playback.world_mut())?;
        self.current.edits.push((self.world().steps(), edit));
        Ok(())
    }

    /// `step` is to step the world once, so that the caller can time that alone.
    pub(crate) fn step(&mut self, step: impl FnOnce(&mut World)) {
        self.playback.run_script();
        step(self.playback.world_mut());
        if self.world().steps() >= self.current.start + INTERVAL {
            let next = Keyframe::starting_at(self.world());
            let kept = (MEMORY / next.snapshot.len().max(1)).min(SNAPSHOTS);
            self.earlier
                .push_back(std::mem::replace(&mut self.current, next));
            self.earlier
                .drain(..self.earlier.len().saturating_sub(kept));
        }
    }

    /// Goes back `steps`, or as far as is remembered. What came after is forgotten.
    pub(crate) fn rewind(&mut self, steps: u64) -> std::result::Result<(), Box<dyn Error>> {
        let goal = self
            .world()
            .steps()
            .saturating_sub(steps)
            .max(self.earliest());
        // At least one step is taken again where possible, so that there are contacts to show.
        while self.current.start >= goal
            && let Some(keyframe) = self.earlier.pop_back()
        {
            self.current = keyframe;
        }
        self.current.edits.retain(|&(step, _)| step < goal);
        self.playback.restore(&self.current.snapshot)?;
        for step in self.current.start..goal {
            for (_, edit) in self
                .current
                .edits
                .iter()
                .filter(|(after, _)| *after == step)
            {
                edit.apply(self.playback.world_mut())?;
            }
            self.playback.step();
        }
        Ok(())
    }
}
