//! Points, circles and casts.

use pomona_physics::{Cast, Collider, Groups, World};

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

#[test]
fn a_resting_ball_is_free_to_rise_or_roll_but_not_to_sink() {
    let mut world = World::default();
    let floor = Collider::Wall(world.add_floor());
    let id = world.add(ball(0.0, 10.0, 10.0));
    let ceiling = with(wall([-50.0, 106.0], [50.0, 106.0]), |def| {
        def.collides_with = Groups::bit(3)
    });
    let ceiling = Collider::Wall(world.add_wall(&ceiling).unwrap());
    world.settle(60);
    // The cast circle is a pixel larger, and so starts in the floor.
    let from = world.body(id).unwrap().position();
    let toward = |x, y| {
        with(Cast::new(from, from + at(x, y), fx(11.0)), |cast| {
            cast.spare = Some(id)
        })
    };
    let met = |cast: Cast| {
        world
            .cast(&cast)
            .unwrap()
            .map(|hit| (hit.collider, hit.distance.round()))
    };
    assert_eq!(met(toward(0.0, 200.0)), Some((ceiling, fx(79.0))));
    assert_eq!(met(toward(200.0, 0.0)), None);
    assert_eq!(met(toward(200.0, -1.0)), Some((floor, fx(0.0))));
    assert_eq!(
        met(with(toward(0.0, 200.0), |cast| cast.walls = Groups::DEFAULT)),
        None
    );
    assert_eq!(
        world.cast_where(&toward(0.0, 200.0), |other| other != ceiling),
        Ok(None)
    );
    let plain = world.cast_circle(from, from + at(0.0, 200.0), fx(11.0), Groups::NONE);
    assert_eq!(plain.unwrap().map(|hit| hit.collider), Some(floor));
}

#[test]
fn casts_in_a_changing_crowd_find_what_testing_every_body_would() {
    let mut hits = 0;
    for seed in 0..12 {
        let mut random = Sampler::new(seed);
        let (size, largest) = (random.scale(500.0, 16_000.0), random.scale(3.0, 500.0));
        let point = |random: &mut Sampler| [0; 2].map(|_| random.between(-size, size));
        let mut world = weightless();
        let mut ids = Vec::new();
        for turn in 0..700 {
            let (from, to, radius) = (
                point(&mut random),
                point(&mut random),
                random.scale(0.01, 500.0),
            );
            // Each change puts a body on the path, where a stale grid would miss it.
            let [x, y] = [0, 1].map(|axis| from[axis] * 0.9 + to[axis] * 0.1);
            match (turn < 500, turn % 8) {
                (true, _) | (_, 0) => ids.push(world.add(with(
                    ball(x, y, random.scale(2.0, largest)),
                    |def| {
                        def.velocity = at(random.between(-3000.0, 3000.0), 0.0);
                        def.collides_with = Groups::NONE;
                    },
                ))),
                (_, 1) => world.set_position(ids[turn / 2], at(x, y)).unwrap(),
                (_, 2) => world.set_radius(ids[turn / 2], fx(largest)).unwrap(),
                (_, 3) => world.remove_body(ids.swap_remove(turn / 2)).unwrap(),
                (_, 4) => world.step(),
                _ => {}
            }
            if turn < 500 {
                continue;
            }
            let length = (to[0] - from[0]).hypot(to[1] - from[1]);
            let [dx, dy] = [0, 1].map(|axis| (to[axis] - from[axis]) / length);
            let distances = world
                .bodies()
                .filter(|body| body.id().index() % 3 > 0)
                .filter_map(|body| {
                    let [x, y] = floats(body.position() - at(from[0], from[1]));
                    let (ahead, reach) = (x * dx + y * dy, radius + body.radius().to_num::<f64>());
                    let distance = ahead - (reach.powi(2) - (x * dy - y * dx).powi(2)).sqrt();
                    (ahead > x.hypot(y) / 1024.0 && distance <= length).then_some(distance.max(0.0))
                });
            let cast = Cast::new(at(from[0], from[1]), at(to[0], to[1]), fx(radius));
            let hit = world
                .cast_where(
                    &cast,
                    |other| matches!(other, Collider::Body(id) if id.index() % 3 > 0),
                )
                .unwrap();
            assert_near(
                hit.map_or(-1.0, |hit| hit.distance.to_num()),
                distances.reduce(f64::min).unwrap_or(-1.0),
                0.05,
            );
            hits += u32::from(hit.is_some());
        }
    }
    assert!(hits > 1000, "{hits}");
}
