//! The targets of a pile that has settled: how soon it sleeps, what it then costs, and its snapshot.

use std::hint::black_box;

use anyhow::Result;
use pomona_physics::{BodyDef, Fx, Vec2, WallDef, WallId, World};
use pomona_scenes::{Preset, Scene};

use crate::verdicts::{Target, Verdicts};
use crate::{Options, STEPS, time};

const ROUNDS: u32 = 15;
const REPEATS: u32 = 120;

pub(crate) fn measure(options: &Options, verdicts: &mut Verdicts) -> Result<()> {
    for (preset, deadline) in [
        (Preset::Bucket, 240),
        (Preset::Pile1k, 600),
        (Preset::Pile10k, 1200),
    ] {
        let worlds = options
            .scenes(preset)
            .into_iter()
            .map(|scene| put_to_sleep(&scene, 3 * deadline));
        let steps = worlds
            .map(|world| Ok(world?.steps() as f64))
            .collect::<Result<Vec<_>>>()?;
        verdicts.worst(
            format!("{preset}: step at which all sleep, latest seed"),
            steps,
            deadline as f64,
        );
    }
    against_an_awake_step(options, verdicts)
}

fn put_to_sleep(scene: &Scene, most_steps: u64) -> Result<World> {
    let mut world = scene.start()?.world().clone();
    while !world.all_asleep() && world.steps() < most_steps {
        world.step();
    }
    Ok(world)
}

/// Compares with the step of a settled pile that is kept awake, the cheapest awake step there is.
fn against_an_awake_step(options: &Options, verdicts: &mut Verdicts) -> Result<()> {
    let scene = Preset::Pile1k.scene(1);
    let mut asleep = put_to_sleep(&scene, 3 * u64::from(STEPS))?;
    let mut with_ball = with_bouncing_ball(asleep.clone())?;
    let mut with_wall = Paddle::beside(asleep.clone())?;
    let mut awake = options.sleepless(&scene)?.world().clone();
    (0..STEPS).for_each(|_| awake.step());
    let bytes = awake.snapshot();
    let rounds: Vec<[f64; 5]> = (0..ROUNDS)
        .map(|_| {
            let step = time(REPEATS, || awake.step());
            [
                time(REPEATS, || black_box(&mut asleep).step()),
                time(REPEATS, || with_ball.step()),
                time(REPEATS, || with_wall.step()),
                time(REPEATS, || drop(black_box(awake.snapshot()))),
                time(REPEATS, || drop(black_box(World::restore(&bytes)))),
            ]
            .map(|seconds| 100.0 * seconds / step)
        })
        .collect();
    anyhow::ensure!(
        (
            with_ball.stats().awake_bodies,
            with_wall.world.stats().awake_bodies
        ) == (1, 0),
        "only the ball should be awake"
    );
    let measures = [
        ("a step with all asleep", 1.0),
        ("one ball awake beside it", 5.0),
        ("one wall moving beside it", 5.0),
        ("taking a snapshot", 100.0),
        ("restoring a snapshot", 100.0),
    ];
    for (at, (measure, most)) in measures.into_iter().enumerate() {
        let readings = rounds.iter().map(|round| round[at]);
        verdicts.median(
            format!("pile1k: {measure}, % of an awake step"),
            readings,
            Target::AtMost(most),
        );
    }
    let bytes_a_body = bytes.len() as f64 / awake.body_count() as f64;
    verdicts.worst("pile1k: snapshot, bytes a body", [bytes_a_body], 64.0);
    Ok(())
}

/// The ball has a floor of its own, to the right of the pile's box, and never comes to rest.
fn with_bouncing_ball(mut world: World) -> Result<World> {
    world.add_wall(&WallDef::new(
        Vec2::from_ints(1500, -6),
        Vec2::from_ints(1900, -6),
    ))?;
    let mut ball = BodyDef::new(Vec2::from_ints(1700, 600), Fx::from_num(20));
    ball.material.restitution = Fx::ONE;
    world.add_body(&ball)?;
    Ok(world)
}

/// A wall that goes to and fro at 300 pixels a second, to the right of the pile's box.
struct Paddle {
    world: World,
    wall: WallId,
}

impl Paddle {
    fn beside(mut world: World) -> Result<Self> {
        let [a, b] = Self::ends(world.steps());
        let wall = world.add_wall(&WallDef::new(a, b))?;
        Ok(Self { world, wall })
    }

    fn ends(step: u64) -> [Vec2; 2] {
        let x = 1500 + 5 * ((step % 120) as i32 - 60).abs();
        [0, 400].map(|y| Vec2::from_ints(x, y))
    }

    fn step(&mut self) {
        let [a, b] = Self::ends(self.world.steps() + 1);
        self.world
            .move_wall(self.wall, a, b)
            .expect("the wall stays in range");
        self.world.step();
    }
}
