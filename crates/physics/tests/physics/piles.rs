//! Deep piles and tall columns come to rest, with the default settings.

use pomona_physics::World;

use crate::support::*;

#[test]
fn a_pile_150_deep_sleeps_within_a_minute() {
    // No pile of larger bodies is that deep and fits in the world.
    for (seed, radius) in (0..).zip([2.0, 3.0, 7.0, 15.0, 40.0, 100.0]) {
        let rows = if radius < 100.0 { 215 } else { 157 };
        let depth = settled_depth(seed, radius, rows);
        assert!(radius == 100.0 || depth > 150.0, "{radius}: {depth}");
    }
}

#[test]
fn piles_just_shallow_enough_for_half_as_many_substeps_again_sleep_within_a_minute() {
    for (seed, radius) in (10..).zip([7.0, 9.0, 15.0, 25.0, 40.0, 100.0]) {
        let depth = settled_depth(seed, radius, 109);
        assert!((82.0..96.0).contains(&depth), "{radius}: {depth}");
    }
}

/// Lets a narrow pile settle, and returns its height over its bodies' mean diameter.
fn settled_depth(seed: u64, radius: f64, rows: usize) -> f64 {
    let mut random = Sampler::new(seed);
    let (columns, pitch, floor) = (5 + random.below(4), 2.05 * radius, -16_000.0);
    let side = pitch * columns as f64 / 2.0 + radius / 2.0 + 6.0;
    let mut world = World::default();
    for ends in [
        [-side, 16_300.0],
        [-side, floor - 6.0],
        [side, floor - 6.0],
        [side, 16_300.0],
    ]
    .windows(2)
    {
        world.add_wall(&wall(ends[0], ends[1])).unwrap();
    }
    for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))) {
        let x = (column as f64 - (columns - 1) as f64 / 2.0) * pitch
            + radius * random.between(-0.01, 0.01)
            + radius * [-0.25, 0.25][row % 2];
        let size = (radius * random.between(0.85, 1.0)).max(2.0);
        world.add(ball(x, floor + pitch * (row as f64 + 0.5), size));
    }
    world.settle(3600);
    let top = world.bodies().map(|body| body.position().y).max().unwrap();
    assert!(
        world.contacts().all(|contact| contact.gap > -0.25 * radius),
        "{radius}"
    );
    (top.to_num::<f64>() - floor) / (2.0 * 0.925 * radius)
}

#[test]
fn a_column_of_up_to_30_stands_and_sleeps_within_20_seconds() {
    for seed in 0..60 {
        let mut random = Sampler::new(seed);
        let (radius, count) = (
            random.scale(2.0, 250.0),
            if seed % 2 == 0 {
                30
            } else {
                2 + random.below(29)
            },
        );
        let gap = [0.0, 0.0, 1.0][random.below(3)];
        let mut world = floored();
        let ids: Vec<_> = (0..count)
            .map(|index| {
                world.add(ball(
                    0.0,
                    radius + (2.0 * radius + gap) * index as f64,
                    radius,
                ))
            })
            .collect();
        world.run(1200);
        assert!(
            world.all_asleep(),
            "seed {seed}: {count} of {radius}, {gap} apart"
        );
        let height = (2 * count - 1) as f64 * radius;
        assert_near(world.place(ids[count - 1])[1], height, 0.04 * height);
    }
}
