//! Random use of the whole interface, with values from all over their ranges.

use pomona_physics::{
    Anchor, Blast, BodyDef, BodyId, Field, Groups, JointDef, JointKind, Material, PairRule, Push,
    Region, Sensor, Vec2, World,
};

use crate::support::*;

/// The same seed does the same things to equal worlds.
pub(crate) struct Fuzzer {
    random: Sampler,
    center: [f64; 2],
    size: f64,
    /// Whether forces and speeds are mild enough for things to fall asleep.
    is_gentle: bool,
}

impl Fuzzer {
    pub(crate) fn new(seed: u64) -> Self {
        let mut random = Sampler::new(seed);
        let size = random.scale(30.0, 16_000.0);
        let center = [0; 2].map(|_| (16_300.0 - size) * random.between(-2.0, 2.0).clamp(-1.0, 1.0));
        Self {
            random,
            center,
            size,
            is_gentle: seed.is_multiple_of(2),
        }
    }

    /// One that keeps to a square of a world that it did not make.
    pub(crate) fn within(seed: u64, center: [f64; 2], size: f64) -> Self {
        Self {
            center,
            size,
            ..Self::new(seed)
        }
    }

    pub(crate) fn world(&mut self) -> World {
        let mut world = World::default();
        let ([x, y], size) = (self.center, self.size * 0.999);
        let corners = [
            [x - size, y + size],
            [x - size, y - size],
            [x + size, y - size],
            [x + size, y + size],
        ];
        corners
            .windows(2)
            .for_each(|ends| _ = world.add_wall(&wall(ends[0], ends[1])).unwrap());
        let count = [5, 30, 150][self.random.below(3)];
        (0..count).for_each(|_| _ = world.add(self.body()));
        // Neighbours in the list make chains, and the odd body or point makes junctions.
        let ids: Vec<_> = world.bodies().map(|body| body.id()).collect();
        for &id in &ids[..self.random.below(count).min(12)] {
            world.add_joint(&self.joint(&world, id)).unwrap();
        }
        world.add_sensor(self.sensor()).unwrap();
        world
    }

    fn point(&mut self) -> Vec2 {
        let [x, y] = self
            .center
            .map(|middle| middle + self.size * self.random.between(-0.999, 0.999));
        at(x, y)
    }

    fn amount(&mut self, most: f64) -> f64 {
        let most = if self.is_gentle { most / 100.0 } else { most };
        self.random.scale(most / 1e4, most)
    }

    fn signed(&mut self, most: f64) -> f64 {
        self.amount(most) * [1.0, -1.0][self.random.below(2)]
    }

    fn vector(&mut self, most: f64) -> Vec2 {
        at(self.signed(most), self.signed(most))
    }

    fn groups(&mut self) -> Groups {
        [Groups::ALL, Groups::ALL, Groups::bit(0), Groups::bit(1)][self.random.below(4)]
    }

    fn radius(&mut self) -> f64 {
        self.random.scale(
            2.0,
            if self.is_gentle {
                (self.size / 10.0).min(500.0)
            } else {
                500.0
            },
        )
    }

    fn material(&mut self) -> Material {
        with(Material::default(), |material| {
            material.friction = fx(self.random.scale(0.01, 4.0));
            material.restitution = fx(self.amount(2.0));
            material.rolling_resistance = fx(self.random.scale(0.01, 1.0));
            material.adhesion = fx(self.signed(20_000.0).max(0.0));
        })
    }

    fn body(&mut self) -> BodyDef {
        with(BodyDef::new(self.point(), fx(self.radius())), |def| {
            def.mass = fx(if self.is_gentle {
                self.random.scale(1.0, 10.0)
            } else {
                self.random.scale(0.001, 30_000.0)
            });
            (def.velocity, def.spin) = (self.vector(9000.0), fx(self.signed(3000.0)));
            (def.material, def.groups) = (self.material(), self.groups());
            def.angular_damping = fx(self.signed(60.0).max(0.0));
            def.ground_friction = fx(self.signed(20_000.0).max(0.0));
        })
    }

    fn field(&mut self) -> Field {
        let (center, acceleration) = (self.point(), fx(self.signed(20_000.0)));
        let pushes = [
            Push::Acceleration(self.vector(20_000.0)),
            Push::Force(self.vector(1e6)),
            Push::Radial {
                center,
                acceleration,
            },
            Push::Vortex {
                center,
                acceleration,
            },
            Push::Drag(fx(self.amount(60.0))),
        ];
        let regions = [
            Region::Everywhere,
            Region::Circle {
                center,
                radius: fx(self.amount(32_000.0)),
            },
            Region::Rect {
                min: center,
                max: self.point(),
            },
        ];
        with(Field::new(pushes[self.random.below(5)]), |field| {
            (field.region, field.groups) = (regions[self.random.below(3)], self.groups())
        })
    }

