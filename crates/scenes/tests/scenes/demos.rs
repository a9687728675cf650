//! Each demo shows what it is there to show.

use pomona_physics::Backend;
use pomona_scenes::Demo;

#[test]
fn the_break_scatters_the_rack_past_the_pockets_and_sleeps() {
    let scene = Demo::Break.scene();
    let (mut playback, mut events) = (scene.start().unwrap(), 0);
    for _ in 0..900 {
        playback.step();
        events += playback.world().sensor_events().len();
    }
    let moves = playback.world().bodies().zip(&scene.bodies);
    let scattered = moves
        .filter(|(body, start)| body.position().distance(start.position) > 30)
        .count();
    assert!(
        playback.world().all_asleep() && scattered > 10 && events > 0,
        "{scattered}, {events}"
    );
}

#[test]
fn the_rope_swings_through_its_sensor_and_the_thread_drops_its_ball_on_the_bridge() {
    let mut playback = Demo::Rope.scene().start().unwrap();
    let (mut events, mut broken) = (0, Vec::new());
    for _ in 0..600 {
        playback.step();
        events += playback.world().sensor_events().len();
        broken.extend(
            playback
                .world()
                .broken_joints()
                .iter()
                .map(|broken| broken.def.a),
        );
    }
    assert!(events > 4 && broken.len() == 1, "{events}, {broken:?}");
    let height = playback.world().body(broken[0]).unwrap().position().y;
    assert!(height > 100 && height < 250, "{height}");
}

#[test]
fn every_demo_plays_alike_on_both_backends() {
    for demo in Demo::ALL {
        let digest = demo.digest(Backend::Auto);
        println!("{} {digest:016x}", demo.name());
        assert_eq!(digest, demo.digest(Backend::Scalar));
    }
}

#[test]
fn the_cradle_passes_its_swing_to_the_last_ball_alone() {
    let mut playback = Demo::Cradle.scene().start().unwrap();
    // Half a swing. The first ball was let go 240 pixels to the left of its place.
    (0..110).for_each(|_| playback.step());
    let places = [-120, -60, 0, 60, 120 + 240];
    for (body, place) in playback.world().bodies().zip(places) {
        let x = body.position().x;
        assert!(x.dist(place.into()) < 10, "{x} is not near {place}");
    }
}
