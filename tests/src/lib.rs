//! The simulations whose hashes are pinned in `hashes.txt`, in a form that runs on every target.
//! Part of Pomona's insides, with no stable API.

mod game;
mod scene;
#[cfg(target_arch = "wasm32")]
mod wasm;

use pomona_physics::Backend;
use pomona_rules::RULES_VERSION;
use pomona_scenes::{Demo, Preset};

pub use game::BotGame;
pub use scene::disturbed;

/// Plays every case, and lists the hashes as `hashes.txt` does.
pub fn listing(backend: Backend) -> String {
    let lines = Case::ALL.map(|case| format!("{} {:016x}\n", case.name(), case.hash(backend)));
    format!("rules_version {RULES_VERSION}\n{}", lines.concat())
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Case {
    /// A standard scene that is blasted and undermined on the way.
    Scene { preset: Preset, steps: u64 },
    /// Joints, sensors, casts, friction with the ground and walls with groups, under rollback.
    Demo(Demo),
    /// 300 drops of Classic with the four founding cards.
    Classic,
    /// A Harvest to its win, with shops, fusions and weather.
    Harvest,
    /// Short games that between them hold every sprite, so that each mechanism is compared.
    EverySprite,
}

impl Case {
    /// In the order of `hashes.txt`.
    const ALL: [Self; 10] = [
        Self::scene(Preset::Bucket, 600),
        Self::scene(Preset::Crush, 600),
        Self::scene(Preset::Pile1k, 600),
        Self::scene(Preset::Pile10k, 30),
        Self::Demo(Demo::Cradle),
        Self::Demo(Demo::Break),
        Self::Demo(Demo::Rope),
        Self::Classic,
        Self::Harvest,
        Self::EverySprite,
    ];

    const fn scene(preset: Preset, steps: u64) -> Self {
        Self::Scene { preset, steps }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Scene { preset, .. } => preset.name(),
            Self::Demo(demo) => demo.name(),
            Self::Classic => "classic",
            Self::Harvest => "harvest",
            Self::EverySprite => "every_sprite",
        }
    }

    /// Plays it to its end.
    fn hash(self, backend: Backend) -> u64 {
        let play = |game: BotGame| game.finished(backend).hash();
        match self {
            Self::Scene { preset, steps } => {
                let mut scene = disturbed(preset, steps);
                scene.world_mut().set_backend(backend);
                (0..steps).for_each(|_| scene.step());
                scene.world().hash()
            }
            Self::Demo(demo) => demo.digest(backend),
            Self::Classic => play(BotGame::classic()),
            Self::Harvest => play(BotGame::harvest()),
            Self::EverySprite => BotGame::with_every_sprite()
                .into_iter()
                .fold(0, |all, game| all.rotate_left(1) ^ play(game)),
        }
    }
}
