//! Keeps track of what is awake in a patch, so that a step's work follows that alone.

use super::rows::Rows;
use crate::arena::{Arena, bytes_held};
use crate::bodies::Members;
use crate::lanes::LANES;
use crate::pair::Pair;
use crate::wall::WallState;

#[derive(Default)]
pub(super) struct Activity {
    /// Otherwise any body may have changed, so every row must be loaded and counted again.
    is_current: bool,
    pub awake: u32,
    pub sleepers: u32,
    /// While most bodies sleep: the pairs that have a member awake, or a wall that moves.
    watched: Vec<u32>,
    is_watching: bool,
    watches_a_wall: bool,
}

impl Activity {
    pub(super) fn stir(&mut self) {
        self.is_current = false;
    }

    /// Call when the list of pairs changes, or which walls move.
    pub(super) fn watch_again(&mut self) {
        self.is_watching = false;
    }

    /// Whether a step has anything to do for it, even if no wall comes near.
    pub(super) fn is_busy(&self) -> bool {
        self.is_stirred() || self.awake > 0 || self.watches_a_wall
    }

    /// As of the last count.
    pub(super) fn any_awake(&self) -> bool {
        self.awake > 0
    }

    pub(super) fn all_asleep(&self, bodies: &Members) -> bool {
        if self.is_current {
            self.awake == 0
        } else {
            bodies.iter().all(|body| body.asleep)
        }
    }

    pub(super) fn is_stirred(&self) -> bool {
        !self.is_current
    }

    /// Narrows the rows' spans to the blocks of eight in which a body is awake.
    pub(super) fn count(&mut self, bodies: &Members, rows: &mut Rows) {
        (self.awake, self.sleepers) = (0, 0);
        rows.spans.clear();
        for (first, block) in (0..).step_by(LANES).zip(bodies.chunks(LANES)) {
            let awake = block.iter().filter(|body| !body.asleep).count() as u32;
            let present = block.iter().filter(|body| !body.is_vacant()).count() as u32;
            self.awake += awake;
            self.sleepers += present - awake;
            match rows.spans.last_mut() {
                _ if awake == 0 => {}
                Some(span) if span.end == first => span.end += LANES,
                _ => rows.spans.push(first..first + LANES),
            }
        }
        (self.is_current, self.is_watching, self.watches_a_wall) = (true, false, false);
    }

    /// The pairs that a step must look at, unless it may as well look at all of them.
    pub(super) fn watched(
        &mut self,
        bodies: &Members,
        pairs: &[Pair],
        walls: &Arena<WallState>,
    ) -> Option<&[u32]> {
        if self.sleepers <= self.awake {
            return None;
        }
        if !std::mem::replace(&mut self.is_watching, true) {
            self.watched.clear();
            self.watches_a_wall = false;
            for (index, pair) in (0..).zip(pairs) {
                let moves = pair.wall().is_some_and(|wall| walls[wall].is_moving());
                self.watches_a_wall |= moves;
                if moves || !bodies[pair.a].asleep || !bodies[pair.last_body()].asleep {
                    self.watched.push(index);
                }
            }
        }
        Some(&self.watched)
    }

    pub(super) fn memory_bytes(&self) -> usize {
        bytes_held(&self.watched)
    }
}