    fn rule(&mut self) -> PairRule {
        with(
            PairRule::new(self.groups(), self.groups(), fx(self.amount(2000.0))),
            |rule| {
                (rule.attraction, rule.report) = (fx(self.signed(20_000.0)), true);
            },
        )
    }

    fn joint(&mut self, world: &World, a: BodyId) -> JointDef {
        let skipped = [0, 0, 0, 2, 1000][self.random.below(5)];
        let (b, end) = match world.bodies().filter(|body| body.id() > a).nth(skipped) {
            Some(body) => (Anchor::Body(body.id()), body.position()),
            None => with(
                (Anchor::Point(Vec2::ZERO), self.point()),
                |(anchor, point)| *anchor = (*point).into(),
            ),
        };
        let distance: f64 = world.body(a).unwrap().position().distance(end).to_num();
        let spring = JointKind::Spring {
            frequency: fx(self.random.scale(0.101, 30.0)),
            damping_ratio: fx(self.random.scale(0.001, 10.0)),
        };
        with(
            JointDef::new(
                a,
                b,
                fx((distance + self.signed(16_000.0)).clamp(1.0, 16_000.0)),
            ),
            |def| {
                def.kind = [JointKind::Rigid, JointKind::Rope, spring][self.random.below(3)];
                def.break_force = (self.random.below(3) == 0).then_some(fx(self.amount(1e9)));
            },
        )
    }

    fn sensor(&mut self) -> Sensor {
        with(
            Sensor::new(self.point(), self.point(), fx(self.amount(2000.0))),
            |sensor| sensor.groups = self.groups(),
        )
    }

    /// Now and then, makes one call. Every call is within range.
    pub(crate) fn random_call(&mut self, world: &mut World) {
        let odds = if self.is_gentle { 600 } else { 40 };
        let (choice, pick) = (self.random.below(odds), self.random.below(1000));
        let (Some(id), Some((wall, _))) = (
            world
                .bodies()
                .nth(pick % world.body_count().max(1))
                .map(|body| body.id()),
            world.walls().last(),
        ) else {
            return;
        };
        let joint = world.joints().last().map(|(id, _)| id);
        let sensor = world.sensors().last().map(|(id, _)| id);
        match choice {
            0 | 1 => world.add_body(&self.body()).map(drop),
            2 => world.remove_body(id),
            3 => world.set_position(id, self.point()),
            4 => world.set_velocity(id, self.vector(1e9)),
            5 => world.set_radius(id, fx(self.radius())),
            6 => world.set_mass(id, fx(self.random.scale(0.001, 30_000.0))),
            7 => world.set_material(id, self.material()),
            8 => world.set_gravity_scale(id, fx(self.signed(16.0))),
            9 => world.set_force(id, self.vector(1e6)),
            10 => world.set_pinned(id, pick % 3 > 0),
            11 => world.set_groups(id, self.groups(), self.groups()),
            12 => world.apply_impulse(id, self.vector(1e8)),
            13 => world
                .blast(&Blast::new(
                    self.point(),
                    fx(self.amount(32_000.0)),
                    fx(self.signed(1e8)),
                ))
                .map(drop),
            14 => world
                .add_wall(&with(
                    pomona_physics::WallDef::new(self.point(), self.point()),
                    |def| def.radius = fx(self.amount(500.0)),
                ))
                .map(drop),
            15 => world.move_wall(wall, self.point(), self.point()),
            16 => world.remove_wall(wall),
            17 => world.add_field(self.field()).map(drop),
            18 => world.add_pair_rule(self.rule()).map(drop),
            19 => world
                .cast_circle(self.point(), self.point(), fx(self.radius()), Groups::ALL)
                .map(drop),
            20 => world.set_settings(with(world.settings(), |settings| {
                (settings.gravity, settings.damping) =
                    (self.vector(20_000.0), fx(self.amount(60.0)));
                settings.substeps = 4 + pick as u32 % 13;
                settings.angular_damping = fx(self.signed(60.0).max(0.0));
                settings.ground_friction = fx(self.signed(20_000.0).max(0.0));
            })),
            21 | 22 => world.add_joint(&self.joint(world, id)).map(drop),
            23 => joint.map_or(Ok(()), |joint| {
                world.set_joint(joint, &self.joint(world, id))
            }),
            24 => joint.map_or(Ok(()), |joint| world.remove_joint(joint)),
            25 => world.add_sensor(self.sensor()).map(drop),
            26 => sensor.map_or(Ok(()), |sensor| world.set_sensor(sensor, self.sensor())),
            27 => sensor.map_or(Ok(()), |sensor| world.remove_sensor(sensor)),
            28 => world.set_wall_groups(wall, self.groups()),
            _ => Ok(()),
        }
        .unwrap();
    }
}
