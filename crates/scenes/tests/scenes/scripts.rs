//! Running and rewinding a script.

use pomona_physics::Backend;
use pomona_scenes::{Playback, Scene};

fn start() -> Playback {
    let text = r#"{"gravity": [0, 0],
        "bodies": [{"x": 100, "y": 0, "radius": 10}, {"x": 900, "y": 0, "radius": 10}],
        "script": [{"step": 5, "remove": 1}, {"step": 2, "blast": {"x": 0, "y": 0, "radius": 200, "impulse": 120}}]}"#;
    Scene::from_json(text).unwrap().start().unwrap()
}

#[test]
fn a_cue_runs_once_its_number_of_steps_have_been_taken() {
    let mut playback = start();
    let seen = [0; 6].map(|_| {
        playback.step();
        let first = playback.world().body(playback.ids()[0]).unwrap();
        (
            first.velocity().x.round().to_num::<i32>(),
            playback.world().body(playback.ids()[1]).is_some(),
        )
    });
    assert_eq!(
        seen,
        [
            (0, true),
            (0, true),
            (60, true),
            (60, true),
            (60, true),
            (60, false)
        ]
    );
}

#[test]
fn going_back_runs_the_same_cues_again_with_the_same_backend() {
    let mut playback = start();
    playback.world_mut().set_backend(Backend::Scalar);
    let snapshots = [0; 8].map(|_| {
        playback.step();
        playback.reload().unwrap();
        playback.world().snapshot()
    });
    for (taken, snapshot) in snapshots.iter().enumerate() {
        playback.restore(snapshot).unwrap();
        (taken + 1..8).for_each(|_| playback.step());
        assert_eq!(playback.world().snapshot(), snapshots[7]);
    }
    assert_eq!(playback.world().backend_name(), "scalar");
}
