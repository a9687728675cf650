//! Hangs a rope bridge, and loads it with ever heavier balls until a link breaks.
//!
//! Run it with `cargo run -p pomona-physics --example rope_bridge`. It prints the same on every machine.

use pomona_physics::{
    Anchor, BodyDef, BodyId, Fx, JointDef, JointKind, Result, Settings, Vec2, WallDef, World,
};

fn main() -> Result<()> {
    // With no damping a bridge would swing for ever.
    let mut settings = Settings::default();
    settings.damping = Fx::from_num(2);
    settings.angular_damping = Fx::from_num(2);
    let mut world = World::new(settings)?;
    world.add_wall(&WallDef::new(
        Vec2::from_ints(-2000, -6),
        Vec2::from_ints(2000, -6),
    ))?;

    let [left, right] = [-280, 280].map(|x| Anchor::Point(Vec2::from_ints(x, 280)));
    let mut last = left;
    for x in (-252..=252).step_by(28) {
        let plank = world.add_body(&BodyDef::new(Vec2::from_ints(x, 280), Fx::from_num(11)))?;
        world.add_joint(&link(plank, last))?;
        last = Anchor::Body(plank);
        if x == 252 {
            world.add_joint(&link(plank, right))?;
        }
    }
    let load = world.add_body(&BodyDef::new(Vec2::from_ints(14, 330), Fx::from_num(36)))?;

    // A rope that snaps taut pulls very hard for a moment, so the links can break only once it hangs still.
    settle(&mut world);
    draw(&world, load);
    for (id, mut def) in world.joints().collect::<Vec<_>>() {
        def.break_force = Some(Fx::from_num(70_000));
        world.set_joint(id, &def)?;
    }

    for mass in (4..).step_by(4) {
        world.set_mass(load, Fx::from_num(mass))?;
        let broken = settle(&mut world);
        if broken > 0 {
            println!("Under a mass of {mass}, {broken} of its links broke.");
            break;
        }
        let tensions = world.joints().filter_map(|(id, _)| world.joint_tension(id));
        println!(
            "Under a mass of {mass} it sleeps, with a greatest tension of {:.0}.",
            tensions.fold(Fx::ZERO, Fx::max)
        );
    }
    draw(&world, load);
    Ok(())
}

fn link(plank: BodyId, other: Anchor) -> JointDef {
    let mut def = JointDef::new(plank, other, Fx::from_num(29));
    def.kind = JointKind::Rope;
    def
}

/// Steps until everything sleeps. Returns how many joints broke on the way.
fn settle(world: &mut World) -> usize {
    let mut broken = 0;
    while !world.all_asleep() {
        world.step();
        broken += world.broken_joints().len();
    }
    broken
}

fn draw(world: &World, load: BodyId) {
    for y in (0..19).rev().map(|row| row * 16 + 8) {
        let glyphs = (-38..=38).map(
            |column| match world.body_at(Vec2::from_ints(column * 8, y)) {
                Some(id) if id == load => '@',
                Some(_) => 'o',
                None => ' ',
            },
        );
        println!("{}", glyphs.collect::<String>().trim_end());
    }
    println!("{}", "=".repeat(77));
}
