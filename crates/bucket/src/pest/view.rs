//! A pest as the player sees it.

use std::sync::Arc;

use pomona_effects::{FruitId, PestDef};
use pomona_physics::{Vec2, World};

use super::{Pest, Plan, Post, highest};
use crate::pile::Pile;
use crate::rulebook::Rulebook;
use crate::units::px;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PestView {
    pub def: Arc<PestDef>,
    pub health: u32,
    /// The centre of each, the head first.
    pub segments: Vec<Vec2>,
    /// Where its thread is fixed, if it hangs.
    pub anchor: Option<Vec2>,
    /// It moves after this many more drops. It is 0 from the last of them until it has moved.
    pub drops_to_move: u32,
    /// Its next move's place in its list.
    pub next_move: usize,
    pub plan: Option<PestPlan>,
}

/// The move that a pest has signalled.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PestPlan {
    /// Those that are still in the bucket.
    pub prey: Vec<FruitId>,
    /// Where its head will go, as the pile lies now.
    pub goal: Option<Vec2>,
}

impl Pest {
    pub(crate) fn view(&self, pile: &Pile, rulebook: &Rulebook) -> PestView {
        let world: &World = &pile.world;
        let anchor = Vec2::new(px(self.post.x), rulebook.container.ceiling);
        PestView {
            def: self.def.clone(),
            health: self.health,
            segments: self.segments(world).collect(),
            anchor: self.thread.map(|_| anchor),
            drops_to_move: self.until_move.saturating_sub((self.wait > 0).into()),
            next_move: self.moves_made as usize % self.def.moves.len(),
            plan: (self.plan.as_ref()).map(|plan| self.view_plan(plan, pile, rulebook)),
        }
    }

    fn view_plan(&self, plan: &Plan, pile: &Pile, rulebook: &Rulebook) -> PestPlan {
        let (body, sink) = (self.def.body, self.def.move_after(self.moves_made).sink);
        let y = (self.height - sink).clamp(0, highest(body, rulebook));
        let x = plan.x.or((sink != 0).then_some(self.post.x));
        let goal = match self.trip {
            Some((goal, _)) if self.until_move == 0 => Some(goal),
            _ => x.map(|x| Post { x, y }.cleared(body, pile, rulebook)),
        };
        let prey = plan.prey.iter().copied();
        PestPlan {
            prey: prey.filter(|&it| pile.find(it).is_some()).collect(),
            goal: goal.map(Post::point),
        }
    }
}
