//! What a step reports.

use pomona_physics::{Collider, Groups, PairRule, Phase, World};

use crate::support::*;

#[test]
fn a_landing_reports_one_impact_with_its_speed() {
    let mut world = World::default();
    let floor = world.add_floor();
    let id = world.add(ball(7.0, 70.0, 20.0));
    let mut impacts = Vec::new();
    for _ in 0..120 {
        world.step();
        impacts.extend_from_slice(world.impacts());
    }
    let [impact] = impacts[..] else {
        panic!("{impacts:?}")
    };
    assert_eq!((impact.body, impact.other), (id, Collider::Wall(floor)));
    assert_near(impact.speed.to_num(), (2.0 * GRAVITY * 50.0).sqrt(), 3.0);
    assert_near(floats(impact.normal)[1], -1.0, 1e-4);
    assert_near(floats(impact.point)[0], 7.0, 1e-3);
}

#[test]
fn contact_events_add_up_to_the_touching_pairs() {
    let mut world = heap(3, 60, |_| {});
    let mut touching = std::collections::BTreeSet::new();
    while !world.all_asleep() {
        world.step();
        for event in world.contact_events() {
            let pair = (event.body, event.other);
            assert!(if event.began {
                touching.insert(pair)
            } else {
                touching.remove(&pair)
            });
        }
        assert!(world.touching().eq(touching.iter().copied()));
        assert!(
            world
                .impacts()
                .is_sorted_by_key(|impact| (impact.body, impact.other))
        );
    }
    assert!(touching.len() > 60);
}

#[test]
fn every_overlapping_pair_at_rest_is_touching_and_no_distant_one() {
    for count in [50, 400] {
        let mut world = heap(9, count, |_| {});
        world.settle(2000);
        for body in world.bodies() {
            let touched: Vec<_> = world.touching_body(body.id()).collect();
            for other in world.bodies().filter(|other| other.id() != body.id()) {
                let gap =
                    body.position().distance(other.position()) - body.radius() - other.radius();
                let touches = touched.contains(&Collider::Body(other.id()));
                assert!(if touches { gap < 0.55 } else { gap > 0.45 }, "{gap}");
            }
        }
    }
}

#[test]
fn a_resting_contact_carries_the_weight_above_it() {
    let mut world = floored();
    let ids = [20.0, 60.0].map(|y| world.add(ball(0.0, y, 20.0)));
    let apart = world.add(ball(300.0, 20.0, 20.0));
    world.settle(100);
    let loads: Vec<f64> = world
        .contacts()
        .map(|contact| (contact.load.to_num::<f64>() / GRAVITY * 10.0).round())
        .collect();
    // Holding up one of two equal bodies parts them at twice gravity.
    assert_eq!(loads, [20.0, 20.0, 10.0]);
    assert_eq!(world.islands(), [(ids[0], 0), (ids[1], 0), (apart, 2)]);
}

#[test]
fn pinned_bodies_touch_each_other_without_parting() {
    let mut world = World::default();
    let [a, b] = [0.0, 30.0].map(|x| world.add(with(ball(x, 0.0, 20.0), |def| def.pinned = true)));
    world.settle(60);
    assert_eq!(
        world.touching().collect::<Vec<_>>(),
        [(a, Collider::Body(b))]
    );
    assert_eq!(world.place(b), [30.0, 0.0]);
}

#[test]
fn a_pair_is_reported_once_each_time_that_it_comes_near() {
    let mut world = weightless();
    let post = world.add(with(ball(0.0, 0.0, 10.0), |def| {
        def.groups = Groups::bit(1)
    }));
    let passer = world.add(with(ball(-100.0, 30.0, 10.0), |def| {
        def.velocity = at(120.0, 0.0)
    }));
    let rule = with(
        PairRule::new(Groups::DEFAULT, Groups::bit(1), fx(30.0)),
        |rule| rule.report = true,
    );
    let rule = world.add_pair_rule(rule).unwrap();
    for back in [-120.0, 0.0] {
        let mut reports = Vec::new();
        for _ in 0..100 {
            world.step();
            reports.extend(
                world
                    .proximity_events()
                    .iter()
                    .map(|event| (event.rule, event.a, event.b, world.place(passer)[0])),
            );
        }
        let [(reported, a, b, x)] = reports[..] else {
            panic!("{reports:?}")
        };
        assert_eq!((reported, a, b), (rule, post, passer));
        assert_near(x.abs(), 38.0, 2.1);
        assert_eq!(world.near_pairs(rule).count(), 0);
        world.set_velocity(passer, at(back, 0.0)).unwrap();
    }
}

#[test]
fn phases_come_in_order_and_stats_count_the_work() {
    let mut world = floored();
    [20.0, 60.0, 500.0]
        .into_iter()
        .for_each(|y| _ = world.add(ball(0.0, y, 20.0)));
    let mut phases = Vec::new();
    world.step_observed(|phase| phases.push(phase));
    assert_eq!(phases, Phase::ALL);
    let stats = world.stats();
    assert_eq!(
        (
            stats.bodies,
            stats.awake_bodies,
            stats.contacts,
            stats.substeps,
            stats.pair_searches
        ),
        (3, 3, 2, 4, 1)
    );
    world.step();
    assert_eq!(world.stats().pair_searches, 0);
}
