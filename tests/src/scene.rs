//! Standard scenes with a script that wakes them.

use pomona_physics::{Blast, Fx, Vec2};
use pomona_scenes::{Action, Cue, Playback, Preset};

/// The preset, blasted halfway through `steps` and robbed of a body on the floor later on.
pub fn disturbed(preset: Preset, steps: u64) -> Playback {
    let blast = Blast::new(
        Vec2::from_ints(0, 40),
        Fx::from_num(300),
        Fx::from_num(3000),
    );
    let mut scene = preset.scene(1);
    scene.script = [
        (steps / 2, Action::Blast(blast)),
        (steps * 7 / 8, Action::Remove(0)),
    ]
    .map(|(step, action)| Cue { step, action })
    .into();
    scene.start().expect("a preset is in range")
}
