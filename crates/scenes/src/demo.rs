//! Small scenes that show what the solver does beyond piles. Each is a file in `demos`.

use pomona_physics::Backend;

use crate::Scene;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Demo {
    /// Newton's cradle.
    Cradle,
    /// The break at pool, on a table with ground friction and a sensor for each pocket.
    Break,
    /// A weighted rope, a bridge, a spring, and a thread that breaks over a wall that lets its ball through.
    Rope,
}

impl Demo {
    pub const ALL: [Self; 3] = [Self::Cradle, Self::Break, Self::Rope];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Cradle => "cradle",
            Self::Break => "break",
            Self::Rope => "rope",
        }
    }

    pub fn scene(self) -> Scene {
        let text = match self {
            Self::Cradle => include_str!("../demos/cradle.json"),
            Self::Break => include_str!("../demos/break.json"),
            Self::Rope => include_str!("../demos/rope.json"),
        };
        Scene::from_json(text).expect("a demo is a valid scene")
    }

    /// A hash of its first ten seconds: of each state, and of the events and casts, which are not
    /// state. Every step is taken from a snapshot.
    pub fn digest(self, backend: Backend) -> u64 {
        let mut playback = self.scene().start().expect("a demo is in range");
        playback.world_mut().set_backend(backend);
        (0..600).fold(0, |digest, _| {
            playback.reload().expect("a world's own snapshot restores");
            playback.step();
            let world = playback.world();
            let events = [world.sensor_events().len(), world.broken_joints().len()]
                .map(|count| count as u64);
            let casts = playback
                .casts()
                .map(|(_, hit)| hit.map_or(0, |hit| hit.distance.to_bits() as u64));
            casts
                .chain(events)
                .chain([world.hash()])
                .fold(digest, |all: u64, part| all.rotate_left(7) ^ part)
        })
    }
}
