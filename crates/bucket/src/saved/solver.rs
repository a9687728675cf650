//! The solver cache: the world's snapshot, with the handles that the bucket keeps into it.

use pomona_physics::{BodyId, WallDef, World};
use serde::{Deserialize, Serialize};

use super::bytes;
use crate::Bucket;
use crate::forces::Forces;

#[derive(Serialize, Deserialize)]
struct Handles {
    /// One for each fruit, oldest first.
    bodies: Vec<BodyId>,
    forces: Forces,
}

impl Bucket {
    pub(super) fn save_solver(&self) -> Vec<u8> {
        let bodies = self.pile.iter().map(|fruit| fruit.body).collect();
        [
            bytes(&Handles {
                bodies,
                forces: self.forces,
            }),
            self.world.snapshot(),
        ]
        .concat()
    }

    /// Takes on the cached world and returns the fruit's bodies, if the cache is whole, is of this
    /// bucket, and holds just so many fruits. Otherwise it changes nothing.
    pub(super) fn load_solver(&mut self, cache: &[u8], fruits: usize) -> Option<Vec<BodyId>> {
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
                .eq(self.world.walls().map(outline))
            && world
                .bodies()
                .all(|body| self.vessel.contains(body.position()))
            && forces.belong_to(&world);
        fits.then(|| {
            (self.world, self.forces) = (world, forces);
            bodies
        })
    }
}
