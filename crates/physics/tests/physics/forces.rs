//! Steady forces, fields, attraction, adhesion, pins and groups.

use pomona_physics::{Field, Groups, PairRule, Push, Region, World};

use crate::support::*;

#[test]
fn each_push_accelerates_as_it_says() {
    let center = at(0.0, -9000.0);
    let pushes = [
        (Push::Acceleration(at(60.0, 0.0)), [60.0, 0.0]),
        (Push::Force(at(60.0, 0.0)), [15.0, 0.0]),
        (
            Push::Radial {
                center,
                acceleration: fx(-60.0),
            },
            [0.0, -60.0],
        ),
        (
            Push::Vortex {
                center,
                acceleration: fx(60.0),
            },
            [-60.0, 0.0],
        ),
    ];
    for (push, expected) in pushes {
        let mut world = weightless();
        let id = world.add(with(ball(0.0, 0.0, 10.0), |def| def.mass = fx(4.0)));
        world.add_field(Field::new(push)).unwrap();
        world.run(60);
        assert_near(world.velocity(id)[0], expected[0], 0.2);
        assert_near(world.velocity(id)[1], expected[1], 0.2);
    }
}

#[test]
fn drag_gives_a_terminal_speed() {
    let mut world = World::default();
    let id = world.add(ball(0.0, 0.0, 10.0));
    world.add_field(Field::new(Push::Drag(fx(2.0)))).unwrap();
    world.run(300);
    assert_near(world.velocity(id)[1], -GRAVITY / 2.0, 20.0);
}

#[test]
fn a_field_keeps_to_its_region_and_groups() {
    let regions = [
        Region::Circle {
            center: at(0.0, 0.0),
            radius: fx(100.0),
        },
        Region::Rect {
            min: at(-50.0, -50.0),
            max: at(100.0, 50.0),
        },
    ];
    for region in regions {
        let mut world = weightless();
        let chosen = |def: &mut pomona_physics::BodyDef| def.groups = Groups::bit(3);
        let ids = [
            with(ball(99.0, 0.0, 5.0), chosen),
            with(ball(-101.0, 0.0, 5.0), chosen),
            ball(0.0, 0.0, 5.0),
        ]
        .map(|def| world.add(def));
        world
            .add_field(with(Field::new(Push::Force(at(0.0, 60.0))), |field| {
                (field.region, field.groups) = (region, Groups::bit(3))
            }))
            .unwrap();
        world.step();
        assert_eq!(ids.map(|id| world.velocity(id)[1].round()), [1.0, 0.0, 0.0]);
    }
}

#[test]
fn a_body_sleeps_under_a_steady_push_and_wakes_when_it_changes() {
    let mut world = World::default();
    world.add_box(100.0, 200.0);
    let id = world.add(ball(0.0, 20.0, 20.0));
    let wind = |force| Field::new(Push::Force(at(force, 0.0)));
    let field = world.add_field(wind(300.0)).unwrap();
    world.settle(400);
    assert_near(world.place(id)[0], 80.0, 0.1);
    world.set_field(field, wind(300.0)).unwrap();
    assert!(world.sleeps(id));
    world.set_field(field, wind(-300.0)).unwrap();
    world.settle(400);
    assert_near(world.place(id)[0], -80.0, 0.1);
    world.set_force(id, at(200.0, 0.0)).unwrap();
    world.settle(400);
    assert_near(world.place(id)[0], -80.0, 0.1);
    world.remove_field(field).unwrap();
    world.set_gravity_scale(id, fx(-1.0)).unwrap();
    world.settle(600);
    assert_near(world.place(id)[0], 80.0, 0.1);
    assert_near(world.place(id)[1], 180.0, 0.1);
}

