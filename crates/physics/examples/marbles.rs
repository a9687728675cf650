//! Pours marbles into a bowl, lets them sleep, blasts them, and rewinds.
//!
//! Run it with `cargo run -p pomona-physics --example marbles`. It prints the same on every machine.

use pomona_physics::{Blast, BodyDef, Fx, Result, Settings, Vec2, WallDef, World};

fn main() -> Result<()> {
    let mut world = World::new(Settings::default())?;
    let bowl = [
        (-300, 900),
        (-300, 200),
        (-120, 0),
        (120, 0),
        (300, 200),
        (300, 900),
    ]
    .map(|(x, y)| Vec2::from_ints(x, y));
    for ends in bowl.windows(2) {
        world.add_wall(&WallDef::new(ends[0], ends[1]))?;
    }
    for index in 0..60 {
        let position = Vec2::from_ints(index % 10 * 50 - 225 + index / 10, 300 + index / 10 * 50);
        let mut marble = BodyDef::new(position, Fx::from_num(16 + index % 3 * 4));
        marble.material.restitution = Fx::lit("0.5");
        marble.material.rolling_resistance = Fx::lit("0.02");
        world.add_body(&marble)?;
    }
    settle(&mut world);
    draw(&world);

    // A snapshot goes on exactly as the original does, here or on any other processor.
    let saved = world.snapshot();
    let blast = Blast::new(
        Vec2::from_ints(-40, 0),
        Fx::from_num(250),
        Fx::from_num(1500),
    );
    for mut world in [world, World::restore(&saved)?] {
        println!("A blast throws {} marbles.", world.blast(&blast)?.len());
        settle(&mut world);
    }
    Ok(())
}

/// Steps until everything sleeps, reading the events after each step as a game would.
fn settle(world: &mut World) {
    let mut hardest = Fx::ZERO;
    while !world.all_asleep() {
        world.step();
        hardest = world
            .impacts()
            .iter()
            .map(|impact| impact.speed)
            .fold(hardest, Fx::max);
    }
    println!(
        "Asleep at step {} with hash {:016x}. The hardest impact was at {hardest:.0} px/s.",
        world.steps(),
        world.hash()
    );
}

fn draw(world: &World) {
    for y in (0..20).rev().map(|row| row * 16 + 8) {
        let glyphs = (-38..=38).map(
            |column| match world.body_at(Vec2::from_ints(column * 8, y)) {
                Some(id) => ['o', '#', '*', '@'][id.index() as usize % 4],
                None => ' ',
            },
        );
        println!("{}", glyphs.collect::<String>().trim_end());
    }
}
