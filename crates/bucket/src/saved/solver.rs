//! The solver cache: the world's snapshot, with the handles that the bucket keeps into it.

use pomona_effects::{PestBody, Stance};
use pomona_formats::current as stored;
use pomona_physics::{BodyId, JointId, WallDef, World};
use serde::{Deserialize, Serialize};

use super::bytes;
use crate::container::Container;
use crate::forces::Forces;
use crate::pile::Pile;

#[derive(Serialize, Deserialize)]
pub(crate) struct Handles {
    /// One for each fruit, oldest first.
    pub bodies: Vec<BodyId>,
    pub forces: Forces,
    /// The pest's.
    pub segments: Vec<BodyId>,
    pub thread: Option<JointId>,
    pub ropes: Vec<JointId>,
}

impl Handles {
    /// Whether there is one for each thing saved.
    fn suit(&self, saved: &stored::Bucket, pest: Option<PestBody>) -> bool {
        self.bodies.len() == saved.fruit.len()
            && self.ropes.len() == saved.joined.ropes.len()
            && self.segments.len() == pest.map_or(0, |it| it.segments.into())
            && self.thread.is_some() == pest.is_some_and(|it| it.stance == Stance::Hanging)
    }
}

pub(crate) fn save(pile: &Pile, forces: Forces) -> Vec<u8> {
    let pest = pile.pest.as_ref();
    let handles = Handles {
        bodies: pile.iter().map(|fruit| fruit.body).collect(),
        forces,
        segments: pest.map(|it| it.bodies.clone()).unwrap_or_default(),
        thread: pest.and_then(|it| it.thread),
        ropes: pile.ropes.iter().map(|rope| rope.joint).collect(),
    };
    [bytes(&handles), pile.world.snapshot()].concat()
}

/// Takes on the cached world and returns the handles into it, if the cache is whole, is of this
/// bucket, and holds just what was saved. Otherwise it changes nothing.
pub(crate) fn load(
    saved: &stored::Bucket,
    pest: Option<PestBody>,
    pile: &mut Pile,
    container: &Container,
) -> Option<Handles> {
    let (handles, snapshot): (Handles, _) =
        postcard::take_from_bytes(saved.solver.as_ref()?).ok()?;
    let world = World::restore(snapshot).ok()?;

    let mut listed = [&handles.bodies[..], &handles.segments].concat();
    let mut present: Vec<_> = world.bodies().map(|body| body.id()).collect();
    listed.sort_unstable();
    present.sort_unstable();
    let outline = |(_, wall): (_, WallDef)| (wall.a, wall.b, wall.radius);
    let fits = handles.suit(saved, pest)
        && (handles.ropes.iter().chain(&handles.thread)).all(|&it| world.joint(it).is_some())
        && listed == present
        && world
            .walls()
            .map(outline)
            .eq(pile.world.walls().map(outline))
        && world
            .bodies()
            .all(|it| container.contains(it.position()) || handles.segments.contains(&it.id()))
        && handles.forces.belong_to(&world);
    fits.then(|| {
        pile.world = world;
        handles
    })
}
