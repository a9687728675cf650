//! Short ways to build and read worlds.

use pomona_physics::{BodyDef, BodyId, Fx, Settings, Vec2, WallDef, WallId, World};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

pub(crate) const GRAVITY: f64 = 980.0;

pub(crate) fn fx(value: f64) -> Fx {
    Fx::from_num(value)
}

pub(crate) fn at(x: f64, y: f64) -> Vec2 {
    Vec2::new(fx(x), fx(y))
}

pub(crate) fn floats(vector: Vec2) -> [f64; 2] {
    [vector.x.to_num(), vector.y.to_num()]
}

/// A value with some of its fields changed.
pub(crate) fn with<T>(mut value: T, change: impl FnOnce(&mut T)) -> T {
    change(&mut value);
    value
}

pub(crate) fn ball(x: f64, y: f64, radius: f64) -> BodyDef {
    BodyDef::new(at(x, y), fx(radius))
}

pub(crate) fn wall([ax, ay]: [f64; 2], [bx, by]: [f64; 2]) -> WallDef {
    WallDef::new(at(ax, ay), at(bx, by))
}

pub(crate) fn world_with(change: impl FnOnce(&mut Settings)) -> World {
    World::new(with(Settings::default(), change)).unwrap()
}

pub(crate) fn weightless() -> World {
    world_with(|settings| settings.gravity = Vec2::ZERO)
}

/// A default world with a long floor whose surface is at y = 0.
pub(crate) fn floored() -> World {
    with(World::default(), |world| _ = world.add_floor())
}

#[track_caller]
pub(crate) fn assert_near(actual: f64, expected: f64, tolerance: f64) {
    assert!(
        (actual - expected).abs() <= tolerance,
        "{actual} is not within {tolerance} of {expected}"
    );
}

#[track_caller]
pub(crate) fn assert_same(one: &World, other: &World, case: &str) {
    assert_eq!(one.hash_parts(), other.hash_parts(), "{case}");
    assert_eq!(one.impacts(), other.impacts(), "{case}");
    assert_eq!(one.contact_events(), other.contact_events(), "{case}");
    assert_eq!(one.proximity_events(), other.proximity_events(), "{case}");
    assert_eq!(one.sensor_events(), other.sensor_events(), "{case}");
    assert_eq!(one.broken_joints(), other.broken_joints(), "{case}");
}

pub(crate) trait WorldExt {
    fn add(&mut self, def: BodyDef) -> BodyId;
    fn add_floor(&mut self) -> WallId;
    /// Closed walls whose inner faces are at ±`half_width`, 0 and `height`.
    fn add_box(&mut self, half_width: f64, height: f64);
    /// An open tray of balls eight deep, a little apart, with the middle of its floor at `place`.
    fn add_tray(&mut self, seed: u64, count: u32, place: [f64; 2]) -> Vec<BodyId>;
    fn run(&mut self, steps: u32);
    /// Steps until all sleep, which must be within `most` steps.
    fn settle(&mut self, most: u32);
    fn place(&self, id: BodyId) -> [f64; 2];
    fn velocity(&self, id: BodyId) -> [f64; 2];
    fn sleeps(&self, id: BodyId) -> bool;
    /// Kinetic, turning and gravitational.
    fn energy(&self) -> f64;
}

impl WorldExt for World {
    fn add(&mut self, def: BodyDef) -> BodyId {
        self.add_body(&def).unwrap()
    }

    fn add_floor(&mut self) -> WallId {
        self.add_wall(&wall([-15_000.0, -6.0], [15_000.0, -6.0]))
            .unwrap()
    }

    fn add_box(&mut self, half_width: f64, height: f64) {
        let (x, top) = (half_width + 6.0, height + 6.0);
        let corners = [[-x, -6.0], [x, -6.0], [x, top], [-x, top]];
        for side in 0..4 {
            self.add_wall(&wall(corners[side], corners[(side + 1) % 4]))
                .unwrap();
        }
    }

