//! The standard scenes, and the solver's targets on them that need no clock.

use pomona_physics::{BodyDef, Fx, Vec2, WallDef, World};
use pomona_scenes::{Overlap, Preset, overlap};

fn world(preset: Preset, seed: u64) -> World {
    preset.scene(seed).start().unwrap().world().clone()
}

#[test]
fn scenes_start_apart_and_differ_by_seed() {
    for (preset, count) in Preset::ALL.into_iter().zip([100, 201, 1000, 10_000]) {
        let world = world(preset, 1);
        assert_eq!(
            (world.body_count(), overlap(&world)),
            (count, Overlap::default()),
            "{preset}"
        );
        assert_eq!(preset.name().parse::<Preset>().unwrap(), preset);
    }
    assert_eq!(Preset::Bucket.scene(1), Preset::Bucket.scene(1));
    assert_ne!(Preset::Bucket.scene(1), Preset::Bucket.scene(2));
    assert!(
        "pile"
            .parse::<Preset>()
            .unwrap_err()
            .to_string()
            .contains("bucket, crush, pile1k")
    );
}

#[test]
fn the_shelves_hold_a_hundred_thousand_bodies_clear_of_every_wall() {
    let world = world(Preset::Shelves100k, 1);
    assert_eq!(world.body_count(), 100_000);
    let floors: Vec<_> = world
        .walls()
        .map(|(_, wall)| wall)
        .filter(|wall| wall.a.y == wall.b.y)
        .collect();
    assert_eq!(floors.len(), 10);
    for body in world.bodies() {
        assert!(
            floors
                .iter()
                .all(|floor| body.position().y.dist(floor.a.y) > body.radius() + floor.radius)
        );
    }
}

#[test]
fn overlap_is_a_percentage_of_the_smaller_radius() {
    let mut world = World::default();
    world
        .add_wall(&WallDef::new(
            Vec2::from_ints(-99, -6),
            Vec2::from_ints(99, -6),
        ))
        .unwrap();
    for (y, radius) in [(19, 20), (47, 10), (500, 10)] {
        world
            .add_body(&BodyDef::new(Vec2::from_ints(0, y), Fx::from_num(radius)))
            .unwrap();
    }
    let Overlap { worst, mean } = overlap(&world);
    assert!(
        (worst - 20.0).abs() < 1e-9 && (mean - 12.5).abs() < 1e-9,
        "{worst}, {mean}"
    );
}

#[test]
fn piles_sleep_in_time_firm_and_small() {
    // The mean overlaps are firm Box2D's on these scenes.
    let targets = [
        (Preset::Crush, 3, 600, 1.1),
        (Preset::Pile1k, 3, 600, 1.3),
        (Preset::Pile10k, 1, 1200, 1.3),
    ];
    for (preset, seeds, deadline, mean) in targets {
        for seed in 1..=seeds {
            let mut world = world(preset, seed);
            (0..deadline).for_each(|_| world.step());
            let (overlap, bodies) = (overlap(&world), world.body_count());
            assert!(world.all_asleep(), "{preset}, seed {seed}");
            assert!(
                overlap.worst < 30.0 && overlap.mean < 1.1 * mean,
                "{preset}, seed {seed}: {overlap:?}"
            );
            assert!(
                world.memory_bytes() <= if bodies < 1000 { 1024 } else { 600 } * bodies,
                "{preset}, seed {seed}: {}",
                world.memory_bytes()
            );
            assert!(
                world.snapshot().len() <= 64 * bodies,
                "{preset}, seed {seed}"
            );
        }
    }
}

/// A ball that topples late keeps the odd bucket awake for longer, in any engine.
#[test]
fn buckets_are_firm_and_most_sleep_by_step_240() {
    let (mut late, mut mean) = (0, 0.0);
    for seed in 1..=40 {
        let mut world = world(Preset::Bucket, seed);
        (0..240).for_each(|_| world.step());
        late += u32::from(!world.all_asleep());
        (0..360).for_each(|_| world.step());
        assert!(
            world.all_asleep() && overlap(&world).worst < 30.0,
            "seed {seed}"
        );
        mean += overlap(&world).mean / 40.0;
    }
    assert!(
        late <= 4 && mean < 0.53,
        "{late} late, with a mean overlap of {mean}"
    );
}

#[test]
fn the_drum_turns_once_in_16_seconds_and_keeps_its_thousand_tumbling_inside() {
    let mut playback = Preset::Drum.scene(1).start().unwrap();
    assert_eq!(
        (playback.world().body_count(), overlap(playback.world())),
        (1000, Overlap::default())
    );
    (0..240).for_each(|_| playback.step());
    let world = playback.world();
    let corner = world.walls().next().unwrap().1.a;
    assert!(corner.distance(Vec2::from_ints(0, 1400)) < 1, "{corner:?}");
    assert!(world.bodies().all(|body| body.position().length() < 1400));
    assert!(
        world
            .bodies()
            .filter(|body| body.velocity().length() > 100)
            .count()
            > 700
    );
}

#[test]
fn the_pile_in_the_drum_does_not_cave_in_as_it_trembles() {
    let mut playback = Preset::Drum.scene(2).start().unwrap();
    (0..400).for_each(|_| playback.step());
    let means = (0..10).map(|_| {
        (0..20).for_each(|_| playback.step());
        overlap(playback.world()).mean
    });
    // Contacts that drop their load at every tremor give 2.4.
    let mean = means.sum::<f64>() / 10.0;
    assert!(mean < 1.3, "{mean}");
}

#[test]
fn a_shuffled_scene_has_the_same_bodies_in_another_order() {
    let (scene, shuffled) = (Preset::Bucket.scene(1), Preset::Bucket.scene(1).shuffled(1));
    assert!(
        scene
            .bodies
            .iter()
            .all(|body| shuffled.bodies.contains(body))
    );
    assert!(
        scene
            .bodies
            .iter()
            .zip(&shuffled.bodies)
            .filter(|(a, b)| a == b)
            .count()
            < 5
    );
}
