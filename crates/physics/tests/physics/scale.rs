//! The short cuts that large worlds take change no result.

use pomona_physics::{BodyDef, Phase, World};

use crate::support::*;

const PILE: u32 = 1100;

/// A wide tray of balls, a little apart, with its floor at `floor`.
fn add_pile(world: &mut World, floor: f64) {
    let mut random = Sampler::new(floor.to_bits());
    let corners = [
        [-1120.0, 900.0],
        [-1120.0, -6.0],
        [1120.0, -6.0],
        [1120.0, 900.0],
    ];
    for ends in corners.map(|[x, y]| [x, y + floor]).windows(2) {
        world.add_wall(&wall(ends[0], ends[1])).unwrap();
    }
    for index in 0..PILE {
        let x = 22.0 * f64::from(index % 100) - 1089.0 + random.between(-1.0, 1.0);
        let y = floor + 11.0 + 22.0 * f64::from(index / 100);
        world.add(with(ball(x, y, random.between(7.0, 10.0)), |def| {
            def.material.rolling_resistance = fx(floor / 40_000.0);
        }));
    }
}

fn defs(world: &World) -> Vec<BodyDef> {
    world.bodies().map(|body| body.def()).collect()
}

#[test]
fn piles_in_one_world_move_as_each_would_alone_even_when_the_last_has_a_step_redone() {
    let floors = [0.0, 2000.0, 4000.0];
    let mut together = World::default();
    let mut alone = floors.map(|floor| {
        add_pile(&mut together, floor);
        with(World::default(), |world| add_pile(world, floor))
    });
    let cannonball = with(ball(0.0, 4600.0, 40.0), |def| {
        (def.velocity, def.mass) = (at(500.0, -3900.0), fx(500.0));
    });
    let (mut redone, mut most_regions) = (0, 0);
    for step in 0..60 {
        if step == 30 {
            together.add(cannonball);
            alone[2].add(cannonball);
        }
        let mut regions = 0;
        together.step_observed(|phase| regions += u32::from(phase == Phase::Solve));
        alone.iter_mut().for_each(World::step);

        let attempts = together.stats().substeps / together.settings().substeps;
        redone += u32::from(attempts > 1);
        most_regions = most_regions.max(regions / attempts);
        assert!(
            defs(&together) == alone.each_ref().map(defs).concat(),
            "step {step}"
        );
        let events = |world: &World| [world.impacts().len(), world.contact_events().len()];
        let apart = [0, 1].map(|kind| alone.iter().map(|world| events(world)[kind]).sum::<usize>());
        assert_eq!(events(&together), apart, "step {step}");
    }
    assert!(
        redone > 0 && most_regions >= 3,
        "{redone} and {most_regions}"
    );
}

#[test]
fn an_updated_list_of_pairs_serves_as_well_as_a_fresh_one() {
    let mut updated = 0;
    for seed in 0..4 {
        let mut random = Sampler::new(seed);
        let mut world = heap(seed, 300, |_| {});
        world.run(120);
        let mut ids: Vec<_> = world.bodies().map(|body| body.id()).collect();
        world.remove_body(ids.swap_remove(7)).unwrap();
        for step in 0..150 {
            let (id, [x, y]) = (ids[random.below(ids.len())], random.direction());
            match step % 30 {
                0 => world.set_position(id, at(200.0 * x, 1200.0)).unwrap(),
                10 => world.set_velocity(id, at(900.0 * x, 900.0 * y)).unwrap(),
                20 => world.set_radius(id, fx(random.between(5.0, 45.0))).unwrap(),
                _ => {}
            }
            let mut fresh = World::restore(&world.snapshot()).unwrap();
            let listed = world.stats().pairs;
            world.step();
            fresh.step();
            assert_eq!(
                world.hash_parts(),
                fresh.hash_parts(),
                "seed {seed}, step {step}"
            );
            updated += u32::from(world.stats().pair_searches == 0 && world.stats().pairs > listed);
        }
    }
    assert!(updated > 100, "{updated}");
}