    fn add_tray(&mut self, seed: u64, count: u32, [middle, floor]: [f64; 2]) -> Vec<BodyId> {
        let (mut random, columns) = (Sampler::new(seed), count.div_ceil(8));
        let side = 11.0 * f64::from(columns) + 20.0;
        let corners = [[-side, 700.0], [-side, -6.0], [side, -6.0], [side, 700.0]];
        for ends in corners.map(|[x, y]| [x + middle, y + floor]).windows(2) {
            self.add_wall(&wall(ends[0], ends[1])).unwrap();
        }
        let balls = (0..count).map(|index| {
            let x = middle - side
                + 26.0
                + 22.0 * f64::from(index % columns)
                + 10.0 * f64::from(index / columns % 2);
            let y = floor + 11.0 + 22.0 * f64::from(index / columns);
            with(
                ball(x + random.between(-1.0, 1.0), y, random.between(8.0, 10.0)),
                |def| {
                    def.material.rolling_resistance = fx(0.05 * (seed % 3) as f64);
                },
            )
        });
        balls.map(|def| self.add(def)).collect()
    }

    fn run(&mut self, steps: u32) {
        (0..steps).for_each(|_| self.step());
    }

    #[track_caller]
    fn settle(&mut self, most: u32) {
        let slept = (0..most).any(|_| {
            self.step();
            self.all_asleep()
        });
        assert!(slept, "still awake after {most} steps");
    }

    fn place(&self, id: BodyId) -> [f64; 2] {
        floats(self.body(id).unwrap().position())
    }

    fn velocity(&self, id: BodyId) -> [f64; 2] {
        floats(self.body(id).unwrap().velocity())
    }

    fn sleeps(&self, id: BodyId) -> bool {
        self.body(id).unwrap().is_asleep()
    }

    fn energy(&self) -> f64 {
        let [gx, gy] = floats(self.settings().gravity);
        // A stored velocity is half a substep behind its position.
        let lag = 0.5 / 60.0 / f64::from(self.settings().substeps);
        let energies = self.bodies().map(|body| {
            let ([x, y], [vx, vy]) = (floats(body.position()), floats(body.velocity()));
            let surface_speed: f64 = (body.spin() * body.radius()).to_num();
            let moving =
                (vx + gx * lag).powi(2) + (vy + gy * lag).powi(2) + surface_speed.powi(2) / 2.0;
            body.mass().to_num::<f64>() * (moving / 2.0 - gx * x - gy * y)
        });
        energies.sum()
    }
}

pub(crate) struct Sampler(Pcg32);

impl Sampler {
    pub(crate) fn new(seed: u64) -> Self {
        Self(Pcg32::new(seed, 7))
    }

    pub(crate) fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    pub(crate) fn between(&mut self, least: f64, most: f64) -> f64 {
        least + (most - least) * f64::from(self.0.next_u32()) / f64::from(u32::MAX)
    }

    /// Each order of magnitude is as likely as the next, and the two ends come up often.
    pub(crate) fn scale(&mut self, least: f64, most: f64) -> f64 {
        match self.below(8) {
            0 => least,
            1 => most,
            _ => self.between(least.ln(), most.ln()).exp().clamp(least, most),
        }
    }

    pub(crate) fn direction(&mut self) -> [f64; 2] {
        let (sin, cos) = self.between(0.0, std::f64::consts::TAU).sin_cos();
        [cos, sin]
    }
}

/// A box 500 wide with `count` balls of mixed sizes on a loose grid, above its floor.
pub(crate) fn heap(seed: u64, count: u32, dress: impl Fn(&mut BodyDef)) -> World {
    let mut random = Sampler::new(seed);
    let mut world = World::default();
    world.add_box(250.0, 200.0 + 6.0 * f64::from(count));
    for index in 0..count {
        let (column, row) = (f64::from(index % 9), f64::from(index / 9));
        let radius = random.between(12.0, 24.0);
        let mut def = ball(
            52.0 * (column - 4.0) + random.between(-2.0, 2.0),
            30.0 + 52.0 * row,
            radius,
        );
        def.mass = fx(radius * radius / 225.0);
        dress(&mut def);
        world.add(def);
    }
    world
}
