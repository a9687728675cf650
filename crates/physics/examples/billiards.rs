//! Plays pool on a table seen from above: ground friction slows the balls, sensors are the pockets,
//! and a cast finds a clear shot.
//!
//! Run it with `cargo run -p pomona-physics --example billiards`. It prints the same on every machine.

use pomona_physics::{
    BodyDef, BodyId, Cast, Collider, Fx, Result, Sensor, Settings, Vec2, WallDef, World,
};

const RADIUS: Fx = Fx::lit("15");
const CUE_SPOT: Vec2 = Vec2::from_ints(-250, 0);

fn main() -> Result<()> {
    let mut world = table()?;
    let cue = world.add_body(&ball(CUE_SPOT))?;
    for row in 0..5 {
        for place in 0..=row {
            world.add_body(&ball(Vec2::from_ints(
                200 + 26 * row,
                15 * (2 * place - row),
            )))?;
        }
    }
    draw(&world, cue);

    for shot in 1..=12 {
        let Some(direction) = aim(&world, cue)? else {
            break;
        };
        world.set_velocity(cue, direction * Fx::from_num(1500))?;
        let potted = roll_out(&mut world, cue)?;
        println!(
            "Shot {shot} pots {potted:?}. All is still at step {}.",
            world.steps()
        );
    }
    draw(&world, cue);
    Ok(())
}

fn table() -> Result<World> {
    let mut settings = Settings::default();
    settings.gravity = Vec2::ZERO;
    settings.ground_friction = Fx::from_num(120);
    // Balls that close slower than this do not bounce.
    settings.impact_speed = Fx::from_num(10);
    let mut world = World::new(settings)?;

    let corners = [
        (-500, -250),
        (500, -250),
        (500, 250),
        (-500, 250),
        (-500, -250),
    ]
    .map(|(x, y)| Vec2::from_ints(x, y));
    for ends in corners.windows(2) {
        world.add_wall(&WallDef::new(ends[0], ends[1]))?;
    }
    for pocket in [-490, 0, 490]
        .into_iter()
        .flat_map(|x| [-245, 245].map(|y| Vec2::from_ints(x, y)))
    {
        world.add_sensor(Sensor::new(pocket, pocket, Fx::from_num(25)))?;
    }
    Ok(world)
}

fn ball(position: Vec2) -> BodyDef {
    let mut def = BodyDef::new(position, RADIUS);
    def.material.restitution = Fx::lit("0.9");
    def.material.friction = Fx::lit("0.05");
    def
}

/// The direction to the first ball that the cue ball can reach with nothing in the way.
fn aim(world: &World, cue: BodyId) -> Result<Option<Vec2>> {
    let from = world.body(cue).map_or(CUE_SPOT, |body| body.position());
    for target in world.bodies() {
        let mut cast = Cast::new(from, target.position(), RADIUS);
        cast.spare = Some(cue);
        if world
            .cast(&cast)?
            .is_some_and(|hit| hit.collider == Collider::Body(target.id()))
        {
            return Ok((target.position() - from).normalized());
        }
    }
    Ok(None)
}

/// Steps until every ball sleeps. Returns the numbers of those that fell into a pocket.
fn roll_out(world: &mut World, cue: BodyId) -> Result<Vec<u32>> {
    let mut potted = Vec::new();
    while !world.all_asleep() {
        world.step();
        let entries = world.sensor_events().iter().filter(|event| event.entered);
        for body in entries.map(|event| event.body).collect::<Vec<_>>() {
            if body == cue {
                world.set_position(cue, CUE_SPOT)?;
                world.set_velocity(cue, Vec2::ZERO)?;
            } else {
                world.remove_body(body)?;
                potted.push(body.index());
            }
        }
    }
    Ok(potted)
}

fn draw(world: &World, cue: BodyId) {
    let mut rows = [[' '; 77]; 19];
    for body in world.bodies() {
        let cell = (body.position() + Vec2::from_ints(500, 250)) / Fx::from_num(13);
        let (row, column) = (cell.y.to_num::<usize>() / 2, cell.x.to_num::<usize>());
        rows[row.min(18)][column.min(76)] = if body.id() == cue { '@' } else { 'o' };
    }
    println!("O{0}O{0}O", "-".repeat(38));
    rows.iter()
        .rev()
        .for_each(|row| println!("|{}|", String::from_iter(row)));
    println!("O{0}O{0}O", "-".repeat(38));
}