#[test]
fn attraction_is_shared_by_mass_and_keeps_to_its_range() {
    let mut world = weightless();
    let light = world.add(ball(0.0, 0.0, 10.0));
    let heavy = world.add(with(ball(119.0, 0.0, 10.0), |def| def.mass = fx(3.0)));
    let far = world.add(ball(0.0, 125.0, 10.0));
    let stranger = world.add(with(ball(0.0, -30.0, 10.0), |def| {
        def.groups = Groups::bit(1)
    }));
    let rule = with(
        PairRule::new(Groups::DEFAULT, Groups::DEFAULT, fx(100.0)),
        |rule| rule.attraction = fx(40.0),
    );
    let rule = world.add_pair_rule(rule).unwrap();
    world.run(60);
    assert_near(world.velocity(light)[0], 30.0, 0.1);
    assert_near(world.velocity(heavy)[0], -10.0, 0.1);
    assert_eq!([far, stranger].map(|id| world.velocity(id)), [[0.0; 2]; 2]);
    assert_eq!(world.near_pairs(rule).collect::<Vec<_>>(), [(light, heavy)]);
}

#[test]
fn a_body_held_up_by_attraction_sleeps_and_falls_when_that_ends() {
    for remove_the_rule in [false, true] {
        let mut world = World::default();
        world.add_wall(&wall([-50.0, 0.0], [50.0, 0.0])).unwrap();
        let magnet = world.add(with(ball(0.0, 50.0, 10.0), |def| def.pinned = true));
        let held = world.add(ball(0.0, -16.0, 10.0));
        let rule = with(PairRule::new(Groups::ALL, Groups::ALL, fx(100.0)), |rule| {
            rule.attraction = fx(2000.0)
        });
        let rule = world.add_pair_rule(rule).unwrap();
        world.settle(100);
        if remove_the_rule {
            world.remove_pair_rule(rule)
        } else {
            world.remove_body(magnet)
        }
        .unwrap();
        world.run(30);
        assert!(world.place(held)[1] < -100.0);
    }
}

#[test]
fn adhesion_holds_up_to_its_strength() {
    for (adhesion, holds) in [(2000.0, true), (1100.0, true), (900.0, false)] {
        let mut world = World::default();
        world.add_wall(&wall([-50.0, 6.0], [50.0, 6.0])).unwrap();
        let id = world.add(with(ball(0.0, -20.0, 20.0), |def| {
            def.material.adhesion = fx(adhesion)
        }));
        world.run(120);
        assert_eq!(
            (world.place(id)[1] > -20.5, world.sleeps(id)),
            (holds, holds),
            "{adhesion}"
        );
    }
}

#[test]
fn a_sticky_ball_thrown_at_a_ceiling_stays_there() {
    for speed in (500..900).step_by(7) {
        let mut world = World::default();
        world.add_wall(&wall([-50.0, 6.0], [50.0, 6.0])).unwrap();
        let id = world.add(with(ball(0.0, -100.0, 20.0), |def| {
            (def.material.adhesion, def.velocity) = (fx(2000.0), at(0.0, speed.into()))
        }));
        world.run(120);
        assert_near(world.place(id)[1], -20.0, 0.5);
    }
}

#[test]
fn a_pinned_body_blocks_and_never_moves() {
    let mut world = World::default();
    let pinned = world.add(with(ball(0.0, 0.0, 20.0), |def| {
        (def.pinned, def.velocity) = (true, at(50.0, 0.0))
    }));
    let heavy = world.add(with(ball(0.0, 300.0, 20.0), |def| def.mass = fx(1000.0)));
    world.apply_impulse(pinned, at(1000.0, 0.0)).unwrap();
    world.settle(200);
    assert_eq!(world.place(pinned), [0.0; 2]);
    assert_near(world.place(heavy)[1], 40.0, 0.1);
    world.set_pinned(pinned, false).unwrap();
    world.run(30);
    assert!(world.place(heavy)[1] < -50.0);
}

#[test]
fn bodies_collide_only_if_each_accepts_the_other() {
    let mut world = floored();
    world.add(ball(0.0, 20.0, 20.0));
    let ghost = world.add(with(ball(0.0, 200.0, 20.0), |def| {
        def.collides_with = Groups::bit(5)
    }));
    world.settle(200);
    assert_near(world.place(ghost)[1], 20.0, 0.1);
    assert_eq!(world.touching().count(), 2);
}
