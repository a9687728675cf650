//! Points, circles and casts.

use pomona_physics::{Collider, Groups, World};

use crate::support::*;

#[test]
fn points_and_circles_find_the_bodies_that_they_overlap() {
    let mut world = World::default();
    let [left, right] = [0.0, 30.0].map(|x| world.add(ball(x, 0.0, 20.0)));
    assert_eq!(
        [14.0, 16.0, 50.0, 50.1].map(|x| world.body_at(at(x, 0.0))),
        [Some(left), Some(right), Some(right), None]
    );
    assert_eq!(
        world
            .bodies_within(at(-30.0, 0.0), fx(39.0))
            .collect::<Vec<_>>(),
        [left]
    );
    assert_eq!(
        world
            .bodies_within(at(-30.0, 0.0), fx(41.0))
            .collect::<Vec<_>>(),
        [left, right]
    );
    assert_eq!(world.body_at(at(2e9, -2e9)), None);
}

#[test]
fn a_cast_stops_at_the_first_thing_in_its_groups() {
    let mut world = World::default();
    let floor = world.add_floor();
    let id = world.add(ball(18.0, 100.0, 20.0));
    let cast = |groups| {
        world
            .cast_circle(at(0.0, 500.0), at(0.0, -500.0), fx(10.0), groups)
            .unwrap()
            .unwrap()
    };
    let (on_body, on_floor) = (cast(Groups::ALL), cast(Groups::NONE));
    assert_eq!(
        (on_body.collider, on_body.center, on_body.distance),
        (Collider::Body(id), at(0.0, 124.0), fx(376.0))
    );
    assert_near(floats(on_body.normal)[0], -0.6, 1e-5);
    assert_eq!(
        (on_floor.collider, on_floor.center, on_floor.normal),
        (Collider::Wall(floor), at(0.0, 10.0), at(0.0, 1.0))
    );
    assert_eq!(
        world.cast_circle(at(0.0, 500.0), at(0.0, 125.0), fx(10.0), Groups::ALL),
        Ok(None)
    );
}

#[test]
fn casts_at_walls_agree_with_creeping_along_the_path() {
    let mut hits = 0;
    for seed in 0..500 {
        let mut random = Sampler::new(seed);
        let [a, b, from, to] =
            [0; 4].map(|_| [random.between(-200.0, 200.0), random.between(-200.0, 200.0)]);
        let radius = random.between(0.0, 40.0);
        let mut world = World::default();
        world.add_wall(&wall(a, b)).unwrap();
        let length = (to[0] - from[0]).hypot(to[1] - from[1]);
        let gap_at = |distance: f64| {
            let [x, y] = [0, 1]
                .map(|axis| from[axis] + (to[axis] - from[axis]) * distance / length - a[axis]);
            let (dx, dy) = (b[0] - a[0], b[1] - a[1]);
            let along = ((x * dx + y * dy) / (dx * dx + dy * dy)).clamp(0.0, 1.0);
            (x - along * dx).hypot(y - along * dy) - radius - 6.0
        };
        let expected = (0..=(length * 10.0) as u32)
            .map(|tenths| f64::from(tenths) / 10.0)
            .find(|&distance| gap_at(distance) < 0.0);
        let hit = world
            .cast_circle(
                at(from[0], from[1]),
                at(to[0], to[1]),
                fx(radius),
                Groups::ALL,
            )
            .unwrap();
        assert_near(
            hit.map_or(-1.0, |hit| hit.distance.to_num()),
            expected.unwrap_or(-1.0),
            0.11,
        );
        hits += u32::from(hit.is_some());
    }
    assert!(hits > 100);
}
