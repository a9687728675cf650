//! Runs two players' tug of war under the GGRS rollback library's sync test. On every frame that
//! goes back eight frames, plays them again, and fails unless each hash comes out as before.
//!
//! Run it with `cargo run -p pomona-physics --example ggrs_sync_test`.

use std::error::Error;

use ggrs::{Config, GgrsRequest, PredictRepeatLast, SessionBuilder};
use pomona_physics::{
    BodyDef, BodyId, Fx, JointDef, JointKind, Sensor, Settings, Vec2, WallDef, World,
};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

const FRAMES: u32 = 2400;
const ROLLBACK: usize = 8;

struct Game;

impl Config for Game {
    /// A stick's two axes.
    type Input = [i8; 2];
    type InputPredictor = PredictRepeatLast;
    /// A snapshot of the world. A game would keep its own state beside it.
    type State = Vec<u8>;
    /// A sync test has no peers.
    type Address = ();
}

fn main() -> Result<(), Box<dyn Error>> {
    let (mut world, players) = arena()?;
    let mut session = SessionBuilder::<Game>::new()
        .with_num_players(players.len())?
        .with_max_prediction_window(ROLLBACK + 1)
        .with_check_distance(ROLLBACK)
        .start_synctest_session()?;
    let (mut sticks, mut rollbacks) = (Pcg32::new(1, 1), 0);

    for _ in 0..FRAMES {
        for player in 0..players.len() {
            session.add_local_input(player, [0; 2].map(|_| sticks.next_u32() as i8))?;
        }
        for request in session.advance_frame()? {
            match request {
                GgrsRequest::SaveGameState { cell, frame } => {
                    // Taking back the cell's old bytes saves an allocation.
                    let mut bytes = cell
                        .data()
                        .map(|mut old| std::mem::take(old.as_mut_dangerous()))
                        .unwrap_or_default();
                    world.snapshot_into(&mut bytes);
                    cell.save(frame, Some(bytes), Some(world.hash().into()));
                }
                GgrsRequest::LoadGameState { cell, .. } => {
                    world.restore_into(&cell.data().ok_or("the frame was never saved")?)?;
                    rollbacks += 1;
                }
                GgrsRequest::AdvanceFrame { inputs } => {
                    for (&player, ([x, y], _)) in players.iter().zip(inputs) {
                        world.apply_impulse(
                            player,
                            Vec2::from_ints(x.into(), y.into()) * Fx::from_num(12),
                        )?;
                    }
                    world.step();
                }
            }
        }
    }
    println!(
        "{FRAMES} frames held through {rollbacks} rollbacks of {ROLLBACK}, and end with hash {:016x}.",
        world.hash()
    );
    Ok(())
}

/// A box of marbles with a centre line, and a rope between the players' two balls.
fn arena() -> pomona_physics::Result<(World, [BodyId; 2])> {
    let mut settings = Settings::default();
    settings.angular_damping = Fx::ONE;
    let mut world = World::new(settings)?;
    let corners =
        [(-400, 0), (400, 0), (400, 600), (-400, 600)].map(|(x, y)| Vec2::from_ints(x, y));
    for side in 0..4 {
        world.add_wall(&WallDef::new(corners[side], corners[(side + 1) % 4]))?;
    }
    world.add_sensor(Sensor::new(Vec2::ZERO, Vec2::from_ints(0, 600), Fx::ZERO))?;

    let mut rope = Vec::new();
    for place in -6_i32..=6 {
        let (radius, mass) = if place.abs() == 6 { (24, 10) } else { (8, 1) };
        let mut def = BodyDef::new(Vec2::from_ints(place * 36, 400), Fx::from_num(radius));
        def.mass = Fx::from_num(mass);
        rope.push(world.add_body(&def)?);
    }
    for ends in rope.windows(2) {
        let mut link = JointDef::new(ends[0], ends[1], Fx::from_num(36));
        link.kind = JointKind::Rope;
        world.add_joint(&link)?;
    }
    for index in 0..60 {
        let position = Vec2::from_ints(index % 15 * 48 - 340 + index / 15, 40 + index / 15 * 48);
        world.add_body(&BodyDef::new(position, Fx::from_num(14 + index % 3 * 3)))?;
    }
    Ok((world, [rope[0], rope[rope.len() - 1]]))
}
