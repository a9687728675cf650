//! A pest: a body in the bucket that moves every few drops, says so a drop before, and can be beaten.

mod body;
pub(crate) mod turn;
mod view;
pub(crate) mod wounds;

use std::sync::Arc;

use pomona_effects::{Facts, FruitId, Marks, PestDef, Tier};
use pomona_physics::{BodyId, Collider, JointId};

pub(crate) use self::body::{FALLING, Post, highest};
pub use self::view::{PestPlan, PestView};
use crate::units::whole;

/// No fruit ever has this id.
const HEAD: FruitId = FruitId::new(u32::MAX);

#[derive(Clone, Debug)]
pub(crate) struct Pest {
    pub def: Arc<PestDef>,
    /// The head first.
    pub bodies: Vec<BodyId>,
    /// The rope of one that hangs.
    pub thread: Option<JointId>,
    pub health: u32,
    /// Where its head is held, or was last put down.
    pub post: Post,
    /// The post that it is on its way to, and the ticks until it is there.
    pub trip: Option<(Post, u32)>,
    /// How high it wants to be. The pile may keep it higher.
    pub height: i32,
    pub moves_made: u32,
    /// The drops until its next move, or 0 while it makes one.
    pub until_move: u32,
    /// The ticks until it answers the last drop, or 0 once it has.
    pub wait: u32,
    pub plan: Option<Plan>,
    /// Where the last drop was let go, which it keeps away from.
    pub last_aim: i32,
    /// The latest drop to have fallen on its head.
    pub struck_by: Option<FruitId>,
    /// A merge has wounded it since the last drop.
    pub reeling: bool,
}

/// The move that it has signalled.
#[derive(Clone, Debug)]
pub(crate) struct Plan {
    pub prey: Vec<FruitId>,
    /// Where it will go, if anywhere.
    pub x: Option<i32>,
}

impl Pest {
    pub(crate) fn owns(&self, collider: Collider) -> bool {
        matches!(collider, Collider::Body(body) if self.bodies.contains(&body))
    }

    pub(crate) fn has_head(&self, collider: Collider) -> bool {
        collider == Collider::Body(self.bodies[0])
    }

    /// Whether it has answered the last drop and come to its post.
    pub(crate) fn is_idle(&self) -> bool {
        self.wait == 0 && self.trip.is_none()
    }

    /// Its head as the fruit concerned.
    pub(crate) fn facts(&self, world: &pomona_physics::World) -> Facts {
        let at = self.head(world);
        Facts {
            id: HEAD,
            tier: Tier::FIRST,
            marks: Marks::NONE,
            x: whole(at.x),
            y: whole(at.y),
            radius: self.def.body.radius,
            age: 0,
            bounces: 0,
            banks: 0,
            fall: 0,
            landed: true,
        }
    }
}
