//! Bullseyes and the streak. Each drop is a shot, which hits, misses or does neither.

use pomona_effects::{BucketStat, Dec, FruitStat, Mark};

use crate::Event;
use crate::access::Access;
use crate::pile::{Flight, Fruit, Pile};
use crate::rulebook::{Rulebook, Ruleset};

const HIGHEST_TOP: u32 = 200;

/// The streak as the player sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Streak {
    pub level: u32,
    pub most: u32,
    /// What every score is multiplied by.
    pub factor: Dec,
}

/// It stays at 0 in Classic.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct StreakLevel(pub u32);

/// A drop that has yet to be judged.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shot {
    /// The game's merges when it was let go. Any more, and it has led to one.
    pub merges_before: u32,
    /// It has touched no fruit of another tier, and nothing has steered it.
    pub can_hit: bool,
    /// Nothing has steered it, and its first touch was not a target.
    pub can_miss: bool,
}

impl Shot {
    pub(crate) fn new(merges_before: u32) -> Self {
        Self {
            merges_before,
            can_hit: true,
            can_miss: true,
        }
    }
}

impl Fruit {
    /// A card has taken over its aim, so as a drop it neither hits nor misses.
    pub(crate) fn steer(&mut self) {
        if let Some(shot) = &mut self.shot {
            (shot.can_hit, shot.can_miss) = (false, false);
        }
    }

    /// Whether merging with `other` now would be a bullseye.
    pub(crate) fn would_hit(&self, other: &Self) -> bool {
        self.shot.is_some_and(|shot| shot.can_hit)
            && self.tier == other.tier
            && !self.needs_no_aim()
    }

    fn needs_no_aim(&self) -> bool {
        self.marks.has(Mark::Wild) || self.is(FruitStat::Magnet)
    }
}

/// Notes what each drop has touched in this tick. It runs after the merges, so a drop that meets
/// its twin and another fruit at once has hit.
pub(crate) fn note_touches(pile: &mut Pile) {
    for index in 0..pile.len() {
        let Some(mut shot) = pile[index].shot.filter(|shot| shot.can_hit) else {
            continue;
        };
        let touching = pile.world.touching_body(pile[index].body);
        for other in touching.filter_map(|collider| pile.fruit_of(collider)) {
            // A twin that is still growing will merge in a moment.
            shot.can_hit &= pile[other].tier == pile[index].tier;
            shot.can_miss &= !pile[other].marks.has(Mark::Target);
        }
        pile[index].shot = Some(shot);
    }
}

fn top(rulebook: &Rulebook) -> u32 {
    let more = rulebook.stat(BucketStat::StreakTop).floor();
    (rulebook.fruit.streak.most.saturating_add_signed(more)).clamp(1, HIGHEST_TOP)
}

impl StreakLevel {
    pub(crate) fn view(self, rulebook: &Rulebook) -> Option<Streak> {
        (rulebook.ruleset == Ruleset::Harvest).then(|| Streak {
            level: self.0,
            most: top(rulebook),
            factor: self.factor(rulebook),
        })
    }

    pub(crate) fn factor(self, rulebook: &Rulebook) -> Dec {
        Dec::ONE + rulebook.fruit.streak.step.times(self.0)
    }

    pub(crate) fn hit(&mut self, access: &mut Access) {
        let rulebook = access.rulebook;
        let more = rulebook.stat(BucketStat::Bullseye).floor();
        let gain = rulebook.fruit.streak.bullseye.saturating_add_signed(more);
        self.set(self.0.saturating_add(gain).min(top(rulebook)), access);
    }

    /// For when whatever raised the top has gone.
    pub(crate) fn keep_within(&mut self, rulebook: &Rulebook) {
        self.0 = self
            .0
            .min(self.view(rulebook).map_or(0, |streak| streak.most));
    }

    /// Ends the shot of every drop that has landed. `merges` is the game's count.
    pub(crate) fn judge_shots(&mut self, access: &mut Access, merges: u32) {
        for index in 0..access.pile.len() {
            let fruit = &mut access.pile[index];
            if fruit.flight == Flight::Landed
                && let Some(shot) = fruit.shot.take()
                && shot.can_miss
                && shot.merges_before == merges
                && !fruit.needs_no_aim()
            {
                self.set(
                    self.0.saturating_sub(access.rulebook.fruit.streak.miss),
                    access,
                );
            }
        }
    }

    fn set(&mut self, to: u32, access: &mut Access) {
        if access.rulebook.ruleset == Ruleset::Harvest && to != self.0 {
            let from = std::mem::replace(&mut self.0, to);
            access.agenda.report(Event::StreakChanged { from, to });
        }
    }
}
