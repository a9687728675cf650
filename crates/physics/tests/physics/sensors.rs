//! Sensors, and walls that stop only some groups.

use pomona_physics::{BodyId, Groups, Sensor, World};

use crate::support::*;

/// Each event of so many steps: the body, and whether it entered.
fn events(world: &mut World, steps: u32) -> Vec<(BodyId, bool)> {
    let mut events = Vec::new();
    for _ in 0..steps {
        world.step();
        events.extend(
            world
                .sensor_events()
                .iter()
                .map(|event| (event.body, event.entered)),
        );
    }
    events
}

#[test]
fn every_crossing_at_any_speed_enters_and_leaves_once_and_a_near_miss_does_neither() {
    for seed in 0..300 {
        let mut random = Sampler::new(seed);
        let ([dx, dy], speed, radius) = (
            random.direction(),
            random.scale(200.0, 4000.0),
            random.scale(2.0, 30.0),
        );
        let (thickness, half) = (
            random.between(-5.0, 5.0).max(0.0),
            random.between(-20.0, 50.0).max(0.0),
        );
        let margin = random.between(0.1, 3.0) * [1.0, -1.0][seed as usize % 2];
        let (aside, back) = (
            half + thickness + radius + margin.max(-radius),
            random.between(50.0, 120.0),
        );
        let mut world = weightless();
        world
            .add_sensor(Sensor::new(
                at(-dy * half, dx * half),
                at(dy * half, -dx * half),
                fx(thickness),
            ))
            .unwrap();
        let id = world.add(with(
            ball(-dx * back - dy * aside, -dy * back + dx * aside, radius),
            |def| def.velocity = at(dx * speed, dy * speed),
        ));
        let expected = if margin < 0.0 {
            vec![(id, true), (id, false)]
        } else {
            Vec::new()
        };
        assert_eq!(events(&mut world, 50), expected, "seed {seed}");
    }
}

#[test]
fn a_ball_that_bounces_in_and_out_within_a_step_is_sensed() {
    for height in 100..150 {
        let mut world = floored();
        world
            .add_sensor(Sensor::new(at(-500.0, 0.0), at(500.0, 0.0), fx(1.0)))
            .unwrap();
        let id = world.add(with(ball(0.0, height.into(), 5.0), |def| {
            (def.velocity, def.material.restitution) = (at(500.0, -3000.0), fx(1.0))
        }));
        assert_eq!(
            events(&mut world, 10),
            [(id, true), (id, false)],
            "{height}"
        );
    }
}

#[test]
fn a_sensor_senses_sleepers_of_its_groups_and_wakes_nothing() {
    let mut world = floored();
    let [id, other] = [0.0, 30.0].map(|x| world.add(ball(x, 10.0, 10.0)));
    world
        .set_groups(other, Groups::bit(1), Groups::ALL)
        .unwrap();
    world.settle(60);
    world.step();
    let disc = |x| {
        with(Sensor::new(at(x, 0.0), at(x, 0.0), fx(50.0)), |sensor| {
            sensor.groups = Groups::DEFAULT
        })
    };
    let sensor = world.add_sensor(disc(0.0)).unwrap();
    assert_eq!(events(&mut world, 3), [(id, true)]);
    world = World::restore(&world.snapshot()).unwrap();
    assert_eq!(events(&mut world, 3), []);
    assert!(world.bodies_in_sensor(sensor).eq([id]));
    world.set_sensor(sensor, disc(200.0)).unwrap();
    assert_eq!(events(&mut world, 3), [(id, false)]);
    assert!(world.all_asleep());

    // A body that is put somewhere else crosses nothing on the way.
    world.set_position(id, at(400.0, 10.0)).unwrap();
    assert_eq!(events(&mut world, 3), []);
    world.set_position(id, at(200.0, 10.0)).unwrap();
    assert_eq!(events(&mut world, 3), [(id, true)]);
    world.remove_body(id).unwrap();
    let next = world.add(ball(200.0, 10.0, 10.0));
    assert_eq!(events(&mut world, 3), [(next, true)]);
}

#[test]
fn a_wall_stops_only_its_groups_and_drops_a_sleeper_when_they_change() {
    let mut world = floored();
    let shelf = with(wall([-200.0, 94.0], [200.0, 94.0]), |def| {
        def.collides_with = Groups::bit(1)
    });
    let shelf = world.add_wall(&shelf).unwrap();
    let ids = [
        (-50.0, Groups::bit(1)),
        (0.0, Groups::DEFAULT),
        (50.0, Groups::NONE),
    ]
    .map(|(x, groups)| world.add(with(ball(x, 200.0, 10.0), |def| def.groups = groups)));
    let heights = |world: &mut World| {
        world.settle(200);
        ids.map(|id| world.place(id)[1].round())
    };
    assert_eq!(heights(&mut world), [110.0, 10.0, 10.0]);
    let mut regrouped = world.clone();
    regrouped
        .set_groups(ids[0], Groups::DEFAULT, Groups::ALL)
        .unwrap();
    assert_eq!(heights(&mut regrouped), [10.0; 3]);
    world.set_wall_groups(shelf, Groups::bit(2)).unwrap();
    assert_eq!(heights(&mut world), [10.0; 3]);

    world
        .move_wall(shelf, at(-200.0, 10.0), at(200.0, 10.0))
        .unwrap();
    world.run(3);
    assert!(world.all_asleep());
}
