//! A surface cut into many walls acts like one wall.

use pomona_physics::{BodyDef, World};

use crate::support::*;

/// A straight surface through the origin, at any angle, with gravity into it.
struct Surface {
    along: [f64; 2],
    thickness: f64,
}

impl Surface {
    /// From distances along the surface's core and above it.
    fn turned(&self, along: f64, above: f64) -> [f64; 2] {
        let [cos, sin] = self.along;
        [along * cos - above * sin, along * sin + above * cos]
    }

    fn world(&self, cuts: &[f64], bodies: &[BodyDef]) -> World {
        let [x, y] = self.turned(0.0, -GRAVITY);
        let mut world = world_with(|settings| settings.gravity = at(x, y));
        for (index, ends) in cuts.windows(2).enumerate() {
            // The pieces point either way.
            let [a, b] = [index % 2, 1 - index % 2].map(|end| self.turned(ends[end], 0.0));
            world
                .add_wall(&with(wall(a, b), |def| def.radius = fx(self.thickness)))
                .unwrap();
        }
        bodies.iter().for_each(|&def| _ = world.add(def));
        world
    }

    fn ball(&self, along: f64, height: f64, radius: f64, [forward, up]: [f64; 2]) -> BodyDef {
        let ([x, y], [vx, vy]) = (
            self.turned(along, self.thickness + radius + height),
            self.turned(forward, up),
        );
        with(ball(x, y, radius), |def| def.velocity = at(vx, vy))
    }
}

/// Returns the farthest apart that any body gets between the cut surface and the whole one.
fn difference(
    random: &mut Sampler,
    steps: u32,
    bodies: impl Fn(&Surface, &mut Sampler) -> Vec<BodyDef>,
) -> f64 {
    let surface = Surface {
        along: random.direction(),
        thickness: [0.0, 6.0, 30.0][random.below(3)],
    };
    let piece = random.scale(8.0, 400.0);
    let mut cuts = vec![-3000.0];
    while let Some(&last) = cuts.last().filter(|&&last| last < 3000.0) {
        cuts.push(last + piece * random.between(0.5, 1.5));
    }
    let bodies = bodies(&surface, random);
    let mut whole = surface.world(&[cuts[0], cuts[cuts.len() - 1]], &bodies);
    let mut cut = surface.world(&cuts, &bodies);
    let mut farthest = 0.0_f64;
    for _ in 0..steps {
        whole.step();
        cut.step();
        for (one, other) in whole.bodies().zip(cut.bodies()) {
            farthest = farthest.max(one.position().distance(other.position()).to_num());
        }
    }
    farthest
}

#[test]
fn a_ball_lands_slides_and_bounces_on_a_cut_surface_as_on_a_whole_one() {
    for seed in 0..300 {
        let apart = difference(&mut Sampler::new(seed), 50, |surface, random| {
            let forward = [0.0, random.between(-3000.0, 3000.0)][random.below(2)];
            let height = [0.0, random.scale(1.0, 200.0)][random.below(2)];
            let velocity = [forward, -random.scale(1.0, 2000.0)];
            let mut def = surface.ball(
                random.between(-50.0, 50.0),
                height,
                random.scale(2.0, 100.0),
                velocity,
            );
            def.material.restitution = fx([0.0, 0.15, 0.8][random.below(3)]);
            // Adhesion takes the impact to the substeps, as a pile does.
            def.material.adhesion = fx(if seed % 3 == 0 { 1.0 } else { 0.0 });
            vec![def]
        });
        assert!(apart < 0.5, "seed {seed}: {apart}");
    }
}

#[test]
fn a_load_crosses_seams_without_a_bump() {
    for seed in 0..60 {
        let apart = difference(&mut Sampler::new(seed), 20, |surface, random| {
            let (speed, radius) = (random.scale(10.0, 3000.0), random.scale(10.0, 60.0));
            let layer = |layer: u8| {
                with(
                    surface.ball(0.0, 2.0 * radius * f64::from(layer), radius, [speed, 0.0]),
                    |def| {
                        (def.material.friction, def.mass) =
                            (fx(0.0), fx(1.0 + 4.0 * f64::from(layer)));
                    },
                )
            };
            vec![layer(0), layer(1)]
        });
        assert!(apart < 0.5, "seed {seed}: {apart}");
    }
}

#[test]
fn a_ball_dropped_beside_a_bend_leaves_as_it_would_from_its_own_wall_alone() {
    for seed in 0..200 {
        let mut random = Sampler::new(seed);
        let (rise, radius) = (random.between(-200.0, 100.0), random.scale(5.0, 60.0));
        // It lands clear of the other wall, even if that rises.
        let x = (radius + 6.0) * random.between(0.35, 0.9);
        let mut world = World::default();
        world
            .add_wall(&wall([-300.0, rise - 6.0], [0.0, -6.0]))
            .unwrap();
        world.add_wall(&wall([0.0, -6.0], [300.0, -6.0])).unwrap();
        let id = world.add(with(
            ball(x, radius + random.between(20.0, 2000.0), radius),
            |def| {
                def.material.adhesion = fx((seed % 2) as f64);
            },
        ));
        world.run(240);
        assert!(
            (world.place(id)[0] - x).abs() < 0.1,
            "seed {seed}: {x} to {:?}",
            world.place(id)
        );
    }
}
