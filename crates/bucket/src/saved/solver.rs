//! The solver cache: the world's snapshot, with the handles that the bucket keeps into it.

use pomona_physics::{BodyId, WallDef, World};
use serde::{Deserialize, Serialize};

use super::bytes;
use crate::container::Container;
use crate::forces::Forces;
use crate::pile::Pile;

#[derive(Serialize, Deserialize)]
struct Handles {
    /// One for each fruit, oldest first.
    bodies: Vec<BodyId>,
    forces: Forces,
}

pub(crate) fn save(pile: &Pile, forces: Forces) -> Vec<u8> {
    let bodies = pile.iter().map(|fruit| fruit.body).collect();
    [bytes(&Handles { bodies, forces }), pile.world.snapshot()].concat()
}

/// Takes on the cached world and returns the handles into it, if the cache is whole, is of this
/// bucket, and holds just so many fruits. Otherwise it changes nothing.
pub(crate) fn load(
    cache: &[u8],
    fruits: usize,
    pile: &mut Pile,
    container: &Container,
) -> Option<(Vec<BodyId>, Forces)> {
    let (Handles { bodies, forces }, snapshot) = postcard::take_from_bytes(cache).ok()?;
    let world = World::restore(snapshot).ok()?;

    let mut listed = bodies.clone();
    let mut present: Vec<_> = world.bodies().map(|body| body.id()).collect();
    listed.sort_unstable();
    present.sort_unstable();
    let outline = |(_, wall): (_, WallDef)| (wall.a, wall.b, wall.radius);
    let fits = bodies.len() == fruits
        && listed == present
        && world
            .walls()
            .map(outline)
            .eq(pile.world.walls().map(outline))
        && world
            .bodies()
            .all(|body| container.contains(body.position()))
        && forces.belong_to(&world);
    fits.then(|| {
        pile.world = world;
        (bodies, forces)
    })
}
